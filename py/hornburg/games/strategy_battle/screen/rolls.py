"""The dice that have just been thrown, laid along the foot of the table with what came of them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.fight.brutal import IntelligenceTested
from hornburg.games.strategy_battle.rules.points.arrivals import ArrivalRolled
from hornburg.games.strategy_battle.rules.points.battle import EndRolled
from hornburg.games.strategy_battle.rules.points.zones import SidesRolledOff
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import Doused, Kindled
from hornburg.games.strategy_battle.screen.narration import ROLLS
from hornburg.games.strategy_battle.screen.words import name_of
from hornburg.kernel import Told
from hornburg.ui import Child, h
from hornburg.ui.widgets import capitalised, d6, plural

_MOST_DICE, _MOST_ROWS = 8, 4
_ALTERS = (events.Lifted, events.Steadied)
#: Questions that interrupt a shot, which may yet hurt somebody.
_UNSETTLED = ("sbg.scatter", "sbg.part", "sbg.might", "sbg.reroll", "sbg.fate")


class _Die(NamedTuple):
    """`need` is 0 for a die that is thrown against the other side's."""

    label: str
    score: int
    need: int = 0

    @property
    def look(self) -> str:
        if not self.need:
            return "dark" if self.label == EVIL.title() else ""
        return "hit" if self.score >= self.need else "miss"


#: As a need, for a die that passes or fails whatever it shows.
_PASSED, _FAILED = 1, 7


def _thrown(event: object) -> list[_Die]:
    match event:
        case events.DuelRolled(side, scores):
            return [_Die(side.title(), it) for it in sorted(scores, reverse=True)]
        case ArrivalRolled(_, die, bonus, need):
            return [_Die("To arrive", die + bonus, need or 2)]
        case EndRolled(die):
            return [_Die("Ends on 1 or 2", die, 3)]
        case events.PriorityRolled(good, evil) | SidesRolledOff(_, good, evil):
            return [_Die("Good", good), _Die("Evil", evil)]
        case events.WoundRolled(die=die, need=need):
            return [_Die("To wound", die, max(1, need))]
        case events.Rolled(_, what, die, need):
            name = what.replace("-", " ").capitalize() if what in ROLLS else name_of(what)
            return [_Die(name, die, max(1, need))]
        case events.CourageTested(one=one, two=two, need=need):
            return [
                _Die("Courage", it, _PASSED if one + two >= need else _FAILED) for it in (one, two)
            ]
        case IntelligenceTested(_, one, two, need):
            result = _PASSED if one + two >= need else _FAILED
            return [_Die("Intelligence", it, result) for it in (one, two)]
        case Kindled(die=die, need=need):
            return [_Die("Fire", die, need)]
        case Doused(die=die):
            return [_Die("Fire", die, 6)]
        case events.Detonated(score=score):
            return [_Die("Detonation", score, 2)]
        case events.Cast(need=need, dice=dice):
            return [_Die("Casting", it, need) for it in sorted(dice)]
        case events.Resisted(need=need, dice=dice):
            return [_Die("Resisting", it, need) for it in sorted(dice)]
    return []


def _dice(game: Battle, told: Sequence[Told]) -> list[_Die]:
    """The dice as they finally lie: after re-rolls, Might and Will."""
    found: list[_Die] = []
    duelling = False
    for _, event in told:
        match event:
            case events.DuelRolled() | events.DuelWon():
                duelling = isinstance(event, events.DuelRolled)
            case events.DuelRerolled(model, was, now) | events.Lifted(model, was, now) if duelling:
                old = _Die(game.models[model].side.title(), was)
                if old in found:
                    found[found.index(old)] = old._replace(score=now)
            case events.Lifted(_, was, now) if found:
                found[-1] = found[-1]._replace(score=found[-1].score + now - was)
            case events.RolledAgain(dice=count):
                del found[-count:]
            case events.Steadied():
                found[-2:] = [it._replace(need=_PASSED) for it in found[-2:]]
        found += _thrown(event)
    return found


def _verdict(game: Battle, told: Sequence[Told]) -> str:
    seen = [it.event for it in told]
    if ends := [it.die <= 2 for it in seen if isinstance(it, EndRolled)]:
        return "The battle is over" if ends[-1] else "The battle goes on"
    found = [f"{it.side.title()} wins" for it in seen if isinstance(it, events.DuelWon)]
    dead = [game.models[it.model].name for it in seen if isinstance(it, events.Casualty)]
    if dead:
        found.append(f"{dead[0]} falls" if len(dead) == 1 else f"{len(dead)} fall")
    elif hurt := sum(isinstance(it, events.Wounded | events.MountSlain) for it in seen):
        found.append(plural(hurt, "wound"))
    elif game.stack and game.asking[0] in _UNSETTLED:
        pass
    elif any(isinstance(it, events.Shot) for it in seen) or (found and not game.fight):
        found.append("nobody is hurt")
    return capitalised(", and ".join(found))


def latest(game: Battle, recent: Sequence[Told], fresh: Sequence[Told]) -> Sequence[Told]:
    """The events whose dice belong together: the whole of a Combat, or else those just seen.

    Whatever ends a turn says more than the roll for Priority that follows it at once.
    """
    new = list(takewhile(lambda it: not isinstance(it.event, events.TurnBegan), fresh))
    altered = next((n for n, it in enumerate(new) if isinstance(it.event, _ALTERS)), None)
    if altered is None and not game.fight and not _dice(game, new):
        return fresh
    first = len(recent) - len(fresh)
    end = first + len(new)
    for start in range(end - 1, -1, -1):
        if isinstance(recent[start].event, events.CombatBegan):
            return recent[start:end]
        if isinstance(recent[start].event, events.Moved | events.Shot | events.TurnBegan):
            break
    if altered is not None and not _dice(game, new[:altered]):
        # The die that was altered was thrown before the question about it.
        first = next((it for it in range(first - 1, -1, -1) if _thrown(recent[it].event)), first)
        return recent[first:end] if first >= 0 else new
    return new


def draw(game: Battle, told: Sequence[Told]) -> Child:
    rows: dict[str, list[tuple[int, str]]] = {}
    for die in _dice(game, told):
        rows.setdefault(die.label, []).append((die.score, die.look))
    if not rows:
        return None
    key = told[0].at
    shown = [
        h(
            "span.roll",
            h("small", label),
            h(
                "span",
                [
                    d6(min(6, max(1, score)), look, f"die-{key}-{row}-{n}")
                    for n, (score, look) in enumerate(_telling(dice))
                ],
                len(dice) > _MOST_DICE and f"+{len(dice) - _MOST_DICE}",
            ),
        )
        for row, (label, dice) in enumerate(rows.items())
    ]
    verdict = _verdict(game, told)
    return h(
        ".rolls",
        h("span", shown[-_MOST_ROWS:]),
        verdict and h("b", verdict),
        cls=None if game.fight else "settled",
        id=f"rolls-{key}",
        aria_hidden="true",
    )


def _telling(dice: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Of too many to show, the successes come first."""
    many = len(dice) > _MOST_DICE
    return sorted(dice, key=lambda it: it[1] != "hit")[:_MOST_DICE] if many else dice
