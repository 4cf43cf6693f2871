"""What the Free Peoples' event cards do, in our words: (when it may be played, what it does)."""


def _tile(face: str) -> tuple[str, str]:
    return "", f"Adds a Hunt tile worth {face}. It joins the pool once the Fellowship is in Mordor."


def _ward(nation: str, regions: str) -> tuple[str, str]:
    return "", (
        f"Stays on the table. {nation} one step. No Shadow army may enter or attack {regions}, "
        "even in a siege. To be rid of it the Shadow spends an action: any die, plus one Army "
        "card and one Character card from hand."
    )


def _rouse(regions: str, nation: str) -> tuple[str, str]:
    return "", (
        f"Move any of the Companions on the map. If one then stands in {regions}, and it is "
        f"unconquered, {nation} active and At War."
    )


def _unit_and_leader(nation: str, region: str) -> tuple[str, str]:
    return "", f"{region} gains one {nation} unit, Regular or Elite, and one {nation} Leader."


def _elves(region: str) -> tuple[str, str]:
    return "", f"{region} gains one Elven unit, Regular or Elite. Draw a Strategy card."


_ENTS = (
    "Gandalf the White is in play and Fangorn holds a Companion.",
    "Roll three dice against the Shadow army in Orthanc, hitting on 4+. If it is wiped out, its "
    "Nazgûl and Minions die too; Saruman dies if he has no army there. Afterwards, should Gandalf "
    "the White stand in Fangorn or Rohan, you may play another Character card for no die.",
)
_SOFTEN = (
    "Stays on the table. After a Hunt tile is drawn, you may spend this to take 1 less damage."
)

FREE_EVENTS: dict[str, tuple[str, str]] = {
    "elven-cloaks": _tile("0"),
    "elven-rope": _tile("0"),
    "phial-of-galadriel": _tile("−2, which heals"),
    "smeagol-helps-nice-master": _tile("−1, which heals"),
    "mithril-coat-and-sting": (
        "",
        "Stays on the table. After the Shadow draws a Hunt tile, you may spend this to have "
        "another drawn and resolved instead. The first goes back to the pool.",
    ),
    "axe-and-bow": (
        "Gimli or Legolas travels with the Fellowship.",
        f"{_SOFTEN} It is lost once both have left.",
    ),
    "horn-of-gondor": (
        "Boromir travels with the Fellowship.",
        f"{_SOFTEN} It is lost when he leaves.",
    ),
    "wizards-staff": (
        "Gandalf the Grey travels with the Fellowship.",
        "Stays on the table. When the Shadow is about to draw a Hunt tile, you may spend this to "
        "stop the draw. It is lost when Gandalf leaves.",
    ),
    "athelas": ("", "Roll three dice. Each 5+ heals 1 Corruption; with Strider as Guide, each 3+."),
    "there-is-another-way": (
        "",
        "Heal 1 Corruption. With Gollum as Guide, you may then hide the Fellowship, or move it "
        "and face the Hunt as usual.",
    ),
    "i-will-go-alone": (
        "The Fellowship still has a Companion.",
        "One Companion or group separates, and may go one region farther than usual. Heal 1 "
        "Corruption.",
    ),
    "bilbos-song": ("", "Heal 1 Corruption, or 2 with Gollum as Guide."),
    "mirror-of-galadriel": (
        "",
        "One of your unused Character dice turns to Will of the West. If the Fellowship is in an "
        "unconquered Lórien, heal 1 Corruption.",
    ),
    "challenge-of-the-king": (
        "Strider or Aragorn marches with an army in Gondor or Rohan.",
        "Draw three Hunt tiles. Three Eyes kill him, and all go back. Otherwise any Eyes drawn "
        "are out of the game for good, and the rest go back with no effect.",
    ),
    "gwaihir-the-windlord": (
        "",
        "One Companion or group either separates or moves, counting its Level as 4. It may end "
        "inside a besieged Stronghold.",
    ),
    "we-prove-the-swifter": (
        "",
        "One Companion or group either separates or moves, going up to two regions farther than "
        "usual. It may end inside a besieged Stronghold.",
    ),
    "there-and-back-again": (
        "",
        "One Companion or group separates, and may go one region farther than usual. If Gimli or "
        "Legolas then stands in an unconquered Dale, Erebor or Woodland Realm, the Dwarves and the "
        "North become active, and they and the Elves each advance one step.",
    ),
    "eagles-are-coming": (
        "An army with a Companion shares or borders the region of a Shadow army with Nazgûl.",
        "Roll a die for each of those Nazgûl, five at most: each 5+ kills one. The rest flee "
        "together to another unconquered Sauron Stronghold. None of this touches the Witch-king.",
    ),
    "ents-treebeard": _ENTS,
    "ents-huorns": _ENTS,
    "ents-entmoot": _ENTS,
    "dead-men-of-dunharrow": (
        "Strider or Aragorn is in Rohan, even under siege.",
        "He goes to Erech, Lamedon or Pelargir, with any Companions beside him. A Shadow army "
        "there takes one die's worth of hits and must retreat. If it cannot, it is wiped out; a "
        "wiped-out army loses its Nazgûl and Minions. You may then recruit up to three Gondor "
        "Regulars there, which retakes a captured settlement.",
    ),
    "house-of-the-stewards": (
        "Boromir is in Gondor.",
        "His region gains one Gondor unit, Regular or Elite. Draw two Strategy cards.",
    ),
    "grey-company": (
        "Strider or Aragorn marches with an army.",
        "One Regular of that army is eliminated, and an Elite of its nation takes its place. Draw "
        "two Strategy cards.",
    ),
    "last-battle": (
        "Aragorn marches with an army outside every Free Peoples nation.",
        "Stays on the table while that holds. Dice that move the Fellowship stay out of the Hunt "
        "Box. It ends when the Fellowship is declared or revealed.",
    ),
    "a-power-too-great": _ward("The Elves advance", "Lórien, Rivendell or the Grey Havens"),
    "power-of-tom-bombadil": _ward("The North advances", "the Old Forest, the Shire or Buckland"),
    "book-of-mazarbul": _rouse("Erebor or Ered Luin", "the Dwarves become"),
    "spirit-of-mordor": (
        "",
        "Pick a Shadow army whose units come from more than one nation. Roll five dice against "
        "it, hitting on 5+.",
    ),
    "faramirs-rangers": (
        "",
        "Roll three dice against one Shadow army in Osgiliath or either Ithilien, hitting on 5+. "
        "If you then have an army in Osgiliath, it gains one Gondor unit, Regular or Elite, and "
        "one Gondor Leader.",
    ),
    "fear-fire-foes": _rouse("the Shire or Bree", "the North becomes"),
    "wisdom-of-elrond": (
        "",
        "Pick a Free Peoples nation. It becomes active and advances one step.",
    ),
    "red-arrow": (
        "Gondor is active.",
        "Rohan advances one step. Edoras gains one Rohan unit, Regular or Elite, and one Rohan "
        "Leader.",
    ),
    "help-unlooked-for": (
        "",
        "One of your armies attacks a neighbouring Shadow army that is laying siege. All through "
        "the battle, each unit of the garrison takes one die from the Shadow's combat roll, "
        "leaving at least one.",
    ),
    "paths-of-the-woses": (
        "Rohan is At War.",
        "One army in Rohan, even a besieged one, goes straight to Minas Tirith. If the Shadow "
        "holds or besieges the city, it goes to a neighbouring region instead. No enemy army may "
        "be where it arrives.",
    ),
    "through-a-day-and-a-night": (
        "One of your armies has a Companion.",
        "That army marches up to two regions, and a Companion must go with it. It may split at "
        "the start, but nobody joins or leaves on the way.",
    ),
    "cirdans-ships": (
        "The Elves are At War.",
        "One of your armies in a coastal region gains two Elven units, each Regular or Elite.",
    ),
    "guards-of-the-citadel": _unit_and_leader("Gondor", "Minas Tirith"),
    "celeborns-galadhrim": _elves("Lórien"),
    "riders-of-theoden": _unit_and_leader("Rohan", "Edoras, or a Rohan region with a Companion,"),
    "grimbeorn-the-old": _unit_and_leader("North", "Carrock"),
    "imrahil-of-dol-amroth": _unit_and_leader("Gondor", "Dol Amroth"),
    "king-brands-men": ("", "Dale gains two North Regulars. Draw a Strategy card."),
    "swords-in-eriador": (
        "",
        "The Shire gains one North unit and Ered Luin one Dwarven unit, each Regular or Elite. "
        "Draw a Strategy card.",
    ),
    "kindred-of-glorfindel": _elves("Rivendell"),
    "dain-ironfoots-guard": _unit_and_leader("Dwarven", "Erebor"),
    "eomer": _unit_and_leader("Rohan", "One Rohan settlement, neither captured nor besieged,"),
    "thranduils-archers": _elves("The Woodland Realm"),
}
