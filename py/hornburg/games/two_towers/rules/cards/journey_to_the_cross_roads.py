"""Part 11: Journey to the Cross-roads, with the encounter set Men of Harad."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    both,
    constant,
    forced,
    shadow,
    stage,
    travel,
    when_revealed,
    whenever,
)
from hornburg.games.two_towers.rules.cards.encounter_effects import all_attack_you
from hornburg.games.two_towers.rules.groups import find, word
from hornburg.games.two_towers.rules.state import Saga

COLUMN, GATE = "under:the-cross-roads", "under:the-black-gate"
PROGRESS_TO_TRAVEL = 20
_NEXT_IN_THE_COLUMN = f"{COLUMN} topmost"

word("new-to-play", lambda game, card: not find(game, card.name))


def room_under_the_gate(game: Saga) -> int:
    """How many more cards under The Black Gate lose the game."""
    return len(game.order) + 3 - len(game.piles.get(GATE, ()))


stage(
    "ambush-the-men-of-harad",
    side_a=(
        do.to_staging("encounter-deck the-black-gate|the-cross-roads"),
        do.put("encounter-deck oliphaunt|haradrim-soldier|haradrim-archer", COLUMN),
        do.shuffle(COLUMN),
        do.by(
            "others",
            do.search(
                "Choose a location for the staging area.",
                "encounter-deck location non-unique new-to-play",
                do.to_staging("it"),
            ),
        ),
        do.shuffle(),
    ),
)
forced("ambush-the-men-of-harad", "quest-begins", do.reveal_card(_NEXT_IN_THE_COLUMN, False, False))
constant("ambush-the-men-of-harad", when="the-cross-roads", cannot_advance=1)
whenever("ambush-the-men-of-harad", "victory the-cross-roads", do.win())

forced("the-black-gate", "planning-ends", do.put("staging Harad enemy", GATE))
whenever("the-black-gate", lambda game: room_under_the_gate(game) <= 0, do.lose("black-gate"))

constant("the-cross-roads", immune=1, threat=lambda game: -len(game.piles.get(COLUMN, ())))
constant(
    "the-cross-roads",
    when=lambda game: (
        game.piles.get(COLUMN) or game.board[game.quest].progress < PROGRESS_TO_TRAVEL
    ),
    cannot_travel=1,
)

forced("man-of-harad", "engaged", do.discard_at_random(1), when="it this")
shadow("man-of-harad", do.discard_at_random(1))

forced(
    "captain-of-harad",
    "engaged",
    do.modify_all("Harad enemy", "round", attack=1, engagement=-10),
    when="it this",
)
shadow("captain-of-harad", do.if_it_destroys(do.to_staging("foe")))

constant("henneth-annun", "players", when="this active", skip_encounter=1, skip_combat=1)
constant("henneth-annun", "ambush-the-men-of-harad|the-black-gate", when="this active", no_forced=1)
forced("henneth-annun", "became-active", do.to_staging("engaged enemy"), when="it this")

constant("southward-road", "players", when="this active", extra_engagements=1)
travel("southward-road", do.reveal_card(_NEXT_IN_THE_COLUMN, False, False))

constant("foothills-of-ephel-duath", "Harad enemy", when="this active", threat=-1)
travel("foothills-of-ephel-duath", do.choose("Engage an enemy.", "staging enemy", do.engage("it")))

forced(
    "ithilien-woods",
    "engaged",
    do.choose("Ready a character.", "your character", do.ready("it")),
    when=both("this active", "it Harad"),
)
travel("ithilien-woods", do.reveal())

forced("hills-of-ithilien", "engaged", do.damage("it", 1), when=both("this active", "it Harad"))
shadow("hills-of-ithilien", do.discard_attachment())

when_revealed(
    "the-dark-lords-summons",
    do.either(
        do.option(
            "The next enemy under The Cross-roads engages you",
            do.reveal_card(_NEXT_IN_THE_COLUMN, True, False),
        ),
        do.option(
            "Your weakest Harad enemy goes under The Black Gate",
            do.choose("Which one gets away?", "your Harad enemy lowest:attack", do.put("it", GATE)),
        ),
    ),
)

when_revealed(
    "marching-up-the-road",
    do.by(
        "each",
        do.either(
            do.option(
                "Return an enemy to the staging area",
                do.choose("Return which enemy?", "your enemy", do.to_staging("it")),
            ),
            do.option(
                "A Harad enemy from the encounter deck engages you",
                do.search(
                    "Choose a Harad enemy to engage you.",
                    "encounter-deck Harad enemy",
                    do.engage("it"),
                ),
            ),
        ),
    ),
)
shadow("marching-up-the-road", do.stronger(1), do.if_it_destroys(do.put("foe", GATE)))

when_revealed(
    "fierce-southrons",
    do.either(
        do.option("Every enemy in the staging area attacks you", all_attack_you("staging enemy")),
        do.option(
            "A Harad enemy goes under The Black Gate; reveal another card",
            do.choose(
                "Which one gets away?", "staging Harad enemy lowest:threat", do.put("it", GATE)
            ),
            do.reveal(),
        ),
    ),
)

when_revealed("arrows-thick-in-the-air", do.modify_all("Harad enemy", "round", archery=2))
shadow(
    "arrows-thick-in-the-air",
    do.either(
        do.option("The enemy attacks again", do.attack_again("foe")),
        do.option(
            "The enemy goes under The Black Gate after this attack",
            do.after_this_attack(do.put("foe", GATE)),
        ),
    ),
)

constant("oliphaunt", no_attachments=1, most_per_round=3)
forced("oliphaunt", "engaged", do.exhaust("your ally"), when="it this")
shadow("oliphaunt", do.stronger(3))

forced("haradrim-soldier", "engaged", do.attack_you("this"), when="it this")
shadow("haradrim-soldier", do.attack_again("foe"))

constant("haradrim-archer", threat=do.PLAYERS, archery=do.PLAYERS)
forced(
    "haradrim-archer",
    "engaged",
    do.if_able(do.assign(do.PLAYERS, "your character")),
    when="it this",
)
shadow("haradrim-archer", do.damage("defending", 1))
