"""Part 7: The Uruk-hai."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    both,
    constant,
    forced,
    response,
    shadow,
    stage,
    travel,
    unless,
    when_revealed,
    whenever,
)
from hornburg.games.two_towers.rules.campaign.arrival import logged_captives
from hornburg.games.two_towers.rules.cards.orcs import REVEAL_ANOTHER
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import Cards, find, word
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import flow

PURSUIT_AT_ISENGARD = 30

word("loose", lambda game, card: card.host == NONE)


@on_cards("tt.capture")
def capture(game: Saga, hero: Card, captor: Cards) -> None:
    moves.move(game, hero.uid, "captive", "", find(game, captor)[0].uid)


@flow("tt.take_captives")
def take_captives(game: Saga) -> None:
    """Those in the campaign log, or else one of each player's choosing."""
    if logged := logged_captives(game):
        game.then(*(capture(it, "to-isengard") for it in logged))
    else:
        prompt = "The Orcs carry off one of your heroes. Which?"
        choice = do.choose(prompt, "your hero non-fellowship", capture("it", "to-isengard"))
        game.then(do.by("each", choice))


def _pursue(amount: int) -> do.Option:
    return do.option(f"Raise the pursuit by {amount}", do.pursue(amount))


stage(
    "follow-the-orcs",
    side_a=(
        do.make_active("encounter-deck eastemnet topmost"),
        do.to_staging("encounter-deck ugluk"),
        do.to_staging("encounter-deck to-isengard"),
        do.shuffle(),
        take_captives(),
        do.pursue(10),
    ),
)
constant("follow-the-orcs", quest_points=do.PURSUIT)
constant("follow-the-orcs", "ugluk", cannot_leave_staging=1, cannot_take_damage=1)
forced("follow-the-orcs", "combat-ends", do.pursue(do.count("staging enemy")))

stage(
    "rescue-the-captives",
    side_a=(
        do.by(
            "each",
            do.search(
                "Choose an Uruk-hai for the staging area.",
                "encounter-deck|encounter-discard Uruk-hai enemy",
                do.reveal_card("it"),
            ),
        ),
    ),
)
constant("rescue-the-captives", quest_points=do.PURSUIT)
constant("rescue-the-captives", when="ugluk", cannot_advance=1)
response("rescue-the-captives", "destroyed", do.pursue(-1), when="it enemy", routine=True)

# The pursuit is set once the Captives have been chosen.
whenever(
    "to-isengard",
    both(lambda game: game.pursuit or game.phase != "setup", unless("captive")),
    do.lose("captives-lost"),
)
forced(
    "to-isengard",
    "refresh-ends",
    do.pursue(1),
    do.if_less(PURSUIT_AT_ISENGARD - 1, do.PURSUIT, do.lose("isengard-reached")),
)

constant("ugluk", no_attachments=1, no_allies=1)

forced(
    "grishnakh",
    "entered",
    do.by(
        "first", do.choose("Grishnákh seizes a Captive. Which?", "captive", capture("it", "this"))
    ),
    when="it this",
)
forced(
    "grishnakh", "destroyed", capture("captive loose", "to-isengard"), when="it this", early=True
)
forced("grishnakh", "left", do.discard("captive loose"), when="it this")
forced("grishnakh", "quest-ends", do.damage("captive on-this", 1))

when_revealed("ugluks-uruk-hai", do.either(_pursue(3), REVEAL_ANOTHER))

response("the-wold", "explored", do.by("each", do.draw()), when="it this active", routine=True)
travel("the-wold", do.pursue(1))

response("eastemnet", "explored", do.add_resources("hero", 1), when="it this active", routine=True)
travel("eastemnet", do.pursue(1))

constant("plains-of-rohan", threat=do.count("staging location"))
shadow("plains-of-rohan", do.stronger(1), do.if_it_destroys(do.pursue(1)))

forced("banks-of-entwash", "progress-placed", do.pursue(1), when="it this")
shadow(
    "banks-of-entwash",
    do.either(_pursue(1), do.option("The attack is undefended", do.undefended())),
)

constant("rest-by-night", uncancellable=1)
when_revealed(
    "rest-by-night",
    do.either(
        do.option(
            "End the quest phase; the pursuit rises by 3", do.end_quest_phase(), do.pursue(3)
        ),
        do.option("Deal 1 damage to each questing character", do.damage("committed", 1)),
    ),
)

when_revealed("strange-weariness", do.modify_all("committed", "round", willpower=-1))
shadow("strange-weariness", do.attack_again("foe"))

when_revealed("unseen-barrier", do.modify_all("quest", "round", most_per_round=3))
shadow("unseen-barrier", do.stronger(1), do.if_it_destroys(do.pursue(1)))
