"""The encounter sets Orcs of the White Hand and Snaga Orcs."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import forced, shadow, when_revealed

REVEAL_ANOTHER = do.option("Reveal another encounter card", do.reveal())

when_revealed(
    "isengard-uruk",
    do.either(do.option("Assign 3 damage", do.assign(3, "your character")), REVEAL_ANOTHER),
)

forced("uruk-hai-fighter", "killed", do.to_staging("this in-play"), when="it this")
shadow("uruk-hai-fighter", do.discard_attachment())

when_revealed(
    "fighting-uruk-hai",
    do.search(
        "Choose an Uruk-hai to engage you.",
        "encounter-deck|encounter-discard Uruk-hai enemy",
        do.reveal_card("it", True),
    ),
    do.modify_all("your enemy", "round", adds_threat=1),
)

when_revealed(
    "snaga", do.discard_at_random(1, do.modify("this", "round", threat=do.printed("it", "cost")))
)

when_revealed(
    "sarumans-orders",
    do.by(
        "each",
        do.either(
            do.option(
                "Return an enemy to the staging area",
                do.choose("Return which enemy?", "your enemy", do.to_staging("it")),
            ),
            do.option("Reveal an encounter card", do.reveal()),
        ),
    ),
)
shadow("sarumans-orders", do.stronger(1), do.if_it_destroys(do.to_staging("foe")))
