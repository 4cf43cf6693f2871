"""What we decided where the rules are silent or their readers disagree."""

from typing import NamedTuple


class Ruling(NamedTuple):
    topic: str
    text: str
    #: True where no source that we could open confirms it.
    unverified: bool = False


RULINGS = (
    Ruling("Cards", "An event may be played even when nothing will come of it."),
    Ruling("Cards", "When both hands are over the limit, the Free Peoples discard first."),
    Ruling(
        "Cards",
        "Everyone sees the backs of all cards. Nobody may look at another player's discards.",
        unverified=True,
    ),
    Ruling(
        "Cards",
        "A die may be put towards a card whenever your hand has one of the right deck. If you then "
        "play none, the die is lost, so the offer tells your opponent nothing.",
    ),
    Ruling("Cards", "A card played with Will of the West counts as played with an Event die."),
    Ruling("Cards", "The Shadow Lengthens must move a second army if one can go."),
    Ruling("Cards", "The Last Battle may be played while the Fellowship is revealed."),
    Ruling("Cards", "Stormcrow cannot push a nation back beyond three steps from war."),
    Ruling("Cards", "Wizard's Staff, spent on the Mordor Track, still gains the step."),
    Ruling(
        "Cards",
        "Corsairs who land at a Stronghold where the Shadow is besieged fight the besiegers "
        "without its garrison.",
    ),
    Ruling(
        "Cards",
        "Círdan's Ships reaches the 17 regions that touch the western sea, Arnor and Evendim "
        "among them.",
        unverified=True,
    ),
    Ruling(
        "Armies",
        "A move or a muster may overstack a region. The excess returns to the reinforcements when "
        "the action ends.",
    ),
    Ruling("Armies", "The part of an army that stayed behind may make an Army die's second move."),
    Ruling("Armies", "A Muster die may recruit a single Regular or Leader."),
    Ruling("Armies", "Attacks and captures move the political track when the action ends."),
    Ruling(
        "Armies",
        "Nazgûl and Minions may stay in a Free Peoples Stronghold whose siege has ended, and "
        "Saruman outlives the capture of an empty Orthanc.",
    ),
    Ruling("Battles", "Dice that a card takes away come off after the limit of five."),
    Ruling("Battles", "A sortie is a field battle, so its defender may play Scouts."),
    Ruling("Battles", "The White Rider lasts the whole battle, even if Gandalf falls in it."),
    Ruling("Battles", "Mighty Attack forfeits the Companion who has the least Leadership to lose."),
    Ruling("Battles", "Shield-wall does not count the hits of a first strike."),
    Ruling("Battles", "Grond and The Fighting Uruk-hai fight all three of their rounds."),
    Ruling("The Hunt", "Re-rolls are optional, in the Hunt as in battle."),
    Ruling("The Hunt", "Progress stops at 12: the Fellowship must be declared before it moves on."),
    Ruling("The Hunt", "A Fellowship revealed with no progress stays where it is."),
    Ruling(
        "The Hunt",
        "Of the ways to a region, those that cost needless Hunt tiles are not offered.",
    ),
    Ruling("The Hunt", "Hobbits who leave the Fellowship over one tile go together."),
    Ruling(
        "Three and four players",
        "An event that names a nation, or one of its characters, can be played only by that "
        "nation's player. The printed cards mark this with icons that we could not check.",
        unverified=True,
    ),
    Ruling(
        "Three and four players",
        "Characters and Nazgûl march and fight with the troops of either teammate. Only the "
        "Witch-king's player moves him or the Mouth on their own, or uses the Mouth's ability.",
    ),
    Ruling(
        "Three and four players",
        "Teammates are asked whether to mix their troops when the one who would command them "
        "gives an order there.",
    ),
    Ruling(
        "Three and four players",
        "With three players, an event that names a Free Peoples nation counts as an action for "
        "it. The ban on two actions in a row does not carry over into the next turn.",
    ),
)
