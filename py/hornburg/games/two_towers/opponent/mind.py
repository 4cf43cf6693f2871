"""The position as the computer sizes it up, worked out once for each decision."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import ARAGORN
from hornburg.games.two_towers.opponent import lore, prices
from hornburg.games.two_towers.opponent.aims import Aims, aims_of
from hornburg.games.two_towers.opponent.battle import (
    NO_SHADOWS,
    UNLIMITED,
    Body,
    Fighter,
    Foe,
    Shadows,
    fight,
    hurt,
    risk,
)
from hornburg.games.two_towers.rules import combat
from hornburg.games.two_towers.rules.groups import find, held
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.values import (
    CHARACTERS,
    bonus,
    engaged_with,
    has,
    is_blank,
    reasons,
    remaining,
    rule,
    value,
)

_READIERS = ("unexpected-courage", "shadowfax")
_LEND_HIT_POINTS = ("bill-the-pony", "ent-draught", "citadel-plate", "mithril-shirt")
_HEALERS = ("daughter-of-the-nimrodel", "self-preservation", "glorfindel")


class Style(NamedTuple):
    """How well a level plays."""

    #: Every estimate is up to this much too high.
    blur: int
    #: It weighs each card that may be revealed, and not just the average one.
    counts_cards: bool
    fears_shadows: bool
    #: It keeps characters back for enemies that have not been revealed yet.
    expects_enemies: bool
    #: The percentage of action windows outside planning in which it looks for a play.
    attention: int


STYLES = {
    "easy": Style(120, False, False, False, 35),
    "normal": Style(30, False, True, False, 85),
    "strong": Style(0, True, True, True, 100),
}


class Lineup(NamedTuple):
    """Who will be engaged in the combat phase, and the cost of the enemies left staged."""

    foes: tuple[Foe, ...]
    cost: int


class Mind:
    def __init__(self, game: Saga, seat: str, style: Style) -> None:
        self.game, self.seat, self.style = game, seat, style
        self._foes: dict[tuple[int, str], Foe] = {}

    @cached_property
    def aims(self) -> Aims:
        return aims_of(self.game)

    # Time

    @cached_property
    def window(self) -> str:
        """The action window that is open, or that the effect being resolved came from."""
        for step in reversed(self.game.stack):
            if step[0] in ("tt.act", "tt.window"):
                return str(step[2] if step[0] == "tt.act" else step[1])
            if step[0] in ("tt.phase_ends", "tt.attack_ends"):
                break
        return ""

    @cached_property
    def before_committing(self) -> bool:
        game = self.game
        if game.phase == "quest":
            return ("tt.in_player_order", "commit") in game.stack
        return game.phase in ("setup", "resource", "planning", "refresh")

    @cached_property
    def before_resolving(self) -> bool:
        return self.game.phase == "quest" and ("tt.resolve_quest",) in self.game.stack

    # The encounter deck

    @cached_property
    def unseen(self) -> Counter[str]:
        """What the next encounter card may be. Anyone can count the discard pile."""
        game = self.game
        cards = game.deck() + [uid for it in game.board.values() for uid in it.shadows]
        if len(cards) < 4:
            cards += game.discards()
        return Counter(sorted(game.names[it] for it in cards))

    @cached_property
    def top_card(self) -> str:
        deck = self.game.deck()
        known = deck and self.seat in self.game.known.get(deck[-1], ())
        return self.game.names[deck[-1]] if known else ""

    @cached_property
    def shadows(self) -> Shadows:
        total = self.unseen.total()
        if not (total and self.style.fears_shadows):
            return NO_SHADOWS
        extras: Counter[int] = Counter()
        for name, copies in self.unseen.items():
            extras[lore.SHADOW_DAMAGE.get(name, 0)] += copies
        return tuple((100 * extras[it] // total, it) for it in sorted(extras))

    # Characters

    @cached_property
    def _sting(self) -> int:
        cards = self.game.board.values()
        healing = 2 * sum(it.name in _HEALERS for it in cards)
        wounds = sum(it.damage for it in cards if it.holder and CARDS[it.name].kind == "hero")
        # Healing that would go unused this round makes a scratch almost free.
        return prices.STING * (30 if wounds < healing else 65 if healing else 100) // 100

    def worth(self, card: Card) -> int:
        """What losing a character costs."""
        game = self.game
        if card.uid == game.fellowship or card.name == "smeagol":
            return prices.LOSS
        if CARDS[card.name].kind == "hero":
            others = [it for it in held(game, card.holder, "hero") if it.uid != game.fellowship]
            last = card.zone == "captive" or len(others) <= 1
            return prices.HERO + lore.character_worth(card.name) + 2500 * last
        if card.name in lore.GUESTS:
            return 20
        if any(it.card == card.uid for it in game.delayed):
            return 150
        return lore.character_worth(card.name) + self.upholding(card)

    def upholding(self, card: Card) -> int:
        """What the hit points that a card lends to others are worth."""
        if card.name not in _LEND_HIT_POINTS:
            return 0
        lent = [
            (it, amount)
            for it in self.game.board.values()
            if it.damage and it.uid != card.uid
            for source, amount in reasons(self.game, it, "hit_points")
            if source == card.uid
        ]
        return sum(hurt(self.body(it), amount) for it, amount in lent)

    def body(self, card: Card) -> Body:
        worth = self.worth(card)
        sting = self._sting if worth > prices.HERO else worth * (2 + CARDS[card.name].defense) // 40
        return Body(remaining(self.game, card), worth, sting)

    def fighter(self, card: Card) -> Fighter:
        game, name = self.game, card.name
        willpower, attack = value(game, card, "willpower"), value(game, card, "attack")
        body, uses = self.body(card), int(not card.exhausted)
        stuck, stealth = bonus(game, card, "cannot_ready"), 0
        striking = any(card.uid in it.characters and not it.by_enemy for it in game.attacks)
        for it in self._attachments.get(card.uid, ()):
            if not it.exhausted:
                uses += it.name in _READIERS and not stuck
                attack += willpower * (it.name == "herugrim")
                stealth += it.name == "dagger-of-westernesse" and not striking
        if name == "treebeard" and not is_blank(game, card):
            attack += max(0, min(2, body.health - 3))
        return Fighter(
            card.uid,
            card.holder,
            willpower,
            0 if bonus(game, card, "cannot_attack") else attack,
            value(game, card, "defense"),
            body,
            uses,
            CARDS[name].kind == "hero",
            not bonus(game, card, "cannot_defend"),
            has(game, card, "sentinel"),
            has(game, card, "ranged"),
            name,
            stealth,
        )

    @cached_property
    def _attachments(self) -> dict[int, list[Card]]:
        found: dict[int, list[Card]] = {}
        for it in self.game.board.values():
            if it.zone == "attached":
                found.setdefault(it.host, []).append(it)
        return found

    def bears(self, uid: int, name: str) -> bool:
        return any(it.name == name for it in self._attachments.get(uid, ()))

    @cached_property
    def fighters(self) -> tuple[Fighter, ...]:
        """Every controlled character, the highest Attack first."""
        cards = [it for it in self.game.board.values() if it.holder and it.name in CHARACTERS]
        return by_attack([self.fighter(it) for it in cards])

    @cached_property
    def rallied(self) -> tuple[Fighter, ...]:
        """The fighters, counting on the heroes whom Aragorn can afford to ready."""
        king = self.game.board.get(self.game.fellowship)
        if not king or king.name != ARAGORN or king.resources < 2 or is_blank(self.game, king):
            return self.fighters
        heroes = [it for it in self.fighters if it.hero]
        busy = {it.seat for it in self.engaged}
        heroes.sort(key=lambda it: (it.seat not in busy, it.uses > 1, -it.attack - it.willpower))
        return self.with_uses({it.uid: 1 for it in heroes[: king.resources // 2]})

    def with_uses(self, change: dict[int, int]) -> tuple[Fighter, ...]:
        return tuple(
            it._replace(uses=max(0, it.uses + change[it.uid])) if it.uid in change else it
            for it in self.fighters
        )

    # Enemies

    def burden(self, card: Card) -> int:
        """What it costs to be engaged with an enemy."""
        game, printed = self.game, CARDS[card.name]
        bulk = printed.defense + printed.toughness + max(0, printed.hit_points - card.damage)
        snared = self.bears(card.uid, "forest-snare")
        return (
            self.aims.burden(card)
            + self.aims.menace
            * (
                70 * printed.attack * (not snared)
                + 25 * bulk
                + 50 * max(0, bulk - 6) * (not snared)
                + 120 * value(game, card, "archery")
            )
            // 100
        )

    def loitering(self, card: Card) -> int:
        """What it costs to have an enemy in the staging area."""
        return self.aims.loitering(card, self.burden(card), threat_of(self.game, card))

    def foe(self, card: Card, seat: str) -> Foe:
        if found := self._foes.get((card.uid, seat)):
            return found
        game = self.game
        fresh = engaged_with(game, card) != seat
        able = not (
            bonus(game, card, "cannot_attack") or bonus(game, card, f"spares_player_{seat[-1]}")
        )
        waiting = game.phase != "combat" or not (card.attacked or game.enemies_done)
        attacks = waiting + card.owed + (fresh and card.name == "haradrim-soldier")
        caps = [most - card.this_round for _, most in reasons(game, card, "most_per_round")]
        health = remaining(game, card)
        safe = (
            bonus(game, card, "cannot_take_damage")
            or rule(game, "cannot_declare_attacks")
            or (game.phase == "combat" and seat in card.attacked_by)
            or not health
        )
        shield = card.resources * bonus(game, card, "shielded")
        if card.name == "shelob" and self.aims.stage < 3:
            # She is healed as stage 3 begins.
            caps.append(0)
        wriggles = 2 * (card.name == "gollum" and game.names[game.quest] == "the-taming-of-smeagol")
        guard = value(game, card, "defense") + value(game, card, "toughness") + wriggles
        burden = self.burden(card)
        if fresh:
            # An enemy stays longer with a player who has little to hit it with.
            strain = 100 * (guard + health + 3 * shield) // max(1, self._might[seat]) - 60
            burden += burden * max(0, min(100, strain)) * prices.MISMATCH // 10000
        found = self._foes[card.uid, seat] = Foe(
            card.uid,
            seat,
            value(game, card, "attack") + (fresh and card.name == "captain-of-harad"),
            guard,
            health,
            burden,
            attacks * able,
            lore.BOUNTIES.get(card.name, 0),
            0 if safe else min(caps, default=UNLIMITED),
            shield,
            bool(bonus(game, card, "no_allies")),
            fresh and card.name != "saruman",
            value(game, card, "engagement") > game.players[seat].threat,
            card.name,
        )
        return found

    @cached_property
    def _might(self) -> dict[str, int]:
        return {
            seat: sum(it.attack for it in self.fighters if it.seat == seat or it.ranged)
            for seat in self.game.seats
        }

    @cached_property
    def enemies(self) -> list[Card]:
        return find(self.game, "enemy")

    @cached_property
    def engaged(self) -> tuple[Foe, ...]:
        game = self.game
        found = [self.foe(it, seat) for it in self.enemies if (seat := engaged_with(game, it))]
        if game.phase == "quest" and self.aims.stage == 3 and not self.aims.needed:
            # The players are about to go to Orthanc.
            waiting = [it for it in self.enemies if it.name == "saruman"]
            found += [self.foe(it, game.first) for it in waiting if not engaged_with(game, it)]
        return tuple(found)

    @cached_property
    def approachable(self) -> list[Card]:
        """Those that may still engage this round, the highest engagement cost first."""
        game = self.game
        if ("tt.engagement_checks",) not in game.stack and game.phase in ("encounter", "combat"):
            return []
        found = [
            it
            for it in self.enemies
            if it.zone == "staging" and not bonus(game, it, "cannot_leave_staging")
        ]
        return sorted(found, key=lambda it: -self._reach[it.uid])

    @cached_property
    def _reach(self) -> dict[int, int]:
        return {it.uid: value(self.game, it, "engagement") for it in self.enemies}

    @cached_property
    def _loitering(self) -> dict[int, int]:
        return {it.uid: self.loitering(it) for it in self.approachable}

    @cached_property
    def _pippins(self) -> list[str]:
        return [it.seat for it in self.fighters if it.name == "pippin"]

    def lineup(self, picks: dict[str, Card]) -> Lineup:
        """After these optional engagements and the engagement checks."""
        game = self.game
        foes = [*self.engaged, *(self.foe(it, seat) for seat, it in picks.items())]
        left = [it for it in self.approachable if not any(it is pick for pick in picks.values())]
        before = NONE
        while len(left) != before:
            before = len(left)
            for seat in game.order:
                threat = game.players[seat].threat
                if it := next((it for it in left if self._reach[it.uid] <= threat), None):
                    left.remove(it)
                    foes.append(self.foe(it, seat))
        cost = sum(self._loitering[it.uid] for it in left)
        for foe in foes[len(self.engaged) :]:
            cost += lore.ENGAGING.get(foe.name, 0) - 90 * (
                foe.unaware and foe.seat in self._pippins
            )
        return Lineup(tuple(foes), cost + (self.aims.escape(len(left)) if left else 0))

    def outcome(self, fighters: Sequence[Fighter], lineup: Lineup) -> int:
        return fight(fighters, lineup.foes, self.shadows).value - lineup.cost

    def best_picks(
        self, fighters: Sequence[Fighter], seats: Sequence[str], fixed: dict[str, Card]
    ) -> tuple[int, Lineup]:
        """The best optional engagements for these seats, improved one seat at a time."""
        picks, lineup = fixed, self.lineup(fixed)
        best = self.outcome(fighters, lineup)
        for _ in seats if self.approachable else ():
            start, tried = picks, set()
            for seat in (it for it in seats if it not in start):
                for card in self.approachable:
                    if card not in start.values() and (seat, card.name, card.damage) not in tried:
                        tried.add((seat, card.name, card.damage))
                        trial = self.lineup(start | {seat: card})
                        if (score := self.outcome(fighters, trial)) > best:
                            best, picks, lineup = score, start | {seat: card}, trial
            if picks is start:
                break
        return best, lineup

    @cached_property
    def coming(self) -> tuple[Foe, ...]:
        """The enemies to be dealt with in the rest of this round."""
        game = self.game
        choosing = game.order if game.phase != "encounter" else ()
        foes = self.best_picks(self.fighters, choosing, {})[1].foes
        attack = combat.live_attack(game)
        if attack and attack.by_enemy and ("tt.defenders_declared",) in self._this_attack:
            foes += (self.one_attack(game.board[attack.enemy], attack.seat),)
        return foes

    @cached_property
    def _this_attack(self) -> list[object]:
        """The steps that are left of the attack under way."""
        steps: list[object] = []
        for step in reversed(self.game.stack):
            if step == ("tt.attack_ends",):
                break
            steps.append(("tt.defenders_declared",) if step[0] == "tt.declare_defender" else step)
        return steps

    def one_attack(self, card: Card, seat: str) -> Foe:
        """An enemy as a single attack and nothing more."""
        return self.foe(card, seat)._replace(attacks=1, burden=0, most=0, fresh=False)

    def battle(
        self, fighters: Sequence[Fighter] | None = None, foes: Sequence[Foe] | None = None
    ) -> int:
        """How much better the round goes with these fighters or foes."""
        fighters = self.fighters if fighters is None else fighters
        changed = fight(fighters, self.coming if foes is None else foes, self.shadows)
        return changed.value - self._as_it_stands

    @cached_property
    def _as_it_stands(self) -> int:
        return fight(self.fighters, self.coming, self.shadows).value

    def use_of(self, card: Card, change: int) -> int:
        """What readying (1) or exhausting (-1) a character is worth."""
        if not card.holder:
            return 0
        game = self.game
        if self.before_committing and game.phase != "refresh":
            if rule(game, "no_staging") or rule(game, "skip_quest"):
                return 0
            quests = 60 * value(game, card, "willpower")
            return change * max(quests, 35 * value(game, card, "attack"), 20)
        if game.phase == "refresh":
            return 0 if ("tt.refresh",) in game.stack else change * self.worth(card) // 8
        return self.battle(self.with_uses({card.uid: change}))

    def blow(self, attack: int = 0, defense: int = 0, undefended: bool = False) -> int:
        """What the enemy's attack under way will cost, with these changes."""
        game, live = self.game, combat.live_attack(self.game)
        if not live or not live.by_enemy or live.harmless:
            return 0
        strength, guard, _ = combat.arithmetic(game, live)
        enemy = game.board[live.enemy]
        victims = [game.board[it] for it in live.characters]
        if undefended or live.undefended or not victims:
            victims, guard, defense = held(game, live.seat, "hero"), 0, 0
        shadows = self.shadows if enemy.shadows else NO_SHADOWS
        margin, bounty = strength + attack - guard - defense, lore.BOUNTIES.get(enemy.name, 0)
        return min((risk(self.body(it), margin, bounty, shadows) for it in victims), default=0)

    def wound_cost(self, card: Card, damage: int) -> int:
        """With what the character then cannot do in the rest of the round."""
        body = self.body(card)
        left = body._replace(health=max(0, body.health - damage))
        if card.exhausted or not self.coming or not self.style.expects_enemies:
            return hurt(body, damage)
        weaker = [
            it._replace(body=left, uses=it.uses * (left.health > 0)) if it.uid == card.uid else it
            for it in self.fighters
        ]
        return hurt(body, damage) - min(0, self.battle(weaker))

    def sharing(self, amount: int, cards: Sequence[Card]) -> tuple[int, list[int]]:
        """The cheapest way to share out damage: its cost, and a uid for each point."""
        best: list[tuple[int, list[int]]] = [(0, [])]
        for card in cards:
            body, before = self.body(card), best[:]
            for points in range(1, min(amount, body.health) + 1):
                cost = self.wound_cost(card, points)
                for total, (spent, uids) in enumerate(before[: amount - points + 1], points):
                    option = (spent + cost, uids + [card.uid] * points)
                    if total == len(best):
                        best.append(option)
                    elif option[0] < best[total][0]:
                        best[total] = option
        return best[-1]

    # Threat and the quest

    def threat_cost(self, seat: str, amount: int) -> int:
        """What raising a threat costs. A negative amount lowers it."""
        if seat not in self.game.order:
            return 0
        return self.aims.threat_cost(seat, amount)

    def all_threats_cost(self, amount: int) -> int:
        return sum(self.threat_cost(it, amount) for it in self.game.order)

    @cached_property
    def _active(self) -> tuple[int, int]:
        """The progress that the active location needs, and what exploring it is worth."""
        game = self.game
        active = game.board.get(game.active)
        if active is None:
            return 0, 0
        waiting = [threat_of(game, it) for it in find(game, "staging location")]
        room = (
            self.aims.relief * max(waiting, default=1) * prices.ROOM * self.aims.horizon() // 10000
        )
        needs = value(game, active, "quest_points") - active.progress
        return needs, self.aims.exploring(active) + room + 300 * self.bears(active.uid, "elf-stone")

    @cached_property
    def arrivals(self) -> tuple[int, tuple[Foe, ...]]:
        """The margin in this quest that would bring new enemies, and those enemies."""
        game, (progress, names) = self.game, self.aims.arrivals()
        if not self.style.expects_enemies or progress > self.aims.most:
            return 0, ()
        foes = []
        for name, seat in names:
            uid = game.names.index(name)
            card = game.board[uid] if name == "saruman" else Card(uid, name)
            foe = self.foe(card, seat)._replace(most=UNLIMITED)
            foes.append(foe._replace(heroes_only=name == "ugluk"))
        return max(1, self._active[0] + progress), tuple(foes)

    def progress_worth(self, amount: int) -> int:
        """By way of the active location."""
        needs, reward = self._active
        price = self.aims.progress
        if amount < needs:
            return amount * price
        return needs * price + reward + self.aims.advancing(amount - needs)

    def questing(self, margin: int) -> int:
        """What a quest is worth in which Willpower beats Threat by this much."""
        if self.aims.progress < 0:
            return self.progress_worth(-margin) if margin < 0 else 0
        if margin < 0:
            return -self.all_threats_cost(-margin) - self._failing
        return self.progress_worth(margin) + self._succeeding if margin else 0

    @cached_property
    def _failing(self) -> int:
        return self.aims.failing()

    @cached_property
    def _succeeding(self) -> int:
        return self.aims.succeeding()


def by_attack(fighters: Sequence[Fighter]) -> tuple[Fighter, ...]:
    return tuple(sorted(fighters, key=lambda it: -it.attack))


def threat_of(game: Saga, card: Card) -> int:
    return value(game, card, "threat") if card.zone else printed_threat(card.name)


def printed_threat(name: str) -> int:
    return CARDS[name].threat + lore.HIDDEN_THREAT.get(name, 0)
