"""What the Shadow's event cards do, in our words: (when it may be played, what it does)."""


def _tile(face: str) -> tuple[str, str]:
    return "", f"Adds a Hunt tile: {face}. It joins the pool once the Fellowship is in Mordor."


_EXPOSED = "The Fellowship's region has no settlement of a Free Peoples nation, or it is in Mordor."
_ON_THE_MOVE = "The Fellowship's progress is 1 or more."
_REVEALED = "The Fellowship is revealed."
_SARUMAN = "Saruman is in play."
_WITCH_KING = "The Witch-king is in play."
_ALL_AT_WAR = "All three Shadow nations are At War."
_SAURON = "Sauron is At War."
_ISENGARD = "Isengard is At War."
_SOUTHRONS = "The Southrons & Easterlings are At War."
_DRAW = "Draw a Hunt tile. An Eye or a Free Peoples tile is set aside and does nothing."
_HAVEN = (
    "It ends when the Fellowship is declared in an unconquered Free Peoples City or Stronghold."
)
_GOLLUM = "With Gollum as Guide, add 1 Corruption instead."
_ASSAULT = (
    "That army assaults the Stronghold for three rounds, spending no Elite to go on. In round 1 "
    "the garrison may play a combat card only if it has a Companion."
)
_JOIN = "must end with another Shadow army that is not besieged"

SHADOW_EVENTS: dict[str, tuple[str, str]] = {
    "shelobs-lair": _tile("one die's worth of damage, and Stop"),
    "ring-is-mine": _tile("an Eye, with Reveal and Stop"),
    "on-on-they-went": _tile("3 damage and Stop"),
    "give-it-to-uss": _tile("1 damage, Reveal and Stop"),
    "orc-patrol": (_EXPOSED, f"{_DRAW} Any other counts as a successful Hunt."),
    "isildurs-bane": (
        _EXPOSED,
        f"{_DRAW} Any other counts as a successful Hunt whose damage nothing can lower.",
    ),
    "foul-thing-from-the-deep": (
        _EXPOSED,
        f"{_DRAW} Any other counts as a successful Hunt in which a random Companion, if one is "
        "left, must be the casualty before any damage becomes Corruption.",
    ),
    "candles-of-corpses": (
        _EXPOSED,
        "Roll three dice. Each 4+ adds 1 Corruption; with Gollum as Guide, only each 6.",
    ),
    "nazgul-search": (
        _ON_THE_MOVE,
        "Fly any Nazgûl. If one is then in the Fellowship's region, the Fellowship is revealed.",
    ),
    "cruel-weather": (
        _ON_THE_MOVE,
        "Shift the Ring-bearers to a neighbouring region. Their progress does not change.",
    ),
    "nazgul-strike": (
        _ON_THE_MOVE,
        "Fly any Nazgûl. If one is then in the Fellowship's region, you may either discard a Free "
        "Peoples Character card from the table or make a Hunt roll.",
    ),
    "morgul-wound": (_REVEALED, "Add 2 Corruption if it stands at 3 or less; otherwise add 1."),
    "lure-of-the-ring": (
        _REVEALED,
        "A Companion of the Fellowship is picked at random. The Free Peoples either lose him or "
        f"take his Level in Corruption. {_GOLLUM}",
    ),
    "breaking-of-the-fellowship": (
        _REVEALED,
        f"{_DRAW} Otherwise as many Companions as its number, picked by the Free Peoples, separate "
        f"and stay in the Fellowship's region. Its icons are ignored. {_GOLLUM}",
    ),
    "worn-with-sorrow-and-toil": (
        "",
        "Stays on the table. Whenever a Companion falls as a Hunt casualty, you may discard a Free "
        f"Peoples Character card: a random one from hand, or one you pick on the table. {_HAVEN}",
    ),
    "flocks-of-crebain": (
        "",
        "Stays on the table. Before a Hunt roll, you may spend this for +1 on its dice and "
        f"re-rolls. {_HAVEN}",
    ),
    "balrog-of-moria": (
        "",
        "Stays on the table. When the Fellowship is declared or revealed along a path that touches "
        "Moria, you may spend this to draw one more tile. An Eye does nothing; any other counts as "
        "a successful Hunt, but cannot reveal a Fellowship declared in a Free Peoples City or "
        "Stronghold. You may also spend it from the table as a combat card.",
    ),
    "lidless-eye": ("", "Turn up to three of your unused dice to Eyes. They go in the Hunt Box."),
    "dreadful-spells": (
        "A Shadow army with Nazgûl shares or borders the region of a Free Peoples army.",
        "Roll a die against that army for each of those Nazgûl, five at most, hitting on 5+.",
    ),
    "grond": ("The Witch-king is with a besieging army.", _ASSAULT),
    "palantir-of-orthanc": (
        _SARUMAN,
        "Stays on the table while he lives. After each event that you play with an Event die, draw "
        "a card from either deck. To be rid of it the Free Peoples spend an action: Will of the "
        "West, or any die and an Elven Ring.",
    ),
    "wormtongue": (
        _SARUMAN,
        "Stays on the table while he lives and Rohan is passive. Only three things activate Rohan: "
        "a Companion, declaring the Fellowship in Edoras or Helm's Deep, or an attack on either.",
    ),
    "ringwraiths-are-abroad": (
        "",
        "Fly any Nazgûl. You may then move up to two armies that each take a Nazgûl along, or "
        "attack with one such army.",
    ),
    "black-captain-commands": (
        _WITCH_KING,
        "Either two Nazgûl join him or you fly any Nazgûl. His army may then move or attack.",
    ),
    "return-to-valinor": (
        "The Shadow holds an Elven Stronghold.",
        "At each Elven Stronghold not under siege, roll a die for every Elven unit there, five at "
        "most. Each 6 is a hit on those Elves.",
    ),
    "fighting-uruk-hai": (
        "Saruman is in play and a besieging army has an Isengard unit.",
        _ASSAULT,
    ),
    "denethors-folly": (
        "The Shadow is besieging Minas Tirith.",
        "Stays on the table while the siege lasts. One Leader in the city dies now, and the Free "
        "Peoples get no combat cards in battles there. To be rid of it they spend an action: Will "
        "of the West, or any die if Gandalf or Aragorn is in Minas Tirith.",
    ),
    "day-without-dawn": (_ALL_AT_WAR, "The Free Peoples lose every unused Will of the West die."),
    "threats-and-promises": (
        "",
        "Stays on the table. A Muster action cannot advance a passive Free Peoples nation. It ends "
        "when an attack or a Companion's ability advances a Free Peoples nation.",
    ),
    "stormcrow": (
        "The Fellowship or a Companion is within a Free Peoples nation that is not At War.",
        "That nation falls back one step. The Free Peoples then eliminate one of its Leaders or "
        "units, anywhere on the map.",
    ),
    "shadows-gather": ("", f"One army marches up to three regions. It {_JOIN}."),
    "shadow-lengthens": ("", f"Two armies march up to two regions apiece. Each {_JOIN}."),
    "shadow-is-moving": (_ALL_AT_WAR, "Up to four different armies each move one region."),
    "corsairs-of-umbar": (
        _SOUTHRONS,
        "An army sails from Umbar to Anfalas, Dol Amroth, Lamedon or Pelargir, and is cut to the "
        "stacking limit if it joins another. It attacks any Free Peoples army there, and cannot "
        "break off unless that army was already besieged.",
    ),
    "rage-of-the-dunlendings": (
        _ISENGARD,
        "A free region bordering North or South Dunland gains two Isengard Regulars. Up to four "
        "Isengard units from the two Dunlands may join them.",
    ),
    "return-of-the-witch-king": (
        _WITCH_KING,
        "He goes to Angmar, which gains two Sauron Regulars and one Sauron Elite.",
    ),
    "half-orcs-and-goblin-men": (
        _ISENGARD,
        "Any one Shadow army gains an Isengard unit, Regular or Elite.",
    ),
    "olog-hai": (_SAURON, "Any one Shadow army gains a Sauron unit, Regular or Elite."),
    "hill-trolls": (_SAURON, "Two Sauron Regulars, wherever they stand, become Elites."),
    "a-new-power-is-rising": (
        _SARUMAN,
        "Each Dunland gains two Isengard Regulars. Orthanc gains two Isengard units, each Regular "
        "or Elite.",
    ),
    "many-kings": (
        "",
        "Three different settlements of the Southrons & Easterlings each gain two of their "
        "Regulars.",
    ),
    "king-is-revealed": (
        "Aragorn is in play.",
        "Minas Morgul gains five Sauron Regulars and a Nazgûl.",
    ),
    "misty-mountains": (
        "",
        "Either Mount Gram or Moria gains a Nazgûl and two Sauron units, each Regular or Elite.",
    ),
    "orcs-multiplying-again": (
        "",
        "Dol Guldur and Mount Gundabad each gain three Sauron Regulars.",
    ),
    "horde-from-the-east": (
        _SOUTHRONS,
        "Five of their Regulars arrive in one free region: East Rhûn, South Rhûn, Khand or Far "
        "Harad.",
    ),
    "monsters-roused": (
        "",
        "Angmar, the Ettenmoors and the Weather Hills each gain a Sauron Regular, and the "
        "Trollshaws a Sauron Elite.",
    ),
    "long-planned-war": (
        _ALL_AT_WAR,
        "Gorgoroth gains five Southron Regulars, and Nurn five Sauron Regulars.",
    ),
    "pits-of-mordor": (
        _SAURON,
        "Three different Sauron Strongholds each gain two Sauron Regulars.",
    ),
}
