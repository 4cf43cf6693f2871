"""The whole table: the quest above, then the staging area, then each player's cards."""

from collections.abc import Callable
from math import ceil

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.manifest import MANIFEST
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.narration import quest_outcome
from hornburg.games.two_towers.screen.pieces import Pieces, delta
from hornburg.kernel import Json
from hornburg.ui import Child, Html, h, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, plural

PURSUIT_THAT_LOSES = 30
_KINDS = ("hero", "objective-ally", "ally", "enemy", "location")
_COLUMNS = range(4, 15)
#: The pixels that a zone's heading, a player's strip and the prologue take, as in tableau.css.
_HEADING, _STRIP, _PROLOGUE = 26, 46, 150


def _in_order(found: list[Json]) -> list[Json]:
    """By type, and otherwise as they came into play."""
    ranks = {kind: place for place, kind in enumerate(_KINDS)}
    return sorted(found, key=lambda it: ranks.get(CARDS[it["id"]].kind, len(ranks)))


def _card_width(zones: list[int], fixed: int) -> str:
    """CSS for the widest card at which zones of so many cards all fit the table.

    Each number of columns needs some number of rows; the browser takes whichever suits its shape.
    """
    fits: dict[int, int] = {}
    for columns in _COLUMNS:
        fits.setdefault(sum(max(1, ceil(it / columns)) for it in zones), columns)
    widths = [
        f"min(var(--across)/{columns} - var(--gap),"
        f"((var(--down) - {fixed}px)/{rows} - var(--lead))/var(--tall))"
        for rows, columns in fits.items()
    ]
    return f"--fit:max({','.join(widths)})"


class Tableau:
    """`near` is the seat drawn next to the staging area."""

    def __init__(self, pieces: Pieces, near: str, name: Callable[[str], str]) -> None:
        self._pieces, self._near, self._name = pieces, near, name
        self._table, self._news = pieces.decision.table, pieces.news
        self._cards = pieces.decision.cards
        self._zones: list[int] = []

    def quest_line(self) -> Html:
        table, pieces = self._table, self._pieces
        quest, active = self._cards.get(table["quest"]), self._cards.get(table["active"])
        defense = table["questing"]["defense"]
        stage = quest and f"Stage {CARDS[quest['id']].stage}{' · Defense' * defense}"
        return h(
            ".tt-quest-line",
            pieces.plate(quest, str(stage), defense) if quest else _gap("The quest awaits"),
            pieces.plate(active, "Active location", defense) if active else _gap("No location"),
            self._pursuit(),
            self._encounter_piles(),
        )

    def _pursuit(self) -> Child:
        pursuit = self._table["pursuit"]
        if not pursuit:
            return None
        return h(
            "button.tt-counter",
            h("small", "Pursuit"),
            h("b", pursuit),
            h("small", f"of {PURSUIT_THAT_LOSES}"),
            delta(self._news.pursuit, self._news.pursuit > 0),
            opens("rule", "pursuit", f"Pursuit {pursuit} of {PURSUIT_THAT_LOSES}"),
            cls="dire" if pursuit > PURSUIT_THAT_LOSES - 6 else None,
        )

    def _encounter_piles(self) -> Html:
        table = self._table
        left, top = table["encounter_deck"], table["encounter_top"]
        known = f", {cards.title(top[0][1])} on top" if top else ""
        return h(
            "button.tt-counter.deck",
            cards.picture(CARDS[top[0][1]]) if top else icon("gi-burning-eye"),
            h("b", left),
            opens(
                "piles", "encounter", f"Encounter deck, {plural(left, 'card')}{known}, and piles"
            ),
        )

    def zones(self, scenario: str) -> Html:
        seats = list(self._table["players"])
        place = seats.index(self._near)
        drawn = [
            _prologue(scenario) if self._table["quest"] is None else self._staging(),
            *map(self._player, seats[place:] + seats[:place]),
        ]
        fixed = (
            (_PROLOGUE if self._table["quest"] is None else _HEADING)
            + _STRIP * len(seats)
            + 6 * len(self._zones)
        )
        return h(".tt-zones", drawn, style=_card_width(self._zones, fixed), id="zones")

    def _ghosts(self, seat: str, enemies: bool) -> list[Html]:
        return [
            self._pieces.ghost(uid, card_id, fate)
            for uid, (card_id, holder, fate) in self._news.gone.items()
            if holder == seat
            and uid not in self._cards
            and (not seat or enemies == (CARDS[card_id].kind == "enemy"))
        ]

    def _row(self, found: list[Json], ghosts: list[Html], label: str, cls: str) -> Html:
        tiles = [*map(self._pieces.in_play, found), *ghosts]
        self._zones.append(len(tiles))
        return h(".tt-cards", tiles, cls=cls, role="group", aria_label=label)

    def _staging(self) -> Html:
        staged: list[Json] = []
        loose = [it for it in self._cards.values() if it["zone"] != "attached"]
        captives = [it for it in loose if it["zone"] == "captive"]
        for card in _in_order(loose):
            nobodys = card["zone"] == "area" and not card["holder"]
            if nobodys or card["zone"] in ("staging", "revealed"):
                staged.append(card)
        quest = self._news.quest
        outcome = (
            quest and f"Quest {quest[0]} v {quest[1]}: {quest_outcome(*quest[:2], bool(quest[2]))}"
        )
        return h(
            "section.tt-staging",
            h(
                "h2.tt-heading",
                "Staging area",
                cards.number("threat", self._table["questing"]["threat"]),
                h("span.unseen", "Threat"),
                outcome and h("small", outcome),
            ),
            self._row(staged + captives, self._ghosts("", True), "Staging area", "staged"),
        )

    def _player(self, seat: str) -> Html:
        held = _in_order([it for it in self._cards.values() if it["holder"] == seat])
        enemies = [it for it in held if it["zone"] == "engaged"]
        own = [it for it in held if it["zone"] == "area"]
        slain, fallen = self._ghosts(seat, True), self._ghosts(seat, False)
        name, out = self._name(seat), self._table["players"][seat]["eliminated"]
        return h(
            "section.tt-player",
            bool(enemies or slain) and self._row(enemies, slain, f"Engaged with {name}", "engaged"),
            self._strip(seat),
            not out and self._row(own, fallen, f"{name}: cards in play", "own"),
            id=f"area-{seat}",
        )

    def _strip(self, seat: str) -> Html:
        player, order = self._table["players"][seat], self._table["order"]
        name, threat = self._name(seat), player["threat"]
        alone = len(self._table["players"]) == 1
        counts = (
            ("gi-card-draw", player["deck"], "in deck"),
            ("gi-card-discard", len(player["discard"]), "discarded"),
            ("gi-poker-hand", len(player["hand"]), "in hand"),
        )[: 2 if alone else 3]
        told = ", ".join(f"{count} {words}" for _, count, words in counts)
        first = not alone and order[:1] == [seat]
        remark = "Eliminated" if player["eliminated"] else "First player" if first else ""
        return h(
            "button.tt-strip",
            h(
                "span.tt-dial",
                h("b", threat),
                delta(self._news.threat[seat], self._news.threat[seat] > 0),
                style=f"--turned:{min(100, 2 * threat)}%",
                cls=classes(dire=threat >= 45) or None,
            ),
            h(
                "span.tt-who",
                h("b", player["deck_name"] or name if alone else name),
                h("small", " · ".join(filter(None, (f"Threat {threat} of 50", remark)))),
            ),
            bool(player["rules"]) and icon("ui-triangle-alert", "tt-warning"),
            [h("span.tt-n", icon(sign), h("b", count)) for sign, count, _ in counts],
            opens("piles", seat, f"{name}: threat {threat}, {told}. {remark}".strip()),
        )


def _prologue(scenario: str) -> Html:
    """What fills the staging area until the first stage does."""
    part, told = PARTS[scenario], MANIFEST.scenario(scenario)
    return h(
        "section.tt-staging",
        h(
            "button.tt-prologue",
            h("small", f"Part {part.number}"),
            h("b", told.title),
            h("span", told.story),
            h("u", "How it begins"),
            opens("printed", part.stages()[0]),
        ),
    )


def _gap(words: str) -> Html:
    return h(".tt-plate.gap", h("small", words))
