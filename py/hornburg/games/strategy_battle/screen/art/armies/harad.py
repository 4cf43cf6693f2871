"""The Haradrim in scarlet and gold, and their Mûmakil."""

from hornburg.games.strategy_battle.rules.core.traits import TRAITS
from hornburg.games.strategy_battle.rules.core.units import Unit
from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    CREATURES,
    LIKENESSES,
    PEOPLES,
    Likeness,
)
from hornburg.games.strategy_battle.screen.art.sketch import inked, sketch

SOUTHRON = Likeness(
    locks="bald",
    helm="veil",
    garb="wraps",
    blade="scimitar",
    shield="hide",
    device="serpent",
    skin="#b57a4c",
    cloth="#b0262e",
    trim="#f2c447",
    legs="#2b2230",
    field="#b0262e",
)
PEOPLES["harad"] = SOUTHRON

LIKENESSES.update(
    {
        "haradrim-commander": SOUTHRON.but(cloth="#5c2a78", cloak="#2b2230"),
        "haradrim-chieftain": SOUTHRON.but(
            on_head="gold M-3-20l-6-17 9 7 4-12 3 13 9-6-7 16z", cloak="#5c2a78"
        ),
        "haradrim-taskmaster": SOUTHRON.but(
            helm="", beard="short", garb="bare", weapon="whip", hair="#17151a"
        )._replace(build=(1.15, 1)),
        "haradrim-raider": SOUTHRON.but(cloak="#2b2230"),
        "mahud-beastmaster-chieftain": SOUTHRON.but(
            helm="white M-13-8q-16-8-12-28 4 14 18 18zM9-16q12-4 12-20 8 18-7 27z",
            on_head="white/2.5 M-2 5h7M9 5h6M-8-9h22",
            garb="grass",
            skin="#6e4630",
            cloth="#c9a066",
        ),
        "mumak-war-leader": SOUTHRON.but(helm="headdress", cloth="#2b2230", cloak="#b0262e"),
    }
)

_FAR_LEGS = "M-130 20l-6 150-10 24h78l6-170zM30 30l14 140-8 24h80l-14-170z"
_MUMAK = f"""
    hide=12 M-236-50q-44 50-34 130; ink=14 M-270 78l2 22;
    hide {_FAR_LEGS}; shade~ {_FAR_LEGS};
    white M236 20q70 80 130-10-10 110-140 54z;
    hide M-240-30q10-110 150-120 130-16 220 10 60-40 112 4 40 40 40 120 0 90 20 140 10 22 34 12
        l8 26q-64 24-88-30-18-40-30-100-30 6-64-10l-8 60 14 104 10 26h-92l2-26-14-96q-90 26-170-4
        l-28 96 4 30h-92l10-30 4-110q-44-40-42-102z;
    shade~ M-196 70q130 56 262 0l8 20q-90 26-170-4l-28 96 4 30h-92l10-30z;
    shade/5 M246 40l36-6M254 70l34-8M264 100l30-10M92 130h56M96 150h56M-186 130h56M-188 150h52;
    white M96 212q8-22 18 0zM122 212q8-22 18 0zM148 212q8-22 18 0zM-202 212q8-22 18 0z
        M-176 212q8-22 18 0zM-150 212q8-22 18 0z;
    cloth M-190-122q140-46 280-16l-14 150-32-22-30 34-32-30-32 34-32-34-32 30-30-34-30 20z;
    gold/9 M-176-40q120 30 252-6; ink/12 M-84-20q70 6 40-34t24-48l10 10;
    hide M164-112q-70-30-92 30-10 70 36 116 20-10 24-34 34-10 40-50z;
    shade~ M152-92q-50-20-62 20-4 44 20 76 30-40 42-96z;
    paint/11 M196-116l30 22 26-14M204-90l26 18 32-14M246-20l28-6M248 4l28-6;
    ink/15 M214-50h.1; spark/6 M216-51h.1;
    white M206 6q70 130 176 30-30 130-160 72-36-30-44-84z; white M186 50q10 90 90 112-90 10-116-90z;
    blood/10 M262 82l-10 34M300 82l2 38; iron M270 84l12-30 8 32zM318 76l4-30 14 22z"""
_HOWDAH = """
    wood=9 M-196-180v-130M104-180v-130M-150-130l-20 50M60-130l20 50;
    cloth M-196-310q-24-60-70-70 10 50-10 96 50-4 80 20zM104-310q24-60 70-70-10 50 10
        96-50-4-80 20z;
    #c9a066 M-216-176l46-84h248l46 84-30 44h-280z; leather/3 M-190-222h290M-208-190h324;
    cloth M-216-170l30 26h280l30-26v34l-30 30h-280l-30-30z;
    gold/6 M-184-112l23-26 23 26 23-26 23 26 23-26 23 26 23-26 23 26 23-26 23 26 23-26 23 26"""


#: What shows of its options.
_BOUGHT = {
    "tusk-weapons": "steel M232 62l8-44 14 50zM356 52l-2-46 24 32zM282 112l12 40 10-40z",
    "gnarled-hide": "shade/7 M-226 10l24 8M-222 44l26 6M-196 108l40 6M100 84l40-4M92 108l46-2",
    "rappelling-lines": "#d9c08a=4 M-150-120q-14 130 4 270M50-126q14 120-6 250",
}


def _paints(royal: bool) -> dict[str, str]:
    if royal:
        return {"hide": "#77706e", "cloth": "#5c2a78", "paint": "#f2c447"}
    return {"hide": "#918b85", "cloth": "#b0262e", "paint": "#c42a20"}


def _mumak(unit: Unit) -> str:
    bought = [drawing for it, drawing in _BOUGHT.items() if TRAITS[it] in unit.has]
    return inked(sketch(";".join((_MUMAK, *bought)), _paints(unit.profile == "royal-war-mumak")), 6)


def _howdah(unit: Unit) -> str:
    return inked(sketch(_HOWDAH, _paints(unit.profile == "royal-howdah")), 5)


CREATURES.update({"mumak": _mumak, "howdah": _howdah})
