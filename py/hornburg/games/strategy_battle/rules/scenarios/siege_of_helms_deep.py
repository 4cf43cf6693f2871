"""Siege of Helm's Deep."""

from typing import Literal

from hornburg.games.strategy_battle.content import fortress
from hornburg.games.strategy_battle.content.fortress import HORNBURG
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import WALL_HEIGHT, Shape
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    on_stage,
    worded,
)
from hornburg.games.strategy_battle.rules.core.geometry import (
    encloses,
    holds,
    ring,
    to_line2,
    touches,
)
from hornburg.games.strategy_battle.rules.core.models import on_ladder, weight
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import (
    Objective,
    Script,
    fallen,
    majority,
    slain,
    survival,
)
from hornburg.games.strategy_battle.rules.core.state import BOARD, NOBODY, PRONE, Battle, Model
from hornburg.games.strategy_battle.rules.core.units import MOUNTED_RADIUS, named
from hornburg.games.strategy_battle.rules.damage import falls, wounds
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import field_of, fits, put
from hornburg.games.strategy_battle.rules.move.truce import AGREED_TURN
from hornburg.games.strategy_battle.rules.siege import climbing
from hornburg.games.strategy_battle.rules.special.rohan import EOMER, THEODEN
from hornburg.kernel import Step, question

#: About each Hero who has taken his horse.
HORSED = Note("horsed", "game")
URUK_CAPTAIN = named("uruk-hai-captain")
_STEEDS = {"theoden": "snowmane", "aragorn": "brego", "legolas": "horse", "gamling": "horse"}


_HEROES = ("aragorn", "legolas", "gimli", "theoden", "gamling", "haldir", "haleth", "aldor")


def _stable_yard(game: Battle, hero: Model) -> tuple[int, int] | None:
    """Where he would stand on a horse, if he may have one now."""
    if hero.mount or HORSED.get(game, hero.id) or hero.where != BOARD:
        return None
    if (
        hero.radius > MOUNTED_RADIUS
        or hero.z
        or not touches(hero, game.setting.gates["fortress-gate"], 600)
    ):
        return None
    rider, field = hero.copy(), field_of(game)
    rider.radius = MOUNTED_RADIUS
    places = [(hero.x, hero.y), *ring(hero.x, hero.y, MOUNTED_RADIUS - hero.radius)]
    return next((it for it in places if fits(game, rider, *it) and not field.height(*it)), None)


def _riders_out(game: Battle, seat: str) -> list[Answer]:
    heroes = (on_stage(game, named(it)) for it in _STEEDS)
    able = dict.fromkeys(it.id for it in heroes if it and _stable_yard(game, it))
    return [PASS, *(("mount", it) for it in able)]


@question(
    "sbg.ride_out",
    options=_riders_out,
    prompt="A Hero near the gate can mount his horse now. Does he?",
    label=lambda game, seat, answer: (
        "Stay on foot" if answer == PASS else f"{game.models[answer[1]].name} mounts"
    ),
    auto=True,
)
def _ride_out(game: Battle, seat: str, answer: tuple[Literal["mount"], int] | Pass) -> None:
    if answer[0] != "pass":
        hero = game.models[answer[1]]
        place = _stable_yard(game, hero)
        assert place
        hero.saddle(_STEEDS.get(hero.unit.profile, "horse"))
        hero.marks &= ~PRONE
        put(game, hero, *place)
        HORSED.set(game, about=hero.id)
        game.tell(events.Mounted(hero.id))
        game.then(_ride_out(seat))


def on_causeway(model: Model) -> bool:
    corners = fortress.CAUSEWAY
    if abs(model.x - corners[0][0]) > 600 or abs(model.y - corners[0][1]) > 600:
        return False
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return encloses(corners, model.x, model.y) and all(
        to_line2(model.x, model.y, *a, *b) >= model.radius**2 for a, b in sides
    )


def _garrison_heroes(game: Battle) -> tuple[int, int]:
    """How many of them are dead, and of how many."""
    if GOOD not in game.setting.recast:
        return sum(slain(game, named(it)) for it in _HEROES), len(_HEROES)
    heroes = [it for it in game.army(GOOD) if it.unit.hero and it.group != "relief"]
    return fallen(heroes), len(heroes)


def _captains(game: Battle) -> list[Model]:
    if EVIL not in game.setting.recast:
        return [it for it in game.models if URUK_CAPTAIN in it.has]
    return [it for it in game.army(EVIL) if it.unit.hero and it.group != "ballista"]


class Siege(Script, id="siege-of-helms-deep"):
    scored = by_agreement = enter_charging = True
    culvert_range = 300

    def last_turn(self, game: Battle) -> int:
        return AGREED_TURN.get(game) or int(game.options["turns"])

    def start_turn(self, game: Battle) -> None:
        if game.turn >= 8:
            game.then(_ride_out(GOOD))

    def end_activations(self, game: Battle, side: str) -> None:
        if side == GOOD and game.turn >= 10:
            self.summon(game, "relief")

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        return [Shape(2400 + model.radius, 4800, 4800, 4800)]

    def culvert_blown(self, game: Battle) -> None:
        """Those on the section take an S9 hit and fall, and the ladders against it come down."""
        if game.breached:
            return
        game.breached = True
        game.tell(events.Breached())
        field, section = field_of(game), game.setting.rubble
        assert section
        steps: list[Step] = []
        for it in game.models:
            if ladders.is_raised(it) and touches(it, section, 25):
                steps.append(climbing.topple(it.id))
            elif it.where == BOARD and it.z == WALL_HEIGHT and touches(it, section, -1):
                hits = [wounds.hit(NOBODY, it.id, part, 9, "blast") for part in wounds.parts(it)]
                steps += [*hits, falls.fall(it.id, WALL_HEIGHT, it.x, min(max(it.y, 3055), 4145))]
            elif it.where == BOARD and it.radius and not field.has_room(it.x, it.y, it.radius):
                steps.append(falls.fall(it.id, 0, it.x, it.y))
        game.then(*steps)

    def objectives(self, game: Battle) -> list[Objective]:
        standing = [
            it for side in (GOOD, EVIL) for it in game.in_play(side) if not on_ladder(game, it)
        ]

        def held(title: str, models: list[Model]) -> Objective:
            counts = (
                sum(weight(game, it) for it in models if it.side == side) for side in (GOOD, EVIL)
            )
            return majority(title, *counts)

        dead, size = _garrison_heroes(game)
        heroes = GOOD if 2 * dead < size else EVIL if 2 * dead > size else ""
        leaders = _captains(game)
        captains = fallen(leaders)
        toll = len(leaders) // 2 + 1 if EVIL in game.setting.recast else 3
        return [
            survival(game, THEODEN),
            Objective(
                "The Deeping Wall", *(("Breached", EVIL) if game.breached else ("Stands", GOOD))
            ),
            held("The Hornburg", [it for it in standing if holds(HORNBURG, it.x, it.y, it.radius)]),
            held("The causeway", [it for it in standing if on_causeway(it)]),
            Objective(
                worded(game, GOOD, "The eight Heroes", "The fortress’s Heroes"),
                f"{size - dead} alive, {dead} dead",
                heroes,
                dead,
                size // 2 + 1,
            ),
            survival(game, EOMER),
            Objective(
                worded(game, EVIL, "Uruk-hai Captains", "Evil’s Heroes"),
                f"{captains} of {toll} slain",
                GOOD if captains >= toll else EVIL,
                captains,
                toll,
            ),
        ]


CASTINGS["siege-of-helms-deep"] = Casting(("theoden", "eomer"), afoot=("wall", "hornburg"))
