"""The table's bottom sheets: a card in full, the piles, the card browser and the stops."""

from collections import Counter
from collections.abc import Iterable

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS, Printed
from hornburg.games.two_towers.content.keywords import KEYWORDS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules.abilities import ABILITIES, ACTIONS
from hornburg.games.two_towers.rules.answers import Answer
from hornburg.games.two_towers.rules.knowledge import Causes, Knowledge, working
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.rules.playing import ask_action, ask_payment
from hornburg.games.two_towers.rules.responses import ask_response
from hornburg.games.two_towers.rules.set_up import decks_of
from hornburg.games.two_towers.rules.state import Card, Ref, Saga
from hornburg.games.two_towers.rules.terms import NUMBERS, RULES, STATES, WINDOWS
from hornburg.games.two_towers.rules.values import (
    committed_willpower,
    quest_strength,
    staging_threat,
)
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import OPENED, Decision
from hornburg.games.two_towers.screen.finder import Finder, in_order
from hornburg.games.two_towers.screen.pieces import postures, tokens
from hornburg.games.two_towers.screen.prompts import confirmation
from hornburg.table.position import Position
from hornburg.ui import Child, Sheet, TableHost, advance, choice, h, opens, plays, tap
from hornburg.ui.widgets import button, field, plural, segmented, switch

_STOPS = (("", "Auto"), ("always", "Always"), ("never", "Never"))
_COLLECTIONS = (("scenario", "This scenario"), ("decks", "Your deck"), ("all", "All"))
MOST_FOUND = 60


def _cause(card_id: str) -> str:
    return cards.title(card_id) if card_id else "the rules"


def _signed(amount: int) -> str:
    return f"{'+' if amount >= 0 else '−'} {abs(amount)}"


def _sum(printed: Printed, stat: str, value: int, causes: Causes) -> tuple[str, str]:
    parts = [f"{_signed(amount)} from {_cause(source)}" for source, amount in causes]
    base = f"{getattr(printed, stat)} printed " * (stat not in printed.variable)
    return f"{NUMBERS[stat]} {value}", "= " + (base + " ".join(parts)).removeprefix("+ ")


def _explained(lines: list[tuple[str, str]]) -> Child:
    items = [h("li", h("b", what[0].upper(), what[1:]), " ", how) for what, how in lines]
    return items and h("ul.tt-working", items)


def _working(known: Knowledge, card: Card) -> Child:
    """Why each number and state is as it is."""
    printed, why = CARDS[card.name], known.why(card)
    lines = [_sum(printed, it, n, why[it]) for it, n in known.values(card).items() if it in why]
    for state in known.states(card):
        if state in why:
            lines.append((STATES[state], "from " + ", ".join(_cause(it) for it, _ in why[state])))
    return _explained(lines + [(it, "a gained trait") for it in known.gained_traits(card)])


def _standing(known: Knowledge, card: Card) -> Child:
    words = [it.capitalize() for it in postures(card)] + tokens(card)
    if hidden := known.shadows(card).count(None):
        words.append(f"{plural(hidden, 'shadow card')} face down")
    return words and h("p.tt-standing", [h("span.badge", it) for it in words])


def _pile(title: str, refs: Iterable[Ref | None], always: bool = False) -> Child:
    """Those that can be seen, as they are listed."""
    every = list(refs)
    shown = [CARDS[ref.id] for ref in every if ref]
    tiles = [cards.tile(it, opens("printed", it.id, it.title), cards.corners(it)) for it in shown]
    return (always or every) and (
        h("h3.tt-pile", title, h("small", plural(len(every), "card"))),
        tiles and h(".tt-cards.large", tiles),
    )


class Sheets:
    def __init__(self, host: TableHost[Saga], finder: Finder) -> None:
        self.host, self.finder = host, finder
        self.decision: Decision
        self._collection = "scenario"

    # One card

    def card(self, uid: int) -> Sheet | None:
        decision = self.decision
        if not decision.can_see(uid):
            return None
        carried = [it.uid for it in decision.game.board.values() if it.host == uid]
        # An attachment that can be used comes before a host that cannot: it is what was meant.
        shown = sorted([uid, *carried], key=lambda it: it not in decision.by_card)
        return Sheet(decision.game.title(uid), [self._in_full(it) for it in shown])

    def _in_full(self, uid: int) -> Child:
        game, known = self.decision.game, self.decision.known
        printed, card = game.printed(uid), game.board.get(uid)
        uses = self._uses(uid) or self._refusal(uid)
        if card is None:
            face = cards.face(printed)
            return face, self._cost(uid), uses, cards.glossary(printed), self._card_stop(printed.id)
        values, states = known.values(card), known.states(card)
        gained = [it.title() for it in states if it.title() in KEYWORDS]
        gained += [
            f"{it.title()} {amount}"
            for it, amount in values.items()
            if it in ("archery", "toughness") and amount and not getattr(printed, it)
        ]
        return (
            cards.face(printed, values, "blank" in states),
            uses,
            _standing(known, card),
            _working(known, card),
            _pile("Shadow cards", filter(None, (*known.shadows(card), *game.refs(card.turned)))),
            _pile("Under it", known.under.get(card.name, ())),
            cards.glossary(printed, tuple(gained)),
            self._card_stop(printed.id),
        )

    def _cost(self, uid: int) -> Child:
        """Why a card in hand costs something other than it says."""
        game, known = self.decision.game, self.decision.known
        printed, cost = game.printed(uid), known.costs.get(uid)
        if cost is None or cost == printed.cost:
            return None
        held = Card(uid, printed.id, holder=known.seat or "")
        causes = working(game, held, "cost") or [(printed.id, cost - printed.cost)]
        return _explained([_sum(printed, "cost", cost, causes)])

    def _uses(self, uid: int) -> list[Child]:
        decision, position = self.decision, self.decision.position
        found = decision.by_card.get(uid, [])
        if not position.asks(*OPENED):
            return [confirmation(decision)] if decision.picked in found else []
        places = ACTIONS.get(decision.game.names[uid], [])
        buttons: list[Child] = []
        for answer in found:
            label = position.label(answer)
            if position.asks(ask_action) and len(places) > 1 and answer[0] == "use":
                label += f": action {places.index(answer[2]) + 1}"
            if paying := self.at_payment(answer):
                proposed = paying.answers(ask_payment)[0]
                buy = {**advance("buy", answer), **plays(answer, proposed)}
                pay = button(
                    [label, " ", h("small", paying.label(proposed))], buy, "primary two-lines"
                )
                buttons.append(h(".tt-buy", button("Change who pays", choice(answer)), pay))
            else:
                buttons.append(button(label, choice(answer), "primary"))
        return buttons

    def at_payment(self, answer: Answer) -> Position[Saga] | None:
        """The draft, if playing a card leads straight to a choice of payments."""
        if answer[0] != "play":
            return None
        draft = self.decision.position.after(answer)
        is_asked = draft.asks(ask_payment) and draft.args(ask_payment)[0] == answer[1]
        return draft if is_asked else None

    def _refusal(self, uid: int) -> Child:
        decision, game = self.decision, self.decision.game
        if decision.position.asks(ask_action):
            is_meant = uid not in game.board or game.names[uid] in ACTIONS
        else:
            is_picking = bool(decision.by_card) and not decision.position.asks(ask_response)
            is_taken = uid in decision.by_card or ("card", uid) in decision.draft
            is_meant = is_picking and uid in game.board and not is_taken
        reason = is_meant and decision.known.refusal(uid)
        return reason and h("p.tt-notice", reason)

    def printed(self, card_id: str, back: str = "") -> Sheet:
        card = CARDS[card_id]
        again = back and button("Back to the cards", opens("browser"))
        return Sheet(card.title, (cards.face(card), cards.glossary(card), again))

    # Sums and piles

    def payments(self) -> Sheet | None:
        position = self.decision.position
        ways = [button(position.label(it), choice(it)) for it in position.answers(ask_payment)]
        return Sheet(position.prompt, h(".menu", ways)) if ways else None

    def questing(self) -> Sheet:
        game, known = self.decision.game, self.decision.known
        committed = [it for it in game.board.values() if it.committed]
        sides = {
            f"Committed Willpower {committed_willpower(game)}": [
                (game.title(it.uid), quest_strength(game, it)) for it in committed
            ],
            f"Staged Threat {staging_threat(game)}": [
                *((game.title(uid), amount) for uid, amount in known.staged_threat()),
                *((_cause(it), amount) for it, amount in working(game, None, "staging_threat")),
            ],
        }
        lists = [
            (h("h3", title), h("ul.tt-ledger", [h("li", what, h("b", n)) for what, n in lines]))
            for title, lines in sides.items()
        ]
        return Sheet("The quest", (lists, button("How questing works", opens("rule", "quest"))))

    def piles(self, whose: str) -> Sheet:
        tabs = [("piles:encounter", "Encounter")]
        tabs += [(f"piles:{it}", self.host.name(it)) for it in self.decision.game.seats]
        body = self._encounter_piles() if whose == "encounter" else self._own_piles(whose)
        return Sheet(
            "Piles",
            (
                segmented("Whose piles", "sheet", tabs, f"piles:{whose}"),
                body,
                button("Browse all cards", opens("browser")),
            ),
        )

    def _encounter_piles(self) -> Child:
        game, known = self.decision.game, self.decision.known
        won = game.piles["victory"]
        points = sum(game.printed(it).victory for it in won)
        return (
            h("h3.tt-pile", "Encounter deck", h("small", plural(len(game.deck()), "card"))),
            _pile("Known from the top", known.deck_top()),
            _pile("Discard pile", game.refs(game.discards()[::-1]), always=True),
            _pile(f"Victory display · {plural(points, 'point')}", game.refs(won), always=True),
            [_pile(f"Under {cards.title(it)}", refs) for it, refs in known.under.items()],
            _pile("Set aside", game.refs(game.piles["aside"])),
            _pile("Removed from the game", game.refs(game.piles["removed"])),
        )

    def _own_piles(self, seat: str) -> Child:
        game, known = self.decision.game, self.decision.known
        rules = [
            (RULES[it], "from " + ", ".join(_cause(source) for source, _ in causes))
            for it, causes in known.changed_rules(seat).items()
        ]
        name = decks_of(game)[game.seats.index(seat)].name
        return (
            _explained(rules),
            h("h3.tt-pile", name or "Deck", h("small", plural(len(game.deck(seat)), "card"))),
            _pile("Known from the top", known.deck_top(seat)),
            _pile("Hand", known.hand(seat)),
            _pile("Discard pile", game.refs(game.discards(seat)[::-1]), always=True),
        )

    # The browser

    def _own_deck(self) -> Counter[str]:
        game = self.decision.game
        deck = decks_of(game)[
            game.seats.index(self.host.position.seat or game.to_act or game.first)
        ]
        copies = dict.fromkeys(deck.heroes, 1) | dict(deck.cards)
        return Counter({BY_CODE[code].id: count for code, count in copies.items()})

    def browser(self) -> Sheet:
        copies: Counter[str] = Counter()
        if self._collection == "scenario":
            part = PARTS[self.host.details.scenario]
            copies.update(
                part.stages() + part.encounter_cards(self.decision.game.options["mode"] == "easy")
            )
        elif self._collection == "decks":
            copies = self._own_deck()
        found = self.finder.found(CARDS[it] for it in copies or CARDS)
        rows = [
            cards.row(it, opens("browsed", it.id), copies and h("b.tt-copies", f"×{copies[it.id]}"))
            for it in found[:MOST_FOUND]
        ]
        more = len(found) - len(rows)
        return Sheet(
            "Cards",
            (
                segmented("Which cards", "browse", _COLLECTIONS, self._collection),
                self.finder.draw(spheres=self._collection != "scenario"),
                h("ul.tt-rows", rows) if rows else h("p.tt-aside", "No card fits that search."),
                bool(more) and h("p.tt-aside", f"And {more} more: search to find them."),
            ),
        )

    def on_browse(self, collection: str) -> None:
        self._collection = collection
        self.finder.picked["sphere"].clear()

    # Stops

    def _stop(self, label: str, order: str) -> Child:
        abilities = ABILITIES.get(order.removeprefix("card:"), ())
        unasked = [("use", "Use it")] * any(it.kind == "response" for it in abilities)
        values = [(f"{order}:{value}", text) for value, text in (*_STOPS, *unasked)]
        now = f"{order}:{self.host.orders.get(order, '')}"
        return field(label, segmented(label, "stop", values, now))

    def _card_stop(self, card_id: str) -> Child:
        if not (self.host.position.question and _can_interrupt(card_id)):
            return None
        return self._stop(f"Stop play for {cards.title(card_id)}", f"card:{card_id}")

    def stops(self) -> Sheet:
        orders = self.host.orders
        named = {it.removeprefix("card:") for it in orders if it.startswith("card:")}
        own = in_order(CARDS[it] for it in {*self._own_deck(), *named} if _can_interrupt(it))
        everywhere = switch(
            "Stop everywhere",
            bool(orders.get("everywhere")),
            tap("everywhere"),
            "Ask in every window in which you could do anything at all.",
        )
        return Sheet(
            "Stops",
            (
                everywhere,
                h(
                    "p.tt-aside",
                    "Auto stops only where a card could matter. A card’s setting outranks a "
                    "window’s, and “Use it” triggers its response without asking.",
                ),
                h("h3", "Windows"),
                [
                    self._stop(words, f"window:{it}")
                    for it, words in WINDOWS.items()
                    if it != "planning"
                ],
                h("h3", "Cards"),
                [self._stop(it.title, f"card:{it.id}") for it in own],
            ),
        )

    def on_stop(self, arg: str) -> None:
        order, _, value = arg.rpartition(":")
        self.host.set_order(order, value or None)

    def on_everywhere(self, _: str) -> None:
        self.host.set_order("everywhere", not self.host.orders.get("everywhere"))


def _can_interrupt(card_id: str) -> bool:
    load(card_id)
    return any(it.kind in ("action", "response") for it in ABILITIES.get(card_id, ()))
