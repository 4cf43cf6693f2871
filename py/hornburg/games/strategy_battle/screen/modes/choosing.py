"""Questions that are answered from a short list, or by a place on the table."""

from collections.abc import Sequence
from functools import cached_property

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import PASS, Heroic, number, point_of, spot
from hornburg.games.strategy_battle.rules.core.geometry import INCH, within
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.core.traits import TORCH
from hornburg.games.strategy_battle.rules.damage import mounts
from hornburg.games.strategy_battle.rules.fight import backing, fighting, pairing
from hornburg.games.strategy_battle.rules.fight.combat import friends
from hornburg.games.strategy_battle.rules.heroes.heroics import declare
from hornburg.games.strategy_battle.rules.move.entering import edge_line
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import pitch
from hornburg.games.strategy_battle.rules.shoot import ballista
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.camera import thickest
from hornburg.games.strategy_battle.screen.groups.bands import middle
from hornburg.games.strategy_battle.screen.modes.base import Mode
from hornburg.ui import Child, advance, choice, h
from hornburg.ui.widgets import button, icon, percent

#: By an answer's verb, the part of it that names the model to tap.
_NAMES = {
    **dict.fromkeys(("support", "hero", "banner", "trip", "inspire", "mount", "ride"), 1),
    **dict.fromkeys(("scatter", "at", "hit", "batter", "command"), 1),
    **dict.fromkeys(("first", "next", "behead"), 1),
    **dict.fromkeys(("strike", "detonate"), 2),
}
#: By question, the argument that names the model which it is about.
_ABOUT = {
    **dict.fromkeys(("sbg.might", "sbg.will", "sbg.douse", "sbg.kit", "sbg.call", "sbg.cast"), 0),
    **dict.fromkeys(("sbg.cross", "sbg.back_away", "sbg.copy_heroic", "sbg.ride_ladder"), 0),
    **dict.fromkeys(("sbg.fate", "sbg.challenge", "sbg.part", "sbg.scatter"), 1),
    **dict.fromkeys(("sbg.expert_rider", "sbg.footing"), 0),
    **dict.fromkeys(
        ("sbg.reroll", "sbg.whose", "sbg.step_down", "sbg.head_taker", "sbg.sound_horn"), 0
    ),
    **dict.fromkeys(("sbg.raze", "sbg.rise"), 0),
    "sbg.resist": 2,
}
ARROWS = {
    "north": "ui-arrow-down",
    "south": "ui-arrow-up",
    "east": "ui-arrow-left",
    "west": "ui-arrow-right",
}
_IN_THE_BAR = 3


#: An answer to any question: a verb, then models, words and points.
Listed = tuple[str, *tuple[int | str, ...]]


class Choosing(Mode):
    @cached_property
    def answers(self) -> list[Listed]:
        return list(self.position.offer.values())

    @cached_property
    def _cornered(self) -> dict[int, bool]:
        """Shared by every stance's odds: in a crowd, finding a way back is the dearest part."""
        return {}

    @cached_property
    def named(self) -> dict[int, Listed]:
        """The models that stand for an answer."""
        return {number(it[_NAMES[it[0]]]): it for it in reversed(self.answers) if it[0] in _NAMES}

    @cached_property
    def subject(self) -> list[int]:
        """The model that the question is about, if there is one."""
        index = _ABOUT.get(self.position.question)
        return [] if index is None else [number(self.game.asking[2 + index])]

    @cached_property
    def concerned(self) -> list[int]:
        parted = [it for _, *pair in self.position.answers(pairing.pair_off) for it in pair]
        return self.subject or parted or list(self.game.fight.fighters if self.game.fight else ())

    @cached_property
    def footings(self) -> dict[Point, Listed]:
        return {point_of(it[1]): it for it in self.position.answers(ballista.choose_footing)}

    def sights(self) -> Sequence[Point]:
        models = [it for it in self.models([*self.concerned, *self.named]) if it.in_play]
        far = 150 if self.game.fight else 450
        return [*self.footings, *((it.x + way, it.y + way) for it in models for way in (-far, far))]

    def under(self) -> Child:
        charges = self.models(self.named if self.position.asks(demolition.attempts) else ())
        return marks.area(
            (Shape(it.x, it.y, it.x, it.y, it.radius + demolition.BLAST) for it in charges), "lane"
        )

    def over(self) -> Child:
        game = self.game
        return [
            [
                marks.ring(game, it, "chosen still")
                for it in self.concerned
                if game.models[it].in_play
            ],
            [
                marks.ring(game, it, "use", choice(answer, self.position.label(answer)))
                for it, answer in self.named.items()
            ],
            [
                marks.pin(
                    middle(self.models(it[1:])),
                    "ui-scissors",
                    choice(it, self.position.label(it)),
                )
                for it in self.position.answers(pairing.pair_off)
            ],
            [
                marks.ghost(at, 49, choice(it, self.position.label(it)))
                for at, it in self.footings.items()
            ],
        ]

    def _button(self, answer: Listed, style: str = "") -> Child:
        words: Child = self.position.label(answer)
        if self.position.asks(fighting.choose_stance) and self.game.fight:
            ours = friends(self.game, self.game.fight, self.side)[0]
            odds = queries.fight_odds(self.game, ours.id, answer, self._cornered)[self.side]
            name = {"fight": "Fight", "shield": "Shield"}.get(answer[0])
            both = sum(it[0] == "two-handed" for it in self.answers) > 1
            chances = f"win {percent(float(odds.win))}, wound {percent(float(odds.wound))}"
            words = h(
                "span.two-lines", name or (words if both else "Both hands"), h("small", chances)
            )
        if answer[0] == "detonate" and (style or len(self.answers) <= 2):
            hand, charge = self.models(map(number, answer[1:]))
            how = "with the torch" if TORCH in hand.has else "no torch: needs a 6"
            name = f"Light charge {charge.id}" if len(self.named) > 1 else "Light it"
            words = h("span.two-lines", name, h("small", how))
        return button(words, choice(answer), style)

    def actions(self) -> Child:
        first, *rest = self.answers
        if len(self.answers) > _IN_THE_BAR:
            more = button(
                icon("ui-ellipsis"), advance("sheet", "commands:", "All the choices"), "narrow"
            )
            return [self._button(first, "primary"), PASS in rest and self._button(PASS), more]
        return [self._button(first, "primary"), [self._button(it) for it in rest]]

    def commands(self) -> Child:
        return [self._button(it) for it in self.answers]

    def card(self) -> Child:
        game, fight = self.game, self.game.fight
        if fight and not fight.dice:
            odds = queries.fight_odds(game, fight.fighters[0], cornered=self._cornered)
            return cards.duel(game, fight.fighters, odds, self.side)
        if fight and self.position.asks(fighting.alter_dice, backing.back_away):
            return None
        return [cards.model(game, it) for it in self.models(self.subject)]


class Backing(Choosing):
    """A tap on the ground backs that way. To steer a friend who makes way, tap him first."""

    #: The friend who is to make way, and then where to.
    friend: int | None = None
    aside: Point | None = None

    def over(self) -> Child:
        radius = self.game.models[self.subject[0]].radius
        if self.friend is not None:
            size = self.game.models[self.friend].radius
            return [
                super().over(),
                marks.ring(self.game, self.friend, "chosen"),
                self.aside and marks.ghost(self.aside, size, {}),
            ]
        ways = [it for it in self.position.answers(backing.back_away) if len(it) > 2]
        ghosts = [
            marks.ghost(point_of(it[2]), radius, choice(it, self.position.label(it))) for it in ways
        ]
        return [super().over(), ghosts]

    def prompt(self) -> Child:
        if self.friend is None:
            return f"{super().prompt()} Tap where, or first tap a friend who must move aside."
        if self.aside is None:
            return f"Tap where {self.game.models[self.friend].name} moves aside to."
        return f"Now tap where {self.game.models[self.subject[0]].name} steps back to."

    def snaps(self) -> bool:
        return False

    def tap_model(self, model: Model) -> None:
        loser = self.game.models[self.subject[0]]
        if self.aside:
            self.tap_ground((model.x, model.y))
        elif model.id == self.friend:
            self.friend = None
        elif (
            model.side == loser.side
            and within(model, loser, INCH)
            and backing.may_make_way(self.game, model)
        ):
            self.friend = model.id
        else:
            super().tap_model(model)

    def tap_ground(self, at: Point) -> None:
        friend, aside = self.friend, self.aside
        if friend is not None and not aside:
            self.aside = backing.shifted(self.game.models[friend], at)
            return
        self.friend = self.aside = None
        helped = (friend, spot(aside)) if friend is not None and aside else ()
        self.host.play(("back", self.subject[0], spot(at), *helped))


class SteppingDown(Choosing):
    def over(self) -> Child:
        radius = self.game.models[self.subject[0]].radius
        return [
            super().over(),
            [
                marks.ghost(point_of(it[1]), radius, choice(it, self.position.label(it)))
                for it in self.position.answers(mounts.step_down)
            ],
        ]

    def snaps(self) -> bool:
        return False

    def tap_ground(self, at: Point) -> None:
        self.host.play(("down", spot(at)))


class ChoosingAnEdge(Choosing):
    def sights(self) -> Sequence[Point]:
        return [(0, 0), self.game.setting.size]

    def over(self) -> Child:
        (width, depth), found = self.game.setting.size, []
        for answer in self.answers:
            edge = str(answer[-1])
            x, y = edge_line(self.game, edge).centre
            inside = width // 16 + x * 7 // 8, depth // 16 + y * 7 // 8
            found.append(
                marks.pin(inside, ARROWS[edge], choice(answer, self.position.label(answer)))
            )
        return found

    def actions(self) -> Child:
        return [button(self.position.label(it), choice(it)) for it in self.answers]


class Pitching(Choosing):
    def sights(self) -> Sequence[Point]:
        return [(0, 0), self.game.setting.size]

    def under(self) -> Child:
        return marks.area((Shape(*it, *it, 950) for it in self.game.tents), "zone")

    def over(self) -> Child:
        return [
            marks.pin(point_of(it[1]), "ui-tent", choice(it, self.position.label(it)))
            for it in self.position.answers(pitch)
        ]

    def prompt(self) -> Child:
        return f"{super().prompt()} Tap a marker, or any open ground."

    def actions(self) -> Child:
        return button("Choose a place for me", choice(self.answers[0]))

    def tap_ground(self, at: Point) -> None:
        self.host.play(("tent", spot(at)))


class Declaring(Choosing):
    """The Heroes who may declare are lit, and a tap on one opens his Heroic Actions."""

    @cached_property
    def heroics(self) -> list[Heroic]:
        return [it for it in self.position.answers(declare) if it[0] == "heroic"]

    @cached_property
    def ready(self) -> list[int]:
        return list(dict.fromkeys(it[1] for it in self.heroics))

    def sights(self) -> Sequence[Point]:
        heroes = thickest([(it.x, it.y) for it in self.models(self.ready)], 1200)
        return [(x + way, y + way) for x, y in heroes for way in (-400, 400)]

    def prompt(self) -> Child:
        return f"The {self.game.phase.title()} Phase begins. {super().prompt()}"

    def actions(self) -> Child:
        return [
            button("None", choice(PASS, "None: no Heroic Action"), "primary"),
            button([icon("gi-crown"), "Heroic Actions"], advance("sheet", "heroics:")),
        ]

    def card(self) -> Child:
        return cards.open_actions(self.game, self.heroics)

    def tap_model(self, model: Model) -> None:
        if model.id in self.ready:
            self.host.app.open_sheet("heroics", str(model.id))
        else:
            super().tap_model(model)
