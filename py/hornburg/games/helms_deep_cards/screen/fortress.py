"""The fortress under the cards: the host on the plain, two walls, three towers and the breaches."""

from hornburg.games.helms_deep_cards.rules.state import Siege
from hornburg.games.helms_deep_cards.screen.faces import at, pile_spot, wall_spot
from hornburg.ui import Child, Html, h
from hornburg.ui.cutscenes import folk, land, light, picture, shape
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon

_HOST = ("uruk", "pikeman", "pikeman", "torchbearer")
_NEAREST = "#0c0914"


def _sky(mood: light.Mood) -> Child:
    return [
        [light.sky(mood, 520), light.clouds(330, mood.light, 2, 0.14), land.distance(mood, 500)],
        land.hill(560, 550, 560, mood.depth(0.55)),
    ]


def scenery() -> Html:
    """Dusk for the light theme, and night for the dark."""
    layers = [
        h("g", _sky(light.DUSK), cls="by-day"),
        h("g", _sky(light.NIGHT), cls="by-night"),
        light.torches((0, 555), (1200, 555), 130, 40),
        folk.crowd(_HOST, (0, 605), (1200, 605), 60, 0.3, "#1c1624"),
        folk.crowd(_HOST, (0, 628), (1200, 628), 44, 0.44, _NEAREST),
        shape("M0 626H1200v20H0z", _NEAREST),
    ]
    view = picture(layers, view="0 340 1200 300", key="horizon")
    return h(".scenery", h(".horizon", view), aria_hidden="true")


def stonework(game: Siege) -> Child:
    walls = [
        h(".stone", cls=classes(fallen=not card), style=at(wall_spot(place)), id=f"stone-{place}")
        for place, card in enumerate(game.wall)
    ]
    flanks = [h(".stone.flank", style=at((x, wall_spot(7)[1]))) for x in (0, 100)]
    breaches = [
        h(
            ".breach",
            icon("ui-chevrons-down"),
            h("b", "Breach"),
            style=at(wall_spot(place)),
            id=f"breach-{place}",
        )
        for place in game.breaches()
    ]
    towers = [
        h(
            ".tower",
            cls=classes(fallen=not pile, reached=n in game.piles_in_reach()),
            style=at(pile_spot(n)),
            id=f"tower-{n}",
        )
        for n, pile in enumerate(game.archers)
    ]
    return h(".stonework", walls, flanks, towers, breaches, id="stonework")
