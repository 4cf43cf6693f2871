"""Each thing on the table: a card in play or in hand, the quest, the active location."""

from hornburg.games.two_towers.content.cards import CARDS, Printed
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import OPENED, Decision, shares
from hornburg.games.two_towers.screen.news import News
from hornburg.kernel import Json
from hornburg.ui import Attrs, Child, Html, fmt, h, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, plural

MOST_DISCS = 3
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


def remaining(card: Json) -> int:
    return max(0, int(card["values"].get("hit_points", 0) - card["damage"]))


def delta(amount: int, harmful: bool) -> Child:
    """A recent change in a number."""
    text = f"{amount:+}".replace("-", "−")
    return bool(amount) and h("span.tt-delta", text, cls="bad" if harmful else "good")


def _spoken(card: Json, printed: Printed, carried: list[Json]) -> str:
    values = card["values"]
    words = [printed.title, "captive" if card["zone"] == "captive" else printed.kind]
    words += [it for it in ("exhausted", "committed") if card[it]]
    words += [f"{cards.NAMES[it]} {values[it]}" for it in values if it in cards.NAMES]
    words += [f"{card[it]} {it}" for it in ("damage", "progress") if card[it]]
    if card["resources"]:
        words.append(plural(card["resources"], cards.token_name(printed)))
    words += [f"with {cards.title(it['id'])}" for it in carried]
    if card["shadows"]:
        words.append(plural(len(card["shadows"]), "shadow card"))
    return ", ".join(words)


class Pieces:
    """`reading` makes every tap open the card, whatever is being decided."""

    def __init__(self, decision: Decision, news: News, reading: bool, seat: str) -> None:
        self.decision, self.news, self._reading = decision, news, reading
        self._table = decision.table
        self._threat = self._table["players"][seat]["threat"]
        self._carried: dict[int, list[Json]] = {}
        for card in self._table["cards"]:
            if card["zone"] == "attached":
                self._carried.setdefault(card["host"], []).append(card)
        attack = self._table["attack"]
        self._fighting = (attack["enemy"], *attack["characters"]) if attack else ()

    def _tap(self, uid: int, label: str) -> tuple[Attrs, str]:
        carried = tuple(it["uid"] for it in self._carried.get(uid, ()))
        action, cls = self.decision.tap_on(uid, label, carried)
        return opens("card", uid, label) if self._reading else action, cls

    def in_play(self, card: Json) -> Html:
        uid, printed = card["uid"], CARDS[card["id"]]
        tag, tone = self._tag(card)
        spoken = _spoken(card, printed, self._carried.get(uid, []))
        action, state = self._tap(uid, f"{spoken}. {tag}" if tag else spoken)
        badge = tag and h("span.tt-tag", tone == "fatal" and icon("gi-death-skull"), tag, cls=tone)
        look = classes(
            state,
            card["zone"] if card["zone"] in ("captive", "revealed") else "",
            exhausted=card["exhausted"],
            committed=card["committed"],
            fighting=uid in self._fighting,
        )
        marks = (self._tokens(card, printed), self._discs(card), badge)
        values = card["values"] | {"progress": card["progress"]}
        return cards.tile(printed, action, marks, values=values, cls=look, key=f"card-{uid}")

    def _tokens(self, card: Json, printed: Printed) -> list[Child]:
        values, found = card["values"], list[Child]()
        if "hit_points" in values:
            hurt = "health hurt" if card["damage"] else "health"
            found.append(cards.chip(hurt, cards.sign("hit_points"), remaining(card)))
            found.append(delta(-self.news.damage[card["uid"]], self.news.damage[card["uid"]] > 0))
        if "engagement" in values and card["zone"] != "engaged":
            is_free = "cannot_leave_staging" not in card["states"]
            near = classes("reach", near=is_free and values["engagement"] <= self._threat)
            found.append(fmt('<span class="tt-token {}">{}</span>', near, values["engagement"]))
        if values.get("mire"):
            found.append(
                cards.chip("mire", icon("gi-swamp"), f"{card['resources']}/{values['mire']}")
            )
        elif card["id"] in _TOKENS_WANTED and card["zone"] == "staging":
            found.append(h("span.tt-token.coins", _tally(card)))
        elif card["resources"] or (printed.kind == "hero" and card["zone"] == "area"):
            cls = classes("coins", none=not card["resources"], low="engagement" in values)
            found.append(fmt('<span class="tt-token {}">{}</span>', cls, card["resources"]))
        under = self._table["under"].get(card["id"], ())
        if card["id"] == "the-black-gate":
            most = len(self._table["players"]) + SPARE_AT_THE_GATE
            found.append(cards.chip("under", icon("gi-stack"), f"{len(under)}/{most}"))
        elif under:
            found.append(cards.chip("under", icon("gi-stack"), len(under)))
        signs = [icon(_STATE_SIGNS[it]) for it in card["states"] if it in _STATE_SIGNS]
        signs += [icon("gi-arrow-cluster")] * bool(values.get("archery"))
        if signs:
            found.append(h("span.tt-states", signs[:2]))
        return found

    def _discs(self, card: Json) -> Child:
        """Attachments and shadow cards. Those that can be used come first."""
        usable = self.decision.by_card
        carried = sorted(self._carried.get(card["uid"], ()), key=lambda it: it["uid"] not in usable)
        discs = [h("span.tt-disc.back") for _ in card["shadows"]]
        for each in carried:
            printed = CARDS[each["id"]]
            look = classes(cards.tint(printed), lit=each["uid"] in usable, spent=each["exhausted"])
            discs.append(h("span.tt-disc", cards.picture(printed), cls=look))
        if len(discs) > MOST_DISCS:
            discs[MOST_DISCS - 1 :] = [h("span.tt-disc.more", f"+{len(discs) - MOST_DISCS + 1}")]
        return discs and h("span.tt-discs", discs)

    def _tag(self, card: Json) -> tuple[str, str]:
        """What the open question would do to this card, or else what it is doing."""
        decision, uid = self.decision, card["uid"]
        match decision.question:
            case "tt.pay" if paid := shares(decision.picked).get(uid):
                return f"Pays {paid}", "gold"
            case "tt.assign" if points := decision.args[3].count(uid):
                return _harm(points, card)
            case "tt.victim" if uid in decision.by_card:
                return _harm(decision.args[0], card)
            case "tt.defend" if uid in decision.by_card:
                return _harm(decision.helps["outcomes"][f"card:{uid}"][2], card)
        if card["committed"]:
            return "Questing", "good"
        if card["zone"] == "captive":
            return "Captive", ""
        if card["zone"] == "staging" and card["engaged"]:
            return "Engaged", "bad"
        is_new = uid in self.news.arrived and card["zone"] != "area"
        return "New" * is_new, "gold"

    def out_of_play(self, uid: int, card_id: str, note: str = "", key: str = "card") -> Html:
        """A card in hand, or one that a question offers from a pile."""
        printed, cost = CARDS[card_id], self._table["costs"].get(str(uid))
        price = f"cost {cost}" if cost is not None and printed.sphere else ""
        label = ", ".join(filter(None, (printed.title, printed.kind, price, note)))
        action, state = self._tap(uid, label)
        note = note or ("New" if uid in self.news.arrived and self._table["quest"] else "")
        marks = (cards.corners(printed, cost), note and h("span.tt-tag.gold", note))
        if not state and self.decision.by_card and self.decision.question in OPENED:
            state = "dim"
        return cards.tile(printed, action, marks, cls=state, key=f"{key}-{uid}")

    def ghost(self, uid: int, card_id: str, fate: str) -> Html:
        printed = CARDS[card_id]
        action = opens("printed", card_id, f"{printed.title}, {fate.lower()}")
        return cards.tile(printed, action, h("span.tt-tag", fate), cls="ghost", key=f"gone-{uid}")

    def plate(self, card: Json, caption: str, grim: bool = False) -> Html:
        """The quest or the active location, lying on its side with its progress as a bar."""
        uid, printed = card["uid"], CARDS[card["id"]]
        needed, made = card["values"].get("quest_points", 0), card["progress"]
        spoken = _spoken(card, printed, self._carried.get(uid, []))
        action, state = self._tap(uid, f"{caption}: {spoken}")
        extras = [
            "cannot_advance" in card["states"] and icon("gi-padlock"),
            (bool(card["resources"]) or card["id"] in _TOKENS_WANTED)
            and cards.chip("plain", icon("gi-two-coins"), _tally(card)),
            bool(card["damage"]) and cards.chip("plain", icon("gi-blood"), card["damage"]),
            (under := self._table["under"].get(card["id"]))
            and cards.chip("plain", icon("gi-stack"), len(under)),
        ]
        return cards.control(
            "button.tt-plate",
            action,
            h("span.tt-art", cards.picture(printed)),
            h("small", caption, extras),
            h("span.tt-title", printed.title),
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


def _tally(card: Json) -> str:
    wanted = _TOKENS_WANTED.get(card["id"])
    return f"{card['resources']}/{wanted}" if wanted else str(card["resources"])


def _harm(damage: int, card: Json) -> tuple[str, str]:
    return f"Takes {damage}", "fatal" if damage >= remaining(card) else "gold" if damage else "good"
