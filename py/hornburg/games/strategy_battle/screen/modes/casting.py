"""Magic: a caster's powers, the target of one, and the Will that casts or resists it."""

from functools import cached_property

from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act, number
from hornburg.games.strategy_battle.rules.core.dice import store
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.heroes import magic
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.rules.special import voice
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.modes.choosing import Choosing, Listed
from hornburg.ui import Child, Sheet, advance, choice, h
from hornburg.ui.widgets import button, icon

_IN_THE_BAR = 4


def has_magic(game: Battle, model: Model) -> bool:
    """Whether it may yet cast in this Activation, from here or from somewhere else."""
    if not model.unit.powers or not magic.may_cast(mover(game, model.id)):
        return False
    return bool(store(game, model, "will", casting=True)) or bool(voice.unused(game, model))


def spellbook(game: Battle, caster: Model) -> Sheet:
    """What can be cast from here comes first."""
    offered, will = queries.acts(game, caster.id), store(game, caster, "will", casting=True)
    ready: list[Child] = []
    others: list[Child] = []

    def enter(act: Act, name: str, terms: str, text: str, why: str) -> None:
        title = h("span.titled", h("b", name), h("small", terms))
        if act in offered:
            ready.append(h("button.btn.deed", title, h("small", text), choice(act)))
        else:
            others.append(h("p.deed", title, h("small", f"{why} {text}")))

    for key in caster.unit.powers:
        power = magic.power_of(caster, key)
        why = "Nobody whom it could affect is in range and sight." if power.range else "It is up."
        terms = f"{power.cast}+, {inches(power.range) if power.range else 'himself'}"
        enter(("cast", caster.id, key), power.name, terms, power.text, why if will else "No Will.")
    for key in voice.unused(game, caster):
        name, _, text = voice.WORKINGS[key].partition(": ")
        why = 'No enemy is 12" from all his friends.'
        enter(
            ("voice", caster.id, key), name, "once, no Will", f"{text[0].upper()}{text[1:]}.", why
        )
    roams = any(it[0] == "move" for it in offered)
    body = (
        h("p", f"One power a turn, with up to {will} Will."),
        roams and button([icon("ui-footprints"), "Move first, then cast"], advance("act", "step")),
        ready,
        bool(others) and (h("h3", "Not now"), others),
    )
    return Sheet(f"{caster.name}’s magic", h(".menu", body))


class Aiming(Choosing):
    """Whom a power is cast at."""

    @cached_property
    def concerned(self) -> list[int]:
        return [self.position.args(magic.choose_target)[0]]

    def under(self) -> Child:
        caster, power = self.position.args(magic.choose_target)
        model = self.game.models[caster]
        return marks.span(model, magic.power_of(model, power).range, "reaches")

    def prompt(self) -> Child:
        return f"{super().prompt()} Tap a ringed model."

    def card(self) -> Child:
        power = magic.POWERS[self.position.args(magic.choose_target)[1]]
        return cards.note(power.name, power.text)


class Willing(Choosing):
    """How many dice cast a power, or resist it. The fewest come first, each with its odds."""

    @cached_property
    def concerned(self) -> list[int]:
        caster, _, target = self.game.asking[2:5]
        return list(dict.fromkeys((number(caster), number(target))))

    def under(self) -> Child:
        return marks.lines([[(it.x, it.y) for it in self.models(self.concerned)]], "aim")

    def _odds(self, will: int) -> str:
        if self.position.asks(magic.resist):
            caster, _, target, need = self.position.args(magic.resist)
            return magic.odds_to_resist(self.game, caster, target, need, will)
        caster, power, _ = self.position.args(magic.commit_will)
        return magic.odds_to_cast(self.game, caster, power, will)

    def _wager(self, answer: Listed) -> Child:
        will = number(answer[-1])
        words = h(
            "span.two-lines", f"{will} Will" if will else "None", h("small", self._odds(will))
        )
        return button(words, choice(answer), "primary" if answer == self.answers[0] else "")

    def actions(self) -> Child:
        more = button(icon("ui-ellipsis"), advance("sheet", "commands:", "More Will"), "narrow")
        many = len(self.answers) > _IN_THE_BAR
        return [
            [self._wager(it) for it in sorted(self.answers)[: _IN_THE_BAR - many]],
            many and more,
        ]

    def card(self) -> Child:
        if not self.position.asks(magic.resist):
            return super().card()
        caster, power, *_ = self.position.args(magic.resist)
        cast = magic.POWERS[power]
        return cards.note(f"{cast.name}, cast by {self.game.models[caster].name}", cast.text)

    def commands(self) -> Child:
        return [self._button(it) for it in sorted(self.answers)]
