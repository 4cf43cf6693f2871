"""What a model's profile, wargear and state come to, outside a duel."""

from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER
from hornburg.games.strategy_battle.rules.core.geometry import INCH, within
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    BOUND,
    BUFFETED,
    CHARGED,
    CLINGING,
    GROUNDED,
    INACTIVE,
    MARCHING,
    PRONE,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    CASTER,
    CRAWLS,
    ELUSIVE,
    LADDER,
    MONSTER,
    OBJECT,
    SIEGE_ENGINE,
    SWARM,
    WAR_BEAST,
    Trait,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS

#: The Move of one that could Fly, when it walks.
WALKING_PACE = 400
_NO_ZONE = frozenset({ELUSIVE, OBJECT})
_NOT_INFANTRY = frozenset({WAR_BEAST, OBJECT})


def is_infantry(model: Model) -> bool:
    return not model.mount and not model.has & _NOT_INFANTRY


def is_siege_target(model: Model) -> bool:
    """A gate, an engine or a War Beast. The gates are the only things with no base."""
    return not model.radius or SIEGE_ENGINE in model.has or WAR_BEAST in model.has


def has_zone(model: Model) -> bool:
    return not model.foes and not model.marks & (PRONE | CLINGING) and not model.has & _NO_ZONE


def active(model: Model, rule: Trait) -> bool:
    """Whether it has an Active rule and is in a state to use it."""
    return rule in UNITS[model.kind].has and not model.marks & INACTIVE


def mount_has(model: Model, rule: Trait) -> bool:
    return bool(model.mount) and rule in UNITS[model.mount].has


def move_value(model: Model, marching: bool = True) -> int:
    move = WALKING_PACE if model.marks & GROUNDED else UNITS[model.mount or model.kind].move
    if model.marks & BUFFETED:
        move //= 2
    return move + (500 if model.mount else 300) if marching and model.marks & MARCHING else move


def crawl(model: Model) -> int:
    return 3 * INCH if CRAWLS in model.has else INCH


def may_stand(model: Model) -> bool:
    return not model.marks & BOUND and CRAWLS not in model.has


def rough_cost(game: Battle, model: Model, kind: str) -> int:
    """How many times its length a stretch of this difficult terrain costs."""
    if model.marks & PRONE:
        return 1
    times = 4 if model.mount else 2
    for rule in hooks.TERRAIN_COST.about(game, model):
        times = rule(game, model, kind, times)
    return times


def easy_ground(game: Battle, model: Model) -> list[Shape]:
    return [it for rule in hooks.EASY_GROUND.about(game, model) for it in rule(game, model)]


def bulk(game: Battle, model: Model, part: str = "") -> int:
    """The Strength of one part, or of the stronger, without its own rules for its Strikes."""
    rider, mount = model.unit.strength, (model.steed or model.unit).strength
    value = rider if part == RIDER else mount if part == MOUNT else max(rider, mount)
    for rule in hooks.STRENGTH.in_force(game):
        value = rule(game, model, value)
    return value


def stays_up(game: Battle, model: Model) -> bool:
    """Whether charging cavalry cannot knock it down."""
    sturdy = MONSTER in model.has or SWARM in model.has or not is_infantry(model)
    return sturdy or bulk(game, model) >= 6


def causes_terror(game: Battle, target: Model, charger: Model) -> bool:
    return any(rule(game, target, charger) for rule in hooks.TERROR.about(game, target))


def near_to(game: Battle, model: Model, trait: Trait, distance: int) -> bool:
    """Whether one with this trait is in play and so near. The model itself counts."""
    return any(within(model, it, distance) for it in game.bearers(trait))


def passenger(game: Battle, model: Model) -> Model | None:
    return next(iter(game.aboard(model)), None) if model.mount else None


def on_ladder(game: Battle, model: Model) -> bool:
    return model.carrier >= 0 and LADDER in game.models[model.carrier].has


def in_howdah(game: Battle, model: Model) -> bool:
    return model.carrier >= 0 and WAR_BEAST in game.models[model.carrier].has


#: About each on whom a spell has taken effect in this turn.
BESPELLED = Note("bespelled", "turn")
#: About one who has taken a dead commander's place.
IN_COMMAND = Note("in-command", "game")


def howdah_crew(game: Battle, beast: Model) -> list[Model]:
    """The commander first, then spearmen, who have no shots to lose by taking his place."""
    crew = [it for it in game.aboard(beast) if not it.unit.thing]
    return sorted(
        crew,
        key=lambda it: (not it.unit.hero, not IN_COMMAND.get(game, it.id), len(it.unit.weapons)),
    )


def commander(game: Battle, beast: Model) -> Model | None:
    return next(iter(howdah_crew(game, beast)), None)


def weight(game: Battle, model: Model) -> int:
    """How many models it counts as in an area."""
    count = 1
    for rule in hooks.WEIGHT.about(game, model):
        count = rule(game, model, count)
    return count


def challenged(game: Battle, model: Model, foe: Model) -> bool:
    """Whether a Heroic Challenge gives this model its bonuses against that one."""
    return any(
        (one, other) == (model.id, foe.id) or (accepted and (other, one) == (model.id, foe.id))
        for one, other, accepted in game.challenges
    )


def engage(model: Model, foe: Model) -> None:
    if foe.id not in model.foes:
        model.foes += (foe.id,)
        foe.foes += (model.id,)


def disengage(game: Battle, model: Model) -> None:
    for foe in model.foes:
        other = game.models[foe]
        other.foes = tuple(it for it in other.foes if it != model.id)
    model.foes = ()


def locked_with(game: Battle, model: Model) -> list[int]:
    """The model and all who are Engaged with it, directly or through others."""
    found = [model.id]
    for it in found:
        found += [foe for foe in game.models[it].foes if foe not in found]
    return found


def faces_magic(game: Battle, side: str) -> bool:
    """Whether an enemy who casts spells is in play, or is yet to come."""
    casters = (game.models[it] for it in game.roster.bearers(CASTER))
    return any(it.side != side and (it.in_play or it.where == WAITING) for it in casters)


def has_charged(model: Model) -> bool:
    return bool(model.mount) and bool(model.marks & CHARGED)


def has_declared(game: Battle, model: Model, action: str) -> bool:
    return (model.id, action) in game.heroics


def agent(game: Battle, hero: Model) -> Model:
    """The model that moves on his Heroic Move or March: a commander's is his beast."""
    return game.models[hero.carrier] if in_howdah(game, hero) else hero


def profit(game: Battle, model: Model) -> None:
    """It has gained from another Hero's action."""
    for rule in hooks.HELPED.about(game, model):
        rule(game, model)
