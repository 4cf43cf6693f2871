"""A Monster's Brutal Power Attacks: Rend, Barge and Hurl."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import events, places
from hornburg.games.strategy_battle.rules.core.answers import Answer, point_of
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, parried, wound_needs
from hornburg.games.strategy_battle.rules.core.dice import d3
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    along,
    bearing,
    inches,
    length,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import bulk, disengage, has_declared
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    BALKED,
    BOARD,
    COMBAT_MOVED,
    FOUGHT,
    MARCHING,
    NOBODY,
    OTHER,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import MONSTER
from hornburg.games.strategy_battle.rules.damage import falls, wounds
from hornburg.games.strategy_battle.rules.fight import backing, combat, pairing, strikes
from hornburg.games.strategy_battle.rules.ground.field import field_of, fits, free_spot, put, settle
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.kernel import D6, IllegalChoice, Step, question, step

#: About each Monster that has made one in this turn.
MADE = Note("brutal-power-attack", "turn")
BARGE = 3 * INCH
_STRIKES: Answer = ("strikes",)
_Choice = (
    tuple[Literal["strikes"]]
    | tuple[Literal["barge"], int]
    | tuple[Literal["hurl"], int, int]
    | tuple[Literal["rend"], int, int, str]
)


@event("brutal")
class AttackMade(NamedTuple):
    monster: int
    attack: str
    #: Whom it rends or hurls.
    victim: int = NOBODY


@event("intelligence")
class IntelligenceTested(NamedTuple):
    model: int
    one: int
    two: int
    need: int


@event("brutal-reach")
class ReachRolled(NamedTuple):
    """How far a Monster may move after a Barge, or may Hurl."""

    monster: int
    attack: str
    inches: int


@event("thrown-at")
class ThrownAt(NamedTuple):
    model: int
    target: int


def choice(game: Battle) -> Step | None:
    """The question for a side that has won a duel, if it has a Monster that could make one."""
    winner = combat.current(game).winner
    return (
        choose(winner) if MONSTER in game.roster.in_force and _attacks(game, winner)[1:] else None
    )


def _attacks(game: Battle, seat: str) -> list[Answer]:
    fight, found = combat.current(game), [_STRIKES]
    losers, ours = combat.enemies(game, fight, seat), combat.friends(game, fight, seat)
    heroic = any(has_declared(game, it, "combat") for it in ours)
    grounded = fight.attacker == NOBODY and all(it.where == BOARD for it in losers)
    for it in ours:
        if MONSTER not in it.has or MADE.get(game, it.id) or not combat.may_strike(game, fight, it):
            continue
        found += [("rend", it.id, *mark) for foe in losers for mark in wounds.marks_on(game, foe)]
        if grounded and not heroic and not it.marks & COMBAT_MOVED:
            found.append(("barge", it.id))
            found += [("hurl", it.id, foe.id) for foe in losers if bulk(game, foe) < bulk(game, it)]
    return found


def rending(game: Battle, monster: Model, target: Model, part: str) -> Blow:
    needs = wound_needs(bulk(game, monster), bulk(game, target, part))
    return (
        parried(needs) if part == RIDER and has_declared(game, target, "defence") else Blow(*needs)
    )


def _label(game: Battle, seat: str, answer: Answer) -> str:
    if answer == _STRIKES:
        return "Strike as usual"
    monster = game.models[answer[1]]
    several = len({it[1] for it in _attacks(game, seat)[1:]}) > 1
    who = f"{monster.name}: " * several
    if answer[0] == "barge":
        return f'{who}Barge: drive them back 3", and move on'
    target = game.models[answer[2]]
    if answer[0] == "hurl":
        return f"{who}Hurl {target.name}"
    needs = rending(game, monster, target, answer[3]).wording
    return f"{who}Rend {wounds.part_name(game, *answer[2:])} ({needs})"


def _prompt(game: Battle, seat: str) -> str:
    fight = combat.current(game)
    ours = combat.friends(game, fight, seat)
    caught = [
        it.name
        for it in combat.enemies(game, fight, seat)
        if it.prone or (fight.attacker == NOBODY and not backing.ways_back(game, it, ours))
    ]
    note = f" {' and '.join(caught)} will be Trapped, which doubles only Strikes." * bool(caught)
    return f"Your Monster has won. Does it strike, or Rend, Barge or Hurl instead?{note}"


@question("sbg.brutal", options=_attacks, prompt=_prompt, label=_label)
def choose(game: Battle, seat: str, answer: _Choice) -> None:
    if answer[0] == "strikes":
        game.then(strikes.aftermath())
        return
    fight, monster = combat.current(game), game.models[answer[1]]
    MADE.set(game, about=monster.id)
    game.tell(AttackMade(monster.id, answer[0], NOBODY if answer[0] == "barge" else answer[2]))
    if answer[0] == "rend":
        game.then(strikes.aftermath(monster.id, _rend(*answer[1:])))
        return
    # Either ends the Combat, and rules out the Move of a Heroic Combat later in the turn.
    monster.marks |= COMBAT_MOVED
    losers = [it.id for it in combat.rollers(game, fight, OTHER[seat])]
    if answer[0] == "barge":
        # Those behind go first, to leave room.
        shoves = [shove(seat, it, monster.id) for it in reversed(losers)]
        game.then(*shoves, strikes.unhorse(), strikes.end_combat(), _press_on(monster.id))
    else:
        rest = tuple(it for it in losers if it in fight.fighters and it != answer[2])
        game.then(
            backing.one_by_one(OTHER[seat], rest),
            _heave(monster.id, answer[2]),
            strikes.unhorse(),
            strikes.end_combat(),
        )


@step("sbg.rend")
def _rend(game: Battle, monster_id: int, target_id: int, part: str) -> None:
    monster, target = game.models[monster_id], game.models[target_id]
    if wounds.stands(target, part):
        blow = rending(game, monster, target, part)
        game.tell(events.Matched(bulk(game, monster), bulk(game, target, part)))
        if blow.natural:
            game.tell(events.Parried(target_id))
        count = combat.attacks(game, combat.current(game), monster)
        game.then(*[wounds.to_wound(monster_id, target_id, part, blow.numbers, "rend")] * count)


# Barge


def _shoved_to(here: backing.Surroundings, dx: int, dy: int) -> tuple[int, Point]:
    """How far it can be driven in this direction, and to where."""
    model = here.model
    for far in range(BARGE, 0, -25):
        end = along(model.x, model.y, dx, dy, far)
        if not here.in_the_way(*end) and here.is_open(*end):
            return far, end
    return 0, (model.x, model.y)


def _lines(game: Battle, model_id: int, monster_id: int) -> list[tuple[int, Point]]:
    """From straight back to either side: those of the full length, if there are any."""
    model, monster = game.models[model_id], game.models[monster_id]
    here = backing.Surroundings(game, model, BARGE)
    first = bearing(model.x - monster.x, model.y - monster.y)
    turns = sorted(range(-23, 25), key=abs)
    found = [_shoved_to(here, *COMPASS[(first + it) % 48]) for it in turns]
    return [it for it in found if it[0] == BARGE] or found


def _shoves(game: Battle, seat: str, model_id: int, monster_id: int) -> list[Answer]:
    if game.models[model_id].where != BOARD:
        return []
    lines = [at for _, at in _lines(game, model_id, monster_id)]
    return places.spots([lines[0], *lines[7::16], *lines[8::16]])


def _accept_shove(game: Battle, seat: str, choice: str, model_id: int, monster_id: int) -> Answer:
    model = game.models[model_id]

    def judge(at: Point) -> Point:
        here = backing.Surroundings(game, model, BARGE)
        far, end = _shoved_to(here, at[0] - model.x, at[1] - model.y)
        if far < BARGE == _lines(game, model_id, monster_id)[0][0]:
            raise IllegalChoice('He must go the full 3", since there is a way that he can.')
        return end

    return places.tapped(choice, _shoves(game, seat, model_id, monster_id), judge)


@question(
    "sbg.barge",
    options=_shoves,
    prompt=lambda game, seat, model, monster: (
        f'Barge: choose where {game.models[model].name} is driven, 3" in a straight line.'
    ),
    label=lambda game, seat, answer, model, monster: places.way_from(game.models[model], answer),
    accept=_accept_shove,
    skip_empty=True,
)
def shove(game: Battle, seat: str, answer: places.Spot, model_id: int, monster_id: int) -> None:
    model, (x, y), field = game.models[model_id], point_of(answer[1]), field_of(game)
    if length(x - model.x, y - model.y) < BARGE - 10:
        disengage(game, model)
        game.then(falls.knock_down(model_id))
    elif field.in_water(x, y) and not field.in_water(model.x, model.y):
        game.then(falls.swim(model_id, 0, falls.afloat()))
    put(game, model, x, y)
    game.tell(events.Backed(model_id, x, y))


@step("sbg.press_on")
def _press_on(game: Battle, monster_id: int) -> None:
    monster = game.models[monster_id]
    if not monster.in_play or monster.marks & BALKED:
        return
    far = d3(game) + 3
    game.tell(ReachRolled(monster_id, "barge", far))
    monster.marks &= ~(FOUGHT | MARCHING)
    monster.leaders = ()
    game.then(pairing.pair_off(game.priority))
    activation.start(game, monster, activation.go_on())
    game.moving[1].left = far * INCH


# Hurl


@step("sbg.heave")
def _heave(game: Battle, monster_id: int, victim_id: int) -> None:
    """A Monster that fails its Intelligence test leaves the aim to the enemy."""
    monster, victim = game.models[monster_id], game.models[victim_id]
    far = d3(game) + bulk(game, monster) - bulk(game, victim)
    game.tell(ReachRolled(monster_id, "hurl", far))
    dice, need = (game.roll(D6), game.roll(D6)), monster.unit.intelligence
    game.tell(IntelligenceTested(monster_id, *dice, need))
    seat = monster.side if sum(dice) >= need else victim.side
    game.then(aim(seat, monster_id, victim_id, far * INCH))


def _marks(game: Battle, monster: Model, victim: Model, far: int) -> list[Model]:
    close = (
        it for it in game.on_board(victim.side) if it is not victim and within(monster, it, far)
    )
    return [it for it in close if sees(game, monster, it)]


def _aims(game: Battle, seat: str, monster_id: int, victim_id: int, far: int) -> list[Answer]:
    """The dearest enemy first, or for the enemy the cheapest. With none in reach, places."""
    monster, victim = game.models[monster_id], game.models[victim_id]
    marks = sorted(_marks(game, monster, victim, far), key=lambda it: it.unit.points)
    if marks:
        return [("at", it.id) for it in (marks if seat == victim.side else marks[::-1])]
    about = ring(monster.x, monster.y, monster.radius + far, 8)
    clear = [it for it in about if fits(game, victim, *it)] or [(victim.x, victim.y)]
    clear.sort(key=lambda it: length(it[0] - victim.x, it[1] - victim.y))
    return places.spots(clear)


def _accept_aim(
    game: Battle, seat: str, choice: str, monster_id: int, victim_id: int, far: int
) -> Answer:
    monster, victim = game.models[monster_id], game.models[victim_id]

    def judge(at: Point) -> Point:
        if _marks(game, monster, victim, far):
            raise IllegalChoice("He must be thrown at a model, since there is one in reach.")
        if length(at[0] - monster.x, at[1] - monster.y) > monster.radius + far + victim.radius:
            raise IllegalChoice(f"He can be thrown no more than {inches(far)}.")
        if not fits(game, victim, *at):
            raise IllegalChoice("There is no room for him there.")
        return at

    return places.tapped(choice, _aims(game, seat, monster_id, victim_id, far), judge)


@question(
    "sbg.hurl",
    options=_aims,
    prompt=lambda game, seat, monster, victim, far: (
        f"{game.models[victim].name} is hurled up to {inches(far)}. "
        + (
            "Choose where."
            if seat == game.models[monster].side
            else "The Monster failed its test: you aim."
        )
    ),
    label=lambda game, seat, answer, monster, *_: (
        f"At {game.models[answer[1]].name}"
        if answer[0] == "at"
        else places.way_from(game.models[monster], answer)
    ),
    accept=_accept_aim,
)
def aim(
    game: Battle,
    seat: str,
    answer: places.At | places.Spot,
    monster_id: int,
    victim_id: int,
    far: int,
) -> None:
    monster, victim = game.models[monster_id], game.models[victim_id]
    steps = _battered(game, monster, victim, 2, True)
    if answer[0] == "at":
        target = game.models[answer[1]]
        game.tell(ThrownAt(victim_id, target.id))
        keep = target.radius + victim.radius + 2
        at = along(target.x, target.y, monster.x - target.x, monster.y - target.y, keep)
        steps += _battered(game, monster, target, 1, bulk(game, target) <= 5)
    else:
        at = point_of(answer[1])
    disengage(game, victim)
    settle(game, victim, *free_spot(game, victim, *at))
    game.then(*steps)


def _battered(game: Battle, monster: Model, model: Model, hits: int, felled: bool) -> list[Step]:
    # The rider is rolled for last, since his death would part the others from him.
    marks = wounds.marks_on(game, model)[::-1]
    blows = [wounds.hit(monster.id, *it, 6, "hurl") for it in marks for _ in range(hits)]
    return blows + [falls.knock_down(model.id)] * felled
