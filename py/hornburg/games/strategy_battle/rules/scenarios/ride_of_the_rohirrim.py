"""Ride of the Rohirrim."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.dice import regain
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import has_charged, weight
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import (
    Objective,
    Script,
    fallen,
    slain,
    survival,
)
from hornburg.games.strategy_battle.rules.core.state import Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import UNIQUE, WAR_BEAST, SpecialRule
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.games.strategy_battle.rules.special.mordor import GOTHMOG
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN
from hornburg.kernel import question

CITY_SAFE = Note("city", "game")
FREE_COMBAT = Note("free-combat", "turn")

RIDE_TO_RUIN = SpecialRule("ride-to-ruin")


@event("city")
class CityMadeSafe(NamedTuple):
    """Ten have stood in the south as a turn began."""


def _is_led(game: Battle, model: Model) -> bool:
    return bool(model.mount) and ROHAN in model.has and game.present(THEODEN) is not None


@hooks.STRENGTH.everyone(RIDE_TO_RUIN)
def _charge_bonus(game: Battle, model: Model, value: int) -> int:
    return value + (has_charged(model) and _is_led(game, model))


@hooks.FIGHT_VALUE.everyone(RIDE_TO_RUIN)
def _skill_bonus(game: Battle, fight: Fight, model: Model, value: int) -> int:
    return _charge_bonus(game, model, value)


@hooks.PAYMENTS.everyone(RIDE_TO_RUIN)
def _one_free_combat(game: Battle, model: Model, action: str) -> list[Payment]:
    if action != "combat" or FREE_COMBAT.get(game) or not _is_led(game, model):
        return []
    return [Payment("free", pay=lambda game, _: FREE_COMBAT.set(game))]


@hooks.COURAGE.everyone(RIDE_TO_RUIN)
def _fearless(game: Battle, model: Model, need: int) -> int:
    return 0 if model.side == GOOD else need


_ARMIES = ("gothmog", "haradrim")


def _army(game: Battle, group: str) -> list[Model]:
    return [it for it in game.army(EVIL) if it.group == group]


def _weary(game: Battle, seat: str, chosen: int) -> list[Answer]:
    heroes = [it for it in game.in_play(GOOD) if it.might < it.unit.might and it.id != chosen]
    return [*(("inspire", it.id) for it in sorted(heroes, key=lambda it: it.might)), PASS]


@question(
    "sbg.inspire",
    options=_weary,
    prompt="An enemy Hero is dead. Choose a Hero to get 1 Might back.",
    label=lambda game, seat, answer, chosen: (
        "Nobody" if answer == PASS else game.models[answer[1]].name
    ),
    auto=True,
)
def _inspire(
    game: Battle, seat: str, answer: tuple[Literal["inspire"], int] | Pass, chosen: int
) -> None:
    if answer[0] != "pass":
        regain(game, game.models[answer[1]], "might")
        if chosen < 0:
            game.then(_inspire(seat, answer[1]))


class Ride(Script, id="ride-of-the-rohirrim"):
    scored = True

    def _check_broken(self, game: Battle) -> None:
        for group in _ARMIES:
            army = _army(game, group)
            if group not in game.broken and 2 * fallen(army) > len(army):
                game.broken.append(group)
                game.tell(events.Broken(group))

    def _at_the_city(self, game: Battle) -> int:
        return sum(weight(game, it) for it in game.in_play(GOOD) if self._is_south(game, it))

    def _is_south(self, game: Battle, model: Model) -> bool:
        base = game.models[model.carrier] if model.carrier >= 0 else model
        return base.y + base.radius >= 3800

    def start_turn(self, game: Battle) -> None:
        self._check_broken(game)
        if not CITY_SAFE.get(game) and self._at_the_city(game) >= 10:
            CITY_SAFE.set(game, game.turn)
            game.tell(CityMadeSafe())

    def start_activations(self, game: Battle, side: str) -> None:
        if side == EVIL and game.turn >= 3:
            self.summon(game, "haradrim")
            game.then(entering.arrivals(EVIL))

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        return [entering.edge_line(game, "east")]

    def casualty(self, game: Battle, model: Model) -> None:
        if model.side == EVIL and UNIQUE in model.has:
            game.then(_inspire(GOOD, -1))

    def judge(self, game: Battle) -> None:
        if game.turn >= self.last_turn(game):
            self._check_broken(game)

    def objectives(self, game: Battle) -> list[Objective]:
        lost = fallen(_army(game, "gothmog"))
        dead = fallen([it for it in game.army(GOOD) if it.unit.hero])
        beasts = fallen([it for it in game.models if WAR_BEAST in it.has])
        royal = slain(game, named("royal-war-mumak"))
        south, safe = self._at_the_city(game), CITY_SAFE.get(game)
        return [
            Objective(
                "Gothmog’s army Broken",
                f"{lost} of 27 lost",
                GOOD if lost >= 27 else EVIL,
                lost,
                27,
            ),
            Objective(
                "The Heroes of Rohan",
                f"{7 - dead} of 7 alive",
                EVIL if dead >= 4 else GOOD,
                dead,
                4,
            ),
            survival(game, GOTHMOG),
            Objective(
                "The Royal Mûmak and one more",
                f"{beasts} slain, the Royal Mûmak {'among them' if royal else 'alive'}",
                GOOD if royal and beasts >= 2 else EVIL,
                royal + (beasts > royal),
                2,
            ),
            Objective(
                "Make safe the city",
                "Achieved" if safe else f'{south} of 10 within 10" of the south as a turn starts',
                GOOD if safe else EVIL,
                10 if safe else south,
                10,
            ),
        ]
