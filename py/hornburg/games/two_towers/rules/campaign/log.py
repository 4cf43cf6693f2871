"""The campaign log as a record, and its stored form. Its fields are save format."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from hornburg.games.two_towers.content.cards import CARDS, cards_with
from hornburg.games.two_towers.content.contracts import can_be_a_hero, terms_of
from hornburg.games.two_towers.content.decks import MOST_HEROES, Deck, from_option
from hornburg.games.two_towers.content.scenarios import PARTS, RING_BEARERS, Part
from hornburg.kernel import BadData, BadSetUp, Json, Record
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import as_json
from hornburg.kernel.saves import ENVELOPE, require_kind

KIND, FORMAT = "campaign", 1
FIRST_PART, LAST_PART = 7, 12
NOBODY = -1
LONGEST_NAME = 80
_WHAT = "a campaign log"

_BY_NUMBER = {it.number: it for it in PARTS.values()}


@dataclass(slots=True, frozen=True)
class Earned(Record):
    """A boon or burden in the campaign pool."""

    card: str
    #: The place of the player who brings it to a game. NOBODY leaves a boon at home.
    player: int = NOBODY
    #: For a Permanent card, its hero's title.
    hero: str = ""


@dataclass(slots=True)
class Member(Record):
    name: str = ""
    #: The card ids of the heroes in the log: those who came through the last part.
    heroes: list[str] = field(default_factory=list)
    #: Fallen heroes who have not been replaced yet.
    vacancies: int = 0
    penalty: int = 0
    #: The deck for the next game, as one item of the option `decks`.
    deck: Json = field(default_factory=dict)
    #: Expert mode: the titles of the heroes whom this player heals before the next game.
    healing: list[str] = field(default_factory=list)
    #: The card id of the contract that the logged heroes played under.
    contract: str = ""

    @property
    def places(self) -> int:
        """How many heroes the log may hold."""
        return max(MOST_HEROES, terms_of(self.contract).most_heroes)


@dataclass(slots=True, frozen=True)
class Played(Record):
    part: int
    sitting: str
    reason: str
    rounds: int
    #: None for a loss.
    score: int | None = None


@dataclass(slots=True)
class Resolution(Record):
    """The choices on the back of a campaign card that are still to be made."""

    step: Literal["reward", "skill", "dismiss", "eye"]
    player: int = 0
    #: By player, the heroes that they controlled at the end.
    controlled: list[list[str]] = field(default_factory=list)
    #: Those who had fallen before this game.
    revivable: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Log(Record):
    #: Ties games to this log, wherever it is stored.
    id: str
    members: list[Member]
    name: str = ""
    #: The next to play. 13 once the box is finished.
    part: int = FIRST_PART
    expert: bool = False
    mode: Literal["normal", "easy"] = "normal"
    ring_bearer: str = RING_BEARERS[0]
    #: Card ids.
    fallen: list[str] = field(default_factory=list)
    #: A fallen hero's Permanent cards stay listed, since they come back if the hero does.
    earned: list[Earned] = field(default_factory=list)
    #: Titles. With none, part 7 asks for them.
    captives: list[str] = field(default_factory=list)
    #: Expert mode: damage by hero's title.
    damage: dict[str, int] = field(default_factory=dict)
    #: The card ids of the enemies that reached The Black Gate.
    black_gate: list[str] = field(default_factory=list)
    games: list[Played] = field(default_factory=list)
    resolution: Resolution | None = None

    @property
    def next_part(self) -> Part | None:
        return _BY_NUMBER.get(self.part)

    @property
    def fallen_titles(self) -> list[str]:
        return titles(self.fallen)

    @property
    def pool(self) -> list[Earned]:
        return [it for it in self.earned if it.hero not in self.fallen_titles]

    @property
    def decks(self) -> list[Deck]:
        return [from_option(it.deck) for it in self.members]

    @property
    def score(self) -> int:
        return sum(it.score or 0 for it in self.games)


def titles(cards: list[str]) -> list[str]:
    return [CARDS[it].title for it in cards]


def are_heroes(titles: Iterable[str]) -> bool:
    return all(any(map(can_be_a_hero, cards_with("title", title))) for title in titles)


def is_permanent(card: str) -> bool:
    return "permanent" in CARDS[card].keywords


def earned_problems(earned: list[Earned], players: int) -> list[str]:
    if not all(it.card in CARDS and CARDS[it.card].subtype for it in earned):
        return ["The campaign pool holds a card that is no boon or burden."]
    found = []
    for it in earned:
        printed = CARDS[it.card]
        if sum(other.card == it.card for other in earned) > printed.copies:
            found.append(f"The campaign pool holds too many copies of {printed.title}.")
        if not NOBODY <= it.player < players:
            found.append(f"{printed.title} belongs to a player who is not in this campaign.")
        elif it.player == NOBODY and printed.subtype == "burden" and printed.player_back:
            found.append(f"{printed.title} has to belong to a player.")
        if is_permanent(it.card) and not are_heroes([it.hero]):
            found.append(f"{printed.title} is Permanent, so it needs a hero.")
        elif it.hero and not is_permanent(it.card):
            found.append(f"{printed.title} is not Permanent, so it stays with no hero.")
    return list(dict.fromkeys(found))


def _are(kind: str, cards: list[str]) -> bool:
    return all(it in CARDS and CARDS[it].kind == kind for it in cards)


def faults(log: Log) -> list[str]:
    """Each reason why no campaign could have this log."""
    members, pending = log.members, log.resolution
    heroes = [it for member in members for it in member.heroes]
    pending_heroes = (
        [it for row in (*pending.controlled, pending.revivable) for it in row] if pending else []
    )
    if not 1 <= len(members) <= 4:
        return ["A campaign has one to four players."]
    if not all(
        it in CARDS and can_be_a_hero(CARDS[it]) for it in heroes + log.fallen + pending_heroes
    ):
        return ["A card that is listed as a hero is not one."]
    logged = titles(heroes)
    dismissing = bool(pending and pending.step == "dismiss")
    counts = [n for it in members for n in (it.penalty, it.vacancies)] + list(log.damage.values())
    names = [log.id, log.name, *(it.name for it in members), *(it.sitting for it in log.games)]
    tests = {
        "A player has at most three heroes.": all(
            len(it.heroes) + it.vacancies <= it.places + dismissing for it in members
        ),
        "The Fellowship hero is not one of a player's own.": all(
            CARDS[it].sphere != "fellowship" for it in heroes
        ),
        "A hero can be listed only once, and not also as fallen.": (
            len({*logged, *log.fallen_titles}) == len(logged) + len(log.fallen)
        ),
        "Penalties and damage are whole numbers from 0 to 49.": all(0 <= it < 50 for it in counts),
        f"A name has at most {LONGEST_NAME} characters.": all(
            len(it) <= LONGEST_NAME for it in names
        ),
        "This box holds parts 7 to 12.": FIRST_PART <= log.part <= LAST_PART + 1
        and all(it.part in _BY_NUMBER for it in log.games),
        "The Ring-bearer is one of the Fellowship Frodos.": log.ring_bearer in RING_BEARERS,
        "Damage and healing belong to heroes.": are_heroes(
            [*log.damage, *(title for it in members for title in it.healing)]
        ),
        "Only enemies reach The Black Gate.": _are("enemy", log.black_gate),
        "There is one captive among each player's heroes, or none at all.": not log.captives
        or (
            len(log.captives) == len(members)
            and all(set(log.captives) & set(titles(it.heroes)) for it in members)
        ),
        "A choice is waiting for a player who is not there.": pending is None
        or (0 <= pending.player < len(members) == len(pending.controlled)),
    }
    found = [fault for fault, passed in tests.items() if not passed]
    try:
        _ = log.decks
    except BadSetUp as error:
        found.append(str(error))
    return found + earned_problems(log.earned, len(members))


def write(log: Log) -> Json:
    """The document for storage or a file."""
    document: Json = {"hornburg": KIND, "format": FORMAT} | as_json(log)
    return document


def read(data: str | bytes | Json) -> Log:
    """A log from a file or a stored document. Raises BadData with what is wrong."""
    document = data if isinstance(data, dict) else read_json(data, _WHAT, 1_000_000)
    require_kind(document, KIND, FORMAT, _WHAT)
    fields = {key: it for key, it in document.items() if key not in ENVELOPE}
    log = read_record(Log, fields, _WHAT)
    if found := faults(log):
        raise BadData(f"This campaign log is damaged. {found[0]}")
    return log.copy()
