"""The tableau. Tap a card to choose it, then tap its target."""

from collections.abc import Iterator, Sequence
from typing import Any

from hornburg.games.helms_deep_cards.rules import events
from hornburg.games.helms_deep_cards.rules.black import Attack, attack
from hornburg.games.helms_deep_cards.rules.cards import GANDALF, NAMES, SARUMAN
from hornburg.games.helms_deep_cards.rules.odds import chance_of_gandalf, chance_to_remove
from hornburg.games.helms_deep_cards.rules.red import (
    HOLD,
    WAIT,
    Placing,
    Shooting,
    place_spies,
    shoot,
)
from hornburg.games.helms_deep_cards.rules.state import OUTER, Siege
from hornburg.games.helms_deep_cards.screen import cutscenes, faces, match
from hornburg.games.helms_deep_cards.screen.action import action, marks
from hornburg.games.helms_deep_cards.screen.faces import (
    Spot,
    at,
    card_button,
    face,
    small_card,
    spoken,
    suit_of,
)
from hornburg.games.helms_deep_cards.screen.fortress import scenery, stonework
from hornburg.games.helms_deep_cards.screen.narration import ENDINGS, groups, narrate
from hornburg.kernel import Answer, Asks, Event, Told
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import (
    Attrs,
    Child,
    Cutscene,
    Group,
    Html,
    Screen,
    Sheet,
    advance,
    choice,
    h,
    opens,
    tap,
)
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, percent, plural

_SOUNDS: dict[str, tuple[type, ...]] = {
    "horn": (events.GandalfCame,),
    "magic": (events.SarumanCame,),
    "crash": (events.Breached,),
    "card": (events.Shot,),
    "hit": (events.Crumbled, events.Slain),
    "move": (events.WallHeld, events.SpiesPlaced, events.HeldFire),
}


class SiegeScreen(Screen[Siege]):
    sounds = _SOUNDS

    def reset(self) -> None:
        position = self.position
        #: The chosen archer's pile, attacker's slot, or first spy's place.
        self._chosen: int | None = None
        self._sources = {it[1] for it in position.answers(shoot) if it != HOLD}
        self._sources |= {it[1] for it in position.answers(attack)}
        if self._sources:
            # The highest card can hit whatever the others can.
            values = self.game.values
            self._chosen = max(sorted(self._sources), key=lambda it: values[self._source_card(it)])
        for placing in position.answers(place_spies):
            if placing != WAIT:
                self._sources.update(placing[1:])

    def _source_card(self, source: int) -> str:
        game = self.game
        return game.archers[source][-1] if self.position.asks(shoot) else game.assault[source]

    def status(self) -> Child:
        attackers, archers = self.game.black_left(), sum(map(len, self.game.archers))
        return h(
            "span.tally",
            h("span", icon("gi-bowman"), plural(archers, "archer")),
            h("span", icon("gi-orc-head"), plural(attackers, "attacker")),
        )

    def table(self) -> Child:
        game = self.game
        cards = [
            self._deck(),
            [self._attacker(slot, card) for slot, card in enumerate(game.assault) if card],
            self._fallen(),
            [self._wall(place, card) for place, card in enumerate(game.wall)],
            [self._archer(n, pile) for n, pile in enumerate(game.archers) if pile],
            self._spies(),
        ]
        since = marks(game, self.host.meanwhile)
        return [
            self.host.app.once("scenery", 0, scenery, "div"),
            h(".fort", stonework(game), since, cards, action(self.position.fresh)),
        ]

    # The cards

    def _card(self, card: str, spot: Spot, control: Attrs, *extras: Child, cls: str = "") -> Html:
        return card_button(
            control,
            face(card),
            extras,
            self._is_new(card) and h("span.caption.new", "New"),
            cls=classes(suit_of(card), cls, dealt=self._just_dealt(card)),
            style=at(spot),
            id=f"card-{card}",
        )

    def _is_new(self, card: str) -> bool:
        dealt = (events.ArcherTurnedUp, events.AttackerDealt)
        told = (it.event for it in self.host.meanwhile)
        return any(isinstance(it, dealt) and it.card == card for it in told)

    def _just_dealt(self, card: str) -> bool:
        dealt = (events.ArcherTurnedUp, events.AttackerDealt)
        return any(isinstance(it, dealt) and it.card == card for it in self.position.events)

    def _source(self, source: int, name: str) -> tuple[Attrs, str]:
        if source == self._chosen:
            return tap("choose", "", f"{name}, chosen"), "chosen"
        if source in self._sources:
            return advance("choose", source, name), "ready"
        return tap("too_weak", "", name), ""

    def _target(self, question: Asks[Any, []], name: str, answer: Answer) -> tuple[Attrs, str]:
        if self.position.asks(question) and self._chosen is not None:
            if self.position.offers(answer):
                return choice(answer, self.position.label(answer)), "target"
            return tap("why", answer, name), ""
        return tap("not_now", "", name), ""

    def _attacker(self, slot: int, card: str) -> Html:
        name = f"Attacker, {spoken(card)}"
        if self.position.asks(attack):
            control, cls = self._source(slot, name)
        else:
            control, cls = self._target(shoot, name, ("shoot", self._chosen or 0, slot))
        trade = cls == "target" and self._source_card(self._chosen or 0)[:-1] == card[:-1]
        return self._card(
            card, faces.attacker_spot(slot), control, trade and h("span.tag", "Both fall"), cls=cls
        )

    def _archer(self, number: int, pile: list[str]) -> Html:
        under = len(pile) - 1
        name = f"Archer, {spoken(pile[-1])}, with {under} more beneath"
        if self.position.asks(shoot):
            control, cls = self._source(number, name)
        else:
            control, cls = self._target(
                attack, name, ("attack", self._chosen or 0, "archer", number)
            )
        count = bool(under) and h("span.count", f"+{under}")
        return self._card(
            pile[-1], faces.pile_spot(number), control, count, cls=classes(cls, piled=under)
        )

    def _wall(self, place: int, card: str) -> Child:
        spot = faces.wall_spot(place)
        name = f"Outer wall {place + 1}" if place < 7 else f"Inner wall {place - 6}"
        if not card:
            return self.position.asks(place_spies) and place in self._sources and self._gap(place)
        face_down = self.game.face_down[place]
        shown = "face down" if face_down else spoken(card)
        control, cls = self._target(
            attack, f"{name}, {shown}", ("attack", self._chosen or 0, "wall", place)
        )
        if not face_down:
            return self._card(card, spot, control, cls=cls)
        odds = cls == "target" and percent(chance_to_remove(self.game, self._chosen or 0, place))
        return card_button(
            control,
            icon("gi-hood" if place < 7 else "gi-horse-head", "figure"),
            odds and h("span.tag", odds),
            cls=classes("back", cls, spy=place < 7),
            style=at(spot),
            id=f"hidden-{place}",
            aria_description=odds and f"{odds} to fall",
        )

    def _gap(self, place: int) -> Html:
        name = f"Gap {place + 1} in the outer wall"
        if self._chosen in (None, place):
            control, cls = self._source(place, name)
        else:
            first, second = sorted((place, self._chosen or 0))
            control, cls = self._target(place_spies, name, ("spies", first, second))
        look = "back spy chosen" if cls == "chosen" else "gap target"
        return h(
            "button.card",
            icon("gi-hood", "figure"),
            control,
            cls=look,
            style=at(faces.wall_spot(place)),
        )

    def _pile(
        self, spot: Spot, picture: str, count: int, word: str, control: Attrs, cls: str
    ) -> Html:
        body = (icon(picture, "figure"), h("span.count", count), h("span.caption", word))
        return card_button(control, body, cls=cls, style=at(spot), id=f"pile-{word}")

    def _deck(self) -> Child:
        count = len(self.game.deck)
        control = opens("rule", "set-up", f"Black’s deck, {plural(count, 'card')}")
        return bool(count) and self._pile(
            faces.DECK, "gi-hand", count, "Deck", control, "back isengard piled"
        )

    def _spies(self) -> Child:
        count = len(self.game.spies)
        control = opens("rule", "spies", "The two spies")
        return bool(count) and self._pile(
            faces.SPIES, "gi-hood", count, "Spies", control, "back spy aside"
        )

    def _fallen(self) -> Html:
        count = len(self.game.removed)
        control = opens("fallen", "", f"The fallen, {plural(count, 'card')}")
        return self._pile(faces.FALLEN, "gi-death-skull", count, "Fallen", control, "gap aside")

    def sheet_fallen(self, _: str) -> Sheet:
        removed = self.game.removed
        values = self.game.values
        groups = {
            "Attackers": [it for it in removed if it[-1] in "SC" or it == SARUMAN],
            "Walls": [it for it in removed if it[-1] == "H"],
            "Archers and spies": [it for it in removed if it[-1] == "D" or it == GANDALF],
        }
        rows = [
            (
                h("h3", name),
                h(
                    ".row",
                    [small_card(it) for it in sorted(cards, key=lambda it: values.get(it, 99))],
                ),
            )
            for name, cards in groups.items()
            if cards
        ]
        return Sheet("The fallen", rows or h("p", "No card has been removed yet."))

    # The prompt

    def prompt(self) -> Child:
        if self.position.asks(place_spies):
            return (
                "Tap two gaps to fill them with the spies."
                if self._chosen is None
                else "Tap the second gap."
            )
        who = "archer" if self.position.asks(shoot) else "attacker"
        if self._chosen is None:
            return f"Tap an {who}."
        deed = "shoots" if self.position.asks(shoot) else "attacks"
        other = f", or choose another {who}" * (len(self._sources) > 1)
        return f"{NAMES[self._source_card(self._chosen)]} {deed}. Tap its target{other}."

    def actions(self) -> Child:
        hidden = [place for place in OUTER if self.game.face_down[place]]
        risk = (
            self.position.asks(attack) and bool(hidden) and chance_of_gandalf(self.game, hidden[0])
        )
        return [
            self.position.offers(HOLD) and button("Hold fire", choice(HOLD)),
            self.position.offers(WAIT) and button("Keep the spies for later", choice(WAIT)),
            bool(risk) and h("small", f"Chance that a spy is Gandalf: {percent(risk)}."),
        ]

    # Taps

    def on_choose(self, source: str) -> None:
        self._chosen = int(source) if source else None

    def on_why(self, choice_id: str) -> None:
        self.host.explain(choice_id)

    def on_too_weak(self, _: str) -> None:
        shooting = self.position.asks(shoot)
        self.host.app.toast(
            "Every attacker is higher than this archer."
            if shooting
            else "This attacker is not higher than any card that it can reach."
        )

    def on_not_now(self, _: str) -> None:
        first = {
            place_spies.name: "First place the spies, or keep them for later.",
            shoot.name: "Red shoots with an archer: one of the three diamonds on the towers.",
            attack.name: "First choose an attacker: one of the black cards.",
        }
        if self.position.question:
            self.host.app.toast(first[self.position.question])
        else:
            self.host.explain("")

    def on_next_game(self, _: str) -> None:
        match.start_next_game(self.host)

    def show_hint(self, answer: Placing | Shooting | Attack) -> None:
        if isinstance(answer, tuple):
            self._chosen = answer[1]

    # The story

    def narrate(self, event: Event, at: int) -> str:
        return narrate(event, at)

    def group(self, told: Sequence[Told]) -> Iterator[Group]:
        return groups(told, self.narrate)

    def opening(self) -> Cutscene:
        return cutscenes.opening(self.host.details.seats_of(HUMAN))

    def cutscene(self, event: Event) -> Cutscene | None:
        match event:
            case events.GandalfCame(victims):
                return cutscenes.gandalf(victims)
            case events.SarumanCame(victims):
                return cutscenes.saruman(victims)
            case events.Breached() if len(self.game.breaches()) < 2:
                return cutscenes.BREACH
        return None

    def finale(self) -> Cutscene | None:
        result = self.game.result
        return cutscenes.finale(result.reason) if result else None

    def linger(self, told: Sequence[Event]) -> int:
        return 1000 if told else 0

    def ending(self) -> str:
        result = self.game.result
        return ENDINGS.get(result.reason, "") if result else ""

    def match_standing(self) -> tuple[bool, str]:
        return match.standing(self.host)

    def aftermath(self) -> Child:
        return match.score(self.host)
