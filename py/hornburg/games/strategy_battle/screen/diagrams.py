"""Pictures for the rules page, made of the table's own figures and terrain."""

from functools import cache
from itertools import product
from random import Random

from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    Scenario,
    built_in,
    is_points_battle,
)
from hornburg.games.strategy_battle.content.terrain import Platform, Shape
from hornburg.games.strategy_battle.rules.core.blows import wound_needs
from hornburg.games.strategy_battle.rules.core.script import SCRIPTS
from hornburg.games.strategy_battle.screen.art import markers, marks, pieces, walls
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield
from hornburg.games.strategy_battle.screen.art.figures import figure, portrait
from hornburg.games.strategy_battle.screen.art.ground import SOILS
from hornburg.games.strategy_battle.screen.art.miniatures.engines import ladder
from hornburg.games.strategy_battle.screen.art.sketch import inked, put
from hornburg.ui import Child, Html, fmt, h

_SHIELD, _SPEAR = "warrior-of-rohan+shield", "galadhrim-warrior+shield+elven-spear"
_BOW, _URUK, _PIKE = "warrior-of-rohan+bow", "uruk-hai-warrior+shield", "uruk-hai-warrior+pike"


def _scene(label: str, *parts: Child) -> Html:
    ground = fmt('<rect width="900" height="380" rx="24" fill="{}"/>', SOILS["grass"].base)
    return h("svg.scene", ground, parts, viewBox="0 0 900 380", role="img", aria_label=label)


def _put(kind: str, x: int, y: int, mount: str = "") -> Html:
    """Evil comes from the right."""
    mirror = " scale(-1 1)" * kind.startswith("uruk")
    return h("g", figure(kind, mount), transform=f"translate({x} {y}){mirror}")


def _say(text: str, x: int, y: int) -> Html:
    return h("text", text, x=x, y=y)


def figures() -> Child:
    shown = (
        (_SHIELD, "", "Good: a round base"),
        (_URUK, "", "Evil: a toothed base"),
        ("theoden", "", "A Hero: a bright rim"),
        ("rider-of-rohan", "horse", "Cavalry"),
        (_BOW, "", "Bow"),
        ("warrior-of-rohan+throwing-spears", "", "Throwing spears"),
        (_SPEAR, "", "Shield and spear"),
        (_PIKE, "", "Pike"),
        ("wild-man-of-dunland+two-handed", "", "Two-handed weapon"),
        ("uruk-hai-berserker+torch", "", "Torch or brand"),
        ("demolition-charge", "", "Demolition Charge"),
        ("siege-ladder", "", "Siege Ladder"),
    )
    return h(
        "ul.legend",
        [h("li", portrait(kind, mount, whole=True), name) for kind, mount, name in shown],
    )


def charging() -> Html:
    return _scene(
        "A charge goes round one enemy’s Control Zone to reach another enemy.",
        marks.area([Shape(x, y, x, y, 149) for x, y in ((400, 280), (760, 190))], "zone"),
        marks.lines([((90, 230), (330, 80), (480, 80), (668, 154))], "route"),
        _put(_SHIELD, 90, 230),
        _put(_URUK, 400, 280),
        _put(_URUK, 760, 190),
        marks.circle((668, 154), 49, "ghost"),
        _say('1" Control Zone', 400, 150),
    )


def in_the_way() -> Html:
    return _scene(
        "A shot passes a fence and another model, and rolls 4+ for each.",
        Html(pieces.fence(Shape(330, 120, 330, 330, 10), Random(1))),
        marks.lines([((90, 220), (800, 220))], "aim"),
        _put(_BOW, 90, 220),
        _put(_PIKE, 560, 255),
        _put(_URUK, 800, 220),
        [
            _say(text, x, 50)
            for text, x in (("To hit", 90), ("4+", 330), ("4+", 560), ("To Wound", 790))
        ],
    )


def supporting() -> Html:
    kinds = (_SPEAR, _SHIELD, _URUK, _PIKE, _PIKE)
    return _scene(
        "A spear behind one fighter, and two pikes in file behind the other.",
        [_put(kind, 250 + 100 * n, 210) for n, kind in enumerate(kinds)],
        _say("2 dice", 290, 70),
        _say("3 dice", 500, 70),
        _say("Only the front rank can be struck", 450, 320),
    )


def trapped() -> Html:
    return _scene(
        "One loser backs away an inch. Another, against a house, is Trapped.",
        Html(pieces.house(Shape(600, 20, 880, 160, box=True), Random(1))),
        marks.circle((300, 200), 49, "ghost"),
        marks.lines([((200, 200), (300, 200))], "route"),
        _put(_URUK, 200, 200),
        _put(_URUK, 740, 212),
        [_put(_SHIELD, *at) for at in ((100, 200), (655, 262), (825, 262), (740, 312))],
        _say('Backs away 1"', 220, 80),
        _say("Trapped", 520, 220),
    )


def ladders() -> Html:
    wall = Platform("wall", ((400, 0), (400, 380), (100, 380), (100, 0)), "bodo")
    return _scene(
        "A ladder against the battlements, with a climber at its top facing a defender.",
        Html(walls.raised_ground([wall], False, Random(1))),
        h("g", Html(inked(ladder(330))), transform="translate(428 190)"),
        _put(_SHIELD, 345, 190),
        _put("uruk-hai-berserker", 452, 190),
        _put(_URUK, 770, 190),
        _say('The wall: 4" up', 250, 70),
        _say("One to each inch", 650, 300),
    )


def wound_chart() -> Html:
    def cell(strength: int, defence: int) -> str:
        return "/".join(str(it) for it in wound_needs(strength, defence) if it) or "–"

    scores = range(1, 11)
    return h(
        "table.chart",
        h("caption", "The score To Wound: Strength down the side, Defence along the top"),
        h("tr", h("td"), [h("th", it, scope="col") for it in scores[2:]]),
        [
            h(
                "tr",
                h("th", strength, scope="row"),
                [h("td", cell(strength, it)) for it in scores[2:]],
            )
            for strength in scores
        ],
    )


def _plan(setting: Scenario) -> Child:
    """A points battle's zones or edges, and its markers."""
    rules = SCRIPTS[setting.script]
    depth = rules.zone_depth or 120
    homes = {
        GOOD: Shape(0, 4800 - depth, 4800, 4800, box=True),
        EVIL: Shape(0, 0, 4800, depth, box=True),
    }
    by_scenario: dict[str, list[tuple[int, int]]] = {
        "domination": [(2400, 2400), *product((1200, 3600), (1200, 3600))],
        "hold-ground": [(2400, 2400)],
        "destroy-the-supplies": list(product((1200, 2400, 3600), (1200, 3600))),
    }
    places = by_scenario.get(setting.script, [])
    thing = markers.SUPPLIES if len(places) == 6 else markers.STANDARD
    return [
        [
            markers.home(it, side + " faint" * bool(rules.zone_depth))
            for side, it in homes.items()
            if not rules.maelstrom
        ],
        [markers.scope((x, y), rules.marker_range, "") for x, y in places],
        [Html(put(markers.drawing(thing, ""), x, y, 2)) for x, y in places],
    ]


@cache
def table_of(scenario: str) -> Html:
    setting = built_in(scenario)
    plan = _plan(setting) if is_points_battle(scenario) else None
    view, name = "0 0 {} {}".format(*setting.size), f"The table of {setting.title}"
    return h(
        "svg.map", battlefield(setting, plain=True), plan, viewBox=view, role="img", aria_label=name
    )
