"""Bodyguards, and the Hero whom they guard."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core import hooks, places
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import GENERAL, SpecialRule
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.kernel import Step, question

BODYGUARD = SpecialRule(
    "bodyguard",
    "Bodyguard",
    "Never fails a Courage test while his General is on the table. In an army with no General of "
    "Rohan, he guards its highest Hero of Rohan.",
)
#: About the Hero whom the Bodyguards' player has chosen, where several had the same claim.
WARD = Note("bodyguards-ward", "game")


@event("ward")
class WardChosen(NamedTuple):
    hero: int


def _lords(game: Battle) -> list[Model]:
    """The Heroes of Rohan who have the best claim to be guarded."""
    heroes = [it for it in game.models if it.unit.hero and ROHAN in it.has]
    claims = [(GENERAL in it.has, heroics.tier(it)) for it in heroes]
    return [it for it, claim in zip(heroes, claims, strict=True) if claim == max(claims)]


@hooks.BEFORE_DEPLOYMENT.everyone(BODYGUARD)
def _may_choose_a_lord(game: Battle) -> list[Step]:
    return [_choose_ward(GOOD)] if len(_lords(game)) > 1 else []


@question(
    "sbg.ward",
    options=lambda game, seat: [("at", it.id) for it in _lords(game)],
    prompt="Whom do your Bodyguards guard? They fail no Courage test while he is on the table.",
    label=lambda game, seat, answer: game.models[answer[1]].name,
)
def _choose_ward(game: Battle, seat: str, answer: places.At) -> None:
    WARD.set(game, about=answer[1])
    game.tell(WardChosen(answer[1]))


@hooks.COURAGE.own(BODYGUARD)
def _guards_his_lord(game: Battle, model: Model, need: int) -> int:
    return 0 if any(it.in_play for it in WARD.models(game) or _lords(game)[:1]) else need
