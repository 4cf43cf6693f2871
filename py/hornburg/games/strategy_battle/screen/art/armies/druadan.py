"""The Woses: short, broad and painted."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    LIKENESSES,
    PEOPLES,
    Likeness,
)

WOSE = PEOPLES["druadan"] = Likeness(
    locks="lank",
    garb="grass",
    on_head="white/2 M-3 5h5M10 5h4M6-12v6",
    build=(1.12, 0.78),
    skin="#c08a58",
    hair="#2b2018",
    cloth="#a9b545",
    legs="#a8744a",
)

LIKENESSES["ghan-buri-ghan"] = WOSE.but(
    beard="bushy",
    helm="#58a044 M-16-6l-9-18 13 7-1-17 11 14 6-17 4 17 12-10-4 23q-16-5-32 1z",
    weapon="spear",
    hair="#b9b8a8",
)
