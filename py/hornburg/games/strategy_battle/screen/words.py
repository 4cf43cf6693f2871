"""Names, and short descriptions of a model."""

from hornburg.games.strategy_battle.rules.core import state
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.models import in_howdah, move_value, on_ladder
from hornburg.games.strategy_battle.rules.core.state import BOARD, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import DISGUISED, TRAITS, UNIQUE
from hornburg.games.strategy_battle.rules.core.units import UNITS, granted
from hornburg.games.strategy_battle.rules.damage.wounds import defence
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS
from hornburg.games.strategy_battle.rules.special import powers, saruman, sorcery
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY

HOUSES = (
    "the bell house",
    *(f"the {it} house" for it in ("north-west", "north-east", "south-west", "south-east")),
)
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_STATES = {
    state.PRONE: "Prone",
    state.CLINGING: "climbing",
    state.BOUND: "bound",
    state.DAZED: "thrown",
    state.TRANSFIXED: "Transfixed",
    state.MARCHING: "marching",
    state.PANICKED: "will stampede",
    state.RAISED: "raised",
    state.CHARGED: "charged",
    state.COMPELLED: "Compelled",
    state.BUFFETED: "in the gale",
    state.DAUNTED: "Fearful",
}
_SPELLS = {
    **{note: POWERS[power].name for power, note in powers.KEPT_UP.items()},
    powers.FORTIFIED_BY: "Fortified",
    sorcery.WRATHFUL: "Bladewrath",
    sorcery.ENRAGED: "Enraged",
    saruman.DECEIVED: "Deceived",
}
_GONE = {
    state.WAITING: "yet to arrive",
    state.SLAIN: "a casualty",
    state.LEFT: "has left the table",
}


def house_name(house: int) -> str:
    """Those of a player's own battle are told as NOBODY."""
    return HOUSES[house] if house >= 0 else "a house"


def name_of(key: str) -> str:
    known = GLOSSARY.get(key) or TRAITS.get(key)
    return known.title if known else key.replace("-", " ").capitalize()


def kit(model: Model) -> str:
    """What tells it from others of its profile."""
    extras = (it for it in model.kind.split("+")[1:] if it not in granted(model.kind))
    return " and ".join(name_of(it).lower() for it in extras)


def describe(model: Model) -> str:
    extra = "" if UNIQUE in model.has else kit(model)
    return model.unit.name + f" with {extra}" * bool(extra)


def condition(game: Battle, model: Model) -> str:
    if model.where in _GONE:
        return _GONE[model.where]
    found = [word for mark, word in _STATES.items() if model.marks & mark]
    found += [word for note, word in _SPELLS.items() if note.get(game, model.id)]
    found += ["taken for a friend"] * (DISGUISED in model.has)
    found += ["Engaged"] * bool(model.foes)
    if on_ladder(game, model):
        found.append(f"{inches(model.z)} up a ladder")
    elif model.where != BOARD:
        found.append("in the howdah" if in_howdah(game, model) else "carried")
    elif model.z:
        found.append(f"{inches(model.z)} up")
    return ", ".join(found) or ("" if model.unit.hero else kit(model))


def statistics(model: Model) -> list[tuple[str, str]]:
    unit = model.unit
    wounds = f"{model.wounds}/{unit.wounds}" if model.hurt else str(unit.wounds)
    if unit.thing:
        return [("Defence", str(unit.defence)), ("Wounds", wounds)]
    steed = UNITS[model.mount or model.kind]
    found = [
        ("Mv", inches(move_value(model))),
        ("Fv", str(max(unit.fight, steed.fight))),
        ("Sv", f"{unit.shoot}+"),
        ("S", str(max(unit.strength, steed.strength))),
        ("D", str(defence(model, RIDER))),
        ("A", str(max(unit.attacks, steed.attacks))),
        ("W", wounds),
        ("C", f"{unit.courage}+"),
    ]
    stores = f"{model.might}/{model.will}/{model.fate}"
    return [*found, ("M/W/F", stores)] if unit.hero else found
