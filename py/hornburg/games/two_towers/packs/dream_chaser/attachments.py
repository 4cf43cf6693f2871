"""The attachments of Dream-chaser."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    moves_for_a_resource,
    trap,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, constant, playing, response


def explorers_almanac(card: str) -> None:
    playing(card, "staging location")
    constant(card, "host", takes_quest_progress=1)


def vigilant_guard(card: str) -> None:
    playing(card, "Warrior character", one_each=True)
    constant(card, "host", hit_points=2)
    response(card, "assigned", do.redirect_damage("host", 1))


def grappling_hook(card: str) -> None:
    playing(card, "character")
    board = do.for_each(
        "host", do.modify("it", "phase", quests_with_attack=1), do.commit("it", True)
    )
    action(card, board, cost=DISCARD_THIS, phase="quest")


def mariners_compass(card: str) -> None:
    playing(card, "sphere:leadership|Scout character")
    movable = "staging location non-immune non-cannot_leave_staging"
    switch = do.choose(f"{card}.out", movable, do.shuffle_in("it"), do.to_staging("other"))
    search = do.search_top(5, "location", switch, deck="encounter-deck", prompt=f"{card}.in")
    response(card, "travel-begins", search, cost=(*EXHAUST_THIS, do.exhaust("host")), when=movable)


def to_the_sea_to_the_sea(card: str) -> None:
    playing(card, "Noldor character")
    cheaper = do.discount("Noldor ally", do.THAT_MUCH, least=1, anyone=True)
    action(
        card,
        do.pick("discard-from-hand", "your hand", do.discard("it"), least=1, then=(cheaper,)),
        cost=EXHAUST_THIS,
    )


def narya(card: str) -> None:
    playing(card, "titled:Círdan_the_Shipwright|titled:Gandalf character")
    constant(card, "host", leadership_icon=1)
    kindle = (do.if_able(do.ready("it")), do.modify("it", "phase", attack=1, defense=1))
    action(
        card,
        do.pick("ready-ally", "ally", *kindle, least=1, most=2),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
    )


def rod_of_the_steward(card: str) -> None:
    playing(card, "Gondor hero")
    action(card, do.draw(), cost=(do.spend("host", 2),))


def in_service_of_the_steward(card: str) -> None:
    playing(card, "character")
    constant(card, "host", trait="Gondor")


def raiment_of_war(card: str) -> None:
    playing(card, "Warrior character")
    # On top of its printed keyword.
    constant(card, restricted=1)
    constant(card, "host", attack=1, defense=1, hit_points=2)


def guarded_ceaselessly(card: str) -> None:
    playing(card, "location")
    watch = do.choose("exhaust-character", "your Ranger|Scout character", do.exhaust("it"))
    action(card, do.modify("host", "phase", threat=-2), cost=(watch,), use="quest")


def armored_destrier(card: str) -> None:
    playing(card, "sphere:leadership|sentinel hero")
    # You choose among the attacked player's enemies. An immune one's shadow cards are not immune.
    unshadow = do.by_the_rules(do.choose(f"{card}.enemy", "$foes", do.discard_shadow("it")))
    then = do.by("who", do.call("foes", "your enemy non-other", do.by("host", unshadow)))
    response(
        card,
        "withstood",
        do.and_then(do.ready("host"), then),
        cost=EXHAUST_THIS,
        when="it host",
        routine=True,
    )


def entangling_nets(card: str) -> None:
    trap(card)
    constant(card, "host", attack=-2, defense=-2)


def dunedain_remedy(card: str) -> None:
    playing(card, "hero")
    response(card, "attached", do.heal("other hero", 1), when="it this")
    moves_for_a_resource(card)


def hithlain(card: str) -> None:
    playing(card, "location", one_each=True)
    response(card, "played", do.progress("host", 1), when=both("it Silvan ally", do.FROM_HAND))


def strider(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", when=do.at_most("your hero", 2), quests_unexhausted=1)
    constant(card, "host", when=do.at_most("your character", 5), willpower=2)


def rune_master(card: str) -> None:
    playing(card, "Ranger|sphere:leadership hero")
    response(
        card, "attached", do.add_resources("other hero", 1), cost=EXHAUST_THIS, when="it Signal"
    )


def windfola(card: str) -> None:
    playing(card, "hero|titled:Éowyn sphere:spirit|titled:Éowyn")
    constant(card, "host", willpower=1)
    response(card, "uncommitted", do.commit("host"), cost=EXHAUST_THIS, when="it host")


def ranger_spear(card: str) -> None:
    playing(card, "Ranger character")
    constant(
        card,
        "host",
        attack=do.depending(do.all_of("host attacking", "foe with:attachment/captive"), 2, 1),
    )


def prince_of_dol_amroth(card: str) -> None:
    playing(card, "titled:Prince_Imrahil character")
    constant(card, "host", trait="Outlands")
    four_spheres = do.at_least(do.different("your Outlands ally", "sphere"), 4)
    constant(card, "host", when=both("host hero", four_spheres), income=1)
