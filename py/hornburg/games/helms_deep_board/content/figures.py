"""Every kind of figure, with its side and its special skill."""

from typing import NamedTuple

URUK, ROHAN = "uruk-hai", "rohirrim"
ENEMY = {URUK: ROHAN, ROHAN: URUK}
SIDE_NAMES = {URUK: "Uruk-hai", ROHAN: "Rohirrim"}

CHARGE, HEAL, SHOOT, REINFORCE = "charge", "heal", "shoot", "reinforce"
LEADER_HEALTH = 4


class Kind(NamedTuple):
    name: str
    side: str
    leader: bool
    skill: str
    #: A named character, of whom a mission has at most one.
    hero: bool = False

    @property
    def health(self) -> int:
        return LEADER_HEALTH if self.leader else 1

    @property
    def called(self) -> str:
        """The name as it stands inside a sentence."""
        return self.name if self.hero else f"the {self.name}"


KINDS = {
    "aragorn": Kind("Aragorn", ROHAN, True, CHARGE, hero=True),
    "gimli": Kind("Gimli", ROHAN, True, CHARGE, hero=True),
    "legolas": Kind("Legolas", ROHAN, True, SHOOT, hero=True),
    "haldir": Kind("Haldir", ROHAN, True, SHOOT, hero=True),
    "theoden": Kind("Théoden", ROHAN, True, HEAL, hero=True),
    "eowyn": Kind("Éowyn", ROHAN, True, HEAL, hero=True),
    "rohan-swordsman": Kind("Rohan Swordsman", ROHAN, False, ""),
    "general": Kind("General", URUK, True, REINFORCE),
    "uruk-archer": Kind("Uruk Archer", URUK, True, SHOOT),
    "berserker": Kind("Berserker", URUK, False, CHARGE),
    "uruk-swordsman": Kind("Uruk Swordsman", URUK, False, ""),
}

#: The Leaders whom New Battle Plans may bring in.
RESERVES = ("eowyn", "haldir")
