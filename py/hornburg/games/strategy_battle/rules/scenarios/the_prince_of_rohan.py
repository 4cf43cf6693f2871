"""The Prince of Rohan."""

from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Group, Scenario, Zone
from hornburg.games.strategy_battle.content.terrain import Point, Shape, tent
from hornburg.games.strategy_battle.rules.core.answers import (
    PASS,
    Answer,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    frontage,
    in_proportion,
    worded,
)
from hornburg.games.strategy_battle.rules.core.dice import d3
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import TOUCH, beside, inches, near, touches
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import (
    Objective,
    Script,
    fallen,
    script,
    survival,
)
from hornburg.games.strategy_battle.rules.core.state import DUE, WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BANNER
from hornburg.games.strategy_battle.rules.ground.field import free_spot, put
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.games.strategy_battle.rules.setup.deployment import (
    by_the_edge,
    choose_edge,
    line_up,
    members,
)
from hornburg.games.strategy_battle.rules.special.rohan import THEODRED
from hornburg.kernel import IllegalChoice, Step, question, step

#: How many more may come out in this turn; and by tent, how many have.
ROUSED = Note("roused", "turn")
LEFT_TENT = Note("left-tent", "turn")

TENTS = 7


_APART = 1100


@event("tent")
class TentPitched(NamedTuple):
    side: str
    x: int
    y: int


@event("roused")
class Roused(NamedTuple):
    one: int
    two: int


@event("tent-destroyed")
class TentDestroyed(NamedTuple):
    model: int
    x: int
    y: int


def _why_no_tent(camp: Scenario, tents: list[Point], x: int, y: int) -> str:
    if not (750 <= x <= 4050 and 750 <= y <= 4050):
        return 'A tent stands at least 6" from every edge.'
    if any((x - tx) ** 2 + (y - ty) ** 2 < _APART**2 for tx, ty in tents):
        return 'Tents stand at least 8" apart.'
    return (
        "A tent needs open ground." if any(near(it.shape, x, y, 150) for it in camp.pieces) else ""
    )


@lru_cache(maxsize=4)
def _pitches(camp: Scenario) -> list[Point]:
    lattice = [(x, y) for y in range(750, 4051, 275) for x in range(750, 4051, 275)]
    return [it for it in lattice if not _why_no_tent(camp, [], *it)]


def _fill(camp: Scenario, tents: list[Point]) -> list[Point]:
    """The camp with as many more tents as fit, pitched in reading order."""
    tents = list(tents)
    for x, y in _pitches(camp):
        if len(tents) < TENTS and all(
            (x - tx) ** 2 + (y - ty) ** 2 >= _APART**2 for tx, ty in tents
        ):
            tents.append((x, y))
    return tents


def _why_not_next(camp: Scenario, tents: list[Point], x: int, y: int) -> str:
    reason = _why_no_tent(camp, tents, x, y)
    return reason or "That would leave no room for all seven." * (
        len(_fill(camp, [*tents, (x, y)])) < TENTS
    )


_CAMP: tuple[Point, ...] = (
    (2400, 2050),
    (1450, 2650),
    (3350, 2650),
    (2400, 3250),
    (1450, 1450),
    (3350, 1450),
    (2400, 850),
    (2400, 4050),
    (750, 1850),
    (4050, 1850),
    (1575, 3750),
    (3225, 3750),
)


def _tent_options(game: Battle, seat: str) -> list[Answer]:
    places = dict.fromkeys([*_CAMP, *_fill(game.setting, game.tents)[len(game.tents) :]])
    return [("tent", spot(it)) for it in places if not _why_not_next(game.setting, game.tents, *it)]


def _accept_tent(game: Battle, seat: str, choice: str) -> Answer:
    answer = read(choice)
    if len(answer) != 2 or answer[0] != "tent":
        raise not_now(answer)
    reason = _why_not_next(game.setting, game.tents, *point_of(answer[1]))
    if reason:
        raise IllegalChoice(reason)
    return answer


@question(
    "sbg.tent",
    options=_tent_options,
    prompt=lambda game, seat: f"Place tent {len(game.tents) + 1} of {TENTS}.",
    label=lambda game, seat, answer: "{} east, {} south".format(*map(inches, point_of(answer[1]))),
    accept=_accept_tent,
)
def pitch(game: Battle, seat: str, answer: tuple[Literal["tent"], str]) -> None:
    game.tents.append(point_of(answer[1]))
    game.tell(TentPitched(seat, *game.tents[-1]))


@step("sbg.post_guards")
def _post_guards(game: Battle) -> None:
    bearer = members(game, "standard")[0]
    put(game, bearer, *free_spot(game, bearer, 2400, 2400))
    for guard, at in zip(members(game, "guards"), game.tents, strict=False):
        x, y = beside(tent(at).shape, 2 * at[0] - bearer.x, 2 * at[1] - bearer.y, guard.radius)
        turned = [(x, y), *((at[0] + it * 202, at[1]) for it in (1, -1)), (at[0], at[1] + 202)]
        turned.append((at[0], at[1] - 202))
        put(game, guard, *next(it for it in turned if free_spot(game, guard, *it) == it))


def _has_banner(game: Battle) -> bool:
    return any(BANNER in it.has for it in game.on_board(EVIL))


def _toll(game: Battle) -> int:
    return in_proportion(game, GOOD, 10, 13)


def _decide(game: Battle) -> None:
    if fallen(game.army(GOOD)) >= _toll(game):
        game.finish([EVIL], "riders-slain")
    elif len(game.tents) <= TENTS - 5 and not _has_banner(game):
        game.finish([] if script(game).spoilt(game) else [GOOD], "camp-destroyed")


@question(
    "sbg.raze",
    options=lambda game, seat, *_: [("raze",), PASS],
    prompt=lambda game, seat, model, *_: f"Does {game.models[model].name} destroy the tent?",
    label=lambda game, seat, answer, *_: "Leave it" if answer == PASS else "Destroy it",
)
def raze(
    game: Battle, seat: str, answer: tuple[Literal["raze", "pass"]], model_id: int, x: int, y: int
) -> None:
    if answer[0] != "pass":
        game.tents.remove((x, y))
        game.idle = 0
        game.tell(TentDestroyed(model_id, x, y))
        if isinstance(script(game), Prince):
            _decide(game)


def pull_down_tents(game: Battle, side: str) -> None:
    for at in reversed(game.tents):
        for model in [it for it in game.on_board(side) if touches(it, tent(at).shape)][:1]:
            game.then(raze(side, model.id, *at))


class Prince(Script, id="the-prince-of-rohan"):
    endings: ClassVar = {
        "camp-destroyed": "The tents are down and the banner has fallen.",
        "riders-slain": "Too few of Théodred’s riders are left to go on.",
    }
    may_wait = enter_charging = True
    arrive_by = "tent"
    precious = (THEODRED,)

    def set_up(self, game: Battle) -> list[Step]:
        pitches = [pitch((EVIL, GOOD)[it % 2]) for it in range(TENTS)]
        return [*pitches, _post_guards(), line_up(EVIL), choose_edge(GOOD), line_up(GOOD)]

    def deployment(self, game: Battle, group: Group, model: Model) -> Group:
        if group.id == "guards":
            own = min(game.tents, key=lambda it: (it[0] - model.x) ** 2 + (it[1] - model.y) ** 2)
            return replace(group, zone=Zone((Shape(*own, *own, 150 + TOUCH),)))
        if group.side == EVIL or not game.edge:
            return group
        # Another force may need more ranks than one.
        depth = 200 + frontage(game, GOOD) // 15 if GOOD in game.setting.recast else TOUCH
        return by_the_edge(game, group, depth, (24,))

    def start_activations(self, game: Battle, side: str) -> None:
        asleep = [it for it in game.army(EVIL) if it.where == WAITING]
        if side == EVIL and asleep and game.tents:
            dice = d3(game), d3(game)
            game.tell(Roused(*dice))
            ROUSED.set(game, sum(dice))
            for model in asleep:
                model.marks |= DUE
            game.then(entering.arrivals(EVIL))

    def arrival_prompt(self, game: Battle) -> str:
        return f"Up to {ROUSED.get(game)} more may come out of the tents."

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        """The tents nearest to the riders come first."""
        riders = game.on_board(GOOD)
        tents = [it for index, it in enumerate(game.tents) if LEFT_TENT.get(game, index) < 2]
        tents.sort(
            key=lambda at: min([(at[0] - it.x) ** 2 + (at[1] - it.y) ** 2 for it in riders] or [0])
        )
        return [tent(it).shape for it in tents] if ROUSED.get(game) else []

    def entered(self, game: Battle, model: Model) -> None:
        own = next(it for it in game.tents if touches(model, tent(it).shape))
        LEFT_TENT.add(game, about=game.tents.index(own))
        ROUSED.add(game, -1)

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        return [tent(it).shape for it in game.tents] if model.side == GOOD else []

    def end_phase(self, game: Battle) -> None:
        pull_down_tents(game, GOOD)

    def casualty(self, game: Battle, model: Model) -> None:
        _decide(game)

    def wiped_out(self, game: Battle, side: str) -> bool:
        return not game.in_play(side) and (not game.tents or super().wiped_out(game, side))

    def objectives(self, game: Battle) -> list[Objective]:
        down = TENTS - len(game.tents) if game.turn else 0
        lost, flying = fallen(game.army(GOOD)), _has_banner(game) or not game.turn
        title, toll = worded(game, GOOD, "Riders slain", "Good losses"), _toll(game)
        return [
            Objective("Tents", f"{down} of 5 destroyed", GOOD * (down >= 5), down, 5),
            Objective("The banner", "Flying" if flying else "Fallen", EVIL if flying else GOOD),
            Objective(title, f"{lost} of {toll}", EVIL * (lost >= toll), lost, toll),
            survival(game, THEODRED),
        ]


CASTINGS["the-prince-of-rohan"] = Casting(
    ("theodred",),
    limited=("standard", "guards"),
    afoot=("standard", "guards"),
    open_ground=Zone((Shape(2400, 2400, 2400, 2400, 1600),), wholly=True),
    endings={"riders-slain": "Too few of the raiders are left to go on."},
)
