"""How each level plays. Worth is counted in hundredths of an ordinary action die."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.kernel.chance import blend


class Style(NamedTuple):
    """Numbers are percentages of the usual, unless they are said to be something else."""

    # What it sees

    #: The most by which a liking for one kind of action, kept all game, adds to its worth.
    habits: int = 0
    #: How many regions away it notices an enemy army.
    sight: int = 6
    #: Whether it thinks about the order of its dice, and passes to see what the enemy does first.
    waits: bool = True
    #: Whether it prices whole conquests, its own and the enemy's, or takes what is cheapest.
    plans: bool = True
    #: Whether it works out the odds of the Ring's journey, or goes by rules of thumb.
    reckons: bool = True
    #: The nation that the Shadow would rather attack, or that the Free Peoples would attack with.
    front: str = ""

    # The Ring

    #: The worth of a step of the journey, and what it makes of Corruption.
    step: int = 260
    taint: int = 150
    #: How far the war's pace changes the worth of a step.
    haste: int = 100
    #: What it makes of the Hunt's risk, and of having to hide again.
    wary: int = 100
    hiding: int = 100
    #: How much of a Companion's Level it expects to use later.
    shield: int = 85
    #: The worth of Strider's hiding with any die.
    ranger: int = 130
    #: The parts of an extra die's worth for which it would crown Strider, and lose Gandalf.
    crown: int = 90
    rebirth: int = 33
    #: What it asks of an Elven Ring before it will spend one, and the part of that for the third.
    ring_price: int = 130
    spare_ring: int = 25
    #: What it asks of a die given to the Hunt, and the dice that it gives beyond those that pay.
    eye_price: int = 110
    extra_eyes: int = 0
    #: What it makes of Nazgûl and troops on the Fellowship's trail.
    trail: int = 100

    # The war

    #: The worth of a march, of a point of a garrison's strength, and of an assault.
    march: int = 90
    garrison: int = 70
    assault: int = 150
    #: How sure of a fight it wants to be before it sets out.
    caution: int = 120
    #: What it expects the Shadow's combat cards to add to its hits at a siege.
    edge: int = 40
    #: What it expects a point of strength to cost in dice, and the worth of one more Elite.
    levy: int = 60
    elites: int = 45
    #: The least chance on which it gives battle, storms a Stronghold, and prolongs an assault.
    battle: int = 62
    storm: int = 38
    prolong: int = 55
    #: What it makes of Leadership, an extra die, recruits and steps towards war.
    leadership: int = 100
    extra_dice: int = 100
    recruits: int = 100
    politics: int = 100
    #: How keenly the Free Peoples take a chance of conquest, and the worth of a die spent on one
    #: whatever the chance.
    zeal: int = 300
    bent: int = 0
    #: The Ring's chance below which they turn to the war.
    despair: int = 18
    #: How keenly the Shadow denies them that chance.
    watch: int = 100
    #: Its watch while they show no sign of trying.
    calm_watch: int = 12
    #: What it makes of the raids that it foresees, once it is alarmed.
    dread: int = 110
    #: The part of that which bears on where its field armies stand.
    cover: int = 60

    # Cards

    #: What it makes of an event, of a combat card and of a new card.
    events: int = 100
    combat_cards: int = 100
    drawing: int = 100


_BY_RULES_OF_THUMB = Style(
    waits=False, plans=False, reckons=False, ranger=0, edge=20, zeal=0, watch=0
)

STYLES = {
    "easy": _BY_RULES_OF_THUMB._replace(
        habits=150,
        sight=2,
        caution=70,
        leadership=25,
        extra_dice=40,
        combat_cards=35,
        ring_price=400,
        wary=0,
        step=140,
        march=60,
        taint=70,
        extra_eyes=1,
    ),
    "normal": _BY_RULES_OF_THUMB._replace(
        habits=50,
        march=78,
        sight=3,
        leadership=50,
        combat_cards=55,
        ring_price=280,
        step=170,
        taint=100,
    ),
}

#: Strong's seed gives it one of these leanings for a whole game: a front, and percentages.
_LEANINGS: dict[str, tuple[tuple[str, dict[str, int]], ...]] = {
    FREE: (("", {}), ("", {"step": 110}), ("", {"crown": 160, "ranger": 50}), ("", {"zeal": 130})),
    SHADOW: (("", {}), ("", {"taint": 120}), ("gondor", {}), ("elves", {}), ("rohan", {})),
}


def strong(side: str, changes: Mapping[str, int]) -> Style:
    """As tuned, but for these settings, which are named like `shadow.march`."""
    prefix = side.partition("-")[0] + "."
    settings = {**_tuned(), **changes}
    own = {
        name.removeprefix(prefix): it for name, it in settings.items() if name.startswith(prefix)
    }
    return Style()._replace(**own)  # type: ignore[arg-type]


@cache
def _tuned() -> dict[str, int]:
    tuned: dict[str, int] = json.loads(files(__package__).joinpath("tuned.json").read_bytes())
    return tuned


def leaning(style: Style, side: str, seed: int) -> Style:
    front, shares = _LEANINGS[side][blend(seed, 7) % len(_LEANINGS[side])]
    changed = {name: getattr(style, name) * share // 100 for name, share in shares.items()}
    return style._replace(front=front, **changed)


def style_of(level: str, side: str, seed: int) -> Style:
    return STYLES.get(level) or leaning(strong(side, {}), side, seed)
