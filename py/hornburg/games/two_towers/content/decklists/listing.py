"""What reading a deck gives."""

from dataclasses import dataclass, field

from hornburg.games.two_towers.content.cards import BY_CODE, Printed, code_of
from hornburg.games.two_towers.content.contracts import MESSENGER, can_be_messenger
from hornburg.games.two_towers.content.decklists.strangers import Stranger
from hornburg.games.two_towers.content.decks import Deck, problems
from hornburg.kernel import BadData

LONGEST_NAME = 60
#: Far above the rules' three: a deck that breaks those is still read, so that it can be mended.
MOST_READ = 99
MOST_EXPLAINED = 12


@dataclass(slots=True)
class DeckList:
    """A deck as its file lists it, legal or not."""

    #: RingsDB codes.
    heroes: list[str] = field(default_factory=list)
    #: Copies by RingsDB code, without the heroes.
    cards: dict[str, int] = field(default_factory=dict)
    #: The names of cards outside our pool.
    unknown: list[str] = field(default_factory=list)
    name: str = ""
    #: A sentence for anything else that was left out or assumed.
    notes: list[str] = field(default_factory=list)
    #: A RingsDB code, which is in neither `heroes` nor `cards`.
    contract: str | None = None
    #: The codes of cards that could take the place of those outside our pool.
    stand_ins: list[str] = field(default_factory=list)
    _strangers: list[Stranger] = field(default_factory=list, compare=False, repr=False)

    @property
    def deck(self) -> Deck:
        return Deck(tuple(self.heroes), dict(self.cards), self.name, self.contract)

    def add(self, card: Printed | Stranger, copies: int, as_hero: bool = False) -> None:
        """`as_hero` is for an ally who is listed as the Messenger of the King."""
        title = tidy(card.called) if isinstance(card, Stranger) else card.title
        if not 0 <= copies <= MOST_READ:
            raise BadData(f"The number of copies of {title} must be from 0 to {MOST_READ}.")
        if not copies:
            return
        if isinstance(card, Stranger):
            if title not in self.unknown:
                self.unknown.append(title)
                self._strangers.append(card)
        elif card.kind == "contract" and self.contract in (None, card.code):
            self.contract = card.code
        elif card.kind == "contract":
            self.notes.append(f"A deck has one contract, so {title} stays out.")
        elif "encounter" in card.keywords:
            self.notes.append(f"{title} is set aside for you, so it is not listed in the deck.")
        elif card.kind == "hero" or (as_hero and can_be_messenger(card)):
            self.heroes += [card.code] * copies
        else:
            self.cards[card.code] = self.cards.get(card.code, 0) + copies

    def explained(self) -> "DeckList":
        """Once the whole list is read."""
        if self.deck.messengers and self.contract is None:
            self.contract = code_of(MESSENGER)
            self.notes.append("An ally is a hero here, so the contract is Messenger of the King.")
        spheres = {BY_CODE[it].sphere for it in (self.heroes or self.cards)}
        for stranger in self._strangers[:MOST_EXPLAINED]:
            found = stranger.stand_ins(spheres, [*self.heroes, *self.cards, *self.stand_ins])
            self.stand_ins += [it.code for it in found]
            instead = f" You could try: {', '.join(it.title for it in found)}." * bool(found)
            self.notes.append(f"{tidy(stranger.called)}: {stranger.reason}{instead}")
        return self

    def remarks(self) -> list[str]:
        """Everything a player should know: what was left out, and whether the rest is legal."""
        missing = [f"Not in our card pool: {name}" for name in self.unknown]
        faults = [f"Not legal yet: {problem}" for problem in problems(self.deck)]
        return missing + self.notes + (faults or ["The deck is legal."])

    def note_sideboard(self, copies: int) -> None:
        if copies:
            self.notes.append(f"The sideboard ({copies} card{'s' * (copies > 1)}) stays out.")


class SeveralVersions(BadData):
    """Titles that neither a pack nor a section settles."""

    def __init__(self, lines: dict[str, list[Printed]]) -> None:
        #: The versions that each such line could mean.
        self.lines = lines
        asked = " ".join(
            f'"{line}" could be {" or ".join(version_name(it) for it in versions)}.'
            for line, versions in lines.items()
        )
        super().__init__(f"{asked} Put the pack in brackets after the title.")


def version_name(card: Printed) -> str:
    return f"the {card.sphere.capitalize()} {card.kind} {card.title} ({card.pack})"


def tidy(name: str) -> str:
    """One short line, fit to print."""
    printable = "".join(it if it.isprintable() else " " for it in name[: LONGEST_NAME * 4])
    return " ".join(printable.split())[:LONGEST_NAME].strip()
