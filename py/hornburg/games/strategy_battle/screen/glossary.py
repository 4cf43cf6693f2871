"""Every piece of wargear, special rule, Heroic Action and magical power, in a few words."""

from typing import NamedTuple

from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.traits import TRAITS, Wargear
from hornburg.games.strategy_battle.rules.core.units import Unit
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS, Power, power_for


class Entry(NamedTuple):
    title: str
    text: str


_ACTIONS = """\
heroic-move | Heroic Move | He moves before anyone else, and may bring friends within 6" with him.
heroic-march | Heroic March | 3" more Move, or 5" mounted, but no charge. Friends within 6" may be
    called to march too.
heroic-channelling | Heroic Channelling | His spell this turn is cast with a 6, for one Will.
heroic-resolve | Heroic Resolve | Friends within 6" have a free die to resist spells. He passes
    his test if the army is Broken, and gives his Stand Fast even if he is charged first.
heroic-shoot | Heroic Shoot | He shoots before anyone else, and may have friends within 6" do so.
heroic-accuracy | Heroic Accuracy | He and friends within 6" re-roll for what is in the way, and he
    chooses between rider and mount.
heroic-combat | Heroic Combat | His Combat is fought first. If all its enemies die, he and the
    friends in it move again, and may charge and fight again.
heroic-strike | Heroic Strike | +D3 Fight Value for the phase, up to 10.
heroic-strength | Heroic Strength | He strikes at twice his Strength this turn, up to 10.
heroic-defence | Heroic Defence | For the phase, nothing but a natural 6 wounds him.
heroic-challenge | Heroic Challenge | Against an enemy Hero within 6" who ranks as high, he has +1
    Attack and +1 To Wound, and regains Might by killing him. A rival who accepts gets the same,
    and each must then charge the other.
"""
#: The casters whose powers differ from the usual.
_EXCEPTIONS = {
    "transfix": ' Saruman’s reaches 18", and a Shaman needs 5+.',
    "foil-magic": ' Saruman’s reaches 18".',
}


def _read(table: str) -> dict[str, Entry]:
    rows = (it.split(" | ") for it in table.replace("\n    ", " ").splitlines())
    return {key: Entry(title, text) for key, title, text in rows}


def _power(power: Power, more: str = "") -> Entry:
    reach = f", range {inches(power.range)}" if power.range else ""
    return Entry(power.name, f"Cast on {power.cast}+{reach}. {power.text}{more}")


_TRAITS = sorted(TRAITS.values(), key=lambda it: (not isinstance(it, Wargear), it.title))
GLOSSARY = {
    **_read(_ACTIONS),
    **{it.id: Entry(it.title, it.text) for it in _TRAITS if it.text},
    **{key: _power(it, _EXCEPTIONS.get(key, "")) for key, it in POWERS.items()},
}


def entry_for(unit: Unit, key: str) -> Entry:
    """A power has this caster's own range and casting value."""
    return _power(power_for(unit, key)) if key in unit.powers else GLOSSARY[key]
