"""The strip of gauges above the map, and the score."""

from functools import cache

from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
    NATIONS,
    NATIONS_OF,
    SEAT_NAMES,
    SHADOW,
    SIDE_NAMES,
    SIDES,
)
from hornburg.games.war_of_the_ring.rules.politics import FARTHEST_FROM_WAR
from hornburg.games.war_of_the_ring.rules.seats import standing
from hornburg.games.war_of_the_ring.rules.state import LOST_TO_THE_RING, POINTS_TO_WIN, War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.ui import Child, Host, Html, h, join, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, plural

_SHORT_NAMES = {"north": "North", "southrons": "Southrons"}


def _gauge(sheet: str, caption: str, reading: str, *value: Child, cls: str = "") -> Html:
    shown = art.spoken(f"{caption}: {reading}", h("span.value", value), h("small", caption))
    return h("button.gauge", shown, opens(sheet), cls=cls)


def _roomy(text: str) -> Html:
    return h("small.roomy", text)


def _nation(game: War, nation: str) -> Html:
    steps, active = game.steps[nation], nation in game.active
    pips = [h("i", cls=classes(taken=n >= steps)) for n in range(FARTHEST_FROM_WAR)][::-1]
    state = [pips, not active and icon("ui-moon")] if steps else "At War"
    name = h("b", _SHORT_NAMES.get(nation) or NATIONS[nation].name)
    return h("span", name, h("span", state), cls=classes(f"n-{nation}", fighting=not steps))


def _nations(game: War) -> Html:
    """How near each nation is to war. The gauge of politics opens the same sheet."""
    return h(
        ".realms", [_nation(game, it) for it in NATIONS], opens("politics"), aria_hidden="true"
    )


@cache
def _journey(step: int, in_mordor: bool, hidden: bool) -> Html:
    caption = "Revealed" if not hidden else "In Mordor" if in_mordor else "Fellowship"
    value = icon(art.STEPS), step, _roomy(" of 5" if in_mordor else " in secret" * hidden)
    return _gauge("fellowship", caption, f"progress {step}", value, cls="" if hidden else "alarm")


@cache
def _corruption(total: int) -> Html:
    value = icon(art.RING, "corrupting"), total, h("small", f"/{LOST_TO_THE_RING}")
    return _gauge("fellowship", "Corruption", f"{total} of {LOST_TO_THE_RING}", value)


@cache
def _hunt(shadow: int, free: int, tiles: int) -> Html:
    reading = f"{shadow} Shadow dice, {free} Free Peoples dice, {tiles} tiles"
    value = icon(art.EYE, "hunting"), shadow, bool(free) and h("sup.free", f"+{free}")
    return _gauge("hunt", "Hunt", reading, value, _roomy(f" · {tiles} tiles"))


@cache
def _at_war(*counts: int) -> Html:
    sides = dict(zip(SIDES, counts, strict=True))
    reading = ", ".join(plural(n, f"{SIDE_NAMES[it]} nation") for it, n in sides.items())
    value = [h("span", icon(art.EMBLEMS[it]), n, cls=art.TONES[it]) for it, n in sides.items()]
    return _gauge("politics", "At War", reading, value)


@cache
def _shelves(on_table: int) -> Html:
    return join(
        _gauge("forces", "Forces", "reinforcements and armies", icon("gi-barbute")),
        _gauge("on_table", "Table", plural(on_table, "card"), icon("gi-card-play"), on_table),
        _gauge("library", "Cards", "all of them", icon("gi-bookshelf")),
    )


def _gauges(game: War) -> Child:
    fellowship, step = game.fellowship, game.fellowship.mordor
    return [
        _journey(
            fellowship.progress if step is None else step, step is not None, fellowship.hidden
        ),
        _corruption(fellowship.corruption),
        _hunt(game.box[SHADOW], game.box[FREE], len(game.pool + game.returning)),
        _at_war(*(sum(map(game.at_war, NATIONS_OF[side])) for side in SIDES)),
        _shelves(len(game.table)),
    ]


def draw(app: Host, game: War) -> Html:
    return h(
        "nav.state",
        h(".gauges", _gauges(game)),
        app.once("wotr-realms", (game.steps, game.active), lambda: _nations(game), "div"),
        aria_label="The state of the war",
    )


def score(game: War) -> Html:
    return _score(*map(game.points, SIDES))


@cache
def _score(*scores: int) -> Html:
    points = dict(zip(SIDES, scores, strict=True))
    reading = ", ".join(f"{SIDE_NAMES[it]} {points[it]} of {POINTS_TO_WIN[it]}" for it in SIDES)
    shown = [
        h(
            "span",
            icon(art.EMBLEMS[it]),
            points[it],
            h("small", f"/{POINTS_TO_WIN[it]}"),
            cls=art.TONES[it],
        )
        for it in SIDES
    ]
    caption = h("small", "Victory points")
    named = art.spoken(f"Victory points: {reading}", h("span.value", shown), caption)
    return h("button.score", named, opens("victory"))


def team_scores(game: War) -> Child:
    scores = [f"{SEAT_NAMES[it]} {standing(game, it):+}" for it in game.seats if it not in SIDES]
    return scores and h("p", f"Within the teams: {', '.join(scores)}.")


def reckoning(game: War) -> Child:
    """How the war stood at its end."""
    facts = [
        art.fact(game.turn, "turns"),
        art.fact(game.fellowship.corruption, "Corruption"),
        [art.fact(game.points(it), f"{SIDE_NAMES[it]} points") for it in SIDES],
    ]
    return h(".risks", facts), team_scores(game)
