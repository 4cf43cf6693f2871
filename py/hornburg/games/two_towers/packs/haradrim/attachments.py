"""The attachments of Haradrim."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    TO_VICTORY,
    trap_in_your_area,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    playing,
    reads_topmost,
    response,
)


def dwarven_shield(card: str) -> None:
    playing(card, "Dwarf hero")
    constant(card, "host", defense=1)
    response(
        card,
        "damaged",
        do.add_resources("host", 1),
        cost=EXHAUST_THIS,
        when=both("it host non-unhurt", "other foe"),
        routine=True,
    )


def mirkwood_long_knife(card: str) -> None:
    playing(card, "Silvan hero")
    constant(card, "host", willpower=1, attack=1)


def the_road_goes_ever_on(card: str) -> None:
    playing(card, "quest-card")
    search = do.choose_player("whose-deck", do.fetch(do.WHOLE_DECK, "side-quest"))
    response(card, "defeated", do.by("first", search), when="it host", routine=True)


def dwarf_pipe(card: str) -> None:
    playing(card, "Dwarf character", one_each=True)
    response(card, "milled", do.to_bottom("it discard"), cost=EXHAUST_THIS, yours=True)


def kahliels_headdress(card: str) -> None:
    playing(card, "titled:Kahliel character")
    reads_topmost(card, "Harad ally")
    constant(card, "Harad character", willpower=1)
    action(
        card, do.shuffle_in("your discard Harad ally topmost"), cost=EXHAUST_THIS, phase="refresh"
    )


def steed_of_the_north(card: str) -> None:
    playing(card, "Dúnedain|Ranger hero")
    response(card, "engaged", do.ready("host"), cost=EXHAUST_THIS, yours=True, routine=True)


def _calling(name: str, trait: str) -> None:
    """The whole text of the four Skills that give a trait."""
    playing(name, "hero", one_each=True)
    constant(name, "host", trait=trait)
    response(name, "played", do.draw(), when=both("it this", do.FROM_HAND), theirs=True)


def mighty_warrior(card: str) -> None:
    _calling(card, "Warrior")


def doughty_ranger(card: str) -> None:
    _calling(card, "Ranger")


def fearless_scout(card: str) -> None:
    _calling(card, "Scout")


def diligent_noble(card: str) -> None:
    _calling(card, "Noble")


def haradrim_spear(card: str) -> None:
    playing(card, "Harad character")
    constant(card, "host", attack=1)
    throw = do.and_then(do.after_this_attack(*DISCARD_THIS), do.modify("host", "attack", attack=3))
    response(card, "attacker-declared", throw, when="it host")


def the_red_arrow(card: str) -> None:
    playing(card, "Gondor hero")
    constant(card, "host", willpower=1)
    response(
        card,
        "quest-succeeded",
        do.search_top(5, "ally", do.put_into_play("it"), prompt="ally-into-play"),
        cost=TO_VICTORY,
        when=both("host committed", do.VALOUR),
    )


def fireside_song(card: str) -> None:
    playing(card, "Hobbit hero", one_each=True)
    constant(card, "host", willpower=do.count("Song on-it"))


def song_of_hope(card: str) -> None:
    playing(card, "hero", one_each=True)
    action(
        card,
        do.modify("host", "phase", willpower=1),
        cost=(do.spend("host", 1),),
        limit="phase",
        times=3,
    )


def dunedain_pipe(card: str) -> None:
    playing(card, "Dúnedain character", one_each=True)
    bury = do.choose(f"{card}.bury", "your hand", do.to_bottom("it"))
    action(card, do.draw(), cost=(*EXHAUST_THIS, bury))


def legacy_blade(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", attack=do.least(3, do.count("victory side-quest")))


def followed(card: str) -> None:
    trap_in_your_area(card)
    constant(
        card,
        "players",
        when="host your enemy",
        staging_threat=do.times(do.printed("host", "threat"), -1),
    )


def magic_ring(card: str) -> None:
    playing(card, "hero", one_each=True)
    powers = do.either(
        do.option(f"{card}.resource", do.add_resources("host", 1)),
        do.option(f"{card}.ready", do.ready("host")),
        do.option("heal:1", do.heal("host", 1)),
    )
    action(card, powers, cost=(*EXHAUST_THIS, do.raise_threat(1)), use="ready heal")
