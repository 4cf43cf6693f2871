"""Questions about a game at rest, for screens and opponents. None of them changes it.

Models are given by id. A choice is an answer, or its id.
"""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import Zone
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import odds
from hornburg.games.strategy_battle.rules.core.answers import Act, Aimed, Answer
from hornburg.games.strategy_battle.rules.core.models import engage, is_infantry
from hornburg.games.strategy_battle.rules.core.script import Objective, script
from hornburg.games.strategy_battle.rules.core.state import CHARGED, NOBODY, PRONE, RAN_DOWN, Battle
from hornburg.games.strategy_battle.rules.core.traits import CRAWLS
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.move import activation, entering, moves, steering
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.rules.odds import ShotOdds, SideOdds
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.shoot.shots import SIGHT_LINES
from hornburg.kernel import IllegalChoice, choice_id


class Preview(NamedTuple):
    """What a move or a charge would come to."""

    points: tuple[Point, ...]
    cost: int
    #: Those that it takes on the way: `jump`, `climb`, `vault` or `swim`.
    tests: tuple[str, ...]
    #: The model that it charges, or NOBODY.
    target: int


def why_not(game: Battle, choice: Answer | str) -> str:
    """The rule that stops a choice; nothing if it is legal."""
    try:
        game.validate(choice_id(choice))
    except IllegalChoice as error:
        return str(error)
    return ""


def ready(game: Battle, side: str) -> list[int]:
    """The models that can still Activate."""
    return [it.id for it in activation.ready(game, side)]


def acts(game: Battle, model: int) -> list[Act]:
    """All that a ready model would be offered. `sbg.activate` takes them."""
    return moves.offers(mover(game, model))


def charges(game: Battle, model: int) -> dict[int, Route]:
    """The enemies that it may charge, nearest first, each with the way."""
    plan = mover(game, model)
    able = [] if plan.model.radius > 300 else plan.duty[0] or plan.targets
    return {it.id: route for it in able if (route := plan.any_charge(it))}


def duty(game: Battle, model: int) -> str:
    """The rule that makes it charge now; nothing if it is free."""
    return mover(game, model).duty[1]


def toward(game: Battle, model: int, x: int, y: int) -> Act | None:
    """The free move that best leads to a point, however far; None if no move gets nearer."""
    plan = mover(game, model)
    if moves.is_rooted(plan) or plan.duty[0] or moves.must_move(plan):
        return None
    route = steering.toward(plan, x, y)
    return moves.brief(plan, route) if route.points else None


def preview(game: Battle, choice: Act | str) -> Preview:
    """The way that a `move`, `step`, `crawl`, `charge` or `throw` takes, or IllegalChoice."""
    answer = game.validate(choice_id(choice))
    plan = mover(game, answer[1], crawling=answer[0] == "crawl")
    route, target = moves.way(plan, answer)
    tests = tuple(it.kind for it in plan.survey.hazards(route.points))
    return Preview(*route, tests, target.id if target else NOBODY)


def remember_sight(game: Battle) -> None:
    """Have each line of sight worked out only once. It is for a copy that is never played on."""
    game._memo.setdefault(SIGHT_LINES, {})


def shooters(game: Battle, side: str) -> list[int]:
    """Those who have a shot now."""
    return [it.id for it in shooting.shooters(game, side) if shooting.has_target(game, it)]


def shots(game: Battle, model: int) -> list[Aimed]:
    """Its shots, nearest first, as `sbg.target` would offer them after `aim:MODEL`."""
    shooter = game.models[model]
    able = not shooting.why_unable(game, shooter) or game.asking[::2][:2] == ("sbg.target", model)
    return list(shooting.targets(game, shooter)) if able else []


def why_no_shot(game: Battle, model: int, target: int) -> str:
    shooter = game.models[model]
    return shooting.why_unable(game, shooter) or shooting.why_no_shot(
        game, shooter, game.models[target]
    )


def shot_odds(game: Battle, shot: Aimed) -> ShotOdds:
    """For a ("shoot", ...) answer of `shots`."""
    _, shooter, target, weapon, *mode = shot
    if weapon == "ballista":
        return odds.bolt(game, game.models[shooter], game.models[target])
    return odds.shot(game, game.models[shooter], game.models[target], weapon, "".join(mode))


def fight_odds(
    game: Battle, model: int, stance: Answer = ("fight",), cornered: dict[int, bool] | None = None
) -> dict[str, SideOdds]:
    """By side, for an Engaged model's Combat; `stance` is an answer of `sbg.stance` of its side."""
    game, fight = odds.foresee(game, model)
    side = game.models[model].side
    if stance[0] == "shield":
        fight.shielding.append(side)
        fight.supports = {a: b for a, b in fight.supports.items() if game.models[a].side != side}
    elif stance[0] == "two-handed":
        fight.two_handed.append(stance[1])
    return odds.outcome(game, fight, {} if cornered is None else cornered)


def charge_odds(game: Battle, model: int, target: int) -> dict[str, SideOdds]:
    """The odds of the Combat that a possible charge would make, if nobody else moved."""
    route, trial = mover(game, model).any_charge(game.models[target]), game.copy()
    assert route
    charger, foe = trial.models[model], trial.models[target]
    put(trial, charger, *(route.points or [(charger.x, charger.y)])[-1])
    engage(charger, foe)
    charger.marks = charger.marks & ~PRONE | CHARGED | RAN_DOWN * (not is_infantry(foe))
    charger.marks |= PRONE * (CRAWLS in charger.has)
    return fight_odds(trial, model)


def heroic_actions(game: Battle, model: int) -> dict[str, str]:
    """A Hero's actions for this phase, each with the rule that closes it, or nothing if open."""
    hero, found = game.models[model], {}
    for action in heroics.ACTIONS.get(game.phase, ()):
        ways = heroics.payments(game, hero, action)
        if ways or action in hero.unit.actions:
            found[action] = heroics.why_closed(game, hero, action) or "He has no Might." * (
                not ways
            )
    return found


def objectives(game: Battle) -> list[Objective]:
    return script(game).objectives(game)


def zone(game: Battle, model: int) -> Zone | None:
    """Where it may deploy; None if its place is fixed or it waits."""
    return deployment.zone_of(game, game.models[model])


def entrances(game: Battle, model: int) -> list[Point]:
    """Where a model that is due could come on."""
    return entering.entrances(game, game.models[model])
