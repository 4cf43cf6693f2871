"""Saruman's host: black plate and the White Hand."""

from hornburg.games.strategy_battle.screen.art.armies.fellowship import WIZARD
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
COATS["isengard-warg"] = Coat("warg", "#66625e", "#2a2726", ())

BONES = "white/3 M-10-66l3 8M-3-63l1 9M4-63v9M11-66l-2 8"
TROLL = PEOPLES["troll"] = Likeness(
    face="""skin M-12 0q0-13 13-12 12 1 13 11l4 5-2 2 2 9q-12 9-26 1-5-6-4-16z;
        ink/3 M2-2l4 1M11-1l3-1M3 10h13; spark/1.3 M3-2l2 .6M12-1.3l1-.3; ink/1.4 M13 4h.1M16 4h.1;
        white~ M4 11l1.5-6 1.5 6zM12 11l1.5-6 1.5 6z""",
    locks="bald",
    helm="metal M-14 6q-3-21 15-21 13 0 15 10l-15-1-4 14z; white/1.6 M1-8l-4-4M2-8v-5M4-8l3-4",
    garb="bare",
    on_body="""metal M-27-56q-4-20 18-19l2 13zM9-76q18-1 17 17l-14-4z;
        metal M-14-58h29l1 12h-31z; ink/1.1 M-14-52h29""",
    blade="cleaver",
    shield="slab",
    build=(1.35, 0.78),
    skin="#8f8478",
    cloth="#3a2c28",
    metal="#555a66",
    legs="#7d7368",
    field="#26252b",
)
LIKENESSES.update(
    {
        "isengard-troll": TROLL,
        "saruman": WIZARD.but(
            weapon="black-staff",
            on_head="#3a383c~ M1 13q4-3 9 0l-4 17z; ink/2.4 M-2-6l7 3M8-3l6-3",
            cloth="#efe9d6",
            trim="#b9b19a",
            cloak="#d9d2bc",
        ),
        "grima": Likeness(
            locks="lank",
            garb="robe",
            weapon="dagger",
            on_body="""#2e2a30 M-25-60l3-12 11-5h22l12 5 3 12-12-3-12 5-12-5z;
                gold/2 M-8-60q10 12 20 0""",
            build=(0.92, 0.9),
            skin="#e6e2cf",
            hair="#141216",
            cloth="#1f1c22",
            trim="#4a4550",
            cloak="#17151a",
        ),
        "lurtz": SCOUT.but(
            helm="hair M-6-16l-7-13q8-6 14 2l-2 11z; leather/3 M-7-20l6-1",
            on_head="white/3.2 M4 2l-8-9M6 1l-3-14M8 1l3-14M10 2l6-9; white/8 M7 4h.1",
            garb="bare",
            on_body="leather/5 M-15-70l28 23",
            skin="#7a3a2c",
        )._replace(build=(1.2, 1.08)),
        "mauhur": SCOUT.but(
            helm="skullcap",
            weapon="scimitar",
            on_body="iron M-14-44l-20-34 9 1 16 30z",
            metal="#8a6a44",
            cloak="#3d4a2e",
        ),
        "uruk-hai-shaman": SCOUT.but(
            helm="pelt", garb="bare", on_body=BONES, weapon="totem", cloak="#4a2a52"
        ),
        "isengard-orc-shaman": ORC.but(
            helm="hood", garb="robe", on_body=BONES, weapon="totem", cloth="#4a5a38"
        ),
    }
)
