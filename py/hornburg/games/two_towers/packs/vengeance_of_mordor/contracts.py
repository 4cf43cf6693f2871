"""The contracts of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import BY_CODE, Printed
from hornburg.games.two_towers.content.contracts import LOOT, can_be_loot
from hornburg.games.two_towers.content.decks import from_option
from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import moves, state
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    at_the_threat_limit,
    both,
    constant,
    forced,
    remembers,
    response,
    setup,
    whenever,
)
from hornburg.games.two_towers.rules.arriving import put_under_guard
from hornburg.games.two_towers.rules.collection import bring_from_collection, on_the_shelf, shelf
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.timing import flow
from hornburg.games.two_towers.rules.values import value

SIDE_A, SIDE_B = "this non-flipped", "this flipped"


def fellowship_contract(card: str) -> None:
    constant(card, "your ally non-unique non-in-play", cannot_enter=1)
    constant(card, "your ally non-in-play", when=SIDE_B, cannot_enter=1)
    constant(card, "your character", when=SIDE_B, willpower=1, attack=1, defense=1)
    company = do.count("your unique character")
    whenever(
        card, do.all_of(SIDE_A, do.at_least(company, 9), do.at_most(company, 9)), do.flip("this")
    )
    forced(card, "left", do.flip("this flipped"), when=both(SIDE_B, "it character"), yours=True)


@shelf("the-burglars-turn", "attachment")
def _is_new_loot(game: Saga, card: Printed) -> bool:
    return can_be_loot(card) and all(game.title(it) != card.title for it in _loot(game))


def _loot(game: Saga) -> list[int]:
    return game.piles.get(state.LOOT[game.you], [])


@flow("tt.bring_listed_loot")
def _bring_listed_loot(game: Saga) -> None:
    game.piles[state.LOOT[game.you]] = []
    for code in from_option(game.options["decks"][game.seats.index(game.you)]).loot:
        moves.put(game, bring_from_collection(game, BY_CODE[code].id), state.LOOT[game.you])


@flow("tt.gather_loot")
def _gather_loot(game: Saga, at_random: bool) -> None:
    card, pile = "the-burglars-turn", state.LOOT[game.you]
    if game.it in game.piles["aside"]:
        moves.put(game, game.it, pile)
    while at_random and len(_loot(game)) < LOOT and (left := on_the_shelf(game, card)):
        moves.put(game, bring_from_collection(game, game.roll(left)), pile)
    if len(_loot(game)) < LOOT and on_the_shelf(game, card):
        one = do.from_collection(f"{card}.loot", card, _gather_loot(False))
        game.then(
            do.either(
                do.option(f"{card}.random", _gather_loot(True)), do.option(f"{card}.choose", one)
            )
        )
    else:
        moves.shuffle(game, pile)


@on_cards("tt.hide_loot", lambda game, place: _loot(game))
def _hide_loot(game: Saga, place: Card) -> None:
    game.learned = game.decisions
    put_under_guard(game, _loot(game)[-1], place.uid, "loot")


def the_burglars_turn(card: str) -> None:
    setup(card, _bring_listed_loot(), _gather_loot(False), do.flip("this"))
    constant(card, "active", when=SIDE_B, quest_points=do.count("attachment on-it"))
    forced(card, "travelled", _hide_loot("it active"), when=SIDE_B)
    claim = do.either(
        do.option(f"{card}.wear", do.bring_in("it", unguarded=True)),
        do.option(f"{card}.keep", do.to_hand("it")),
    )
    forced(
        card,
        "explored",
        do.for_each("your discard left-with-it was:guarded", claim),
        when="it active",
    )


def _are_all_armed(game: Saga) -> bool:
    return all(
        sum(value(game, it, "restricted") for it in find(game, f"on:#{hero.uid}")) >= 2
        for hero in find(game, "your hero")
    )


def forth_the_three_hunters(card: str) -> None:
    remembers(card, "played")
    constant(card, "your hero", extra_restricted=1)
    is_first = do.no(do.happened("played", "round", "printed:restricted", True, "target"))
    constant(card, "your restricted", when=do.all_of(SIDE_A, "target your hero", is_first), cost=-1)
    constant(card, "your hero", when=SIDE_B, willpower=do.total("on-it non-guarded", "restricted"))
    action(card, do.flip("this"), phase="refresh", when=both(SIDE_A, _are_all_armed))
    action(card, do.heal("your hero", 1), cost=EXHAUST_THIS, when=SIDE_B)


def the_grey_wanderer(card: str) -> None:
    remembers(card, "played")
    setup(
        card,
        do.search_top(
            do.WHOLE_DECK,
            "attachment printed:cost=1",
            do.bring_in("it"),
            prompt="attachment-into-play",
        ),
        do.flip("this"),
    )
    is_first = do.no(do.happened("played", "phase", "non-unique", True))
    constant(
        card,
        "your non-unique non-in-play",
        when=do.all_of(SIDE_B, do.in_phase("planning"), is_first),
        no_match=1,
    )
    hero = "your starting-hero"
    gifts = do.two_of(
        do.option(f"{card}.resources", do.add_resources(hero, 2)),
        do.option(f"{card}.ready", do.ready(hero)),
        do.option("heal:3", do.heal(hero, 3)),
    )
    action(card, gifts, cost=(*EXHAUST_THIS, do.raise_threat(1)), when=SIDE_B, use="ready heal")


def council_of_the_wise(card: str) -> None:
    rewards = {
        "gain-resources:1": do.choose("resources-to", "your hero", do.add_resources("it", 1)),
        "draw:1": do.draw(),
        "reduce-threat:1": do.reduce_threat(1),
    }
    options = (do.option(key, do.once("round", f"{card}.{key}", it)) for key, it in rewards.items())
    response(card, "played", do.either(*options), when=both("it event", do.FROM_HAND), yours=True)


@on_cards("tt.appoint_messenger", lambda game, ally: not moves.is_barred(game, ally.uid))
def _appoint(game: Saga, ally: Card) -> None:
    player = game.players[game.you]
    player.messenger = ally.uid
    player.threat += game.printed(ally.uid).threat_cost
    moves.move(game, ally.uid, "area", game.you).resources = int(game.options["mode"] == "easy")
    game.then(do.flip("this"))


def messenger_of_the_king(card: str) -> None:
    search = do.search(
        "ally-into-play", "your deck unique ally non-neutral non-fellowship", _appoint("it")
    )
    setup(card, do.or_else(_appoint("your deck messenger"), search), early=True)
    constant(card, "messenger", when=SIDE_B, becomes_hero=1, readies_once=1)
    forced(card, "left", do.put("this", "removed"), when="it messenger", early=True)


def a_perilous_voyage(card: str) -> None:
    constant(card, "you", no_player_reduction=1)
    constant(card, "your hero", when=SIDE_B, quests_unexhausted=1)
    take = do.choose(
        f"{card}.draw",
        "$seen",
        do.to_top("it"),
        do.if_able(do.to_bottom("$seen non-it")),
        do.if_able(do.draw()),
    )
    action(card, do.look_at_top(2, take), cost=(*EXHAUST_THIS, do.raise_threat(1)), when=SIDE_A)
    prize = do.either(
        do.option(f"{card}.play", do.play("it", off=3)), do.option(f"{card}.keep", do.to_hand("it"))
    )
    at_the_threat_limit(
        card,
        do.flip("this"),
        do.reduce_threat(10),
        do.search_top(do.WHOLE_DECK, "", prize),
        when=SIDE_A,
    )
