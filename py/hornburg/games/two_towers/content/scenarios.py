"""What each scenario is played with."""

from typing import NamedTuple

from hornburg.games.two_towers.content.cards import CARDS, Printed, cards_with

ARAGORN = "aragorn-fellowship"
RING_BEARERS = (
    "frodo-land-of-shadow",
    "frodo-black-riders",
    "frodo-road-darkens",
    "frodo-mountain-of-fire",
)


class Part(NamedTuple):
    """A scenario, as a part of the saga."""

    id: str
    number: int
    difficulty: int
    #: Encounter sets. The first holds the quest cards.
    sets: tuple[str, ...]

    @property
    def title(self) -> str:
        return CARDS[self.campaign_card].title

    @property
    def campaign_card(self) -> str:
        return f"part-{self.number}"

    @property
    def has_the_ring(self) -> bool:
        """Whether the Fellowship hero is the Ring-bearer. Otherwise it is Aragorn."""
        return self.number >= 10

    @property
    def fellowship_title(self) -> str:
        return CARDS[RING_BEARERS[0] if self.has_the_ring else ARAGORN].title

    def _cards(self) -> list[Printed]:
        # A burden's set is named after the scenario in which it is earned.
        found = [card for it in self.sets for card in cards_with("set", it) if not card.subtype]
        return sorted(found, key=lambda card: card.code)

    def stages(self) -> list[str]:
        quests = [it for it in cards_with("set", self.id) if it.kind == "quest"]
        return [it.id for it in sorted(quests, key=lambda it: it.stage)]

    def encounter_cards(self, easy: bool = False) -> list[str]:
        """One id for each copy."""
        return [
            card.id
            for card in self._cards()
            if card.kind != "quest"
            for _ in range(card.copies - easy * card.hard_copies)
        ]


def _part(scenario: str, number: int, difficulty: int, *other_sets: str) -> tuple[str, Part]:
    return scenario, Part(scenario, number, difficulty, (scenario, *other_sets))


PARTS = dict(
    (
        _part("the-uruk-hai", 7, 6, "orcs-of-the-white-hand", "snaga-orcs"),
        _part("helms-deep", 8, 8, "orcs-of-the-white-hand"),
        _part("the-road-to-isengard", 9, 7, "snaga-orcs"),
        _part("the-passage-of-the-marshes", 10, 6, "gollum", "morgul-nazgul"),
        _part("journey-to-the-cross-roads", 11, 8, "men-of-harad"),
        _part("shelobs-lair", 12, 7, "the-great-spider", "gollum", "morgul-nazgul"),
    )
)
