"""Whom to commit: Willpower now, against hands left free for the combat to come."""

from collections import Counter
from typing import NamedTuple

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.combat_model import Fighter, Foe, fight
from hornburg.games.two_towers.opponent.enemies import Enemies, Lineup
from hornburg.games.two_towers.opponent.forces import forces_of, with_only
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.opponent.outlook import (
    for_combat,
    inevitable,
    means_of,
    meeting,
)
from hornburg.games.two_towers.opponent.previews import Preview, previews, revealing
from hornburg.games.two_towers.opponent.reserves import Reserve, musters, reserves
from hornburg.games.two_towers.opponent.terrain import Terrain
from hornburg.games.two_towers.opponent.trials import Trials
from hornburg.games.two_towers.opponent.viewpoint import Style, Viewpoint
from hornburg.games.two_towers.rules.abilities import LISTENERS
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.rounds import may_commit
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.values import (
    CONSTANTS,
    committed_willpower,
    quest_strength,
    rule,
    staging_threat,
    value,
)
from hornburg.kernel.chance import blend
from hornburg.kernel.records import dumps
from hornburg.opponents import Thinking

_INSPIRED = ("willpower", "attack")


class Prospect(NamedTuple):
    """One way that the round's combat may turn out, and the line-ups to choose from then."""

    percent: int
    lineups: tuple[Lineup, ...]
    #: Whether an enemy is revealed.
    alarm: bool = False


class Party(NamedTuple):
    members: frozenset[int]
    #: The Threat that it expects, and the Willpower that the whole table then commits.
    threat: int
    willpower: int
    #: What can still be bought once staging is seen.
    reserve: int


def _sum_of(cards: list[list[Preview]]) -> Counter[int]:
    """By the Threat that these cards add together: in how many ways."""
    odds = Counter({0: 1})
    for card in cards:
        before, odds = odds, Counter()
        for so_far, ways in before.items():
            for it in card:
                odds[so_far + it.threat] += ways * it.copies
    return odds


def _on_the_quest(game: Saga, fighter: Fighter) -> Fighter:
    """With what it would add to this quest, which for some is more than their Willpower now."""
    card = game.board[fighter.uid]
    was, card.committed = card.committed, True
    strength = quest_strength(game, card) * may_commit(game, card)
    card.committed = was
    return fighter._replace(willpower=strength)


def _inspiration(game: Saga, card: Card) -> tuple[int, int]:
    """The Willpower and Attack that the other characters have only while this one is ready."""
    if not any(it.when and it.on != "this" for it in CONSTANTS.get(card.name, ())):
        return 0, 0
    others = [it for it in find(game, "ready controlled character") if it.uid != card.uid]
    totals = []
    for card.exhausted in (True, False):
        totals.append([sum(value(game, it, stat) for it in others) for stat in _INSPIRED])
    return totals[1][0] - totals[0][0], totals[1][1] - totals[0][1]


class _Planner:
    def __init__(self, game: Saga, view: Viewpoint, thinking: Thinking) -> None:
        self.game, self.view, self.aims = game, view, view.aims
        self.fighters = tuple(_on_the_quest(game, it) for it in forces_of(game, view).fighters)
        self.means = means_of(game, view)
        seats = game.order[game.order.index(view.seat) :]
        self.free = {
            it.uid: it
            for it in self.fighters
            if it.seat in seats
            and may_commit(game, game.board[it.uid])
            and not game.board[it.uid].committed
            and (it.willpower or game.names[it.uid] in LISTENERS["committed"])
        }
        self.usual = frozenset(
            it.uid for it in self.free.values() if it.willpower >= it.attack or self._tireless(it)
        )
        self.tired = {
            it.uid: it._replace(uses=max(0, it.uses - 1))
            for it in self.fighters
            if (
                it.uid in self.free
                or (game.board[it.uid].committed and not game.board[it.uid].exhausted)
            )
            and not self._tireless(it)
        }
        self.sure = frozenset(it for it in self.tired if it not in self.free)
        self.fighters = tuple(
            it._replace(uses=it.uses + 1)
            if "tireless" in it.knacks
            and self._tireless(it)
            and game.board[it.uid].exhausted
            and game.board[it.uid].committed
            else it
            for it in self.fighters
        )
        self.terrain = Terrain(game, self.aims)
        self.terrain.prepare()
        self.enemies = Enemies(game, view, self.fighters)
        self.trials = Trials(game, view, thinking)
        self.cards = previews(self.trials, self.usual)
        self.odds = _sum_of(self.cards)
        self.base = committed_willpower(game) - staging_threat(game)
        self.prospects = () if rule(game, "skip_combat") else self._prospects()
        progress, names = self.aims.arrivals(game)
        self.arrivals = self.enemies.arrivals(names) if progress <= self.terrain.most else ()
        self.later = inevitable(self.arrivals, self.fighters, self.means)
        self.crossing = max(1, self.terrain.lacking + progress) if progress >= 0 else -99
        self.eager = {uid: self._eagerness(it) for uid, it in self.free.items()}
        self.musters = list(musters(game, view))
        self._scores: dict[frozenset[int], int] = {}
        self._quests: dict[tuple[int, tuple[Reserve, ...]], tuple[int, int]] = {}
        self._topped: dict[tuple[int, tuple[Reserve, ...]], int] = {}
        thorough = view.style.counts_cards and not thinking.late
        self.reserves = reserves(game, view, self.usual, self.free) if thorough else []

    def _tireless(self, fighter: Fighter) -> bool:
        return "unwearied" in fighter.knacks or (
            "tireless" in fighter.knacks and not self.aims.besieged
        )

    def _rest(self, party: frozenset[int]) -> list[Fighter]:
        tired, gone = self.tired, party | self.sure
        return [tired.get(it.uid, it) if it.uid in gone else it for it in self.fighters]

    def _lineups(self, enemies: Enemies, more: tuple[Foe, ...] = ()) -> tuple[Lineup, ...]:
        """What a tired table would engage, what a fresh one would, and what comes unasked."""
        found = [enemies.lineup()]
        for fighters in (self._rest(self.usual), self.fighters) if enemies.approachable else ():
            lineup = enemies.best_lineup(fighters, self.means, self.game.order)[1]
            if not any(set(map(id, it.foes)) == set(map(id, lineup.foes)) for it in found):
                found.append(lineup)
        return tuple(Lineup((*more, *it.foes), it.cost) for it in found)

    def _after(self, *cards: Preview) -> tuple[Lineup, ...]:
        """The line-ups if these are revealed."""
        future = None if cards[1:] else cards[0].future
        future = future or revealing(self.trials, self.usual, [it.uid for it in cards])
        if future.result or future.order != self.game.order:
            return self._lineups(self.enemies)
        with with_only(future, for_combat(future)):
            enemies = Enemies(future, self.view, self.fighters)
            return self._lineups(enemies, tuple(foe for it in cards for foe in it.attacks))

    def _each_outcome(self, card: list[Preview], quiet: tuple[Lineup, ...]) -> tuple[Prospect, ...]:
        """For a single card: every different fight that it can bring, at its own odds."""
        alike: dict[object, list[Preview]] = {}
        for it in card:
            if it.future and (it.bulk or it.attacks):
                enemies = sorted((foe.name, foe.zone) for foe in find(it.future, "enemy"))
                alike.setdefault((*enemies, it.attacks), []).append(it)
        ways = sum(it.copies for it in card)
        found = [
            Prospect(
                100 * sum(it.copies for it in same) // ways, self._after(same[0]), same[0].bulk > 0
            )
            for same in alike.values()
        ]
        return (Prospect(100 - sum(it.percent for it in found), quiet), *found)

    def _prospects(self) -> tuple[Prospect, ...]:
        """Of several cards: no enemy, a light one, a heavy one, both; or an attack out of turn."""
        quiet = self._lineups(self.enemies)
        if len(self.cards) == 1:
            return self._each_outcome(self.cards[0], quiet)
        none, one, ambush = 100, 0, 0
        for card in self.cards:
            ways = sum(it.copies for it in card)
            enemy = 100 * sum(it.copies for it in card if it.bulk) // ways
            none, one = none * (100 - enemy) // 100, (one * (100 - enemy) + none * enemy) // 100
            ambush += 100 * sum(it.copies for it in card if it.attacks and not it.bulk) // ways
        every = [it for card in self.cards for it in card for _ in range(it.copies)]
        strangers = sorted((it for it in every if it.bulk), key=lambda it: it.bulk)
        found = []
        if strangers:
            light, heavy = strangers[len(strangers) // 4], strangers[len(strangers) * 3 // 4]
            shares = [(one, light)] if light is heavy else [(one // 2, light), (one // 2, heavy)]
            found = [Prospect(share, self._after(it), True) for share, it in shares if share]
            if 100 - none - one > 4 and light is not heavy:
                found.append(Prospect(100 - none - one, self._after(light, heavy), True))
        if ambush := min(ambush, none):
            attacks = max((it.attacks for it in every if not it.bulk), key=len)
            met = tuple(Lineup((*attacks, *it.foes), it.cost) for it in quiet[:2])
            found.append(Prospect(ambush, met))
        return (Prospect(100 - sum(it.percent for it in found), quiet), *found)

    def _eagerness(self, fighter: Fighter) -> int:
        """A character's reasons to quest, or not to, that are neither Willpower nor combat."""
        game = self.game
        card = game.board[fighter.uid]
        if card.name == "smeagol":
            card.exhausted = True
            without, card.exhausted = self.terrain.travelling(), False
            with_him = self.terrain.travelling()
            # Without him the secret way costs each player a card, which they may no longer have.
            ways = [it for it in self.terrain.sites if it.card.name == "smeagols-secret-way"]
            secret = game.active == NONE and any(it.visit > 0 for it in ways)
            return (without - with_him) * 4 // 5 - 300 * len(game.order) * secret - 4
        if "unwearied" in fighter.knacks:
            return 0
        if not card.exhausted and any(lent := _inspiration(game, card)):
            return -lent[0] * self.aims.will - lent[1] * prices.ATTACK_FORGONE
        if "heals" in fighter.knacks and not fighter.hero:
            return -min(4, 1 + 2 * self.view.wounds // self.view.healers) * self.view.sting // 2
        if "draws" in knacks_of(card.name):
            return -prices.DRAWING
        return 70 if card.name in LISTENERS["committed"] else -4 - fighter.attack

    def _within_reach(self, party: frozenset[int]) -> tuple[Reserve, ...]:
        return tuple(
            it
            for it in self.reserves
            if (it.quester == NONE or it.quester in party) and it.keeper not in party
        )

    def _topped_up(self, margin: int, spare: tuple[Reserve, ...]) -> int:
        """What a quest is worth once as much more Willpower has been bought as pays."""
        if (margin, spare) not in self._topped:
            best, spent, total = self.terrain.questing(margin), 0, margin
            for it in spare:
                spent, total = spent + it.price, total + it.willpower
                best = max(best, self.terrain.questing(total) - spent)
            self._topped[margin, spare] = best
        return self._topped[margin, spare]

    def _quest(self, party: frozenset[int]) -> tuple[int, int]:
        """Its worth, and the percent chance that it brings the next stage's enemies."""
        willpower = sum([self.free[it].willpower for it in party])
        spare = self._within_reach(party)
        if (willpower, spare) not in self._quests:
            margins = [(self.base + willpower - it, ways) for it, ways in self.odds.items()]
            worth = sum(self._topped_up(margin, spare) * ways for margin, ways in margins)
            crosses = sum(ways for margin, ways in margins if margin >= self.crossing)
            total = self.odds.total()
            self._quests[willpower, spare] = (worth // total, 100 * crosses // total)
        return self._quests[willpower, spare]

    def _combat(self, fighters: list[Fighter], lineups: tuple[Lineup, ...]) -> int:
        return max([fight(fighters, it.foes, self.means).value - it.cost for it in lineups])

    def score(self, party: frozenset[int]) -> int:
        if party in self._scores:
            return self._scores[party]
        rest, means = self._rest(party), self.means
        roused = [it._replace(uses=it.uses or 1) if "watchful" in it.knacks else it for it in rest]
        worth, crosses = self._quest(party)
        total = 0
        for place, (percent, lineups, alarm) in enumerate(self.prospects):
            best = self._combat(roused if alarm else rest, lineups)
            for price, readied in self.musters if best < -prices.WATCH else ():
                rested = [
                    it._replace(uses=it.uses or 1) if it.uid in readied else it for it in rest
                ]
                best = max(best, self._combat(rested, lineups) - price)
            total += percent * best
            if not place and crosses and self.arrivals:
                met = fight(rest, (*lineups[0].foes, *self.arrivals), means).value
                usual = fight(rest, lineups[0].foes, means).value
                total += crosses * meeting(self.aims, self.arrivals, met - usual - self.later)
        score = self._scores[party] = worth + total // 100 + sum(self.eager[it] for it in party)
        return score

    def solve(self, thinking: Thinking) -> Party:
        """Change one member, or swap two, for as long as that helps."""
        free, score = self.free, self.score
        party = max(self.usual, frozenset(free), frozenset[int](), key=score)
        while not thinking.late:
            start = party
            for uid in free:
                party = max(party, party ^ {uid}, key=score)
            if party == start:
                fighting = [
                    it for it in free if it in party and free[it].attack + free[it].defense > 1
                ]
                swaps = [
                    party ^ {one, other}
                    for one in fighting
                    for other in free
                    if other not in party and free[one].seat == free[other].seat
                ]
                party = max([party, *swaps], key=score)
            if party == start:
                break
        added = sum(threat * ways for threat, ways in self.odds.items()) // self.odds.total()
        willpower = committed_willpower(self.game) + sum(free[it].willpower for it in party)
        reserve = sum(it.willpower for it in self._within_reach(party))
        return Party(party, staging_threat(self.game) + added, willpower, reserve)


#: The last plan. Characters are committed one at a time, and each would work out the same.
_remembered: dict[tuple[str, Style], Party] = {}


def _planned(game: Saga, style: Style, thinking: Thinking, unsettled: tuple[int, ...]) -> Party:
    world = game.redeal(thinking.seat, blend(thinking.seed, game.turn))
    for uid in unsettled:
        world.board[uid].committed = False
    world.stack[-1:], world.log, world.decisions, world.learned = [], [], 0, 0
    key = (thinking.seat + dumps(world), style)
    if key in _remembered:
        return _remembered[key]
    party = _Planner(world, Viewpoint(world, thinking.seat, style), thinking).solve(thinking)
    if not thinking.late:
        _remembered.clear()
        _remembered[key] = party
    return party


def next_to_commit(game: Saga, style: Style, thinking: Thinking) -> tuple[int, Party]:
    """The next character of the acting seat's party, or NONE when it is complete."""
    chosen: tuple[int, ...] = game.asking[2]  # type: ignore[assignment]
    party = _planned(game, style, thinking, chosen)
    if not party.members.issuperset(chosen):
        party = _planned(game, style, thinking, ())
    waiting = [it[1] for it in game.answers() if it[0] == "card" and it[1] in party.members]
    return (waiting[0] if waiting else NONE), party
