"""What a card is good for in rounds to come, guessed from how its pack declares it.

This only values a card and lets a plan count on it. What it does when used is found by playing it.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from hornburg.games.two_towers.rules.abilities import ABILITIES, ACTIONS, SHADOWS, Ability
from hornburg.games.two_towers.rules.amounts import Amount
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import CONSTANTS

#: By trigger, for an ability that readies its own card or host.
_READIED = {
    "committed": "tireless",
    "quest-succeeded": "tireless",
    "engaged": "roused",
    "revealed": "watchful",
    "damaged": "dogged",
}
#: By trigger, for one that readies another character.
_READYING = {"engaged": "captain", "slew": "comrade"}


#: The costs of an action that can be counted on in every round.
_FREE = ((), (("tt.exhaust", "this"),))
_NUMBERS = ("willpower", "attack", "defense", "hit_points")


def ability_of(game: Saga, answer: Any) -> Ability:
    """The action that an answer in a window uses, or plays as an event."""
    name = game.names[answer[1]]
    ability: Ability = ABILITIES[name][answer[2] if answer[2:] else ACTIONS[name][0]]
    return ability


def parts(steps: Any) -> Iterator[tuple[Any, ...]]:
    """Every tuple in these steps, however deep."""
    for it in steps:
        if isinstance(it, tuple) and it:
            yield it
            yield from parts(it)


@cache
def mentions(steps: Any, *effects: str) -> bool:
    return any(it[0] in effects for it in parts(steps))


def _of_ability(ability: Any) -> Iterator[str]:
    steps, on, is_action = set(parts(ability.steps)), ability.on, ability.kind == "action"
    effects = {it[0] for it in steps}
    if on == "round-ends" and ("tt.discard", "this in-play") in steps:
        yield "guest"
    elif on not in ("entered", "played"):
        yield "talented"
    if "tt.ready" in effects:
        own = any(it[0] == "tt.ready" and it[1].startswith(("this", "host")) for it in steps)
        if is_action:
            yield (
                "readies-host"
                if ("tt.ready", "host") in steps and ability.cost in _FREE
                else "readies"
            )
        elif on == "committed" and "tt.wait_for" in effects:
            # It hangs on what is revealed.
            yield "watchful"
        elif not ability.cost[1:] and (knack := (_READIED if own else _READYING).get(on)):
            yield knack
    if is_action and "tt.heal" in effects and ability.cost in _FREE:
        yield "heals"
    if is_action and "tt.draw" in effects and ability.cost in _FREE and not ability.in_hand:
        yield "draws"
    if is_action and ability.use == "income":
        yield "income"
    if is_action and ability.cost == (("tt.damage", "this", 1),):
        yield "bleeds"
    if is_action and any(it[1:2] == ("discard-from-hand",) for it in ability.cost):
        yield "burns"
    if on == "attacker-declared" and "tt.modify" in effects:
        yield "keen"
    if on == "engaged" and ("tt.exhaust", "your ally") in steps:
        yield "tramples"
    if on == "engaged" and "tt.attack_you" in effects:
        yield "pounces"
    if on == "enemy-attacked" and "tt.shuffle_in" in effects:
        yield "flits"
    if on in ("killed", "struck-down"):
        yield "bounty"
    if effects & {"tt.cancel", "tt.cancel_card", "tt.cancel_shadow"}:
        yield "cancels"
    if "tt.hold_off" in effects:
        yield "parries"
    if "tt.put_into_play" in effects and any("your hand ally" in it for it in steps):
        yield "summons"


@cache
def knacks_of(name: str) -> frozenset[str]:
    found = {knack for ability in ABILITIES.get(name, ()) for knack in _of_ability(ability)}
    for it in CONSTANTS.get(name, ()):
        if it.on == "host" and it.stat in _NUMBERS and not it.when:
            found.add("arms")
        if it.on in ("this", "host") and it.stat == "quests_unexhausted" and not it.when:
            found.add("tireless")
    # Gollum attacks as he engages only between rounds.
    return frozenset(found - {"pounces"} if FACTS[name].unique else found)


@cache
def shadow_amounts(name: str) -> tuple[Amount, ...]:
    """What a shadow card adds to the defender's damage. A further card is taken to add 1."""
    found = parts(SHADOWS.get(name, ()))
    more = ("tt.deal_shadow", "tt.undefended")
    return tuple(
        1 if it[0] in more else it[-1] for it in found if it[0] in ("attack", "tt.damage", *more)
    )


@cache
def attacks_again(name: str) -> bool:
    return mentions(SHADOWS.get(name, ()), "tt.attack_again")
