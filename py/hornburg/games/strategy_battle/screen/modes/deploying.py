"""Putting models on the table: before the battle, and as reinforcements."""

from collections.abc import Sequence
from functools import cached_property

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import END, Act, spot
from hornburg.games.strategy_battle.rules.core.geometry import to_core2
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, WAITING, Model
from hornburg.games.strategy_battle.rules.core.traits import SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.art.figures import portrait
from hornburg.games.strategy_battle.screen.groups.bands import middle, nearest_foe
from hornburg.games.strategy_battle.screen.groups.moving import Charge, Muster
from hornburg.games.strategy_battle.screen.groups.others import Redeploy, place_near
from hornburg.games.strategy_battle.screen.modes.base import Commanding, order
from hornburg.games.strategy_battle.screen.words import WAYS, describe
from hornburg.kernel import IllegalChoice
from hornburg.ui import Child, advance, choice, h
from hornburg.ui.widgets import button, plural


class Deploying(Commanding):
    margin = 800

    @cached_property
    def ready(self) -> list[int]:
        game = self.game
        ours = (it for it in game.models if it.side == self.side and it.in_play)
        placed = (it for it in ours if it.carrier < 0 or game.models[it.carrier].unit.thing)
        return [it.id for it in placed if queries.zone(game, it.id)]

    def under(self) -> Child:
        zones = dict.fromkeys(queries.zone(self.game, it) for it in self.chosen or self.ready)
        engines = [it for it in self.models(self.chosen) if SIEGE_ENGINE in it.has]
        return [
            [marks.zone(it, f"zone-{n}") for n, it in enumerate(zones) if it],
            [marks.arc(it) for it in engines],
        ]

    def over(self) -> Child:
        return self.rings() if self.chosen else self.pennants

    def prompt(self) -> Child:
        if self.chosen:
            return f"Tap inside the marked ground to put {'it' if self.one else 'them'} there."
        return "Your army is in place. Tap a model or a flag to move it, or begin now."

    def actions(self) -> Child:
        if self.chosen:
            return [self.cancel(), self.widen(), self.more(), button("Deploy", choice("done"))]
        return button("Deploy like this", choice("done"), "primary")

    def commands(self) -> Child:
        game, one = self.game, self.one
        x, y = middle(self.models(self.chosen))
        found = [
            button(f'Shift 2" {way}', advance("ground", spot((x + 200 * dx, y + 200 * dy))))
            for way, (dx, dy) in WAYS.items()
        ]
        if one and SIEGE_ENGINE in one.has:
            found += [
                button(f"Turn it {way}", choice(("wheel", one.id, (one.facing + by) % 48)))
                for way, by in (("left", -2), ("right", 2))
            ]
        if one:
            kinds = {(it.kind, it.group): it for it in game.models if it.side == self.side}
            for other in kinds.values():
                key = ("swap", one.id, other.id)
                if other.kind != one.kind and not queries.why_not(game, key):
                    kept = ", kept back" * (other.where == WAITING)
                    found.append(button(f"Change places with {describe(other)}{kept}", choice(key)))
            for ladder in filter(ladders.is_raised, game.models):
                key = ("climb", one.id, ladder.id)
                if not queries.why_not(game, key):
                    found.append(button(f"Start on {ladder.name}", choice(key)))
        return found

    def tap_ground(self, at: Point) -> None:
        one = self.one
        if one:
            self.host.play(place_near(self.game, one, at, 110) or ("move", one.id, spot(at)))
            self.screen.keep_choosing([one.id])
        elif self.chosen:
            self.screen.give(
                Redeploy(self.game, self.chosen, at), "That is outside their deployment zone."
            )
            self.screen.keep_choosing([])

    def aim_at(self, model: Model) -> None:
        if self.one and ladders.is_raised(model):
            self.host.play(("climb", self.one.id, model.id))
        else:
            super().aim_at(model)

    def drop(self, model: Model, at: Point) -> None:
        other = self.model_at(at, self.side, 0)
        if other and other is not model and len(self.chosen) < 2:
            verb = "climb" if ladders.is_raised(other) else "swap"
            self.host.play((verb, model.id, other.id))
        else:
            super().drop(model, at)


class Entering(Commanding):
    """Those who are due wait in the tray. With nobody chosen, a tap brings them all on."""

    @cached_property
    def offers(self) -> dict[int, Act]:
        answers = self.position.answers(entering.enter)
        return {it[1]: (it[0], it[1], it[2]) for it in answers if it[0] == "enter"}

    @cached_property
    def ready(self) -> list[int]:
        return self.own(self.offers)

    @cached_property
    def gates(self) -> list[Shape]:
        return script(self.game).entry(self.game, self.game.models[self.ready[0]])

    def snaps(self) -> bool:
        return False

    def sights(self) -> Sequence[Point]:
        ends = [at for it in self.gates for at in ((it.x1, it.y1), (it.x2, it.y2))]
        return [(x + way, y + way) for x, y in ends for way in (-500, 500)]

    def under(self) -> Child:
        return marks.area((it._replace(r=it.r + 110) for it in self.gates), "deploy")

    def prompt(self) -> Child:
        who = self.one.name if self.one else "they"
        return f"{super().prompt()} Tap where {who} should go."

    def actions(self) -> Child:
        if self.one:
            return [
                self.cancel(),
                button("Bring it on", choice(self.offers[self.one.id]), "primary"),
            ]
        waits = script(self.game).may_wait
        return [
            self.screen.resume(),
            button(f"Attack with {len(self.ready)}", order("all"), "primary"),
            button("Stay away" if waits else "Enter and stop", choice(END)),
            self.screen.finish(),
        ]

    def card(self) -> Child:
        kinds: dict[tuple[str, str], list[Model]] = {}
        for it in self.models(self.ready):
            kinds.setdefault((it.kind, it.mount), []).append(it)
        chips = [
            h(
                "button.chip",
                portrait(*kind),
                f"×{len(found)}",
                advance("model", found[0].id, f"{describe(found[0])}: {len(found)} waiting"),
                aria_pressed=str(found[0].id in self.chosen).lower(),
            )
            for kind, found in kinds.items()
        ]
        return cards.strip(f"{plural(len(self.ready), 'model')} waiting", chips)

    def tap_ground(self, at: Point) -> None:
        game, ids = self.game, self.chosen or self.ready
        if self.one or game.models[ids[0]].radius > 300:
            verb = "enter" if queries.why_not(game, ("move", ids[0], spot(at))) else "move"
            self.host.play((verb, ids[0], spot(at)))
            return
        edge = min(self.gates, key=lambda it: to_core2(it, *at))
        self.screen.give(Muster(game, ids, at, edge))

    def tap_model(self, model: Model) -> None:
        if model.side == OTHER[self.side] and not self.one:
            self.screen.give(Charge(self.game, self.ready, model))
        elif model.id in self.ready:
            self.choose([] if model.id in self.chosen else [model.id])
        else:
            self.tap_ground((model.x, model.y))

    def act(self, what: str) -> None:
        foe = nearest_foe(self.game, self.side, self.gates[0].centre)
        if foe is None:
            raise IllegalChoice("There is no enemy on the table. Tap where they should go.")
        self.screen.give(Charge(self.game, self.ready, foe))
