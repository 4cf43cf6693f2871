"""Words for a card that has no line, from its title, type, sphere and traits."""

import unicodedata

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.screen.art.library import cast

_PEOPLES = {
    "Eagle": "great-eagle",
    "Ent": "onodrim",
    "Pony": "mount",
    "Istari": "wizard",
    "Hobbit": "halfling",
    "Dwarf": "dwarf-folk",
    "Noldor": "noldo",
    "Silvan": "silvan",
    "Dúnedain": "dunadan",
    "Rohan": "rohan",
    "Outlands": "outlands",
    "Gondor": "gondor",
    "Dale": "dale",
    "Woodman": "woodman",
    "Beorning": "beorning",
    "Harad": "harad",
    "Isengard": "isengarder",
    "Dunland": "dunlending",
    "Uruk-hai": "uruk-hai",
    "Orc": "goblin-folk",
    "Undead": "the-dead",
    "Nazgûl": "wraith morgul fell",
    "Spider": "spider webs gloom",
    "Creature": "hound pines",
}
_CALLINGS = {
    "Warrior": "mail sword|spear|axe",
    "Ranger": "quiver bow",
    "Archer": "quiver bow",
    "Scout": "staff",
    "Healer": "herbs",
    "Craftsman": "apron hammer",
    "Minstrel": "harp",
    "Noble": "circlet",
}
_SUBJECTS = {
    "Mount": "mount",
    "Weapon": "sword|spear|axe",
    "Armor": "hauberk|cuirass|round-shield",
    "Trap": "snare|net|stakes",
    "Song": "harp|lute song",
    "Ring": "jewelled-ring",
    "Pipe": "pipe",
    "Staff": "lit-staff",
    "Spell": "lit-staff lightning",
    "Signal": "rune-stone",
    "Record": "scroll|tome",
    "Title": "diadem",
    "Artifact": "gem",
    "Item": "chest|lantern|purse",
    "Forest": "forest",
    "Marsh": "marsh",
    "Mountain": "mountains",
    "Underground": "cave",
    "River": "river",
}
#: A sphere's setting, and the deeds that suit it.
_SPHERES = {
    "leadership": ("city|camp dawn|dusk", "ranks|call|oath"),
    "tactics": ("plains|battlements dusk|blaze", "duel|charge|volley"),
    "spirit": ("sea|mountains stars|dawn", "journey|watch|stand"),
    "lore": ("forest|river day|mist", "tracking|council|rest"),
}
_NEUTRAL = ("road|hills day|dusk", "journey|campfire|meeting")
_HOSTILE = ("wastes|cleft gloom|blaze|storm", "horde|nazgul|flight")


def _first(words: dict[str, str], card: Printed) -> str:
    return next((it for trait, it in words.items() if trait in card.traits), "")


def stand_in(card: Printed) -> str:
    setting, deed = _SPHERES.get(card.sphere, _NEUTRAL if card.sphere else _HOSTILE)
    if not card.hit_points:
        subject = _first(_SUBJECTS, card)
        return f"{setting} {subject or ('' if card.kind == 'location' else deed)}"
    name = unicodedata.normalize("NFD", card.title.split()[0].lower())
    name = name.encode("ascii", "ignore").decode()
    if card.unique and name in cast():
        return f"{setting} {name}"
    people = _first(_PEOPLES, card) or ("goblin-folk" if card.kind == "enemy" else "outlands")
    is_a_person = not {"Creature", "Ent"}.intersection(card.traits)
    return f"{setting} {people} {_first(_CALLINGS, card) if is_a_person else ''}"
