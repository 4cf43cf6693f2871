"""The tableau. Tap a card to choose it, then tap its target."""

from hornburg.games.helms_deep_cards.rules.cards import GANDALF, NAMES, SARUMAN, VALUES
from hornburg.games.helms_deep_cards.rules.knowledge import FACE_DOWN
from hornburg.games.helms_deep_cards.rules.odds import chance_of_gandalf, chance_to_remove
from hornburg.games.helms_deep_cards.rules.red import HOLD, WAIT
from hornburg.games.helms_deep_cards.screen import faces, match
from hornburg.games.helms_deep_cards.screen.action import action
from hornburg.games.helms_deep_cards.screen.faces import (
    Spot,
    at,
    card_button,
    face,
    small_card,
    spoken,
    suit_of,
)
from hornburg.games.helms_deep_cards.screen.fortress import SCENERY, stonework
from hornburg.games.helms_deep_cards.screen.narration import ENDINGS, narrate
from hornburg.kernel import Json
from hornburg.ui import Attrs, Child, Html, Screen, Sheet, advance, choice, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, percent, plural

SPIES, SHOOT, ATTACK = "cards.spies", "cards.shoot", "cards.attack"

_SOUNDS = {
    "horn": (GANDALF,),
    "magic": (SARUMAN,),
    "crash": ("breach",),
    "card": ("shot",),
    "hit": ("crumbled", "slain"),
    "move": ("held", "spies", "hold"),
}


class SiegeScreen(Screen):
    sounds = _SOUNDS

    def reset(self) -> None:
        self._table: Json = self.view["table"]
        self._question: str | None = self.view["question"]
        self._offered = self.offered
        #: The chosen archer's pile, attacker's slot, or first spy's place.
        self._chosen: int | None = None
        pairs = [key.split(":") for key in self._offered if ":" in key]
        self._sources = {int(it[1]) for it in pairs}
        if self._question == SPIES:
            self._sources |= {int(it[2]) for it in pairs}
        elif self._sources:
            # The highest card can hit whatever the others can.
            values = VALUES[self._table["aces"]]
            self._chosen = max(sorted(self._sources), key=lambda it: values[self._source_card(it)])

    def _source_card(self, source: int) -> str:
        table = self._table
        return str(
            table["archers"][source]["card"]
            if self._question == SHOOT
            else table["assault"][source]
        )

    def status(self) -> Child:
        table = self._table
        attackers = table["deck"] + sum(map(bool, table["assault"]))
        archers = sum(pile["left"] for pile in table["archers"])
        return h(
            "span.tally",
            h("span", icon("gi-bowman"), plural(archers, "archer")),
            h("span", icon("gi-orc-head"), plural(attackers, "attacker")),
        )

    def table(self) -> Child:
        table = self._table
        cards = [
            self._deck(),
            [self._attacker(slot, card) for slot, card in enumerate(table["assault"]) if card],
            self._fallen(),
            [self._wall(place, card) for place, card in enumerate(table["wall"])],
            [self._archer(n, pile) for n, pile in enumerate(table["archers"]) if pile["left"]],
            self._spies(),
        ]
        scenery = self.host.app.once("scenery", 0, lambda: SCENERY, "div")
        return [scenery, h(".fort", stonework(table), cards, action(self.host.fresh))]

    # The cards

    def _card(self, card: str, spot: Spot, control: Attrs, *extras: Child, cls: str = "") -> Html:
        return card_button(
            control,
            face(card),
            extras,
            cls=classes(suit_of(card), cls, dealt=self._just_dealt(card)),
            style=at(spot),
            id=f"card-{card}",
        )

    def _just_dealt(self, card: str) -> bool:
        fresh = self.host.fresh
        return any(it["kind"] in ("archer", "attacker") and it["data"][0] == card for it in fresh)

    def _source(self, source: int, name: str) -> tuple[Attrs, str]:
        if source == self._chosen:
            return tap("choose", "", f"{name}, chosen"), "chosen"
        if source in self._sources:
            return advance("choose", source, name), "ready"
        return tap("too_weak", "", name), ""

    def _target(self, question: str, choice_id: str, name: str) -> tuple[Attrs, str]:
        if choice_id in self._offered:
            return choice(choice_id, self._offered[choice_id]), "target"
        if self._question == question and self._chosen is not None:
            return tap("why", choice_id, name), ""
        return tap("not_now", "", name), ""

    def _attacker(self, slot: int, card: str) -> Html:
        name = f"Attacker, {spoken(card)}"
        if self._question == ATTACK:
            control, cls = self._source(slot, name)
        else:
            control, cls = self._target(SHOOT, f"shoot:{self._chosen}:{slot}", name)
        trade = cls == "target" and self._source_card(self._chosen or 0)[:-1] == card[:-1]
        return self._card(
            card, faces.attacker_spot(slot), control, trade and h("span.tag", "Both fall"), cls=cls
        )

    def _archer(self, number: int, pile: Json) -> Html:
        under = pile["left"] - 1
        name = f"Archer, {spoken(pile['card'])}, with {under} more beneath"
        if self._question == SHOOT:
            control, cls = self._source(number, name)
        else:
            control, cls = self._target(ATTACK, f"attack:{self._chosen}:archer:{number}", name)
        count = bool(under) and h("span.count", f"+{under}")
        return self._card(
            pile["card"], faces.pile_spot(number), control, count, cls=classes(cls, piled=under)
        )

    def _wall(self, place: int, card: str) -> Child:
        spot = faces.wall_spot(place)
        name = f"Outer wall {place + 1}" if place < 7 else f"Inner wall {place - 6}"
        if not card:
            return self._question == SPIES and place in self._sources and self._gap(place)
        shown = "face down" if card == FACE_DOWN else spoken(card)
        control, cls = self._target(
            ATTACK, f"attack:{self._chosen}:wall:{place}", f"{name}, {shown}"
        )
        if card != FACE_DOWN:
            return self._card(card, spot, control, cls=cls)
        odds = cls == "target" and percent(
            chance_to_remove(self.host.known(), self._chosen or 0, place)
        )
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
            control, cls = self._target(SPIES, f"spies:{first}:{second}", name)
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
        count = self._table["deck"]
        control = opens("rule", "set-up", f"Black’s deck, {plural(count, 'card')}")
        return bool(count) and self._pile(
            faces.DECK, "gi-hand", count, "Deck", control, "back isengard piled"
        )

    def _spies(self) -> Child:
        count = self._table["spies"]
        control = opens("rule", "spies", "The two spies")
        return bool(count) and self._pile(
            faces.SPIES, "gi-hood", count, "Spies", control, "back spy aside"
        )

    def _fallen(self) -> Html:
        count = len(self._table["removed"])
        control = opens("fallen", "", f"The fallen, {plural(count, 'card')}")
        return self._pile(faces.FALLEN, "gi-death-skull", count, "Fallen", control, "gap aside")

    def sheet_fallen(self, _: str) -> Sheet:
        removed: list[str] = self._table["removed"]
        values = VALUES[self._table["aces"]]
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
        if self._question == SPIES:
            return (
                "Tap two gaps to fill them with the spies."
                if self._chosen is None
                else "Tap the second gap."
            )
        who = "archer" if self._question == SHOOT else "attacker"
        if self._chosen is None:
            return f"Tap an {who}."
        deed = "shoots" if self._question == SHOOT else "attacks"
        other = f", or another {who}" * (len(self._sources) > 1)
        return f"{NAMES[self._source_card(self._chosen)]} {deed}: tap a lit card{other}."

    def actions(self) -> Child:
        hidden = [n for n, card in enumerate(self._table["wall"][:7]) if card == FACE_DOWN]
        risk = (
            self._question == ATTACK
            and bool(hidden)
            and chance_of_gandalf(self.host.known(), hidden[0])
        )
        return [
            HOLD in self._offered and button("Hold fire", choice(HOLD)),
            WAIT in self._offered and button("Keep them back", choice(WAIT)),
            bool(risk) and h("small", f"Each spy is Gandalf with a chance of {percent(risk)}."),
        ]

    # Taps

    def on_choose(self, source: str) -> None:
        self._chosen = int(source) if source else None

    def on_why(self, choice_id: str) -> None:
        self.host.explain(choice_id)

    def on_too_weak(self, _: str) -> None:
        shooting = self._question == SHOOT
        self.host.app.toast(
            "Every attacker outranks this archer."
            if shooting
            else "This attacker outranks nothing in its reach."
        )

    def on_not_now(self, _: str) -> None:
        first = {
            SPIES: "First place the spies, or keep them back.",
            SHOOT: "Red shoots with an archer: one of the three diamonds on the towers.",
            ATTACK: "First choose an attacker: one of the black cards.",
        }
        if self._question:
            self.host.app.toast(first[self._question])
        else:
            self.host.explain("")

    def on_next_game(self, _: str) -> None:
        match.start_next_game(self.host)

    def show_hint(self, choice_id: str) -> None:
        if ":" in choice_id:
            self._chosen = int(choice_id.split(":")[1])

    # The story

    def narrate(self, event: Json) -> str:
        return narrate(event)

    def linger(self, events: list[Json]) -> int:
        kinds = {it["kind"] for it in events}
        if kinds & {GANDALF, SARUMAN}:
            return 3000
        return 1000 if kinds else 0

    def ending(self) -> str:
        return ENDINGS.get(self.view["result"]["reason"], "")

    def aftermath(self) -> Child:
        return match.score(self.host)
