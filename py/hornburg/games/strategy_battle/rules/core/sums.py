"""For the log: how a number came about, with each modifier named. Play never depends on it."""

from collections.abc import Callable
from typing import Any

from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.blows import Blow
from hornburg.games.strategy_battle.rules.core.hooks import Hook
from hornburg.games.strategy_battle.rules.core.state import Battle, Model


class Sum:
    def __init__(self, game: Battle, model: Model, what: str, base: int = 0) -> None:
        self._game, self._model, self._what, self._base = game, model, what, base
        self._terms: list[int | str] = []
        self.value = base

    def add(self, name: str, amount: int) -> "Sum":
        if amount:
            self._terms += name, int(amount)
            self.value += amount
        return self

    def note(self, name: str) -> None:
        """A rule that gives a re-roll."""
        self._terms += name, 0

    def ask(self, hook: Hook[Any], *about: object) -> "Sum":
        """Each special rule that answers a hook with a number."""
        for rule in hook.about(self._game, self._model):
            change = rule(self._game, *about, self.value) - self.value
            if change:
                self.add(hook.owner(self._game, self._model, rule).id, change)
        return self

    def ask_of_blow(self, hook: Hook[Callable[..., Blow]], *about: object) -> "Sum":
        """Each special rule that alters a roll To Wound."""
        for rule in hook.about(self._game, self._model):
            blow = rule(self._game, *about, Blow(4))
            if blow.bonus or blow.reroll:
                name = hook.owner(self._game, self._model, rule).id
                self.add(name, blow.bonus)
                if blow.reroll:
                    self.note(name)
        return self

    def at_most(self, limit: int) -> "Sum":
        return self.add("limit", min(0, limit - self.value))

    def tell(self) -> int:
        """A number that nothing has altered goes untold. Returns the total."""
        if self._terms:
            told = events.Summed(self._model.id, self._what, self._base, tuple(self._terms))
            self._game.tell(told)
        return self.value
