"""What a unit or a list does on the table, in the glossary's words."""

from collections.abc import Iterable, Iterator

from hornburg.games.strategy_battle.armies.army import Entry
from hornburg.games.strategy_battle.armies.legality import PEOPLES, SHARES, either
from hornburg.games.strategy_battle.armies.unfolding import HOWDAH_HOLDS, rows
from hornburg.games.strategy_battle.content.lists import ArmyList, Unit, option_of
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.core.traits import HAND_WEAPON
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.damage.wounds import defence
from hornburg.games.strategy_battle.rules.special import lists as army_rules
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY, entry_for
from hornburg.ui import Child, h

_COLUMNS = ("Move", "Fight", "Shoot", "Strength", "Defence", "Attacks", "Wounds", "Courage")


def _terms(title: str, keys: Iterable[str], kind: str = "") -> Child:
    known = [it for it in dict.fromkeys(keys) if it in GLOSSARY and it != HAND_WEAPON.id]
    found = [entry_for(UNITS[kind], it) if kind else GLOSSARY[it] for it in known]
    entries = [(h("dt", it.title), h("dd", it.text)) for it in found]
    return bool(entries) and (h("h3", title), h("dl.army-terms", entries))


def _line(kind: str, mount: str) -> Child:
    it, armour = UNITS[kind], defence(Model(kind=kind, mount=mount), RIDER)
    values: tuple[str | int, ...] = (
        *(inches(it.move), it.fight, f"{it.shoot}+", it.strength, armour),
        *(it.attacks, it.wounds, f"{it.courage}+"),
    )
    cells = list(zip(_COLUMNS, values, strict=True))
    if it.thing:
        cells = [cells[4], cells[6]]
    else:
        cells.append(("Intelligence", f"{it.intelligence}+"))
    if it.hero:
        cells += [("Might", it.might), ("Will", it.will), ("Fate", it.fate)]
    return h(
        ".figures.army-line", [h("span", h("small", name), h("b", value)) for name, value in cells]
    )


def profile(source: ArmyList, unit: Unit, entry: Entry) -> Child:
    """Each of its parts, with its options and with what its list's rules give it."""
    #: Each with its mount.
    kinds: dict[str, str] = {}
    for row in rows(unit, Entry(entry.unit, 1, entry.options)):
        kinds[army_rules.outfitted(source.id, row.kind)] = row.mount
        if row.mount:
            kinds[row.mount] = ""
    parts = [UNITS[it] for it in kinds]
    carried = [it.id for part in parts for it in part.wargear]
    offered = [it for option in unit.options for it in option_of(option).wargear]
    return (
        [
            (h("h3", UNITS[it].name if parts[1:] else "Profile"), _line(it, kinds[it]))
            for it in kinds
        ],
        _terms("Wargear", carried),
        _terms("Special rules", (it.id for part in parts for it in part.rules)),
        [_terms("Magical powers", part.powers, part.key) for part in parts],
        _terms("Heroic Actions", (f"heroic-{it}" for part in parts for it in part.actions[3:])),
        _terms("Wargear that it could take", (it for it in offered if it not in carried)),
    )


def _building(source: ArmyList) -> Iterator[str]:
    def name(unit_id: str) -> str:
        return source.units[unit_id].name

    if source.general:
        yield f"{name(source.general)} has to be taken, and is the General."
    else:
        yield "The General is a Hero of the highest tier in the army."
    yield from (f"{name(it)} has to be taken." for it in source.required)
    yield (
        f"Of its Warriors, {SHARES[source.bows_one_in]} may have bows and "
        f"{SHARES[source.throwing_one_in]} throwing weapons, rounded up."
    )
    if exempt := [it.name for it in source.units.values() if it.exempt]:
        yield f"The bow limit takes no account of a {either(exempt)}."
    for keyword, most in source.most_percent.items():
        yield f"At most {most}% of its models may be of {PEOPLES[keyword]}."
    for unit_id, least in source.one_warband_of.items():
        yield f"One warband has to hold at least {least} × {name(unit_id)}."
    for passenger, rider in source.passengers.items():
        yield f"If {name(rider)} is taken, {name(passenger)} rides behind him and leads nobody."
    if source.howdahs_hold:
        yield (
            f"In a Mûmak’s warband the first {HOWDAH_HOLDS} × {name(source.howdahs_hold)} start in "
            "the howdah, unless they are marked “On the ground”."
        )
    yield f"It is Broken once it has lost more than {source.break_percent}% of its models."
    if source.lacking:
        yield f"Hornburg lacks these of its units: {'; '.join(source.lacking)}."


def list_rules(source: ArmyList) -> Child:
    return (
        _terms("Army rules", army_rules.rules_of(source.id)),
        h("h3", "Building it"),
        h("ul.army-points", [h("li", it) for it in _building(source)]),
    )
