"""What an ability is good for, read from its steps, so that no card needs stops of its own."""

from collections.abc import Iterator
from typing import Any

from hornburg.kernel import Step

#: By effect, the moments that `orders` stops at. "supply" is settled by what it costs.
_OF_EFFECTS = {
    "ready": "ready",
    "heal": "heal supply",
    "reduce_threat": "engagement threat",
    "set_threat": "threat planning",
    "damage": "prevent finish",
    "move_damage": "prevent finish",
    "strike": "prevent",
    "declare_attack": "prevent",
    "hold_off": "prevent",
    "spare_you": "prevent",
    "discard_shadow": "prevent",
    "discard_shadows": "prevent",
    "see_shadow": "prevent",
    "shelter": "prevent",
    "to_staging": "prevent",
    "take_control": "prevent",
    "engage_you": "hunt",
    "put_into_play": "muster prevent",
    "enter": "muster prevent",
    "make_active": "quest travel",
    "travel_to": "travel",
    "discount": "planning",
    "play_granted": "planning",
    "modify_against": "engagement",
}
_OF_EFFECTS |= dict.fromkeys(
    ("progress", "quest_progress", "move_progress", "join_quest", "uncommit"), "quest"
)
_SUPPLIES = (
    "draw add_resources transfer_to move_resources look look_at_top search_top search to_hand"
)
_OF_EFFECTS |= dict.fromkeys(_SUPPLIES.split(), "supply")
#: By stat that it changes: the moments if that rises, and if it falls.
_OF_STATS = {"attack": ("attack", "defence"), "defense": ("defence", "attack")} | {
    stat: (moments, moments)
    for moments, stats in {
        "quest": "willpower threat no_threat zero_threat staging_threat battle ridden_down "
        "quests_with_attack spared_failure",
        "muster": "quests_unexhausted fewer_reveals fewer_reveals_to_one",
        "engagement": "engagement no_checks",
        "prevent": "cannot_attack sentinel ranged blank defends_unexhausted attacks_unexhausted "
        "defends_with_willpower many_defenders",
        "finish": "raids_staging",
        "planning": "cost may_pay leadership_icon tactics_icon spirit_icon lore_icon",
    }.items()
    for stat in stats.split()
}
#: The moments that fall in each phase. The first serves an action that suits none of them.
IN_PHASE = {
    "resource": ("resource",),
    "planning": ("planning", "income"),
    "quest": ("quest", "muster", "threat"),
    "travel": ("travel",),
    "encounter": ("hunt", "engagement"),
    "combat": ("prevent", "ready", "defence", "attack", "heal", "finish", "spare", "threat"),
    "refresh": ("refresh", "threat"),
}
_FRAMING = "choose choose_player by if_any if_none if_able if_less when for_each either"
_HARMLESS = "draw ready heal add_resources reduce_threat progress modify look"
_ROUTINE = frozenset(f"{_FRAMING} {_HARMLESS}".split())


def _effects(steps: Any) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for it in steps:
        if isinstance(it, tuple) and it:
            if isinstance(it[0], str) and it[0].startswith("tt."):
                yield it[0][3:], it[1:]
            yield from _effects(it)


def _falls(amount: Any) -> bool:
    return amount < 0 if isinstance(amount, int) else amount[0] == "times" and _falls(amount[2])


def use_of(steps: tuple[Step, ...], cost: tuple[Step, ...], phase: str) -> str:
    """An action's `use`. "" where its steps do not tell."""
    found: list[str] = []
    only_itself = True
    for name, args in _effects(steps):
        if name in ("modify", "modify_all"):
            moments = [_OF_STATS[it][_falls(n)] for it, n in args[2] if it in _OF_STATS]
        else:
            moments = [_OF_EFFECTS[name]] if name in _OF_EFFECTS else []
        found += " ".join(moments).split()
        only_itself &= not moments or (name in ("modify", "ready") and args[0] in ("this", "host"))
    # What only exhausts its own card is lost unless it is used before the round ends.
    supply = "spare" if ("tt.exhaust", "this") in cost else "planning"
    found = [supply if it == "supply" else it for it in found]
    if phase:
        found = [it for it in found if it in IN_PHASE[phase]]
        if not found:
            return IN_PHASE[phase][0]
    return " ".join(dict.fromkeys(found + ["self"] * bool(found and only_itself)))


def is_routine(steps: tuple[Step, ...]) -> bool:
    """Whether a response that costs nothing can only help."""
    return all(name in _ROUTINE for name, _ in _effects(steps))
