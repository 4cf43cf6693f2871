"""The words and buttons of the prompt bar, for each question."""

from collections.abc import Callable

from hornburg.games.two_towers.rules.terms import WINDOWS
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decision import DRAFTED, Decision, card_of
from hornburg.ui import Child, advance, choice, h, opens
from hornburg.ui.widgets import button

#: The main button once a card is picked.
_CONFIRM = {
    "tt.travel": "Travel to",
    "tt.engage": "Engage",
    "tt.defend": "Defend with",
    "tt.victim": "Wound",
    "tt.pay": "Pay",
}
_HOW = {
    "tt.target": "Tap it.",
    "tt.next_enemy": "Tap it.",
    "tt.tie": "Tap it.",
    "tt.assign": "Tap who takes the next.",
    "tt.pay": "Tap a hero to change who pays.",
}
MOST_SHORTCUTS = 2


def is_planning(decision: Decision, seat: str) -> bool:
    return decision.question == "tt.act" and decision.args[1] == seat


def words(decision: Decision, seat: str) -> str:
    match decision.question:
        case "tt.act" if is_planning(decision, seat):
            return "Tap a lit card to play or use it." if decision.by_card else "Nothing to play."
        case "tt.act":
            return f"{WINDOWS[decision.args[0]]}, you may use a lit card."
        case "tt.option" if source := decision.table["source"]:
            return f"Choose one ({cards.title(source[1])})."
        case "tt.commit":
            return "Tap the characters who go on the quest."
    return f"{decision.prompt} {_HOW.get(decision.question or '', '')}".strip()


def confirmation(decision: Decision) -> Child:
    verb = _CONFIRM.get(decision.question or "", "Choose")
    words = [verb, " ", h("small", decision.offered[decision.picked])]
    return button(words, choice(decision.picked), "primary two-lines")


def buttons(decision: Decision, seat: str, name: Callable[[str], str]) -> Child:
    offered, question = decision.offered, decision.question
    if decision.asked in DRAFTED:
        return _draft_buttons(decision)
    match question:
        case "tt.pay":
            return [button("Other ways", opens("payments")), confirmation(decision)]
        case "tt.act":
            usable = [] if is_planning(decision, seat) else list(decision.by_card)
            shortcuts = [
                button(cards.title(decision.id_of(uid)), advance("open", uid))
                for uid in (usable if len(usable) <= MOST_SHORTCUTS else ())
            ]
            return [shortcuts, button(offered["pass"], choice("pass"), "primary")]
        case "tt.respond":
            style = "primary wide" if len(offered) > 3 else "primary"
            ways = [button(offered[it], choice(it), style) for it in offered if it != "pass"]
            return [button(offered["pass"], choice("pass")), ways]
        case "tt.mulligan":
            again = button("New hand", choice("mulligan"))
            return [again, button(offered["keep"], choice("keep"), "primary")]
        case "tt.player":
            return [button(name(it.partition(":")[2]), choice(it)) for it in offered]
        case "tt.order":
            return [button(f"{label} first", choice(it)) for it, label in offered.items()]
    style = "wide" * (question == "tt.option" and sum(map(len, offered.values())) > 60)
    plain = [button(offered[it], choice(it), style) for it in offered if card_of(it) is None]
    if decision.picked:
        return [plain, confirmation(decision)]
    return plain


def _draft_buttons(decision: Decision) -> Child:
    table = decision.table
    finish = advance("confirm") if decision.draft else choice("done")
    everyone = len(decision.by_card) > 1 and button("All", advance("take_all"))
    if decision.question == "tt.commit":
        chosen = len(decision.args[0])
        return [everyone, button(f"Commit {chosen or 'nobody'}", finish, "primary" * bool(chosen))]
    if decision.question == "tt.attack":
        return button("No more attacks", choice("done"))
    stop = decision.asked == "tt.attack" and button("No attack", choice("done"))
    if "done" not in decision.offered:
        return [stop, everyone]
    return [stop, everyone, button(f"Attack for {table['attack']['damage']}", finish, "primary")]
