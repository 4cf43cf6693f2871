"""An order being put together: choices tried on a copy of the game, and not yet played.

The rules ask small questions: which die, which action, which army, where, which figures. A player
thinks of them as one order, so the screen keeps the answers here until something would happen. Up
to then any of them can be taken back, and afterwards they undo as one.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from hornburg.games.war_of_the_ring.content.nations import SIDE_OF
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel.steps import QUESTIONS
from hornburg.ui import Attrs, advance, choice

#: The questions at which an order can still be open.
_OPEN_NAMES = """
    die.ring action.die region.army region.move region.attacker region.attack region.travellers
    region.travel region.enter region.recruit route.march route.declare group.move group.attack
    group.travel group.separate recruit.muster nation.advance deck.draw figure.guide figure.upgrade
    card.event card.toll
    """
_OPEN = frozenset(_OPEN_NAMES.split())
#: The questions whose answers always take effect at once.
_FINAL = (
    *("card.", "deck.", "figure.", "loss.", "nation.", "number.", "option."),
    *("die.eye", "die.ring", "route.reveal", "recruit."),
)
#: Events that only announce an order.
_HARMLESS = ("acted", "ability")


@dataclass(frozen=True)
class Draft:
    #: The game as the player knows it, after `choices`.
    game: War
    choices: tuple[str, ...] = ()
    #: A region picked out on the map, whose orders are on offer.
    selected: str = ""
    #: A choice that waits to be confirmed, since it is risky or could not be undone.
    held: str = ""
    #: Where "Back" leads.
    before: "Draft | None" = None

    @cached_property
    def question(self) -> str:
        """Without its "wotr.", and empty once the game is over."""
        return str(self.game.asking[0]).removeprefix("wotr.") if self.game.stack else ""

    @property
    def kind(self) -> str:
        return self.question.partition(".")[0]

    @property
    def seat(self) -> str:
        return str(self.game.to_act)

    @property
    def side(self) -> str:
        return SIDE_OF[self.seat]

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(self.game.asking[2:])

    @cached_property
    def offered(self) -> dict[str, str]:
        return {it.id: it.label for it in self.game.choices()}

    @property
    def prompt(self) -> str:
        prompt = QUESTIONS[f"wotr.{self.question}"].prompt
        return prompt if isinstance(prompt, str) else prompt(self.game, self.seat, *self.args)

    @property
    def target(self) -> str:
        """The region that the held choice names."""
        return self.held.split(":")[1] if self.held.startswith(("region:", "route:")) else ""

    @property
    def is_attack(self) -> bool:
        return self.question == "region.attack" and bool(self.held)

    def after(self, choices: Iterable[str]) -> "Draft":
        game, more = self.game.copy(), tuple(choices)
        for it in more:
            game.choose(it)
        return Draft(game, self.choices + more, before=self)

    def selecting(self, region: str) -> "Draft":
        return replace(self, selected=region, before=self.before if self.selected else self)

    def only_at(self, region: str) -> "Draft":
        """The one region on offer is selected without a tap."""
        return replace(self, selected=region)

    def holding(self, way: Iterable[str], last: str) -> "Draft":
        draft = self.after(way)
        draft.game.validate(last)
        return replace(draft, held=last)

    def is_open(self, sees_hand: bool) -> bool:
        """Whether nothing has happened since `before`, and the same seat has more to say."""
        assert self.before
        start = self.before.game
        return (
            self.question in _OPEN
            and self.seat == start.to_act
            and (sees_hand or not self.game.asks_secret)
            and self.game.learned == start.learned
            and all(it[1] in _HARMLESS for it in self.game.log if it[0] > start.decisions)
        )

    def is_past_recall(self) -> bool:
        """Whether undo would close, or the other side could act, as soon as this was played."""
        assert self.before
        start = self.before.game
        return self.game.to_act != start.to_act or self.game.learned != start.learned

    def hook(self, *choices: str, label: str | None = None) -> Attrs:
        """What makes a control give these answers."""
        if len(choices) == 1 and not self.choices and self.question.startswith(_FINAL):
            return choice(choices[0], label)
        return advance("pick", " ".join(choices), label)
