"""The Setup text of campaign cards, boons and burdens. `campaign` holds the resolutions."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import setup
from hornburg.games.two_towers.rules.cards.player_effects import note, receive

setup("part-9", do.from_the_box("sarumans-voice", "encounter-deck"))
setup("part-10", do.by("each", do.from_the_box("the-searching-eye")))
setup(
    "part-11",
    do.by(
        "each",
        do.either(
            do.option("Each of your heroes gains a resource", do.add_resources("your hero", 1)),
            do.option(
                "Shuffle Brace of Coneys into your deck",
                do.from_the_box("brace-of-coneys"),
                note("earned", "brace-of-coneys"),
            ),
        ),
    ),
)
setup(
    "part-12",
    do.from_the_box("a-heavy-burden", "aside"),
    do.attach("aside a-heavy-burden", "Ring-bearer"),
)

for _gift in ("phial-of-galadriel", "three-golden-hairs", "lorien-rope", "leaf-wrapped-lembas"):
    setup(_gift, do.choose("Which hero carries this gift?", "hero", do.attach("this", "it")))
setup(
    "old-bogey-stories",
    do.by("first", do.choose("Which hero knows the stories?", "hero", do.attach("this", "it"))),
)
setup("ho-tom-bombadil", do.by("first", receive("this")))

for _objective in ("gandalfs-delay", "overcome-by-grief", "grievous-wound"):
    setup(_objective, do.to_staging("this"))
