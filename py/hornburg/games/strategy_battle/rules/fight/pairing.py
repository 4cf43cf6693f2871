"""Pairing off: parting models until each Combat has a single model on one side."""

from typing import Literal

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.models import locked_with
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.kernel import question


def cuts(game: Battle, seat: str, among: list[int]) -> list[Answer]:
    """The pairs that could be parted with both still fighting; the side's most beset first."""
    models = game.models
    found = [
        (models[it], foe)
        for it in among
        if models[it].side == seat and len(models[it].foes) > 1
        for foe in models[it].foes
        if len(models[foe].foes) > 1
    ]
    found.sort(key=lambda it: -len(it[0].foes))
    return [("part", ours.id, foe) for ours, foe in found]


def _tangle(game: Battle, seat: str) -> list[Answer]:
    for model in game.models:
        if len(model.foes) > 1 and any(len(game.models[it].foes) > 1 for it in model.foes):
            return cuts(game, seat, locked_with(game, model))
    return []


def part(game: Battle, one: int, other: int) -> None:
    for it, foe in ((one, other), (other, one)):
        game.models[it].foes = tuple(each for each in game.models[it].foes if each != foe)


@question(
    "sbg.pair",
    options=_tangle,
    prompt="This Combat must be split. Choose two enemies to separate.",
    label=lambda game, seat, answer: (
        f"Separate {game.models[answer[1]].name} from {game.models[answer[2]].name}"
    ),
    auto=True,
)
def pair_off(game: Battle, seat: str, answer: tuple[Literal["part"], int, int]) -> None:
    """Until every Combat has a single model on one side. The side with Priority decides."""
    part(game, answer[1], answer[2])
    game.tell(events.Parted(answer[1], answer[2]))
    game.then(pair_off(seat))


def hubs(game: Battle) -> list[Model]:
    """One model for each Combat: the one who stands alone, or Good's in a single combat."""
    return [
        it
        for it in game.models
        if it.foes
        and (len(it.foes) > 1 or (it.side == GOOD and len(game.models[it.foes[0]].foes) == 1))
    ]
