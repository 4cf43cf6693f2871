"""Ambush at Night."""

from typing import ClassVar, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, fallen
from hornburg.games.strategy_battle.rules.core.state import (
    BOUND,
    LEFT,
    OTHER,
    PRONE,
    SLAIN,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import BYSTANDER, CRAWLS, ELUSIVE, SpecialRule
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.ground.field import in_contact
from hornburg.kernel import D6

CAPTIVE = SpecialRule(
    "captive",
    "Captive",
    "He starts Prone and bound, and can only crawl until he cuts his bonds. He passes through "
    "enemies, and none but Grishnákh may charge him.",
    implies=(ELUSIVE, BYSTANDER),
)
CRAWLER = SpecialRule(
    "crawler",
    "Wounded",
    'He crawls 3" a turn, through enemies, has one Attack, and may charge nobody but the Hobbits.',
    implies=(ELUSIVE, CRAWLS),
)


@event("bonds")
class BondsTried(NamedTuple):
    hobbit: int
    die: int
    need: int


@hooks.NO_CHARGE.everyone(CAPTIVE)
@hooks.NO_CHARGE.own(CRAWLER)
def _only_grishnakh(game: Battle, charger: Model, target: Model) -> str:
    if (CAPTIVE in target.has) == (CRAWLER in charger.has):
        return ""
    return "Only Grishnákh may charge the Hobbits, and he may charge nobody else."


@hooks.NO_SHOT.own(CAPTIVE)
def _wanted_alive(game: Battle, target: Model) -> str:
    return "Evil may not shoot at the Hobbits."


@hooks.ATTACKS.own(CRAWLER)
def _one_attack(game: Battle, fight: Fight, model: Model, count: int) -> int:
    return 1


#: By side, the turn in which it was cut down to a quarter.
QUARTERED = {side: Note(f"{side}-quartered", "game") for side in (GOOD, EVIL)}


def _hobbits(game: Battle) -> list[Model]:
    return game.models[:2]


class Ambush(Script, id="ambush-at-night"):
    endings: ClassVar = {
        "quartered": "An army is down to a quarter of its number.",
    }
    ambush = True
    precious = (named("merry"), named("pippin"))

    def set_up(self, game: Battle) -> None:
        for hobbit in _hobbits(game):
            hobbit.marks |= PRONE | BOUND
        grishnakh = game.models[2]
        grishnakh.marks |= PRONE
        for store in ("might", "will", "fate"):
            setattr(grishnakh, store, min(1, getattr(grishnakh, store)))

    def exit_edge(self, game: Battle, model: Model) -> str:
        return "north" if CAPTIVE in model.has else ""

    def after_move(self, game: Battle, model: Model) -> None:
        if model.marks & BOUND and game.phase == "move":
            other = game.models[1 - model.id]
            helped = other.in_play and not other.marks & BOUND and in_contact(game, model, other)
            die = game.roll(D6)
            game.tell(BondsTried(model.id, die, 6 - helped))
            if die + helped >= 6:
                model.marks &= ~(BOUND | PRONE)
                game.idle = 0

    def _losses(self, game: Battle, side: str) -> tuple[int, int]:
        """A side's casualties, and how many reduce it to a quarter."""
        army = game.army(side)
        return fallen(army), len(army) - len(army) // 4

    def judge(self, game: Battle) -> None:
        for side in (GOOD, EVIL):
            lost, limit = self._losses(game, side)
            if lost >= limit and not QUARTERED[side].get(game):
                QUARTERED[side].set(game, game.turn)
        when = {it: QUARTERED[it].get(game) or 10_000 for it in (GOOD, EVIL)}
        hobbits = _hobbits(game)
        over = not game.in_play(EVIL) or all(it in hobbits for it in game.in_play(GOOD))
        if min(when.values()) > game.turn or (any(it.in_play for it in hobbits) and not over):
            return
        winners = [side for side in when if when[OTHER[side]] < when[side]]
        game.finish([] if winners == [GOOD] and self.spoilt(game) else winners, "quartered")

    def objectives(self, game: Battle) -> list[Objective]:
        found = []
        for side in (EVIL, GOOD):
            lost, limit = self._losses(game, side)
            holder = OTHER[side] * (lost >= limit)
            found.append(
                Objective(f"{side.title()} losses", f"{lost} of {limit}", holder, lost, limit)
            )
        for it in _hobbits(game):
            status, holder = {SLAIN: ("Slain", EVIL), LEFT: ("In Fangorn", GOOD)}.get(
                it.where, ("Bound" if it.marks & BOUND else "Free: run north", "")
            )
            found.append(Objective(it.name, status, holder))
        return found


_CAPTURED = ("merry", "pippin", "grishnakh")
CASTINGS["ambush-at-night"] = Casting(_CAPTURED, _CAPTURED, afoot=("hobbits", "grishnakh"))
