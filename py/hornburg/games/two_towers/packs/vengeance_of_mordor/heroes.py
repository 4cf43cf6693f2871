"""The heroes of Vengeance of Mordor."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS, draws
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, response


def frodo_baggins_leadership_hero(card: str) -> None:
    response(
        card,
        "committed",
        do.choose("ready-character", "committed unique character non-this", do.ready("it")),
        do.when_next("quest-succeeded", "phase", do.reduce_threat(1)),
        cost=(do.spend("this", 1),),
        when="it this",
    )


def thorin_stonehelm(card: str) -> None:
    response(
        card,
        "attacker-declared",
        do.choose("damage-enemy", "your enemy", do.damage("it", 1)),
        cost=(do.discard_from_deck(1),),
        when="it this",
    )


def lothiriel(card: str) -> None:
    constant(card, when="titled:Éomer character", trait="Rohan")
    escort = do.choose(
        "ally-into-play",
        "your hand ally trait-of:this",
        do.enter("it", exhausted=True, committed=True),
        do.later("phase-ends", "it", do.shuffle_in("it in-play")),
    )
    response(card, "committed", escort, when="it this")


def gildor_inglorion_leadership_hero(card: str) -> None:
    action(card, draws(1), cost=(do.spend("this", 1),), limit="round")


def gwaihir_tactics_hero(card: str) -> None:
    constant(card, no_restricted=1, stays_exhausted=1)
    for trigger in ("entered", "left"):
        response(card, trigger, do.once("phase", card, do.ready("this")), when="it Eagle ally")


def aragorn_spirit_hero(card: str) -> None:
    lessen = do.modify("it", "phase", threat=do.times(do.total("this", "willpower"), -1))
    has_fallen_to_0 = do.all_of(do.THAT_MUCH, "it value:threat=0")
    scout = do.with_amount(
        do.total("it", "threat"), lessen, do.if_able(do.when(has_fallen_to_0, do.progress("it", 1)))
    )
    action(
        card,
        do.choose("which-location", "staging location", scout),
        cost=EXHAUST_THIS,
        limit="round",
    )
