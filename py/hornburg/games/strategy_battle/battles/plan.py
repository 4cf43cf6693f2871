"""The battle document. One that can be read may still be unfinished or unplayable."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal

from hornburg.games.strategy_battle.armies.army import Army, checked
from hornburg.games.strategy_battle.battles.items import SORTS, Item, form_of, is_sound
from hornburg.games.strategy_battle.content.profiles import profile_ids, profile_of
from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    LARGEST,
    MOST_MODELS,
    MOST_PIECES,
    SMALLEST,
    Aim,
    Row,
)
from hornburg.games.strategy_battle.content.terrain import Point, Shape, SoilName
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import as_json
from hornburg.kernel.saves import require_kind
from hornburg.kernel.text import storable

KIND, FORMAT = "battle", 1
WHAT = "a battle"
LONGEST_TITLE, LONGEST_STORY = 60, 600
MOST_TURNS, MOST_AIMS, MOST_WORTH, MOST_ROWS = 30, 12, 9, 80
#: The least that a zone or an objective's area measures each way.
NARROWEST = 200
#: The kinds of objective that lie at a point, and those that cover an area.
MARKED, AREAS = ("marker", "supplies"), ("hold", "reach")


@dataclass(slots=True, frozen=True)
class Muster(Record):
    """A side's force: an army from a list, or else free rows."""

    zone: Shape
    army: Army | None = None
    #: A War Beast's or an engine's row stands for its crew too.
    rows: tuple[Row, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.army or self.rows)


@dataclass(slots=True, frozen=True)
class Plan(Record):
    good: Muster
    evil: Muster
    title: str = ""
    story: str = ""
    #: Empty if it has zones and objectives of its own. A points scenario gives it both. A
    #: narrative one gives it the table too, and the force of any side whose muster is empty.
    scenario: str = ""
    size: Point = (4800, 4800)
    soil: SoilName = "grass"
    night: bool = False
    #: The last turn; 0 if there is none.
    turns: int = 0
    #: Whether an army that has lost over half its models must test its Courage.
    breaking: bool = True
    #: The side that deploys first.
    first: Literal["good", "evil"] = "good"
    items: tuple[Item, ...] = ()
    aims: tuple[Aim, ...] = ()
    #: By the profile that a narrative scenario names, the key of the Hero who takes that part.
    stand_ins: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.title.strip() or "Untitled battle"

    def muster(self, side: str) -> Muster:
        return self.good if side == GOOD else self.evil

    def with_muster(self, side: str, muster: Muster) -> "Plan":
        return replace(self, good=muster) if side == GOOD else replace(self, evil=muster)


def to_json(plan: Plan) -> Json:
    contents: Json = as_json(plan)
    return {"hornburg": KIND, "format": FORMAT} | contents


def write_plan(document: Json) -> str:
    """The text of a file, with a line for each piece of terrain and each objective."""
    lines = []
    for key, value in document.items():
        text = json.dumps(value, ensure_ascii=False)
        if key in ("items", "aims"):
            text = "[\n" + ",\n".join(f"    {json.dumps(it)}" for it in value) + "\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_file(data: str | bytes) -> Json:
    """A file's document, with its identity. Raises BadData unless it is a battle."""
    document = read_json(data, WHAT, 1_000_000)
    from_json(document)
    return document


def from_json(document: object) -> Plan:
    if not isinstance(document, dict):
        raise BadData(f"This is not {WHAT}.")
    require_kind(document, KIND, FORMAT, WHAT)
    own = {key: it for key, it in document.items() if key not in ("hornburg", "format", "identity")}
    plan = read_record(Plan, own, WHAT)
    if fault := beyond_limits(plan):
        raise BadData(f"This battle cannot be opened. {fault}")
    return replace(plan, title=storable(plan.title), story=storable(plan.story))


def beyond_limits(plan: Plan) -> str:
    """The first bound of the format that it breaks, as a sentence; or nothing."""
    rows = plan.good.rows + plan.evil.rows
    for count, most, what in (
        (len(plan.items), MOST_PIECES, "pieces of terrain"),
        (sum(abs(it.count) for it in rows), MOST_MODELS, "models"),
        (len(rows), MOST_ROWS, "rows of models"),
        (len(plan.aims), MOST_AIMS, "objectives"),
        (len(plan.stand_ins), MOST_AIMS, "stand-ins"),
        (len(plan.title), LONGEST_TITLE, "characters in its title"),
        (len(plan.story), LONGEST_STORY, "characters in its story"),
    ):
        if count > most:
            return f"A battle has at most {most} {what}."
    if not all(SMALLEST <= it <= LARGEST for it in plan.size):
        return f'Each side of the table is from {SMALLEST // 100}" to {LARGEST // 100}" long.'
    if not 0 <= plan.turns <= MOST_TURNS:
        return f"A battle lasts at most {MOST_TURNS} turns, or has no last turn."
    if plan.scenario and plan.scenario not in (it.id for it in MANIFEST.scenarios):
        return f"There is no scenario {plan.scenario[:40]!r}."
    if not all(_is_key(it) for pair in plan.stand_ins.items() for it in pair):
        return "A stand-in is named by his profile."
    faults = [
        *(_item_fault(plan, it) for it in plan.items),
        *(_aim_fault(plan, it) for it in plan.aims),
        *(_muster_fault(plan, it) for it in (GOOD, EVIL)),
    ]
    return next(filter(None, faults), "")


def _is_key(text: str) -> bool:
    return len(text) <= 60 and text.isascii() and text.isprintable()


def _lies_on(plan: Plan, shape: Shape) -> bool:
    return all(0 <= at <= side for at, side in zip(shape.centre, plan.size, strict=True))


def _is_area(plan: Plan, shape: Shape) -> bool:
    west, north, east, south = shape.bounds
    upright = shape.box and not shape.r and shape.x1 < shape.x2 and shape.y1 < shape.y2
    sized = all(NARROWEST <= it <= LARGEST for it in (east - west, south - north))
    return (upright or form_of(shape) == "disc") and sized and _lies_on(plan, shape)


def _item_fault(plan: Plan, item: Item) -> str:
    if item.kind not in SORTS:
        return f"There is no terrain {item.kind[:40]!r}."
    name = SORTS[item.kind].name
    if not is_sound(item):
        return f"{name}: it cannot have that shape or size."
    return "" if _lies_on(plan, item.shape) else f"{name}: it is off the table."


def _aim_fault(plan: Plan, aim: Aim) -> str:
    if not 1 <= aim.worth <= MOST_WORTH:
        return f"An objective is worth from 1 to {MOST_WORTH} points."
    if not 1 <= aim.count <= MOST_MODELS:
        return f"An objective counts from 1 to {MOST_MODELS}."
    if not _is_key(aim.hero):
        return "An objective names a Hero by his profile."
    if aim.kind in AREAS:
        placed = aim.area and _is_area(plan, aim.area)
    elif aim.kind in MARKED:
        placed = aim.area and aim.area == Shape(*aim.area.centre * 2) and _lies_on(plan, aim.area)
    else:
        placed = aim.area is None
    return "" if placed else "An objective is off the table, or has the wrong shape."


def _muster_fault(plan: Plan, side: str) -> str:
    muster = plan.muster(side)
    if not (muster.zone.box and _is_area(plan, muster.zone)):
        return f'{side.title()}’s zone must be a box on the table, at least 2" each way.'
    if muster.army:
        checked(muster.army)
    if muster.army and muster.rows:
        return f"{side.title()} has an army or free rows, not both."
    known = profile_ids() if muster.rows else []
    for row in muster.rows:
        for name in (row.profile, *[row.mount] * bool(row.mount)):
            if name not in known:
                return f"There is no profile {name[:40]!r}."
        profile = profile_of(row.profile)
        if row.count < 1:
            return f"A row of {profile.name} has no models."
        offered = set(row.options) <= set(profile.options)
        if not offered or len(set(row.options)) < len(row.options) or row.granted or row.tier:
            return f"{profile.name} has something that its profile does not offer."
    return ""
