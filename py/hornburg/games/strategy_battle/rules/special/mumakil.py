"""What may be bought for a War Mûmak, besides the Sigils that the Royal one has too."""

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events, hooks, places
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass, point_of
from hornburg.games.strategy_battle.rules.core.dice import roll
from hornburg.games.strategy_battle.rules.core.geometry import TOUCH, along, ring
from hornburg.games.strategy_battle.rules.core.models import agent, howdah_crew
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    ARRIVED,
    INACTIVE,
    NO_CHARGE,
    PRONE,
    SHOT,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    WARRIOR,
    SpecialRule,
    Trait,
    Wargear,
    Weapon,
    missile,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS, alters, without
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.games.strategy_battle.rules.ground.field import enemies_at, field_of, fits, put
from hornburg.games.strategy_battle.rules.move import activation, stand_fast
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import IllegalChoice, Step, question, step

GNARLED_HIDE = Wargear("gnarled-hide", "Gnarled Hide", "The beast has Defence 8.")
TUSK_WEAPONS = Wargear("tusk-weapons", "Tusk Weapons", "Its Trample deals four hits, not three.")
FOUL_TEMPERAMENT = Wargear(
    "foul-temperament", "Foul Temperament", "It has four Attacks, and -1 on tests not to stampede."
)
alters(GNARLED_HIDE)(lambda unit: unit._replace(defence=8))
alters(TUSK_WEAPONS)(lambda unit: unit._replace(impacts=4))
alters(FOUL_TEMPERAMENT)(lambda unit: unit._replace(attacks=4))


@hooks.COURAGE_FOR.everyone(FOUL_TEMPERAMENT)
def _hard_to_hold(game: Battle, model: Model, cause: str, need: int) -> int:
    return need and need + (cause == "stampede" and FOUL_TEMPERAMENT in agent(game, model).has)


ROCKS = Wargear(
    "rocks",
    "Rocks",
    'A Warrior in the howdah who has not moved may throw one in place of his shot: range 8", '
    "Strength 6.",
)
ROCK = missile(Weapon("rock", 800, 6, 0), "Rock", SpecialRule)


@hooks.OUTFIT.everyone(ROCKS)
def _has_one_to_hand(game: Battle, model: Model) -> Trait | None:
    aboard = model.carrier >= 0 and ROCKS in game.models[model.carrier].has
    return ROCK if aboard and WARRIOR in model.has else None


@hooks.DISEMBARKS.own(ROCK)
def _leaves_them_behind(game: Battle, model: Model) -> None:
    game.refit(model, without(model.kind, ROCK))


RAPPELLING_LINES = Wargear(
    "rappelling-lines",
    "Rappelling Lines",
    "Before or after the beast moves, a Warrior in its howdah may slide down beside it. On a 2+ "
    "he then has his Move, and may charge but not shoot. On a 1 he falls.",
)
#: About each who has gone down in this turn. He began his Activation aboard.
_DOWN = Note("rappelled", "turn")


def _able(game: Battle, beast: Model) -> list[Model]:
    """The commander keeps his place."""
    crew = howdah_crew(game, beast)[1:] if game.phase == "move" and beast.in_play else []
    found = [it for it in crew if not it.marks & (ACTED | INACTIVE | PRONE)]
    return found if found and _footings(game, beast.side, found[0].id) else []


def _label(game: Battle, rider: int) -> str:
    model = game.models[rider]
    kit = (it.title.lower() for it in model.unit.wargear if it not in UNITS[model.unit.profile].has)
    return f"{model.name} ({' and '.join(kit) or 'sword'}) goes down the lines"


def _first_down(plan: Mover) -> list[Answer]:
    """He has his Move after the beast's, which is too late if his side has done Activating."""
    able = [] if plan.model.marks & ARRIVED else _able(plan.game, plan.model)
    return [("rappel", plan.model.id, it.id) for it in able]


@step("sbg.rappel_first")
def _before_it_moves(game: Battle, rider: int) -> None:
    game.then(land(game.models[rider].side, rider), activation.go_on())


DEEDS["rappel"] = Deed(
    _first_down,
    lambda game, answer: _label(game, answer[2]),
    lambda plan, answer: _before_it_moves(answer[2]),
    "A Warrior in the howdah who is standing and has not moved may go down, if there is room.",
    needs=RAPPELLING_LINES,
)


@hooks.MOVED.own(RAPPELLING_LINES)
def _lets_down_the_lines(game: Battle, beast: Model) -> list[Step]:
    return [_after_it_moves(beast.side, beast.id)]


@question(
    "sbg.rappel",
    options=lambda game, seat, beast: [
        PASS,
        *(("at", it.id) for it in _able(game, game.models[beast])),
    ],
    prompt=lambda game, seat, beast: f"Does anyone go down from {game.models[beast].name}?",
    label=lambda game, seat, answer, beast: "Nobody" if answer == PASS else _label(game, answer[1]),
    auto=True,
)
def _after_it_moves(game: Battle, seat: str, answer: places.At | Pass, beast: int) -> None:
    if answer[0] != "pass":
        game.then(land(seat, answer[1]), _after_it_moves(seat, beast))


def _is_clear(game: Battle, rider: Model, at: Point) -> bool:
    wet = field_of(game).in_water(*at)
    return not wet and fits(game, rider, *at) and not enemies_at(game, rider, *at, TOUCH)


def _footings(game: Battle, seat: str, rider_id: int) -> list[Answer]:
    """A few places round the beast, from its tail forwards."""
    rider = game.models[rider_id]
    beast = game.models[rider.carrier]
    about = ring(beast.x, beast.y, beast.radius + rider.radius + 2, 1)
    turns = sorted(range(-23, 25), key=abs)
    clear = [
        it for turn in turns if _is_clear(game, rider, it := about[(beast.facing + 24 + turn) % 48])
    ]
    return places.spots([*clear[:1], *clear[11::12], *clear[12::12]])


def _accept(game: Battle, seat: str, choice: str, rider_id: int) -> Answer:
    rider = game.models[rider_id]
    beast = game.models[rider.carrier]

    def judge(at: Point) -> Point:
        keep = beast.radius + rider.radius + 2
        at = along(beast.x, beast.y, at[0] - beast.x, at[1] - beast.y, keep)
        if not _is_clear(game, rider, at):
            raise IllegalChoice("He must touch the beast, with room to stand, and touch no enemy.")
        return at

    return places.tapped(choice, _footings(game, seat, rider_id), judge)


@question(
    "sbg.rappel_to",
    options=_footings,
    prompt=lambda game, seat, rider: (
        f"Choose where {game.models[rider].name} comes down. On a 1 he falls."
    ),
    label=lambda game, seat, answer, rider: places.way_from(
        game.models[game.models[rider].carrier], answer
    ),
    accept=_accept,
    skip_empty=True,
)
def land(game: Battle, seat: str, answer: places.Spot, rider_id: int) -> None:
    rider, at = game.models[rider_id], point_of(answer[1])
    beast = game.models[rider.carrier]
    falls.disembark(game, rider)
    rider.marks |= SHOT | beast.marks & NO_CHARGE
    _DOWN.set(game, about=rider_id)
    if roll(game, rider, RAPPELLING_LINES.id, 2) < 2:
        rider.marks |= ACTED
        game.then(falls.fall(rider_id, rider.z - beast.z, *at))
    else:
        put(game, rider, *at)
        game.tell(events.Alighted(rider_id, *at))
        if not game.active:
            activation.start(game, rider, activation.go_on())
        elif beast.id in game.called:
            # A commander's Heroic Move is his riders' too.
            game.called.append(rider_id)


@hooks.BROKEN_TEST.everyone(RAPPELLING_LINES)
def _was_aboard(game: Battle, model: Model, test: Step) -> Step:
    return stand_fast.held(model.id, True) if _DOWN.get(game, model.id) else test
