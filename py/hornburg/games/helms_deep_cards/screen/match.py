"""Setting up a match, and its score."""

from hornburg.games.helms_deep_cards.rules.match import Defence, defence, match_winner
from hornburg.games.helms_deep_cards.rules.state import BLACK, RED
from hornburg.opponents.levels import LEVELS
from hornburg.ui import Child, SetUp, TableHost, h, tap
from hornburg.ui.widgets import button, switch

#: In a sitting's series: the defences of the match's earlier games.
MATCH = "match"

_DECIDED_BY = {
    "outcome": "on games won",
    "destroyed": "by destroying more black cards as Red",
    "turns": "by lasting longer as Red",
}


class MatchSetUp(SetUp):
    def fields(self) -> Child:
        help = "Two games with sides swapped. The better defence wins."
        return switch("Play a match", MATCH in self.form.series, tap("match"), help)

    def on_match(self, _: str) -> None:
        self.form.series = {} if MATCH in self.form.series else {MATCH: []}


def start_next_game(host: TableHost) -> None:
    """The second game, or after that a new match."""
    form = host.again()
    form.swap_sides()
    form.series = {MATCH: [] if _earlier(host) else [list(defence(host.known()))]}
    host.app.start(form)


def _earlier(host: TableHost) -> Defence | None:
    match host.details.series[MATCH]:
        case [[int(outcome), int(destroyed), int(turns)]]:
            return Defence(outcome, destroyed, turns)
    return None


def _player(host: TableHost, seat: str, number: int) -> str:
    """Sides swap, so a player cannot be called by theirs."""
    player = host.details.players[seat]
    computers = [it.kind in LEVELS for it in host.details.players.values()]
    if player.names or computers.count(True) != 1:
        return host.name(seat) if player.names else f"Player {number}"
    return "The computer" if player.kind in LEVELS else "You"


def score(host: TableHost) -> Child:
    if MATCH not in host.details.series:
        return None
    first, latest = _earlier(host), defence(host.known())
    if first is None:
        to_beat = f"To beat as Red: {latest.destroyed} cards destroyed, in {latest.turns} turns."
        return [
            h("p", to_beat),
            button("Swap sides for the second game", tap("next_game"), "primary"),
        ]
    names = (_player(host, BLACK, 1), _player(host, RED, 2))
    winner, reason = match_winner(first, latest)
    verdict = (
        "The match is drawn."
        if winner is None
        else f"{names[winner]} won the match {_DECIDED_BY[reason]}."
    )
    heads = [h("th", it, scope="col") for it in ("As Red", "Result", "Destroyed", "Turns")]
    rows = [
        h(
            "tr",
            h("th", name, scope="row"),
            [
                h("td", it)
                for it in (("Lost", "Drew", "Won")[(played.outcome + 1) % 3], *played[1:])
            ],
        )
        for name, played in zip(names, (first, latest), strict=True)
    ]
    return [
        h("table.match", h("tr", heads), rows),
        h("p", h("b", verdict)),
        button("Another match", tap("next_game"), "primary"),
    ]
