"""The enemies: what each costs where it is, and who will be engaged with which."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.combat_model import (
    PASSING,
    UNLIMITED,
    CombatPlan,
    Fighter,
    Foe,
    Means,
    fight,
    risk,
)
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import NONE, Attack, Card, Saga
from hornburg.games.two_towers.rules.values import (
    bonus,
    bonus_against,
    engaged_with,
    modifiers,
    reasons,
    remaining,
    rule,
    threat_of,
    value,
)

#: (player, enemy) for each engagement that is made by choice.
Picks: TypeAlias = tuple[tuple[str, Card], ...]


class Lineup(NamedTuple):
    """Who will be engaged in the combat phase, and the cost of the enemies left staged."""

    foes: tuple[Foe, ...]
    cost: int


class Enemies:
    def __init__(self, game: Saga, view: Viewpoint, fighters: Sequence[Fighter]) -> None:
        self.game, self.view, self.aims, self.fighters = game, view, view.aims, fighters
        self.cards = find(game, "enemy")
        self._foes: dict[tuple[int, str], Foe] = {}
        self._over = game.enemies_done or game.phase == "refresh" or rule(game, "skip_combat")
        self.engaged = tuple(
            self.foe(it, seat) for it in self.cards if (seat := engaged_with(game, it))
        )
        self.staged = [it for it in self.cards if it.zone == "staging"]
        self._reach = {it.uid: value(game, it, "engagement") for it in self.staged}
        self._loitering = {it.uid: self._cost_of_staying(it) for it in self.staged}
        self._checks: dict[tuple[int, str], bool] = {}
        self._bars = [it for it in ("no_checks", "cannot_engage") if it in modifiers(game)]
        self._leaving: dict[int, int] = {}
        #: Those that may still engage this round, the highest engagement cost first.
        self.approachable = [it for it in self.staged if self._may_engage(it)]
        self.approachable.sort(key=lambda it: -self._reach[it.uid])

    def _closes_in(self, card: Card, seat: str) -> bool:
        if (card.uid, seat) not in self._checks:
            game = self.game
            cost = self._reach[card.uid] + bonus_against(game, card, "check_cost", seat)
            barred = any(bonus_against(game, card, it, seat) for it in self._bars)
            self._checks[card.uid, seat] = cost <= threat_of(game, seat) and not barred
        return self._checks[card.uid, seat]

    def _may_engage(self, card: Card) -> bool:
        game = self.game
        if bonus(game, card, "cannot_leave_staging") or rule(game, "skip_encounter"):
            return False
        if game.phase in ("resource", "planning"):
            return not self.aims.departs(card)
        return game.phase in ("setup", "quest", "travel") or ("tt.engagement_checks",) in game.stack

    def _arrows(self, card: Card) -> int:
        printed = FACTS[card.name]
        points = len(self.game.order) if "archery" in printed.variable else printed.archery
        return prices.ARCHERY * points

    def _burden(self, card: Card, seat: str) -> tuple[int, int]:
        """What it costs to stay engaged with it, and how much of that each wound takes off."""
        game, printed, health = self.game, FACTS[card.name], remaining(self.game, card)
        if "flits" in knacks_of(card.name):
            return prices.REVEAL * 4 // 5, 0
        heroes_only, guard = bonus(game, card, "no_allies"), printed.defense + printed.toughness
        toll, might = prices.SACRIFICE, 0
        for it in self.fighters:
            if it.body.sting <= PASSING or (heroes_only and not it.hero) or not it.body.health:
                continue
            might += it.usual[0] * (it.seat == seat or it.ranged)
            if it.defends and (it.seat == seat or it.sentinel):
                through = printed.attack - it.usual[1]
                # Whoever falls to it cannot stand in its way again.
                if through < it.body.health:
                    toll = min(toll, risk(it.body, through, 0, self.view.shadows))
        snared = any(it.host == card.uid for it in game.board.values()) and bonus(
            game, card, "cannot_attack"
        )
        toll = (0 if snared else toll + prices.WATCH) + self._arrows(card)
        toll = toll * prices.TOLL // 100
        effort = self.aims.will * prices.EFFORT // 100
        most = min([UNLIMITED, *(it for _, it in reasons(game, card, "most_per_round"))])
        # In halves of a wound a round. Even a table that cannot hurt it yet will grow.
        pace = max(3 + (might * 2 // 3 > guard), 2 * min(most, might * 2 // 3 - guard))
        fixed, each = self.aims.menace(game, card)
        if engaged_with(game, card) and card.zone == "staging":
            return fixed + each * health, each
        percent = (
            100 if card.name in self.aims.quarry else min(100, 10 + 30 * (self.aims.rounds - 1))
        )
        percent = percent * self.aims.leaning.peril // 100
        per_wound = (effort + (toll + effort * guard) * 5 // (3 * pace)) * percent // 100 + each
        fixed += ((toll + effort * guard) * 7 // 10) * percent // 100
        return fixed + per_wound * health, per_wound

    def _cost_of_staying(self, card: Card) -> int:
        game, aims = self.game, self.aims
        drag = value(game, card, "threat") * aims.will * aims.leaning.lurkers // 100
        drag += self._arrows(card)
        if aims.departs(card):
            return 0
        if bonus(game, card, "cannot_leave_staging"):
            fixed, each = aims.menace(game, card)
            prize = (fixed + each * remaining(game, card)) * (not engaged_with(game, card))
            return drag * aims.lingering + prize
        burden = min(self._burden(card, it)[0] for it in game.order)
        if card.name in aims.quarry:
            return burden + drag * 5 // 2
        threat = max(game.players[it].threat for it in game.order)
        wait = max(1, (self._reach[card.uid] - threat) * 3 // 4)
        # Each round brings more enemies, so one that is put off tends to wait longer than a round.
        tenths = min(prices.LOITERING, 10 * aims.lingering, 10 * wait)
        soon = min(drag * tenths // 10 + burden * aims.postponing // 100, aims.riddance(game, card))
        if wait < 2:
            return soon
        comes = wait < aims.rounds or aims.besieged
        return min(soon, drag * min(wait, aims.lingering) + burden * aims.postponing // 150 * comes)

    def _edges(self, card: Card, seat: str) -> dict[int, tuple[int, int]]:
        """What characters gain only while they fight this enemy, as the rules work it out."""
        game, found = self.game, {}
        in_force = modifiers(game)
        changing = [*in_force.get("attack", ()), *in_force.get("defense", ())]
        for uid in sorted({it.target for it in changing if it.when and it.target in game.board}):
            numbers, character = [], game.board[uid]
            for stat, by_enemy in (("attack", False), ("defense", True)):
                usual = value(game, character, stat)
                game.attacks.append(Attack(card.uid, seat, by_enemy, (uid,)))
                numbers.append(value(game, character, stat) - usual)
                game.attacks.pop()
            found[uid] = (numbers[0], numbers[1])
        return found

    def foe(self, card: Card, seat: str) -> Foe:
        if found := self._foes.get((card.uid, seat)):
            return found
        game, knacks = self.game, knacks_of(card.name)
        fresh = engaged_with(game, card) != seat
        able = not (
            bonus(game, card, "cannot_attack") or bonus(game, card, f"spares_player_{seat[-1]}")
        )
        waiting = not (self._over or (game.phase == "combat" and card.attacked))
        caps = [most - card.this_round for _, most in reasons(game, card, "most_per_round")]
        health = remaining(game, card)
        safe = (
            (bonus(game, card, "cannot_take_damage") and not fresh)
            or rule(game, "cannot_declare_attacks")
            or rule(game, "skip_combat")
            or (game.phase == "combat" and seat in card.attacked_by)
            or game.phase == "refresh"
            or not health
            or "flits" in knacks
        )
        wriggles = 2 * (card.name == "gollum" and game.names[game.quest] == "the-taming-of-smeagol")
        burden, per_wound = self._burden(card, seat)
        shielded = bool(card.resources and bonus(game, card, "shielded"))
        found = self._foes[card.uid, seat] = Foe(
            card.uid,
            seat,
            value(game, card, "attack"),
            value(game, card, "defense") + value(game, card, "toughness") + wriggles,
            health,
            burden + self.aims.hindrance(game, card),
            max(2 * per_wound, self.aims.unshielding()) if shielded else per_wound,
            (waiting + card.owed + (fresh and "pounces" in knacks)) * able,
            self.aims.bounty(game, card, seat) if "bounty" in knacks else 0,
            0 if safe else min(caps, default=UNLIMITED),
            shielded,
            bool(bonus(game, card, "no_allies")) or card.name == "ugluk",
            fresh and card.name != "saruman",
            value(game, card, "engagement") > threat_of(game, seat),
            "tramples" in knacks,
            self._edges(card, seat),
        )
        return found

    def one_attack(self, card: Card, seat: str) -> Foe:
        """An enemy as a single attack and nothing more."""
        return self.foe(card, seat)._replace(attacks=1, burden=0, most=0, fresh=False)

    def arrivals(self, names: Sequence[tuple[str, str]]) -> tuple[Foe, ...]:
        game = self.game
        cards = [(game.card(game.names.index(name)), seat) for name, seat in names]
        found = [
            self.foe(it if it.name == "saruman" else Card(it.uid, it.name), by) for it, by in cards
        ]
        return tuple(it._replace(most=UNLIMITED) for it in found)

    def lineup(self, picks: Picks = ()) -> Lineup:
        """After these engagements and the engagement checks."""
        game = self.game
        foes = [*self.engaged, *(self.foe(it, seat) for seat, it in picks)]
        near = [it for it in self.approachable if not any(it is pick for _, pick in picks)]
        before = NONE
        while len(near) != before:
            before = len(near)
            for seat in game.order:
                if it := next((it for it in near if self._closes_in(it, seat)), None):
                    near.remove(it)
                    foes.append(self.foe(it, seat))
        taken = [it.uid for it in foes[len(self.engaged) :]]
        left = [it for it in self.staged if it.uid not in taken]
        if len(left) not in self._leaving:
            self._leaving[len(left)] = self.aims.leaving(game, left)
        cost = sum([self._loitering[it.uid] for it in left]) + self._leaving[len(left)]
        return Lineup(tuple(foes), cost)

    def best_lineup(
        self,
        fighters: Sequence[Fighter],
        means: Means,
        seats: Sequence[str],
        more: Sequence[Foe] = (),
    ) -> tuple[CombatPlan, Lineup]:
        """After the best optional engagements of these seats, improved one seat at a time."""
        picks: Picks = ()
        lineup = self.lineup()
        plan = fight(fighters, (*more, *lineup.foes), means)
        for _ in seats if self.approachable else ():
            start, tried = picks, []
            for seat in (it for it in seats if not any(it == pick[0] for pick in start)):
                for card in self.approachable:
                    alike = (seat, card.name, card.damage)
                    if alike in tried or any(card is pick[1] for pick in start):
                        continue
                    tried.append(alike)
                    other = self.lineup(longer := (*start, (seat, card)))
                    if other.foes == lineup.foes:
                        continue
                    its_plan = fight(fighters, (*more, *other.foes), means)
                    if its_plan.value - other.cost > plan.value - lineup.cost:
                        plan, picks, lineup = its_plan, longer, other
            if picks is start:
                break
        return plan, lineup
