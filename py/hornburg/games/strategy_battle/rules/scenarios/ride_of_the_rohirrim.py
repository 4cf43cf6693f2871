"""Ride of the Rohirrim."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    counts_as,
    in_proportion,
    on_stage,
    part_name,
    playing,
    worded,
)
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
    rides = bool(model.mount) and counts_as(game, model, GOOD, ROHAN)
    return rides and on_stage(game, THEODEN) is not None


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
_ROYAL_MUMAK = named("royal-war-mumak")


def _army(game: Battle, group: str) -> list[Model]:
    return [it for it in game.army(EVIL) if it.group == group]


def vanguard(game: Battle) -> int:
    """How many make the city safe."""
    return in_proportion(game, GOOD, 10, 49)


def _great_ones(game: Battle) -> Objective:
    """Another force's War Beasts are its great ones; or if it has but one or none, its Heroes."""
    chief = playing(game, _ROYAL_MUMAK)
    others = [it for it in game.models if WAR_BEAST in it.has and it is not chief]
    others = others or [it for it in game.army(EVIL) if it.unit.hero and it is not chief]
    down, more = slain(game, _ROYAL_MUMAK), fallen(others)
    name = worded(game, EVIL, "the Royal Mûmak", part_name(game, _ROYAL_MUMAK))
    goal = 1 + bool(others)
    return Objective(
        name[0].upper() + name[1:] + " and one more" * bool(others),
        f"{down + more} slain, {name} {'among them' if down else 'alive'}",
        GOOD if down + bool(more) == goal else EVIL,
        down + bool(more),
        goal,
    )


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
        if not CITY_SAFE.get(game) and self._at_the_city(game) >= vanguard(game):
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
        army, heroes = _army(game, "gothmog"), [it for it in game.army(GOOD) if it.unit.hero]
        lost, dead = fallen(army), fallen(heroes)
        breaks = len(army) // 2 + 1 if EVIL in game.setting.recast else 27
        most = len(heroes) if GOOD in game.setting.recast else 7
        south, safe, enough = self._at_the_city(game), CITY_SAFE.get(game), vanguard(game)
        way = f'{south} of {enough} within 10" of the south as a turn starts'
        return [
            Objective(
                worded(game, EVIL, "Gothmog’s army Broken", "The first army Broken"),
                f"{lost} of {breaks} lost",
                GOOD if lost >= breaks else EVIL,
                lost,
                breaks,
            ),
            Objective(
                worded(game, GOOD, "The Heroes of Rohan", "Good’s Heroes"),
                f"{most - dead} of {most} alive",
                EVIL if dead > most // 2 else GOOD,
                dead,
                most // 2 + 1,
            ),
            survival(game, GOTHMOG),
            _great_ones(game),
            Objective(
                "Make safe the city",
                "Achieved" if safe else way,
                GOOD if safe else EVIL,
                enough if safe else south,
                enough,
            ),
        ]


CASTINGS["ride-of-the-rohirrim"] = Casting(("theoden", "gothmog", "royal-war-mumak"))
