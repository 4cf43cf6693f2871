"""Small upright things that are drawn many times: each is defined once, and stamped along a path.

Each has its foot at the origin. A marker is laid out once however often it is stamped, and stays
sharp at any zoom.
"""

import re
from collections.abc import Iterable

from hornburg.games.strategy_battle.screen.art.pen import Spot, polyline, symbol
from hornburg.games.strategy_battle.screen.art.sketch import inked, sketch

_CROWN = """M-96-96q-62-8-50-66-14-58 44-72 14-56 72-44 46-34 86 6 60-2 60 58 48 30 18 80 2 50-58 44
    -36 30-80 8-52 22-92-14z"""
_FLAME = (
    "M0 0c-50 0-62-48-34-84 2 18 10 24 16 24-6-40 8-66 30-84-4 38 40 56 40 100 0 26-22 44-52 44z"
)
_HEART = "M0-4c-26 0-30-26-16-40 2 8 6 10 9 10-2-20 4-32 14-42 0 20 20 30 20 50 0 13-11 22-27 22z"

STAMPS = {
    "oak": f"""shade~ M-90 14a130 56 0 1 0 0-.1z;
        #6a4826 M-42 20q22-24 18-120h46q-6 96 22 120l-26-4-14 16-16-16z;
        #00000030~ M6-100h16q-6 96 22 120l-26-4z;
        #3d7032 {_CROWN}; #2c5628~ M-140-150q50 50 110 20 70 30 110-20 30 10 54-10 10 70-60
        68-36 30-80 8-52 22-92-14-44-6-42-52z;
        #62993f~ M-104-190q-6-40 30-38 10-44 56-34 30-20 52 6-30 8-34 36-40-8-50 26-30-12-54
        4zM30-196q16-30 50-14 24 14 10 36-30-26-60-22z""",
    "pine": """shade~ M-50 8a84 34 0 1 0 0-.1z; #5a3a20 M-14 12v-60h28v60z;
        #2f6440 M0-330l52 100-24-4 54 96-28-6 56 104q-110 30-220 0l56-104-28 6 54-96-24 4z;
        #1f4a34~ M0-326l48 92-26-4 54 96-28-6 56 106q-50 14-96 14z""",
    "shrub": """shade~ M-44 6a56 22 0 1 0 0-.1z;
        #467a35 M-40 6q-24-16-6-38 0-28 28-26 20-20 40 0 28 2 24 28 18 24-8 36-40 12-78 0z;
        #74a84a~ M-36-28q0-22 22-20 14-14 28-2-18 4-20 18-16-6-30 4z""",
    "fern": "#86b552/6 M0 0q-8-26-34-30M0 0q8-26 34-30M0 0v-40M0 0q-20-12-38-6M0 0q20-12 38-6",
    "arrows": (
        "#4a3626/4 M0 0l14-44M22 8l20-40M-20 10l4-42; #f1ede2/7 M11-34l3-10M37-22l5-10M-17-22l1-10"
    ),
    "reeds": "#55742f/5 M0 0v-52M-10 0l-10-42M10 0l12-46; #5a3a20/10 M0-50v-16M22-44l3-14",
    "boulder": """shade~ M-44 14a66 28 0 1 0 0-.1z;
        #8d8c88 M-56 14l6-44 34-30 44 6 26 36 2 32-52 14z;
        #b9b7ae~ M-46-29l31-27 40 6-16 30-34 6z; #66666a~ M10-19l18-30 23 33 2 28-46 13z""",
    "block": """#8a877e M-34 14v-30l28-16 42 10v28l-26 20z; #d9d4c6~ M-30-16l25-13 36 8-22 15z;
        #a9a598~ M-32-12l41 9v25l-41-10z""",
    "crag": """#77787e M-230 30l70-190 50 20 70-200 60 70 40-30 70 170 40-10 70 170-200 40z;
        #53555f~ M-40-334l58 68 42-30 68 170 42-10 66 164-196 38-30-130 30-70-60-60z;
        #9a9a9c~ M-46-322l-60 186-52-20-40 110 100-40 56-90z; #3f414b/6 M60-290l10 120 30 60""",
    "peak": """#6d7079 M-300 30l130-250 60 30 120-290 110 220 50-20 140 310-300 40z;
        #4b4e5a~ M10-472l108 216 52-20 134 302-290 40 40-160-60-100 40-110z;
        #eef2f6~ M10-470l70 142-44-24-22 50-24-54-50 34z""",
    "brazier": "#33302e=8 M0 0v-50M-18 4l18-24 18 24; #33302e M-26-72h52l-12 24h-28z",
    "flame": f"#f2661b {_FLAME}; #ffd54a~ {_HEART}",
    "hay": """shade~ M-60 6a80 26 0 1 0 0-.1z;
        #dcb95e M-66 6q0-100 66-120 66 20 66 120-66 24-132 0z;
        #a8832f/4 M-36-10q0-50 22-76M0-4v-70M36-10q0-50-22-76; #5a3a20=5 M0-112v-26""",
    "flag": """#5a3a20=7 M0 0v-230; #2f8040 M4-226q40-14 70 0t70 0l-30 36 30 40q-40 14-70 0t-70 0z;
        #f7f3e6~ M30-186q2-12 16-12h16q4-16 16-14l14 14-14 2-2 14 14 8-26 2-22-2-8 12z""",
}
_USED = re.compile(r'marker-start="url\(#sbg-stamp-(\w+)')


def stamp(name: str, spots: Iterable[Spot], size: float = 1) -> str:
    """Those further north are stamped first, and so stand behind."""
    points = sorted(spots, key=lambda it: it[1])
    link = f'"url(#sbg-stamp-{name})"'
    rest = f" marker-mid={link} marker-end={link}" if len(points) > 1 else ""
    data = polyline(points) + "h1" * (len(points) == 1)
    drawn = f'<path d="{data}" fill="none" stroke-width="{size:g}" marker-start={link}{rest}/>'
    return drawn * bool(points)


def drawing(name: str) -> str:
    return inked(sketch(STAMPS[name]), 5)


def used_in(drawn: str) -> list[str]:
    return sorted(set(_USED.findall(drawn)))


def definitions(names: Iterable[str]) -> str:
    return "".join(symbol(f"sbg-stamp-{it}", drawing(it)) for it in names)
