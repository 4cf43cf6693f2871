"""What this game's scenes need beyond the shared kit: its Strongholds, its beasts, its banners."""

import re

from hornburg.games.war_of_the_ring.screen.drawings.landmarks import LANDMARKS
from hornburg.games.war_of_the_ring.screen.drawings.parts import white_tree
from hornburg.ui import Child, Html, h
from hornburg.ui.cutscenes import folk, light, mix, moving, put, shape, stroke

_LAMPS = ("#ffd76a", "#ffb03a", "#a8ffd6", "#ffcf4a", "#7dffc0")


def stronghold(region: str, x: float, y: float, scale: float, haze: str, share: float) -> Html:
    """The map's own picture of it, with all but its lamps sunk so far into the haze."""

    def hazy(found: re.Match[str]) -> str:
        return found[0] if found[1] in _LAMPS else f'fill="{mix(found[1], haze, share)}"'

    drawing = re.sub(r'fill="(#[0-9a-f]{6})"', hazy, LANDMARKS[region])
    edge = mix(haze, "#000000", 0.35)
    return put(h("g", Html(drawing), stroke=edge, stroke_width=0.45), x, y, scale)


def dark_tower(x: float, y: float, scale: float, colour: str, awake: bool = True) -> Html:
    """Barad-dûr, 520 tall at scale 1."""
    half = shape(
        "M-1 0H150l-14-70-12 22-8-88-16 50-14-10-6-96-14 44-10-110-10 30-10-150q34-30 22-142"
        "-6 84-58 92H-1z",
        colour,
    )
    slits = stroke("M0-330v16M-16-250v14M20-210v14M-44-120v12M58-90v12M0-140v16", "#ff7a2e", 4)
    return put(
        [half, put(half, 0, 0, flip=True), awake and [slits, light.eye(0, -478, 40)]], x, y, scale
    )


def eye_banner(x: float, y: float, height: float, pole: str, flip: bool = False) -> Html:
    device = [shape("M-11 0q11-11 22 0-11 11-22 0z", "#ffb03a"), stroke("M0-4v8", "#140404", 2)]
    return folk.banner(x, y, height, "#8f1710", pole, device, flip)


def tree_banner(x: float, y: float, height: float, pole: str, flip: bool = False) -> Html:
    return folk.banner(x, y, height, "#22366e", pole, put(Html(white_tree(0, 0)), 0, 0, 0.8), flip)


def fell_beast(x: float, y: float, scale: float, colour: str, flip: bool = False) -> Html:
    body = (
        "M-230 60q70 10 130-30 50-34 110-26 46 4 70-22 22-22 52-14l10-12 4 16 40 20-34 2 22 14"
        "-44-6q-22 0-36 22-22 34-62 40l10 30 14 8-22 2-16-36-30 0-6 34 12 10-22 0-2-44"
        "q-100 46-200-8z"
    )
    wings = (
        "M-10 14Q10-80-30-150L-240-130q56 12 62 52 44-6 56 36 42-4 52 62z"
        "M20 8Q70-60 64-130L190-170q-36 34-26 66-38 8-42 44-44 6-62 64z"
    )
    rider = "M2 8l6-44-8-22 8 7 2-16 6 14 6-14 2 16 8-7-6 24 18-10 14-44 4 2-10 50-22 18 4 26z"
    return put(
        moving("bob", shape(wings, colour), shape(body, colour), shape(rider, colour)),
        x,
        y,
        scale,
        flip,
    )


def eagle(x: float, y: float, scale: float, colour: str) -> Html:
    bird = (
        "M0 0q-30-50-120-52l14 10-16 2 18 9-12 5 20 6-8 6q40 2 70 30l-34 22 14 2-6 10 44-22"
        "q24 0 40-14l16 4q-2-16-20-14 26-22 60-28l-6-7 20-5-10-6 18-9-14-2 12-11Q26-52 0 0z"
    )
    return put(moving("bob", shape(bird, colour), after=-x % 5 / 3), x, y, scale)


def ent(x: float, y: float, scale: float, colour: str, flip: bool = False) -> Html:
    trunk = "M-60 0l22-16 14-110-6-110q-4-50 8-76h44q12 30 6 80l-2 100 26 114 24 18h-52L0-110-12 0z"
    boughs = (
        "M-24-240l-46 40-16 70m0 0l-14 20m14-20l4 26M22-244l54-20 26-60m0 0l-8-26m8 26l24-16"
        "M-16-308l-18-40-20-10m20 10l2-26M0-310v-60m0 26l16-20M16-308l24-36 22-4m-22 4l2-22"
    )
    eyes = stroke("M-4-280h4M14-280h4", "#d8f08a", 5)
    leaves = stroke("M-52-356h.1M-34-378h.1M0-380h.1M18-358h.1M44-368h.1M64-348h.1", colour, 34)
    moss = shape("M-50-220l6 60 10-70zM40-250l8 56 10-62zM20-262l22 20-8 60-14-30z", colour)
    return put(
        [shape(trunk, colour), stroke(boughs, colour, 13), leaves, moss, eyes], x, y, scale, flip
    )


def spider(x: float, y: float, scale: float, colour: str) -> Html:
    legs = stroke(
        "M30 0l110-150 110 110 20 230M40 10l140-70 110 120 40 130M40 30l120 0 50 70-10 100"
        "M30 40l60 10 24 70-24 80",
        colour,
        15,
    )
    body = [
        h("ellipse", cy=-80, rx=112, ry=104, fill=colour),
        h("ellipse", cy=24, rx=62, ry=54, fill=colour),
        shape("M-34 60q-10 36 20 58-8-30 4-50zM34 60q10 36-20 58 8-30-4-50z", "#c9d3b0"),
        moving("pulse", stroke("M-16 30h.1M16 30h.1", "#e8ff9a", 17)),
        stroke("M-38 14h.1M38 14h.1M-10 6h.1M10 6h.1M-26-4h.1M26-4h.1", "#b9d86a", 8),
    ]
    return put([legs, put(legs, 0, 0, flip=True), body], x, y, scale)


def balrog(x: float, y: float, scale: float, colour: str) -> Html:
    half = [
        shape(
            "M40-250Q120-400 330-420q-50 60-30 130-60 0-70 70-60-10-80 50-40-30-90-10z", colour, 0.8
        ),
        shape(
            "M-1-318q26-2 32 14 34 2 30-46 36 56-26 76l-4 16q60 0 80 40l40 80-26 14-52-66-20 80"
            " 46 120H50L-1-70z",
            colour,
        ),
        shape("M7-284l20-10-5 14zM0-266l16-6-8 22-8-6z", "#ffd257"),
        stroke("M0-230l18 24-8 30 20 26M44-226l14 26", "#ff6a1a", 4),
    ]
    whip = stroke("M140-130q120-60 60 40t110 60", "#ffae3a", 5)
    return put([half, put(half, 0, 0, flip=True), moving("flicker", whip)], x, y, scale)


def crown(x: float, y: float, scale: float, colour: str, winged: bool, turn: float = 0) -> Html:
    points = "M-40 0l-14-70 26 36 6-52 14 44 8-66 8 66 14-44 6 52 26-36-14 70q-40 12-80 0z"
    wings = (
        "M-34 0l-2-34 18 12 18-34 18 34 18-12-2 34q-34 10-68 0z"
        "M-34-6q-36-14-36-76 14 8 20 24l4-8q10 18 12 36z"
        "M34-6q36-14 36-76-14 8-20 24l-4-8q-10 18-12 36z"
    )
    return put(shape(wings if winged else points, colour), x, y, scale, turn=turn)


def wizard(x: float, y: float, scale: float, robe: str, hair: str, turn: float = 0) -> Html:
    """Bareheaded, with one arm flung out."""
    art = [
        stroke("M-22 0V-108m0 0l-4-12m4 12l4-12m-4 12v-15", "#06080d", 2.4),
        shape("M-4-84h8l9 5 22-9 2 5q-4 18-24 24l9 59h-44l9-58q-9-2-11-12l2-4 9-3z", robe),
        shape("M2-70l11 11 9 59H6z", "#000000", 0.18),
        shape("M-10-70q-2-28 10-29 8 0 9 8l-8 2-2 19z", hair),
        shape("M1-92l8-1 3 6-3 1v2l-8-1z", "#d9b08c"),
        shape("M0-86l9 1q3 14-2 26-7-10-7-27z", hair),
        stroke("M35-86l5-3", "#d9b08c", 3),
    ]
    return put(art, x, y, scale, turn=turn)


def gollum(x: float, y: float, scale: float, colour: str) -> Child:
    limbs = stroke("M-12-20l-16-8-2 28h-7M4-28l10 14 2 14h7M-12-20q2-16 18-14", colour, 4.5)
    head = [h("circle", cx=14, cy=-38, r=8, fill=colour), stroke("M18-39h.1", "#c8f0e0", 4)]
    return put([limbs, stroke("M-10-20L4-30", colour, 11), head], x, y, scale)
