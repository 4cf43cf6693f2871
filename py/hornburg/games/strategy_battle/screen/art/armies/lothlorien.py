"""The Galadhrim: golden armour, and cloaks of night blue."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    LIKENESSES,
    PEOPLES,
    Likeness,
)

ELF = PEOPLES["elf"] = Likeness(
    face="elf",
    locks="flowing",
    helm="elf",
    garb="elven",
    blade="elven",
    shield="leaf",
    device="leaf",
    build=(0.94, 1.04),
    skin="#f7d9bb",
    hair="#f1e2a6",
    cloth="#3565a8",
    trim="#f7dc7c",
    metal="#e0b347",
    field="#2b4f8f",
    cloak="#27457f",
)

LIKENESSES["haldir"] = ELF.but(helm="", weapon="elven", hair="#f6f1d8", cloak="#c22f27")


LIKENESSES["galadhrim-captain"] = ELF.but(cloth="#e9edf2", cloak="#6a3f9a", trim="#f7f3e6")
