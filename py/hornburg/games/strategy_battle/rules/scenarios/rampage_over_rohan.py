"""Rampage over Rohan."""

from typing import ClassVar, Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Group
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.cast import frontage
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import touches
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, script
from hornburg.games.strategy_battle.rules.core.state import NOBODY, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.setup.deployment import by_the_edge, choose_edge, line_up
from hornburg.games.strategy_battle.rules.special.dunland import FLAMING_BRAND
from hornburg.kernel import D6, Step, question

WHOLE, BURNING, CONSUMED = 0, 1, 2


#: About each model that has fought a fire in this turn.
DOUSED = Note("doused", "turn")
BELL_RUNG = Note("bell", "turn")

VILLAGE_BELL = SpecialRule("village-bell")


@event("kindle")
class Kindled(NamedTuple):
    model: int
    house: int
    die: int
    need: int


@event("douse")
class Doused(NamedTuple):
    model: int
    house: int
    die: int


@event("bell")
class BellRung(NamedTuple):
    model: int


@hooks.UNDER_BANNER.everyone(VILLAGE_BELL)
def _hears_the_bell(game: Battle, model: Model) -> bool:
    return model.side == GOOD and bool(BELL_RUNG.get(game))


def houses(game: Battle) -> list[Shape]:
    """The first has the bell."""
    return [it.shape for it in game.setting.pieces if it.kind == "house"]


def _told_as(game: Battle, house: int) -> int:
    """Only the village's houses have names."""
    return house if isinstance(script(game), Rampage) else NOBODY


def tend_house(game: Battle, model: Model, raiders: str) -> int | None:
    """Kindle the house that it touches, or fight the fire. Returns one that it finds unharmed."""
    house = next((index for index, it in enumerate(houses(game)) if touches(model, it)), None)
    if house is None:
        return None
    fire = game.fires[house]
    if model.side != raiders:
        if fire == BURNING and not DOUSED.get(game, model.id):
            game.then(_douse(model.side, model.id, house))
        return house if fire == WHOLE else None
    if fire == WHOLE and game.phase == "move":
        die, need = game.roll(D6), 5 - (FLAMING_BRAND in model.has)
        game.tell(Kindled(model.id, _told_as(game, house), die, need))
        game.fires[house] = BURNING if die >= need else WHOLE
    return None


class Rampage(Script, id="rampage-over-rohan"):
    endings: ClassVar = {
        "village-burned": "Most of the village is in flames.",
        "village-saved": "Most of the village still stands.",
    }
    scored = True

    def set_up(self, game: Battle) -> list[Step]:
        game.fires = [WHOLE] * len(houses(game))
        return [line_up(GOOD), choose_edge(EVIL), line_up(EVIL)]

    def deployment(self, game: Battle, group: Group, model: Model) -> Group:
        if group.side == GOOD or not game.edge:
            return group
        together = (
            UNITS[group.units[0].kind].thing
            or sum(it.count for it in group.units if not it.rides) < 12
        )
        depth = max(600, frontage(game, EVIL) // 20)
        return by_the_edge(game, group, depth, (24,) if together else (24, 12, 36))

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        wanted = WHOLE if model.side == EVIL else BURNING
        bell = model.side == GOOD and game.turn >= 4 and game.fires[0] == WHOLE
        return [
            it
            for index, it in enumerate(houses(game))
            if game.fires[index] == wanted or (bell and not index)
        ]

    def after_move(self, game: Battle, model: Model) -> None:
        if tend_house(game, model, EVIL) == 0 and game.turn >= 4:
            if not BELL_RUNG.get(game):
                game.tell(BellRung(model.id))
            BELL_RUNG.set(game)

    def objectives(self, game: Battle) -> list[Objective]:
        count = len(houses(game)) - game.fires.count(WHOLE)
        status = f"{count} of 5 on fire; Evil needs 3 after turn 10"
        return [Objective("Houses", status, EVIL if count >= 3 else GOOD, count, 3)]

    def score(self, game: Battle) -> None:
        holder = self.objectives(game)[0].holder
        game.finish([holder], "village-burned" if holder == EVIL else "village-saved")


@question(
    "sbg.douse",
    options=lambda game, seat, model, house: [("douse",), PASS],
    prompt=lambda game, seat, model, house: (
        f"Does {game.models[model].name} fight the fire? A 6 stops it. A 1 destroys the house."
    ),
    label=lambda game, seat, answer, *_: "Leave it" if answer == PASS else "Fight the fire",
)
def _douse(
    game: Battle, seat: str, answer: tuple[Literal["douse", "pass"]], model_id: int, house: int
) -> None:
    if answer[0] != "pass":
        die = game.roll(D6)
        DOUSED.set(game, about=model_id)
        game.tell(Doused(model_id, _told_as(game, house), die))
        game.fires[house] = {1: CONSUMED, 6: WHOLE}.get(die, BURNING)
        if game.fires.count(CONSUMED) >= 3 and isinstance(script(game), Rampage):
            game.finish([EVIL], "village-burned")
