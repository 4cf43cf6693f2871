"""How each level plays. Worth is counted in hundredths of an ordinary action die."""

from typing import NamedTuple


class Style(NamedTuple):
    #: The most by which it misjudges the worth of an action.
    blur: int = 0
    #: How many regions away it notices an enemy army.
    sight: int = 6
    #: The strength that it brings against a garrison, as a percentage of the expected losses.
    caution: int = 120
    #: What it makes of Leadership, of an extra die and of a combat card, as percentages.
    leadership: int = 100
    extra_dice: int = 100
    combat_cards: int = 100
    #: What it asks of an Elven Ring before it will spend one.
    ring_price: int = 130
    #: Whether it passes, to see what the enemy does first.
    waits: bool = True
    #: Whether it weighs the Hunt before moving, and spends Companions before it has to.
    wary: bool = True
    #: Whether the Shadow turns from the war to the Hunt once it cannot win the race.
    adapts: bool = True
    #: How many unfinished plans of conquest it keeps in mind. With none, it takes what is cheapest.
    plans: int = 2
    #: Whether it works out the odds in Mordor, or goes by rules of thumb.
    reckons: bool = True
    #: Dice that it gives to the Hunt beyond those that pay.
    extra_eyes: int = 0
    #: Whether its seed tilts it towards some fronts, so that its games differ.
    whims: bool = False

    #: The worth of a step of the Ring's journey, and of Corruption as a percentage. Players
    #: commonly rate both too low beside the war.
    step: int = 260
    taint: int = 200
    #: Whether it counts all that Strider's crown costs the Fellowship.
    thrifty: bool = True
    #: The worth of a march, of a point of a garrison's strength, and of an assault.
    march: int = 90
    garrison: int = 70
    assault: int = 150


STYLES = {
    "easy": Style(
        blur=190,
        sight=2,
        caution=70,
        leadership=25,
        extra_dice=40,
        combat_cards=35,
        ring_price=400,
        waits=False,
        wary=False,
        step=140,
        march=60,
        taint=70,
        thrifty=False,
        adapts=False,
        plans=0,
        reckons=False,
        extra_eyes=1,
        whims=True,
    ),
    "normal": Style(
        blur=115,
        march=78,
        sight=3,
        leadership=50,
        combat_cards=55,
        ring_price=280,
        step=170,
        taint=100,
        thrifty=False,
        adapts=False,
        plans=0,
        reckons=False,
        waits=False,
        whims=True,
    ),
    "strong": Style(),
}
