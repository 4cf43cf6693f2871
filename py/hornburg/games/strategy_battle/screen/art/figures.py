"""Each kind of model as a miniature, centred on its base and facing right.

A figure is put together from its profile's likeness and its wargear.
"""

from functools import cache

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPLOSIVE,
    LADDER,
    MONSTER,
    SHIELDING,
    SIEGE_ENGINE,
    STEED,
)
from hornburg.games.strategy_battle.rules.core.units import (
    FOOT_RADIUS,
    MOUNTED_RADIUS,
    UNITS,
    Unit,
)
from hornburg.games.strategy_battle.screen.art import armies
from hornburg.games.strategy_battle.screen.art.miniatures import arms, engines, garb, heads, mounts
from hornburg.games.strategy_battle.screen.art.miniatures.bases import base
from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    COATS,
    CREATURES,
    LIKENESSES,
    PEOPLES,
    Coat,
    Likeness,
)
from hornburg.games.strategy_battle.screen.art.sketch import inked, put, sketch
from hornburg.ui import Html, fmt

# `armies` is imported for the likenesses that it registers.
__all__ = ["armies", "base_of", "figure", "from_afar", "likeness", "miniature", "portrait"]

_BELT, _NECK, _HEAD = -46, -72, 1.14
#: How far in front of the middle of its base a figure stands.
_FEET, _HOOVES = 20, 34


def _names(unit: Unit) -> list[str]:
    return [unit.profile, *(it.id for it in unit.keywords)]


def likeness(unit: Unit) -> Likeness:
    if unit.profile in LIKENESSES:
        return LIKENESSES[unit.profile]
    people = next((it for it in reversed(_names(unit)) if it in PEOPLES), None)
    found = PEOPLES[people or ("rohan" if side_of(unit.profile) == GOOD else "orc")]
    return found.but(cloak=found.cloak or "#8c2a22") if unit.hero else found


def _coat(mount: Unit) -> Coat:
    return next((COATS[it] for it in _names(mount) if it in COATS), Coat())


def _is_animal(unit: Unit) -> bool:
    """A mount, or a beast of the same kind that never had a rider."""
    return STEED in unit.has or any(it in COATS for it in _names(unit))


def _held(unit: Unit, looks: Likeness) -> str:
    gear = {it.id for it in unit.wargear}
    return looks.weapon or next((arms.SHOWN[it] for it in arms.SHOWN if it in gear), looks.blade)


def _head(looks: Likeness) -> tuple[str, str]:
    """What hangs behind the shoulders, and the rest."""
    behind, over = heads.LOCKS[looks.locks]
    parts = (
        heads.FACES.get(looks.face, looks.face),
        heads.BEARDS.get(looks.beard, looks.beard),
        over,
        heads.EARS.get(looks.face, ""),
        heads.HELMS.get(looks.helm, looks.helm),
        looks.on_head,
    )
    return sketch(behind, looks.paints), sketch(";".join(parts), looks.paints)


def _person(unit: Unit, riding: bool = False) -> str:
    looks = likeness(unit)
    paints, (wide, tall) = looks.paints, looks.build
    name = _held(unit, looks)
    held = arms.WEAPONS.get(name) or arms.Held(name)
    x, y = held.hand
    sleeve = "skin" if looks.garb in garb.SLEEVELESS else "cloth"
    shielded = SHIELDING in unit.has
    behind = [
        (garb.FLYING_CLOAK if riding else garb.CLOAK) * bool(looks.cloak),
        garb.QUIVER * any(it.id.endswith("bow") for it in unit.weapons),
        "" if riding else garb.STANDING,
        f"{sleeve}=9 M12-65Q{x - 10} {y + 4} {x} {y}",
    ]
    other_hand = "M18-58" if "bow" in name else "M-9-42"
    body = [
        garb.ASTRIDE * riding,
        garb.GARB.get("tunic" if riding and looks.garb == "robe" else looks.garb, looks.garb),
        looks.on_body,
        f"{sleeve}=9 M-15-64Q-26-48 {other_hand[1:]}; skin=8 {other_hand}h.1" * (not shielded),
        garb.CLASP * bool(looks.cloak),
    ]
    weapon = sketch(held.drawing, paints)
    if name == "banner":
        weapon += put(sketch(arms.DEVICES.get(looks.device, looks.device), paints), *arms.FLAG)
    hair, head = (put(it, 2 * wide, _NECK * tall - 14, _HEAD) for it in _head(looks))

    def built(parts: list[str]) -> str:
        drawn = sketch(";".join(parts), paints)
        return drawn if wide == tall == 1 else f'<g transform="scale({wide} {tall})">{drawn}</g>'

    shield = sketch(arms.SHIELDS.get(looks.shield, looks.shield) * shielded, paints)
    return "".join(
        (
            built(behind),
            hair,
            built(body),
            head,
            put(weapon + sketch("skin=8 M0 0h.1", paints), x * wide, y * tall, 1, held.turn),
            put(shield, -13 * wide, -43 * tall, min(1, tall + 0.1)),
        )
    )


def _mount(mount: Unit, rider: Unit | None) -> str:
    coat = _coat(mount)
    beast = mounts.BEASTS[coat.beast]
    paints = {"hide": coat.hide, "mane": coat.mane}
    if not rider:
        return sketch(beast.drawing, paints)
    looks = likeness(rider)
    paints |= {"cloth": looks.field, "trim": looks.trim}
    harness = [mounts.HARNESS.get(it, it) for it in coat.harness]
    x, y = beast.seat
    seated = put(_person(rider, riding=True), x, y - _BELT * looks.build[1])
    return sketch(";".join((beast.drawing, *harness)), paints) + seated


def _thing(unit: Unit) -> str:
    if SIEGE_ENGINE in unit.has:
        return engines.BALLISTA
    if EXPLOSIVE in unit.has:
        return engines.CHARGE
    return engines.ladder(92) if LADDER in unit.has else engines.DOOR


@cache
def miniature(kind: str, mount: str = "") -> str:
    """Without its base."""
    unit = UNITS[kind]
    if whole := next((CREATURES[it] for it in _names(unit) if it in CREATURES), None):
        return inked(whole(unit))
    if unit.thing:
        return inked(_thing(unit), 3.5)
    if mount or _is_animal(unit):
        return inked(put(_mount(UNITS[mount or kind], unit if mount else None), 0, _HOOVES, 0.94))
    size = unit.radius / FOOT_RADIUS * (1.1 if unit.hero else 1)
    return inked(put(_person(unit), 0, _FEET * unit.radius // FOOT_RADIUS, size))


@cache
def from_afar(kind: str, mount: str = "") -> str:
    """A few bold shapes, which still show side, mount and weapon. Empty for Heroes and the like."""
    unit = UNITS[kind]
    if (
        unit.thing
        or unit.hero
        or MONSTER in unit.has
        or any(it in CREATURES for it in _names(unit))
    ):
        return ""
    good = side_of(unit.profile) == GOOD
    rider = ""
    if not _is_animal(unit):
        looks = likeness(unit)
        pawn = (
            "cloth M-30 0l8-62h44l8 62z; #ffeab0 M-23-82a23 23 0 1 0 0-.1z"
            if good
            else "#1d1b20 M-32 0l-4-64 14-4-4-42 26 12 26-12-4 42 14 4-4 64z; white/11 M-6-80h16"
        )
        held = arms.WEAPONS.get(_held(unit, looks), arms.WEAPONS["sword"])
        rider = sketch(f"{pawn};{held.mark}", looks.paints)
    if not mount and rider:
        return inked(put(rider, 0, _FEET, unit.radius / FOOT_RADIUS), 6)
    coat = _coat(UNITS[mount or kind])
    beast = sketch(mounts.BEASTS[coat.beast].mark, {"hide": coat.hide})
    return inked(put(beast + put(rider, -10, -54, 0.85), 0, _HOOVES), 6)


def radius_of(kind: str, mount: str = "") -> int:
    return MOUNTED_RADIUS if mount else UNITS[kind].radius or FOOT_RADIUS


def base_of(kind: str, mount: str = "") -> str:
    """Of things, only a siege engine has one."""
    unit = UNITS[kind]
    if unit.thing and SIEGE_ENGINE not in unit.has:
        return ""
    return inked(base(side_of(unit.profile), radius_of(kind, mount), unit.hero), 4)


def figure(kind: str, mount: str = "") -> Html:
    return Html(base_of(kind, mount) + miniature(kind, mount))


def portrait(kind: str, mount: str = "", whole: bool = False) -> Html:
    """For a card or a list. Unless it is `whole`, a Hero is seen close, so that his face shows."""
    r = radius_of(kind, mount)
    if UNITS[kind].hero and not whole:
        tall = likeness(UNITS[kind]).build[1]
        head = round(-54 - 40 * tall if mount else 6 - 80 * tall)
        box = f"{-54 if mount else -44} {head - 42} 100 100"
        return fmt(
            '<svg class="portrait bust" viewBox="{}" aria-hidden="true">{}</svg>',
            box,
            Html(miniature(kind, mount)),
        )
    half = r + 22 if UNITS[kind].thing or r > MOUNTED_RADIUS else r * 3 // 2 + 10
    return fmt(
        '<svg class="portrait" viewBox="{} {} {} {}" aria-hidden="true">{}</svg>',
        *(-half, r + 6 - 2 * half, 2 * half, 2 * half, figure(kind, mount)),
    )
