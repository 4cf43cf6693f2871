"""Those of the Nine Walkers who came to Rohan."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    COATS,
    LIKENESSES,
    PEOPLES,
    Coat,
    Likeness,
)

ELVEN_CLOAK = "#6f8570"

HOBBIT = PEOPLES["hobbit"] = Likeness(
    face="young", locks="curly", blade="dagger", build=(0.85, 0.6), legs="#d9a878"
)
WIZARD = PEOPLES["wizard"] = Likeness(
    locks="flowing",
    beard="long",
    garb="robe",
    weapon="staff",
    hair="#f4f4f2",
    cloth="#fffdf4",
    trim="#c5ccd6",
    legs="#e4e2da",
)

LIKENESSES.update(
    {
        "aragorn": Likeness(
            beard="stubble",
            garb="mail",
            weapon="longsword",
            on_body="white~ M3-64l2 5 5 1-5 2-2 6-2-6-5-2 5-1z",
            hair="#33231a",
            cloth="#6e2a24",
            trim="#3a2a20",
            legs="#2e2a28",
            field="#33424f",
            cloak="#33424f",
        ),
        "legolas": Likeness(
            face="elf",
            locks="flowing",
            hair="#f8e9a6",
            cloth="#6a9a4c",
            trim="#d9d2a8",
            legs="#6b6a58",
            field=ELVEN_CLOAK,
        ),
        "gimli": Likeness(
            beard="dwarf",
            helm="dwarf",
            garb="scale",
            weapon="double-axe",
            build=(1.25, 0.72),
            hair="#c9561e",
            cloth="#6d3a24",
            metal="#9a9284",
        ),
        "gandalf": WIZARD.but(cloak="#e9edf2"),
        "merry": HOBBIT.but(hair="#c98a3a", cloth="#e8b93c", trim="#2f6b3a", cloak=ELVEN_CLOAK),
        "pippin": HOBBIT.but(
            hair="#8a4e24",
            cloth="#3a6a9c",
            cloak=ELVEN_CLOAK,
            on_body="#c9b8a0=7 M-10-68h22M8-66l3 22",
        ),
    }
)

COATS["shadowfax"] = Coat(hide="#ffffff", mane="#dfe8f2", harness=())
