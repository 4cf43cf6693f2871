"""An order being put together: a draft of the answers so far, and what is picked on the map.

The rules ask small questions: which die, which action, which army, where, which figures. A player
thinks of them as one order, so the screen keeps the answers here until something would happen. Up
to then any of them can be taken back, and afterwards they undo as one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hornburg.games.war_of_the_ring.content.nations import SIDE_OF
from hornburg.games.war_of_the_ring.rules.actions import choose_action, pay_toll
from hornburg.games.war_of_the_ring.rules.answers import Answer
from hornburg.games.war_of_the_ring.rules.attacks import attack, choose_target
from hornburg.games.war_of_the_ring.rules.characters import choose_journey, enter_play, travel
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import open_eye
from hornburg.games.war_of_the_ring.rules.event_cards import choose_musters, play_event
from hornburg.games.war_of_the_ring.rules.events import AbilityUsed, Acted, TokenUsed
from hornburg.games.war_of_the_ring.rules.fellowship import choose_guide
from hornburg.games.war_of_the_ring.rules.groups import (
    pick_attackers,
    pick_leavers,
    pick_marchers,
    pick_travellers,
)
from hornburg.games.war_of_the_ring.rules.hands import draw_from_either
from hornburg.games.war_of_the_ring.rules.hunt import choose_reveal, declare
from hornburg.games.war_of_the_ring.rules.movement import (
    choose_destination,
    choose_march,
    move_armies,
)
from hornburg.games.war_of_the_ring.rules.politics import diplomacy
from hornburg.games.war_of_the_ring.rules.questions import kind_of
from hornburg.games.war_of_the_ring.rules.recruiting import muster, upgrade
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import change_die
from hornburg.kernel import Asks, choice_id
from hornburg.table.position import Position
from hornburg.ui import Attrs, advance, choice, plays

#: The questions at which an order can still be open.
_OPEN = (
    *(change_die, choose_action, move_armies, choose_destination, choose_march, pick_marchers),
    *(attack, choose_target, pick_attackers, travel, choose_journey, pick_travellers, enter_play),
    *(declare, choose_guide, pick_leavers, muster, choose_musters, upgrade, diplomacy),
    *(draw_from_either, play_event, pay_toll),
)
#: The kinds of question whose answers always take effect at once.
_FINAL = ("card", "deck", "figure", "loss", "nation", "number", "option", "recruit")
#: Events that only announce an order.
_HARMLESS = (Acted, AbilityUsed, TokenUsed)


@dataclass(frozen=True)
class Order:
    draft: Position[War]
    #: A region picked out on the map, whose orders are on offer.
    selected: str = ""
    #: An answer that waits to be confirmed, since it is risky or could not be undone.
    held: Answer | None = None
    #: Where "Back" leads.
    before: "Order | None" = None

    @property
    def game(self) -> War:
        return self.draft.game

    @property
    def seat(self) -> str:
        return str(self.draft.to_act)

    @property
    def side(self) -> str:
        return SIDE_OF[self.seat]

    @property
    def kind(self) -> str:
        return kind_of(self.draft.question)

    @property
    def answers(self) -> list[Answer]:
        return list(self.draft.offer.values())

    def asks(self, *questions: Asks[Any, ...]) -> bool:
        return self.draft.asks(*questions)

    @property
    def face(self) -> str:
        """The die whose action is being chosen, or ""."""
        return self.draft.args(choose_action)[0] if self.asks(choose_action) else ""

    @property
    def token(self) -> str:
        """The kind of Action Token that the order began with, or ""."""
        tag, _, kind = (*self.draft.drafted, "")[0].partition(":")
        return kind if tag == "token" else ""

    @property
    def target(self) -> str:
        """The region that the held answer names."""
        held = self.held
        return held[1] if held and (held[0] == "region" or held[0] == "route") else ""

    @property
    def is_attack(self) -> bool:
        return self.asks(choose_target) and self.held is not None

    def after(self, *answers: Answer | str) -> "Order":
        return Order(self.draft.after(*answers), before=self)

    def selecting(self, region: str) -> "Order":
        return replace(self, selected=region, before=self.before if self.selected else self)

    def only_at(self, region: str) -> "Order":
        """The one region on offer is selected without a tap."""
        return replace(self, selected=region)

    def holding(self, way: Sequence[Answer | str], last: Answer | str) -> "Order":
        order = self.after(*way)
        return replace(order, held=order.game.validate(choice_id(last)))

    @property
    def is_open(self) -> bool:
        """Whether nothing has happened since `before`, and the same seat has more to say."""
        harmless = all(isinstance(it, _HARMLESS) for it in self.draft.events)
        return self.asks(*_OPEN) and harmless and not self.draft.is_guesswork

    def hook(self, *answers: Answer, label: str | None = None) -> Attrs:
        """What makes a control give these answers."""
        final = self.kind in _FINAL or self.asks(open_eye, change_die, choose_reveal)
        if len(answers) == 1 and final and not self.draft.drafted:
            return choice(answers[0], label)
        hook = advance("pick", " ".join(map(choice_id, answers)), label)
        # Only a button can show that it is fatal, and trying every lit region would be slow.
        return hook if label else {**hook, **plays(*self.draft.drafted, *answers)}

    def confirming(self, *answers: Answer) -> Attrs:
        """What makes a control confirm the held answer or the steppers, which give these."""
        return {**advance("confirm"), **plays(*self.draft.drafted, *answers)}
