"""Keywords, wargear and special rules: the registry, and those that the core rules build on.

A trait is declared once, and found in `model.has`. Profiles and scenarios name it by its id.
What it does is said in three ways: by the abilities that it `implies`, by the hooks that it
answers (see `hooks`), or, for those in this file, by the chapter that tests for it.
"""

from typing import NamedTuple

from hornburg.kernel import BadSetUp


class Weapon(NamedTuple):
    id: str
    range: int
    strength: int
    #: The share of its Move that a model may use and still shoot, in halves.
    halves: int
    thrown: bool = False


TRAITS: dict[str, "Trait"] = {}
WEAPONS: dict[str, Weapon] = {}
#: By magical power, a trait that its casters have, for a power that answers hooks.
KNOWN: dict[str, "Trait"] = {}


class Trait:
    """Only its subclasses are registered. A bare one is an ability, or stands for a profile."""

    id = title = text = ""
    implies: tuple["Trait", ...] = ()
    #: An Active rule answers no hook of its own while its model is thrown or Transfixed.
    active = False
    #: The grade of armour that it is, and the reach of the banner that it is.
    armour = banner = 0
    #: Whether it is -1 on Swim tests.
    burden = False
    #: Wargear that a model loses by having it.
    displaces: tuple["Trait", ...] = ()
    weapon: Weapon | None = None


class _Named(Trait):
    def __init__(
        self,
        id: str,
        title: str = "",
        text: str = "",
        *,
        implies: tuple[Trait, ...] = (),
        active: bool = False,
        armour: int = 0,
        banner: int = 0,
        burden: bool = False,
        displaces: tuple[Trait, ...] = (),
    ) -> None:
        if id in TRAITS:
            raise ValueError(f"two traits are named {id}")
        TRAITS[id] = self
        self.id, self.title, self.text = id, title or id.replace("-", " ").capitalize(), text
        self.implies, self.active, self.displaces = implies, active, displaces
        self.armour, self.banner, self.burden = armour, banner, burden

    def __repr__(self) -> str:
        return self.id


class Keyword(_Named):
    """A race, a faction, a tier or a kind of model."""


class Wargear(_Named):
    """`text` says what it does, on the rules page and on a model's sheet."""


class SpecialRule(_Named):
    """As Wargear. A scenario's own needs no text, since the scenario's page tells it."""


def trait_of(trait_id: str) -> Trait:
    if trait_id not in TRAITS:
        raise BadSetUp(f"There is no keyword, wargear or special rule {trait_id[:40]!r}.")
    return TRAITS[trait_id]


_PACES = (
    "It cannot be used after moving.",
    "Its bearer may use up to half his Move and still shoot.",
    "It may be used after a whole Move, or thrown on the way into a charge.",
)


def missile(weapon: Weapon, title: str = "", kind: type[_Named] = Wargear) -> Trait:
    text = f'Range {weapon.range // 100}", Strength {weapon.strength}. {_PACES[weapon.halves]}'
    trait = kind(weapon.id, title, text)
    trait.weapon = WEAPONS[weapon.id] = weapon
    return trait


# Abilities, which other traits imply

#: It supports a friend in a Combat.
SUPPORTS = Trait()
SHIELDING = Trait()
#: It may fight with both hands; and doing so costs nothing in the duel.
BOTH_HANDS, MASTER_FORGED = Trait(), Trait()
#: Its side takes a roll-off for a tied duel on 3+; or takes it with no roll.
ELVEN, WINS_TIES = Trait(), Trait()
#: After a win with both hands, it may make one Strike at every enemy.
SWEEPS = Trait()
#: A natural 6 To Wound with a Strike brings one more roll.
WOUNDS_AGAIN = Trait()
SHOOTS_ENGAGED = Trait()
#: It may make a single shot at an Engaged enemy, with nothing in the way.
PICKS_OUT = Trait()
#: One free point in each turn.
FREE_MIGHT, FREE_WILL = Trait(), Trait()
#: A mount that takes the better of two dice to Jump, Climb or Swim.
NIMBLE = Trait()
#: It has no Control Zone, and passes through enemies as they do through it.
ELUSIVE = Trait()
#: It never stands, but crawls 3" and may charge so.
CRAWLS = Trait()
#: It is no part of the fighting, and never in the way.
BYSTANDER = Trait()
#: It may ignore a friend's With Me or At the Double.
WILFUL = Trait()
#: It Activates even when it may not move.
RESTLESS = Trait()
#: An object that can be carried.
HEAVY = Trait()
#: It has magical powers.
CASTER = Trait()
#: It may declare a Heroic Action that something pays for, though it is no Hero.
DECLARES = Trait()
#: Until it moves in a turn, what it shoots but does not throw has 6" more range.
LONG_SHOT = Trait()
#: Only a natural 6 hits it with a shot.
SCATTERED = Trait()
#: A passenger who is set down in the Move Phase may then Activate.
SPRY = Trait()
#: It may alter an arrival roll by 1; or pick its warband's result in Maelstrom of Battle.
MARSHALS, SEEKS = Trait(), Trait()
#: It may start among the enemy, and no scenario picks it out.
TREACHEROUS = Trait()
#: It counts as two models near a marker.
BEACON = Trait()
#: Army rules: a Break Point of 66%; and the upper hand in Maelstrom of Battle.
UNFEELING, AMBUSHES = Trait(), Trait()

# Keywords

HERO, WARRIOR, UNIQUE = Keyword("hero"), Keyword("warrior"), Keyword("unique")
TIERS = tuple(Keyword(it) for it in ("independent", "minor", "fortitude", "valour", "legend"))
STEED, WIZARD, WAR_BEAST = Keyword("mount"), Keyword("wizard"), Keyword("war-beast")
OBJECT, GATE, HOWDAH = Keyword("object"), Keyword("gate"), Keyword("howdah")
SIEGE_ENGINE = Keyword("siege-engine")
MONSTER = Keyword(
    "monster",
    "Monster",
    "When it kills with a Strike, it has a free one at each who supported the victim. Once in a "
    "turn, having won a duel on its feet, it may Rend, Barge or Hurl in place of its Strikes.",
)
BEAST = Keyword("beast", "Beast", "It picks nothing up, and cannot serve an engine.")
SWARM = Keyword("swarm", "Swarm", "It is never Prone, and never Trapped.")
LADDER = Keyword("ladder", implies=(HEAVY,))

# Wargear

HAND_WEAPON = Wargear(
    "hand-weapon", "Hand weapon", "A sword, axe or club, with no rule of its own."
)
TWO_HANDED = Wargear(
    "two-handed",
    "Two-handed weapon",
    "+1 To Wound, at the price of -1 on duel dice other than a natural 6. A model with no other "
    "weapon has to use it.",
    implies=(BOTH_HANDS,),
)
PIKE = Wargear(
    "pike",
    "Pike",
    "Supports like a spear, and also from behind another supporting pike. +1 To Wound the mount "
    "of cavalry that has charged its bearer. -1 in the duel with a shield or a missile weapon.",
    implies=(SUPPORTS,),
)
THROWING_SPEARS = missile(Weapon("throwing-spears", 800, 3, 2, thrown=True))
SHIELD = Wargear(
    "shield",
    "Shield",
    "Adds 1 to Defence, which the profile shown counts, except beside a bow or a pike, or "
    "while a weapon is in both hands. On foot it allows Shielding. -1 on Swim tests.",
    implies=(SHIELDING,),
    burden=True,
)
LIGHT_ARMOUR = Wargear("light-armour", "Light armour", "Adds 1 to Defence against shots alone.")
BANNER = Wargear(
    "banner",
    "Banner",
    'A Combat with a friend within 3" and in sight of the standing bearer may re-roll one duel '
    "die. The bearer has -1 on his own. If he falls, a Warrior touching him who is able to may "
    "take it up.",
    banner=300,
    burden=True,
)
TORCH = Wargear("torch", "Torch", "Lights a Demolition Charge with no need for a 6.")

# Special rules

EXPERT_RIDER = SpecialRule(
    "expert-rider",
    "Expert Rider",
    "In the saddle he may re-roll a Jump, Swim or Thrown Rider die, and a bow does not cost him "
    "his shield.",
)
EXPLOSIVE = SpecialRule(
    "detonating-the-charge",
    "Detonating the Charge",
    "In the Fight Phase an unengaged friend who touches it may light it, if the blast would "
    "catch two enemies or a Siege Target. He must pass a Courage test, and with no torch roll a "
    "6 as well. On the Detonation table a 1 is a dud, 2–5 deals D6 Wounds to everything within "
    '2", and a 6 deals 2D6. Each Wound that the charge takes sets it off on a 6.',
    implies=(HEAVY,),
)
FEARFUL = SpecialRule(
    "fearful", "Fearful", "He must pass a Courage test to charge anyone, or he does not move."
)
DISGUISED = SpecialRule(
    "disguised",
    "Taken for a friend",
    "The enemy cannot charge him, shoot at him or shoot past him, though they may cast at him. He "
    "and they pass through each other and ignore each other’s Control Zones.",
    implies=(ELUSIVE,),
)
FLY = SpecialRule(
    "fly",
    "Fly",
    "It passes over models, terrain and Control Zones, but lands in a zone only to charge, and "
    'never in a wood or in deep water. It may walk 4" instead, and has to while it is in a wood.',
    active=True,
)
GENERAL = SpecialRule(
    "general",
    "General",
    "He counts as three models when holding ground. A Hero of Legend also has Last Stand: he "
    "passes his first test for being Broken without a roll.",
)
KEEN_SIGHT = SpecialRule(
    "keen-sight", "Keen Sight", 'Stalk Unseen does nothing for an enemy within 12" of it.'
)
HORSE_LORD = SpecialRule(
    "horse-lord", "Horse Lord", "His mount ignores a Wound on a 6, and may be saved with his Fate."
)
LARGE_TARGET = SpecialRule(
    "large-target", "Large Target", "Ordinary models are never in the way of a shot at it."
)
SHARPSHOOTER = SpecialRule(
    "sharpshooter", "Sharpshooter", "Against cavalry he chooses whether to hit rider or mount."
)
SHIELDWALL = SpecialRule(
    "shieldwall",
    "Shieldwall",
    "+1 Defence while he stands with a shield, touching two friends who have shields and this "
    "rule.",
)
SPEAR_MASTERY = SpecialRule(
    "spear-mastery",
    "Spear Mastery",
    "In a turn when he throws none, his throwing spears let him support.",
)
STALK_UNSEEN = SpecialRule(
    "stalk-unseen",
    "Stalk Unseen",
    'On foot, when terrain hides any part of him, nobody sees him from beyond 6".',
)
SURE_FOOTED = SpecialRule(
    "sure-footed-steed",
    "Sure-footed Steed",
    "When his rider would be knocked down, a 6 keeps him mounted.",
)
TRAMPLE = SpecialRule(
    "trample",
    "Trample",
    "Whoever is in its path takes three Strength 9 hits, or four from the Royal Mûmak.",
)
