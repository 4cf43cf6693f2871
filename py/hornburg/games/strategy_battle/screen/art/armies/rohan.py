"""The Rohirrim: green and russet, mail, horsetails and round shields."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    COATS,
    LIKENESSES,
    PEOPLES,
    Coat,
    Likeness,
)

GREEN, DEEP_GREEN, RUSSET, GOLD, FLAXEN = "#3f9445", "#1f6b3a", "#8f3324", "#f2c447", "#e9c35f"

RED = "#b0262e"

MAN = PEOPLES["rohan"] = Likeness(
    helm="rohan",
    garb="mail",
    device="horse",
    hair="#d9ad55",
    cloth=GREEN,
    trim="#e8cf7a",
    metal="#b9bfc0",
    field="#2f8040",
)
LORD = MAN.but(garb="scale", beard="short", cloth=RUSSET, trim=GOLD, cloak=DEEP_GREEN)

LIKENESSES.update(
    {
        "rider-of-rohan": MAN.but(cloak=GREEN, cloth="#8a6a3c"),
        "rohan-royal-guard": MAN.but(
            helm="guard", garb="scale", cloth=DEEP_GREEN, trim=GOLD, cloak="#17512e"
        ),
        "captain-of-rohan": LORD.but(helm="king", cloth="#6b4a2a", metal="#c9cfd2"),
        "theoden": LORD.but(
            helm="crown", hair="#e6d5a4", cloth="#7d1f2c", metal=GOLD, weapon="longsword"
        ),
        "eomer": LORD.but(helm="horsetail", beard="stubble", hair=FLAXEN, cloak="", field=RUSSET),
        "theodred": LORD.but(
            helm="circlet", beard="", hair="#7a4e26", cloth="#27508a", cloak="#e9e2cc"
        ),
        "eowyn": MAN.but(
            face="young", locks="flowing", helm="", hair="#f7d774", cloth="#f4efdd", trim=GOLD
        ),
        "erkenbrand": LORD.but(
            helm="king", beard="bushy", weapon="horn", hair="#d8d2c4", field=RED, cloak=RED
        ),
        "westfold-redshield": MAN.but(cloak=RUSSET, cloth="#8a6a3c", field=RED),
        "gamling": LORD.but(helm="", hair="#b9622c", cloth="#5a3a20"),
        "hama": LORD.but(helm="", beard="bushy", hair="#d8832f", cloth=DEEP_GREEN, cloak=RUSSET),
        "deorwine": LORD.but(helm="guard", cloth=DEEP_GREEN, metal=GOLD, cloak=RUSSET),
        "elfhelm": LORD.but(helm="horsetail", hair="#5a3a20", cloth="#4a6f8a", cloak="#8d9a8a"),
        "aldor": MAN.but(helm="", beard="long", hair="#e8e8e4", garb="tunic", cloth="#7a6a55"),
        "haleth": MAN.but(face="young", helm="kettle", hair=FLAXEN)._replace(build=(0.85, 0.8)),
        "merry-esquire": MAN.but(
            face="young", locks="curly", hair="#c98a3a", cloth=RUSSET, cloak=GREEN, blade="dagger"
        )._replace(build=(0.85, 0.6)),
    }
)

SNOWMANE, FIREFOOT = Coat(hide="#f1ede2", mane="#cfc8b6"), Coat(hide="#9a9ca3", mane="#3b3b42")
COATS.update(
    {
        "horse": Coat(),
        "brego": Coat(hide="#5e3320", mane="#1c120d", harness=("saddle", "blaze")),
        "snowmane": SNOWMANE,
        "firefoot": FIREFOOT,
        "snowmane-armoured": SNOWMANE._replace(harness=("saddle", "barding")),
        "firefoot-armoured": FIREFOOT._replace(harness=("saddle", "barding")),
    }
)
