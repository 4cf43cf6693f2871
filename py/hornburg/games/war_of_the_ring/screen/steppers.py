"""The two decisions made with steppers: which figures go, and which are lost."""

from collections import Counter
from collections.abc import Callable, Iterator

from hornburg.games.war_of_the_ring.content.figures import CHARACTERS, ELITE, FIGURES, UNITS
from hornburg.games.war_of_the_ring.rules.answers import ALoss, Answer
from hornburg.games.war_of_the_ring.rules.attacks import attackers, choose_target
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import can_finish, fault_in, picks_for
from hornburg.games.war_of_the_ring.rules.losses import (
    choose_loss,
    disband,
    excess,
    exposed_units,
    regular_of,
    replacements,
)
from hornburg.games.war_of_the_ring.rules.seats import kept_apart, own_part
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, MOST_UNITS, Group, War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.ui import Attrs, Child, Html, advance, h, tap
from hornburg.ui.widgets import capitalised, listed, plural, stepper

_VERBS = {"move": "March", "attack": "Attack", "advance": "Advance", "travel": "Travel"}


def _row(
    figure: str, name: str, note: str, count: int, less: Attrs | None, more: Attrs | None
) -> Html:
    words = h("span", h("b", name), h("small", note))
    return h(".line", art.figure_chip(figure), words, stepper(name, count, less, more))


class Party:
    """The figures that will move, attack, advance, travel or separate. At first, all that can."""

    def __init__(self, order: Order) -> None:
        self._order, game = order, order.game
        self.group: Group
        if game.group:
            self.group = game.group
        else:
            origin, _, need = order.draft.args(choose_target)
            self.group = attackers(game, order.seat, origin, order.target, need)
        self.picked: Force = self.group.picked
        if self.group.purpose != "separate":
            for figure in minus(self.group.pool, self.picked):
                if can_finish(game, self.group, plus(self.picked, [figure])):
                    self.picked = plus(self.picked, [figure])

    @property
    def fault(self) -> str:
        return fault_in(self._order.game, self.group, self.picked)

    @property
    def can_change(self) -> bool:
        return len(self.group.pool) > 1

    @property
    def _held_back(self) -> Force:
        """The army's units that cannot take part in a march or an attack."""
        group = self.group
        if group.purpose not in ("move", "attack"):
            return ()
        rest = minus(self._order.game.force(group.side, group.region), group.pool)
        return tuple(it for it in rest if it in UNITS)

    @property
    def remark(self) -> str:
        """What the order would do that its player may not expect."""
        game, group = self._order.game, self.group
        if group.purpose in ("move", "advance") and group.target != group.region:
            over = game.units(group.side, group.target) + tally(self.picked).units - MOST_UNITS
            if over > 0:
                return f"That is {plural(over, 'unit')} over the limit of {MOST_UNITS}."
        fresh = minus(self._held_back, game.moved.get(group.region, ()))
        peaceful = [it for it in own_part(group.seat, fresh) if not game.at_war(FIGURES[it].nation)]
        return f"Not At War, {plural(len(peaceful), 'unit')} must stay." if peaceful else ""

    @property
    def summary(self) -> str:
        purpose, units = self.group.purpose, tally(self.picked).units
        if not self.picked:
            return "Stay here" if purpose == "advance" else "Pick who goes"
        if purpose == "separate":
            return f"Separate {art.roll_call(self.picked)}"
        if self.picked == self.group.pool and len(self.picked) > 1 and not self._held_back:
            return f"{_VERBS[purpose]} with all"
        who = plural(units, "unit") if units else art.roll_call(self.picked)
        return f"{_VERBS[purpose]} with {who}"

    def step(self, figure: str, up: bool) -> None:
        if up and figure in minus(self.group.pool, self.picked):
            self.picked = plus(self.picked, [figure])
        elif not up and figure in minus(self.picked, self.group.picked):
            self.picked = minus(self.picked, [figure])

    def answers(self) -> list[Answer]:
        """A lone figure is not asked about."""
        held = [self._order.held] if self._order.held else []
        return held + (picks_for(self.group, self.picked) if self.can_change or not held else [])

    def rows(self) -> Iterator[Child]:
        more = advance if self.fault else tap
        for figure, most in art.counted(self.group.pool):
            printed, count = FIGURES[figure], self.picked.count(figure)
            yield _row(
                figure,
                printed.name,
                f"Level {printed.level}"
                if figure in CHARACTERS and printed.level < 9
                else f"of {most}",
                count,
                tap("fewer", figure) if count > self.group.picked.count(figure) else None,
                more("more", figure) if count < most else None,
            )


def _is_elite(loss: ALoss) -> bool:
    return FIGURES[loss[1]].kind == ELITE


class Losses:
    """Hits to take, or units over the stacking limit. At first, the plan that keeps most dice."""

    def __init__(self, order: Order) -> None:
        self._order, draft, game = order, order.draft, order.game
        self._in_battle = draft.asks(choose_loss)
        if self._in_battle:
            self.region, self.due, cause = draft.args(choose_loss)
            self._units = Counter(exposed_units(game, order.side, self.region, cause))
        else:
            (self.region,) = draft.args(disband)
            apart = kept_apart(game, order.side, self.region)
            self.due = 1 if apart else excess(game, order.side, self.region)
            self._units = Counter(it for it in game.force(order.side, self.region) if it in UNITS)
        losses = draft.answers(choose_loss) or draft.answers(disband)
        #: How often each loss will be taken. Regulars go first, so that Elites can be replaced.
        self.plan = dict.fromkeys(
            sorted(losses, key=lambda it: (_is_elite(it), it[0] == "reduce")), 0
        )
        self._suggest(game.besieging(order.side, self.region))

    def _cost(self, loss: ALoss) -> int:
        return 2 if self._in_battle and loss[0] == "remove" and _is_elite(loss) else 1

    def _left(self, loss: ALoss) -> int:
        return self._units[loss[1]] - sum(n for it, n in self.plan.items() if it[1] == loss[1])

    def _suggest(self, besieging: bool) -> None:
        game = self._order.game
        while self.taken < self.due:
            removed = sum(n for it, n in self.plan.items() if it[0] == "remove")
            able = [
                it for it in self.plan if self._left(it) and self._cost(it) <= self.due - self.taken
            ]
            spares = [
                it for it in able if it[0] == "reduce" and replacements(game, it[1]) > self.plan[it]
            ]
            if spares and self._units.total() - removed <= MOST_DICE and not besieging:
                self.plan[spares[0]] += 1
            elif able:
                cheapest = next((it for it in able if self._cost(it) == 1), able[0])
                self.plan[cheapest] += 1
            else:
                # Only reduced Elites are left, and one of them takes a second hit.
                reduced = next(it for it, n in self.plan.items() if n and it[0] == "reduce")
                self.plan[reduced] -= 1
                self.plan["remove", reduced[1]] += 1

    @property
    def taken(self) -> int:
        return sum(self._cost(it) * count for it, count in self.plan.items())

    @property
    def fault(self) -> str:
        gap = self.due - self.taken
        if not gap:
            return ""
        amount = plural(abs(gap), "hit" if self._in_battle else "unit")
        return f"{amount} {'still to take' if gap > 0 else 'too many'}."

    @property
    def summary(self) -> str:
        if self.fault:
            return "Choose the losses"
        lost, reduced = Counter[str](), Counter[str]()
        for (how, unit), count in self.plan.items():
            reduced[unit] += min(count, self._replacements(unit)) if how == "reduce" else 0
            lost[unit] += count
        verbs = (("lose" if self._in_battle else "return", lost - reduced), ("reduce", +reduced))
        deeds = [
            f"{verb} {listed(art.named(*it) for it in units.items())}"
            for verb, units in verbs
            if units
        ]
        return capitalised(", ".join(deeds))

    def _replacements(self, elite: str) -> int:
        """Regulars that are lost first can take an Elite's place."""
        return replacements(self._order.game, elite) + self.plan.get(
            ("remove", regular_of(elite)), 0
        )

    def step(self, choice: str, up: bool) -> None:
        loss = self._order.draft.offer.get(choice)
        if loss and (self._left(loss) if up else self.plan[loss]):
            self.plan[loss] += 1 if up else -1

    def answers(self) -> list[ALoss]:
        return [it for it, count in self.plan.items() for _ in range(count)]

    def player(self) -> Callable[[War], ALoss | None]:
        """The rules take a loss unasked when only one is possible, so each is checked in turn."""
        waiting = self.answers()
        asked = self._order.game.asking[:3]

        def next_loss(game: War) -> ALoss | None:
            if not waiting or game.asking[:3] != asked:
                return None
            if self._in_battle and game.asking[3] != sum(map(self._cost, waiting)):
                return None
            return waiting.pop(0) if waiting[0] in game.answers() else None

        return next_loss

    def rows(self) -> Iterator[Child]:
        for loss, count in self.plan.items():
            how, unit = loss
            note = f"of {self._units[unit]}"
            if self._in_battle:
                note += f" · {plural(self._cost(loss), 'hit')} each"
            if how == "reduce" and (spare := self._replacements(unit)) < self._units[unit]:
                note += f" · {plural(spare, 'Regular')} to replace them"
            yield _row(
                unit,
                f"{how.title()} {FIGURES[unit].name}",
                note,
                count,
                (advance if self.taken > self.due else tap)("fewer", loss) if count else None,
                (advance if self.taken < self.due else tap)("more", loss)
                if self._left(loss)
                else None,
            )
