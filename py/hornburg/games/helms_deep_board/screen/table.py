"""The table: tap the die, tap a figure, tap a lit space."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from hornburg.games.helms_deep_board.content.figures import (
    CHARGE,
    HEAL,
    KINDS,
    REINFORCE,
    ROHAN,
    SHOOT,
    SIDE_NAMES,
    URUK,
)
from hornburg.games.helms_deep_board.rules import events
from hornburg.games.helms_deep_board.rules.board import NOWHERE, Board
from hornburg.games.helms_deep_board.rules.fighting import advance as extra_step
from hornburg.games.helms_deep_board.rules.fighting import strike
from hornburg.games.helms_deep_board.rules.moving import GO, Action, act, choose_figure, roll
from hornburg.games.helms_deep_board.rules.plans import DONE, Plan, arrange
from hornburg.games.helms_deep_board.rules.skills import shoot
from hornburg.games.helms_deep_board.rules.state import STALL_WARNING, Assault
from hornburg.games.helms_deep_board.screen import (
    controls,
    cutscenes,
    narration,
    panels,
    stored,
    telling,
)
from hornburg.games.helms_deep_board.screen.art.castle import castle, doors
from hornburg.games.helms_deep_board.screen.art.figures import mould, portrait
from hornburg.games.helms_deep_board.screen.art.layout import CELL, Layout, layout_of
from hornburg.games.helms_deep_board.screen.art.marks import axes, die, face_name, marks
from hornburg.games.helms_deep_board.screen.scene import Show, Traces, trail
from hornburg.games.helms_deep_board.screen.selection import (
    FIGHT,
    Selection,
    odds_of_shot,
)
from hornburg.kernel import Event, Told
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import (
    Child,
    Cutscene,
    Group,
    Screen,
    Sheet,
    TableHost,
    advance,
    choice,
    h,
    opens,
    plays,
    tap,
)
from hornburg.ui.widgets import button, icon, plural, viewport

#: Pixels to a unit at which nine columns span the narrowest phone. The view closes in on the action
#: until the spaces are that large, and so stays still wherever the whole board fits at that size.
_CLOSE_ENOUGH = 0.385
#: Units around a lit space that count as part of it. At that size, it is then 54 px across.
_NEAR_MISS = 20
_VERBS = {FIGHT: "Fight", CHARGE: "Charge", HEAL: "Heal", SHOOT: "Shoot", REINFORCE: "Call back"}


class Table(Screen[Assault]):
    pauses, sounds = narration.PAUSES, narration.SOUNDS
    upright = True
    hinted_in_two = (choose_figure.name,)

    def __init__(self, host: TableHost[Assault]) -> None:
        super().__init__(host)
        self.on_stage: list[Told] = []
        self.focus: tuple[int, int, int, int] | None = None
        self._clear()

    def _clear(self) -> None:
        self.picked: int | None = None
        self.selection: Selection | None = None
        #: The space of the Archer whose range was asked for, and the one that a hint points to.
        self.bow: int | None = None
        self.hinted: int | None = None

    def reset(self) -> None:
        picked, hinted = self.picked, self.hinted
        self._clear()
        if self.position.asks(act):
            self._pick(*self.position.args(act))
            self.hinted = hinted if picked == self.picked else None

    @cached_property
    def board(self) -> Board:
        return self.game.board

    @property
    def layout(self) -> Layout:
        return layout_of(self.board)

    # Taps

    def on_pick(self, figure: str) -> None:
        self._pick(int(figure))

    def _pick(self, figure: int) -> None:
        self._clear()
        self.picked = figure
        if self.position.asks(choose_figure, act):
            self.selection = Selection(self.position, figure)

    def on_drop(self, _: str = "") -> None:
        self.reset()

    def on_aim(self, arg: str) -> None:
        """A quiet move is made at once. Anything else is shown first, and a second tap confirms."""
        selection, space = self.selection, int(arg)
        if selection is None or space not in selection.actions:
            return
        first = selection.actions[space][0]
        again = selection.aim == space and space != selection.here
        if selection.is_plain(space) or again:
            self.host.play(*selection.answers(first))
        else:
            selection.aim = None if selection.aim == space else space

    def on_confirm(self, action: str) -> None:
        if self.selection:
            self.host.play(*self.selection.answers(action))

    def on_back(self, _: str) -> None:
        if self.selection:
            self.selection.aim = None

    def on_point(self, point: str) -> None:
        x, y = map(float, point.split(","))
        space = self.layout.space_at(x, y)
        near = self._near_miss(x, y)
        if near is None:
            if space is not None:
                self.on_look(str(space))
        elif self.selection:
            self.on_aim(str(near))
        elif self.picked is not None:
            self.host.play(("place", self.picked, near))

    def _near_miss(self, x: float, y: float) -> int | None:
        """The lit space that a tap just outside it was meant for."""
        if self.picked is None:
            return None
        found = controls.controls(self.position, self.picked, self.selection)
        gaps = [(self.layout.gap(space, x, y), space) for space, it in found.items() if it.light]
        gap, space = min(gaps, default=(CELL, None))
        return space if gap <= _NEAR_MISS else None

    def on_look(self, arg: str) -> None:
        """A tap on something unlit: go for that enemy, or say why not, or say who it is."""
        space, at, selection = int(arg), self.game.at, self.selection
        figure = at.index(space) if space in at else None
        if selection:
            way = None if figure is None else selection.way_to(figure)
            if way is not None:
                self.on_aim(str(way))
            elif figure is None:
                selection.draft.after((GO, space))  # Refused, with the reason.
            elif figure in self.game.position.army(str(self.position.to_act)):
                self.host.app.toast("Undo to choose another figure.")
            else:
                self._introduce(figure, "Out of reach. ")
        elif figure is not None:
            self._introduce(figure, "Roll the die first. " * (self.position.asks(roll)))
        elif self.picked is not None:
            self.host.explain(("place", self.picked, space))
        elif self.position.question:
            self.bow = None
            self.host.explain((GO, space))

    def _introduce(self, figure: int, first: str) -> None:
        kind, options = self.game.kinds[figure], self.game.options
        self.bow = self.game.at[figure] if KINDS[kind].skill == SHOOT else None
        skill = panels.skill_text(kind, self.board.mission, options["advance"])
        self.host.app.toast(f"{first}{KINDS[kind].name}. {skill}")

    def on_facing(self, _: str) -> None:
        stored.toggle_facing(self.host.app)

    def show_hint(self, answer: Plan | Action | str) -> None:
        match answer:
            case ("place", int(figure), int(space)):
                self._pick(figure)
                self.hinted = space
            case ("bring", _, int(figure)):
                self._pick(figure)
            case ("figure", int(figure)):
                self._pick(figure)
            case ("foe", int(figure)):
                self.hinted = self.game.at[figure]
            case (str(verb), int(what)):
                self.hinted = self.selection.space_of((verb, what)) if self.selection else what

    # Drawing

    def status(self) -> Child:
        left = self.game.turns_left()
        if left <= STALL_WARNING and not self.game.result:
            return h("span.dawn", icon("gi-sunrise"), f" Dawn in {plural((left + 1) // 2, 'turn')}")
        title = self.board.mission.name
        turn = self.game.turn
        return (h("span.titled", f"Turn {turn}"), " ", h("small", title)) if turn else title

    def _show(self) -> Show:
        """The latest events stay on stage until there are more, or undo takes them back."""
        if fresh := self.position.fresh:
            self.on_stage = [it for it in fresh if it.at == fresh[-1].at]
        if self.on_stage and self.on_stage[0].at != self.game.decisions:
            self.on_stage = []
        return Show(self.layout, self.on_stage)

    def _actor(self) -> int | None:
        """The figure that is moving, fighting or shooting, or else the one picked up."""
        match self.game.stack[-1:]:
            case [(_, _, int(figure), *_)]:
                return figure
        return self.picked

    def table(self) -> Child:
        board, layout, game, selection = self.board, self.layout, self.game, self.selection
        found = controls.controls(self.position, self.picked, selection)
        show, actor = self._show(), self._actor()
        asking = game.asking[0] if game.stack else None
        aim = selection.aim if selection else None
        bow, home = self.bow, None if actor is None else game.at[actor]
        if actor is not None and KINDS[game.kinds[actor]].skill == SHOOT:
            bow = home if asking != strike.name else None
        blue = board.blue_spaces() if (asking, game.to_act) == (arrange.name, ROHAN) else []
        traces = Traces(layout, self.host.meanwhile, show.key)
        own = [] if traces.spaces else show.spaces
        self.focus = (
            self._box([space for space, it in found.items() if it.light] or own) or self.focus
        )
        picture = viewport(
            "castle",
            layout.size,
            self.host.app.once(
                "scenery", board.mission, lambda: [mould(), castle(layout), axes(layout)]
            ),
            marks(layout, game.opened, blue),
            h(
                "g",
                [doors(layout, n, n in game.opened) for n in range(len(board.gates))],
                id="gates",
            ),
            bow is not None and controls.bow_range(layout, bow),
            controls.lights(layout, found, home, self.hinted if aim is None else aim),
            traces.draw("under"),
            show.effects("under"),
            self._preview(),
            show.figures(game, actor),
            traces.draw("over"),
            show.effects("over"),
            h("g", controls.buttons(layout, found, set(game.at)), id="spots"),
            label="The battlefield",
            max_zoom=max(2.5, max(board.width, board.height) / 4),
            focus=self.focus,
            glance=self._box(traces.spaces),
            enough=_CLOSE_ENOUGH,
            point="point",
            snap=self.picked is None and self.position.asks(choose_figure),
        )
        return h(
            ".field-of-battle", self.host.app.once("valley", 0, cutscenes.valley, "div"), picture
        )

    def _box(self, spaces: list[int]) -> tuple[int, int, int, int] | None:
        if not spaces:
            return None
        spans = []
        middles = zip(*map(self.layout.middle, spaces), strict=True)
        for values, size in zip(middles, self.layout.size, strict=True):
            low, high = min(values), max(values)
            length = min(size, high - low + 2 * CELL)
            spans.append((min(max(0, (low + high - length) // 2), size - length), length))
        (left, wide), (top, high) = spans
        return left, top, wide, high

    def _preview(self) -> Child:
        """The way to the space aimed at."""
        selection = self.selection
        if not selection or selection.aim is None:
            return None
        path = selection.paths().get(selection.aim)
        return path and trail(self.layout, path, "planned")

    def tray(self) -> Child:
        acting = self.position.to_act
        return h(
            ".muster",
            panels.roster(self.game, URUK, acting == URUK),
            self._die() if self.game.turn else h("span"),
            panels.roster(self.game, ROHAN, acting == ROHAN),
        )

    def _die(self) -> Child:
        """It shows the last roll, and is the button for the next."""
        faces = self.board.mission.die
        face, fighting, key = faces[self.game.face or 0], False, None
        for at, event in self.position.recent:
            if isinstance(event, events.Rolled | events.Struck | events.Shot):
                fighting = not isinstance(event, events.Rolled)
                face, key = faces[event.face], f"die-{at}"
        picture = die(face, fighting, key)
        if self.position.asks(roll, strike, shoot) and len(self.position.offer) == 1:
            (offer,) = self.position.offer
            label = self.position.label(offer)
            words = h("span", "Roll", h("span.unseen", label.removeprefix("Roll")))
            return h("button.cup.ready", picture, words, choice(offer), id="cup")
        words = h("span.unseen", f"The die shows {face_name(face)}")
        return h("button.cup", picture, words, opens("briefing"), id="cup")

    def prompt(self) -> Child:
        selection = self.selection
        if selection and selection.aim is not None:
            return selection.question()
        if selection:
            return selection.draft.prompt
        if self.position.asks(arrange) and self.picked is not None:
            name = KINDS[self.game.kinds[self.picked]].called
            swaps = bool(self._stand_ins())
            return f"Tap where {name} starts{', or who plays instead' * swaps}."
        return super().prompt()

    def _stand_ins(self) -> list[tuple[str, str, int]]:
        """The plans that bring in another Leader for the one picked up."""
        plans = self.position.answers(arrange)
        return [it for it in plans if it != DONE and it[0] == "bring" and it[2] == self.picked]

    def actions(self) -> Child:
        selection = self.selection
        if selection and selection.aim is not None:
            return selection.odds(), self._confirmations(selection, selection.aim)
        if self.position.asks(shoot):
            return odds_of_shot(self.game)
        if self.position.asks(arrange):
            swaps = [
                button([portrait(it[1]), KINDS[it[1]].name], choice(it, self.position.label(it)))
                for it in self._stand_ins()
            ]
            if swaps:
                return button("Back", tap("drop"), "quiet"), swaps
            return button(self.position.label(DONE), choice(DONE), "primary")
        if self.position.asks(extra_step):
            stay = self.position.answers(extra_step)[0]
            return button(self.position.label(stay), choice(stay))
        return None

    def _confirmations(self, selection: Selection, space: int) -> Child:
        at, drawn = self.game.at, [button("Back", tap("back"), "quiet")]
        if (
            space != selection.here
            and space in at
            and at.index(space) in controls.pickable(self.position)
        ):
            drawn = [button("Move instead", advance("pick", at.index(space)), "quiet")]
        first = selection.actions[space][0]
        for action in reversed(selection.actions[space]):
            plain = "Stay" if space == selection.here else "Move"
            word = _VERBS.get(selection.kind_of(action), plain)
            style = "primary" if action == first else ""
            hook = advance("confirm", action, selection.draft.label(action))
            drawn.append(button(word, {**hook, **plays(*selection.answers(action))}, style))
        return drawn

    def menu(self) -> Child:
        return (
            button([icon("gi-scroll-unfurled"), "Mission and figures"], opens("briefing")),
            self._both_here() and stored.facing_switch(self.host.app),
        )

    def sheet_briefing(self, _: str) -> Sheet:
        mission, advancing = self.board.mission, self.game.options["advance"]
        body = panels.briefing(mission, self.game.kinds, advancing)
        return Sheet(mission.name, body)

    # For the frame around the table

    def _both_here(self) -> bool:
        return all(it.kind == HUMAN for it in self.host.details.players.values())

    def flipped(self) -> bool:
        """The castle is at the far end of the board, and so is its player."""
        return self.position.to_act == ROHAN and self._both_here() and stored.facing(self.host.app)

    def rota(self) -> int:
        """Ruling: team-mates take their side's turns in rotation."""
        return max(0, self.game.turn - 1) // 2

    def narrate(self, event: Event, at: int) -> str:
        return narration.narrate(self.board, event)

    def group(self, told: Sequence[Told]) -> Iterator[Group]:
        return telling.groups(self.board, told)

    def opening(self) -> Cutscene:
        mission, has_target = self.board.mission, self.board.target != NOWHERE
        return cutscenes.opening(mission.name, mission.story, self.game.kinds, has_target)

    def cutscene(self, event: Event) -> Cutscene | None:
        match event:
            case events.GatesOpened():
                return cutscenes.GATES
            case events.DawnNears(turns):
                return cutscenes.dawn_nears(turns)
            case events.Wounded(kind=kind, left=0) if KINDS[kind].leader and not self.game.result:
                return cutscenes.fall(kind)
        return None

    def finale(self) -> Cutscene:
        game = self.game
        assert game.result
        standing = [kind for kind, at in zip(game.kinds, game.at, strict=True) if at != NOWHERE]
        return cutscenes.finale(game.result.winners[0], standing, self.ending())

    def ending(self) -> str:
        result = self.game.result
        assert result
        if result.reason == "target-reached":
            return "An Uruk stands on the target: Helm’s Deep has fallen."
        if result.reason == "fortress-holds":
            return "Dawn has come and the attack has stopped: the fortress holds."
        beaten = SIDE_NAMES[ROHAN if URUK in result.winners else URUK]
        return f"The last Leader of the {beaten} is defeated."
