"""The heroes of Against the Shadow."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, response


def beregond_tactics_hero(card: str) -> None:
    constant(card, "Weapon|Armor attachment", when="target this", cost=-2)


def hirluin_the_fair(card: str) -> None:
    constant(card, when="being-played Outlands ally", may_pay=1)


def mirlonde(card: str) -> None:
    constant(card, "your lore hero", threat_cost=-1)


def boromir_leadership_hero(card: str) -> None:
    constant(card, "Gondor ally", when="this value:resources", attack=1)


def pippin_spirit_hero(card: str) -> None:
    hide = do.and_then(
        do.to_staging("it your"), do.modify_against_you("it", "round", cannot_engage=1)
    )
    response(
        card, "engaged", hide, cost=(do.raise_threat(3),), when=do.every_hero("Hobbit"), yours=True
    )


def faramir_lore_hero(card: str) -> None:
    constant(card, attack=do.count("staging enemy"))


def caldara(card: str) -> None:
    # Her discard makes Prince Imrahil a hero, so he is reason enough to offer it beforehand.
    heir = do.count("your prince-imrahil-spirit-ally ally non-blank if:this+in-play")
    rally = do.choose("ally-into-play", "your discard spirit ally", do.put_into_play("it"))
    action(
        card,
        do.repeat(do.plus(do.count("your spirit hero non-this"), heir), rally),
        cost=DISCARD_THIS,
        limit="game-player",
    )


def theoden_tactics_hero(card: str) -> None:
    constant(card, "tactics hero", willpower=1)
