"""A roll To Wound, as numbers."""

from typing import NamedTuple

#: The parts of a model. One on foot is all RIDER.
RIDER, MOUNT = "rider", "mount"


class Blow(NamedTuple):
    """One roll To Wound."""

    need: int
    #: What a second die then needs, or 0.
    second: int = 0
    bonus: int = 0
    #: `fails`, `ones`, or nothing.
    reroll: str = ""
    #: Heroic Defence: modifiers and Might are useless.
    natural: bool = False

    @property
    def numbers(self) -> tuple[int | str, ...]:
        """As a step's argument."""
        return self[:]

    @property
    def wording(self) -> str:
        needs = (f"{max(1, it - self.bonus)}+" for it in (self.need, self.second) if it)
        return " then ".join(needs) or "cannot wound"

    def wounds(self, die: int, need: int) -> bool:
        return die + self.bonus >= need

    def rerolls(self, die: int, need: int) -> bool:
        return (
            not self.wounds(die, need)
            if self.reroll == "fails"
            else self.reroll == "ones" and die == 1
        )


def parried(needs: tuple[int, int], reroll: str = "") -> Blow:
    """A roll To Wound against Heroic Defence."""
    return Blow(needs[0] and 6, needs[1] and 6, 0, reroll, natural=True)
