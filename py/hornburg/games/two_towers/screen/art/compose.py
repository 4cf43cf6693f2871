"""From a line of words to a picture: a light, a setting, and people, a thing or a deed in it.

The canvas is 160 by 100, with x = 0 in the middle. Cards crop it, so the subject keeps to the
middle 100.
"""

from typing import NamedTuple
from zlib import crc32

from hornburg.games.two_towers.screen.art.colours import PALETTE, mix
from hornburg.games.two_towers.screen.art.library import Part, cast, part
from hornburg.games.two_towers.screen.art.pen import Pen

#: The slots of a person, in the order in which they share a layer.
_WORN = ("body", "garb", "cloak", "pack", "mood", "mark", "beard", "hair", "ears", "hat", "tack")
#: A person's layers from the back, and whether each moves with the head.
_LAYERS = (
    ("pack", False),
    ("back", True),
    ("body", False),
    ("garb", False),
    ("cloak", False),
    ("tack", False),
    *((it, True) for it in ("face", "mark", "mood", "hair", "beard", "ears", "hat")),
)
#: Where each slot is held, with the hand that holds it, and where it stands when it is the subject.
_HELD = {
    "shield": ("translate(-35 88)rotate(-8)scale(.66)", ""),
    "weapon": ("translate(39 52)rotate(7)", "35 84 1 7"),
    "thing": ("translate(36 72)scale(.5)", "35 92 1 -10"),
}
_ALONE = {
    "weapon": "translate(0 50)rotate(48)scale(1.2)",
    "shield": "translate(0 50)",
    "thing": "translate(0 50)scale(1.05)",
}
_ABOVE_A_DEED = "translate(0 27)scale(.5)"
#: Where one, two or three people stand. The last is in front.
_GROUPS = (
    ("",),
    ("translate(25 10)scale(-.9 .9)", "translate(-25 10)scale(.9)"),
    ("translate(42 20)scale(-.8 .8)", "translate(-42 20)scale(.8)", "translate(0 10)scale(.9)"),
)


class Chosen(NamedTuple):
    part: Part
    colour: str
    copies: int


Slots = dict[str, Chosen]


def _one_of(options: list[str], seed: str) -> str:
    # A checksum's low bits follow those of similar seeds, so its high ones pick.
    return options[(crc32(f"{seed}{options}".encode()) * 2654435761 >> 20) % len(options)]


def choose(words: str, seed: str, slots: Slots | None = None) -> Slots:
    """What the words put in each slot. The seed settles "this|that" and "red/blue"."""
    slots = {} if slots is None else slots
    for word in words.split():
        word, _, copies = word.partition("*")
        names, _, colours = word.partition(":")
        name = _one_of(names.split("|"), seed) if "|" in names else names
        colour = _one_of(colours.split("/"), seed) if "/" in colours else colours
        if name == "no":
            slots.pop(colour, None)
        elif name in cast():
            choose(cast()[name], seed, slots)
        elif name:
            found = part(name)
            slots[found.slot] = Chosen(found, colour or found.colour, int(copies or 1))
    return slots


def _layer(pen: Pen, chosen: Chosen | None, layer: str = "", turning: bool = False) -> str:
    if chosen is None or (layer or chosen.part.slot) not in chosen.part.layers:
        return ""
    return pen.draw(chosen.part, layer or chosen.part.slot, pen.colour(chosen.colour)[0], turning)


def _moved(transform: str, body: str) -> str:
    return f'<g transform="{transform}">{body}</g>' if transform and body else body


def _backdrop(pen: Pen, slots: Slots) -> str:
    """The sky and the land, whose colours fade towards the horizon's."""
    light, setting = slots["light"], slots["setting"]
    sky, haze, shade, lamp, dimness = light.part.layers["colours"][0].split()
    land = mix(PALETTE[setting.colour], shade, float(dimness))
    pen.colours |= {
        "sky": sky,
        "haze": haze,
        "shade": shade,
        "lamp": lamp,
        "far": mix(mix(land, sky, 0.45), haze, 0.45),
        "mid": mix(land, haze, 0.22),
        "lit": mix(land, lamp, 0.42),
        "near": mix(land, shade, 0.35),
        "deep": mix(land, shade, 0.78),
    }
    stops = {0: f'stop-color="#{sky}"', 0.68: f'stop-color="#{haze}"'}
    air = pen.gradient(f"s{sky}", "linear", 'x2="0" y2="1"', stops)
    drawn = f'<path d="M-80 0H80V100H-80z" fill="{air}"/>{_layer(pen, light)}'
    pen.dimness = float(dimness)
    drawn += _layer(pen, setting)
    pen.dimness = 0
    return drawn


def _person(pen: Pen, slots: Slots, tilt: int) -> str:
    body, hair = slots["body"], slots.get("hair")
    pen.colours["skin"] = PALETTE[body.colour]
    pen.colours["hair"] = PALETTE[hair.colour if hair else "dark"]
    wide, tall, drop, broad = body.part.layers.get("build", ["1 1 0 1"])[0].split()
    head = f"translate(0 {62 + float(drop)})rotate({tilt})scale({wide} {tall})translate(0 -62)"
    worn = [slots[it] for it in _WORN if it in slots]
    drawn = [
        _moved(
            head if turns else f"scale({broad} 1)",
            "".join([_layer(pen, it, layer, turns) for it in worn]),
        )
        for layer, turns in _LAYERS
    ]
    for slot, (place, hand) in _HELD.items():
        if slot in slots:
            drawn.append(_moved(place, _layer(pen, slots[slot])))
            if hand and "face" in body.part.layers:
                drawn.append(pen.stroke(f"put fist:skin {hand}"))
    return "".join(drawn)


def _things(pen: Pen, slots: Slots) -> str:
    drawn = []
    for slot, place in _ALONE.items():
        if chosen := slots.get(slot):
            one, copies = _layer(pen, chosen), chosen.copies
            if "deed" in slots:
                drawn.append(_moved(_ABOVE_A_DEED, one))
            elif copies == 1:
                drawn.append(_moved(place, one))
            else:
                drawn += [_moved(_spread(slot, n, copies), one) for n in range(copies)]
    return "".join(drawn)


def _spread(slot: str, place: int, copies: int) -> str:
    """Two weapons cross and more fan out. Other things stand in a row."""
    step = place - (copies - 1) / 2
    if slot != "weapon":
        return f"translate({step * 96 / copies:.0f} {52 + abs(step) * 5})scale(.68)"
    if copies == 2:
        return f"translate(0 50)scale({2.3 * step} 1.15)rotate(42)"
    return f"translate(0 135)rotate({step * 64 / copies:.0f})translate(0 -78)scale(1.1)"


class Layers(NamedTuple):
    """SVG on the canvas. The other two refer to what is in `defs`."""

    defs: str
    backdrop: str
    subject: str


def layers(line: str, seed: str) -> Layers:
    """A "&" parts the people of a group. The first one's words set the scene."""
    people = [choose(it, f"{seed}{n}") for n, it in enumerate(line.split("&"))]
    slots = choose("plains day", seed) | people[0]
    pen = Pen()
    backdrop = _backdrop(pen, slots)
    if any(it in slots for it in ("body", *_ALONE)):
        backdrop += pen.draw(part("halo"), "piece", "")
    backdrop += _layer(pen, slots.get("air"), "behind")
    if "body" in slots:
        tilt = crc32(seed.encode()) % 7 - 3
        placed = zip(_GROUPS[len(people) - 1], reversed(people), strict=True)
        subject = "".join(_moved(place, _person(pen, each, tilt)) for place, each in placed)
    else:
        subject = _layer(pen, slots.get("deed")) + _things(pen, slots)
    subject += _layer(pen, slots.get("air"))
    return Layers(f"<defs>{''.join(pen.defs.values())}</defs>", backdrop, subject)


def compose(line: str, seed: str) -> str:
    """The SVG document."""
    defs, backdrop, subject = layers(line, seed)
    # Half of all pictures face the other way, so that a row of cards does not all look right.
    facing = ' transform="scale(-1 1)"' if crc32(seed.encode()) & 64 else ""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 0 160 100" width="160" height="100">'
        f'{defs}<g stroke-linejoin="round" stroke-linecap="round"{facing}>{backdrop}{subject}</g>'
        "</svg>"
    )
