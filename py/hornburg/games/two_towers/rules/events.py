"""What the rules tell. An event's kind and the order of its fields are save format."""

from typing import Literal, NamedTuple, TypeAlias

from hornburg.games.two_towers.rules.migrations import key_for
from hornburg.games.two_towers.rules.state import Ref, Zone
from hornburg.kernel import Events, Plain

event = Events()

Refs: TypeAlias = tuple[Ref, ...]
#: The card whose effect it was; None for the rules themselves.
Source: TypeAlias = Ref | None
#: Pairs of a stat from `terms` and an amount.
Changes: TypeAlias = tuple[tuple[str, int], ...]
#: Pairs of a card's id, or "" for the rules, and what it adds.
Causes: TypeAlias = tuple[tuple[str, int], ...]


@event("round")
class RoundBegan(NamedTuple):
    number: int


@event("phase")
class PhaseBegan(NamedTuple):
    phase: str


@event("phase-skipped")
class PhaseSkipped(NamedTuple):
    phase: str


@event("first-player")
class BecameFirstPlayer(NamedTuple):
    seat: str


@event("mulligan")
class TookMulligan(NamedTuple):
    seat: str


@event("collected")
class Collected(NamedTuple):
    seat: str


@event("drew")
class Drew(NamedTuple):
    seat: str
    number: int


@event("drew-cards")
class DrewCards(NamedTuple):
    """Told only to the player who drew."""

    seat: str
    cards: Refs


@event("played")
class Played(NamedTuple):
    seat: str
    card: Ref
    cost: int


@event("used")
class Used(NamedTuple):
    seat: str
    card: Ref


@event("forced")
class Forced(NamedTuple):
    card: Ref


@event("chose")
class Chose(NamedTuple):
    """The option is a key of `content.wording`."""

    seat: str
    option: str
    source: Source


@event("threat")
class ThreatChanged(NamedTuple):
    seat: str
    change: int
    total: int
    source: Source


@event("eliminated")
class Eliminated(NamedTuple):
    seat: str
    reason: str


@event("moved")
class Moved(NamedTuple):
    card: Ref
    was: Zone
    zone: Zone
    holder: str
    host: Ref | None


@event("put")
class Put(NamedTuple):
    card: Ref
    pile: str


@event("shuffled")
class Shuffled(NamedTuple):
    pile: str


@event("reshuffled")
class Reshuffled(NamedTuple):
    """The encounter discard pile became the deck."""


@event("buried")
class Buried(NamedTuple):
    """The top card went to the bottom."""

    seat: str
    pile: str


@event("to-hand")
class TookInHand(NamedTuple):
    """Private if it came from a deck."""

    seat: str
    card: Ref


@event("discarded")
class Discarded(NamedTuple):
    """The pile that it came from, or "play"."""

    card: Ref
    pile: str
    seat: str


@event("destroyed")
class Destroyed(NamedTuple):
    card: Ref
    holder: str


@event("explored")
class Explored(NamedTuple):
    card: Ref
    holder: str


@event("sank")
class Sank(NamedTuple):
    card: Ref


@event("exhausted")
class Exhausted(NamedTuple):
    card: Ref


@event("readied")
class Readied(NamedTuple):
    card: Ref


@event("uncommitted")
class Uncommitted(NamedTuple):
    card: Ref


@event("damaged")
class Damaged(NamedTuple):
    card: Ref
    taken: int
    dealt: int
    source: Source


@event("healed")
class Healed(NamedTuple):
    card: Ref
    amount: int


@event("resources")
class ResourcesChanged(NamedTuple):
    card: Ref
    change: int
    total: int
    source: Source = None


@event("progress")
class ProgressChanged(NamedTuple):
    card: Ref
    change: int
    total: int
    needed: int


@event("pursuit")
class PursuitChanged(NamedTuple):
    change: int
    total: int


@event("modified")
class Modified(NamedTuple):
    card: Ref
    changes: Changes
    until: str
    source: Source
    #: If it counts only in some attacks: the enemy's id, or "unaware".
    against: str = ""


@event("modified-all")
class ModifiedAll(NamedTuple):
    group: str
    changes: Changes
    until: str
    source: Source


@event("committed")
class Committed(NamedTuple):
    """Willpower is the whole table's."""

    seat: str
    cards: Refs
    willpower: int


@event("quest")
class QuestResolved(NamedTuple):
    """`defense`: the stage has that keyword."""

    willpower: int
    threat: int
    defense: bool


@event("quest-cut-short")
class QuestCutShort(NamedTuple):
    pass


@event("revealed")
class Revealed(NamedTuple):
    seat: str
    card: Ref


@event("surged")
class Surged(NamedTuple):
    card: Ref


@event("cancelled")
class Cancelled(NamedTuple):
    card: Ref
    source: Source


@event("found")
class Found(NamedTuple):
    seat: str
    card: Ref
    pile: str


@event("found-nothing")
class FoundNothing(NamedTuple):
    seat: str
    source: Source


@event("looked")
class Looked(NamedTuple):
    seat: str
    number: int
    source: Source


@event("saw")
class Saw(NamedTuple):
    """Told only to the player who looked."""

    seat: str
    cards: Refs


@event("stage")
class StageShown(NamedTuple):
    card: Ref
    side: Literal["A", "B"]


@event("stage-defeated")
class StageDefeated(NamedTuple):
    card: Ref


@event("archery")
class ArcheryDealt(NamedTuple):
    total: int


@event("shadow-dealt")
class ShadowDealt(NamedTuple):
    enemy: Ref


@event("shadow-turned")
class ShadowTurned(NamedTuple):
    enemy: Ref
    card: Ref
    has_effect: bool


@event("shadows-discarded")
class ShadowsDiscarded(NamedTuple):
    """Those that were never turned over."""

    enemy: Ref
    cards: Refs


@event("enemy-attacks")
class EnemyAttacks(NamedTuple):
    enemy: Ref
    seat: str


@event("defenders")
class DefendersDeclared(NamedTuple):
    enemy: Ref
    cards: Refs


@event("attackers")
class AttackersDeclared(NamedTuple):
    enemy: Ref
    cards: Refs


@event("undefended")
class Undefended(NamedTuple):
    enemy: Ref


@event("enemy-strikes")
class EnemyStruck(NamedTuple):
    enemy: Ref
    cards: Refs
    attack: int
    defense: int
    damage: int


@event("player-strikes")
class PlayerStruck(NamedTuple):
    enemy: Ref
    cards: Refs
    attack: int
    defense: int
    damage: int


@event("shown")
class Shown(NamedTuple):
    """Hidden cards, which stay where they are."""

    seat: str
    cards: Refs


@event("flipped")
class Flipped(NamedTuple):
    card: Ref
    side: Literal["A", "B"]


@event("recast")
class Recast(NamedTuple):
    """It counts as this kind of card from now on."""

    card: Ref
    kind: str


@event("damage-averted")
class DamageAverted(NamedTuple):
    """Cancelled, or moved to another character."""

    card: Ref
    amount: int
    moved_to: Ref | None
    source: Source


@event("discounted")
class Discounted(NamedTuple):
    amount: int
    source: Source


@event("quest-chosen")
class QuestChosen(NamedTuple):
    """A side quest is the current quest for this phase."""

    card: Ref


@event("side-quest-defeated")
class SideQuestDefeated(NamedTuple):
    card: Ref


@event("reckoned")
class Reckoned(NamedTuple):
    """What went into the last sum: a card's number or state, or with None the staged Threat."""

    card: Ref | None
    stat: str
    total: int
    causes: Causes


@event.upgrade("chose")
def _option_as_a_key(data: tuple[Plain, ...]) -> tuple[Plain, ...]:
    """The first release's histories hold the option in English."""
    match data:
        case (seat, str(option), source):
            return seat, key_for(option), source
    return data
