"""The sheets that explain: a model's profile, the Heroic Actions, the armies and the objectives."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import HAND_WEAPON, HERO, MONSTER, TIERS
from hornburg.games.strategy_battle.rules.core.units import UNITS, Unit
from hornburg.games.strategy_battle.rules.damage.wounds import defence
from hornburg.games.strategy_battle.rules.heroes import heroics as heroic_rules
from hornburg.games.strategy_battle.rules.special.lists import rules_of
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art.figures import portrait
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY, entry_for
from hornburg.games.strategy_battle.screen.words import condition, describe
from hornburg.ui import Child, Sheet, choice, h, opens, tap
from hornburg.ui.screen import rulebook_of
from hornburg.ui.widgets import button, icon, switch

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.table import BattleScreen

_COLUMNS = ("Move", "Fight", "Shoot", "Strength", "Defence", "Attacks", "Wounds", "Courage")


def _terms(title: str, keys: Iterable[str], unit: Unit | None = None) -> Child:
    entries = [
        [
            h("dt", h("button.term", GLOSSARY[it].title, opens("rule", it))),
            h("dd", (entry_for(unit, it) if unit else GLOSSARY[it]).text),
        ]
        for it in dict.fromkeys(keys)
        if it != HAND_WEAPON.id and it in GLOSSARY
    ]
    return bool(entries) and [h("h3", title), h("dl.terms", entries)]


def _figures(unit: Unit, wounds: int) -> Child:
    values: tuple[str | int, ...] = (
        *(inches(unit.move), unit.fight, f"{unit.shoot}+", unit.strength, unit.defence),
        *(unit.attacks, f"{wounds}/{unit.wounds}", f"{unit.courage}+"),
    )
    cells = [
        h("span", h("small", name), h("b", it)) for name, it in zip(_COLUMNS, values, strict=True)
    ]
    return h(".figures", [cells[4], cells[6]] if unit.thing else cells)


def profile(screen: "BattleScreen", model: Model) -> Sheet:
    game, unit = screen.game, model.unit
    steed = UNITS[model.mount] if model.mount else None
    keywords = [
        f"{it.title} Hero" if it in TIERS else it.id.capitalize()
        for it in unit.keywords
        if it is not HERO
    ]
    stores = [
        h("span", h("small", it.title()), h("b", f"{getattr(model, it)}/{getattr(unit, it)}"))
        for it in ("might", "will", "fate")
    ]
    own = model.side == screen.commander and not unit.thing and model.where != SLAIN
    rules = (*unit.keywords, *unit.rules, *(steed.rules if steed else ()))
    topic = "sieges" if unit.thing else "war-beasts" if model.radius > 300 else "profiles"
    body = [
        h(
            ".heading",
            portrait(model.kind, model.mount, whole=True),
            h("p", ", ".join(keywords), h("br"), h("small", condition(game, model))),
        ),
        _figures(unit._replace(defence=defence(model, RIDER)), model.wounds),
        MONSTER in unit.has and h("p", f"Intelligence {unit.intelligence}+, to aim a Hurl."),
        unit.hero and h(".figures.stores", stores),
        steed
        and [
            h("h3", h("button.term", f"Mounted on {steed.name}", opens("rule", "cavalry"))),
            _figures(steed, 1),
        ],
        _terms("Wargear", (it.id for it in unit.wargear)),
        _terms("Special rules", (it.id for it in rules)),
        _terms("Magical powers", unit.powers, unit),
        _terms("Heroic Actions", (f"heroic-{it}" for it in unit.actions)),
        own
        and switch(
            "The computer plays this model", model.id in screen.handed, tap("hand", model.id)
        ),
        h(
            ".row",
            model.in_play and button("Show on the table", tap("find", model.id)),
            button("How to read this", opens("rule", topic)),
        ),
    ]
    return Sheet(model.name, h(".stack", body))


def _deeds(screen: "BattleScreen", hero: Model) -> Child:
    offered = screen.position.answers(heroic_rules.declare)
    answers = [it for it in offered if it[0] == "heroic" and it[1] == hero.id]
    rows: list[Child] = []
    for action, why in queries.heroic_actions(screen.game, hero.id).items():
        entry = GLOSSARY[f"heroic-{action}"]
        ways = [it for it in answers if it[2] == action]
        rows += [
            h(
                "button.btn.deed",
                h("b", screen.position.label(it).partition(": ")[2]),
                h("small", entry.text),
                choice(it),
            )
            for it in ways
        ] or [
            h(
                "p.deed",
                h("b", f"{entry.title}."),
                " ",
                h("small", why or f"Open as the phase begins. {entry.text}"),
            )
        ]
    name = h(
        "h3.heading", portrait(hero.kind, hero.mount), hero.name, h("small", f" {hero.might} Might")
    )
    return bool(rows) and [name, rows]


def heroics(screen: "BattleScreen", hero: Model | None) -> Sheet:
    game = screen.game
    side = game.to_act if screen.position.question else screen.position.seat
    asked = screen.mode.ready if screen.position.asks(heroic_rules.declare) else []
    heroes = [it for it in game.in_play(side or GOOD) if it.unit.hero or it.id in asked]
    heroes.sort(key=lambda it: it.id not in asked)
    if game.phase not in heroic_rules.ACTIONS:
        body: Child = h(
            "p", "Heroic Actions are declared as the Move, Shoot and Fight Phases begin."
        )
    else:
        body = [_deeds(screen, it) for it in ([hero] if hero else heroes)]
    rule = button("About Heroic Actions", opens("rule", "heroic-actions"))
    return Sheet(f"Heroic Actions: {game.phase.title()} Phase", h(".menu", body, rule))


def _force(screen: "BattleScreen", side: str, index: int, group: str) -> Child:
    game = screen.game
    name = next(it.name for it in game.setting.groups if it.id == group)
    members = [it for it in game.army(side) if it.group == group]
    alive = [it for it in members if it.where != SLAIN]
    kinds: dict[object, list[Model]] = {}
    for it in alive:
        kinds.setdefault(it.id if it.unit.hero else (it.kind, it.mount), []).append(it)
    people = screen.host.details.players[side].names
    shared = len(people) > 1 and len(screen.forces(side)) > 1
    handed = any(it.id in screen.handed for it in alive)
    return h(
        "section.force",
        h(
            "h3",
            name,
            h(
                "small",
                f" {len(alive)} of {len(members)}",
                shared and f", led by {people[index % len(people)]}",
            ),
        ),
        h(
            ".chips",
            [
                h(
                    "button.chip",
                    portrait(found[0].kind, found[0].mount),
                    found[0].unit.name if found[0].unit.hero else f"×{len(found)}",
                    opens(
                        "profile",
                        found[0].id,
                        None if found[0].unit.hero else f"×{len(found)} {describe(found[0])}",
                    ),
                )
                for found in kinds.values()
            ],
        ),
        side == screen.commander
        and bool(alive)
        and switch(
            "The computer plays them",
            handed,
            tap("hand", group, f"The computer plays them: {name}"),
        ),
    )


def armies(screen: "BattleScreen") -> Sheet:
    sides = (EVIL, GOOD) if screen.commander == EVIL else (GOOD, EVIL)
    parts = [
        [
            _listed(screen, side),
            [_force(screen, side, *it) for it in enumerate(screen.forces(side))],
        ]
        for side in sides
    ]
    return Sheet("Armies", h(".stack", parts))


def _listed(screen: "BattleScreen", side: str) -> Child:
    """An army that was built from a list: its name, its points and its own rules."""
    force = screen.game.force(side)
    if not force:
        return None
    own = [it for it in screen.game.setting.rules if it in rules_of(force.list)]
    return [
        h("h3.heading", cards.emblem(side), force.name, h("small", f" {force.points} points")),
        _terms("Army rules", own),
    ]


def _briefing(game: Battle) -> Child:
    from hornburg.games.strategy_battle.screen.aims import briefing

    return briefing(game)


def objectives(screen: "BattleScreen") -> Sheet:
    game = screen.game
    key = game.setting.script if game.own_setting else game.scenario
    pages = {it.id: it for it in rulebook_of(game.id)}
    page, ruling = pages.get(key), "ruling-points" if screen.score else f"ruling-{key}"
    body = [
        screen.score.sheet(screen.host.covered)
        if screen.score
        else h(".score", [cards.objective(it) for it in screen.objectives]),
        _briefing(game) if game.own_setting else not page and h("p", game.setting.story),
        page and page.html,
        ruling in pages
        and button([icon("ui-book-open"), "Our rulings for it"], opens("rule", ruling)),
    ]
    return Sheet(game.setting.title, h(".stack", body))
