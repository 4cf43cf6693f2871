"""Siege gear. Whatever can be turned is seen from above, and points east."""

from hornburg.games.strategy_battle.screen.art.sketch import sketch

CHARGE = sketch("""
    shade~ M-46 14a46 26 0 1 0 0-.1z; wood=7 M-47 16l94-6;
    steel M0-72l9 22h-18zM-44-54l22 12-13 13zM44-54l-22 12 13 13zM-58-12l22-8v17zM58-12l-22-8v17z;
    #454a54 M-40-12a40 40 0 1 0 0-.1z; shade~ M-39-4q30 26 76-22a40 40 0 0 1-76 22z;
    fire/6 M-37-10q37 20 74 0; shine/6 M-26-28q6-12 18-16;
    steel M-6 12l6 20 6-20zM-7-20l7-14 7 14z""")

BALLISTA = sketch("""
    #33302e M-112-122h84v26h-84zM-112 96h84v26h-84zM30-104h64v22h-64zM30 82h64v22h-64z;
    iron/4 M-98-120v22M-70-120v22M-42-120v22M-98 98v22M-70 98v22M-42 98v22;
    #6b4524=20 M-70-92v184M62-78v156M-120-52h200M-120 52h200;
    wood M-150-20h270v40h-270z; leather/3 M-146-8h262M-146 8h262;
    white=3 M22-150L-96 0 22 150; #59606b=17 M22-150q64 50 62 128M22 150q64-50 62-128;
    shine/4 M30-140q48 44 50 106M30 140q48-44 50-106; iron M66-34h34v68h-34z;
    iron=8 M-132-44v88M-146-44h28M-146 44h28; #33302e=7 M-96 0h236;
    steel M176 0l-48-24 10 24-10 24z""")

DOOR = sketch("""wood M-34 40v-56a34 34 0 0 1 68 0v56z; leather/2.5 M-17-44v84M0-50v90M17-44v84;
    #33302e=5 M-33-12h66M-33 22h66""")


def ladder(length: int) -> str:
    """It runs east from just behind the origin."""
    rungs = "".join(f"M{x}-22v44" for x in range(-32, length - 50, 23))
    rails = f"M-46-23h{length}M-46 23h{length}"
    hooks = "M-40-23q-22-2-18-16M-40 23q-22 2-18 16"
    return sketch(f"#c9995a=6 {rungs}; wood=8 {rails}; iron=5 {hooks}")
