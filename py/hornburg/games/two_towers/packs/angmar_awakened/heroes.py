"""The heroes of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, constant, forced, response

#: In answer to "revealed": the card was on top, and not found by a search.
_FROM_THE_TOP = do.at_least(do.THAT_MUCH, 2)


def aragorn_tactics_hero(card: str) -> None:
    constant(card, "your enemy", defense=-1)
    response(
        card,
        "slew",
        do.choose("engage-enemy", "staging|engaged enemy non-your", do.engage("it")),
        when="it this",
    )


def halbarad_leadership_hero(card: str) -> None:
    constant(card, when="your enemy", quests_unexhausted=1)
    constant(card, "you", extra_engagements=1)


def merry_spirit_hero(card: str) -> None:
    response(
        card,
        "revealed",
        do.reduce_threat(do.total("it", "threat")),
        cost=EXHAUST_THIS,
        when=both("it enemy", _FROM_THE_TOP),
    )


def rossiel(card: str) -> None:
    constant(card, when="active trait-of:victory+location", willpower=2)
    constant(
        card,
        when=both(lambda game: game.attack and game.attack.by_enemy, "foe trait-of:victory+enemy"),
        defense=2,
    )


def dori_tactics_hero(card: str) -> None:
    shield = do.modify("it", "attack", defense=do.total("this", "defense"))
    response(card, "defender-declared", shield, cost=EXHAUST_THIS, when="it hero non-this")


def erestor_lore_hero(card: str) -> None:
    constant(card, "you", extra_draws=3)
    forced(card, "round-ends", do.discard_together("your hand"))


def amarthiul(card: str) -> None:
    constant(card, when="your enemy", tactics_icon=1)
    constant(card, when=do.at_least("your enemy", 2), income=1)


def arwen_undomiel_spirit_hero(card: str) -> None:
    gift = do.choose("resources-to", "Noldor|titled:Aragorn hero", do.add_resources("it", 1))
    action(card, gift, cost=(do.discard_from_hand(),), limit="round")
