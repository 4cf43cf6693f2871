"""What each seat knows: its view, and a fresh deal of everything else."""

from collections.abc import Iterable
from dataclasses import fields

from hornburg.games.war_of_the_ring.content.aids import AID_OPTIONS
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.nations import SIDES
from hornburg.games.war_of_the_ring.rules.aids import given
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.combat_cards import may_fight_with
from hornburg.games.war_of_the_ring.rules.forces import Force, plus
from hornburg.games.war_of_the_ring.rules.odds import hunt_odds, side_odds
from hornburg.games.war_of_the_ring.rules.seats import lead, standing
from hornburg.games.war_of_the_ring.rules.state import (
    Fellowship,
    Fighter,
    Group,
    Hunt,
    OpenBattle,
    War,
)
from hornburg.games.war_of_the_ring.rules.strength import army, fighter, general, open_battle
from hornburg.kernel import Json


def backs(cards: Iterable[str]) -> dict[str, int]:
    """How many Character and Strategy cards."""
    decks = [CARDS[it].deck.partition("-")[2] for it in cards]
    return {"character": decks.count("character"), "strategy": decks.count("strategy")}


def standing_forces(game: War) -> dict[str, dict[str, Force]]:
    """`War.forces`, with a battle's rearguard put back where it stands."""
    forces = {side: dict(it) for side, it in game.forces.items()}
    if (battle := game.battle) and battle.rearguard:
        forces[battle.attacker][battle.origin] = plus(army(game, battle.attacker), battle.rearguard)
    return forces


def combat_card_seen(game: War, side: str, seat: str | None) -> str:
    """The side's combat card, if it has one whose face the seat has seen."""
    own = fighter(game, side)
    return own.card if open_battle(game).shown or own.from_table or own.seat == seat else ""


def _fighter(game: War, side: str, seat: str | None) -> Json:
    own = fighter(game, side)
    return {
        "army": army(game, side),
        "seat": general(game, side),
        "card": combat_card_seen(game, side, seat),
        "back": CARDS[own.card].deck if own.card else "",
        "cancelled": own.cancelled,
        "roll": own.roll,
        "reroll": own.reroll,
        "hits": own.hits,
        "odds": side_odds(game, side)._asdict(),
    }


def _battle(game: War, battle: OpenBattle, seat: str | None) -> Json:
    return {
        "kind": battle.kind,
        "attacker": battle.attacker,
        "defender": battle.defender,
        "origin": battle.origin,
        "region": battle.region,
        "cause": battle.cause,
        "began": battle.began,
        "round": battle.round,
        "rearguard": battle.rearguard,
        "shown": battle.shown,
        "white_rider": battle.white_rider,
        "silenced": battle.silenced,
        "sides": {it: _fighter(game, it, seat) for it in SIDES},
    }


def _whole(record: Fellowship | Group | Hunt | None) -> Json | None:
    """Every field, since a record by itself is written without its defaults."""
    return {it.name: getattr(record, it.name) for it in fields(record)} if record else None


def view(game: War, seat: str | None) -> Json:
    return {
        "phase": game.phase,
        "actor": game.actor,
        "die": game.die,
        "event": game.event,
        "forces": standing_forces(game),
        "moved": game.moved,
        "sieges": game.sieges,
        "captured": game.captured,
        "points": {it: game.points(it) for it in SIDES},
        "reinforcements": game.reinforcements,
        "casualties": game.casualties,
        "steps": game.steps,
        "active": game.active,
        "entered": game.entered,
        "gone": game.gone,
        "dice": game.dice,
        "dice_pool": {it: dice_pool(game, it) for it in SIDES},
        "box": game.box,
        "rings": game.rings,
        "used": game.used,
        "tokens": {it: game.tokens.get(it, ()) for it in SIDES},
        "dwarven_rings": {it: game.dwarven_rings.get(it, 0) for it in SIDES},
        "given": {aid: {it: given(game, aid, it) for it in SIDES} for aid in AID_OPTIONS},
        "token_used": game.token_used,
        "may_reroll": game.may_reroll,
        "fellowship": _whole(game.fellowship),
        "hunt_odds": hunt_odds(game)._asdict(),
        "hunt_roll": game.hunt_roll,
        "hunt": _whole(game.hunt),
        "tiles": {
            "pool": plus(game.pool, game.returning),
            "drawn": plus(game.drawn, game.held),
            "waiting": game.waiting,
            "removed": game.removed,
        },
        "decks": {deck: len(cards) for deck, cards in game.decks.items()},
        "backs": {it: backs(cards) for it, cards in game.hands.items()},
        "discard_backs": {it: backs(cards) for it, cards in game.discards.items()},
        "hand": game.hands[seat] if seat else None,
        "discards": game.discards[seat] if seat else None,
        "on_table": game.table,
        "played": game.played,
        "group": _whole(game.group),
        "battle": _battle(game, game.battle, seat) if game.battle else None,
        "leads": {it: lead(game, it) for it in SIDES},
        "mixed": game.mixed,
        "resting": game.resting,
        "standings": {it: standing(game, it) for it in game.seats if it not in SIDES},
    }


def sealed_cards(game: War) -> list[Fighter]:
    """The fighters whose combat card has left a hand or the table, and is not yet turned up."""
    battle = game.battle
    return [it for it in battle.fighters.values() if it.card] if battle and not battle.shown else []


def redeal(game: War, seat: str) -> None:
    """Card backs are public, so each deck is dealt again by itself."""
    others = [it for it in game.seats if it != seat]
    piles = [(pile, it) for pile in (game.hands, game.discards) for it in others]
    offered = [it for it in others if it in game.offers]
    sealed = [it for it in sealed_cards(game) if it.seat != seat and not it.from_table]
    unseen = [
        *(card for pile, it in piles for card in pile[it]),
        *(game.offers[it] for it in offered),
        *(it.card for it in sealed),
    ]
    pools = {deck: list(cards) for deck, cards in game.decks.items()}
    for card in unseen:
        pools[CARDS[card].deck].append(card)
    for pool in pools.values():
        game.chance.deal_again(pool)
    for own in sealed:
        pool = pools[CARDS[own.card].deck]
        own.card = next((it for it in pool if may_fight_with(game, it)), pool[0])
        pool.remove(own.card)
    for it in offered:
        game.offers[it] = pools[CARDS[game.offers[it]].deck].pop()
    for pile, it in piles:
        pile[it] = tuple(sorted([pools[CARDS[card].deck].pop() for card in pile[it]]))
    game.decks = {deck: tuple(pool) for deck, pool in pools.items()}
