"""The whole table: the quest above, then the staging area, then each player's cards."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.manifest import MANIFEST
from hornburg.games.two_towers.rules.rounds import is_defended
from hornburg.games.two_towers.rules.set_up import decks_of
from hornburg.games.two_towers.rules.state import NONE, Card
from hornburg.games.two_towers.rules.terms import RULES
from hornburg.games.two_towers.rules.values import archery_total, staging_threat
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.narration import quest_outcome
from hornburg.games.two_towers.screen.news import PLAYED
from hornburg.games.two_towers.screen.pieces import Pieces, delta
from hornburg.ui import Child, Html, h, opens
from hornburg.ui.widgets import icon, plural

PURSUIT_THAT_LOSES = 30
_KINDS = ("contract", "hero", "objective-ally", "ally", "enemy", "location", "side-quest")
_COLUMNS = range(4, 21)
#: The pixels that these take beside their cards, as in tableau.css.
_HEADING, _STRIP, _CAPTION, _LABEL, _PROLOGUE, _ZONE = 24, 44, 18, 20, 150, 4
#: On a phone the other players' cards are the smallest: so many to a row of this height.
_SMALL_COLUMNS, _SMALL_ROW = 7, 65
#: Changed rules that the staging area's heading already shows, or that no longer matter.
_UNREMARKABLE = {"staging_threat", "archery_total", "opening_hand"}

#: The sizes of two zones that can stand side by side. The second may be empty.
Pair = tuple[int, int]


def _in_order(found: list[Card]) -> list[Card]:
    """By type, and otherwise as they came into play."""
    ranks = {kind: place for place, kind in enumerate(_KINDS)}
    return sorted(found, key=lambda it: ranks.get(it.kind or CARDS[it.name].kind, len(ranks)))


def _rows(pair: Pair, columns: int) -> int:
    first, second = max(1, pair[0]), pair[1]
    # The staging area's heading is as wide as three cards, and the zones need a gap between them.
    if second and max(3, first) + second < columns:
        return 1
    return ceil(first / columns) + ceil(second / columns)


@lru_cache(maxsize=64)
def _card_size(name: str, pairs: tuple[Pair, ...], fixed: int) -> str:
    """CSS for the widest card at which all these zones fit the table, and the height that is left.

    Each number of columns needs some number of rows; the browser takes whichever suits its shape.
    """
    fits: dict[int, int] = {}
    for columns in _COLUMNS:
        fits.setdefault(sum(_rows(it, columns) for it in pairs), columns)
    widths, heights = [], []
    for rows, columns in fits.items():
        wide = f"var(--across)/{columns} - var(--gap)"
        high = f"(var(--down) - {fixed}px)/{rows} - var(--lead)"
        widths.append(f"min({wide},({high} - var(--text-room))/var(--tall))")
        # The second term rules out those numbers of columns that the chosen width does not allow.
        heights.append(f"min({high},({wide} - var(--w) + .01px)*99999)")
    return f"--{name}:max({','.join(widths)});--{name}-high:max({','.join(heights)});"


class Tableau:
    """`near` is the seat drawn next to the staging area."""

    def __init__(self, pieces: Pieces, near: str, name: Callable[[str], str]) -> None:
        self._pieces, self._near, self._name = pieces, near, name
        self._game, self._known = pieces.decision.game, pieces.decision.known
        self._cards, self._news = self._game.board, pieces.news

    def quest_line(self) -> Html:
        game, pieces = self._game, self._pieces
        quest, active = self._cards.get(game.quest), self._cards.get(game.active)
        defense = is_defended(game)
        explored = self._news.explored
        fate = "has fallen" if defense else "explored"
        no_location = f"{cards.title(explored)} {fate}" if explored else "No location"
        stage = quest and f"Stage {CARDS[quest.name].stage}{' · Defense' * defense}"
        if quest and game.side_quest != NONE:
            stage = f"Stage {CARDS[quest.name].stage} · Not current"
        return h(
            ".tt-quest-line",
            pieces.plate(quest, str(stage), defense) if quest else _gap("The quest"),
            pieces.plate(active, "Active location", defense) if active else _gap(no_location),
            self._pursuit(),
            self._encounter_piles(),
            self._victory_display(),
        )

    def _pursuit(self) -> Child:
        pursuit = self._game.pursuit
        if not pursuit:
            return None
        return cards.control(
            "button.tt-counter.pursuit",
            opens("rule", "pursuit", f"Pursuit {pursuit} of {PURSUIT_THAT_LOSES}"),
            h("small", "Pursuit"),
            h("b", pursuit),
            h("small", f"of {PURSUIT_THAT_LOSES}"),
            delta(self._news.pursuit, self._news.pursuit > 0),
            cls="dire" if pursuit > PURSUIT_THAT_LOSES - 6 else None,
        )

    def _encounter_piles(self) -> Html:
        left, top = len(self._game.deck()), self._known.deck_top()
        known = f", {cards.title(top[0].id)} on top" if top else ""
        won = len(self._game.piles["victory"])
        return cards.control(
            "button.tt-counter.deck",
            opens("piles", "encounter", f"Encounter deck, {plural(left, 'card')}{known}; piles"),
            h("span.tt-art", cards.picture(CARDS[top[0].id])) if top else icon("gi-burning-eye"),
            h("b", left),
            bool(won) and h("small.tt-n.won", icon("gi-laurels"), won),
        )

    def _victory_display(self) -> Child:
        """Where it has no room, the encounter deck carries its count."""
        won = [self._game.printed(it) for it in self._game.piles["victory"]]
        points = plural(sum(it.victory for it in won), "point")
        return won and cards.control(
            "button.tt-counter.victory",
            opens("piles", "encounter", f"Victory display, {plural(len(won), 'card')}, {points}"),
            h("span.tt-art", cards.picture(won[-1])),
            h("b.tt-n", icon("gi-laurels"), len(won)),
        )

    def zones(self, scenario: str) -> Html:
        seats = list(self._game.seats)
        place = seats.index(self._near)
        near, *others = seats[place:] + seats[:place]
        begun = self._game.quest != NONE
        staged, engaged, own = self._staged(), self._held(near, "engaged"), self._held(near, "area")
        front = h(
            ".tt-pair.front",
            self._staging(staged) if begun else _prologue(scenario),
            self._engaged(near, engaged),
        )
        remark = self._remark(near)
        caption = (others or remark) and h(
            "p.tt-standing-rules", others and h("b", self._name(near), " "), remark
        )
        drawn = [h("section.tt-player.near", caption, self._own(near, own), id=f"area-{near}")]
        pairs = [(len(own), 0)]
        for seat in others:
            theirs, foes = self._held(seat, "area"), self._held(seat, "engaged")
            pairs.append((len(theirs), len(foes)))
            area = h(".tt-pair", self._own(seat, theirs), self._engaged(seat, foes))
            drawn.append(h("section.tt-player", self.strip(seat), area, id=f"area-{seat}"))
        fixed = (_HEADING if begun else _PROLOGUE) + _ZONE * (1 + 2 * len(seats))
        fixed += _STRIP * len(others) + (_CAPTION if caption else 0)
        near_by = [(len(staged), len(engaged))] * begun + pairs[:1]
        labelled = fixed + (_LABEL if engaged else 0)
        sizes = _card_size("together", (*near_by, *pairs[1:]), labelled)
        if others:
            small_rows = sum(_rows(it, _SMALL_COLUMNS) for it in pairs[1:])
            sizes += _card_size("apart", tuple(near_by), labelled + _SMALL_ROW * small_rows)
        else:
            apart = [(len(staged), 0)] * begun + [(len(engaged), 0)] * bool(engaged) + pairs
            sizes += _card_size("apart", tuple(apart), fixed)
        return h(
            ".tt-zones",
            front,
            h(".tt-players", drawn, id="players", data_follow=True),
            style=f"{sizes}--others:{len(others)}",
            cls="crowded" if others else None,
            id="zones",
        )

    def _ghosts(self, seat: str, zone: str) -> list[Html]:
        return [
            self._pieces.ghost(uid, card_id, fate)
            for uid, (card_id, holder, fate) in self._news.gone.items()
            if holder == seat
            and uid not in self._cards
            and (fate, seat) != (PLAYED, self._near)
            and (not seat or (zone == "engaged") == (CARDS[card_id].kind == "enemy"))
        ]

    def _held(self, seat: str, zone: str) -> list[Html]:
        found = [it for it in self._cards.values() if (it.holder, it.zone) == (seat, zone)]
        return [*map(self._pieces.in_play, _in_order(found)), *self._ghosts(seat, zone)]

    def _staged(self) -> list[Html]:
        every = list(self._cards.values())
        found = _in_order(
            [
                it
                for it in every
                if it.zone in ("staging", "revealed") or (it.zone, it.holder) == ("area", "")
            ]
        )
        found += [it for it in every if it.zone == "captive"]
        return [*map(self._pieces.in_play, found), *self._ghosts("", "staging")]

    def _staging(self, tiles: list[Html]) -> Html:
        quest, archery = self._news.quest, archery_total(self._game)
        outcome = quest and quest_outcome(*quest)
        return h(
            "section.tt-staging",
            h(
                "h2.tt-heading",
                "Staging" if quest else "Staging area",
                cards.number("threat", staging_threat(self._game)),
                h("span.unseen", "Threat"),
                bool(archery) and h("small", f"Archery {archery}"),
                quest
                and h("small.tt-outcome", f"Quest {quest.willpower} v {quest.threat}: {outcome}"),
            ),
            h(".tt-cards.staged", tiles),
            style=f"--count:{len(tiles)}",
        )

    def _engaged(self, seat: str, tiles: list[Html]) -> Child:
        return _zone("engaged", tiles, f"Engaged with {self._name(seat)}")

    def _own(self, seat: str, tiles: list[Html]) -> Child:
        return _zone("own", tiles, f"{self._name(seat)}: cards in play")

    def _remark(self, seat: str) -> str:
        """A player's standing, and the rules that are changed for them."""
        order = self._game.order
        first = len(self._game.seats) > 1 and order[:1] == (seat,)
        standing = "Eliminated" if seat not in order else "First player" if first else ""
        changed = [RULES[it] for it in self._known.changed_rules(seat) if it not in _UNREMARKABLE]
        return " · ".join(filter(None, (standing, *changed)))

    def strip(self, seat: str) -> Html:
        """A player's threat and piles. The nearest player's is under the table."""
        game, remark = self._game, self._remark(seat)
        name, threat = self._name(seat), game.players[seat].threat
        alone = len(game.seats) == 1
        counts = (
            ("gi-card-draw", len(game.deck(seat)), "in deck"),
            ("gi-card-discard", len(game.discards(seat)), "discarded"),
            ("gi-poker-hand", len(game.hand(seat)), "in hand"),
        )[: 2 if alone else 3]
        told = ", ".join(f"{count} {words}" for _, count, words in counts)
        return cards.control(
            "button.tt-strip",
            opens("piles", seat, f"{name}: threat {threat}, {told}. {remark}".strip()),
            h(
                "span.tt-dial",
                h("b", threat),
                delta(self._news.threat[seat], self._news.threat[seat] > 0),
                style=f"--turned:{min(100, 2 * threat)}%",
                cls="dire" if threat >= 45 else None,
            ),
            h(
                "span.tt-who",
                h("b", (alone and decks_of(game)[0].name) or name),
                h("small", (seat != self._near and remark) or f"Threat {threat} of 50"),
            ),
            [h("span.tt-n", icon(sign), h("b", count)) for sign, count, _ in counts],
        )


def _zone(name: str, tiles: list[Html], label: str) -> Child:
    count = f"--count:{len(tiles)}"
    return tiles and h(".tt-cards", tiles, cls=name, role="group", aria_label=label, style=count)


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
