"""The table: choose a model or a band, then tap where it should go or whom it should fight."""

from collections.abc import Iterable, Sequence
from functools import partial

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core import events, state
from hornburg.games.strategy_battle.rules.core.answers import Act, point_of
from hornburg.games.strategy_battle.rules.core.models import locked_with, move_value
from hornburg.games.strategy_battle.rules.core.script import Objective, script
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.fight import fighting, pairing
from hornburg.games.strategy_battle.rules.ground.sight import NIGHT_SIGHT
from hornburg.games.strategy_battle.rules.move import activation, entering, truce
from hornburg.games.strategy_battle.rules.shoot.shooting import weapons
from hornburg.games.strategy_battle.screen import cards, effects, endings, grouping, rolls
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.art.army import Army
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield, camp_and_fires
from hornburg.games.strategy_battle.screen.art.scenery import land_of
from hornburg.games.strategy_battle.screen.framing import Framing
from hornburg.games.strategy_battle.screen.groups import bands
from hornburg.games.strategy_battle.screen.groups.order import Order
from hornburg.games.strategy_battle.screen.modes import mode_for
from hornburg.games.strategy_battle.screen.modes.base import Commanding, Mode
from hornburg.games.strategy_battle.screen.modes.casting import spellbook
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.games.strategy_battle.screen.score import Score
from hornburg.kernel import Event, IllegalChoice, Told
from hornburg.ui import (
    Child,
    Cutscene,
    Group,
    Html,
    Screen,
    Sheet,
    TableHost,
    advance,
    h,
    opens,
    tap,
)
from hornburg.ui.html import classes
from hornburg.ui.taps import SLOW
from hornburg.ui.widgets import button, icon, icon_button, viewport

_PHASES = ("priority", "move", "shoot", "fight")
#: The mark of a model that has had its turn in each phase.
_DONE = {"move": state.ACTED, "fight": state.FOUGHT}
_REMEMBERED = 60
#: How many turns ahead a points battle shows its limit.
_NOTICE = 5
#: In a battle of more models than this, plain moves are shown together.
_LARGE = 100


class BattleScreen(Screen[Battle]):
    pauses, sounds = effects.PAUSES, effects.SOUNDS
    mode: Mode

    def __init__(self, host: TableHost[Battle]) -> None:
        super().__init__(host)
        setting = host.position.game.setting
        self._framing = Framing(host.position.game, host.position.seat)
        self.camera = self._framing.camera
        self._figures = Army()
        self._narrator = Narrator(setting)
        #: The models that the computer plays for the person at the device.
        self.handed: list[int] = []
        #: A group order that a question has interrupted.
        self._order: Order | None = None
        self._circling = False
        #: What is marked on the table.
        self._shown: Sequence[Event] = ()
        self._recent: list[Told] = []
        self.objectives: list[Objective] = []
        self.score: Score | None = None
        self._decisions = -1
        self._watched = -1

    def reset(self) -> None:
        game, position = self.game, self.position
        if game.decisions < self._decisions:
            self._order, self._recent = None, []
        if self._order and not self._order.is_open(game):
            self._order = None
        # A table that opens with a standing order to play has already seen what then is fresh.
        since = position.fresh[0].at if position.fresh else game.decisions + 1
        older = [it for it in self._recent[-_REMEMBERED:] if it.at < since]
        self._recent = (older + position.fresh) or position.recent
        self._decisions = game.decisions
        self.score = Score(game, position.seat) if script(game).for_points else None
        self.objectives = [] if self.score and not game.setting.aims else queries.objectives(game)
        self.handed = self._delegated()
        self._circling = False
        self.mode = mode_for(game, position.question)(self)
        others = [it.event for it in self.host.meanwhile] if position.question else position.events
        self._shown = others or position.events
        self._framing.follow(self.mode, others)

    @property
    def commander(self) -> str | None:
        """The side at the device. While its secrets are covered, the position has no seat."""
        return self.position.seat or (self.game.to_act if self.position.question else None)

    def _delegated(self) -> list[int]:
        handed = self.host.orders.get("delegated")
        return [it for it in handed if type(it) is int] if isinstance(handed, list) else []

    # Drawing

    def status(self) -> Child:
        game, last = self.game, script(self.game).last_turn(self.game)
        if game.phase == "deploy":
            return h("span.turn", game.setting.title)
        if self.score and not game.setting.turns and game.turn <= last - _NOTICE:
            last = 0  # Such a battle nearly always ends long before, in another way.
        phases = [
            h("span", it.title(), aria_current="step" if it == game.phase else None)
            for it in _PHASES
        ]
        return h(
            "span.clock",
            h("span.turn", f"Turn {game.turn}", bool(last) and h("small", f" of {last}")),
            h("span.phases", phases),
            game.phase != "priority"
            and h(
                "span.first",
                cards.emblem(game.priority),
                h("span.unseen", " has Priority"),
                title="Has Priority",
            ),
        )

    def _army(self) -> Child:
        game, mark = self.game, _DONE.get(self.game.phase, 0)
        ours = game.to_act if game.phase == "move" else None
        done = {it.id for it in game.models if it.marks & mark and it.side == ours and not it.foes}
        return [
            self._figures.draw(self.host.app, game, set(self.mode.ready), done, self.handed),
            effects.clashes(game),
        ]

    def _traces(self) -> Child:
        return effects.traces(self.game, self._shown, self._figures.origins(self.game))

    def table(self) -> Child:
        game, mode, once = self.game, self.mode, self.host.app.once
        fresh, key = self.position.events, str(game.decisions)
        fight = game.fight if not self.position.question else None
        lit = [*(fight.fighters if fight else ()), *[mode.inspected] * (mode.inspected is not None)]
        layers = [
            once(
                "ground",
                (game.scenario, game.breached),
                partial(battlefield, game.setting, game.breached),
            ),
            once(
                "fires",
                (game.fires, game.tents),
                partial(camp_and_fires, game.setting, game.fires, game.tents),
            ),
            once("traces", (key, len(self._shown)), self._traces),
            self.score.under() if self.score else None,
            h("g", mode.under(), self._ranges(), id="under"),
            h("g", self._army(), id="army", cls="choosing" if mode.chosen else None),
            self.score.over() if self.score else None,
            h(
                "g",
                [
                    marks.ring(game, it, "still")
                    for it in lit
                    if it is not None and game.models[it].in_play
                ],
                mode.over(),
                id="over",
            ),
            once("flashes", key, partial(effects.flashes, game, fresh, key)),
        ]
        land = land_of(game.setting)
        field = viewport(
            "field",
            (land.x2 - land.x1, land.y2 - land.y1),
            layers,
            origin=(land.x1, land.y1),
            label="The battlefield",
            max_zoom=12,
            enough=0.56 if game.phase == "fight" else 0.36,
            focus=self.camera.box,
            glance=self._framing.glance,
            point="ground",
            stroke="circle" if self._circling else None,
            snap=mode.snaps(),
        )
        shaken = any(isinstance(it, events.Breached | events.Detonated) for it in fresh)
        return h(
            ".battle",
            SLOW if len(mode.chosen) > 1 or self.position.asks(entering.enter) else None,
            field,
            self.score.badge() if self.score else None,
            self._tools(),
            effects.headline(fresh, key),
            not mode.chosen
            and rolls.draw(game, rolls.latest(game, self._recent, self.position.fresh)),
            cls=classes(shaken=shaken, chosen=bool(mode.chosen)),
        )

    def _ranges(self) -> Child:
        """How far the model being looked at can charge, shoot and show its banner."""
        game, mode = self.game, self.mode
        looked_at = mode.inspected is not None
        ids = [mode.inspected] if mode.inspected is not None else mode.chosen
        if len(ids) != 1 or (game.phase == "shoot" and not looked_at):
            return None
        model = game.models[ids[0]]
        shot = max((it.range for it in (*model.unit.weapons, *weapons(model))), default=0)
        ranges = {
            "moves": move_value(model) * looked_at,
            "shoots": min(shot, NIGHT_SIGHT) if game.setting.night else shot,
            "banner": model.unit.banner,
        }
        return model.in_play and [
            marks.span(model, far, name) for name, far in ranges.items() if far
        ]

    def _tools(self) -> Html:
        mode, fights = self.mode, any(it.foes for it in self.game.models)
        can_circle = (
            isinstance(mode, Commanding)
            and len(mode.ready) > 1
            and not self.position.asks(entering.enter)
        )
        return h(
            ".tools",
            icon_button("ui-scan", "See the whole table", tap("overview")),
            isinstance(mode, Commanding)
            and mode.subject is None
            and icon_button("ui-step-forward", "Choose the next model", tap("next_model")),
            fights and icon_button("ui-swords", "Show the next fight", tap("next_fight")),
            can_circle
            and icon_button(
                "ui-lasso-select",
                "Draw round models to choose them",
                {**tap("lasso"), "aria-pressed": str(self._circling).lower()},
            ),
        )

    def tray(self) -> Child:
        game, mode = self.game, self.mode
        if mode.inspected is not None:
            card = self._look_card(game.models[mode.inspected])
        else:
            card = mode.card()
        score = None if self.objectives else self.score
        aims = score.tray() if score else cards.objectives(self.objectives)
        return h(".dock", aims, card)

    def _look_card(self, model: Model) -> Child:
        if model.id == self._watched and model.foes:
            side = self.commander or GOOD
            return cards.duel(
                self.game, [model.id, *model.foes], queries.fight_odds(self.game, model.id), side
            )
        return cards.model(self.game, model)

    def prompt(self) -> Child:
        return (
            "Draw a circle around the models that you want."
            if self._circling
            else self.mode.prompt()
        )

    def actions(self) -> Child:
        return self.mode.actions()

    def finish(self) -> Child:
        return button(
            icon("ui-bot"), tap("finish", label="Let the computer finish this phase"), "narrow"
        )

    def resume(self) -> Child:
        ours = self._order is not None and self._order.side == self.game.to_act
        return ours and button("Continue the order", {**advance("resume"), **SLOW}, "primary")

    def menu(self) -> Child:
        may_end = self.position.asks(activation.activate) and truce.is_open(self.game)
        return [
            button(
                [icon("ui-target"), "Score" if self.score else "Objectives"], opens("objectives")
            ),
            button([icon("ui-users"), "Armies, and who commands them"], opens("armies")),
            button([icon("gi-crown"), "Heroic Actions"], opens("heroics")),
            bool(self.position.question)
            and self.game.phase in _PHASES[1:]
            and button([icon("ui-bot"), "Let the computer finish this phase"], tap("finish")),
            may_end
            and button(
                [icon("ui-handshake"), "Propose to end the battle"], tap("choice", truce.PROPOSAL)
            ),
        ]

    # Taps

    def _model(self, arg: str) -> Model:
        if not arg.isdecimal() or int(arg) >= len(self.game.models):
            raise IllegalChoice("That model is not in this battle.")
        return self.game.models[int(arg)]

    def on_model(self, arg: str) -> None:
        self._watched = -1
        self.host.app.close_sheet()
        self.mode.tap_model(self._model(arg))

    def on_ground(self, arg: str) -> None:
        self.host.app.close_sheet()
        self.mode.tap_ground(point_of(arg))

    def on_drop(self, arg: str) -> None:
        model, _, at = arg.partition("@")
        self.mode.drop(self._model(model), point_of(at))

    def on_act(self, what: str) -> None:
        self.mode.act(what)

    def _choose(self, ids: list[int]) -> None:
        self._circling = False
        if isinstance(self.mode, Commanding):
            self.mode.choose(ids)

    def on_band(self, index: str) -> None:
        found = self.mode.bands if isinstance(self.mode, Commanding) else []
        self._choose(found[int(index)] if int(index) < len(found) else [])

    def on_all(self, _: str) -> None:
        self._choose(
            [it.id for it in self.mode.models(self.mode.ready) if it.radius < 300]
            or self.mode.ready[:1]
        )

    def on_next_model(self, _: str) -> None:
        ready, last = sorted(self.mode.ready), max(self.mode.chosen, default=-1)
        self._choose(([it for it in ready if it > last] or ready)[:1])

    def on_without(self, arg: str) -> None:
        kind = self._model(arg).kind
        self._choose([it.id for it in self.mode.models(self.mode.chosen) if it.kind != kind])

    def on_clear(self, _: str) -> None:
        self.mode = type(self.mode)(self)

    def on_lasso(self, _: str) -> None:
        self._circling = not self._circling

    def on_circle(self, arg: str) -> None:
        self._choose(
            bands.circled(self.game, self.mode.ready, [point_of(it) for it in arg.split()])
        )

    def on_overview(self, _: str) -> None:
        self.camera.overview()

    def on_next_fight(self, _: str) -> None:
        hubs = pairing.hubs(self.game)
        if self.position.asks(fighting.fights):
            self.mode.act("next")
        elif hubs:
            hub = next((it for it in hubs if it.id > self._watched), hubs[0])
            self._watched = self.mode.inspected = hub.id
            ids = locked_with(self.game, hub)
            self.camera.look([(it.x, it.y) for it in self.mode.models(ids)], insist=True)

    def on_find(self, arg: str) -> None:
        model = self._model(arg)
        self.host.app.close_sheet()
        if model.id in self.mode.ready and isinstance(self.mode, Commanding):
            self._choose([model.id])
        elif model.in_play:
            self.mode.inspected = model.id
            self.camera.look([(model.x, model.y)], insist=True)

    def on_finish(self, _: str) -> None:
        self.host.app.close_sheet()
        self._order = None
        self.host.set_order("finish", f"{self.game.turn}:{self.game.phase}")

    def on_hand(self, arg: str) -> None:
        """Hands a force, or the chosen models, to the computer; or takes them back."""
        ids = (
            self.mode.chosen
            if not arg
            else [it.id for it in self.game.models if arg in (it.group, str(it.id))]
        )
        handed = set(self.handed)
        handed = handed - set(ids) if handed.intersection(ids) else handed | set(ids)
        if not arg:
            self.host.app.close_sheet()
        self.host.set_order("delegated", sorted(handed) or None)

    # Group orders

    def give(self, order: Order, otherwise: str = "None of them can do that.") -> None:
        made, chosen, standing = self.game.decisions, self.mode.chosen, self.host.orders
        self._order = order
        if not self.host.play_on(lambda game: order.next(game, standing)):
            return
        if self.game.decisions == made:
            self.keep_choosing(chosen)
            raise IllegalChoice(otherwise)
        if self.position.asks(activation.activate):
            if idle := set(order.idle).intersection(self.mode.ready):
                self.host.app.toast(f"{len(idle)} could not do it. They can still move.")
            self.camera.look(self.mode.sights())

    def keep_choosing(self, ids: list[int]) -> None:
        self.mode.chosen = [it for it in ids if it in self.mode.ready]

    def on_resume(self, _: str) -> None:
        if self._order:
            self.give(self._order)

    def on_choice(self, choice_id: str) -> None:
        """An answer to a question that interrupted a group order lets the order go on."""
        order, first, standing = self._order, [choice_id], self.host.orders
        if order is None or self.position.asks(*order.asked_by):
            self._order = None
            self.host.play(choice_id)
        else:
            self.host.play_on(lambda game: first.pop() if first else order.next(game, standing))

    # Sheets

    def sheet_commands(self, _: str) -> Sheet:
        mode = self.mode
        title = self.game.models[mode.chosen[0]].name if len(mode.chosen) == 1 else "Orders"
        hand = bool(mode.chosen) and button(
            [icon("ui-bot"), "Hand over to the computer"], tap("hand")
        )
        if isinstance(mode, Commanding) and not mode.chosen:
            return Sheet(title, h("p", "Choose a model or a band first."))
        return Sheet(title, h(".menu", mode.commands(), hand))

    def sheet_magic(self, arg: str) -> Sheet | None:
        caster = self._model(arg)
        moving = self.position.asks(activation.activate, activation.move)
        return spellbook(self.game, caster) if moving and self.mode.chosen == [caster.id] else None

    def sheet_profile(self, arg: str) -> Sheet:
        from hornburg.games.strategy_battle.screen.sheets import profile

        return profile(self, self._model(arg))

    def sheet_heroics(self, arg: str) -> Sheet:
        from hornburg.games.strategy_battle.screen.sheets import heroics

        return heroics(self, self._model(arg) if arg else None)

    def sheet_armies(self, _: str) -> Sheet:
        from hornburg.games.strategy_battle.screen.sheets import armies

        return armies(self)

    def sheet_objectives(self, _: str) -> Sheet:
        from hornburg.games.strategy_battle.screen.sheets import objectives

        return objectives(self)

    # For the frame

    def narrate(self, event: Event, at: int) -> str:
        return self._narrator.tell(event)

    def group(self, told: Sequence[Told]) -> Iterable[Group]:
        return grouping.lines(self._narrator, told)

    def opening(self) -> Cutscene:
        from hornburg.games.strategy_battle.screen import cutscenes

        return cutscenes.opening(self.game)

    def cutscene(self, event: Event) -> Cutscene | None:
        if not effects.may_be_great(self._narrator, event):
            return None
        from hornburg.games.strategy_battle.screen import cutscenes

        return cutscenes.moment(self.game, self._narrator, event)

    def finale(self) -> Cutscene:
        from hornburg.games.strategy_battle.screen import cutscenes

        return cutscenes.finale(self.game)

    def linger(self, fresh: Sequence[Event]) -> int:
        longest = super().linger(fresh)
        return longest if len(self.game.models) <= _LARGE else longest * 2 // 3 * (longest > 200)

    def show_hint(self, answer: Act | tuple[str]) -> None:
        if len(answer) > 1:
            self.mode.show(answer)

    def forces(self, side: str) -> list[str]:
        """The groups of a side that have models to command."""
        return list(dict.fromkeys(it.group for it in self.game.army(side)))

    def rota(self) -> int:
        """People who share a side have a force each. With one force, they take a turn each."""
        game, ids = self.game, self.mode.chosen or self.mode.ready
        forces = self.forces(str(game.to_act))
        group = game.models[ids[0]].group if ids else ""
        return forces.index(group) if len(forces) > 1 and group in forces else game.turn

    def ending(self) -> str:
        return endings.sentence(self.game)

    def finished(self) -> None:
        for player in self.host.details.players.values():
            for name in ("finish", "plain", "delegated"):
                player.orders.pop(name, None)

    def aftermath(self) -> Child:
        if self.score:
            return self.score.lines()
        return h(".score", [cards.objective(it) for it in self.objectives])
