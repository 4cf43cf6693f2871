"""The 105 regions of the board, their settlements and their borders."""

from typing import NamedTuple

TOWN, CITY, STRONGHOLD, FORTIFICATION = "town", "city", "stronghold", "fortification"


class Region(NamedTuple):
    id: str
    name: str
    #: Empty for a region of no nation.
    nation: str
    #: Town, city, stronghold, fortification (which is no settlement), or empty.
    site: str
    points: int
    adjacent: tuple[str, ...]


def _ids(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_LANDS: dict[str, tuple[tuple[str, str, str], ...]] = {
    "dwarves": (
        ("erebor", "Erebor", STRONGHOLD),
        ("ered-luin", "Ered Luin", TOWN),
        ("iron-hills", "Iron Hills", TOWN),
        ("north-ered-luin", "North Ered Luin", ""),
    ),
    "elves": (
        ("grey-havens", "Grey Havens", STRONGHOLD),
        ("lorien", "Lórien", STRONGHOLD),
        ("rivendell", "Rivendell", STRONGHOLD),
        ("woodland-realm", "Woodland Realm", STRONGHOLD),
    ),
    "gondor": (
        ("anfalas", "Anfalas", ""),
        ("dol-amroth", "Dol Amroth", STRONGHOLD),
        ("druadan-forest", "Drúadan Forest", ""),
        ("erech", "Erech", ""),
        ("lamedon", "Lamedon", TOWN),
        ("lossarnach", "Lossarnach", TOWN),
        ("minas-tirith", "Minas Tirith", STRONGHOLD),
        ("pelargir", "Pelargir", CITY),
    ),
    "north": (
        ("bree", "Bree", TOWN),
        ("buckland", "Buckland", ""),
        ("carrock", "Carrock", TOWN),
        ("dale", "Dale", CITY),
        ("north-downs", "North Downs", ""),
        ("old-forest-road", "Old Forest Road", ""),
        ("rhosgobel", "Rhosgobel", ""),
        ("the-shire", "The Shire", CITY),
    ),
    "rohan": (
        ("eastemnet", "Eastemnet", ""),
        ("edoras", "Edoras", CITY),
        ("folde", "Folde", TOWN),
        ("fords-of-isen", "Fords of Isen", FORTIFICATION),
        ("helms-deep", "Helm's Deep", STRONGHOLD),
        ("westemnet", "Westemnet", TOWN),
    ),
    "isengard": (
        ("gap-of-rohan", "Gap of Rohan", ""),
        ("north-dunland", "North Dunland", TOWN),
        ("orthanc", "Orthanc", STRONGHOLD),
        ("south-dunland", "South Dunland", TOWN),
    ),
    "sauron": (
        ("angmar", "Angmar", CITY),
        ("barad-dur", "Barad-dûr", STRONGHOLD),
        ("dol-guldur", "Dol Guldur", STRONGHOLD),
        ("gorgoroth", "Gorgoroth", ""),
        ("minas-morgul", "Minas Morgul", STRONGHOLD),
        ("morannon", "Morannon", STRONGHOLD),
        ("moria", "Moria", STRONGHOLD),
        ("mount-gram", "Mount Gram", ""),
        ("mount-gundabad", "Mount Gundabad", STRONGHOLD),
        ("nurn", "Nurn", TOWN),
        ("southern-mirkwood", "Southern Mirkwood", ""),
    ),
    "southrons": (
        ("east-rhun", "East Rhûn", ""),
        ("far-harad", "Far Harad", CITY),
        ("khand", "Khand", ""),
        ("near-harad", "Near Harad", TOWN),
        ("north-rhun", "North Rhûn", TOWN),
        ("south-rhun", "South Rhûn", TOWN),
        ("umbar", "Umbar", STRONGHOLD),
    ),
    "": (
        ("andrast", "Andrast", ""),
        ("arnor", "Arnor", ""),
        ("ash-mountains", "Ash Mountains", ""),
        ("cardolan", "Cardolan", ""),
        ("dagorlad", "Dagorlad", ""),
        ("dead-marshes", "Dead Marshes", ""),
        ("dimrill-dale", "Dimrill Dale", ""),
        ("druwaith-iaur", "Drúwaith Iaur", ""),
        ("eagles-eyrie", "Eagles' Eyrie", ""),
        ("east-harondor", "East Harondor", ""),
        ("eastern-brown-lands", "Eastern Brown Lands", ""),
        ("eastern-emyn-muil", "Eastern Emyn Muil", ""),
        ("eastern-mirkwood", "Eastern Mirkwood", ""),
        ("enedwaith", "Enedwaith", ""),
        ("ettenmoors", "Ettenmoors", ""),
        ("evendim", "Evendim", ""),
        ("fangorn", "Fangorn", ""),
        ("fords-of-bruinen", "Fords of Bruinen", ""),
        ("forlindon", "Forlindon", ""),
        ("gladden-fields", "Gladden Fields", ""),
        ("goblins-gate", "Goblin's Gate", ""),
        ("harlindon", "Harlindon", ""),
        ("high-pass", "High Pass", ""),
        ("hollin", "Hollin", ""),
        ("minhiriath", "Minhiriath", ""),
        ("narrows-of-the-forest", "Narrows of the Forest", ""),
        ("noman-lands", "Noman-Lands", ""),
        ("north-anduin-vale", "North Anduin Vale", ""),
        ("north-ithilien", "North Ithilien", ""),
        ("northern-dorwinion", "Northern Dorwinion", ""),
        ("northern-mirkwood", "Northern Mirkwood", ""),
        ("northern-rhovanion", "Northern Rhovanion", ""),
        ("old-ford", "Old Ford", ""),
        ("old-forest", "Old Forest", ""),
        ("osgiliath", "Osgiliath", FORTIFICATION),
        ("parth-celebrant", "Parth Celebrant", ""),
        ("south-anduin-vale", "South Anduin Vale", ""),
        ("south-downs", "South Downs", ""),
        ("south-ered-luin", "South Ered Luin", ""),
        ("south-ithilien", "South Ithilien", ""),
        ("southern-dorwinion", "Southern Dorwinion", ""),
        ("southern-rhovanion", "Southern Rhovanion", ""),
        ("tharbad", "Tharbad", ""),
        ("tower-hills", "Tower Hills", ""),
        ("trollshaws", "Trollshaws", ""),
        ("vale-of-the-carnen", "Vale of the Carnen", ""),
        ("vale-of-the-celduin", "Vale of the Celduin", ""),
        ("weather-hills", "Weather Hills", ""),
        ("west-harondor", "West Harondor", ""),
        ("western-brown-lands", "Western Brown Lands", ""),
        ("western-emyn-muil", "Western Emyn Muil", ""),
        ("western-mirkwood", "Western Mirkwood", ""),
        ("withered-heath", "Withered Heath", ""),
    ),
}

#: Each open border once, from west to east: a region, then neighbours of it.
_BORDERS = """
    forlindon grey-havens
    harlindon grey-havens south-ered-luin
    grey-havens ered-luin tower-hills
    ered-luin north-ered-luin tower-hills evendim
    north-ered-luin evendim
    tower-hills south-ered-luin evendim the-shire
    south-ered-luin minhiriath the-shire old-forest cardolan
    evendim the-shire arnor buckland north-downs
    minhiriath enedwaith cardolan tharbad
    the-shire buckland old-forest
    arnor north-downs angmar ettenmoors
    andrast druwaith-iaur anfalas
    buckland old-forest north-downs cardolan bree south-downs
    enedwaith druwaith-iaur tharbad gap-of-rohan south-dunland
    old-forest cardolan
    north-downs bree ettenmoors weather-hills
    cardolan tharbad south-downs north-dunland
    angmar ettenmoors mount-gram
    druwaith-iaur gap-of-rohan fords-of-isen
    bree south-downs weather-hills
    tharbad south-dunland north-dunland
    ettenmoors weather-hills mount-gram trollshaws
    gap-of-rohan south-dunland fords-of-isen orthanc
    south-downs weather-hills north-dunland trollshaws hollin
    weather-hills trollshaws
    anfalas erech dol-amroth
    mount-gram mount-gundabad
    south-dunland north-dunland
    fords-of-isen orthanc helms-deep fangorn westemnet
    north-dunland hollin moria
    trollshaws hollin fords-of-bruinen rivendell
    hollin fords-of-bruinen moria
    fords-of-bruinen rivendell high-pass
    mount-gundabad eagles-eyrie
    helms-deep westemnet
    erech dol-amroth lamedon
    high-pass goblins-gate
    moria dimrill-dale
    fangorn westemnet parth-celebrant eastemnet
    dol-amroth lamedon
    lorien dimrill-dale parth-celebrant
    goblins-gate old-ford
    eagles-eyrie old-ford carrock
    westemnet edoras eastemnet folde
    umbar west-harondor near-harad
    edoras folde
    gladden-fields dimrill-dale old-ford rhosgobel north-anduin-vale
    dimrill-dale parth-celebrant south-anduin-vale north-anduin-vale
    parth-celebrant eastemnet south-anduin-vale western-brown-lands
    lamedon pelargir
    old-ford carrock rhosgobel
    carrock rhosgobel northern-mirkwood western-mirkwood old-forest-road
    eastemnet folde druadan-forest western-brown-lands western-emyn-muil
    folde druadan-forest
    south-anduin-vale north-anduin-vale dol-guldur western-brown-lands
    pelargir lossarnach west-harondor osgiliath
    rhosgobel north-anduin-vale narrows-of-the-forest old-forest-road
    north-anduin-vale dol-guldur narrows-of-the-forest
    lossarnach minas-tirith osgiliath
    northern-mirkwood western-mirkwood woodland-realm withered-heath
    druadan-forest western-emyn-muil minas-tirith dead-marshes osgiliath
    western-mirkwood old-forest-road woodland-realm
    west-harondor near-harad osgiliath south-ithilien east-harondor
    dol-guldur western-brown-lands narrows-of-the-forest eastern-mirkwood southern-mirkwood
    dol-guldur eastern-brown-lands
    western-brown-lands western-emyn-muil eastern-brown-lands
    narrows-of-the-forest old-forest-road eastern-mirkwood
    western-emyn-muil dead-marshes eastern-brown-lands eastern-emyn-muil
    minas-tirith osgiliath
    old-forest-road woodland-realm eastern-mirkwood northern-rhovanion dale
    woodland-realm withered-heath dale
    dead-marshes osgiliath eastern-emyn-muil north-ithilien
    eastern-mirkwood southern-mirkwood northern-rhovanion
    withered-heath erebor dale
    southern-mirkwood eastern-brown-lands northern-rhovanion southern-rhovanion
    near-harad east-harondor far-harad khand
    osgiliath south-ithilien north-ithilien
    eastern-brown-lands eastern-emyn-muil southern-rhovanion noman-lands
    eastern-emyn-muil north-ithilien noman-lands dagorlad
    south-ithilien east-harondor north-ithilien minas-morgul
    northern-rhovanion dale southern-rhovanion vale-of-the-celduin vale-of-the-carnen
    north-ithilien minas-morgul dagorlad
    erebor dale iron-hills
    dale vale-of-the-carnen iron-hills
    southern-rhovanion noman-lands vale-of-the-celduin northern-dorwinion southern-dorwinion
    noman-lands dagorlad southern-dorwinion ash-mountains
    minas-morgul gorgoroth
    morannon dagorlad gorgoroth
    dagorlad ash-mountains
    vale-of-the-celduin vale-of-the-carnen northern-dorwinion north-rhun
    vale-of-the-carnen iron-hills north-rhun east-rhun
    iron-hills east-rhun
    northern-dorwinion southern-dorwinion north-rhun
    southern-dorwinion ash-mountains south-rhun
    far-harad khand
    nurn gorgoroth
    ash-mountains south-rhun
    gorgoroth barad-dur
    north-rhun east-rhun
    south-rhun east-rhun
"""


def _regions() -> dict[str, Region]:
    near: dict[str, list[str]] = {}
    for line in _BORDERS.strip().splitlines():
        region, *others = line.split()
        for other in others:
            near.setdefault(region, []).append(other)
            near.setdefault(other, []).append(region)
    points = {CITY: 1, STRONGHOLD: 2}
    found = [
        Region(region, name, nation, site, points.get(site, 0), tuple(sorted(near[region])))
        for nation, lands in _LANDS.items()
        for region, name, site in lands
    ]
    return {it.id: it for it in sorted(found)}


REGIONS = _regions()
ADJACENT = {it.id: it.adjacent for it in REGIONS.values()}

#: Each settlement with its nation.
SETTLEMENTS = {it.id: it.nation for it in REGIONS.values() if it.site in (TOWN, CITY, STRONGHOLD)}
#: Each Stronghold with its nation.
STRONGHOLDS = {it.id: it.nation for it in REGIONS.values() if it.site == STRONGHOLD}

MORDOR_GATES = ("minas-morgul", "morannon")
EAST_EDGE = ("east-rhun", "far-harad", "khand", "south-rhun")
COAST = _ids("""
    andrast anfalas arnor dol-amroth druwaith-iaur enedwaith evendim forlindon grey-havens
    harlindon lamedon minhiriath north-ered-luin pelargir south-ered-luin umbar west-harondor
""")
GONDOR_COAST = tuple(it for it in COAST if REGIONS[it].nation == "gondor")
