"""The Move Phase: choose a model or a group, then tap the ground or an enemy."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.content.terrain import Point, Shape, tent
from hornburg.games.strategy_battle.rules import odds, queries
from hornburg.games.strategy_battle.rules.core.answers import END, Act, detail, point_of, spot
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    bearing,
    flat_within,
    inches,
    near,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import (
    has_zone,
    move_value,
    on_ladder,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import BOARD, CLINGING, NOBODY, OTHER, Model
from hornburg.games.strategy_battle.rules.core.traits import DISGUISED, SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.move import activation, moves, scrambling
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.rules.points import markers, secrets, zones
from hornburg.games.strategy_battle.rules.shoot import ballista
from hornburg.games.strategy_battle.rules.siege import climbing
from hornburg.games.strategy_battle.screen import cards, hazards, reach
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.camera import WIDEST, heart
from hornburg.games.strategy_battle.screen.groups import moving as groups
from hornburg.games.strategy_battle.screen.groups.bands import distance, middle, nearest_foe
from hornburg.games.strategy_battle.screen.groups.warbands import Escape
from hornburg.games.strategy_battle.screen.modes import trampling
from hornburg.games.strategy_battle.screen.modes.base import Commanding, order
from hornburg.games.strategy_battle.screen.modes.casting import has_magic
from hornburg.games.strategy_battle.screen.words import HOUSES, WAYS
from hornburg.kernel import IllegalChoice, choice_id
from hornburg.ui import Child, advance, choice, h, tap
from hornburg.ui.taps import SLOW
from hornburg.ui.widgets import button, icon, percent, segmented

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.table import BattleScreen

#: Deeds that are done to another model or object, which is named last or second.
_AIMED = ("lift", "climb", "ascend", "descend", "push", "repel", "meat")
_EDGES = ("scale", "leap")
#: Deeds worth a place in the prompt bar, best first, with their short names.
_PROMINENT = {
    "exit": "Leave",
    "climb": "Climb",
    "repel": "Repel",
    "push": "Push ladder",
    "lift": "Carry",
    "stand": "Stand up",
    "walk": "Walk",
}
#: What a tap on the ground can be made to mean.
_VERBS = {
    "move": "Move there",
    "step": "Go there, then on",
    "crawl": "Crawl there",
    "put": "Set the load down",
    "post": "Place the second carrier",
    "haul": "Haul the ballista",
    "wheel": "Aim the ballista",
}


class Proposal(NamedTuple):
    """A move that is shown before it is made, because it has a risk or falls short."""

    #: Each choice with the words on its button. The first is what a second tap makes.
    choices: tuple[tuple[Act, str], ...]
    note: str
    route: tuple[Point, ...] = ()
    cost: int = 0
    target: int = NOBODY


class Moving(Commanding):
    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(screen)
        self.proposal: Proposal | None = None
        self.verb = "move"
        self.half = False
        self._offers = cache(self._labelled)
        self._reach = cache(lambda it: reach.outline(mover(self.game, it)))
        if self.position.asks(activation.move):
            (self.subject,) = self.position.args(activation.move)
            self.chosen = [self.subject]
            self.changed()

    def _labelled(self, model: int) -> list[tuple[Act, str]]:
        return [(it, moves.label(self.game, it)) for it in queries.acts(self.game, model)]

    @cached_property
    def ready(self) -> list[int]:
        if self.subject is not None:
            return [self.subject]
        return self.own(queries.ready(self.game, self.side))

    def changed(self) -> None:
        self.proposal, self.verb = None, "move"
        paces = [move_value(it) + it.radius for it in self.models(self.chosen)]
        self.margin = max(paces, default=0) + 90
        if self.one and self.one.radius > 300:
            for act in [it for it, _ in self._offers(self.one.id) if it[0] == "trample"][:1]:
                self._trample(self.one, detail(act))

    def sights(self) -> Sequence[Point]:
        found = list(super().sights())
        if found and not self.chosen:
            banded = {it for band in self.bands for it in band}
            everyone = [*self.bands, *([it] for it in self.ready if it not in banded)]
            found = heart([[(it.x, it.y) for it in self.models(ids)] for ids in everyone])
            x, y = (sum(it) // len(found) for it in zip(*found, strict=True))
            foe = nearest_foe(self.game, self.side, (x, y))
            found += [(foe.x, foe.y)] if foe and distance(foe, (x, y)) < WIDEST else []
            found = [(x + way, y + way) for x, y in found for way in (-100, 100)]
        return found

    # Drawing

    def under(self) -> Child:
        game, one = self.game, self.one
        if not one:
            paces = [(it, move_value(it) // (1 + self.half)) for it in self.models(self.chosen)]
            return marks.area(
                (Shape(it.x, it.y, it.x, it.y, far + it.radius) for it, far in paces), "pace"
            )
        plan = mover(game, one.id)
        if one.radius > 300:
            facing = detail(self.proposal.choices[0][0]) if self.proposal else None
            return facing is not None and trampling.lane(game, one, facing, plan.left)
        guards = [it for it in plan.survey.enemies if has_zone(it) and DISGUISED not in one.has]
        half = move_value(one) // 2 - one.spent
        bow = any(it.halves == 1 for it in one.unit.weapons) and 0 < half < plan.left
        engine = self._engine(one) if self.verb == "wheel" else None
        return [
            engine is not None and marks.arc(engine),
            marks.reach(self._reach(one.id), one.radius),
            marks.area((Shape(it.x, it.y, it.x, it.y, it.radius + INCH) for it in guards), "zone"),
            bow and marks.circle((one.x, one.y), half, "half"),
            bow and marks.tag((one.x, one.y - half), "may still shoot", "quiet"),
            [
                marks.circle((it.x, it.y), far + it.radius, "half")
                for it, far in ((game.models[hero], far) for hero, far in one.leaders)
            ],
        ]

    def over(self) -> Child:
        game, one, proposal = self.game, self.one, self.proposal
        if not one:
            return [self.rings(), self._marker_pins()] if self.chosen else self.pennants
        found: list[Child] = [self.rings()]
        for act, label in self._offers(one.id):
            if act[0] == "move":
                end = point_of(act[2:][0])
                found.append(marks.dot(end, advance("ground", spot(end), label)))
            elif act[0] == "charge" or act[0] in _AIMED:
                other, style = detail(act), "foe" if act[0] == "charge" else "use"
                found.append(marks.ring(game, other, style, advance("model", other, label)))
        if proposal and proposal.route:
            end, first = proposal.route[-1], proposal.choices[0]
            found += [
                marks.lines([((one.x, one.y), *proposal.route)], "route"),
                marks.ghost(end, one.radius, choice(*first)),
                marks.tag((end[0], end[1] - one.radius), inches(proposal.cost)),
            ]
        if proposal and proposal.target != NOBODY:
            found.append(marks.ring(game, proposal.target, "foe marked"))
        return found

    def _marker_pins(self) -> Child:
        """A marker is too small to tap from afar. One with an enemy by it is left clear."""
        return [
            marks.pin(
                shape.centre,
                "ui-flag",
                {**advance("ground", spot(shape.centre), f"Go to {name}"), **SLOW},
            )
            for name, shape in self._markers().items()
            if not self.model_at(shape.centre, OTHER[self.side], 220)
        ]

    def prompt(self) -> Child:
        one = self.one
        if self.proposal:
            return self.proposal.note
        if one and self.verb == "wheel":
            return "Aim the ballista: tap an enemy or the ground. Turning is -1 to hit this turn."
        if one and self.verb != "move":
            return f"{_VERBS[self.verb]}: tap the ground."
        if one:
            plan = mover(self.game, one.id)
            if one.marks & CLINGING:
                return f"{one.name} is still climbing, and must roll. On a 1 he falls."
            if plan.duty[1] or moves.is_rooted(plan):
                return plan.duty[1] or f"What does {one.name} do?"
            if not reach.has_ground(self._reach(one.id)):
                return self._boxed_in(one)
            foe = ", or an enemy in a red ring to charge" * bool(plan.targets)
            goes = "fly" if plan.survey.flying else "move"
            if plan.move.load != NOBODY:
                goes = f"carry the {self.game.models[plan.move.load].unit.name}"
            return f"It can {goes} {inches(plan.left)}. Tap the ground{foe}."
        if self.chosen:
            return f"{len(self.chosen)} chosen. Tap the ground to march, or an enemy to attack."
        return f"{super().prompt()} Tap one{', or a flag for a group' * bool(self.bands)}."

    def _boxed_in(self, model: Model) -> str:
        plan = mover(self.game, model.id)
        ways = ["tap an enemy in a red ring to charge"] * bool(plan.targets)
        if reach.may_cross(plan) or any(it[0] in _EDGES for it, _ in self._offers(model.id)):
            ways.append("tap the far side of the obstacle to cross it")
        if any(flat_within(model, it, INCH) for it in self.models(self.ready) if it is not model):
            ways.append("move a friend first")
        hint = f"{', '.join(ways)}, or stay.".capitalize() if ways else "It can only stay."
        return f"It has no room to move. {hint}"

    def actions(self) -> Child:
        if self.proposal:
            first, *rest = self.proposal.choices
            return [
                self.cancel() or button(icon("ui-x"), tap("clear", label="Think again"), "narrow"),
                button(first[1], choice(first[0]), "primary"),
                [button(label, choice(act)) for act, label in rest[:1]] or self.more(),
            ]
        if one := self.one:
            # A small phone has no room for these and the band's button too.
            busy = has_magic(self.game, one) or self._can_aim(one.id)
            return [self.cancel(), self._deeds(one), not busy and self.widen(), self.more()]
        if self.chosen:
            charge = self._near_the_enemy() and button("Charge", order("charge"), "primary")
            leave = self._may_leave() and button("Leave", order("escape"))
            return [self.cancel(), charge, leave, button("Stay", order("stay")), self.more()]
        end = order("rest") if self.screen.handed else choice(END)
        return [
            self.screen.resume(),
            len(self.ready) > 1 and button(f"All {len(self.ready)}", advance("all")),
            button("End moves", end),
            self.screen.finish(),
        ]

    def _exit_edge(self) -> str:
        edges = (script(self.game).exit_edge(self.game, it) for it in self.models(self.chosen))
        return next(filter(None, edges), "")

    def _may_leave(self) -> bool:
        edge, chosen = self._exit_edge(), self.models(self.chosen)
        return bool(edge) and any(
            zones.measured_by(self.game, edge, (it.x, it.y))[1] < move_value(it) + it.radius
            for it in chosen
        )

    def _near_the_enemy(self) -> bool:
        foes = self.game.in_play(OTHER[self.side])
        chosen = self.models(self.chosen)
        return any(within(it, foe, move_value(it) + INCH) for it in chosen for foe in foes)

    def _deeds(self, model: Model) -> Child:
        first = {act[0]: act for act, _ in reversed(self._offers(model.id))}
        deeds = [self._deed(model, it, name) for it, name in _PROMINENT.items() if it in first]
        if "clamber" in first:
            return [
                button(name, choice(it))
                for it, name in self._offers(model.id)
                if it[0] == "clamber"
            ]
        if "stand" in first and "steel" in first:
            deeds.insert(0, button("Stand up", order("rise")))
        if has_magic(self.game, model):
            deeds.insert(0, button("Magic", advance("sheet", f"magic:{model.id}")))
        if "wheel" in first:
            ways = (("wheel", "Aim"), ("haul", "Haul"))
            deeds = [[button(name, advance("act", it)) for it, name in ways if it != self.verb]]
        return [deeds[:1], "hold" in first and button("Stay", choice(first["hold"]))]

    def _deed(self, model: Model, verb: str, name: str) -> Child:
        """One tap if it is plain which ladder or load is meant, and otherwise a list of them."""
        acts = [it for it, _ in self._offers(model.id) if it[0] == verb]
        things = self.models(dict.fromkeys(detail(it) for it in acts if verb in _AIMED))
        beside = [it for it in things if within(model, it, INCH // 2)]
        if len(things) > 1 and len(beside) != 1:
            return button(f"{name}…", advance("sheet", "commands:"))
        meant = (it for it in acts if not beside or detail(it) == beside[0].id)
        return button(name, choice(next(meant)))

    def card(self) -> Child:
        one, proposal = self.one, self.proposal
        if one and proposal and self._can_charge(one, proposal.target):
            chances = queries.charge_odds(self.game, one.id, proposal.target)
            return cards.duel(self.game, [one.id, proposal.target], chances, one.side)
        return super().card()

    def _can_charge(self, model: Model, target: int) -> bool:
        if target == NOBODY or model.radius > 300 or model.where != BOARD:
            return False
        return bool(mover(self.game, model.id).any_charge(self.game.models[target]))

    def commands(self) -> Child:
        one = self.one
        if not one:
            paces = (("full", "Full pace"), ("half", "Half, so that bows can shoot"))
            return [
                segmented("Pace", "act", paces, "half" if self.half else "full"),
                self._errands(),
            ]
        offers = self._offers(one.id)
        verbs = ["move", "step", *["crawl"] * one.prone]
        verbs += ["put"] * bool(self.game.active and self.game.active.load != NOBODY)
        verbs += ["post"] * bool(self.game.active and self.game.active.partner != NOBODY)
        verbs += ["haul", "wheel"] * any(act[0] == "wheel" for act, _ in offers)
        offers = sorted(offers, key=lambda it: it[0][0] in ("move", "charge", "throw"))
        return [
            one.radius < 300
            and [
                h("span.label", "A tap on the ground means"),
                segmented(
                    "A tap on the ground", "act", [(it, _VERBS[it]) for it in verbs], self.verb
                ),
            ],
            [button(label, choice(act)) for act, label in offers],
            one.radius < 300 and self._errands(),
        ]

    def _bound(self, dx: int, dy: int) -> str:
        x, y = middle(self.models(self.chosen))
        width, depth = self.game.setting.size
        return spot((min(width, max(0, x + 1800 * dx)), min(depth, max(0, y + 1800 * dy))))

    def _errands(self) -> Child:
        foe = nearest_foe(self.game, self.side, middle(self.models(self.chosen)))
        return [
            [
                button(f"Go {way}", advance("ground", self._bound(*step)))
                for way, step in WAYS.items()
            ],
            bool(self._exit_edge())
            and button(f"Make for the {self._exit_edge()} edge, and leave", order("escape")),
            foe is not None
            and button(f"Attack {foe.name}, the nearest enemy", advance("model", foe.id)),
            [
                button(f"Go to {name}", advance("ground", spot(shape.centre)))
                for name, shape in self._landmarks().items()
            ],
        ]

    # Taps

    def _markers(self) -> dict[str, Shape]:
        game = self.game
        names = (f"the {it.lower()}" for it in markers.titles(game))
        return dict(zip(names, map(markers.shape_of, game.markers), strict=True))

    def _landmarks(self) -> dict[str, Shape]:
        game, seat = self.game, self.position.seat
        houses = [it.shape for it in game.setting.pieces if it.kind == "house"]
        tents = {f"tent {n + 1}": tent(at).shape for n, at in enumerate(game.tents)}
        if script(game).for_points:
            found = self._markers() | tents
            found |= {f"house {n + 1}": it for n, it in enumerate(houses[: len(game.fires)])}
            if seat and (pick := secrets.picked(game, seat, secrets.TAKE)) != NOBODY:
                found[secrets.piece_name(game, pick)] = game.setting.pieces[pick].shape
            return found
        found = dict(zip(HOUSES, houses, strict=False)) | tents
        if game.setting.culvert and not game.breached and self.side == EVIL:
            found["the culvert"] = game.setting.culvert
        return found

    def _landmark_at(self, at: Point) -> Shape | None:
        shapes = self._landmarks().values()
        if script(self.game).for_points and field_of(self.game).has_room(*at, 1):
            return None  # A wood or a hill is walked into, not touched.
        return next((it for it in shapes if near(it, *at, 0 if it.box or it.r else 60)), None)

    def tap_model(self, model: Model) -> None:
        """A tap on an engine calls its crew to aim it."""
        able = SIEGE_ENGINE in model.has and model.side == self.side and not self.chosen
        hands = [it.id for it in ballista.crew(self.game, model)] if able else []
        hand = next((it for it in hands if it in self.ready and self._can_aim(it)), None)
        if hand is None:
            super().tap_model(model)
        else:
            self.choose([hand])
            self.act("wheel")

    def _can_aim(self, hand: int) -> bool:
        return any(act[0] == "wheel" for act, _ in self._offers(hand))

    def tap_ground(self, at: Point) -> None:
        one = self.one
        if not self.chosen:
            return super().tap_ground(at)
        if one and one.radius > 300:
            return self._trample(one, bearing(at[0] - one.x, at[1] - one.y))
        if one and self.verb != "move":
            return self._use_verb(one, at)
        foe = self.model_at(at, OTHER[self.side])
        if foe:
            return self.aim_at(foe)
        shape = self._landmark_at(at)
        if one and shape:
            return self._offer(one, groups.touch(self.game, one, shape), "It can get no nearer.")
        if one:
            return self._go(one, at)
        if shape:
            return self.screen.give(groups.Gather(self.game, self.chosen, shape))
        edge = self._exit_edge()
        if edge and zones.measured_by(self.game, edge, at)[1] < 150:
            return self.screen.give(Escape(self.game, self.chosen, edge))
        return self.screen.give(groups.March(self.game, self.chosen, at, self.half))

    def _engine(self, hand: Model) -> Model | None:
        engines = (it for it in self.game.bearers(SIEGE_ENGINE) if it.side == hand.side)
        return min(engines, key=lambda it: distance(it, (hand.x, hand.y)), default=None)

    def _use_verb(self, model: Model, at: Point) -> None:
        engine = self._engine(model) or model
        where = bearing(at[0] - engine.x, at[1] - engine.y) if self.verb == "wheel" else spot(at)
        act = (self.verb, model.id, where)
        if (
            self.verb == "step"
            and not queries.why_not(self.game, act)
            and self._daunted(model, act)
        ):
            return
        self.host.play(act)

    def _daunted(self, model: Model, act: Act, without: str = "Just move") -> bool:
        """Before a first stage that would cost it a charge, offer the Courage test."""
        tests = [it for it, _ in self._offers(model.id) if it[0] == "steel"]
        if tests:
            note = "To charge later, it must test its Courage now. If it fails, it cannot move."
            self.proposal = Proposal(((tests[-1], "Test first"), (act, without)), note)
        return bool(tests)

    def _go(self, model: Model, at: Point) -> None:
        act = ("move", model.id, spot(at))
        reason = queries.why_not(self.game, act)
        if not reason:
            return self._offer(model, act, "")
        nearest = groups.advance(self.game, model, at)
        over = hazards.way_over(self.game, model, at)
        if over:
            return self._scramble(model, over, nearest)
        return self._offer(model, nearest, reason, short=True)

    def _scramble(self, model: Model, act: Act, instead: Act | None = None) -> None:
        """A way over an edge, shown first, beside the move that goes round."""
        plan = mover(self.game, model.id)
        way = scrambling.judge(plan, act)
        choices = [(act, scrambling.name(plan.body, way.crossing))]
        legal = instead and instead[0] == "move" and not queries.why_not(self.game, instead)
        if instead and legal and not queries.preview(self.game, instead).tests:
            choices.append((instead, "Walk"))
        points = (*way.route.points, way.crossing.far)
        cost = min(plan.left, way.route.cost + scrambling.cost(way))
        self.proposal = Proposal(tuple(choices), hazards.scramble(plan, way), points, cost)

    def _offer(self, model: Model, act: Act | None, reason: str, short: bool = False) -> None:
        """A plain move is made at once. One with a risk, or that falls short, is shown first."""
        if act is None or queries.why_not(self.game, act):
            raise IllegalChoice(reason)
        if act[0] != "move":
            label = moves.label(self.game, act)
            self.proposal = Proposal(((act, label),), reason if short else f"{label}?")
            return
        way = queries.preview(self.game, act)
        if way.target != NOBODY:
            self._charge(model, self.game.models[way.target], act)
        elif way.tests or short:
            note = " ".join([reason] * short + hazards.tests(model, way.tests))
            label = f"Move {inches(way.cost)}"
            self.proposal = Proposal(((act, label),), note, way.points, way.cost)
        else:
            self.host.play(act)

    def _charge(self, model: Model, foe: Model, act: Act) -> None:
        game, way = self.game, queries.preview(self.game, act)
        choices = [(act, "Charge")]
        notes = [f"Charge {foe.name}?", *hazards.tests(model, way.tests)]
        notes += hazards.courage(game, model, foe)
        notes += ["It unmasks him for good."] * (DISGUISED in model.has)
        throw: Act = ("throw", model.id, foe.id, *(act[2:] if act[0] == "move" else ()))
        if not queries.why_not(game, throw):
            choices.insert(bool(foe.foes), (throw, "Throw, charge"))
            notes.append(
                f"Chance that a throw wounds: {percent(float(hazards.throw(game, model, foe)))}."
            )
        self.proposal = Proposal(tuple(choices), " ".join(notes), way.points, way.cost, foe.id)

    def _trample(self, beast: Model, facing: int) -> None:
        act = ("trample", beast.id, facing)
        self.game.validate(choice_id(act))
        note = trampling.warning(self.game, beast, facing, mover(self.game, beast.id).left)
        self.proposal = Proposal(((act, "Trample"),), note)

    def aim_at(self, model: Model) -> None:
        one, game = self.one, self.game
        if self.proposal and self.proposal.target == model.id:
            self.host.play(self.proposal.choices[0][0])
        elif one and (one.radius > 300 or self.verb == "wheel"):
            self.tap_ground((model.x, model.y))
        elif one:
            self._single_out(one, model)
        elif model.kind in game.setting.gates:
            self.screen.give(groups.Gather(game, self.chosen, game.setting.gates[model.kind]))
        elif model.side != self.side or ladders.is_raised(model):
            self.screen.give(groups.Charge(game, self.chosen, model))
        else:
            self.screen.give(groups.March(game, self.chosen, (model.x, model.y), self.half))

    def _single_out(self, one: Model, other: Model) -> None:
        game = self.game
        subject = game.models[other.carrier] if on_ladder(game, other) else other
        deeds = [
            it for it in self._offers(one.id) if it[0][0] in _AIMED and detail(it[0]) == subject.id
        ]
        act = ("charge", one.id, other.id)
        if deeds:
            notes = [f"{deeds[0][1]}?"]
            if any(it[0] == "push" for it, _ in deeds):
                need = climbing.push_needs(game, one, subject)
                notes.append(
                    f"From here a push needs {need}+ ({percent(float(odds.passes(need)))})."
                )
            self.proposal = Proposal(tuple(deeds), " ".join(notes), target=other.id)
        elif other.kind in game.setting.gates:
            self._offer(
                one,
                groups.touch(game, one, game.setting.gates[other.kind]),
                "It can get no nearer.",
            )
        elif other.side == one.side or other.unit.thing:
            beside = groups.support(game, one, other)
            if not beside:
                raise IllegalChoice(activation.why_idle(game, other) or "It is out of reach.")
            self._offer(one, beside, f"Stand next to {other.name}?", short=not other.foes)
        elif reason := queries.why_not(game, act):
            self.inspected = other.id
            self._offer(one, groups.advance(game, one, (other.x, other.y)), reason, short=True)
        else:
            self._charge(one, other, act)

    def act(self, what: str) -> None:
        if what in _VERBS:
            self.verb, self.proposal = what, None
            self.host.app.close_sheet()
            if what == "wheel":
                foes = [(it.x, it.y) for it in self.game.on_board(OTHER[self.side])]
                self.screen.camera.look([*self.close_up(), *foes], insist=True)
        elif what == "rise" and self.one:
            self._daunted(self.one, ("stand", self.one.id), "Just stand")
        elif what in ("full", "half"):
            self.half = what == "half"
            self.host.app.close_sheet()
        elif what == "charge" and self.chosen:
            self.screen.give(
                groups.Charge(self.game, self.chosen), "None of them can reach an enemy."
            )
        elif what == "escape" and self.chosen and self._exit_edge():
            self.screen.give(Escape(self.game, self.chosen, self._exit_edge()))
        elif what in ("stay", "rest"):
            self.screen.give(groups.Halt(self.game, self.chosen if what == "stay" else self.ready))

    def show(self, answer: Act) -> None:
        if answer[1] not in self.ready:
            return
        self.choose([answer[1]])
        model = self.game.models[answer[1]]
        if answer[0] in ("charge", "throw"):
            self._charge(model, self.game.models[detail(answer)], ("charge", model.id, *answer[2:]))
        elif answer[0] == "move":
            self._offer(model, answer, f"Move {model.name} here?", short=True)
        elif answer[0] == "trample":
            self._trample(model, detail(answer))
