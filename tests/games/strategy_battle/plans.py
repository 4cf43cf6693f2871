"""Own battles for tests: small ones to order, and random ones made as the editor makes them."""

import random
from dataclasses import replace

import hornburg
from hornburg.games.strategy_battle.armies.making import random_army
from hornburg.games.strategy_battle.battles.items import SORTS, new_item
from hornburg.games.strategy_battle.battles.plan import Muster, Plan, beyond_limits, to_json
from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Row, is_points_battle
from hornburg.games.strategy_battle.content.terrain import box
from hornburg.games.strategy_battle.rules.core.traits import UNIQUE
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.own import forces
from hornburg.games.strategy_battle.rules.own.problems import problems
from hornburg.games.strategy_battle.screen.aims import KINDS
from hornburg.games.strategy_battle.screen.editor import drafting, shaping
from hornburg.games.strategy_battle.tables import table_for
from hornburg.kernel import BadSetUp

GAME = "strategy-battle"
STORIES = [it for it in hornburg.catalog()[GAME] if not is_points_battle(it)]
FOR_POINTS = [it for it in hornburg.catalog()[GAME] if is_points_battle(it)]
ROHAN = (Row("captain-of-rohan"), Row("warrior-of-rohan", 3, ("shield",)))
URUKS = (Row("uruk-hai-captain"), Row("uruk-hai-warrior", 3, ("shield",)))


def item(kind, x, y):
    return new_item(kind, (100 * x, 100 * y))


def plan(*aims, good=ROHAN, evil=URUKS, **more):
    """Good is in the south of a 24" table, and Evil in the north."""
    musters = Muster(box(0, 18, 24, 24), rows=good), Muster(box(0, 0, 24, 6), rows=evil)
    return replace(Plan(*musters, size=(2400, 2400), turns=6, aims=aims), **more)


def start(plan, seed=1):
    return hornburg.new_game(GAME, seed=seed, options={"battle": to_json(plan)})


def deployed(game):
    while not game.turn:
        game.play(game.answers()[0])
    return game


def faults(plan):
    return [it.text for it in problems(plan) if not it.slight]


def sample_battle():
    """A document with every kind of terrain, most objectives, and both kinds of force."""
    battle = replace(drafting.blank(), aims=(), title="Éomer’s <Mill>", story="Fire by night.")
    for kind in SORTS:
        battle, _ = shaping.added(battle, kind)
    for kind in (it for it in KINDS if it != "banner"):
        battle = replace(battle, aims=(*battle.aims, drafting.new_aim(battle, kind)))
    host = (
        Row("sharku", mount="warg"),
        Row("mumak"),
        Row("haradrim-warrior", 12, ("bow",), rides=True),
    )
    battle = battle.with_muster(EVIL, Muster(battle.evil.zone, rows=host))
    return to_json(replace(battle, night=True, soil="mud", first=EVIL, breaking=False))


def random_rows(dice, side, most):
    rows = []
    heroes = [it for it in forces.recruits(side) if UNITS[it].hero]
    for profile in dict.fromkeys([dice.choice(heroes), *dice.sample(forces.recruits(side), 3)]):
        unit, steeds = UNITS[profile], forces.mounts(profile)
        alone = UNIQUE in unit.has or forces.crew_of(profile)
        options = tuple(it for it in profile_of(profile).options if dice.random() < 0.25)
        mount = dice.choice(steeds) if steeds and dice.random() < 0.3 else ""
        row = Row(profile, 1 if alone else dice.randint(1, most), options, mount=mount)
        seat = rows and rows[-1].mount and forces.can_ride_along(row) and dice.random() < 0.3
        rows.append(replace(row, count=1, rides=True) if seat else row)
    return tuple(rows)


def with_random_forces(dice, plan, points=300, most=6):
    for side in (GOOD, EVIL):
        zone = plan.muster(side).zone
        if dice.random() < 0.4:
            muster = Muster(zone, random_army(side, points, dice.randrange(10**6)))
        else:
            muster = Muster(zone, rows=random_rows(dice, side, most))
        plan = plan.with_muster(side, muster)
    return plan


def handled(dice, plan, pick):
    """After one use of one of the editor's tools."""
    at = dice.randint(-300, plan.size[0] + 300), dice.randint(-300, plan.size[1] + 300)
    return dice.choice(
        [
            lambda: shaping.moved(plan, pick, at),
            lambda: shaping.stretched(plan, pick, at),
            lambda: shaping.scaled(plan, pick, dice.choice((1, -1))),
            lambda: shaping.turned(plan, pick),
        ]
    )()


def _draft(dice, points, most):
    plan = replace(drafting.story(STORIES[0]), scenario="", turns=dice.choice((0, 4, 8)))
    if dice.random() < 0.3:
        plan = drafting.on_table(plan, table_for({"seed": dice.randrange(1000)}))
    else:
        plan = drafting.resized(plan, tuple(dice.choice((2400, 3600, 4800)) for _ in "xy"))
    plan = drafting.laid_out(plan, dice.choice(list(drafting.LAYOUTS)))
    for kind in dice.choices(list(SORTS), k=dice.randint(0, 9)):
        plan, pick = shaping.added(plan, kind)
        for _ in range(dice.randint(0, 2)):
            plan = handled(dice, plan, pick)
    for kind in dice.sample(list(KINDS), dice.randint(1, 4)):
        if kind in ("burn", "raze"):
            plan, _ = shaping.added(plan, "house" if kind == "burn" else "tent")
        aim = drafting.new_aim(plan, kind)
        terms = {"count": dice.randint(1, aim.count), "side": dice.choice((GOOD, EVIL))}
        plan = replace(plan, aims=(*plan.aims, replace(aim, **terms, decisive=dice.random() < 0.2)))
    rules = dice.choice(FOR_POINTS) if dice.random() < 0.15 else ""
    plan = replace(plan, scenario=rules, night=dice.random() < 0.2, breaking=dice.random() < 0.7)
    return with_random_forces(dice, plan, points, most)


def random_battle(seed, points=300, most=6):
    """A battle that the editor accepts, begun."""
    dice = random.Random(seed)
    while True:
        plan = _draft(dice, points, most)
        assert not beyond_limits(plan)
        if not faults(plan):
            try:
                return start(plan, seed)
            except BadSetUp as error:
                assert "no room" in str(error)


def recast_battle(scenario, seed, points=300, most=6):
    dice = random.Random(seed)
    while faults(plan := with_random_forces(dice, drafting.story(scenario), points, most)):
        pass
    return hornburg.new_game(GAME, scenario, seed, {"battle": to_json(plan)})


def play_to_the_end(game, seed, levels=("normal", "normal")):
    players = {
        side: hornburg.opponent(it, seed) for side, it in zip((GOOD, EVIL), levels, strict=True)
    }
    turn = 0
    while not game.result:
        game.choose(players[game.to_act].pick(game))
        assert game.decisions < 30_000, "stalled"
        if game.turn != turn and (turn := game.turn) % 4 == 1:
            assert hornburg.load(hornburg.save(game)) == game
    return game
