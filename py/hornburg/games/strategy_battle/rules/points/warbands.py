"""Deploying: siege engines first, and then a warband each in turn."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Zone
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    heading,
    model_at,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import flat_within, inches, length, near
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import NOBODY, OTHER, WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.points import formation, zones
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.special.harad import FAR_COMMAND
from hornburg.kernel import IllegalChoice, question, step

#: How near its Captain a follower deploys, and how near an edge a siege engine.
COMMAND = ENGINE_DEPTH = 600
#: A warband that is sent this far outside its zone is taken to be meant for the nearest part.
_SLACK = 300


@event("warband-deployed")
class WarbandDeployed(NamedTuple):
    captain: int


def captain_of(game: Battle, model: Model) -> Model:
    """The first Hero of its warband; or with none, its first model."""
    band = [it for it in game.models if it.group == model.group]
    return min(band, key=lambda it: (not it.unit.hero, not armies.is_pickable(it)))


def leader_of(game: Battle, model: Model) -> Model:
    """The base about which its warband stands: its engine's, its Captain's, or his beast's."""
    for it in game.roster.bearers(SIEGE_ENGINE):
        if game.models[it].group == model.group:
            return game.models[it]
    captain = captain_of(game, model)
    return captain if captain.carrier == NOBODY else game.models[captain.carrier]


def band_of(game: Battle, model: Model) -> list[Model]:
    """Those of its warband who have a base of their own, the leader first."""
    lead, band = leader_of(game, model), deployment.members(game, model.group)
    return [lead, *(it for it in band if it is not lead and not armies.is_planted(game, it))]


def absent(game: Battle, side: str) -> list[Model]:
    """The Captains of its warbands that are not yet on the table."""
    first = {it.group: it for it in game.models if it.side == side and it.where == WAITING}
    captains = (captain_of(game, it) for it in first.values())
    return [it for it in captains if it.where == WAITING and not armies.is_planted(game, it)]


def has_engine(game: Battle, model: Model) -> bool:
    return SIEGE_ENGINE in leader_of(game, model).has


def _ground(game: Battle, side: str) -> Shape:
    """Where nobody deploys, an engine's crew stands by its edge with it."""
    return zones.zone_of(game, side) or zones.strip(game, zones.edge_of(game, side), ENGINE_DEPTH)


def zone_for(game: Battle, model: Model) -> Zone | None:
    """Where it may stand as its warband deploys."""
    if not game.edge or (script(game).by_roll and not has_engine(game, model)):
        return None
    lead, ground = leader_of(game, model), _ground(game, model.side)
    if SIEGE_ENGINE in model.has:
        by_edges = (zones.strip(game, it, ENGINE_DEPTH) for it in zones.OPPOSITE)
        return Zone(tuple(by_edges), wholly=True, inside=ground)
    if model.id == lead.id or lead.where == WAITING:
        return Zone((ground,), wholly=True)
    reach = COMMAND * (2 if FAR_COMMAND in captain_of(game, model).has else 1)
    return Zone((Shape(lead.x, lead.y, lead.x, lead.y, lead.radius + reach),), inside=ground)


def _depth(game: Battle, lead: Model) -> int:
    """How far from its edge a warband's leader is drawn up, at most."""
    edge = zones.edge_of(game, lead.side)
    return ENGINE_DEPTH if SIEGE_ENGINE in lead.has else zones.depth_from(game, edge)


def _draw_up(game: Battle, captain: Model, point: str) -> None:
    band, edge = band_of(game, captain), zones.edge_of(game, captain.side)
    at, depth = point_of(point), _depth(game, band[0])
    along = zones.measured_by(game, edge, at)[0]
    if min(along, zones.extent(game, edge)[0] - along) <= ENGINE_DEPTH:
        # By a flank, an engine may stand anywhere in the zone.
        depth = max(depth, zones.depth_from(game, edge))
    formation.draw_up(game, band, at, edge, depth)


def _posts(game: Battle, captain: Model) -> list[str]:
    """Along the front of its zone, from the middle outwards, and first where no friend stands."""
    edge, friends = zones.edge_of(game, captain.side), game.on_board(captain.side)
    middle, across = (it // 2 for it in zones.extent(game, edge))
    out = min(_depth(game, leader_of(game, captain)), across - COMMAND) - 50
    asides = (0, -middle * 4 // 9, middle * 4 // 9, -middle * 3 // 4, middle * 3 // 4)
    posts = [zones.point_by(game, edge, middle + it, max(50, out)) for it in asides]
    posts.sort(key=lambda at: any(length(it.x - at[0], it.y - at[1]) < 350 for it in friends))
    return [spot(it) for it in posts]


def _due(game: Battle, side: str, engines: bool) -> list[Model]:
    return [it for it in absent(game, side) if has_engine(game, it) == engines]


def _require_band(game: Battle, answer: Answer, captains: list[Model]) -> Answer:
    """`band:CAPTAIN:X,Y` draws a warband up about a point."""
    if answer[0] != "band" or len(answer) != 3:
        raise not_now(answer)
    captain = model_at(game, answer, 1)
    if captain not in captains:
        raise IllegalChoice("That is not the Captain of a warband that may deploy now.")
    if not near(_ground(game, captain.side), *point_of(answer[2]), _SLACK):
        raise IllegalChoice("That is outside your deployment zone.")
    return answer


def _band_label(game: Battle, seat: str, answer: Answer, *_: object) -> str:
    if answer[0] != "band":
        return "Deploy like this"
    edge = zones.edge_of(game, seat)
    middle = zones.extent(game, edge)[0] // 2
    aside = zones.measured_by(game, edge, point_of(answer[2]))[0] - middle
    way = heading(aside, 0) if edge in ("north", "south") else heading(0, aside)
    place = f"{inches(abs(aside))} {way} of the middle" if aside else "in the middle"
    return f"{game.models[answer[1]].name}’s warband, {place}"


@question(
    "sbg.warband",
    options=lambda game, seat, engines: [
        ("band", it.id, post) for it in _due(game, seat, engines) for post in _posts(game, it)
    ],
    prompt=lambda game, seat, engines: (
        'Deploy a siege engine, within 6" of an edge.' if engines else "Deploy a warband."
    ),
    label=_band_label,
    accept=lambda game, seat, choice, engines: _require_band(
        game, read(choice), _due(game, seat, engines)
    ),
)
def deploy_warband(
    game: Battle, seat: str, answer: tuple[Literal["band"], int, str], engines: bool
) -> None:
    _draw_up(game, game.models[answer[1]], answer[2])
    game.then(adjust(seat, answer[1]))


def _strays(game: Battle, captain: Model) -> list[int]:
    """Those who stand too far from their Captain, or from their engine."""
    lead, *rest = band_of(game, captain)
    hero = captain if captain.carrier == NOBODY else lead
    reach = COMMAND * (2 if FAR_COMMAND in captain.has else 1)
    return [it.id for it in rest if not all(flat_within(it, by, reach) for by in (lead, hero))]


def _accept_change(game: Battle, seat: str, choice: str, captain_id: int) -> Answer:
    """As `sbg.deploy`, for one warband; and `band:CAPTAIN:X,Y` draws it up afresh."""
    answer, captain = read(choice), game.models[captain_id]
    if answer[0] == "band":
        return _require_band(game, answer, [captain])
    if answer == ("done",):
        return answer
    band = band_of(game, captain)
    for index in (1, 2) if answer[0] == "swap" else (1,):
        if model_at(game, answer, index) not in band:
            raise IllegalChoice("Only the warband that is deploying can be moved.")
    deployment.require_change(game, seat, choice)
    trial = game.copy()
    deployment.change(trial, answer)
    if set(_strays(trial, trial.models[captain_id])) - set(_strays(game, captain)):
        raise IllegalChoice('Every model deploys within 6" of its Captain. Move the whole warband.')
    return answer


@question(
    "sbg.adjust",
    options=lambda game, seat, captain: [("done",)],
    prompt=lambda game, seat, captain: (
        f"{game.models[captain].name}’s warband is drawn up. Move any models, then confirm."
    ),
    label=_band_label,
    accept=_accept_change,
)
def adjust(
    game: Battle,
    seat: str,
    answer: tuple[Literal["done"]]
    | tuple[Literal["move", "band"], int, str]
    | tuple[Literal["swap", "wheel"], int, int],
    captain: int,
) -> None:
    if answer[0] == "done":
        game.tell(WarbandDeployed(captain))
        return
    if answer[0] == "band":
        _draw_up(game, game.models[captain], answer[2])
    else:
        deployment.change(game, answer)
    game.then(adjust(seat, captain))


@step("sbg.deploy_in_turn")
def _in_turn(game: Battle, side: str, engines: bool) -> None:
    """When one side has no more, the other places the rest."""
    for it in (side, OTHER[side]):
        if _due(game, it, engines):
            game.then(deploy_warband(it, engines), _in_turn(OTHER[it], engines))
            return


@step("sbg.take_edges")
def take_edges(game: Battle) -> None:
    """The winner of a roll-off picks an edge and deploys first. Maelstrom's is only for engines."""
    rules = script(game)
    sides = [it for it in (GOOD, EVIL) if _due(game, it, True) or not rules.maelstrom]
    if sides:
        first = zones.roll_off(game, "edge") if len(sides) > 1 else sides[0]
        warbands = [] if rules.by_roll else [_in_turn(first, False)]
        game.then(zones.choose_edge(first), _prepare(), _in_turn(first, True), *warbands)


@step("sbg.edges_taken")
def _prepare(game: Battle) -> None:
    script(game).edges_taken(game)
