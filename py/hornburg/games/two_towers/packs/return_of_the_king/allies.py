"""The allies of The Return of the King."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    playing,
    response,
)


def prince_imrahil_spirit_ally(card: str) -> None:
    constant(card, when="your discard hero", becomes_hero=1)


def grimbold(card: str) -> None:
    action(
        card,
        do.choose("hold-off-enemy", "engaged enemy", do.hold_off("it", "phase")),
        cost=DISCARD_THIS,
        phase="combat",
    )


def halbarad_leadership_ally(card: str) -> None:
    playing(card, extra_cost=do.times(do.count("your enemy"), -1))
    constant(card, "your enemy", engagement=10)


def ghan_buri_ghan(card: str) -> None:
    constant(card, willpower=do.total("active", "threat"))
    action(
        card,
        do.choose("which-location", "staging location", do.travel_to("it")),
        cost=DISCARD_THIS,
        phase="travel",
        when=do.no("active"),
    )


def rosie_cotton(card: str) -> None:
    hers = do.total("this", "willpower")
    gifts = (
        do.option(f"{card}.{stat}", do.modify("it", "phase", trait="", **{stat: hers}))
        for stat in ("willpower", "attack", "defense")
    )
    action(
        card,
        do.choose("which-hero", "Hobbit hero", do.either(*gifts)),
        cost=EXHAUST_THIS,
        limit="phase",
    )


def elfhelm_tactics_ally(card: str) -> None:
    action(
        card,
        do.and_then(do.put_into_play("this"), do.later("phase-ends", "this", *DISCARD_THIS)),
        cost=(do.pay_from(1, "your Rohan hero"),),
        in_hand=True,
        use="prevent finish",
    )


def _hunts_orcs(name: str) -> None:
    response(name, "engaged", do.ready("this"), when=both("it Orc", do.BY_CHOICE), yours=True)


def elladan_lore_ally(card: str) -> None:
    constant(card, when="titled:Elrohir character", attack=2)
    _hunts_orcs(card)


def elrohir_spirit_ally(card: str) -> None:
    constant(card, when="titled:Elladan character", defense=2)
    _hunts_orcs(card)
