"""The strip of gauges above the map, and the score."""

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
from hornburg.ui import Child, Host, Html, h, opens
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


def _gauges(game: War) -> Child:
    fellowship, box, pool = game.fellowship, game.box, len(game.pool + game.returning)
    step = fellowship.progress if fellowship.mordor is None else fellowship.mordor
    journey = "Fellowship" if fellowship.mordor is None else "In Mordor"
    at_war = {side: sum(map(game.at_war, NATIONS_OF[side])) for side in SIDES}
    on_table = len(game.table)
    return [
        _gauge(
            "fellowship",
            journey if fellowship.hidden else "Revealed",
            f"progress {step}",
            [icon(art.STEPS), step, _roomy(" of 5" if journey == "In Mordor" else " in secret")],
            cls="" if fellowship.hidden else "alarm",
        ),
        _gauge(
            "fellowship",
            "Corruption",
            f"{fellowship.corruption} of {LOST_TO_THE_RING}",
            [icon(art.RING, "corrupting"), fellowship.corruption, h("small", "/12")],
            cls="burden",
        ),
        _gauge(
            "hunt",
            "Hunt",
            f"{box[SHADOW]} Shadow dice, {box[FREE]} Free Peoples dice, {pool} tiles",
            [
                icon(art.EYE, "hunting"),
                box[SHADOW],
                bool(box[FREE]) and h("sup.free", f"+{box[FREE]}"),
                _roomy(f" · {pool} tiles"),
            ],
        ),
        _gauge(
            "politics",
            "At War",
            ", ".join(plural(at_war[it], f"{SIDE_NAMES[it]} nation") for it in SIDES),
            [h("span", icon(art.EMBLEMS[it]), at_war[it], cls=art.TONES[it]) for it in SIDES],
        ),
        _gauge("forces", "Forces", "reinforcements and armies", icon("gi-barbute")),
        _gauge("on_table", "Table", plural(on_table, "card"), icon("gi-card-play"), on_table),
        _gauge("library", "Cards", "all of them", icon("gi-bookshelf")),
    ]


def draw(app: Host, game: War) -> Html:
    nations = app.once("wotr-realms", (game.steps, game.active), lambda: _nations(game), "div")
    return h("nav.state", h(".gauges", _gauges(game)), nations, aria_label="The state of the war")


def score(game: War) -> Html:
    points = {it: game.points(it) for it in SIDES}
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
