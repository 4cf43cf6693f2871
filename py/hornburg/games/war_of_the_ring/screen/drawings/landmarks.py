"""The sixteen Strongholds. Each stands on the origin, about 120 units wide and 110 tall."""

from hornburg.games.war_of_the_ring.screen.drawings.pen import (
    FIRE,
    GOLD,
    INK,
    RED,
    WHITE,
    disc,
    fill,
    line,
    rod,
    shade,
    wash,
)

_STONE, _ROCK, _BASALT, _LAMP, _WATER = "#d9d2bf", "#9a8f7d", "#3d3742", "#ffd76a", "#6fb3cf"


def wall(colour: str, x: int, y: int, merlons: int, height: int) -> str:
    """A battlement, centred on x, whose foot is at y."""
    half = 6 * merlons - 2.5
    top = "h7v5h5v-5" * (merlons - 1) + "h7"
    return fill(colour, f"M{x - half} {y}v-{height}{top}v{height}z") + shade(
        f"M{x + half * 0.5} {y}v-{height - 5}h{half * 0.5}v{height - 5}z"
    )


def _tower(colour: str, roof: str, x: int, half: int, height: int, spire: int) -> str:
    return (
        fill(colour, f"M{x - half} 0v-{height}h{2 * half}v{height}z")
        + shade(f"M{x + half / 3:.0f} 0v-{height}H{x + half}v{height}z")
        + fill(roof, f"M{x - half - 3} {-height}l{half + 3}-{spire} {half + 3} {spire}z")
        + line(INK, 3, f"M{x} {8 - height}v6")
    )


def _gate(colour: str, half: int, height: int, y: int = 0) -> str:
    return fill(colour, f"M-{half} {y}v-{height}a{half} {half} 0 0 1 {2 * half} 0v{height}z")


def _flag(colour: str, x: int, y: int) -> str:
    return fill(colour, f"M{x} {y}v-17l15 5-15 5")


def _fang(colour: str, x: int, half: int, height: int) -> str:
    """A tower crowned with spikes."""
    return fill(
        colour,
        f"M{x - half - 3} 0l3-{height}-4-16 {half / 2 + 4} 9 {half / 2}-14 {half / 2} 14"
        f" {half / 2 + 4}-9-4 16 3 {height}z",
    ) + shade(f"M{x + 2} 0v-{height}H{x + half}l3 {height}z")


def _mallorn(x: int, y: int, size: int) -> str:
    r = size // 2
    crown = (
        f"M{x - size} {y}a{r} {r} 0 0 1 0-{size * 0.8:.0f}a{r} {r} 0 0 1 {r}-{r}"
        f"a{r} {r} 0 0 1 {size} 0a{r} {r} 0 0 1 {r} {r}a{r} {r} 0 0 1 0 {size * 0.8:.0f}z"
    )
    trunk = f"M{x - 9} 0q6-12 5{y}h8q-1 {-y - 12} 5 {-y}z"
    return fill("#dfe3e0", trunk) + fill("#ecc23f", crown)


EYE = (
    wash(FIRE, 0.4, "M-22 0q22-30 44 0-22 30-44 0z")
    + '<path fill="#ffcf4a" stroke="#e2481b" d="M-13 0q13-16 26 0-13 16-26 0z"/>'
    + wash("#1b0a06", 1, "M0-8q4 8 0 16-4-8 0-16z")
)

LANDMARKS = {
    "minas-tirith": _tower(WHITE, "#b9c4d6", 0, 6, 96, 16)
    + _flag("#2f52b0", 0, -110)
    + wall(WHITE, 0, -50, 4, 24)
    + wall(WHITE, 0, -34, 6, 24)
    + wall(WHITE, 0, -16, 8, 26)
    + fill("#cfcabb", "M-6-18l2-50h8l2 50z")
    + wall(WHITE, 0, 0, 10, 24)
    + _gate(INK, 6, 8),
    "helms-deep": fill(_ROCK, "M-62 0l6-62 18-36 16 22 14-12 20 26 20-38 18 30 12 70z")
    + shade("M32-100l18 30 12 70h-34l8-52z")
    + wall(_STONE, 28, 0, 6, 34)
    + wall(_STONE, -22, -40, 2, 56)
    + _flag("#3b8f2c", -22, -94)
    + wall(_STONE, -22, -24, 4, 38)
    + wall(_STONE, -24, 0, 6, 38)
    + line(INK, 3, "M-22-82v7")
    + fill(INK, "M-31 0v-12a7 7 0 0 1 14 0v12zM26 0a5 6 0 0 1 10 0z"),
    "dol-amroth": _tower(WHITE, "#2f52b0", -34, 9, 52, 22)
    + _tower(WHITE, "#2f52b0", 34, 9, 60, 22)
    + _tower(WHITE, "#2f52b0", 0, 12, 78, 28)
    + _flag(WHITE, 0, -104)
    + wall(WHITE, 0, 0, 9, 34)
    + _gate(INK, 7, 10)
    + rod(_WATER, "M-58 0q7-7 14 0t14 0M30 0q7-7 14 0t14 0"),
    "erebor": fill(_ROCK, "M-64 0l26-48 10-6 28-60 20 44 12 8 32 62z")
    + fill(WHITE, "M0-114l15 33-9-5-6 10-6-9-9 3z")
    + shade("M0-114l20 44 12 8 32 62h-40l-16-62z")
    + fill("#5d8a78", "M-26 0v-44l10-14h32l10 14v44z")
    + fill(_LAMP, "M-10 0v-30l10-12 10 12v30z")
    + line(GOLD, 2.5, "M-18-4v-38l6-9h24l6 9v38"),
    "rivendell": fill(_ROCK, "M-62 0l4-76 20-18 14 30h48l14-36 20 22 4 78z")
    + rod("#cfeaf2", "M-46-78v76M47-80v78", 6)
    + _tower("#f3e6c4", "#169683", 16, 8, 78, 26)
    + fill("#f3e6c4", "M-32 0v-52h58v52z")
    + fill("#c9772f", "M-40-50q16-8 22-26h22q6 18 28 26z")
    + fill("#169683", "M-38-22l8-10h58l8 10z")
    + line(_LAMP, 5, "M-18-44v5M-4-44v5M10-44v5")
    + fill(INK, "M-24 0v-9q5-12 10 0v9zM-6 0v-9q5-12 10 0v9zM12 0v-9q5-12 10 0v9z"),
    "lorien": _mallorn(-36, -34, 20)
    + _mallorn(36, -36, 20)
    + _mallorn(0, -62, 32)
    + fill(WHITE, "M-18-62l4 6h28l4-6zM-10-62v-12q10-16 20 0v12z")
    + line("#fffbe0", 5, "M-24-80v.1M22-86v.1M0-102v.1M-40-48v.1M40-50v.1")
    + fill("#169683", "M-58 0q0-14 14-14h88q14 0 14 14z"),
    "woodland-realm": fill("#2f6a48", "M-60-20l10-28h-6l18-44 18 44h40l18-48 18 48h-6l10 28z")
    + fill("#3f8556", "M-26-50l12-26h-7l21-38 21 38h-7l12 26z")
    + fill("#86a35e", "M-62 0q8-62 62-64 54 2 62 64z")
    + fill("#d8c9a0", "M-24 0v-26q4-22 24-34 20 12 24 34v26z")
    + fill("#169683", "M-13 0v-24q2-14 13-22 11 8 13 22v24z")
    + line(GOLD, 2, "M0-2v-42"),
    "grey-havens": _tower("#dde3e3", "#169683", -30, 9, 84, 24)
    + disc(_LAMP, -30, -72, 4)
    + fill("#dde3e3", "M-58 0v-38h56v38z")
    + fill(INK, "M-50 0v-18q6-14 12 0v18zM-24 0v-18q6-14 12 0v18z")
    + line(INK, 2.4, "M28-16v-84")
    + fill(WHITE, "M28-96q30 26 22 62h-42q16-28 20-62z")
    + fill("#b9c4c9", "M-4-26q6 8 16 8h32q8-2 8-16 4-8 12-2l-6 3q4 30-16 31h-28q-14-2-18-24z")
    + rod(_WATER, "M0 0q7-7 14 0t14 0 14 0 14 0"),
    "orthanc": fill(_BASALT, "M-20 0l8-30 2-62-7-30 12 18 5-12 5 12 12-18-7 30 2 62 8 30z")
    + line("#7d7688", 1.6, "M-4-20v-76M5-20v-76")
    + line(_LAMP, 4, "M0-78v5")
    + wall("#6a6470", 0, 0, 10, 24)
    + _gate(FIRE, 6, 8),
    "barad-dur": _fang(_BASALT, -36, 8, 34)
    + _fang(_BASALT, 36, 8, 42)
    + fill(
        _BASALT,
        "M-30 0l6-44-4-14 11 6 4-34q-12-12-5-40 2 22 18 26 16-4 18-26 7 28-5 40l4 34 11-6-4 14"
        " 6 44z",
    )
    + shade("M3 0v-98l10 12 4 34 7 8 6 44z")
    + f'<g transform="translate(0 -113)">{EYE}</g>'
    + line("#ff6a2e", 3, "M0-74v7M-9-44v6M9-44v6M-36-26v5M36-32v5"),
    "minas-morgul": wash("#7dffc0", 0.3, "M-44 0l30-118h28l30 118z")
    + _fang("#4e6660", -38, 7, 40)
    + _fang("#4e6660", 38, 7, 40)
    + _fang("#6f8f86", 0, 10, 90)
    + fill("#4e6660", "M-50 0l-4-36 14 10 10-14 10 12 20-16 20 16 10-12 10 14 14-10-4 36z")
    + line("#a8ffd6", 3.5, "M0-82v9M0-62v8M-28-20v7M28-20v7")
    + _gate("#a8ffd6", 6, 12),
    "morannon": fill("#6b5c57", "M-64 0l2-60 16-16 20 40h52l20-44 16 20 2 60z")
    + fill(_BASALT, "M-34 0v-52" + "l4.25-11 4.25 11" * 8 + "v52z")
    + line("#7d7688", 1.6, "M-32-38h64M-32-20h64")
    + line("#ff6a2e", 2.6, "M0-2v-50")
    + _fang(_BASALT, -40, 9, 78)
    + _fang(_BASALT, 40, 9, 78)
    + line("#ff6a2e", 3.5, "M-40-70v7M40-70v7"),
    "dol-guldur": fill("#5d5a48", "M-62 0q14-40 40-44h44q26 4 40 44z")
    + fill("#5a5662", "M-34-34v-34l8 5 4-9 6 10v-34l7 5 5-20 7 13 9-7v50l8-6v-18l8 6 7-5v44z")
    + shade("M2-34v-64l10-7v71z")
    + line("#c6f06a", 3.5, "M-2-84v8M-26-54v6M27-58v6")
    + _gate(INK, 6, 8, -34)
    + line(INK, 2.6, "M-50-14v-34m0 18l-9-10m9 2l7-10M50-14v-34m0 18l9-10m-9 2l-7-10"),
    "moria": fill("#7d7880", "M-64 0l14-64 14-26 14 20 22-44 22 42 14-22 16 34 12 60z")
    + fill(WHITE, "M0-114l12 23-8-3-4 8-5-8-7 4z")
    + shade("M0-114l22 42 14-22 16 34 12 60h-38l-18-70z")
    + _gate("#222a3d", 22, 40)
    + line("#cfe6ff", 2, "M-15-2v-38a15 15 0 0 1 30 0v38M0-40v14m-7-7h14m-11-4l8 8m0-8l-8 8"),
    "mount-gundabad": fill(
        "#6b5c57", "M-62 0l14-52 10 8 12-44 10 16 16-44 14 46 12-14 10 40 12-10 14 54z"
    )
    + shade("M0-116l14 46 12-14 10 40 12-10 14 54h-40l-16-60z")
    + _flag(RED, -26, -86)
    + fill("#2a0d08", "M-20 0l4-34 16-14 16 14 4 34z")
    + wash(WHITE, 1, "M-14-35l4 12 4-18zM14-35l-4 12-4-18z")
    + line("#ff6a2e", 4, "M-12-60l6 3M12-60l-6 3"),
    "umbar": _tower("#dfb97d", "#c4551a", -36, 8, 58, 18)
    + fill("#dfb97d", "M-20 0v-66h34v66z")
    + fill("#ee8a30", "M-23-66q-4-22 20-36 24 14 20 36z")
    + _flag(RED, -3, -100)
    + wall("#dfb97d", -16, 0, 7, 34)
    + line(INK, 2.4, "M38-12v-70")
    + fill(_BASALT, "M52-88q12 34 6 62h-40z")
    + fill("#5b3a22", "M10-22l12 6h32l12-10-8 26h-40z"),
}
