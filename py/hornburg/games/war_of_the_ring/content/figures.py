"""Every kind of figure: each nation's units and Leaders, the Nazgûl, and the 13 characters."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS, SHADOW

REGULAR, ELITE, LEADER, CHARACTER = "regular", "elite", "leader", "character"

NAZGUL = "nazgul"
GREY, WHITE, STRIDER, ARAGORN = "gandalf-the-grey", "gandalf-the-white", "strider", "aragorn"
BOROMIR, LEGOLAS, GIMLI, GOLLUM = "boromir", "legolas", "gimli", "gollum"
SARUMAN, WITCH_KING, MOUTH = "saruman", "witch-king", "mouth-of-sauron"
HOBBITS = ("meriadoc", "peregrin")
FELLOWSHIP = (GREY, STRIDER, BOROMIR, LEGOLAS, GIMLI, *HOBBITS)
COMPANIONS = (*FELLOWSHIP, WHITE, ARAGORN)
MINIONS = (SARUMAN, WITCH_KING, MOUTH)

#: The Witch-king's Level: he flies anywhere.
UNLIMITED = 99


class Figure(NamedTuple):
    id: str
    name: str
    side: str
    kind: str
    #: Empty for a Companion who can activate any nation, and for Gollum.
    nation: str
    level: int = 0
    leadership: int = 0
    #: Captain of the West: one more combat die.
    captain: bool = False
    extra_die: bool = False


CHARACTERS = {
    it.id: it
    for it in (
        Figure(GREY, "Gandalf the Grey", FREE, CHARACTER, "", 3, 1, captain=True),
        Figure(STRIDER, "Strider", FREE, CHARACTER, "north", 3, 1, captain=True),
        Figure(BOROMIR, "Boromir", FREE, CHARACTER, "gondor", 2, 1, captain=True),
        Figure(LEGOLAS, "Legolas", FREE, CHARACTER, "elves", 2, 1, captain=True),
        Figure(GIMLI, "Gimli", FREE, CHARACTER, "dwarves", 2, 1, captain=True),
        Figure("meriadoc", "Meriadoc", FREE, CHARACTER, "", 1, 1),
        Figure("peregrin", "Peregrin", FREE, CHARACTER, "", 1, 1),
        Figure(WHITE, "Gandalf the White", FREE, CHARACTER, "", 3, 1, extra_die=True),
        Figure(ARAGORN, "Aragorn", FREE, CHARACTER, "", 3, 2, captain=True, extra_die=True),
        Figure(GOLLUM, "Gollum", FREE, CHARACTER, ""),
        Figure(SARUMAN, "Saruman", SHADOW, CHARACTER, "isengard", 0, 1, extra_die=True),
        Figure(
            WITCH_KING, "The Witch-king", SHADOW, CHARACTER, "sauron", UNLIMITED, 2, False, True
        ),
        Figure(MOUTH, "The Mouth of Sauron", SHADOW, CHARACTER, "sauron", 3, 2, extra_die=True),
    )
}


def figure_id(nation: str, kind: str) -> str:
    """Such as `gondor-regular`. Sauron's Leader is `nazgul`."""
    return NAZGUL if (nation, kind) == ("sauron", LEADER) else f"{nation}-{kind}"


#: How many the box holds of every figure but the characters.
SUPPLY = {
    figure_id(nation.id, kind): count
    for nation in NATIONS.values()
    for kind, count in zip((REGULAR, ELITE, LEADER), nation.figures, strict=True)
    if count
}

FIGURES = {
    figure: Figure(
        figure,
        "Nazgûl" if figure == NAZGUL else f"{nation.adjective} {kind.title()}",
        nation.side,
        kind,
        nation.id,
        leadership=int(kind == LEADER),
    )
    for nation in NATIONS.values()
    for kind in (REGULAR, ELITE, LEADER)
    if (figure := figure_id(nation.id, kind)) in SUPPLY
} | CHARACTERS

UNITS = frozenset(it.id for it in FIGURES.values() if it.kind in (REGULAR, ELITE))
#: The Free Peoples' Leaders, who cannot stand without a unit.
LEADERS = frozenset(it.id for it in FIGURES.values() if it.kind == LEADER and it.side == FREE)
