"""Saying who takes the parts that a narrative scenario names."""

from collections.abc import Iterable, Mapping

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.own.recasting import SUPPLIED, Part, Troops, parts_of
from hornburg.ui import Child, Html, h, tap
from hornburg.ui.widgets import field


def parts(written: Scenario, sides: Iterable[Troops], wishes: Mapping[str, str]) -> list[Part]:
    return [it for troops in sides for it in parts_of(written, troops, wishes)]


def chips(verb: str, offers: Mapping[str, str], chosen: Iterable[str]) -> Html:
    """By the argument of its tap, each one's words."""
    on = set(chosen)
    buttons = [
        h("button.option", name, tap(verb, arg), aria_pressed=str(arg in on).lower())
        for arg, name in offers.items()
    ]
    return h(".options", buttons)


def stand_in_fields(found: Iterable[Part]) -> Child:
    """A tap calls `on_stand_in` with what `wished` takes."""
    return [
        field(
            f"In the part of {UNITS[part].name}",
            chips("stand_in", {f"{part}:{it}": able[it] for it in able}, [f"{part}:{key}"]),
        )
        for part, able, key in found
    ]


def wished(found: Iterable[Part], arg: str) -> dict[str, str]:
    """All the parts, with this one given as asked. Whoever had that Hero gets this one's."""
    part, _, key = arg.partition(":")
    cast = {it.profile: it.key for it in found}
    for other in (it for it in cast if cast[it] == key != SUPPLIED):
        cast[other] = cast[part]
    return {part: key} | {it: cast[it] for it in cast if it != part and cast[it] != key}
