"""What the rules tell. Models are named by id, and a source of NOBODY is no model.

A special rule or a scenario declares its own events in its own file.
"""

from typing import NamedTuple

from hornburg.kernel import Events

event = Events()

# The turn


@event("turn")
class TurnBegan(NamedTuple):
    turn: int


@event("phase")
class PhaseBegan(NamedTuple):
    phase: str


@event("deployed")
class Deployed(NamedTuple):
    side: str


@event("edge")
class EdgeChosen(NamedTuple):
    side: str
    edge: str


@event("priority-roll")
class PriorityRolled(NamedTuple):
    good: int
    evil: int
    chooser: str


@event("priority")
class PriorityTaken(NamedTuple):
    side: str


@event("once")
class OnceUsed(NamedTuple):
    side: str
    name: str


@event("truce")
class TruceAnswered(NamedTuple):
    side: str
    agreed: bool


@event("broken")
class Broken(NamedTuple):
    group: str


# Dice


@event("roll")
class Rolled(NamedTuple):
    model: int
    what: str
    die: int
    need: int
    #: The die before a re-roll.
    first: int | None = None


@event("courage")
class CourageTested(NamedTuple):
    model: int
    cause: str
    one: int
    two: int
    need: int


@event("sum", spread=True)
class Summed(NamedTuple):
    """How one of a model's numbers came about."""

    model: int
    what: str
    base: int
    #: In turn, a modifier's name and its amount. An amount of 0 stands for a re-roll.
    terms: tuple[int | str, ...]


@event("spent")
class Spent(NamedTuple):
    model: int
    what: str
    points: int


@event("mount-spent")
class MountSpent(NamedTuple):
    rider: int
    mount: str
    what: str


@event("rolled-again")
class RolledAgain(NamedTuple):
    """The latest dice, so many of them, are picked up."""

    model: int
    dice: int


@event("lifted")
class Lifted(NamedTuple):
    """Might has raised the latest roll, or in a duel one of this model's dice."""

    model: int
    was: int
    now: int


@event("steadied")
class Steadied(NamedTuple):
    """Will or Might has passed the latest Courage test."""

    model: int


@event("regained")
class Regained(NamedTuple):
    model: int
    what: str


@event("rule")
class RuleActed(NamedTuple):
    model: int
    rule: str


# Moving


@event("moved")
class Moved(NamedTuple):
    model: int
    x: int
    y: int
    #: The movement that it used.
    cost: int


@event("placed")
class Placed(NamedTuple):
    model: int
    x: int
    y: int


@event("entered")
class Entered(NamedTuple):
    model: int
    x: int
    y: int


@event("alighted")
class Alighted(NamedTuple):
    model: int
    x: int
    y: int


@event("charged", spread=True)
class Charged(NamedTuple):
    model: int
    foes: tuple[int, ...]


@event("balked")
class Balked(NamedTuple):
    model: int


@event("clung")
class Clung(NamedTuple):
    model: int
    #: Above the foot of the face.
    height: int


@event("stood")
class Stood(NamedTuple):
    model: int


@event("prone")
class FellProne(NamedTuple):
    model: int


@event("left")
class Left(NamedTuple):
    model: int


@event("mounted")
class Mounted(NamedTuple):
    model: int


# Shooting


@event("shot")
class Shot(NamedTuple):
    shooter: int
    target: int
    weapon: str


@event("blocked")
class Blocked(NamedTuple):
    shooter: int
    #: A model, or a kind of terrain.
    by: int | str


# Fighting


@event("parted")
class Parted(NamedTuple):
    one: int
    other: int


@event("combat", spread=True)
class CombatBegan(NamedTuple):
    fighters: tuple[int, ...]


@event("shielding")
class Shielded(NamedTuple):
    side: str


@event("two-handed")
class UsedBothHands(NamedTuple):
    model: int


@event("supports")
class Supported(NamedTuple):
    spear: int
    model: int


@event("duel", spread=True)
class DuelRolled(NamedTuple):
    side: str
    scores: tuple[int, ...]


@event("duel-reroll")
class DuelRerolled(NamedTuple):
    model: int
    was: int
    now: int


@event("duel-won", spread=True)
class DuelWon(NamedTuple):
    side: str
    ours: int
    theirs: int
    #: On equal dice, the two Fight Values; and if those are equal too, the roll-off.
    ties: tuple[int, ...]


@event("backed")
class Backed(NamedTuple):
    model: int
    x: int
    y: int


@event("made-way")
class MadeWay(NamedTuple):
    model: int
    x: int
    y: int


@event("trapped")
class Trapped(NamedTuple):
    model: int


@event("crossed")
class Crossed(NamedTuple):
    model: int
    x: int
    y: int


# Wounds


@event("matched")
class Matched(NamedTuple):
    """What the next roll To Wound is looked up by."""

    strength: int
    defence: int


@event("parried")
class Parried(NamedTuple):
    """Heroic Defence meets the next roll To Wound."""

    model: int


@event("to-wound")
class WoundRolled(NamedTuple):
    source: int
    target: int
    part: str
    die: int
    need: int
    #: The die before a re-roll.
    first: int | None = None


@event("saved")
class Saved(NamedTuple):
    model: int
    part: str


@event("wounded")
class Wounded(NamedTuple):
    model: int
    source: int
    left: int


@event("mount-slain")
class MountSlain(NamedTuple):
    model: int
    source: int


@event("casualty")
class Casualty(NamedTuple):
    """`cause` is `slain`, `fled`, `drowned` or `destroyed`."""

    model: int
    source: int
    cause: str


@event("unhorsed")
class Unhorsed(NamedTuple):
    model: int


@event("loose-warg")
class MountLoosed(NamedTuple):
    model: int


@event("banner")
class BannerTaken(NamedTuple):
    model: int


@event("fall")
class Fell(NamedTuple):
    model: int
    height: int


# Heroes and magic


@event("heroic")
class HeroicDeclared(NamedTuple):
    hero: int
    action: str


@event("heroic-lost")
class HeroicLost(NamedTuple):
    hero: int
    action: str


@event("roll-off")
class RolledOff(NamedTuple):
    action: str
    die: int
    side: str


@event("called")
class Called(NamedTuple):
    hero: int
    action: str
    hearers: int


@event("challenge")
class Challenged(NamedTuple):
    challenger: int
    rival: int
    accepted: bool


@event("heroic-strike")
class HeroicStrike(NamedTuple):
    hero: int
    bonus: int


@event("heroic-combat", spread=True)
class HeroicCombatWon(NamedTuple):
    models: tuple[int, ...]


@event("cast", spread=True)
class Cast(NamedTuple):
    caster: int
    power: str
    target: int
    need: int
    dice: tuple[int, ...]


@event("resist", spread=True)
class Resisted(NamedTuple):
    model: int
    need: int
    dice: tuple[int, ...]


@event("spell")
class SpellTookEffect(NamedTuple):
    caster: int
    power: str
    target: int


# Sieges


@event("carried")
class Carried(NamedTuple):
    model: int
    load: int
    x: int
    y: int


@event("raised")
class Raised(NamedTuple):
    ladder: int


@event("climbed")
class Climbed(NamedTuple):
    model: int
    ladder: int
    height: int


@event("scaled")
class Scaled(NamedTuple):
    model: int
    x: int
    y: int


@event("descended")
class Descended(NamedTuple):
    model: int
    x: int
    y: int


@event("toppled")
class Toppled(NamedTuple):
    ladder: int


@event("battered")
class Battered(NamedTuple):
    model: int
    thing: int


@event("disabled")
class Disabled(NamedTuple):
    model: int
    thing: int


@event("detonation")
class Detonated(NamedTuple):
    charge: int
    x: int
    y: int
    die: int
    score: int


@event("blasted")
class Blasted(NamedTuple):
    model: int
    part: str
    wounds: int


@event("breach")
class Breached(NamedTuple):
    """The culvert is blown."""


@event("engine-moved")
class EngineMoved(NamedTuple):
    engine: int
    x: int
    y: int
    facing: int


@event("scattered")
class Scattered(NamedTuple):
    """With no target, the bolt goes wide."""

    engine: int
    target: int | None = None


@event("hurled")
class Hurled(NamedTuple):
    model: int
    inches: int


# War Beasts


@event("trampled")
class Trampled(NamedTuple):
    beast: int
    victim: int


@event("collided")
class Collided(NamedTuple):
    beast: int
    other: int


@event("took-command")
class TookCommand(NamedTuple):
    model: int
    beast: int


@event("panicked")
class Panicked(NamedTuple):
    beast: int


@event("stampede")
class Stampeded(NamedTuple):
    beast: int
