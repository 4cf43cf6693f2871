"""The Orcs of the Morannon: heavy, rust-red, and under the Eye."""

from hornburg.games.strategy_battle.screen.art.armies.isengard import BONES, ORC, TROLL
from hornburg.games.strategy_battle.screen.art.miniatures.likeness import LIKENESSES, PEOPLES

MORANNON = PEOPLES["mordor"] = ORC.but(
    helm="beaked",
    garb="plate",
    shield="spiked",
    device="eye",
    skin="#8d9478",
    cloth="#8a2a1e",
    metal="#4c4848",
    field="#262224",
)._replace(build=(1.05, 0.92))

LIKENESSES.update(
    {
        "morannon-orc-captain": MORANNON.but(helm="horned", cloak="#a3231a"),
        "guritz": MORANNON.but(
            helm="",
            locks="lank",
            on_head="iron M-15-6q2-14 16-13l-3 9z; white M-6-18l-4-14 9 11zM3-19l3-14 3 15z",
            skin="#b9a48a",
            cloak="#54402e",
        ),
        "mordor-orc-shaman": MORANNON.but(
            helm="hood", garb="robe", on_body=BONES, weapon="totem", cloth="#7c1f1a"
        ),
        "mordor-troll": TROLL.but(
            helm="metal M-14 6q-3-19 10-21l3-11 5 11q8 2 10 10l-15-1-4 14z",
            blade="mace",
            skin="#77836f",
            cloth="#8a2a1e",
            metal="#4c4848",
            legs="#66715f",
        ),
        "gothmog": MORANNON.but(
            helm="",
            locks="bald",
            weapon="mace",
            on_head="""skin M-14-2q-7-8 0-14 4-8 12-4 8 2 6 9 3 7-1 12-10 4-17-3z;
                #b5706a/1.6 M-9-12q4 3 8-1M-5-3l6 1""",
            on_body="#b9ad98 M-27-60l3-14 14-3-3 12z",
            skin="#f0bfae",
            cloak="#6e1a18",
        )._replace(build=(1.2, 0.92)),
        "gothmogs-enforcer": MORANNON.but(
            helm="hood",
            on_head="white M-9-22a10 9 0 1 1 19 0l-3 7h-12z; ink/4 M-3-25h.1M5-25h.1",
            weapon="whip",
            cloth="#2b2630",
            cloak="#2b2630",
        ),
    }
)
