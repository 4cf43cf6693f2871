"""The rules in our own words."""

from functools import partial

from hornburg.games.helms_deep_board.content.figures import KINDS
from hornburg.games.helms_deep_board.rules.mission import Mission
from hornburg.games.helms_deep_board.screen.art.figures import portrait
from hornburg.games.helms_deep_board.screen.diagrams import diagram
from hornburg.games.helms_deep_board.screen.panels import dice_row
from hornburg.ui import Html, Rule, h

_FIELD = " ".join(["......."] * 3)


def _line_up(*kinds: str) -> Html:
    figures = [h("span", portrait(it), h("small", KINDS[it].name)) for it in kinds]
    return h(".line-up", figures)


def _die() -> Html:
    return dice_row(Mission())


RULES = (
    Rule(
        "winning",
        "How to win",
        "One side defends Helm’s Deep as the Rohirrim, and the other attacks it as the Uruk-hai. "
        "Whoever defeats the last enemy Leader wins.\n\n"
        "Some missions have a red target space. There the Uruk-hai have a second way to win: to "
        "have any figure on the target when their own turn ends.",
        diagram=partial(
            diagram,
            "A Berserker runs for the target",
            "^T###T^ ^,=,,,^ ^,,,,,^",
            "berserker C3, theoden F3",
            path="C3 C2 C1 D1",
            target="D1",
        ),
    ),
    Rule(
        "last-leader",
        "When a win counts",
        "A side loses the moment its last Leader falls, even to its own Skull. The target is "
        "looked at only when the Uruk-hai’s turn is over, so a figure that has to fight there "
        "must survive, and must not be pushed off.",
        "ruling",
    ),
    Rule(
        "turn",
        "A turn",
        "The Uruk-hai begin, and the sides alternate. Roll the die, and then pick one figure of "
        "yours. A number is the most spaces that it may move. The Ring gives a choice: a move of "
        "up to 4, or the figure’s special skill.",
    ),
    Rule(
        "die",
        "The die",
        "Each face has one meaning for a move and another for a fight. We use one Ring, two of "
        "3 with a Sword, one 2 with a Sword, and two of 2 with a Skull. The rulebook’s text does "
        "not list the faces; if your die differs, change it in the mission editor.",
        "reconstructed",
        _die,
    ),
    Rule(
        "moving",
        "Moving",
        "Figures step forwards, backwards or sideways, never diagonally. A figure that arrives "
        "next to an enemy goes no further and has to fight. Such spaces are lit in red.",
        diagram=partial(
            diagram,
            "The spaces that Gimli reaches with a 3",
            _FIELD,
            "gimli B2, uruk-swordsman E2",
            steps=3,
        ),
    ),
    Rule(
        "passing",
        "Staying put, passing and breaking off",
        "A move may be of no spaces at all. Figures walk through friends but not through enemies, "
        "and a space next to an enemy ends the move even if a friend is on it.\n\n"
        "A figure that begins next to an enemy may step away. If you pick it and leave it "
        "where it is, it fights.",
        "ruling",
    ),
    Rule(
        "friends",
        "Ending on a friend",
        "When a move would finish on one of your own figures, the mover is carried forward to "
        "the first free space. A column of friends is a fast road.",
        diagram=partial(
            diagram,
            "With a 2, a Berserker passes three friends",
            _FIELD,
            "berserker A2, uruk-swordsman C2 D2 E2",
            path="A2 F2",
            steps=2,
        ),
    ),
    Rule(
        "carrying-on",
        "Which way is forward",
        "Forward is the direction of the last step, up or down a ladder too. The figure fights "
        "any enemy next to where it lands. If a wall, an enemy or the edge of the board is in the "
        "way, the move cannot be made.",
        "ruling",
    ),
    Rule(
        "fighting",
        "Fighting",
        "Only the moving side rolls. The Ring takes 2 health from the enemy, a Sword takes 1, "
        "and a Skull takes 1 from your own figure.\n\n"
        "Keep rolling for as long as your figure stands and has an enemy next to it. Nobody "
        "fights diagonally.",
    ),
    Rule(
        "several",
        "Several enemies",
        "With more than one enemy next to your figure, you choose the opponent before each roll. "
        "The odds shown before a fight assume that you take the weakest first.",
        "ruling",
    ),
    Rule(
        "health",
        "Health and being pushed back",
        "A Leader has 4 health and is defeated when it is all gone. A Warrior is defeated by any "
        "loss. Defeated figures leave the board.\n\n"
        "A Leader who is hurt in a fight and survives falls back one space from the opponent. "
        "Where there is no room, the fight goes on.",
        diagram=partial(
            diagram,
            "Aragorn, wounded, is pushed back a space",
            _FIELD,
            "uruk-swordsman C2, aragorn E2",
            path="D2 E2",
            health=3,
        ),
    ),
    Rule(
        "pushing",
        "Room to fall back",
        "A Leader falls back in a straight line, and only onto an empty space that it could have "
        "stepped to: never off a wall. The Leader who is moving is pushed in the same way, and "
        "fights on if that leaves it next to any enemy.",
        "ruling",
    ),
    Rule(
        "ladders",
        "Siege ladders",
        "A ladder joins the ground to the top of a wall. Both sides may climb it in either "
        "direction, and they move and fight on it as on any space.",
        diagram=partial(
            diagram,
            "The way up a ladder with a 3",
            "T#####T ..H.... .......",
            "berserker C3, rohan-swordsman F1",
            steps=3,
        ),
    ),
    Rule(
        "terrain",
        "Walls, stairs, rock and water",
        "A wall top and the ground below it are not next to each other, either for moving or for "
        "fighting. Stairs join them just as a ladder does. Nobody enters rock, water or a tower.",
        "ruling",
    ),
    Rule(
        "gates",
        "The gates",
        "Three spaces lie in front of the gates, marked with a ram. With an Uruk-hai figure on "
        "each of them, the gates open.",
        diagram=partial(
            diagram,
            "A third Uruk is about to open the gates",
            "T##,##T ..,,,.. ..,,,..",
            "uruk-swordsman C2 D2, berserker F3",
            path="F3 E3 E2",
            gate="D1 C2 D2 E2",
        ),
    ),
    Rule(
        "open-gates",
        "Shut and open gates",
        "Shut gates stop both sides. They open the moment the third Uruk arrives, however he got "
        "there and before any fight, and they never shut again.",
        "ruling",
    ),
    Rule(
        "charge",
        "Chargers and Berserkers",
        "With the Ring, Aragorn, Gimli or a Berserker may charge: a move of 2 spaces at most, "
        "after which one enemy next to the figure loses 2 health without any roll. Aragorn and "
        "Gimli are Leaders; Berserkers are Warriors.",
        diagram=partial(_line_up, "aragorn", "gimli", "berserker"),
    ),
    Rule(
        "heal",
        "Healers",
        "With the Ring, Théoden or Éowyn may stand still and give up to 2 health back to a "
        "Rohirrim Leader anywhere on the board. Nobody goes above 4, and the defeated cannot be "
        "healed.",
        diagram=partial(_line_up, "theoden", "eowyn"),
    ),
    Rule(
        "archery",
        "Archers",
        "With the Ring, Legolas, Haldir or the Uruk Archer may stand still and shoot at an enemy "
        "in range. Roll again: a Sword or the Ring takes 1 health, and a Skull is a harmless "
        "miss. All three Archers are Leaders.",
        diagram=partial(_line_up, "legolas", "haldir", "uruk-archer"),
    ),
    Rule(
        "range",
        "Archery range",
        "The rulebook does not say how long its rangefinder is. Ours is 5 spaces, in a "
        "straight line from centre to centre, and neither walls nor figures block it. Tap any "
        "Archer to see it. The mission editor can change it.",
        "reconstructed",
        partial(
            diagram,
            "The nearer Uruk is in range, the farther is not",
            "#...... #...... #...... #......",
            "legolas A1, uruk-swordsman E4 F3",
        ),
    ),
    Rule(
        "general",
        "The General and the Swordsmen",
        "With the Ring, the General, a Leader, may stand still and return one defeated Uruk "
        "Swordsman to an empty reinforcement space, which is marked with a white hand.\n\n"
        "The Swordsmen of both sides are Warriors and have no skill.",
        diagram=partial(_line_up, "general", "uruk-swordsman", "rohan-swordsman"),
    ),
    Rule(
        "skills",
        "More on the skills",
        "A skill is offered only when it would do something. A Healer may heal itself.\n\n"
        "A charge pushes a Leader back, and an ordinary fight follows if any enemy is still next "
        "to the charging figure. An arrow pushes nobody.\n\n"
        "Healing, shooting and reinforcing are not moves, so no fight follows them, even with an "
        "enemy next to the figure or to the new Swordsman.",
        "ruling",
    ),
    Rule(
        "dawn",
        "Dawn: a stalled game",
        "If each side takes 20 turns in which nobody loses health and no gate opens, the fortress "
        "has held and the Rohirrim win. The last five turns are counted down.",
        "ruling",
    ),
    Rule(
        "teams",
        "Three or four players",
        "The rulebook says to form teams. Here team-mates share all of their side’s figures and "
        "take its turns in rotation. Add a second name to a side when you set up.",
        "ruling",
    ),
    Rule(
        "plans",
        "Variant: New Battle Plans",
        "Before the first turn, the Uruk-hai may set their figures anywhere in the two rows "
        "nearest their own edge. The Rohirrim may put their Leaders on the blue spaces in any "
        "order, and may bring in Éowyn, Haldir or both in place of other Leaders.",
    ),
    Rule(
        "arranging",
        "Who arranges what",
        "The Uruk-hai arrange first; their edge is the one that their army starts nearest, and "
        "they may not start on the target. Rohirrim Swordsmen stay where they are. Every space on "
        "which a mission puts a Rohirrim Leader counts as blue.",
        "ruling",
    ),
    Rule(
        "advance",
        "Variant: Chargers & Berserkers Advance!",
        "Aragorn, Gimli and the Berserkers give up their charge. Instead, each Sword that one of "
        "them rolls in a fight both wounds the enemy and allows one extra step, out of the fight "
        "or into a new one.",
    ),
    Rule(
        "extra-step",
        "The extra step",
        "It is taken after any push-back, must be to an empty space, and may be declined.",
        "ruling",
    ),
    Rule(
        "handicap",
        "Handicap: help for a younger player",
        "This is our addition. With a little help, a side’s every roll to move goes one space "
        "further; a charge is still 2. With a lot, the first Skull in each of its turns is also "
        "rolled again.",
        "ruling",
    ),
    Rule(
        "missions",
        "The three missions",
        "The maps and armies are on a poster in the box, which we have not seen. We designed ours "
        "to fit the rulebook’s titles and playing times, and balanced them in games between "
        "computer players. Each opens in the mission editor, where you can correct it or build "
        "your own.",
        "reconstructed",
    ),
)
