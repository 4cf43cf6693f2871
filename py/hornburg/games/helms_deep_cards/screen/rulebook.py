"""The rules page."""

from hornburg.ui import Child, Rule, h


def _breach_diagram() -> Child:
    def card(x: float, y: int, gone: bool, colour: str) -> Child:
        fill, dashes = ("none", "3") if gone else (colour, None)
        return h(
            "rect",
            x=x,
            y=y,
            width=26,
            height=32,
            rx=4,
            fill=fill,
            stroke="var(--soft)",
            stroke_dasharray=dashes,
        )

    return h(
        "svg",
        [card(4 + 32 * n, 4, n in (2, 3), "#c0392b") for n in range(7)],
        [card(20 + 32 * n, 44, n == 2, "var(--rohan)") for n in range(6)],
        [card(36 + 64 * n, 96, False, "var(--rohan-gold)") for n in range(3)],
        h(
            "path",
            d="M97 6v60l12 26m-9-5 9 5 2-10",
            fill="none",
            stroke="var(--bad)",
            stroke_width=3,
        ),
        viewBox="0 0 226 132",
        role="img",
        aria_label="A gap through both walls opens a way to the middle archers.",
    )


RULES = (
    Rule(
        "goal",
        "The goal",
        "Red defends Helm’s Deep and wins by destroying every black card. Black wins by breaking "
        "through both walls and destroying every archer. Red moves first, and turns alternate.",
    ),
    Rule(
        "set-up",
        "The table",
        "The hearts are the walls: seven face up in the outer wall, and six face down in the inner "
        "wall, each behind two outer cards.\n\n"
        "The diamonds and Gandalf make three piles of four archers, with the top card of each face "
        "up. The two left over are the spies.\n\n"
        "The spades, the clubs and Saruman are Black’s deck. Three of them stand face up as the "
        "assault force, and the deck replaces any that fall.",
    ),
    Rule(
        "shooting",
        "Red’s turn: shooting",
        "One archer shoots one attacker of lower rank, which is removed. An archer may also shoot "
        "its equal, and then both are removed.\n\n"
        "The card under a fallen archer takes its place. An empty pile stays empty.",
    ),
    Rule(
        "attacking",
        "Black’s turn: attacking",
        "One attacker strikes one card. A lower card is removed. The attacker always stays.\n\n"
        "Any outer card can be attacked. An inner card is safe until both outer places in front of "
        "it are empty.",
    ),
    Rule(
        "breach",
        "Breaches",
        "Where an inner card and both outer cards in front of it are gone, Black may attack the "
        "top archer of the nearest pile that still has cards.",
        diagram=_breach_diagram,
    ),
    Rule(
        "spies",
        "The spies",
        "Once two outer cards have fallen, Red may fill the gaps with the two spies, face down.",
    ),
    Rule(
        "jokers",
        "Gandalf and Saruman",
        "A joker acts as soon as it is turned up, even in the opening deal, and is then "
        "removed.\n\n"
        "Gandalf removes the assault force and the next three cards of Black’s deck. Saruman "
        "removes two cards from the top of each archer pile.",
    ),
    Rule("aces", "Aces", "Aces are high. Set-up can make them low.", "ruling"),
    Rule(
        "equal-shots",
        "Equal shots",
        "When no archer outranks an attacker but one equals it, Red may take that shot or hold "
        "fire. With the option switched off, Red has no shot at all then.",
        "ruling",
    ),
    Rule(
        "face-down",
        "Face-down cards",
        "Nobody sees them, not even Red. Any attacker may try one that is exposed. If it is not "
        "lower than the attacker, it stays, face up from then on.",
        "ruling",
    ),
    Rule(
        "placing-spies",
        "Placing the spies",
        "Both go at once, into any two empty outer places, and Red may keep them back for a later "
        "turn. They are placed at the start of Red’s turn and do not use up the shot.\n\n"
        "A spy counts as an outer wall card, so it can close a breach.",
        "ruling",
    ),
    Rule(
        "nearest-pile",
        "The nearest pile",
        "Each archer pile stands behind two inner places. Once it is empty, a breach there leads "
        "to the next pile; from the middle, that is the one on the breach’s own side. Black may "
        "leave a breach unused and go on attacking the walls.",
        "ruling",
    ),
    Rule(
        "passing",
        "Passing",
        "Apart from holding fire, a side that has a move must make it. A side without one is "
        "skipped.",
        "ruling",
    ),
    Rule(
        "joker-order",
        "The order of the jokers",
        "The assault force is filled first. If both jokers then show, Gandalf goes first and takes "
        "Saruman with him. A joker that is removed without being turned up does nothing.\n\n"
        "As a spy, Gandalf acts when he is attacked, and leaves a gap.",
        "ruling",
    ),
    Rule(
        "ending",
        "Draws and stalemates",
        "The end is checked after the jokers have acted. If both sides run out at once, it is a "
        "draw. If two turns in a row pass without a shot, an attack or the spies, Red wins.",
        "ruling",
    ),
    Rule(
        "match",
        "A match",
        "Play twice, with sides swapped and a fresh deal. Whoever wins more games takes the match. "
        "If that is level, it goes to whoever destroyed more black cards as Red (Saruman is not "
        "counted), and then to whoever lasted more turns as Red.",
        "ruling",
    ),
)
