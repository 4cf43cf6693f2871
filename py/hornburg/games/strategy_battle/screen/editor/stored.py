"""The player's own battles on this device, and how one is shown in a list."""

from functools import partial

from hornburg.games.strategy_battle.battles.plan import KIND, Plan, from_json, to_json
from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.rules.own.building import table_of
from hornburg.games.strategy_battle.screen.art.battlefield import thumbnail
from hornburg.ui import Child, Form, Host, h

EDITOR = f"#/tool/{MANIFEST.id}/editor"


def own_battles(host: Host) -> tuple[dict[str, Plan], dict[str, str]]:
    """By id, in the order of their titles; and why any others cannot be read."""
    plans, damaged = host.documents(KIND).read_all(from_json)
    return dict(sorted(plans.items(), key=lambda it: it[1].name.casefold())), damaged


def scenario_for(plan: Plan) -> str:
    """Every game has a scenario, even when the option `battle` replaces all of it."""
    return plan.scenario or MANIFEST.scenarios[0].id


def form_for(plan: Plan, key: str) -> Form:
    options = {"battle": to_json(plan)}
    return Form(MANIFEST.id, scenario_for(plan), options, picked={"battle": key})


def picture(host: Host, key: str, table: Scenario) -> Child:
    look = table.size, table.soil, table.night, table.pieces, table.platforms
    return host.once(f"map-{key}", look, partial(thumbnail, table, key), "span")


def card(host: Host, key: str, plan: Plan) -> Child:
    """The inside of a `.pick.mapped`."""
    rules = MANIFEST.scenario(plan.scenario).title if plan.scenario else "Its own objectives"
    return (
        picture(host, key, table_of(plan)),
        h("b", plan.name),
        h("small", rules if rules != plan.name else "With other forces"),
        h("span.story", plan.story),
    )
