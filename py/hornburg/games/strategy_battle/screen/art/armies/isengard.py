"""Saruman's host: black plate and the White Hand."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    COATS,
    LIKENESSES,
    PEOPLES,
    Coat,
    Likeness,
)

WAR_PAINT = "white/2.6 M0-52l-9-11M2-53l-3-14M5-53l3-14M7-52l7-10; white/8 M3-52h.1"
FACE_PAINT = "white/2.2 M3-6l-7-6M5-7l-2-8M7-7l3-8M9-6l5-5"

URUK = PEOPLES["uruk-hai"] = Likeness(
    face="uruk",
    locks="lank",
    helm="uruk",
    garb="plate",
    blade="cleaver",
    shield="slab",
    device="hand",
    build=(1.1, 1),
    skin="#8a5440",
    hair="#17151a",
    cloth="#3a2c28",
    trim="#8b929c",
    metal="#666c7a",
    legs="#33302f",
    field="#26252b",
)
SCOUT = URUK.but(helm="hide", garb="rags", cloth="#5a4230", metal="#7a5a3a", locks="long")
ORC = PEOPLES["orc"] = Likeness(
    face="orc",
    locks="tufts",
    helm="kettle",
    garb="rags",
    blade="scimitar",
    shield="planks",
    device="hand",
    build=(1, 0.84),
    skin="#93a05a",
    hair="#26221c",
    cloth="#54402e",
    trim="#8b929c",
    metal="#7d7266",
    legs="#3a322a",
    field="#26252b",
)

LIKENESSES.update(
    {
        "uruk-hai-captain": URUK.but(helm="crested", metal="#7c8392", cloak="#8c1f1a"),
        "uruk-hai-berserker": URUK.but(
            helm="skullcap", locks="bald", garb="bare", on_body=WAR_PAINT, skin="#a85a40"
        )._replace(build=(1.2, 1.05)),
        "uruk-hai-engineer": URUK.but(helm="skullcap", cloth="#a5561e", blade="mallet"),
        "uruk-hai-siege-crew": SCOUT.but(garb="bare", blade="mallet"),
        "uruk-hai-siege-veteran": SCOUT.but(helm="crested", metal="#555a66", blade="mallet"),
        "uruk-hai-scout": SCOUT,
        "uruk-hai-scout-captain": SCOUT.but(helm="", on_head=FACE_PAINT, cloak="#8c1f1a"),
        "uruk-hai-drummer": SCOUT.but(garb="bare", on_body=WAR_PAINT),
        "ugluk": SCOUT.but(helm="", locks="wild", garb="plate", weapon="whip", skin="#6e4a44"),
        "isengard-orc-captain": ORC.but(helm="horned", cloak="#8c1f1a"),
        "isengard-warg-rider": ORC.but(helm="", garb="furs", trim="#8a7a62", skin="#a89a62"),
        "grishnakh": ORC.but(helm="", locks="lank", garb="furs", skin="#8d9a8a", hair="#c9c5b8"),
        "snaga": ORC.but(helm="", locks="bald", skin="#c2c070", blade="dagger")._replace(
            build=(0.85, 0.74)
        ),
        "sharku": ORC.but(
            helm="",
            garb="furs",
            weapon="dagger",
            on_head="blood/2 M-3-14l7 22M3-16l4 11; iron/3 M-7-14l3 4",
            skin="#c99a6a",
            trim="#d9cfb4",
            cloak="#4a3626",
        ),
    }
)

COATS["warg"] = Coat("warg", "#7d6a54", "#3d3128", ("pelt",))
