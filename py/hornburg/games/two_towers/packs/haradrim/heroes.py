"""The heroes of Haradrim."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, play_from_hand
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, response, setup
from hornburg.kernel import Step


def _ready_another(friend: str, bonus: Step) -> Step:
    """The friend can be chosen for the bonus alone."""
    help_out = do.if_any("it", do.ready("it"), do.if_any(f"it titled:{friend}", bonus))
    return do.choose("ready-hero", "hero non-this", help_out)


def gimli_leadership_hero(card: str) -> None:
    response(
        card,
        "defender-declared",
        _ready_another("Legolas", do.modify("it", "phase", attack=1)),
        cost=(do.spend("this", 1),),
        when="it this",
        limit="phase",
    )


def legolas_spirit_hero(card: str) -> None:
    response(
        card,
        "committed",
        _ready_another("Gimli", do.modify("it", "phase", willpower=1)),
        cost=(do.discard_from_hand(),),
        when="it this",
        limit="phase",
    )


def kahliel(card: str) -> None:
    constant(card, when="being-played Harad ally", may_pay=1)
    action(
        card,
        do.choose("ready-character", "Harad character", do.ready("it")),
        cost=(do.choose("discard-ally", "your hand Harad ally", do.discard("it")),),
        limit="phase",
    )


def thurindir(card: str) -> None:
    constant(card, willpower=do.count("victory side-quest"))
    setup(card, do.fetch(do.WHOLE_DECK, "side-quest"))


def hirgon(card: str) -> None:
    spur = do.may(f"{card}.spur", do.raise_threat(1), do.modify("it", "round", attack=1, defense=1))
    response(
        card,
        "quest-succeeded",
        play_from_hand("tactics ally", off=1, least=1, then=(spur,)),
        when="this committed",
    )


def fastred(card: str) -> None:
    response(
        card,
        "defended",
        do.reduce_threat(2),
        cost=(do.to_staging("other engaged"),),
        when="it this",
        limit="phase",
    )


def folco_boffin(card: str) -> None:
    constant(card, threat_cost=do.times(do.count("your Hobbit hero"), -1))
    action(card, do.reduce_threat(7), cost=DISCARD_THIS, limit="game-player", use="threat")


def quickbeam_tactics_hero(card: str) -> None:
    constant(card, no_restricted=1)
    action(card, do.ready("this"), cost=(do.damage("this", 2),), limit="phase")
