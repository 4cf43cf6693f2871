"""The table and everything on it. Nothing is secret but `picks`, and the dice to come."""

from dataclasses import dataclass, field
from typing import Any, Literal

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Force, Scenario, built_in
from hornburg.games.strategy_battle.rules.core.roster import Roster, roster_of
from hornburg.games.strategy_battle.rules.core.traits import GENERAL, OBJECT, STEED, UNIQUE, Trait
from hornburg.games.strategy_battle.rules.core.units import (
    MOUNTED_HEIGHT,
    MOUNTED_RADIUS,
    UNITS,
    Unit,
)
from hornburg.kernel import DERIVED, SHARED, Game, Record

NOBODY = -1
OTHER = {GOOD: EVIL, EVIL: GOOD}
#: The ids of the scripts under which a side has secrets. They add themselves.
SECRET_SCRIPTS: set[str] = set()

# `Model.where`. ABOARD is in play without a base on the table: a passenger, a howdah's crew, a
# climber on a ladder, an object being carried.
BOARD, ABOARD, WAITING, SLAIN, LEFT = "board", "aboard", "waiting", "slain", "left"

# Bits of `Model.marks`. They are save format: add new ones, never renumber. These last a turn.
ACTED = 1 << 0
CHARGED = 1 << 1
SHOT = 1 << 2  # Has had its chance to shoot.
LOOSED = 1 << 3  # Did shoot in the Shoot Phase, so cannot support.
THREW = 1 << 4
FOUGHT = 1 << 5
SUPPORTED = 1 << 6
TESTED = 1 << 7  # Tried a Jump, Climb or Swim.
DAZED = 1 << 8  # Thrown from the saddle.
NO_CHARGE = 1 << 9
MARCHING = 1 << 10
HEROIC_MOVED = 1 << 11
COMBAT_MOVED = 1 << 12
FREE_POINT_SPENT = 1 << 13  # Of Might or of Will.
BRAVED = 1 << 14  # Passed a Terror test.
STEELED = 1 << 15  # Passed a Fearful test.
BALKED = 1 << 16  # Failed one, so cannot Move.
TRANSFIXED = 1 << 17
CAST = 1 << 18
RAN_DOWN = 1 << 19  # Charged a model that is not Infantry, so has no cavalry bonus.
AIMING = 1 << 20
STEADFAST = 1 << 21  # A Hero whose Stand Fast is in force.
ARRIVED = 1 << 22
STAMPEDED = 1 << 23
TURNED = 1 << 24  # A siege engine that has been turned.
COMPELLED = 1 << 32  # Moved by an enemy's spell, so moves no further.
BUFFETED = 1 << 33  # Has half its Move.
DAUNTED = 1 << 34  # Is Fearful.
GROUNDED = 1 << 35  # Could Fly, but walks.
TURN_MARKS = (1 << 25) - 1 | COMPELLED | BUFFETED | DAUNTED | GROUNDED
#: A model with one of these can use no Active rule.
INACTIVE = DAZED | TRANSFIXED
# These last until something clears them.
PRONE = 1 << 25
BOUND = 1 << 26
DUE = 1 << 27  # Waiting, and free to enter.
RAISED = 1 << 28  # A ladder that stands against a wall.
PANICKED = 1 << 29  # A War Beast that will stampede.
UNHORSED = 1 << 30  # Its mount is dead, and it falls once the Strikes are over.
CLINGING = 1 << 31  # Part-way through a Climb.


@dataclass(slots=True)
class Model(Record):
    """A model or an object. Its id is its place in `Battle.models`."""

    # What many models share comes before what is each one's own, since that compresses best.
    id: int = field(default=NOBODY, metadata=DERIVED)
    #: Its key in UNITS.
    kind: str = ""
    side: str = ""
    group: str = ""
    radius: int = 49
    #: Its mount's key in UNITS, while it has one.
    mount: str = ""
    where: str = BOARD
    #: Wounds lost.
    hurt: int = 0
    might: int = 0
    will: int = 0
    fate: int = 0
    marks: int = 0
    #: Movement spent this turn.
    spent: int = 0
    #: The height of its feet.
    z: int = 0
    x: int = 0
    y: int = 0
    #: The enemies that it is Engaged with.
    foes: tuple[int, ...] = ()
    #: What it is aboard, or will be when that arrives.
    carrier: int = NOBODY
    #: The Heroes whose With Me or At the Double it must stay near, each with the distance.
    leaders: tuple[tuple[int, int], ...] = ()
    #: For a War Beast or a siege engine: its direction, as an index into COMPASS.
    facing: int = 0
    #: What a mount that is a Hero has left to lend its rider.
    mount_will: int = 0
    mount_fate: int = 0

    @property
    def unit(self) -> Unit:
        return UNITS[self.kind]

    @property
    def steed(self) -> Unit | None:
        return UNITS[self.mount] if self.mount else None

    @property
    def has(self) -> frozenset[Trait]:
        """Its keywords, wargear and special rules, and all that they imply."""
        return UNITS[self.kind].has

    @property
    def name(self) -> str:
        unit = UNITS[self.kind]
        numbered = self.id and self.radius and UNIQUE not in unit.has
        return f"{unit.name} {self.id}" if numbered else unit.name

    @property
    def wounds(self) -> int:
        return UNITS[self.kind].wounds - self.hurt

    @property
    def prone(self) -> bool:
        return bool(self.marks & PRONE)

    @property
    def in_play(self) -> bool:
        return self.where == BOARD or self.where == ABOARD

    @property
    def height(self) -> int:
        if self.mount:
            return MOUNTED_HEIGHT
        height = UNITS[self.kind].height
        return height // 2 if self.marks & PRONE else height

    def saddle(self, mount: str) -> None:
        self.mount, self.radius = mount, MOUNTED_RADIUS
        self.mount_will, self.mount_fate = UNITS[mount].will, UNITS[mount].fate


@dataclass(slots=True)
class Activation(Record):
    """The Move under way."""

    model: int
    #: Where it began, since a charge needs sight of its target from there.
    x: int
    y: int
    z: int
    #: Movement left.
    left: int
    #: `move`, or `combat` for the Move that a Heroic Combat earns.
    kind: str = "move"
    #: Whether it has stood up or lain down.
    turned: bool = False
    #: The Heavy Object that it carries, and the friend who helps.
    load: int = NOBODY
    partner: int = NOBODY
    #: A test has stopped it: it may only charge one of `quarry`, and must if `forced`.
    stopped: bool = False
    quarry: tuple[int, ...] = ()
    forced: bool = False
    #: Whether it has set out, and whom it cannot now charge for want of a test of nerve.
    begun: bool = False
    shunned: tuple[int, ...] = ()


@dataclass(slots=True)
class Die(Record):
    """A duel die."""

    owner: int
    natural: int
    #: After modifiers and Might.
    score: int
    #: Whether a special rule has had it rolled again, so that a banner cannot.
    again: bool = False


@dataclass(slots=True)
class Fight(Record):
    """The Combat being resolved."""

    fighters: list[int]
    #: Each supporter, and the friend that it supports.
    supports: dict[int, int] = field(default_factory=dict)
    #: Sides that are Shielding.
    shielding: list[str] = field(default_factory=list)
    two_handed: list[int] = field(default_factory=list)
    #: Models in a Shieldwall, and cavalry with the charge bonus, as the duel began.
    walled: list[int] = field(default_factory=list)
    charging: list[int] = field(default_factory=list)
    #: The model that attacks across a defended barrier.
    attacker: int = NOBODY
    #: One who attacks across a barrier that no longer protects, and where its defender stands.
    crossing: tuple[int, ...] = ()
    dice: list[Die] = field(default_factory=list)
    #: Sides that have used their banner, and that have declined to act on the dice as they lie.
    rerolled: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    winner: str = ""
    trapped: list[int] = field(default_factory=list)
    #: Losers who go over a drop once the Strikes are made, and where.
    falling: list[tuple[int, int, int]] = field(default_factory=list)
    #: Whether the Strikes have begun, and how many are left to each winner.
    struck: bool = False
    strikes: dict[int, int] = field(default_factory=dict)
    #: Whether the latest Strike wounded.
    struck_home: bool = False


@dataclass(slots=True, kw_only=True)
class Battle(Game):
    #: A scenario that is not built in. One that is, is saved as its id alone, to keep links short.
    own_setting: Scenario | None = None
    setting: Scenario = field(
        default=Scenario(), metadata=DERIVED | SHARED, compare=False, repr=False
    )
    #: Add to it with `enlist`, and change a model's kind with `refit`.
    models: list[Model] = field(default_factory=list)
    phase: Literal["deploy", "priority", "move", "shoot", "fight", "end"] = "deploy"
    priority: str = GOOD
    #: The side that chose who has Priority.
    chooser: str = ""
    #: This turn's Heroic Actions: (Hero, action). One that is lost or carried out is taken off.
    heroics: list[tuple[int, str]] = field(default_factory=list)
    #: Heroes who have declared in this phase.
    declared: list[int] = field(default_factory=list)
    #: The models that act now, out of turn, on a Heroic Move, Shoot or Combat.
    called: list[int] = field(default_factory=list)
    #: (challenger, target, accepted)
    challenges: list[tuple[int, int, bool]] = field(default_factory=list)
    active: Activation | None = None
    fight: Fight | None = None
    #: By Hero, what his Heroic Strike adds in this turn, once it is rolled.
    heroic_strikes: dict[int, int] = field(default_factory=dict)
    #: Each pike that has charged cavalry in this turn, and whom.
    unbraced: list[tuple[int, int]] = field(default_factory=list)
    #: Read and written only through a declared Note.
    notes: dict[str, dict[int, int]] = field(default_factory=dict)
    #: Turns in a row with no Wound and no progress.
    idle: int = 0
    #: The board edge that a side has chosen. In a points battle it is Good's.
    edge: str = ""
    #: The centres of the objective markers that are on the table.
    markers: tuple[tuple[int, int], ...] = ()
    #: By side, what it has noted in secret.
    picks: dict[str, list[int]] = field(default_factory=dict)
    #: By house, in the order of the scenario's pieces: 0 whole, 1 burning, 2 consumed.
    fires: list[int] = field(default_factory=list)
    tents: list[tuple[int, int]] = field(default_factory=list)
    breached: bool = False
    #: The groups, or whole sides, that are Broken.
    broken: list[str] = field(default_factory=list)
    #: Work that holds only while the game is at rest.
    _memo: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)

    _roster: Roster | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.setting = self.own_setting or built_in(self.scenario)
        for index, model in enumerate(self.models):
            model.id = index

    def run(self) -> None:
        self._memo.clear()
        Game.run(self)

    @property
    def own_title(self) -> str:
        return self.own_setting.title if self.own_setting else ""

    @property
    def story(self) -> str:
        untold = self.setting.title if self.setting.aims else built_in(self.scenario).story
        return self.setting.story or untold

    @property
    def has_secrets(self) -> bool:
        return self.setting.script in SECRET_SCRIPTS

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = roster_of(tuple([it.kind for it in self.models]), self.setting.rules)
        return self._roster

    def enlist(self, kind: str, side: str, group: str, mount: str = "") -> Model:
        """Add a model, which waits to be put on the table."""
        unit = UNITS[kind]
        model = Model(len(self.models), kind, side, group, unit.radius, where=WAITING)
        model.might, model.will, model.fate = unit.might, unit.will, unit.fate
        if mount:
            model.saddle(mount)
        self.models.append(model)
        self._roster = None
        return model

    def refit(self, model: Model, kind: str) -> None:
        model.kind, self._roster = kind, None

    @property
    def moving(self) -> tuple[Model, Activation]:
        """The model whose Move is under way, and that Move."""
        assert self.active
        return self.models[self.active.model], self.active

    def on_board(self, side: str) -> list[Model]:
        """A side's models with a base on the table, objects aside."""
        return [
            it
            for it in self.models
            if it.where == BOARD and it.side == side and not UNITS[it.kind].thing
        ]

    def in_play(self, side: str) -> list[Model]:
        """As `on_board`, with passengers, climbers and howdah crews."""
        return [
            it
            for it in self.models
            if it.side == side
            and (it.where == BOARD or it.where == ABOARD)
            and not UNITS[it.kind].thing
        ]

    def army(self, side: str) -> list[Model]:
        """Every model that counts for a side, wherever it is. Loose mounts do not."""
        return [it for it in self.models if it.side == side and not it.has & _UNCOUNTED]

    def force(self, side: str) -> Force | None:
        """None for a side that was not built from an army list."""
        return next((it for it in self.setting.forces if it.side == side), None)

    def general(self, side: str) -> Model | None:
        """Wherever he is. An army that is not from a list has none."""
        bearers = (self.models[it] for it in self.roster.bearers(GENERAL))
        return next((it for it in bearers if it.side == side), None)

    def is_broken(self, side: str) -> bool:
        return side in self.broken

    def find(self, trait: Trait) -> Model | None:
        """The first model with this trait, wherever it is."""
        ids = self.roster.bearers(trait)
        return self.models[ids[0]] if ids else None

    def bearers(self, trait: Trait) -> list[Model]:
        """The models in play that have this trait."""
        return [it for at in self.roster.bearers(trait) if (it := self.models[at]).in_play]

    def present(self, trait: Trait) -> Model | None:
        """The first model in play that has this trait."""
        for index in self.roster.bearers(trait):
            if self.models[index].in_play:
                return self.models[index]
        return None

    def aboard(self, carrier: Model) -> list[Model]:
        return [it for it in self.models if it.carrier == carrier.id and it.where == ABOARD]


_UNCOUNTED = frozenset({OBJECT, STEED})
