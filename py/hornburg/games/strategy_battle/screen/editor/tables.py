"""Choosing a table: a ready-made one, or one from a seed."""

import os
import re

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.screen.editor.stored import picture
from hornburg.games.strategy_battle.tables import READY_MADE, SEEDS, Table, table_for
from hornburg.kernel import BadSetUp
from hornburg.ui import Child, Host, h, tap
from hornburg.ui.widgets import button, icon, text_field


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big") % SEEDS


def option_for(key: str) -> object:
    """The option `table` for a ready-made table's id, a typed seed, or `random`."""
    if key in READY_MADE:
        return key
    if key == "random":
        return {"seed": fresh_seed()}
    if not re.fullmatch(r"[0-9]{1,6}", key.strip()):
        raise BadSetUp(f"A table’s number is from 0 to {SEEDS - 1}.")
    return {"seed": int(key)}


def table_picture(host: Host, key: str, table: Table) -> Child:
    return picture(host, key, Scenario(size=table.size, soil=table.soil, pieces=table.pieces))


def table_offers(host: Host, verb: str, current: Table | None = None) -> Child:
    """A tap calls `on_<verb>` with what `option_for` takes."""
    tables = {it: table_for(it) for it in READY_MADE}
    picks = [
        h(
            "button.table-pick",
            table_picture(host, f"offer-{key}", it),
            h("b", it.title),
            tap(verb, key),
            aria_pressed=str(it == current).lower(),
        )
        for key, it in tables.items()
    ]
    return button([icon("ui-dices"), "A random table"], tap(verb, "random")), h(".tables", picks)


def seed_field(verb: str, typed: str) -> Child:
    """Typing calls `on_seed`."""
    return h(
        ".row.seed",
        text_field("Or a random table’s number", typed, "seed", inputmode="numeric", maxlength=6),
        button("Lay it out", tap(verb, typed), disabled=not typed.strip()),
    )
