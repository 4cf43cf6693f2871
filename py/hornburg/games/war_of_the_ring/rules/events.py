"""What the rules tell. Sides, seats, regions, figures, cards and tiles are named by their ids."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.kernel import Events

event = Events()


# The turn


@event("turn")
class TurnBegan(NamedTuple):
    turn: int


@event("allocated")
class HuntAllocated(NamedTuple):
    dice: int


@event("rolled")
class ActionDiceRolled(NamedTuple):
    side: str
    faces: tuple[str, ...]


@event("passed")
class Passed(NamedTuple):
    seat: str


@event("acted")
class Acted(NamedTuple):
    seat: str
    face: str
    #: A key of `actions.ACTIONS`.
    action: str


@event("elven-ring")
class ElvenRingUsed(NamedTuple):
    side: str


@event("die-changed")
class DieChanged(NamedTuple):
    side: str
    old: str
    new: str


@event("dice-lost")
class DiceLost(NamedTuple):
    side: str
    face: str
    dice: int


# Cards


@event("drew")
class Drew(NamedTuple):
    seat: str
    deck: str


@event("saw")
class CardReceived(NamedTuple):
    """Told only to the seat."""

    seat: str
    card: str


@event("robbed")
class CardRobbed(NamedTuple):
    """Told only to the seat."""

    seat: str
    card: str


@event("discarded")
class Discarded(NamedTuple):
    seat: str
    deck: str


@event("swapped")
class CardsSwapped(NamedTuple):
    side: str


@event("played")
class CardPlayed(NamedTuple):
    seat: str
    card: str


@event("no-event")
class NoCardPlayed(NamedTuple):
    seat: str


@event("spent")
class CardSpent(NamedTuple):
    """Its owner used a card on the table."""

    card: str


@event("dismissed")
class CardDismissed(NamedTuple):
    """A card left the table unused."""

    card: str


@event("card-roll")
class CardRolled(NamedTuple):
    side: str
    #: A card, or a combat effect.
    cause: str
    dice: tuple[int, ...]
    #: 0 when the die itself is the number of hits.
    needs: int
    hits: int


# Politics


@event("activated")
class NationActivated(NamedTuple):
    nation: str


@event("advanced")
class NationAdvanced(NamedTuple):
    nation: str
    steps_left: int


@event("fell-back")
class NationFellBack(NamedTuple):
    nation: str
    steps_left: int


# Figures


@event("recruited")
class Recruited(NamedTuple):
    side: str
    region: str
    figures: Force


@event("lost")
class Eliminated(NamedTuple):
    side: str
    region: str
    figures: Force


@event("reduced")
class EliteReduced(NamedTuple):
    side: str
    region: str
    elite: str


@event("promoted")
class RegularPromoted(NamedTuple):
    side: str
    region: str
    elite: str


@event("disbanded")
class Disbanded(NamedTuple):
    """A unit over the stacking limit went back to the reinforcements."""

    side: str
    region: str
    unit: str


@event("moved")
class Marched(NamedTuple):
    side: str
    origin: str
    target: str
    figures: Force
    via: tuple[str, ...]


@event("retreated")
class Retreated(NamedTuple):
    side: str
    origin: str
    target: str
    figures: Force


@event("travelled")
class Travelled(NamedTuple):
    """Characters or Nazgûl, without an army."""

    side: str
    origin: str
    target: str
    figures: Force


@event("entered")
class EnteredPlay(NamedTuple):
    character: str
    region: str


@event("ability")
class AbilityUsed(NamedTuple):
    character: str


@event("mixed")
class ArmiesMixed(NamedTuple):
    side: str
    region: str


# Settlements


@event("captured")
class Captured(NamedTuple):
    side: str
    region: str
    points: int
    retaken: bool


@event("siege")
class SiegeLaid(NamedTuple):
    besieger: str
    region: str


@event("siege-lifted")
class SiegeLifted(NamedTuple):
    holder: str
    region: str


# Battles


@event("battle")
class BattleBegan(NamedTuple):
    attacker: str
    origin: str
    region: str
    kind: str
    attackers: Force
    defenders: Force


@event("withdrew")
class Withdrew(NamedTuple):
    side: str
    region: str


@event("round")
class RoundBegan(NamedTuple):
    round: int


@event("sealed")
class CombatCardSealed(NamedTuple):
    side: str
    #: Empty for no card.
    deck: str


@event("combat-card")
class CombatCardShown(NamedTuple):
    side: str
    card: str


@event("cancelled")
class CombatCardCancelled(NamedTuple):
    side: str
    card: str


@event("silenced")
class Silenced(NamedTuple):
    companion: str


@event("modified")
class Modified(NamedTuple):
    """Why a roll in a battle or the Hunt is not the plain one."""

    side: str
    #: A combat effect, a card, a kind of settlement, or "siege", "captains", "moves", "army" or
    #: "nazgul".
    cause: str
    #: A field of `Fighter`, or "needs", "dice", "hunt" or "hunt-reroll".
    what: str
    amount: int


@event("combat-roll")
class CombatRolled(NamedTuple):
    side: str
    dice: tuple[int, ...]
    needs: int
    hits: int


@event("leader-reroll")
class LeadersRerolled(NamedTuple):
    side: str
    dice: tuple[int, ...]
    needs: int
    hits: int


@event("hits-changed")
class HitsChanged(NamedTuple):
    """A card added to the hits that the side has scored, or took from them."""

    side: str
    hits: int


@event("battle-over")
class BattleEnded(NamedTuple):
    attacker: str
    region: str
    #: "won", "lost", "both-lost", "ceased", "retreated" or "withdrew".
    outcome: str


# The Fellowship


@event("progress")
class FellowshipMoved(NamedTuple):
    progress: int


@event("hid")
class FellowshipHid(NamedTuple):
    pass


@event("declared")
class FellowshipDeclared(NamedTuple):
    path: tuple[str, ...]


@event("revealed")
class FellowshipRevealed(NamedTuple):
    #: Empty in Mordor.
    path: tuple[str, ...]


@event("driven")
class FellowshipDriven(NamedTuple):
    origin: str
    target: str


@event("guide")
class GuideChanged(NamedTuple):
    character: str


@event("separated")
class Separated(NamedTuple):
    origin: str
    target: str
    companions: Force


@event("abandoned")
class LeftInMordor(NamedTuple):
    companions: Force


@event("fell")
class CompanionFell(NamedTuple):
    companion: str
    taken_alive: bool


@event("lured")
class Lured(NamedTuple):
    companion: str


@event("corruption")
class CorruptionChanged(NamedTuple):
    change: int
    total: int
    #: A card, or "hunt", "mordor", "stronghold", "rest" or "idle".
    cause: str


@event("mordor")
class EnteredMordor(NamedTuple):
    gate: str


@event("climbed")
class Climbed(NamedTuple):
    step: int


@event("stopped")
class Stopped(NamedTuple):
    step: int


# The Hunt


@event("hunt-roll")
class HuntRolled(NamedTuple):
    dice: tuple[int, ...]
    needs: int
    successes: int
    is_reroll: bool


@event("tile")
class TileDrawn(NamedTuple):
    tile: str
    cause: str
    damage: int


@event("shelob")
class ShelobRolled(NamedTuple):
    damage: int


@event("tile-ignored")
class TileIgnored(NamedTuple):
    tile: str


@event("challenge")
class KingChallenged(NamedTuple):
    tiles: tuple[str, ...]


@event("pool-refilled")
class PoolRefilled(NamedTuple):
    tiles: int


# Tournament play. An aid is "tokens" or "rings", and an amount a number or "unlimited".


@event("aid-given")
class AidGiven(NamedTuple):
    side: str
    aid: str
    amount: int | str


@event("token-chosen")
class TokenChosen(NamedTuple):
    side: str
    kind: str


@event("token-used")
class TokenUsed(NamedTuple):
    seat: str
    kind: str


@event("die-rerolled")
class DieRerolled(NamedTuple):
    side: str
    old: str
    new: str


@event("auction-opened")
class AuctionOpened(NamedTuple):
    seat: str
    tossed: bool


@event("bid")
class BidMade(NamedTuple):
    seat: str
    side: str
    aid: str
    amount: int | str


@event("sides-chosen")
class SidesChosen(NamedTuple):
    """The seat takes the side, and gives that much."""

    seat: str
    side: str
    aid: str
    amount: int | str
