"""An own battle's objectives in words."""

from hornburg.games.strategy_battle.content.scenario import Aim, Scenario
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.own.building import marked_side
from hornburg.games.strategy_battle.rules.own.forces import heroes_of
from hornburg.ui import Child, h
from hornburg.ui.widgets import listed, plural

#: For each kind: its name, its icon, and how it is achieved.
KINDS = {
    "marker": (
        "Marker",
        "gi-flying-flag",
        'Have more models within 3". Twice as many score double, and any against none treble.',
    ),
    "hold": ("Hold ground", "gi-castle", "Have more models in an area than the enemy."),
    "reach": (
        "Reach an area",
        "gi-charging-bull",
        "Any part of a base counts. They must be there at the end.",
    ),
    "leave": ("Leave by an edge", "gi-exit-door", "Get so many models off the table there."),
    "burn": (
        "Burn houses",
        "gi-fire",
        "End a Move touching one, and roll 5+. The enemy puts it out on a 6, or loses it on a 1.",
    ),
    "raze": ("Destroy tents", "gi-camping-tent", "Touch one in the End Phase."),
    "supplies": (
        "Destroy supplies",
        "gi-barrel",
        "Touch them in the End Phase, having neither fought, shot nor cast in that turn.",
    ),
    "slay": ("Slay a Hero", "gi-broadsword", "He must be a casualty."),
    "protect": ("Protect a Hero", "gi-checked-shield", "He must not be a casualty."),
    "heroes": ("Slay Heroes", "gi-crowned-skull", "So many of the enemy’s, whoever they are."),
    "kill": ("Slay models", "gi-crossed-swords", "So many of the enemy’s must be casualties."),
    "break": ("Break the enemy", "gi-broken-shield", "Bring the enemy to his Break Point."),
    "banner": ("Take the banners", "gi-tattered-banner", "Leave the enemy with none."),
}


def task(aim: Aim, hero: str) -> str:
    """As a command. `hero` is the name of any Hero that it marks."""
    models = plural(aim.count, "model")
    return {
        "marker": "hold the marker",
        "hold": "hold the marked ground",
        "reach": f"have {models} in the marked area",
        "leave": f"get {models} off the {aim.edge} edge",
        "burn": f"burn {plural(aim.count, 'house')}",
        "raze": f"destroy {plural(aim.count, 'tent')}",
        "supplies": "destroy the supplies",
        "slay": f"slay {hero}",
        "protect": f"keep {hero} alive",
        "heroes": f"slay {plural(aim.count, 'Hero', 'Heroes')}",
        "kill": f"slay {models}",
        "break": f"break {OTHER[aim.side].title()}’s army",
        "banner": "take every banner",
    }[aim.kind]


def sentence(aim: Aim, hero: str) -> str:
    who = "Both sides" if aim.kind in ("marker", "hold") else aim.side.title()
    return f"{who}: {task(aim, hero)}"


def stakes(aim: Aim) -> str:
    worth = plural(aim.worth, "point") if aim.kind != "marker" else f"Up to {3 * aim.worth} points"
    return worth + ", and decisive" * aim.decisive


def hero_name(setting: Scenario, aim: Aim) -> str:
    heroes = heroes_of(it for it in setting.groups if it.side == marked_side(aim))
    return heroes.get(aim.hero, "")


def orders(setting: Scenario, side: str) -> str:
    """All that a side must do, in one sentence."""
    own = [it for it in setting.aims if it.side == side or it.kind in ("marker", "hold")]
    tasks = [task(it, hero_name(setting, it)) for it in sorted(own, key=lambda it: not it.decisive)]
    several = {"hold the marker": "hold the markers"}
    tasks = [several.get(it, it) if tasks.count(it) > 1 else it for it in tasks]
    told = ", ".join([*dict.fromkeys(tasks)][:3]) or "stop the enemy"
    return f"{told[0].upper()}{told[1:]}."


def stand_ins(game: Battle) -> str:
    """Who takes the parts of those who are not there."""
    cast = ((game.models[it], part) for part, it in game.setting.cast.items())
    told = [f"{it.name} for {UNITS[part].name}" for it, part in cast if it.unit.profile != part]
    return f"Standing in: {listed(told)}." if told else ""


def briefing(game: Battle) -> Child:
    """What the objectives' sheet says of an own battle, or of other forces."""
    setting = game.setting
    scaled = "Where the forces differ from those below, the counts above hold."
    terms = [
        h(
            "li",
            h("b", f"{sentence(it, hero_name(setting, it))}."),
            f" {stakes(it)}. {KINDS[it.kind][2]}",
        )
        for it in setting.aims
    ]
    return (
        setting.story and h("p", setting.story),
        bool(setting.recast) and h("p.note", stand_ins(game), " ", scaled),
        bool(terms) and h("ul.faults", terms),
    )
