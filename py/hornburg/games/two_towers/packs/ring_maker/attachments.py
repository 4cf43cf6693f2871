"""The attachments of The Ring-maker."""

from hornburg.games.two_towers.content.cards import SPHERES
from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS, unscathed
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    remembers,
    response,
)
from hornburg.games.two_towers.rules.amounts import worked_out
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import value
from hornburg.kernel import Step


def keys_of_orthanc(card: str) -> None:
    playing(card, "hero")
    response(
        card, "doomed", do.add_resources("host", 1), cost=EXHAUST_THIS, yours=True, routine=True
    )


def o_lorien(card: str) -> None:
    playing(card, "hero")
    action(card, do.discount("Silvan ally", 1, least=1, anyone=True), cost=EXHAUST_THIS)


def rohan_warhorse(card: str) -> None:
    playing(card, "sphere:tactics|Rohan hero")
    response(card, "slew", do.ready("host"), cost=EXHAUST_THIS, when="it host", routine=True)


def silver_lamp(card: str) -> None:
    playing(card, "hero sphere:spirit")
    constant(card, "you", when="host ready", open_shadows=1)


def firefoot(card: str) -> None:
    playing(card, "sphere:tactics|Rohan hero")
    constant(card, "host", attack=do.depending("host titled:Éomer", 2, 1))
    trample = do.choose("damage-enemy", "your enemy non-unique", do.damage("it", do.THAT_MUCH))
    response(card, "slew", trample, cost=EXHAUST_THIS, when="it host alone", routine=True)


@worked_out("fallen-threat-cost")
def _threat_cost_as_it_fell(game: Saga) -> int:
    """An ally has one only under Messenger of the King."""
    hero = game.as_it_was(game.it)
    if game.printed(hero.uid).kind != "hero" and all(
        it.messenger != hero.uid for it in game.players.values()
    ):
        return 0
    # Mirlonde lowers her own, so the hero has to be in play while it is read.
    board = game.board
    game.board, game._modifiers = board | {hero.uid: hero}, None
    cost = value(game, hero, "threat_cost")
    game.board, game._modifiers = board, None
    return cost


def the_fall_of_gil_galad(card: str) -> None:
    playing(card, "hero")
    response(
        card,
        "destroyed",
        do.reduce_threat(_threat_cost_as_it_fell()),
        cost=(do.put("this", "victory"),),
        when="it host",
    )


def elven_mail(card: str) -> None:
    playing(card, "Noldor|Silvan character")
    constant(card, "host", hit_points=2, sentinel=1)


def warden_of_arnor(card: str) -> None:
    playing(card, "Scout hero")
    remembers(card, "revealed")
    is_first = do.at_most(do.happened("revealed", "round", "location"), 1)
    forced(
        card,
        "revealed",
        do.progress("it", 1),
        when=both("it location", "host committed", do.FROM_THE_DECK, is_first),
    )


def leaf_brooch(card: str) -> None:
    playing(card, "hero", one_each=True)
    for sphere in SPHERES[:5]:
        constant(card, f"your first:{sphere}+event", when=f"host {sphere}", secrecy=1)


def lembas(card: str) -> None:
    playing(card, "hero", only_if="your Noldor|Silvan hero", needs="needs-card")
    action(card, do.ready("host"), do.heal("host", 3), cost=DISCARD_THIS)


def bow_of_the_galadhrim(card: str) -> None:
    playing(card, "Silvan ranged character")
    constant(card, "host", attack=do.depending(do.all_of("host attacking", "foe non-your"), 2, 1))


def wingfoot(card: str) -> None:
    def watch_for(kind: str) -> tuple[Step, ...]:
        spring = do.and_then(do.exhaust("this"), do.ready("host"))
        return (
            do.each_time(
                "revealing",
                "phase",
                do.if_any("host exhausted non-cannot_ready", spring),
                when=f"it {kind}",
            ),
        )

    playing(card, "Ranger hero")
    response(
        card,
        "committed",
        do.name_one(do.ENCOUNTER_KINDS[:3], watch_for),
        when="it host",
        routine=True,
    )


def defender_of_the_west(card: str) -> None:
    playing(card, "unique ally non-objective")
    constant(card, "host", follows_first=1, takes_undefended=1)


def heir_of_mardil(card: str) -> None:
    playing(card, "Noble hero")
    response(
        card, "resources-gained", do.ready("host"), cost=EXHAUST_THIS, when="it host", routine=True
    )


def mirror_of_galadriel(card: str) -> None:
    playing(card, "titled:Galadriel character")
    action(card, do.and_then(do.fetch(10), do.discard_at_random(1)), cost=EXHAUST_THIS)


def cloak_of_lorien(card: str) -> None:
    playing(card, "Noldor|Silvan character", one_each=True)
    constant(card, "host", defense=do.depending("active Forest", 2, 1))


def nenya(card: str) -> None:
    playing(card, "titled:Galadriel character")
    constant(card, "host", lore_icon=1)
    lend = do.modify("it", "phase", willpower=do.total("host", "willpower"))
    action(
        card,
        do.choose("which-character", "character non-host", lend),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
        phase="quest",
    )


def the_days_rising(card: str) -> None:
    playing(card, "sentinel hero")
    response(
        card,
        "defended",
        do.add_resources("host", 1),
        cost=EXHAUST_THIS,
        when=both("it host", unscathed(card)),
        routine=True,
    )


def captain_of_gondor(card: str) -> None:
    playing(card, "Warrior hero")
    response(
        card,
        "engaged",
        do.modify("host", "round", attack=1, defense=1),
        cost=EXHAUST_THIS,
        when=do.BY_CHOICE,
        yours=True,
        routine=True,
    )
