"""Drawing up the army for its plan.

Nothing is remembered between picks, so the places are worked out afresh each time, from nothing
that the side's own deployment can change.
"""

from collections.abc import Iterator

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.roles import (
    is_archer,
    is_outmatched,
    is_spear,
    keeps_back,
)
from hornburg.games.strategy_battle.opponent.strategy import Post, strategy_of
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import spot
from hornburg.games.strategy_battle.rules.core.geometry import along, ring
from hornburg.games.strategy_battle.rules.core.state import WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import PIKE
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.setup.deployment import why_not_here
from hornburg.opponents import Advice, Thinking


def _wishes(game: Battle, band: list[Model], post: Post) -> Iterator[tuple[Model, Point]]:
    """Heroes in the middle of the front and bows on its wings; spears behind, pikes two deep.

    Banners, and Heroes who would be ridden down, stand behind all.
    """
    pitch = 2 * max(it.radius for it in band) + 3
    spears = [it for it in band if is_spear(it) and not keeps_back(it)]
    last = [it for it in band if keeps_back(it) or is_outmatched(game, it)]
    front = [it for it in band if it not in spears and it not in last]
    front.sort(key=lambda it: (not it.unit.hero, is_archer(it)))
    width = post.width or len(front) or len(band)
    ranks = [front[it : it + width] for it in range(0, len(front), width)]
    files = (len(spears) + 1) // 2 if all(PIKE in it.has for it in spears) else len(spears)
    files = max(1, min(width, files))
    ranks[1:1] = [spears[it : it + files] for it in range(0, len(spears), files)]
    dx, dy = post.facing[0] - post.at[0], post.facing[1] - post.at[1]
    for depth, rank in enumerate([*ranks, last]):
        middle = along(*post.at, -dx, -dy, depth * pitch)
        for index, model in enumerate(rank):
            side = 1 if index % 2 else -1
            yield model, along(*middle, -side * dy, side * dx, (index + 1) // 2 * pitch)


def _about(at: Point) -> Iterator[Point]:
    yield at
    for distance in range(52, 1500, 52):
        yield from ring(*at, distance, 4)


def _places(game: Battle, side: str) -> dict[int, tuple[Point, str]]:
    trial, bands = game.copy(), dict[Post, list[Model]]()
    for model in trial.on_board(side):
        post = strategy_of(game).post(game, model)
        if post and queries.zone(game, model.id):
            bands.setdefault(post, []).append(model)
            model.where = WAITING
    stations, why = strategy_of(game).stations
    places = {it: (at, why) for it, at in stations(game).items() if game.models[it].side == side}
    for post, band in bands.items():
        for model, wish in _wishes(game, band, post):
            zone = queries.zone(game, model.id)
            assert zone
            fair = (it for it in _about(wish) if not why_not_here(trial, model, zone, *it))
            at = next(fair, None)
            if at is None:
                return {}
            put(trial, model, *at)
            places[model.id] = at, post.why
    return places


def _shelter(game: Battle, side: str) -> Advice | None:
    army, is_exposed = game.on_board(side), strategy_of(game).exposed
    for hero in [it for it in army if it.unit.hero and is_exposed(it)]:
        others = [it for it in army if is_archer(it) and not is_exposed(it)]
        for other in sorted(others, key=lambda it: apart(hero, it.x, it.y))[:3]:
            if not queries.why_not(game, ("swap", hero.id, other.id)):
                return Advice(
                    ("swap", hero.id, other.id), f"{hero.name} is too dear to risk there."
                )
    return None


def deploy(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong" or thinking.late:
        return None
    if sheltering := _shelter(game, thinking.seat):
        return sheltering
    places = _places(game, thinking.seat)
    astray = [game.models[it] for it, (at, _) in places.items() if apart(game.models[it], *at)]
    for model in astray:
        at, why = places[model.id]
        if not queries.why_not(game, ("move", model.id, spot(at))):
            return Advice(("move", model.id, spot(at)), why)

    def is_in_the_way(model: Model, at: Point) -> bool:
        return any(
            (at[0] - x) ** 2 + (at[1] - y) ** 2 < (model.radius + game.models[it].radius) ** 2
            for it, ((x, y), _) in places.items()
            if it != model.id
        )

    # Each stands on another's place, so one steps aside.
    others = [it for it in game.on_board(thinking.seat) if it.id not in places]
    for model in [it for it in astray + others * bool(astray) if is_in_the_way(it, (it.x, it.y))]:
        for at in _about((model.x, model.y)):
            choice = "move", model.id, spot(at)
            if not is_in_the_way(model, at) and not queries.why_not(game, choice):
                return Advice(choice, "It makes room for another to take his place in the ranks.")
    return Advice(("done",), "The army is drawn up for its plan.") if places else None
