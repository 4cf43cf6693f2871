"""Round towers, standing upright as the figures do, and the citadels that are built of them."""

from math import cos, pi, sin
from typing import NamedTuple

from hornburg.games.strategy_battle.screen.art.sketch import inked, put, sketch
from hornburg.games.strategy_battle.screen.art.stamps import drawing


class Stone(NamedTuple):
    face: str
    top: str
    floor: str


GREY, WHITE = Stone("#a5a296", "#dcd8ca", "#85827a"), Stone("#e9e7e0", "#ffffff", "#b9bcbc")
_COURSE, _MERLON = 62, 84


def tower(
    x: int, y: int, r: int, height: int, inside: str = "", stone: Stone = GREY, slant: float = 0.42
) -> str:
    """Its foot is centred on the point. `inside` stands on its top, behind the near battlements."""
    deep, top = round(r * slant), y - height

    def rim(angle: float, level: float) -> str:
        return f"{x + r * cos(angle):.0f} {level + deep * sin(angle):.0f}"

    def merlons(start: float) -> str:
        count = max(3, round(pi * r / _MERLON / 1.2))
        edges = [start + pi * (n + 0.2) / count for n in range(count)]
        return "".join(
            f"M{rim(it, top)}v-46L{rim(it + 0.6 * pi / count, top - 46)}v46z" for it in edges
        )

    round_front = f"a{r} {deep} 0 0 0 {2 * r} 0"
    levels = range(top + _COURSE, y, _COURSE)
    blocks = max(3, r // 55)
    joints = "".join(
        f"M{rim(pi * (n + 0.3 + row % 2 / 2) / blocks, level)}v-{_COURSE}"
        for row, level in enumerate(levels)
        for n in range(blocks)
    )
    slits = "".join(f"M{rim(pi * it, top + 90)}v50" for it in (0.3, 0.5, 0.7) if height > 220)
    shade = f"M{rim(1, top)}A{r} {deep} 0 0 0 {x + r} {top}V{y}A{r} {deep} 0 0 1 {rim(1, y)}z"
    behind = f"""{stone.face} M{x - r} {top}V{y}{round_front}V{top}z;
        #00000028/5 {"".join(f"M{x - r} {it}{round_front}" for it in levels)}{joints}m0 0;
        shade~ {shade}; ink/15 {slits}m0 0;
        {stone.face} {merlons(pi)};
        {stone.floor} M{x - r} {top}{round_front}a{r} {deep} 0 0 0 {-2 * r} 0z"""
    parapet = f"{stone.top}/22 M{x - r + 6} {top + 6}a{r - 6} {deep} 0 0 0 {2 * r - 12} 0"
    return (
        inked(sketch(behind), 8) + inside + inked(sketch(f"{parapet};{stone.top} {merlons(0)}"), 7)
    )


HORN = """gold M-70 10q70 24 104-60l50 34q-40 90-154 50z; #8a6514 M34-50q36-6 50 34-36 4-50-34z;
    #8a6514/7 M-30 16l-2 24M8 0l14 26"""


def horn_tower(x: int, y: int, r: int = 230, height: int = 820) -> str:
    """The tower of Helm Hammerhand's horn."""
    top = y - height
    crown = put(inked(sketch(HORN), 7), x + 20, top - 60, 1.1)
    crown = put(drawing("flag"), x - r // 2, top - 10, 1.2) + crown
    windows = f"ink M{x - 60} {y - height // 2}v-70a26 30 0 0 1 52 0v70z"
    return tower(x, y, r, height, crown) + inked(sketch(windows))


def gateway(x: int, y: int, open_: bool = True) -> str:
    """An arch between two turrets, with its threshold at the point."""
    doors = "#2a1d14" if open_ else "#8a5a2b"
    arch = f"""#b9b5a8 M-190 0v-430h380v430z;
        #dcd8ca M-190-430v-50h64v50h41v-50h64v50h42v-50h64v50h41v-50h64v50z;
        #dcd8ca M-150 0v-200a150 150 0 0 1 300 0v200z;
        {doors} M-112 0v-196a112 116 0 0 1 224 0v196z;
        #8a5a2b M-112 0v-196l50-40v270zM112 0v-196l-50-40v270z;
        #2f8040 M-36-420h72v70l-36-18-36 18z"""
    turrets = [tower(x + it, y, 105, 540) for it in (-250, 250)]
    return put(inked(sketch(arch), 8), x, y) + "".join(turrets)


def hornburg(x: int, y: int) -> str:
    """The whole fortress, about 1,800 wide, with its gate at the point."""
    middle, level = x - 520, y - 330
    keep = horn_tower(middle - 130, level - 700, 190, 640)
    inner = tower(middle - 60, level - 400, 560, 300, keep)
    return tower(middle, level, 900, 380, inner) + gateway(x, y)


def white_city(x: int, y: int) -> str:
    """Minas Tirith, about 2,000 wide, centred on the point."""
    spire = "#ffffff M-44 0l10-330 34-110 34 110 10 330z; shade~ M0-436l32 106 10 330h-32z"
    drawn = put(inked(sketch(spire), 7), x, y - 6 * 150)
    for ring in range(5, -1, -1):
        drawn = tower(x, y - ring * 150, 1000 - ring * 160, 130, drawn, WHITE, 0.2)
    prow = "#c9ccd0 M-60-760h120l-30 740-30 40-30-40z; shade~ M0-756h56l-28 734-28 38z"
    return drawn + put(inked(sketch(prow), 7), x, y)
