"""The Shoot Phase: a volley from everyone, from a group, or one aimed shot."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import END, Act, Aimed, detail
from hornburg.games.strategy_battle.rules.core.geometry import gap, inches
from hornburg.games.strategy_battle.rules.core.state import OTHER, Model
from hornburg.games.strategy_battle.rules.ground.sight import NIGHT_SIGHT
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.camera import thickest
from hornburg.games.strategy_battle.screen.groups.others import Ceasefire, Shot, Volley, aim, harm
from hornburg.games.strategy_battle.screen.modes.base import Commanding, order
from hornburg.games.strategy_battle.screen.words import name_of
from hornburg.kernel import IllegalChoice, choice_id
from hornburg.ui import Attrs, Child, advance, choice, plays
from hornburg.ui.widgets import button, percent

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.table import BattleScreen

#: How many targets, nearest first, have their odds written over them.
_LABELLED = 10


class Shooting(Commanding):
    margin = 400

    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(screen)
        queries.remember_sight(self.game)
        #: The enemy who has been picked out.
        self.mark: int | None = None
        self._aim = cache(self._best)
        self._shots = cache(self._all_shots)
        self._harm = cache(partial(harm, self.game))
        self._left = 1
        if self.position.asks(shooting.choose_target):
            self.subject, self._left = self.position.args(shooting.choose_target)
            self.chosen = [self.subject]
            self.changed()

    @cached_property
    def ready(self) -> list[int]:
        if self.subject is not None:
            return [self.subject]
        return self.own(queries.shooters(self.game, self.side))

    def _all_shots(self, shooter: int) -> list[Aimed]:
        if self.subject is None:
            return queries.shots(self.game, shooter)
        return [it for it in self.position.answers(shooting.choose_target) if it[0] != "hold"]

    def _best(self, shooter: int, mark: int | None) -> Shot | None:
        models = self.game.models
        return aim(self.game, models[shooter], None if mark is None else models[mark])

    @property
    def volley(self) -> list[Shot]:
        return [shot for it in self.chosen or self.ready if (shot := self._aim(it, self.mark))]

    @property
    def aimed(self) -> list[Aimed]:
        """The ways in which the lone shooter can shoot at the mark, best first."""
        found = [it for it in self._shots(self.chosen[0]) if it[2] == self.mark]
        return sorted(found, key=lambda it: it[0] == "shoot" and -self._harm(it))

    def changed(self) -> None:
        self.mark = None
        if self.one:
            best = self._aim(self.one.id, None)
            shots = [best[0]] if best else self._shots(self.one.id)
            self.mark = shots[0][2] if shots else None

    def close_up(self) -> list[Point]:
        marked = (
            [self.mark] if self.one and self.mark is not None else [it[2] for it, _ in self.volley]
        )
        return super().close_up() + [(it.x, it.y) for it in self.models(marked)]

    def sights(self) -> Sequence[Point]:
        shooters = [(it.x, it.y) for it in self.models(self.chosen or self.ready)]
        if self.chosen:
            return [*self.close_up(), *shooters]
        thick = thickest(shooters)
        pairs = (self.models(shot[1:3]) for shot, _ in self.volley)
        return thick + [(it.x, it.y) for one, it in pairs if (one.x, one.y) in thick]

    def under(self) -> Child:
        one = self.one
        shots = self.aimed[:1] if one else [it for it, _ in self.volley]
        paths = [[(it.x, it.y) for it in self.models(shot[1:3])] for shot in shots]
        found = [marks.lines(paths, "aim")]
        if one and one.unit.thing:
            found.append(marks.arc(one))
        elif one:
            reach = max(it.range for it in shooting.weapons(one))
            reach = min(reach, NIGHT_SIGHT) if self.game.setting.night else reach
            found.append(marks.circle((one.x, one.y), reach + one.radius, "half"))
        return found

    def over(self) -> Child:
        game, one = self.game, self.one
        if not one:
            targets = dict.fromkeys(it[2] for it, _ in self.volley)
            rings = [marks.ring(game, it, "foe marked") for it in targets]
            return [rings, self.rings(False) if self.chosen else self.pennants]
        first = {it[2]: it for it in reversed(self._shots(one.id))}
        found: list[Child] = [self.rings(False)]
        for index, (target, shot) in enumerate(reversed(first.items())):
            name, marked = f"Aim at {game.models[target].name}", target == self.mark
            found.append(
                marks.ring(game, target, "foe" + " marked" * marked, advance("model", target, name))
            )
            if shot[0] == "shoot" and (marked or index < _LABELLED):
                odds = percent(float(self._harm(self.aimed[0] if marked else shot)))
                found.append(marks.above(game, target, odds, "" if marked else "near"))
        return found

    def prompt(self) -> Child:
        one = self.one
        if one and self.mark is not None:
            target = self.game.models[self.mark]
            if self.aimed[0][0] == "hoist":
                return f"Raise {target.name} against the wall?"
            shots = f" ({self._left} shots left)" if self._left > 1 else ""
            return (
                f"Shoot at {target.name}, {inches(gap(one, target))} "
                f"away?{shots} Or tap another enemy."
            )
        if self.chosen:
            return f"{len(self.chosen)} chosen. Shoot now, or tap an enemy to aim at."
        if len(self.ready) == 1:
            return "1 model can shoot. Shoot now, or tap him to aim."
        return f"{len(self.ready)} models can shoot. Shoot with all, or tap one to aim."

    def _answers(self, shot: Aimed) -> list[Act]:
        return [("aim", shot[1]), shot] if self.subject is None else [shot]

    def _looses(self, shot: Aimed) -> Attrs:
        return {**advance("act", shot), **plays(*self._answers(shot))}

    def _weapon(self, shot: Aimed) -> str:
        if shot[0] == "hoist":
            return "Raise it"
        return (
            "Shoot" if len(self.aimed) == 1 else name_of("pinpoint-shot" if shot[4:] else shot[3])
        )

    def actions(self) -> Child:
        one, count = self.one, 0 if self.one else len(self.volley)
        words = f"Shoot all ({count})" if count > 1 else "Shoot now"
        volley = bool(count) and button(words, order("volley"), "primary")
        if one:
            shots = [
                button(self._weapon(it), self._looses(it), "" if index else "primary")
                for index, it in enumerate(self.aimed[:2])
            ]
            hold = self.subject is not None and button("Do not shoot", choice(("hold", one.id)))
            return [self.cancel(), shots, hold or self.widen(), self.more()]
        if self.chosen:
            return [self.cancel(), volley, self.more()]
        rest = order("rest") if self.screen.handed else choice(END)
        return [volley, button("End shooting", rest), self.screen.finish()]

    def card(self) -> Child:
        if self.one and self.aimed and self.aimed[0][0] == "shoot":
            return cards.shot(self.game, self.aimed[0], queries.shot_odds(self.game, self.aimed[0]))
        if self.one or not self.volley:
            return super().card()
        return cards.volley(self.game, self.volley)

    def commands(self) -> Child:
        def label(shot: Aimed) -> str:
            target = self.game.models[shot[2]].name
            if shot[0] == "hoist":
                return f"Raise {target}"
            how = name_of("pinpoint-shot" if shot[4:] else shot[3])
            return f"{how} at {target}: {percent(float(self._harm(shot)))}"

        shots = self._shots(self.one.id)[:40] if self.one else []
        return [button(label(it), self._looses(it)) for it in shots]

    def tap_ground(self, at: Point) -> None:
        foe = self.model_at(at, OTHER[self.side], 90)
        if foe:
            self.tap_model(foe)
        else:
            self.choose([])

    def drop(self, model: Model, at: Point) -> None:
        self.choose([model.id])
        self.tap_ground(at)

    def aim_at(self, model: Model) -> None:
        one = self.one
        if one and self.mark == model.id:
            self.host.play(*self._answers(self.aimed[0]))
        elif one and any(it[2] == model.id for it in self._shots(one.id)):
            self.mark = model.id
        elif model.side == self.side:
            raise IllegalChoice(shooting.why_unable(self.game, model) or "It can see no target.")
        elif one:
            raise IllegalChoice(shooting.why_no_shot(self.game, one, model))
        elif self.mark == model.id:
            self.act("volley")
        else:
            self.mark = model.id

    def tap_model(self, model: Model) -> None:
        super().tap_model(model)
        if self.inspected == model.id and model.side == self.side and model.unit.weapons:
            self.host.app.toast(shooting.why_unable(self.game, model) or "It can see no target.")

    def act(self, what: str) -> None:
        mark = None if self.mark is None else self.game.models[self.mark]
        if what == "volley":
            self.screen.give(Volley(self.game, self.chosen or self.ready, mark))
        elif what == "rest":
            self.screen.give(Ceasefire(self.game, self.ready))
        elif self.one:
            for shot in [it for it in self._shots(self.one.id) if choice_id(it) == what]:
                self.host.play(*self._answers(shot))

    def show(self, answer: Act) -> None:
        self.choose([answer[1]])
        if answer[0] in ("shoot", "hoist"):
            self.mark = detail(answer)
