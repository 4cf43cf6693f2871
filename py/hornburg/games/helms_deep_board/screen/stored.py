"""What the game keeps on this device: the player's missions, and how the players sit."""

from hornburg.games.helms_deep_board.manifest import MANIFEST
from hornburg.games.helms_deep_board.rules.mission import Mission, from_json, to_json
from hornburg.ui import Child, Form, Host, tap
from hornburg.ui.widgets import switch

EDITOR = f"#/tool/{MANIFEST.id}/editor"


def own_missions(host: Host) -> dict[str, Mission | str]:
    """By id, in order of title: each mission, or why it cannot be read."""
    missions, damaged = host.documents("mission").read_all(from_json)
    found: dict[str, Mission | str] = {**missions, **damaged}
    titles = {key: it if isinstance(it, str) else it.name for key, it in found.items()}
    return {key: found[key] for key in sorted(found, key=lambda it: titles[it].casefold())}


def form_for(mission: Mission) -> Form:
    """Every game has a scenario, even when the option `mission` replaces all of it."""
    return Form(MANIFEST.id, MANIFEST.scenarios[0].id, {"mission": to_json(mission)})


def facing(host: Host) -> bool:
    return MANIFEST.id in host.documents("facing").ids()


def toggle_facing(host: Host) -> None:
    if facing(host):
        host.documents("facing").remove(MANIFEST.id)
    else:
        host.documents("facing").put({"hornburg": "facing", "format": 1}, MANIFEST.id)


def facing_switch(host: Host) -> Child:
    help = "For a tablet lying between you. The Rohirrim sit at the castle’s end."
    return switch("Prompts face their player", facing(host), tap("facing"), help)
