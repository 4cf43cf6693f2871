"""The attachments of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    at_the_threat_limit,
    both,
    constant,
    playing,
    response,
)
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.groups import find, uids
from hornburg.games.two_towers.rules.phrases import listed
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import flow


def favor_of_the_valar(card: str) -> None:
    playing(
        card,
        arrives=(
            do.choose_player("which-player", do.if_none(f"your {card}", do.to_your_area("this"))),
        ),
    )
    at_the_threat_limit(card, *DISCARD_THIS, do.set_threat(45))


def sword_thain(card: str) -> None:
    gained = "sphere:leadership|sphere:tactics|sphere:spirit|sphere:lore"
    playing(card, f"unique ally player-card non-neutral|{gained}")
    constant(card, "host", becomes_hero=1)


def heir_of_valandil(card: str) -> None:
    playing(card, "Dúnedain hero")
    action(
        card,
        do.discount("Dúnedain ally", do.count("your enemy")),
        cost=EXHAUST_THIS,
        phase="planning",
    )


def athelas(card: str) -> None:
    playing(card, "Dúnedain|Healer character")
    cure = do.may_choose("discard-condition", "Condition attachment on-it", do.discard("it"))
    # Either half is reason enough to choose a character.
    action(
        card,
        do.choose("heal-character", "character", do.when(1, do.heal("it"), cure)),
        cost=(*DISCARD_THIS, do.exhaust("host")),
        use="heal spare",
    )


def secret_vigil(card: str) -> None:
    playing(card, "enemy", one_each=True)
    constant(card, "host", threat=-1)
    response(
        card,
        "destroyed",
        do.by("each", do.reduce_threat(do.printed("it", "threat"))),
        when="it host",
    )


def star_brooch(card: str) -> None:
    playing(card, "Dúnedain|Noldor hero", one_each=True)
    constant(card, "host", when="your enemy", willpower=1, firm_willpower=1)


def raven_winged_helm(card: str) -> None:
    playing(card, "sentinel hero", one_each=True)
    response(card, "damaging", do.cancel_damage(1), cost=EXHAUST_THIS, when="it host")


def hobbit_pony(card: str) -> None:
    playing(card, "Hobbit hero")
    action(card, do.commit("host", True), cost=EXHAUST_THIS, phase="quest")


def ranger_provisions(card: str) -> None:
    playing(card, "location", one_each=True)
    response(card, "explored", do.by("first", do.add_resources("your hero", 1)), when="it host")


def steed_of_imladris(card: str) -> None:
    playing(card, "sphere:spirit|Noldor hero")
    response(
        card, "committed", do.progress("active", 2), cost=(do.discard_from_hand(),), when="it host"
    )


def elven_spear(card: str) -> None:
    playing(card, "Noldor|Silvan hero")
    action(
        card,
        do.modify("host", "phase", attack=1),
        cost=(do.discard_from_hand(),),
        limit="phase",
        times=3,
    )


def silver_harp(card: str) -> None:
    playing(card, "hero sphere:spirit")
    response(card, "shed", do.to_your_hand("it discard"), cost=EXHAUST_THIS, yours=True)


def elf_friend(card: str) -> None:
    playing(card, "character")
    constant(card, "host", trait="Noldor Silvan")


@flow("tt.the_long_defeat")
def _heal_among(game: Saga, amount: Amount, cards: str) -> None:
    """Up to so much in all. Each character is healed once, which matters to Elrond."""
    left, wounded = work_out(game, amount), uids(find(game, cards))
    if left and wounded:
        rest = _heal_among(do.minus(left, do.THAT_MUCH), f"{listed(wounded)} non-it")
        most = do.least(left, do.total("it", "damage"))
        share = do.choose_number("how-many", 1, most, do.heal("it", do.THAT_MUCH), rest)
        game.then(do.may_choose("heal-character", listed(wounded), share))


def the_long_defeat(card: str) -> None:
    playing(card, "quest-card", one_each=True)
    reward = do.either(
        do.option("draw:2", do.draw(2)),
        do.option(f"{card}.heal", _heal_among(5, "your damaged character")),
    )
    response(card, "defeated", do.by("each", reward), when="it host", routine=True)


def sword_of_numenor(card: str) -> None:
    playing(card, "Dúnedain|Gondor hero")
    constant(card, "host", attack=1)
    response(
        card,
        "slew",
        do.add_resources("host", 1),
        cost=EXHAUST_THIS,
        when=both("it host", "other printed:hit_points>4"),
        routine=True,
    )


def weather_stained_cloak(card: str) -> None:
    playing(card, "Ranger character", one_each=True)
    response(card, "damaging", do.cancel_damage(1), cost=EXHAUST_THIS, when="it host committed")
