"""Each thing on the table: a card in play or in hand, the quest, the active location."""

from functools import lru_cache

from hornburg.games.two_towers.content.cards import CARDS, Printed
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.rules.answers import (
    shares,
)
from hornburg.games.two_towers.rules.choices import ask_assign
from hornburg.games.two_towers.rules.combat import ask_defender, ask_victim, live_attack
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.state import LOOT, NONE, Card
from hornburg.games.two_towers.rules.values import (
    engaged_with,
    has,
    remaining,
)
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import OPENED, Decision
from hornburg.games.two_towers.screen.news import News
from hornburg.ui import Attrs, Child, Html, fmt, h, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, plural

MOST_DISCS = 4
#: Cards that count up to something, and how far.
_TOKENS_WANTED = {"the-defense-of-helms-deep": 8, "ent-of-fangorn": 3, "breaking-isengard": 5}
SPARE_AT_THE_GATE = 3
#: States that matter at a glance. The rest are in the card's sheet.
_STATE_SIGNS = {
    "ranged": "gi-pocket-bow",
    "sentinel": "gi-guards",
    "blank": "gi-cancel",
    "cannot_take_damage": "gi-bolt-shield",
    "cannot_attack": "gi-broken-axe",
    "cannot_ready": "gi-padlock",
}


@lru_cache(maxsize=64)
def delta(amount: int, harmful: bool) -> Child:
    """A recent change in a number."""
    text = f"{amount:+}".replace("-", "−")
    return bool(amount) and h("span.tt-delta", text, cls="bad" if harmful else "good")


def postures(card: Card) -> list[str]:
    return ["exhausted"] * card.exhausted + ["committed"] * card.committed


def tokens(card: Card) -> list[str]:
    words = [f"{card.damage} damage"] if card.damage else []
    if card.progress:
        words.append(f"{card.progress} progress")
    if card.resources:
        words.append(plural(card.resources, cards.token_name(CARDS[card.name])))
    return words


def _spoken(card: Card, values: dict[str, int], carried: list[Card]) -> str:
    printed = CARDS[card.name]
    words = [printed.title, "captive" if card.zone == "captive" else printed.kind]
    words += postures(card)
    words += [f"{cards.NAMES[it]} {values[it]}" for it in values if it in cards.NAMES]
    words += tokens(card)
    words += [f"with {cards.title(it.name)}" for it in carried]
    if card.shadows:
        words.append(plural(len(card.shadows), "shadow card"))
    return ", ".join(words)


class Pieces:
    """`reading` makes every tap open the card, whatever is being decided."""

    def __init__(self, decision: Decision, news: News, reading: bool, seat: str) -> None:
        self.decision, self.news, self._reading = decision, news, reading
        self._game, self._known = decision.game, decision.known
        self._seat = seat
        self._threat = self._game.players[seat].threat
        self._carried: dict[int, list[Card]] = {}
        for card in self._game.board.values():
            if card.zone == "attached":
                self._carried.setdefault(card.host, []).append(card)
        attack = live_attack(self._game)
        self._fighting = (attack.enemy, *attack.characters) if attack else ()

    def _tap(self, uid: int, label: str) -> tuple[Attrs, str]:
        carried = tuple(it.uid for it in self._carried.get(uid, ()))
        action, cls = self.decision.tap_on(uid, label, carried)
        return opens("card", uid, label) if self._reading else action, cls

    def in_play(self, card: Card) -> Html:
        uid, printed = card.uid, CARDS[card.name]
        tag, tone = self._tag(card)
        spoken = _spoken(card, self._known.values(card), self._carried.get(uid, []))
        action, state = self._tap(uid, f"{spoken}. {tag}" if tag else spoken)
        look = classes(
            state,
            card.zone if card.zone in ("captive", "revealed") else "",
            exhausted=card.exhausted,
            committed=card.committed,
            hero=card.kind == "hero",
            blank="blank" in self._known.states(card),
            fighting=uid in self._fighting,
        )
        marks = (self._tokens(card, printed), self._discs(card))
        values = self._known.values(card) | {"progress": card.progress}
        return cards.tile(
            printed,
            action,
            marks,
            values=values,
            ribbon=(tag, tone),
            cls=look,
            key=f"card-{uid}",
            flipped=card.flipped,
        )

    def _tokens(self, card: Card, printed: Printed) -> list[Child]:
        values, found = self._known.values(card), list[Child]()
        states = self._known.states(card)
        if "hit_points" in values:
            hurt = "health hurt" if card.damage else "health"
            found.append(cards.chip(hurt, cards.sign("hit_points"), remaining(self._game, card)))
            found.append(delta(-self.news.damage[card.uid], self.news.damage[card.uid] > 0))
        else:
            found.append(delta(self.news.progress[card.uid], False))
        if "engagement" in values and card.zone != "engaged":
            is_free = "cannot_leave_staging" not in states
            near = classes("reach", near=is_free and values["engagement"] <= self._threat)
            found.append(fmt('<span class="tt-token {}">{}</span>', near, values["engagement"]))
        if values.get("mire"):
            found.append(cards.chip("mire", icon("gi-swamp"), f"{card.resources}/{values['mire']}"))
        elif card.name in _TOKENS_WANTED and card.zone == "staging":
            found.append(h("span.tt-token.coins", _tally(card)))
        elif card.resources or (is_a(card, "hero") and card.zone == "area"):
            cls = classes("coins", none=not card.resources, low="engagement" in values)
            found.append(fmt('<span class="tt-token {}">{}</span>', cls, card.resources))
        under = self._known.under.get(card.name, ())
        if card.name == "the-black-gate":
            most = len(self._game.order) + SPARE_AT_THE_GATE
            found.append(cards.chip("under", icon("gi-stack"), f"{len(under)}/{most}"))
        elif under:
            found.append(cards.chip("under", icon("gi-stack"), len(under)))
        if card.progress and "quest_points" not in values:
            found.append(cards.chip("low", cards.sign("quest_points"), card.progress))
        if printed.kind == "contract" and (loot := self._game.piles.get(LOOT[card.holder])):
            found.append(cards.chip("under", icon("gi-stack"), len(loot)))
        signs = [icon(_STATE_SIGNS[it]) for it in states if it in _STATE_SIGNS]
        signs += [icon("gi-arrow-cluster")] * bool(values.get("archery"))
        if signs:
            found.append(h("span.tt-states", signs[:2]))
        return found

    def _discs(self, card: Card) -> Child:
        """Attachments and shadow cards. Those that can be used come first."""
        usable = self.decision.by_card
        carried = sorted(self._carried.get(card.uid, ()), key=lambda it: it.uid not in usable)
        discs = [h("span.tt-disc.back") for _ in card.shadows]
        for each in carried:
            printed = CARDS[each.name]
            look = classes(
                cards.tint(printed),
                lit=each.uid in usable,
                spent=each.exhausted,
                new=each.uid in self.news.arrived,
            )
            discs.append(
                h("span.tt-disc", each.kind != "facedown" and cards.picture(printed), cls=look)
            )
        if len(discs) > MOST_DISCS:
            discs[MOST_DISCS - 1 :] = [h("span.tt-disc.more", f"+{len(discs) - MOST_DISCS + 1}")]
        return discs and h("span.tt-discs", discs)

    def _tag(self, card: Card) -> tuple[str, str]:
        """What the open question would do to this card, or else what it is doing."""
        decision, uid = self.decision, card.uid
        position = decision.position
        if paid := shares(decision.picked).get(uid):
            return f"Pays {paid}", "gold"
        if position.asks(ask_assign) and (points := position.args(ask_assign)[3].count(uid)):
            return self._harm(points, card)
        if position.asks(ask_victim) and uid in decision.by_card:
            return self._harm(position.args(ask_victim)[0], card)
        if position.asks(ask_defender) and uid in decision.by_card:
            return self._harm(self._known.joining(uid)[2], card)
        if self._game.hits and (coming := self._game.hits[-1].get(uid)):
            return self._harm(coming, card)
        if card.committed:
            return "Questing", "good"
        if uid == self._game.side_quest:
            return "Current", "good"
        if any(it.kind == "objective" for it in self._carried.get(uid, ())):
            return "Guards", "gold"
        if CARDS[card.name].kind == "contract" and wording_of(card.name).front:
            return f"Side {'B' if card.flipped else 'A'}", ""
        if card.zone == "captive":
            return "Captive", ""
        if card.zone == "staging" and engaged_with(self._game, card):
            return "Engaged", "bad"
        is_own = card.zone == "area" and card.holder == self._seat
        if is_own or self._game.phase == "setup":
            return "", ""
        if uid in self.news.arrived:
            return "New", "gold"
        if card.zone == "staging" and CARDS[card.name].kind == "side-quest":
            return "Side quest", ""
        return "Used" * (uid in self.news.used), "gold"

    def _harm(self, damage: int, card: Card) -> tuple[str, str]:
        is_fatal = damage >= remaining(self._game, card)
        return f"Takes {damage}", "fatal" if is_fatal else "gold" if damage else "good"

    def out_of_play(self, uid: int, card_id: str, note: str = "", key: str = "card") -> Html:
        """A card in hand, or one that a question offers from a pile."""
        printed, cost = CARDS[card_id], self._known.costs.get(uid)
        price = f"cost {cost}" if cost is not None and printed.sphere else ""
        label = ", ".join(filter(None, (printed.title, printed.kind, price, note)))
        action, state = self._tap(uid, label)
        note = note or ("New" if uid in self.news.arrived and self._game.quest != NONE else "")
        marks = cards.corners(printed, cost)
        if not state and self.decision.by_card and self.decision.position.asks(*OPENED):
            state = "dim"
        return cards.tile(
            printed, action, marks, ribbon=(note, "gold"), cls=state, key=f"{key}-{uid}"
        )

    def ghost(self, uid: int, card_id: str, fate: str) -> Html:
        printed = CARDS[card_id]
        action = opens("printed", card_id, f"{printed.title}, {fate.lower()}")
        return cards.tile(printed, action, ribbon=(fate, ""), cls="ghost", key=f"gone-{uid}")

    def plate(self, card: Card, caption: str, grim: bool = False) -> Html:
        """The quest or the active location, lying on its side with its progress as a bar."""
        uid, printed = card.uid, CARDS[card.name]
        needed, made = self._known.values(card).get("quest_points", 0), card.progress
        spoken = _spoken(card, self._known.values(card), self._carried.get(uid, []))
        action, state = self._tap(uid, f"{caption}: {spoken}")
        extras = [
            has(self._game, card, "cannot_advance") and icon("gi-padlock"),
            (bool(card.resources) or card.name in _TOKENS_WANTED)
            and cards.chip("plain", icon("gi-two-coins"), _tally(card)),
            bool(card.damage) and cards.chip("plain", icon("gi-blood"), card.damage),
            (under := self._known.under.get(card.name))
            and cards.chip("plain", icon("gi-stack"), len(under)),
        ]
        return cards.control(
            "button.tt-plate",
            action,
            h("span.tt-art", cards.picture(printed)),
            h("small", caption, extras),
            h("span.tt-title", printed.title),
            cards.brief(printed.id),
            h(
                "span.tt-progress",
                h("span", style=f"width:{min(100, 100 * made // needed) if needed else 0}%"),
                h("b", f"{made} / {needed}" if needed else f"{made} progress" if made else "—"),
                delta(self.news.progress[uid], grim),
            ),
            self._discs(card),
            cls=classes(cards.tint(printed), state, grim=grim),
            id=f"card-{uid}",
        )


def _tally(card: Card) -> str:
    wanted = _TOKENS_WANTED.get(card.name)
    return f"{card.resources}/{wanted}" if wanted else str(card.resources)
