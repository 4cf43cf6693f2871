"""The open question as the table puts it: what a tap on each card does, and what is picked."""

from typing import Any

from hornburg.kernel import Game, IllegalChoice, Json
from hornburg.ui import Attrs, TableHost, advance, choice, opens

#: Several cards are tapped, then confirmed together. None of these choices reveals anything.
DRAFTED = ("tt.commit", "tt.attack", "tt.attackers")
#: One tap answers: a slip costs only an undo.
DIRECT = ("tt.target", "tt.assign", "tt.next_enemy", "tt.tie")
#: A card is opened, and played or used from its sheet.
OPENED = ("tt.act", "tt.respond")


def card_of(choice_id: str) -> int | None:
    tag, *numbers = choice_id.split(":")
    return int(numbers[0]) if tag in ("card", "play", "use", "first") else None


def shares(choice_id: str) -> dict[int, int]:
    """What each hero pays under a choice of `tt.pay`."""
    numbers = [int(it) for it in choice_id.split(":")[1:]]
    return dict(zip(numbers[::2], numbers[1::2], strict=True))


class Decision:
    """A draft is played on a copy of the game, and the table draws that copy.

    So live totals come from the rules themselves, and a card can be tapped again to take it back.
    """

    def __init__(self, host: TableHost) -> None:
        self._host = host
        #: The game's real question, which a draft may have moved on from.
        self.asked: str | None = host.view["question"]
        self.draft: list[str] = []
        self._drafted: Game | None = None
        #: The choice that the main button would play.
        self.picked = ""
        self._show(host.view)
        self._first_offer = self.offered
        targets = [it for it in self.offered if it != "done"]
        if self.asked in ("tt.pay", "tt.travel"):
            self.picked = targets[0]
        elif self.asked == "tt.attack" and len(targets) == 1:
            self._redraft(targets)

    def _show(self, view: Json) -> None:
        self.question: str | None = view["question"]
        self.args: list[Any] = view["args"]
        self.prompt: str = view["prompt"] or ""
        self.table: Json = view["table"]
        self.cards: dict[int, Json] = {it["uid"]: it for it in self.table["cards"]}
        self.offered: dict[str, str] = {it["id"]: it["label"] for it in view["choices"]}
        self.helps: Json = (self.question and self.table["asked"]) or {}
        #: The choices that each card stands for.
        self.by_card: dict[int, list[str]] = {}
        for choice_id in self.offered:
            if (uid := card_of(choice_id)) is not None:
                self.by_card.setdefault(uid, []).append(choice_id)

    def _redraft(self, draft: list[str]) -> None:
        self.draft, self._drafted = [], None
        if not draft:
            self._show(self._host.view)
            return
        game = self._drafted = self._host.known().copy()
        for choice_id in draft:
            if choice_id in game.offer():
                game.choose(choice_id)
                self.draft.append(choice_id)
        self._show(game.view(self._host.view["seat"]))

    def toggle(self, uid: int) -> None:
        choice_id = f"card:{uid}"
        if self.asked == "tt.attack" and choice_id in self._first_offer:
            self._redraft([] if choice_id in self.draft else [choice_id])
        elif choice_id in self.draft:
            self._redraft([it for it in self.draft if it != choice_id])
        else:
            self._redraft([*self.draft, choice_id])

    def take_all(self) -> None:
        self._redraft([*self.draft, *(it for it in self.offered if it != "done")])

    def pick(self, uid: int) -> None:
        if self.question == "tt.pay":
            self._take_more_from(uid)
        elif uid in self.by_card:
            self.picked = self.by_card[uid][0]

    def _take_more_from(self, hero: int) -> None:
        """The nearest split in which this hero pays more, or else the one where it pays least."""
        now = shares(self.picked)

        def distance(choice_id: str) -> tuple[bool, int, int]:
            split = shares(choice_id)
            moved = sum(abs(split.get(it, 0) - now.get(it, 0)) for it in {*split, *now})
            return split.get(hero, 0) <= now.get(hero, 0), split.get(hero, 0), moved

        self.picked = min(self.offered, key=distance)

    def point_at(self, choice_id: str) -> None:
        """Make a hinted choice the one that is selected."""
        if self.asked in DRAFTED:
            self._redraft([choice_id] if card_of(choice_id) is not None else [])
        elif self.asked not in DIRECT:
            on_table = self.asked == "tt.pay" or card_of(choice_id) is not None
            self.picked = choice_id if on_table else ""

    @property
    def picked_card(self) -> int | None:
        return card_of(self.picked)

    def id_of(self, uid: int) -> str:
        """The card id of any card that the viewer can see or is asked about."""
        if uid in self.cards:
            return str(self.cards[uid]["id"])
        for player in self.table["players"].values():
            for ref in (*player["hand"], *player["deck_top"]):
                if ref and ref[0] == uid:
                    return str(ref[1])
        return str(self.helps["cards"][str(uid)])

    def why_not(self, uid: int) -> str:
        """The rule that keeps a card out of this question, where the rules name one."""
        choice_id = f"card:{uid}"
        try:
            (self._drafted or self._host.known()).validate(choice_id)
        except IllegalChoice as refusal:
            return "" if choice_id in (*self.draft, *str(refusal).split("'")) else str(refusal)
        return ""

    def tap_on(self, uid: int, label: str, carried: tuple[int, ...] = ()) -> tuple[Attrs, str]:
        """What a tap on a card does, and the class that shows it. It stands for what it carries."""
        choice_id = f"card:{uid}"
        if self.question in OPENED:
            if any(it in self.by_card for it in (uid, *carried)):
                look = "chosen" if self.picked_card in (uid, *carried) else "lit"
                return advance("open", uid, f"{label}; can be used"), look
        elif self.asked in DRAFTED:
            drafted = choice_id in self.draft
            retargets = self.asked == "tt.attack" and choice_id in self._first_offer
            if drafted or retargets or uid in self.by_card:
                return _pressed(advance("toggle", uid, label), drafted)
        elif self.question == "tt.pay":
            if any(uid in shares(it) for it in self.offered):
                return _pressed(advance("pick", uid, label), uid in shares(self.picked))
        elif uid in self.by_card:
            if self.question in DIRECT:
                return choice(choice_id, label), "lit"
            picked = uid == self.picked_card
            return _pressed(advance("open" if picked else "pick", uid, label), picked)
        return opens("card", uid, label), ""


def _pressed(action: Attrs, pressed: bool) -> tuple[Attrs, str]:
    return {**action, "aria-pressed": str(pressed).lower()}, "chosen" if pressed else "lit"
