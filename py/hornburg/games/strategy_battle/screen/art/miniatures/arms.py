"""Weapons, shields and banners, and which of them a model's wargear shows."""

from typing import NamedTuple


class Held(NamedTuple):
    """Its grip is at the origin, and it points up."""

    drawing: str
    #: Degrees forward from upright, and where the hand is.
    turn: int = 18
    hand: tuple[int, int] = (31, -52)
    #: What stands for it from afar.
    mark: str = "steel=9 M34-40l14-52"


_HILT = "leather=4 M0-6v15; gold=3.5 M-9-8h18"
_POLE = "steel=8 M36 0l12-130"
_BOW_MARK = "white=8 M36-104q36 42 0 84"
_BOW = """white/1.5 M-9-43L-24 0-9 43; {0}=4.5 M-7-48q-4 7 0 13 18 35 0 70-4 6 0 13;
    white=1.5 M-24 0h42; steel M28 0l-11-5v10z"""
_FLAME = """fire M0-30c-18 0-18-18-9-28 0 6 3 7 5 7-3-9 2-17 9-21-1 12 11 16 11 28 0 9-7 14-16 14z;
    spark~ M0-33c-9 0-8-10 1-19 0 7 7 8 7 13 0 4-4 6-8 6z"""

WEAPONS = {
    "sword": Held(f"steel M-4.5-8v-44l4.5-10 4.5 10v44z; iron/1.2 M0-12v-38; {_HILT}"),
    "longsword": Held(f"steel M-4.5-8v-60l4.5-11 4.5 11v60z; iron/1.2 M0-12v-54; {_HILT}", 14),
    "dagger": Held(f"steel M-4-8v-22l4-9 4 9v22z; {_HILT}", 30),
    "elven": Held("steel M-4-10q-3-36 14-62 0 34-6 62z; gold=4 M0-10q0 12-4 22", 12),
    "cleaver": Held("iron M-5-6v-56h21l-9 9v47z; shine/2 M-1-10v-48; leather=4 M1-5v14"),
    "scimitar": Held("iron M-4-6q-5-28 7-52l11 13-5 3 3 6q-8 14-7 30z; leather=4 M0-5v13", 24),
    "club": Held("wood M-3 10l-5-52q8-14 16 0l-5 52z; steel M7-40l9-2-9-5zM-7-32l-9-2 8-5z", 24),
    "mace": Held("leather=4 M0 12v-50; iron M0-62l5 9 9 1-5 8 5 8-9 1-5 6-5-6-9-1 5-8-5-8 9-1z"),
    "whip": Held("leather=4 M0 8v-26; #d9c08a=1.2 M0-18q2-26 16-22t-2-26 6-14", 24),
    "great-blade": Held(
        "steel M-6-8v-66l-12-9h36l-12 9v66z; blood~ M-4-74h9v26l-4-7-5 12z; leather=5 M0-7v28",
        20,
        mark="steel=14 M32-36l20-80",
    ),
    "axe": Held(
        (
            "wood=4.5 M0 30v-94; steel M2-58q10 0 19-11 11 19 0 40-9-12-19-13z; "
            "iron M-2-56l-10 6 10 5z"
        ),
        16,
        mark="wood=7 M32-20l16-88; steel M46-112l30 4-6 36-28-16z",
    ),
    "double-axe": Held(
        """leather=5 M0 32v-92; steel M2-54q10 0 18-12 13 21 0 42-8-12-18-12zM-2-54q-10 0-18-12
        -13 21 0 42 8-12 18-12z; gold/4 M0-54v18""",
        16,
        (36, -50),
    ),
    "spear": Held("wood=3.5 M0 48v-112; steel M0-90q10 16 0 28-10-12 0-28z", 10, mark=_POLE),
    "glaive": Held("gold=3 M0 48v-108; steel M-2-58q-8-22 8-42-1 22-2 42z", 10, mark=_POLE),
    "pike": Held(
        "#4a4038=3.5 M0 48v-150; steel M0-132l5 22 9 8h-18z",
        20,
        (29, -50),
        "steel=8 M22 0l56-170",
    ),
    "javelins": Held(
        """wood=3 M0 34v-84M7 30l-17-76;
        steel M0-70q8 12 0 22-8-10 0-22zM-14-64q10 10 4 21-10-8-4-21z""",
        34,
        (32, -60),
        "steel=8 M18-30l56-84",
    ),
    "bow": Held(_BOW.format("wood"), -6, (41, -60), _BOW_MARK),
    "elf-bow": Held(_BOW.format("gold"), -10, (41, -62), _BOW_MARK),
    "black-bow": Held(_BOW.format("#4a4038"), -6, (41, -60), _BOW_MARK),
    "crossbow": Held(
        """white/1.5 M14-24L-8-3 14 20; wood=6 M-26 3l48-6; iron=4.5 M12-26q20 22 2 48;
        steel M36-5l-11-4v10z""",
        -6,
        (30, -56),
        "steel=8 M10-56h56M52-82q20 26 0 52",
    ),
    "blowpipe": Held("#d9c08a=4 M-22 0h58; blood/4 M22 0h3", -8, (36, -82), "white=8 M14-84h56"),
    "torch": Held(
        f"leather=5 M0 12v-42; {_FLAME}", 10, (32, -58), "fire M40-126l20 42-20 22-20-22z"
    ),
    "horn": Held(
        "white M-20-2q20 6 28-22l16 12q-14 26-44 14z; gold/3.5 M8-22l14 10M-2-4l4 9",
        0,
        (35, -80),
        "white=12 M16-80q30 4 40-28",
    ),
    "drum": Held(
        """#7c2a20 M-22 8v22q20 10 40 0v-22z; white/1.5 M-21 11l7 20 7-17 7 19 8-19 9 15;
        #e6d5ac M-22 8a20 8 0 0 1 40 0 20 8 0 0 1-40 0z; wood=3.5 M0 0l12-26; white=9 M13-28h.1""",
        0,
        (27, -56),
        "white M20-56h44v40h-44z",
    ),
    "mallet": Held("wood=4 M0 14v-52; iron M-14-50h28v18h-28z", 24),
    "staff": Held(
        """#ffffff55~ M-22-74a22 22 0 1 0 0-.1z; white=4 M0 50v-112;
        white M0-58q-12-10-6-28l6 9 6-9q6 18-6 28z;
        #fff/2 M0-94v-10M-16-88l-7-7M16-88l7-7M-20-72h-9M20-72h9""",
        6,
        (35, -54),
    ),
    "black-staff": Held(
        """#26252b=4 M0 50v-112; white M-7-72a7 7 0 1 0 0-.1z;
        #26252b M-3-56l-11-14 3-24 4 26zM3-56l11-14-3-24-4 26z""",
        6,
        (35, -54),
    ),
    "totem": Held(
        """wood=3.5 M0 48v-112; blood M-2-58l-13 20 9-3zM2-58l12 16-9-1z;
        white M-10-72a11 10 0 1 1 21 0l-4 11h-13z; ink/4.5 M-4-74h.1M5-74h.1;
        white M-9-80q-10-4-9-16 4 8 13 10zM9-80q10-4 9-16-4 8-13 10z""",
        8,
    ),
    "banner": Held(
        """wood=3.5 M0 48v-160; gold M0-126l5 12h-10z;
        field M-2-110q-16-7-32-2t-36-3l12 22-12 24q20 7 36 2t32 3z;
        trim/2 M-6-105v36""",
        5,
        (33, -52),
        "white=7 M36 0v-170; field M36-170h-76l14 28-14 28h76z",
    ),
}
#: Where a banner's device goes.
FLAG = (-31, -89)
#: The first of these that a model has is what it holds. `bow` is its people's own kind of bow.
SHOWN = {
    "royal-standard": "banner",
    "banner": "banner",
    "war-horn": "horn",
    "war-drum": "drum",
    "isengard-drum": "drum",
    "mordor-drum": "drum",
    "torch": "torch",
    "flaming-brand": "torch",
    "throwing-spears": "javelins",
    "crossbow": "crossbow",
    "blowpipe": "blowpipe",
    "elf-bow": "elf-bow",
    "orc-bow": "black-bow",
    "uruk-hai-bow": "black-bow",
    "bow": "bow",
    "pike": "pike",
    "elven-spear": "glaive",
    "long-bladed-spear": "glaive",
    "war-spear": "glaive",
    "spear": "spear",
    "berserker-blade": "great-blade",
    "two-handed": "axe",
}

#: Each is about 30 across.
DEVICES = {
    "horse": """white~ M-16 1q-1-7 7-7h9q2-9 8-9l1-3 2 3 6 7-3 2-5-2-1 8 7 1 2 7-3 1-2-5-8 1-10-1
        -4 4-1 6h-3v-8l2-4-5 5-3-1z""",
    "hand": "white/3.6 M-4 2l-5-12M-1 0l-2-14M3 0l2-14M5 2l6-11M-4 7l-8-5; white/12 M0 5v2",
    "eye": "blood~ M-14 0q14-16 28 0-14 16-28 0z; ink/3 M0-6v12",
    "serpent": "ink/4 M-9 12q20 2 10-9t7-13l3 3",
    "leaf": "gold~ M0-15q16 14 0 28-16-14 0-28z; field/1.5 M0-7v20",
    "": "",
}

#: Each is centred on the origin.
SHIELDS = {
    "round": """field M-21 0a21 21 0 1 0 0-.1z; trim/2.5 M-17.5 0a17.5 17.5 0 1 0 0-.1;
        trim/2.2 M0-13v26M-13 0h26M-9-9l18 18M9-9l-18 18; metal M-5.5 0a5.5 5.5 0 1 0 0-.1z""",
    "leaf": """metal M0-34q26 28 0 66-26-38 0-66z; cloth~ M0-22q14 20 0 42-14-22 0-42z;
        trim/2 M0-26v52""",
    "slab": f"""field M-17-28l9 5h16l9-5-2 44-15 13-15-13z; shine/2 M-12-19l1 33;
        {DEVICES["hand"]}""",
    "spiked": f"""field M0-25l6 7 12-1-1 12 6 7-7 7 1 12-12-2-5 8-6-8-12 1 2-12-7-6 7-7-1-12 11 1z;
        {DEVICES["eye"]}""",
    "planks": """wood M-16-20l11-3 10 2 11-1 1 38-12 6-10-3-12-2z; ink/1.3 M-5-22v43M5-21v43;
        iron/4 M-15-8h30M-15 9h30""",
    "hide": """#c9ad7c M0-24q20 4 17 24 3 20-17 24-20-4-17-24-3-20 17-24z;
        #5a3a20~ M-4-18q12 2 8 12-12 4-8-12zM-10 4q12-2 12 12-12 2-12-12z; wood=2 M0-28v56""",
}
