"""The heroes of Dream-chaser."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    forced,
    remembers,
    response,
    setup,
    unless,
)


def cirdan_the_shipwright(card: str) -> None:
    constant(card, "you", extra_draws=1)
    remembers(card, "resource-draw")
    forced(
        card,
        "resource-draw",
        do.choose("discard-from-hand", "your hand phase:resource-draw", do.discard("it")),
        yours=True,
    )


def galdor_of_the_havens_lore_hero(card: str) -> None:
    response(
        card,
        "kept-hand",
        do.pick("discard-from-hand", "your hand", do.discard("it"), then=(do.draw(do.THAT_MUCH),)),
        yours=True,
    )
    action(card, do.draw(6), when=unless("your hand"), limit="game-player")


def denethor_leadership_hero(card: str) -> None:
    setup(card, do.add_resources("this", 2))
    action(card, do.transfer("this", "Gondor hero", 1), limit="round")


def lanwyn(card: str) -> None:
    rouse = do.either(
        do.option(f"{card}.ready", do.ready("this")),
        do.option("more-willpower:2", do.modify("this", "phase", willpower=2)),
    )
    response(card, "surged", rouse, limit="phase", times=2, routine=True)


def elfhelm_leadership_hero(card: str) -> None:
    constant(card, "hero sphere:spirit with:Mount", willpower=1)
    constant(card, "hero sphere:tactics with:Mount", attack=1)
    constant(card, "hero sphere:leadership with:Mount", defense=1)


def argalad(card: str) -> None:
    strength, threat = do.total("this", "attack"), do.total("it", "threat")
    pin = do.modify("it", "phase", threat=do.times(strength, -1))
    shot = do.when(
        do.all_of(threat, do.at_least(strength, threat)), pin, do.damage("it", 1), otherwise=(pin,)
    )
    action(
        card,
        do.choose("which-enemy", "staging enemy", shot),
        cost=EXHAUST_THIS,
        limit="round",
        use="quest spare",
    )


def naasiyah(card: str) -> None:
    constant(card, when="being-played ally", cannot_pay=1)
    effort = do.either(
        do.option("more-attack:2", do.modify("this", "attack", attack=2)),
        do.option("more-defense:2", do.modify("this", "attack", defense=2)),
    )
    action(card, effort, cost=(do.spend("this", 1),), when="this attacking|defending")


def prince_imrahil_tactics_hero(card: str) -> None:
    leave = do.later("phase-ends", "it", do.shuffle_in("it in-play"))
    muster = do.search_top(
        5, "ally trait-of:this", do.put_into_play("it"), leave, prompt="ally-into-play"
    )
    action(
        card,
        muster,
        cost=(do.spend("this", 1),),
        phase="combat",
        limit="round",
        use="prevent finish",
    )
