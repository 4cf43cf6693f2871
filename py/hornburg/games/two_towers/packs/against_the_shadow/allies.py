"""The allies of Against the Shadow."""

from hornburg.games.two_towers.content.cards import SPHERES
from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
    whenever,
)
from hornburg.games.two_towers.rules.timing import can_all
from hornburg.kernel import Step


def errand_rider(card: str) -> None:
    action(card, do.transfer("your hero", "hero", 1), cost=EXHAUST_THIS)


def minas_tirith_lampwright(card: str) -> None:
    def foresee(kind: str) -> tuple[Step, ...]:
        return (do.when_next("revealing", "game", do.discard_unresolved(f"it {kind}")),)

    response(card, "surged", do.name_one(do.ENCOUNTER_KINDS[:3], foresee), cost=DISCARD_THIS)


def citadel_custodian(card: str) -> None:
    playing(card, extra_cost=do.times(do.count("Gondor ally"), -1))


def damrod_spirit_ally(card: str) -> None:
    action(card, do.reduce_threat(do.count("staging enemy")), cost=DISCARD_THIS)


def hunter_of_lamedon(card: str) -> None:
    catch = do.when("it Outlands", do.to_hand("it"), otherwise=(do.discard("it"),))
    response(
        card, "played", do.look_at_top(1, catch, public=True), when=both("it this", do.FROM_HAND)
    )


def ithilien_tracker(card: str) -> None:
    track = do.when_next("added", "phase", do.modify("it", "phase", zero_threat=1), when="it enemy")
    action(card, track, cost=EXHAUST_THIS, use="muster")


def master_of_lore(card: str) -> None:
    def study(kind: str) -> tuple[Step, ...]:
        return (do.discount(f"lore {kind}", 1, least=1),)

    action(card, do.name_one(do.PLAYER_KINDS, study), cost=EXHAUST_THIS)


def envoy_of_pelargir(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("resources-to", "Gondor|Noble hero", do.add_resources("it", 1)),
        when="it this",
    )


def warrior_of_lossarnach(card: str) -> None:
    constant(card, "your Outlands character", defense=1)


def knights_of_the_swan(card: str) -> None:
    constant(card, "your Outlands character", attack=1)


def ethir_swordsman(card: str) -> None:
    constant(card, "your Outlands character", willpower=1)


def anfalas_herdsman(card: str) -> None:
    constant(card, "your Outlands character", hit_points=1)


def forlong(card: str) -> None:
    forced(
        card,
        "phase-begins",
        do.ready("this"),
        when=do.at_least(do.different("your Outlands ally", "sphere"), 4),
    )


def silvan_refugee(card: str) -> None:
    forced(card, "left", *DISCARD_THIS, when="it character non-this")


def harbor_master(card: str) -> None:
    response(card, "resources-added", do.modify("this", "round", defense=1), yours=True)


def white_tower_watchman(card: str) -> None:
    constant(
        card,
        when=do.any_of(*(do.every_hero(f"sphere:{it}") for it in SPHERES[:5])),
        takes_undefended=1,
    )


def denethor_leadership_ally(card: str) -> None:
    constant(card, willpower=do.times(do.count("your damaged hero"), -1))
    whenever(card, "this value:willpower=0", *DISCARD_THIS)


def ithilien_archer(card: str) -> None:
    response(card, "attacked", do.to_staging("other engaged"), when=both("it this", do.THAT_MUCH))


def knight_of_minas_tirith(card: str) -> None:
    # Engaging may send the enemy elsewhere or exhaust the Knight, so both are looked at afresh.
    charge = do.choose("which-enemy", "it engaged", *EXHAUST_THIS, do.strike("this", "it"))
    response(
        card,
        "entered",
        do.choose("engage-enemy", "staging enemy", do.engage("it"), do.if_able(charge)),
        when=both("it this", do.every_hero("tactics")),
    )


def pelargir_shipwright(card: str) -> None:
    constant(card, willpower=do.count("your spirit hero"))


def squire_of_the_citadel(card: str) -> None:
    response(
        card,
        "left",
        do.choose("resources-to", "Gondor hero", do.add_resources("it", 1)),
        when="it this",
    )


def guthlaf(card: str) -> None:
    playing(card, extra_cost=do.depending("Rohan hero", -1))
    constant(card, when="Gondor hero", sentinel=1)


def emery(card: str) -> None:
    arrive = do.choose_player("who-controls", do.put_into_play("this"))
    leave = do.if_any("$discarded tactics|lore|leadership", *DISCARD_THIS)
    action(
        card,
        do.discard_from_deck(3, arrive, leave),
        when=lambda game: can_all(game, (arrive,)),
        in_hand=True,
    )


def anborn_lore_ally(card: str) -> None:
    action(card, do.choose("take-back", "your discard Trap", do.to_hand("it")), cost=EXHAUST_THIS)


def pelargir_ship_captain(card: str) -> None:
    response(card, "entered", do.transfer("your hero", "hero", 1), when="it this")


def ered_nimrais_prospector(card: str) -> None:
    save = do.choose(f"{card}.card", "your discard", do.shuffle_in("it"))
    dig = do.or_else(do.discard_from_deck(3, save), do.discard_from_deck(do.count("your deck")))
    response(card, "entered", dig, when="it this")
