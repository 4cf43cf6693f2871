"""What reading a deck gives."""

from dataclasses import dataclass, field

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.content.decks import Deck, problems
from hornburg.kernel import BadData

LONGEST_NAME = 60
#: Far above the rules' three: a deck that breaks those is still read, so that it can be mended.
MOST_READ = 99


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

    @property
    def deck(self) -> Deck:
        return Deck(tuple(self.heroes), dict(self.cards), self.name, self.contract)

    def add(self, card: Printed | str, copies: int) -> None:
        """Count a card of ours, or the name of another."""
        title = tidy(card) if isinstance(card, str) else card.title
        if not 0 <= copies <= MOST_READ:
            raise BadData(f"The number of copies of {title} must be from 0 to {MOST_READ}.")
        if not copies:
            return
        if isinstance(card, str):
            if title not in self.unknown:
                self.unknown.append(title)
        elif card.kind == "contract" and self.contract in (None, card.code):
            self.contract = card.code
        elif card.kind == "contract":
            self.notes.append(f"A deck has one contract, so {title} stays out.")
        elif "encounter" in card.keywords:
            self.notes.append(f"{title} is set aside for you, so it is not listed in the deck.")
        elif card.kind == "hero":
            self.heroes += [card.code] * copies
        else:
            self.cards[card.code] = self.cards.get(card.code, 0) + copies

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
