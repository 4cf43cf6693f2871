"""How a card declares what it does. `timing` and `playing` decide when.

Each declaration takes the card's id first. A condition is a phrase (true when any card fits), an
amount (true above 0) or a function of the game. An ability's place among its card's is save
format, so new ones go last.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.loading import HEEDS
from hornburg.games.two_towers.rules.phrases import parse
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.terms import NUMBERS, RULES, STATES, TRIGGERS
from hornburg.games.two_towers.rules.uses import is_routine, use_of
from hornburg.games.two_towers.rules.values import CONSTANTS, FROM_VICTORY, Constant, Test
from hornburg.kernel import Step

Condition: TypeAlias = str | Amount | Test | None
Steps: TypeAlias = tuple[Step, ...]
#: A limit belongs to one copy, unless it says that it is each player's on that copy, or is shared
#: by all copies of one player or of the group.
LIMITS = (
    "",
    "attack",
    "phase",
    "round",
    "round-each",
    *(f"{span}-{whose}" for span in ("phase", "round", "game") for whose in ("player", "group")),
)
_WHOLE_TABLE = ("players", "you", "first")


class Ability(NamedTuple):
    kind: Literal["action", "response", "forced", "whenever"]
    steps: Steps
    cost: Steps = ()
    #: The trigger, or for an action the one phase that it is limited to.
    on: str = ""
    when: Test | None = None
    #: Only when the trigger's player is this card's controller.
    yours: bool = False
    #: One of `LIMITS`.
    limit: str = ""
    times: int = 1
    anyone: bool = False
    in_hand: bool = False
    #: A "When" effect, which comes before the "After" effects of its trigger.
    early: bool = False
    #: Free and almost never unwanted, so standing orders may trigger it.
    routine: bool = False
    #: What an action is good for, which tells standing orders where to stop. See `orders`.
    use: str = ""
    #: Unless this holds, the action is legal but does no good, and play does not stop for it.
    worth: Test | None = None
    #: For a Forced effect that can befall only one of several cards that trigger it together:
    #: the key of the question that the first player is asked.
    which: str = ""
    #: A response that the trigger's player decides on, as "you".
    theirs: bool = False
    #: A response of a card to being discarded from its deck.
    from_deck: bool = False
    #: A response that is legal but almost never of use, so standing orders pass it by.
    idle: bool = False


class Rebate(NamedTuple):
    """Steps that its player may take, up to so many times, each for so much off its cost."""

    option: str
    amount: int
    times: Amount
    steps: Steps


class Playing(NamedTuple):
    """What a player card asks before it is paid for."""

    #: Its host, or a target that decides its cost. It becomes "it".
    target: str = ""
    only_if: Test | None = None
    #: The key of the reason why not, when `only_if` fails.
    needs: str = ""
    extra_cost: Amount = 0
    #: The most that X may usefully be, if the player picks it.
    most_x: Amount = 0
    #: From how many different pools it must be paid.
    pools: int = 0
    #: All of it must come from one pool.
    one_pool: bool = False
    #: "hand", "discard" or "hand|discard".
    source: str = "hand"
    #: An additional cost.
    also: Steps = ()
    rebate: Rebate | None = None
    #: The Doomed that its player may give it, from hand. It is then "dared".
    dares: int = 0
    #: For an attachment with no host: how it enters play, if not into the staging area.
    arrives: Steps = ()
    #: What it can be attached to. Unlike `target`, a Guarded card has this too.
    host: str = ""
    #: Its player's heroes who fit this have its icon while it is paid for.
    matched_by: str = ""


class Stage(NamedTuple):
    side_a: Steps = ()
    side_b: Steps = ()
    #: In place of advancing, or of winning at the last stage.
    defeated: Steps = ()


ABILITIES: dict[str, list[Ability]] = {}
#: By trigger, then card: the places of the abilities that answer it.
LISTENERS: dict[str, dict[str, list[int]]] = {trigger: {} for trigger in TRIGGERS}
HAND_LISTENERS: dict[str, dict[str, list[int]]] = {trigger: {} for trigger in TRIGGERS}
ACTIONS: dict[str, list[int]] = {}
WATCHERS: dict[str, list[int]] = {}
PLAYING: dict[str, Playing] = {}
STAGES: dict[str, Stage] = {}
WHEN_REVEALED: dict[str, Steps] = {}
SHADOWS: dict[str, Steps] = {}
TRAVEL: dict[str, Steps] = {}
SETUP: dict[str, Steps] = {}
#: The Setup texts that come before the opening hands.
EARLY_SETUP: dict[str, Steps] = {}
READS_TOPMOST: dict[str, str] = {}


def as_test(condition: Condition) -> Test | None:
    if isinstance(condition, int | tuple):
        return lambda game: work_out(game, condition) > 0
    if not isinstance(condition, str):
        return condition
    parse(condition)
    return lambda game: find(game, condition)


def unless(condition: str) -> Test:
    """The condition that no card fits."""
    return lambda game: not find(game, condition)


def both(*conditions: Condition) -> Test:
    tests = [test for it in conditions if (test := as_test(it))]

    def holds(game: Saga) -> bool:
        for test in tests:  # noqa: SIM110 (a generator is measurably slower)
            if not test(game):
                return False
        return True

    return holds


def _add(name: str, ability: Ability) -> None:
    places = ABILITIES.setdefault(name, [])
    if ability.limit not in LIMITS:
        raise ValueError(f"{name}: {ability.limit!r} is not a limit")
    if ability.kind == "action":
        index = ACTIONS
    elif ability.kind == "whenever":
        index = WATCHERS
    elif ability.on not in TRIGGERS:
        raise ValueError(f"{name}: nothing announces {ability.on!r}")
    else:
        from_hand = ability.in_hand and ability.kind == "response"
        index = (HAND_LISTENERS if from_hand else LISTENERS)[ability.on]
        HEEDS[name] |= {ability.on, f"hand:{ability.on}"} if from_hand else {ability.on}
        if ability.on in ("assigned", "damaging"):
            HEEDS[name].add("hits")
    index.setdefault(name, []).append(len(places))
    places.append(ability)


def action(
    name: str,
    *steps: Step,
    cost: Steps = (),
    phase: str = "",
    when: Condition = None,
    limit: str = "",
    times: int = 1,
    anyone: bool = False,
    use: str = "",
    worth: Condition = None,
    in_hand: bool = False,
) -> None:
    """Offered in a window when all its cost can be paid and any of its steps would do something."""
    anyone = anyone or CARDS[name].kind in ("quest", "location", "objective")
    from_hand = in_hand or CARDS[name].kind == "event"
    if not use and CARDS[name].player_back:
        use = use_of(steps, cost, phase)
    test = as_test(when)
    ability = Ability("action", steps, cost, phase, test, False, limit, times, anyone, from_hand)
    _add(name, ability._replace(use=use, worth=as_test(worth)))


def response(
    name: str,
    on: str,
    *steps: Step,
    cost: Steps = (),
    when: Condition = None,
    yours: bool = False,
    limit: str = "",
    times: int = 1,
    in_hand: bool = False,
    routine: bool | None = None,
    anyone: bool = False,
    theirs: bool = False,
    from_deck: bool = False,
    idle: bool = False,
) -> None:
    """The first player decides for a card that nobody controls."""
    in_hand = in_hand or (CARDS[name].kind == "event" and not from_deck)
    if routine is None:
        routine = not (cost or limit or in_hand) and is_routine(steps)
    test = as_test(when)
    ability = Ability("response", steps, cost, on, test, yours, limit, times, anyone, idle=idle)
    _add(
        name, ability._replace(in_hand=in_hand, routine=routine, theirs=theirs, from_deck=from_deck)
    )


def forced(
    name: str,
    on: str,
    *steps: Step,
    when: Condition = None,
    yours: bool = False,
    early: bool = False,
    which: str = "",
) -> None:
    """On an unattached encounter card, "you" is the trigger's player, or else the first player.

    `when` sees a card that has just left play as it was, so "it this active" works on exploring.
    """
    _add(name, Ability("forced", steps, (), on, as_test(when), yours, early=early, which=which))


def whenever(name: str, condition: Condition, *steps: Step) -> None:
    """Checked after every effect. The steps must end the game or the condition."""
    _add(name, Ability("whenever", steps, when=as_test(condition)))


def constant(
    name: str,
    on: str = "this",
    *,
    when: Condition = None,
    trait: str = "",
    **stats: Amount | Callable[[Saga], int],
) -> None:
    """Modify "this", "host" or a group, each card of which is "it" in turn. X is such a bonus.

    For one of `terms.RULES`, `on` is "players", "you" or "first". A side quest's constants work
    from the victory display, which then takes only one copy of it.
    """
    check_stats(on in _WHOLE_TABLE, *stats)
    if on not in _WHOLE_TABLE:
        parse(on)
    HEEDS[name] |= stats.keys() & {"extra_restricted"}
    table = FROM_VICTORY if CARDS[name].kind == "side-quest" else CONSTANTS
    for stat, amount in (stats | dict.fromkeys(trait.split(), 1)).items():
        worth = partial(work_out, amount=amount) if isinstance(amount, tuple) else amount
        table.setdefault(name, []).append(Constant(stat, worth, on, as_test(when)))


def remembers(name: str, *triggers: str) -> None:
    """It asks what has happened this round: with `happened`, or words like "round:entered"."""
    if unknown := set(triggers) - TRIGGERS.keys():
        raise ValueError(f"{name}: nothing announces {unknown}")
    HEEDS[name] |= {"history", *(f"history:{it}" for it in triggers)}


def at_the_threat_limit(name: str, *steps: Step, when: Condition = None) -> None:
    """In place of your elimination by threat. The steps must end `when`, or discard the card."""
    constant(name, "you", when=when, reprieve=1)
    forced(name, "threat-limit", ("tt.reprieve", *steps), when=when, yours=True)


def check_stats(of_rules: bool, *stats: str) -> None:
    for stat in stats:
        if not (stat in RULES if of_rules else stat in NUMBERS or stat in STATES):
            raise ValueError(f"{stat!r} cannot be modified here")


def playing(
    name: str,
    target: str = "",
    *,
    only_if: Condition = None,
    needs: str = "",
    extra_cost: Amount = 0,
    most_x: Amount = 0,
    pools: int = 0,
    one_pool: bool = False,
    source: str = "hand",
    also: Steps = (),
    rebate: Rebate | None = None,
    dares: int = 0,
    arrives: Steps = (),
    one_each: bool = False,
    matched_by: str = "",
) -> None:
    """`one_each` is "Limit 1 per" host. See `Playing` for the rest."""
    if name in PLAYING or (only_if is not None and not needs):
        raise ValueError(f"{name}: declare `playing` once, and give `only_if` its `needs`")
    host = f"{target} non-with:{name}" if one_each else target
    parse(host)
    if source != "hand":
        HEEDS[name].add("from-discard")
    target = "" if CARDS[name].guarded else host
    asked = Playing(target, as_test(only_if), needs, extra_cost, most_x, pools, one_pool, source)
    PLAYING[name] = asked._replace(
        also=also, rebate=rebate, dares=dares, arrives=arrives, host=host, matched_by=matched_by
    )


def reads_topmost(name: str, kind: str) -> None:
    """It takes the topmost such card of a player's discard pile, so their order is a choice."""
    READS_TOPMOST[name] = kind


def stage(name: str, *, side_a: Steps = (), side_b: Steps = (), defeated: Steps = ()) -> None:
    """Side B's other abilities start once the card has been turned over."""
    STAGES[name] = Stage(side_a, side_b, defeated)


def when_revealed(name: str, *steps: Step) -> None:
    WHEN_REVEALED[name] = steps


def shadow(name: str, *steps: Step) -> None:
    SHADOWS[name] = steps


def travel(name: str, *cost: Step) -> None:
    """The first player pays, and must be able to in full."""
    TRAVEL[name] = cost


def setup(name: str, *steps: Step, early: bool = False) -> None:
    """A hero's or contract's follows the scenario's. An `early` one precedes the opening hands."""
    (EARLY_SETUP if early else SETUP)[name] = steps
