"""The position. A card is a number, its uid: an index into `names`, fixed for the whole game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import CARDS, Printed
from hornburg.games.two_towers.rules.loading import FACTS, HEEDS, load
from hornburg.kernel import Game, Plain, Record, Step
from hornburg.kernel.records import DERIVED, SHARED

NONE = -1
SEATS = ("player-1", "player-2", "player-3", "player-4")
HAND = {seat: f"{seat}:hand" for seat in SEATS}
DECK = {seat: f"{seat}:deck" for seat in SEATS} | {"": "encounter-deck"}
DISCARD = {seat: f"{seat}:discard" for seat in SEATS} | {"": "encounter-discard"}
LOOT = {seat: f"{seat}:loot" for seat in SEATS}
#: Limbo holds a card on its way somewhere, such as an event being played.
SHARED_PILES = ("encounter-deck", "encounter-discard", "victory", "aside", "removed", "limbo")

#: "" is out of play. "area" is in front of a player; "revealed" is not yet staged.
Zone = Literal[
    "", "area", "attached", "engaged", "staging", "active", "quest", "revealed", "captive"
]
Phase = Literal[
    "setup", "resource", "planning", "quest", "travel", "encounter", "combat", "refresh"
]

#: Whose effect is resolving: its card, "you", "it", "other", the trigger's amount and its player.
Frame: TypeAlias = tuple[int, str, int, int, int, str]
RULES_FRAME: Frame = (NONE, "", NONE, NONE, 0, "")

#: Something that abilities can answer: kind, card, player, other card, amount.
Trigger: TypeAlias = tuple[str, int, str, int, int]
#: A response's choice id counts these triggers whatever the decks hold, and histories keep ids.
ALWAYS_FOR_HANDS = frozenset(
    ("left", "defender-declared", "defended", "travelled", "revealing", "shadow-turned")
)


class Ref(NamedTuple):
    """A card as events and views name it."""

    uid: int
    id: str


#: Several times faster than calling a NamedTuple.
_new = tuple.__new__


@dataclass(slots=True)
class Card(Record):
    """A card in play."""

    uid: int
    name: str
    zone: Zone = ""
    #: Its controller, or the player it is engaged with.
    holder: str = ""
    #: What it is attached to, or held captive by.
    host: int = NONE
    exhausted: bool = False
    committed: bool = False
    damage: int = 0
    #: A hero's pool, or tokens on any other card, mire tokens included.
    resources: int = 0
    progress: int = 0
    #: Damage or progress received, for cards that cap or cancel it.
    this_round: int = 0
    this_phase: int = 0
    #: Its text is not in force: a stage on side A, or an attachment face down or under guard.
    front: bool = False
    #: Its When Revealed or shadow text has been cancelled.
    cancelled: bool = False
    shadows: tuple[int, ...] = ()
    turned: tuple[int, ...] = ()
    #: An enemy has made its attack of this combat phase.
    attacked: bool = False
    #: Additional attacks that it has yet to make.
    owed: int = 0
    attacked_by: tuple[str, ...] = ()
    #: What it counts as in place of its printed kind: "hero", "attachment", "facedown", or
    #: "objective" while it is guarded.
    kind: str = ""
    #: A contract with side B up.
    flipped: bool = False
    #: "loot"; and once it has left play, its gained traits, "blank", "defending" and "with-host".
    marks: tuple[str, ...] = ()


@dataclass(slots=True)
class Player(Record):
    threat: int = 0
    #: The cards played this round, and how many allies came into play.
    played: tuple[int, ...] = ()
    allies: int = 0
    #: The ally whom Messenger of the King made a hero.
    messenger: int = NONE


@dataclass(slots=True, frozen=True)
class Lasting(Record):
    """A change to one card, to a group (read afresh each time), or to a player's rules."""

    stat: str
    amount: int
    #: "attack", "phase", "combat" (the end of that phase) or "round".
    until: str
    source: int = NONE
    card: int = NONE
    group: str = ""
    seat: str = ""
    #: How many attacks were under way, since one can interrupt another.
    depth: int = 0


@dataclass(slots=True, frozen=True)
class Delayed(Record):
    """Steps that wait for a trigger, once. They lapse if `card` leaves play."""

    on: str
    steps: tuple[tuple[Plain, ...], ...]
    frame: tuple[int, str, int, int, int, str]
    card: int = NONE
    #: Not 0: it belongs to the attack at that depth.
    depth: int = 0
    #: With this it lapses as `Lasting` does, and the trigger's card becomes "it".
    until: str = ""
    #: A phrase that the trigger has to satisfy, and whether its player has to be "you".
    when: str = ""
    yours: bool = False
    repeats: bool = False


@dataclass(slots=True, frozen=True)
class Discount(Record):
    """The terms on which the next card that fits a phrase is played. That uses them up."""

    cards: str
    #: "" is any player.
    seat: str
    amount: int = 0
    #: It brings no cost below this.
    least: int = 0
    until: str = "phase"
    no_match: bool = False
    free: bool = False
    from_hand: bool = True
    #: The only card that it may be attached to.
    host: int = NONE
    #: What follows once it is played, with it as "it".
    steps: tuple[tuple[Plain, ...], ...] = ()
    frame: tuple[int, str, int, int, int, str] = RULES_FRAME


@dataclass(slots=True)
class Attack(Record):
    enemy: int
    seat: str
    by_enemy: bool
    #: The defenders, or the attackers.
    characters: tuple[int, ...] = ()
    undefended: bool = False
    harmless: bool = False
    #: The enemy has left play, so the rest is skipped.
    over: bool = False
    #: The enemy can be attacked as though it were engaged with `seat`.
    anywhere: bool = False
    #: Another enemy, which takes this attack in place of the defender.
    against: int = NONE
    #: Each card that it has damaged, and by how much.
    wounds: tuple[tuple[int, int], ...] = ()


@dataclass(slots=True, kw_only=True)
class Saga(Game):
    names: list[str] = field(default_factory=list)
    #: By uid; "" for the encounter deck's cards.
    owners: list[str] = field(default_factory=list)
    board: dict[int, Card] = field(default_factory=dict)
    #: Every card out of play. The top of a pile is its last card.
    piles: dict[str, list[int]] = field(default_factory=dict)
    #: The seats that know where a hidden card lies.
    known: dict[int, tuple[str, ...]] = field(default_factory=dict)
    players: dict[str, Player] = field(default_factory=dict)
    #: Those still in the game, the first player first.
    order: tuple[str, ...] = ()
    phase: Phase = "setup"
    quest: int = NONE
    active: int = NONE
    fellowship: int = NONE
    pursuit: int = 0
    lasting: list[Lasting] = field(default_factory=list)
    delayed: list[Delayed] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    frame: tuple[int, str, int, int, int, str] = RULES_FRAME
    #: The player who is resolving a Peril card alone.
    peril: str = ""
    #: Whether the last search took its card from the encounter discard pile, and so not the deck.
    found_discarded: bool = False
    #: An effect has ended the quest phase early.
    cut_short: bool = False
    enemies_done: bool = False
    rounds_completed: int = 0
    #: What the campaign log needs from this game beyond the final position: (what, seat, card).
    notes: list[tuple[str, str, str]] = field(default_factory=list)
    #: The side quest that is the current quest for this phase, even once it is defeated.
    side_quest: int = NONE
    #: The cards that left play this phase, as they then were.
    gone: dict[int, Card] = field(default_factory=dict)
    #: Damage that is on its way to characters, by uid. The last is the one being answered.
    hits: list[dict[int, int]] = field(default_factory=list)
    discounts: list[Discount] = field(default_factory=list)
    #: Uses of limits that belong to no card in play, by "span:what".
    tallies: dict[str, int] = field(default_factory=dict)
    #: This round's triggers that some card remembers: kind, card, player, other card, phase.
    history: list[tuple[str, int, str, int, str]] = field(default_factory=list)
    #: Whether any card has ever had a `kind` of its own. Until then, ids alone tell kinds.
    recast: bool = False
    #: By uid: the hero to whom a card lends its text.
    lent: dict[int, int] = field(default_factory=dict)
    #: Cards that an effect brought in from a player's collection.
    from_collection: tuple[int, ...] = ()
    #: The triggers that this game's cards answer, and the rare rules that they need. The rest
    #: costs it no time.
    heeded: Any = field(
        default=ALWAYS_FOR_HANDS, compare=False, repr=False, metadata=SHARED | DERIVED
    )
    #: Damage of the running effect that players may yet answer: character, amount, attacker.
    _hits: tuple[tuple[int, int, int], ...] = field(default=(), compare=False, repr=False)
    #: While a cost is worked out: the card, and what it would be played on.
    _playing: tuple[int, int] = field(default=(NONE, NONE), compare=False, repr=False)
    _modifiers: Any = field(default=None, compare=False, repr=False)
    #: Triggers not yet answered, and the cards that left play with them. Empty at rest.
    _triggers: list[Trigger] = field(default_factory=list, compare=False, repr=False)
    _left: list[Card] = field(default_factory=list, compare=False, repr=False)
    _recalled: Any = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # A save may wait on a step that one of its cards declares. `check` refuses unknown cards.
        for name in self.names:
            if name not in FACTS and name in CARDS:
                load(name)
        self.take_stock()

    def take_stock(self) -> None:
        self.heeded = ALWAYS_FOR_HANDS.union(*(HEEDS.get(it, ()) for it in set(self.names)))

    @property
    def first(self) -> str:
        return self.order[0] if self.order else self.seats[0]

    @property
    def source(self) -> int:
        return self.frame[0]

    @property
    def this(self) -> int:
        """The card that the resolving text speaks of: its own, or the hero who borrows it."""
        return self.lent.get(self.frame[0], self.frame[0])

    @property
    def current_quest(self) -> int:
        """NONE for the rest of a phase in which the chosen side quest is defeated."""
        if self.side_quest == NONE:
            return self.quest
        return self.side_quest if self.side_quest in self.board else NONE

    @property
    def you(self) -> str:
        return self.frame[1] or self.first

    @property
    def it(self) -> int:
        return self.frame[2]

    @property
    def attack(self) -> Attack | None:
        return self.attacks[-1] if self.attacks else None

    def card(self, uid: int) -> Card:
        """The card in play, or a stand-in with no zone."""
        found = self.board.get(uid)
        if found is None and self._recalled:
            found = self._recalled.get(uid)
        return found or Card(uid, self.names[uid])

    def as_it_was(self, uid: int) -> Card:
        """As `card`, but one that left play this phase is given as it then stood."""
        return self.board.get(uid) or self.gone.get(uid) or self.card(uid)

    def printed(self, uid: int) -> Printed:
        return FACTS[self.names[uid]]

    def title(self, uid: int) -> str:
        return FACTS[self.names[uid]].title

    def ref(self, uid: int) -> Ref:
        return _new(Ref, (uid, self.names[uid]))

    def ref_if_any(self, uid: int) -> Ref | None:
        return None if uid == NONE else _new(Ref, (uid, self.names[uid]))

    def refs(self, uids: Iterable[int]) -> tuple[Ref, ...]:
        return tuple([_new(Ref, (uid, self.names[uid])) for uid in uids])

    @property
    def cause(self) -> Ref | None:
        """The card whose effect is resolving."""
        return self.ref_if_any(self.frame[0])

    def hand(self, seat: str) -> list[int]:
        return self.piles[HAND[seat]]

    def deck(self, seat: str = "") -> list[int]:
        """A player's deck, or the encounter deck."""
        return self.piles[DECK[seat]]

    def discards(self, seat: str = "") -> list[int]:
        return self.piles[DISCARD[seat]]

    def own_heroes(self, seat: str) -> list[int]:
        """Those that the seat began with, wherever they are now."""
        owned = [uid for uid, owner in enumerate(self.owners) if owner == seat]
        heroes = [
            it
            for it in owned
            if self.printed(it).kind == "hero" or it == self.players[seat].messenger
        ]
        return [it for it in heroes if it not in self.from_collection]

    def create(self, name: str, owner: str = "", pile: str = "aside") -> int:
        """Bring a card into the game from the box."""
        load(name)
        if not HEEDS[name] <= self.heeded:
            self.heeded = self.heeded | HEEDS[name]
        self.names.append(name)
        self.owners.append(owner)
        self.piles[pile].append(len(self.names) - 1)
        return len(self.names) - 1

    def announce(
        self, kind: str, card: int = NONE, seat: str = "", other: int = NONE, amount: int = 0
    ) -> None:
        """Abilities get to answer this once the running effect is done."""
        if kind in self.heeded or self.delayed:
            # A flag becomes a number here, since a saved frame can hold nothing else.
            self._triggers.append((kind, card, seat, other, int(amount)))
        if "history" in self.heeded:
            self.remember(kind, card, seat, other)

    def remember(self, kind: str, card: int, seat: str, other: int = NONE) -> None:
        if f"history:{kind}" in self.heeded:
            self.history.append((kind, card, seat, other, self.phase))

    def within(self, frame: Frame, *steps: Step) -> None:
        """Take these steps in another frame, then come back to this one."""
        self.then(("tt.frame", *frame), *steps, ("tt.frame", *self.frame))

    def win(self, reason: str = "quest-completed") -> None:
        self.finish(self.seats, reason)

    def lose(self, reason: str) -> None:
        self.finish((), reason)


def called(seat: str) -> str:
    return f"Player {seat[-1]}"
