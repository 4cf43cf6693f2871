"""Part 7: The Uruk-hai."""

from hornburg.games.two_towers.packs.encounter_effects import REVEAL_ANOTHER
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
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.phrases import word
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
        choice = do.choose(
            "follow-the-orcs.captive", "your hero non-fellowship", capture("it", "to-isengard")
        )
        game.then(do.by("each", choice))


def _pursue(amount: int) -> do.Option:
    return do.option(f"raise-pursuit:{amount}", do.pursue(amount))


def to_isengard(card: str) -> None:
    # The pursuit is set once the Captives have been chosen.
    whenever(
        card,
        both(lambda game: game.pursuit or game.phase != "setup", unless("captive")),
        do.lose("captives-lost"),
    )
    forced(
        card,
        "refresh-ends",
        do.pursue(1),
        do.if_less(PURSUIT_AT_ISENGARD - 1, do.PURSUIT, do.lose("isengard-reached")),
    )


def ugluk(card: str) -> None:
    constant(card, no_attachments=1, no_allies=1)


def grishnakh(card: str) -> None:
    forced(
        card,
        "entered",
        do.by("first", do.choose(f"{card}.captive", "captive", capture("it", "this"))),
        when="it this",
    )
    forced(card, "destroyed", capture("captive loose", "to-isengard"), when="it this", early=True)
    forced(card, "left", do.discard("captive loose"), when="it this")
    forced(card, "quest-ends", do.damage("captive on-this", 1))


def ugluks_uruk_hai(card: str) -> None:
    when_revealed(card, do.either(_pursue(3), REVEAL_ANOTHER))


def the_wold(card: str) -> None:
    response(card, "explored", do.by("each", do.draw()), when="it this active", routine=True)
    travel(card, do.pursue(1))


def eastemnet(card: str) -> None:
    response(card, "explored", do.add_resources("hero", 1), when="it this active", routine=True)
    travel(card, do.pursue(1))


def plains_of_rohan(card: str) -> None:
    constant(card, threat=do.count("staging location"))
    shadow(card, do.stronger(1), do.if_it_destroys(do.pursue(1)))


def banks_of_entwash(card: str) -> None:
    forced(card, "progress-placed", do.pursue(1), when="it this")
    shadow(
        card,
        do.either(_pursue(1), do.option(f"{card}.undefended", do.undefended())),
    )


def rest_by_night(card: str) -> None:
    constant(card, uncancellable=1)
    when_revealed(
        card,
        do.either(
            do.option(f"{card}.rest", do.end_quest_phase(), do.pursue(3)),
            do.option("damage-questers:1", do.damage("committed", 1)),
        ),
    )


def strange_weariness(card: str) -> None:
    when_revealed(card, do.modify_all("committed", "round", willpower=-1))
    shadow(card, do.attack_again("foe"))


def unseen_barrier(card: str) -> None:
    when_revealed(card, do.modify_all("current-quest", "round", most_per_round=3))
    shadow(card, do.stronger(1), do.if_it_destroys(do.pursue(1)))


def follow_the_orcs(card: str) -> None:
    stage(
        card,
        side_a=(
            do.make_active("encounter-deck eastemnet topmost"),
            do.to_staging("encounter-deck ugluk"),
            do.to_staging("encounter-deck to-isengard"),
            do.shuffle(),
            take_captives(),
            do.pursue(10),
        ),
    )
    constant(card, quest_points=do.PURSUIT)
    constant(card, "ugluk", cannot_leave_staging=1, cannot_take_damage=1)
    forced(card, "combat-ends", do.pursue(do.count("staging enemy")))


def rescue_the_captives(card: str) -> None:
    stage(
        card,
        side_a=(
            do.by(
                "each",
                do.search(
                    f"{card}.enemy",
                    "encounter-deck|encounter-discard Uruk-hai enemy",
                    do.reveal_card("it"),
                ),
            ),
        ),
    )
    constant(card, quest_points=do.PURSUIT)
    constant(card, when="ugluk", cannot_advance=1)
    response(card, "destroyed", do.pursue(-1), when="it enemy", routine=True)
