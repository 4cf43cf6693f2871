"""Saruman and Gríma."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events, hooks, places
from hornburg.games.strategy_battle.rules.core.answers import Answer, point_of
from hornburg.games.strategy_battle.rules.core.armies import PLANTED
from hornburg.games.strategy_battle.rules.core.dice import spend
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    TOUCH,
    holds,
    length,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import near_to
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    ARRIVED,
    NO_CHARGE,
    OTHER,
    WAITING,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    DISGUISED,
    TREACHEROUS,
    SpecialRule,
    Wargear,
)
from hornburg.games.strategy_battle.rules.core.units import named, without
from hornburg.games.strategy_battle.rules.ground.field import enemies_at, field_of, fits, put
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.turn.once import Once
from hornburg.kernel import IllegalChoice, Step, question

SARUMAN = named("saruman")

VOICE_OF_CURUNIR = SpecialRule(
    "voice-of-curunir",
    "Voice of Curunír",
    'His Stand Fast reaches 12", and holds for Heroes too.',
    active=True,
)


@hooks.STAND_FAST.own(VOICE_OF_CURUNIR)
def _carries(game: Battle, hero: Model, reach: int) -> int:
    return 1200


@hooks.RALLIES_HEROES.own(VOICE_OF_CURUNIR)
def _sways_all(game: Battle, hero: Model, other: Model) -> bool:
    return True


PALANTIR = Wargear(
    "palantir", "Palantír", "Once in a game he wins the roll for Priority without making it."
)
GAZE = Once(
    "palantir",
    "Look into the Palantír (once)? You win this turn’s roll for Priority without rolling.",
    "Use the Palantír",
    "Saruman looks into the Palantír, and wins the roll for Priority.",
)


@hooks.BEFORE_PRIORITY.everyone(PALANTIR)
def _may_gaze(game: Battle) -> None:
    if seer := game.present(PALANTIR):
        GAZE.offer(game, seer.side)


@hooks.WINS_PRIORITY.everyone(PALANTIR)
def _foresees(game: Battle) -> str:
    return EVIL if GAZE.in_force(game) else ""


DECEIT = SpecialRule(
    "deceit",
    "Saruman’s Deceit",
    "After deployment he picks an enemy Hero, who has -1 on his dice to resist Saruman, except on "
    "a natural 6.",
)
DECEIVED = Note("deceived", "game")


@event("deceived")
class Deceived(NamedTuple):
    hero: int


@hooks.AFTER_DEPLOYMENT.everyone(DECEIT)
def _picks_a_dupe(game: Battle) -> list[Step]:
    return [_deceive(EVIL)]


def _heroes(game: Battle, side: str) -> list[Model]:
    """The dearest first."""
    found = [it for it in game.models if it.side == side and it.unit.hero]
    return sorted(found, key=lambda it: -it.unit.points)


@question(
    "sbg.deceit",
    options=lambda game, seat: [("at", it.id) for it in _heroes(game, OTHER[seat])],
    prompt="Saruman’s Deceit: choose an enemy Hero. He has -1 to resist Saruman’s spells.",
    label=lambda game, seat, answer: game.models[answer[1]].name,
    auto=True,
)
def _deceive(game: Battle, seat: str, answer: places.At) -> None:
    DECEIVED.set(game, about=answer[1])
    game.tell(Deceived(answer[1]))


@hooks.RESIST_MODIFIER.everyone(DECEIT)
def _beguiled(game: Battle, model: Model, caster: Model, modifier: int) -> int:
    return modifier - (DECEIT in caster.has and DECEIVED.get(game, model.id))


# Gríma

WORMTONGUE = SpecialRule(
    "wormtongue",
    "Wormtongue",
    'An enemy Hero within 6" pays 2 Might for a Heroic Action, unless it is free.',
)
EASILY_CORRUPTED = SpecialRule(
    "easily-corrupted",
    "The will of Men is easily corrupted",
    'Within 6" of Gríma his Fight Value is 3, and he can neither declare a Heroic Action nor spend '
    "Will.",
)
_DOUBLED = Payment("might", "2 Might: Wormtongue", lambda game, hero: spend(game, hero, "might", 2))


def _is_whispered_to(game: Battle, hero: Model) -> bool:
    return hero.side == GOOD and near_to(game, hero, WORMTONGUE, 600)


hooks.NO_WILL.own(EASILY_CORRUPTED)(_is_whispered_to)


@hooks.PRICE.everyone(WORMTONGUE)
def _ill_counsel(game: Battle, hero: Model, action: str) -> tuple[Payment, int] | None:
    return (_DOUBLED, 2) if _is_whispered_to(game, hero) else None


@hooks.FIGHT_VALUE.own(EASILY_CORRUPTED)
def _enfeebled(game: Battle, fight: Fight, model: Model, value: int) -> int:
    return 3 if _is_whispered_to(game, model) else value


@hooks.NO_HEROIC.own(EASILY_CORRUPTED)
def _listless(game: Battle, hero: Model, action: str) -> str:
    return 'Not within 6" of Gríma.' if _is_whispered_to(game, hero) else ""


TRAITOR_WITHIN = SpecialRule(
    "traitor-within",
    "A Traitor Within",
    "He starts with Saruman, or with an enemy warband, which takes him for a friend until Saruman "
    "loses a Wound or he himself charges or acts on a marker. With no Saruman in his army he "
    "starts among the enemy, already unmasked.",
    implies=(TREACHEROUS,),
)


@event("traitor")
class TraitorPlaced(NamedTuple):
    model: int
    #: The Hero with whose warband he starts.
    host: int


@event("unmasked")
class Unmasked(NamedTuple):
    model: int


@hooks.BEFORE_DEPLOYMENT.everyone(TRAITOR_WITHIN)
def _chooses_a_master(game: Battle) -> list[Step]:
    return [_choose_host(EVIL, it) for it in game.roster.bearers(TRAITOR_WITHIN)]


def _hosts(game: Battle, seat: str, traitor: int) -> list[Answer]:
    """The Captain of each enemy warband, the one with Théoden first; then Saruman."""
    captains = {it.group: it for it in reversed(game.models) if it.unit.hero and it.side != seat}
    found = sorted(
        captains.values(), key=lambda it: (EASILY_CORRUPTED not in it.has, -it.unit.points, it.id)
    )
    return [("at", it.id) for it in (*found, game.find(SARUMAN)) if it]


@question(
    "sbg.traitor",
    options=_hosts,
    prompt=lambda game, seat, traitor: (
        f"With whose warband does {game.models[traitor].name} start? "
        + (
            "An enemy’s takes him for a friend."
            if game.find(SARUMAN)
            else "He is unmasked already."
        )
    ),
    label=lambda game, seat, answer, traitor: game.models[answer[1]].name,
    auto=True,
)
def _choose_host(game: Battle, seat: str, answer: places.At, traitor: int) -> None:
    model, host = game.models[traitor], game.models[answer[1]]
    game.tell(TraitorPlaced(traitor, host.id))
    if host.side == seat:
        model.group = host.group
        return
    PLANTED.set(game, host.id + 1, traitor)
    if game.find(SARUMAN):
        game.refit(model, f"{model.kind}+{DISGUISED.id}")


def host_of(game: Battle, traitor: Model) -> Model:
    return game.models[PLANTED.get(game, traitor.id) - 1]


def _absent(game: Battle) -> list[Model]:
    """Those who are planted with a Hero who has come on, and are not yet on the table."""
    waiting = (it for it in PLANTED.models(game) if it.where == WAITING)
    return [it for it in waiting if host_of(game, it).where != WAITING]


@hooks.AFTER_DEPLOYMENT.everyone(TRAITOR_WITHIN)
def _slips_in(game: Battle) -> list[Step]:
    return [plant(it.side, it.id) for it in _absent(game)]


@hooks.ARRIVED.everyone(TRAITOR_WITHIN)
def _follows_on(game: Battle, captain: Model, x: int, y: int) -> list[Step]:
    late = (it for it in _absent(game) if host_of(game, it).group == captain.group)
    return [plant(it.side, it.id, x, y) for it in late]


@hooks.SIDE_ACTIVATES.everyone(TRAITOR_WITHIN)
def _catches_up(game: Battle, side: str) -> None:
    """For a host who has come on in some other way than by a roll."""
    game.then(*(plant(side, it.id) for it in _absent(game) if it.side == side))


def _why_not_there(game: Battle, model: Model, at: Point, entry: tuple[int, ...]) -> str:
    host, there = host_of(game, model), model.copy()
    there.x, there.y, there.z = *at, field_of(game).height(*at)
    if entry and length(at[0] - entry[0], at[1] - entry[1]) > 3 * INCH + 2 * model.radius:
        return 'He comes on within 3" of where the warband did.'
    if not entry and not within(there, host, 600):
        return f'He starts within 6" of {host.name}.'
    zone = deployment.zone_of(game, host) if not game.turn else None
    grounds = [zone.inside] if zone and zone.inside else zone.areas if zone and zone.wholly else ()
    if grounds and not any(holds(it, *at, model.radius) for it in grounds):
        return "That is outside the warband’s deployment zone."
    if not fits(game, model, *at) or field_of(game).in_water(*at):
        return "There is no room for him there."
    if enemies_at(game, model, *at, TOUCH if DISGUISED in model.has else INCH):
        return "That is too close to an enemy."
    return ""


def _on_the_edge(game: Battle, model: Model, at: Point, entry: tuple[int, ...]) -> Point:
    """One who comes on is placed touching the edge that the warband came by."""
    if not entry:
        return at
    (width, depth), radius = game.setting.size, model.radius
    x, y = min(max(at[0], radius), width - radius), min(max(at[1], radius), depth - radius)
    ex, ey = entry
    edges = ((ex, (radius, y)), (width - ex, (width - radius, y)), (ey, (x, radius)))
    return min((*edges, (depth - ey, (x, depth - radius))))[1]


def _lurking_places(game: Battle, seat: str, traitor: int, *entry: int) -> list[Answer]:
    """With none, he waits for his own side to Activate."""
    model = game.models[traitor]
    host = host_of(game, model)
    x, y = entry or (host.x, host.y)
    rings = (it for far in range(150, 700, 50) for it in ring(x, y, far, 2))
    about = dict.fromkeys(_on_the_edge(game, model, it, entry) for it in rings)
    found: list[Point] = []
    for at in about:
        apart = all(length(at[0] - a, at[1] - b) > 200 for a, b in found)
        if apart and len(found) < 4 and not _why_not_there(game, model, at, entry):
            found.append(at)
    return places.spots(found)


def _accept_place(game: Battle, seat: str, choice: str, traitor: int, *entry: int) -> Answer:
    def judge(at: Point) -> Point:
        at = _on_the_edge(game, game.models[traitor], at, entry)
        if reason := _why_not_there(game, game.models[traitor], at, entry):
            raise IllegalChoice(reason)
        return at

    return places.tapped(choice, _lurking_places(game, seat, traitor, *entry), judge)


@question(
    "sbg.plant",
    options=_lurking_places,
    prompt=lambda game, seat, traitor, *entry: (
        f"Place {game.models[traitor].name} "
        + ("on the edge, behind " if entry else 'within 6" of ')
        + f"{host_of(game, game.models[traitor]).name}."
    ),
    label=lambda game, seat, answer, traitor, *_: places.way_from(
        host_of(game, game.models[traitor]), answer
    ),
    accept=_accept_place,
    skip_empty=True,
)
def plant(game: Battle, seat: str, answer: places.Spot, traitor: int, *entry: int) -> None:
    """`entry` is the point at which the warband came on, if it did so by a roll."""
    model, at = game.models[traitor], point_of(answer[1])
    put(game, model, *at)
    game.tell((events.Entered if game.turn else events.Placed)(traitor, *at))
    model.marks |= (ARRIVED | NO_CHARGE) * bool(game.turn)
    if entry:
        model.spent = 2 * model.radius
        activation.start(game, model, activation.go_on())
        game.moving[1].left -= model.spent


@hooks.SHOWS_HAND.own(DISGUISED)
def _unmask(game: Battle, model: Model) -> None:
    game.refit(model, without(model.kind, DISGUISED))
    game.tell(Unmasked(model.id))


@hooks.FALLS.own(SARUMAN)
def _spell_is_broken(game: Battle, saruman: Model) -> list[Step]:
    for it in game.roster.bearers(DISGUISED) if saruman.hurt else ():
        _unmask(game, game.models[it])
    return []


@hooks.WOUNDED.own(SARUMAN)
def _is_hurt(game: Battle, saruman: Model, source: int, count: int) -> list[Step]:
    return _spell_is_broken(game, saruman)
