"""The Shoot Phase: who may shoot, and at whom."""

from collections.abc import Iterator
from itertools import tee
from typing import Literal

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import END, Aimed, Answer, End
from hornburg.games.strategy_battle.rules.core.geometry import gap, inches, within
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    commander,
    in_howdah,
    move_value,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CLINGING,
    DAZED,
    LOOSED,
    PRONE,
    SHOT,
    STAMPEDED,
    TESTED,
    THREW,
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    LONG_SHOT,
    PICKS_OUT,
    SHOOTS_ENGAGED,
    SIEGE_ENGINE,
    Weapon,
)
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.sight import NIGHT_SIGHT, SHINING
from hornburg.games.strategy_battle.rules.shoot import ballista, shots
from hornburg.kernel import question, step

_UNABLE = {
    SHOT: "It has had its shot.",
    THREW: "It threw as it charged.",
    PRONE: "A Prone model cannot shoot.",
    TESTED: "No model may shoot after a Jump, Climb, Leap or Swim.",
    CLINGING: "It is part-way through a Climb.",
    DAZED: "It has just been thrown.",
    TRANSFIXED: "It is Transfixed.",
}
_ANY = sum(_UNABLE)


def weapons(model: Model) -> list[Weapon]:
    """Those that its movement still lets it use, strongest first."""
    move = move_value(model)
    found = [it for it in model.unit.weapons if model.spent * 2 <= move * it.halves or it.thrown]
    if LONG_SHOT in model.has and not model.spent:
        found = [it if it.thrown else it._replace(range=it.range + 600) for it in found]
    return sorted(found, key=lambda it: -it.strength)


def why_unable(game: Battle, model: Model) -> str:
    """The rule that stops a model from shooting at anything now, if any does."""
    if SIEGE_ENGINE in model.has:
        return ballista.why_unable(game, model)
    if not model.unit.weapons:
        return "It has nothing to shoot with."
    if model.marks & _ANY:
        return next(why for mark, why in _UNABLE.items() if model.marks & mark)
    if model.foes and not active(model, SHOOTS_ENGAGED):
        return "An Engaged model cannot shoot."
    if model.where != BOARD:
        if not model.in_play or not in_howdah(game, model):
            return "It cannot shoot from where it is."
        beast = game.models[model.carrier]
        if beast.marks & STAMPEDED or commander(game, beast) is model:
            return "A commander never shoots, nor anyone whose beast has stampeded."
    elif field_of(game).in_water(model.x, model.y):
        return "Nobody shoots from deep water."
    return "" if weapons(model) else "It has moved too far to shoot."


def in_range(game: Battle, model: Model) -> list[Model]:
    """The enemies that its longest weapon reaches, nearest first."""
    reach = max(it.range for it in weapons(model))
    if game.setting.night and not SHINING.models(game):
        reach = min(reach, NIGHT_SIGHT)
    flat = reach + model.radius
    x, y, side = model.x, model.y, model.side
    found = [
        (square, it.id)
        for it in game.models
        if it.side != side
        and (square := (it.x - x) ** 2 + (it.y - y) ** 2) <= (flat + it.radius) ** 2
        and it.radius
        and (it.z == model.z or within(model, it, reach))
    ]
    found.sort()
    return [game.models[it] for _, it in found if shots.is_target(game, game.models[it])]


def targets(game: Battle, model: Model, first: bool = True) -> Iterator[Answer]:
    """("shoot", shooter, target, weapon), with `pinpoint` added for a single shot into a Combat."""
    known = game._memo.get(shots.SIGHT_LINES)
    if known is None:
        return _targets(game, model, first)
    # Each asker gets its own reader of one scan, which goes only as far as any has read.
    scan: Iterator[Answer] = known.get((model.id, first)) or _targets(game, model, first)
    known[model.id, first], found = tee(scan)
    return found


def _targets(game: Battle, model: Model, first: bool) -> Iterator[Answer]:
    if SIEGE_ENGINE in model.has:
        yield from ballista.targets(game, model)
        return
    arms = weapons(model)
    modes = ("", "pinpoint") if first and active(model, PICKS_OUT) else ("",)
    for target in in_range(game, model):
        for mode in modes:
            if not isinstance(shots.line_of_fire(game, model, target, mode), str):
                for weapon in arms:
                    if len(arms) == 1 or gap(model, target) <= weapon.range:
                        yield ("shoot", model.id, target.id, weapon.id, *[mode] * bool(mode))


def shooters(game: Battle, side: str) -> list[Model]:
    """Those that may still shoot now, whether or not they can see a target."""
    pool = [game.models[it] for it in game.called] if game.called else game.models
    return [
        it
        for it in pool
        if it.side == side
        and not it.marks & _ANY
        and (it.unit.weapons or SIEGE_ENGINE in it.has)
        and it.in_play
        and not why_unable(game, it)
    ]


def has_target(game: Battle, model: Model) -> bool:
    return any(targets(game, model))


@step("sbg.volley")
def volley(game: Battle, side: str) -> None:
    """Go on while anyone has a shot. With `game.called`, only those shoot, now or not at all."""
    if any(has_target(game, it) for it in shooters(game, side)):
        game.then(choose_shooter(side))
    else:
        _close(game)


def _close(game: Battle) -> None:
    for it in game.called:
        game.models[it].marks |= SHOT
    game.called = []


def _why_no_aim(game: Battle, seat: str, choice: str) -> str | None:
    for model in game.models:
        if choice == f"aim:{model.id}" and model.side == seat:
            return why_unable(game, model) or "Only those called by the Heroic Shoot shoot now."
    return None


@question(
    "sbg.shoot",
    options=lambda game, seat: [*[("aim", it.id) for it in shooters(game, seat)], END],
    prompt="Who shoots?",
    label=lambda game, seat, answer: (
        "No more shooting" if answer == END else game.models[answer[1]].name
    ),
    why=_why_no_aim,
)
def choose_shooter(game: Battle, seat: str, answer: tuple[Literal["aim"], int] | End) -> None:
    if answer[0] == "end":
        _close(game)
        return
    model = game.models[answer[1]]
    model.marks |= SHOT
    count = 1
    for rule in hooks.SHOTS.about(game, model):
        count = rule(game, model, count)
    game.then(choose_target(seat, model.id, count), volley(seat))


def _target_options(game: Battle, seat: str, model_id: int, count: int) -> list[Answer]:
    model = game.models[model_id]
    found = list(targets(game, model, not model.marks & LOOSED)) if model.in_play else []
    # The default is the nearest model, and none that a friend is fighting.
    found.sort(
        key=lambda it: (
            it[0] != "shoot" or game.models[it[2]].unit.thing or bool(game.models[it[2]].foes)
        )
    )
    return [*found, ("hold", model_id)] if found else []


def _target_label(game: Battle, seat: str, answer: Answer, model_id: int, count: int) -> str:
    if answer[0] == "hold":
        return "Do not shoot"
    target = game.models[answer[2]]
    if answer[0] == "hoist":
        return f"Raise {target.name} against the wall"
    how = "Pinpoint Shot" if len(answer) > 4 else answer[3].replace("-", " ").capitalize()
    return f"{how} at {target.name}, {inches(gap(game.models[model_id], target))}"


def why_no_shot(game: Battle, model: Model, target: Model) -> str:
    if target.side == model.side or not shots.is_target(game, target):
        return "That is not an enemy that can be picked out."
    if SIEGE_ENGINE in model.has:
        return ballista.why_not_at(game, model, target)
    arms = weapons(model)
    if not arms:
        return why_unable(game, model)
    reach = max(it.range for it in arms)
    if gap(model, target) > reach:
        return f"It is {inches(gap(model, target))} away, and the range is {inches(reach)}."
    return shots.why_not_at(game, model, target)


def _why_no_target(game: Battle, seat: str, choice: str, model_id: int, count: int) -> str | None:
    for target in game.models:
        if f"{choice}:".startswith(f"shoot:{model_id}:{target.id}:"):
            return why_no_shot(game, game.models[model_id], target)
    return None


@question(
    "sbg.target",
    options=_target_options,
    prompt=lambda game, seat, model, count: (
        f"What does {game.models[model].name} shoot at?" + f" ({count} shots)" * (count > 1)
    ),
    label=_target_label,
    why=_why_no_target,
    skip_empty=True,
)
def choose_target(
    game: Battle, seat: str, answer: Aimed | tuple[Literal["hold"], int], model_id: int, count: int
) -> None:
    if answer[0] == "hold":
        return
    model = game.models[model_id]
    if SIEGE_ENGINE in model.has:
        ballista.loose(game, model, answer)
        return
    _, _, target, weapon, *mode = answer
    model.marks |= LOOSED
    if count > 1 and not mode:
        game.then(choose_target(seat, model_id, count - 1))
    game.then(shots.fire(model_id, target, weapon, "".join(mode)))
