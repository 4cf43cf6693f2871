"""What the cutscenes are drawn on: the shared kit's land and light, and the cards' own people."""

from hornburg.games.two_towers.screen.art.compose import layers
from hornburg.games.two_towers.screen.art.library import part
from hornburg.games.two_towers.screen.art.pen import Pen
from hornburg.ui import Child, Html
from hornburg.ui.cutscenes import HIGH, WIDE, Arrival, land, light, moving, put, shape
from hornburg.ui.cutscenes.light import Mood

#: A card's canvas is 100 high. Its setting fills a cutscene, and its people fit a phone's crop.
_SETTING, _PEOPLE = HIGH / 100, 6.2


def setting(words: str) -> Child:
    drawn = layers(words, "")
    return Html(drawn.defs), put(Html(drawn.backdrop), WIDE / 2, 0, _SETTING)


def close_up(words: str, motion: Arrival = "rise", scale: float = _PEOPLE) -> Child:
    """People or a thing from a card's line, standing on the foot of the picture."""
    drawn = layers(words, "")
    subject = put(Html(drawn.subject), WIDE / 2, HIGH - 100 * scale, scale)
    return Html(drawn.defs), moving(motion, subject)


def piece(name: str, x: float, y: float, scale: float, colour: str, flip: bool = False) -> Child:
    """One of the cards' silhouettes. At the same scale it matches `folk.figure`."""
    pen = Pen()
    pen.colours |= {"shade": colour[1:], "lamp": colour[1:]}
    body = pen.draw(part(name), "piece", colour[1:])
    return Html(f"<defs>{''.join(pen.defs.values())}</defs>"), put(
        Html(body), x, y, scale * 2.4, flip
    )


def veil(colour: str, opacity: float) -> Child:
    return shape(f"M0 0H{WIDE}V{HIGH}H0z", colour, opacity)


def country(mood: Mood, sun: tuple[int, int] | None = None, seed: int = 1) -> Child:
    """A sky and far mountains, with the sun or the moon behind them."""
    return (
        light.sky(mood),
        sun and light.disc(*sun, 46, mood.light),
        light.clouds(230, mood.light, seed, 0.16),
        land.distance(mood, seed=seed),
    )
