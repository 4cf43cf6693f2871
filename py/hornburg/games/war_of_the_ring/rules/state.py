"""The whole position. Everything is public but hands, decks, discards and sealed combat cards."""

from dataclasses import dataclass, field

from hornburg.games.war_of_the_ring.content.figures import FELLOWSHIP, GREY
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, NATIONS, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, SETTLEMENTS
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.kernel import Game, Record

MOST_DICE = 5
MOST_UNITS, MOST_BESIEGED = 10, 5
LOST_TO_THE_RING = 12
LAST_PROGRESS = 12
CRACK_OF_DOOM = 5
POINTS_TO_WIN = {FREE: 4, SHADOW: 10}

#: Each settlement with the side that holds it at set-up.
HOME = {region: NATIONS[nation].side for region, nation in SETTLEMENTS.items()}


@dataclass(slots=True, kw_only=True)
class Fellowship(Record):
    #: Where the Ring-bearers' figure stands. Empty on the Mordor Track.
    region: str = "rivendell"
    progress: int = 0
    hidden: bool = True
    corruption: int = 0
    #: The step of the Mordor Track, once it is entered.
    mordor: int | None = None
    guide: str = GREY
    companions: tuple[str, ...] = FELLOWSHIP
    #: Separated, and about to be placed on the map.
    leaving: tuple[str, ...] = ()
    #: Whether it has tried to move or hide this turn.
    tried: bool = False


@dataclass(slots=True, kw_only=True)
class Hunt(Record):
    """The tile being resolved."""

    #: "hunt", "mordor", "stronghold", or the card that drew it.
    cause: str
    tile: str
    damage: int = 0
    #: Whether a table card may still lower the damage.
    may_use_card: bool = True
    casualty_taken: bool = False
    gollum_reveals: bool = False


@dataclass(slots=True, kw_only=True)
class Group(Record):
    """Figures being picked to go together. They stay where they are until it is done."""

    #: "move", "attack", "advance", "travel" or "separate".
    purpose: str
    seat: str
    side: str
    #: Empty when they are picked from the Fellowship.
    region: str
    #: All that may be picked, those already picked included.
    pool: Force
    picked: Force = ()
    #: Where they are going or what they attack, if that is known yet.
    target: str = ""
    #: The regions that a march passes through first.
    via: tuple[str, ...] = ()
    #: What must be among them: a key of `groups.NEEDS`, or empty.
    need: str = ""


@dataclass(slots=True, kw_only=True)
class Fighter(Record):
    """One side's part in the present round of a battle."""

    #: The combat card, secret until `OpenBattle.shown`, and the seat that chose it.
    card: str = ""
    seat: str = ""
    from_table: bool = False
    cancelled: bool = False
    bonus: int = 0
    reroll_bonus: int = 0
    fewer_dice: int = 0
    most_dice: int = MOST_DICE
    forfeited: int = 0
    no_reroll: bool = False
    roll: tuple[int, ...] = ()
    reroll: tuple[int, ...] = ()
    #: Dice of the combat roll that missed and may be re-rolled.
    misses: int = 0
    #: Hits scored that the enemy has yet to take, and those of them from the re-roll.
    hits: int = 0
    reroll_hits: int = 0
    #: Hits of a first strike, already taken.
    struck: int = 0


@dataclass(slots=True, kw_only=True)
class OpenBattle(Record):
    #: "field" (a relief too), "siege" or "sortie".
    kind: str
    attacker: str
    #: Where the attackers stand, and where the defenders do.
    origin: str
    region: str
    #: "attack", or the card that began it.
    cause: str = "attack"
    #: The decision at which it began, which tells one battle from another.
    began: int = 0
    #: Kept out of `War.forces` until the battle is over.
    rearguard: Force = ()
    round: int = 0
    fighters: dict[str, Fighter] = field(default_factory=dict)
    shown: bool = False
    white_rider: bool = False
    #: The Companion under Words of Power this round.
    silenced: str = ""
    #: The seat and the deck of the Witch-king's draw, once it is earned.
    sorcery: tuple[str, ...] = ()
    #: How it ended early: "ceased", "retreated" or "withdrew".
    ended: str = ""

    @property
    def defender(self) -> str:
        return ENEMY[self.attacker]

    def place(self, side: str) -> str:
        return self.origin if side == self.attacker else self.region


@dataclass(slots=True, kw_only=True)
class Auction(Record):
    opener: str
    #: The side that is bid for, and the bids, which the two bidders make in turn.
    side: str = ""
    bids: tuple[int | str, ...] = ()


@dataclass(slots=True, kw_only=True)
class War(Game):
    #: "draw", "fellowship", "hunt" or "actions".
    phase: str = "draw"

    # The map

    #: By side, then by region. In a siege, the side that holds the Stronghold is inside.
    forces: dict[str, dict[str, Force]] = field(default_factory=dict)
    reinforcements: dict[str, int] = field(default_factory=dict)
    #: Free Peoples units and Leaders that are out of the game.
    casualties: dict[str, int] = field(default_factory=dict)
    #: Settlements held by the side that did not begin with them, and the seat that took each.
    captured: dict[str, str] = field(default_factory=dict)
    sieges: tuple[str, ...] = ()
    #: Each nation's steps from At War.
    steps: dict[str, int] = field(default_factory=dict)
    active: tuple[str, ...] = ()
    #: Characters who have come into play since set-up, and those who have left it for good.
    entered: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()

    # Dice

    #: Each side's unused dice, and how many it has in the Hunt Box.
    dice: dict[str, tuple[str, ...]] = field(default_factory=dict)
    box: dict[str, int] = field(default_factory=dict)
    rings: dict[str, int] = field(default_factory=dict)
    #: What has had its one use this turn: a side (its Elven Ring), or the Mouth (his ability).
    used: tuple[str, ...] = ()

    # Cards

    #: The last card of a deck is its top.
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: By seat. Discards are face down.
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    discards: dict[str, tuple[str, ...]] = field(default_factory=dict)
    table: tuple[str, ...] = ()
    #: Cards that everyone has seen, now spent.
    played: tuple[str, ...] = ()

    # The Ring

    fellowship: Fellowship = field(default_factory=Fellowship)
    pool: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    #: Special tiles in play, waiting for Mordor.
    waiting: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    #: The dice of the Hunt roll under way, and what is added to each.
    hunt_roll: tuple[int, ...] = ()
    hunt_bonus: int = 0
    #: Tiles drawn in this action: those bound for `drawn`, and those going back to the pool.
    held: tuple[str, ...] = ()
    returning: tuple[str, ...] = ()

    # The action under way

    #: The seat whose go it is, the die it spent, and the event card it is resolving.
    actor: str = ""
    die: str = ""
    event: str = ""
    #: The acting side's figures that have moved already, by where they now stand.
    moved: dict[str, Force] = field(default_factory=dict)
    #: (nation, "attack" or "capture", region): what moves the political track when it ends.
    provoked: tuple[tuple[str, str, str], ...] = ()
    group: Group | None = None
    battle: OpenBattle | None = None
    hunt: Hunt | None = None

    # Three and four players

    #: Each side's seat that acts next.
    up: dict[str, str] = field(default_factory=dict)
    #: (side, region) wherever teammates' troops form one army.
    mixed: tuple[tuple[str, str], ...] = ()
    #: The card that each seat has sealed for a swap.
    offers: dict[str, str] = field(default_factory=dict)
    #: With three players: the nations, and the regions of mixed armies, that the Free Peoples
    #: used in their last action, and in this one.
    resting: tuple[str, ...] = ()
    busy: tuple[str, ...] = ()

    # Tournament play

    #: For a side that was given any: the kind of each Action Token left, and its Dwarven Rings.
    tokens: dict[str, tuple[str, ...]] = field(default_factory=dict)
    dwarven_rings: dict[str, int] = field(default_factory=dict)
    #: The sides that have had this turn's token, and those that may still use a Dwarven Ring.
    token_used: tuple[str, ...] = ()
    may_reroll: tuple[str, ...] = ()
    #: If the game is an auction for sides. Nothing else is then laid out.
    auction: Auction | None = None

    @property
    def has_secrets(self) -> bool:
        return self.auction is None

    def force(self, side: str, region: str) -> Force:
        return self.forces[side].get(region, ())

    def units(self, side: str, region: str) -> int:
        force = self.forces[side].get(region)
        return tally(force).units if force else 0

    def armies(self, side: str) -> list[str]:
        """The regions where the side has a unit, in order."""
        return sorted([region for region, it in self.forces[side].items() if tally(it).units])

    def holder(self, region: str) -> str:
        """The side that holds the settlement there, or "" without one."""
        home = HOME.get(region, "")
        return ENEMY[home] if region in self.captured else home

    def unconquered(self, region: str) -> bool:
        return region not in self.captured

    def besieged(self, side: str, region: str) -> bool:
        return region in self.sieges and self.holder(region) == side

    def besieging(self, side: str, region: str) -> bool:
        return region in self.sieges and self.holder(region) != side

    def at_war(self, nation: str) -> bool:
        return not self.steps[nation]

    def in_play(self, character: str) -> bool:
        """For a character who does not begin in the Fellowship."""
        return character in self.entered and character not in self.gone

    def where(self, *characters: str) -> str:
        """The region of whichever of them is on the map, or ""."""
        for forces in self.forces.values():
            for region, force in forces.items():
                for character in characters:
                    if character in force:
                        return region
        return ""

    def points(self, side: str) -> int:
        return sum(REGIONS[it].points for it in self.captured if HOME[it] != side)
