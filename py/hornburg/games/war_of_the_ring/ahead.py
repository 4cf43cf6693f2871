"""What a waiting player can answer ahead. Each answer names its occasion, and lapses with it.

An answer's conditions are public facts, so that being asked after all betrays no hand.
"""

from collections.abc import Iterable, Iterator

from hornburg.games.war_of_the_ring.content.aids import AID_NAMES, AMOUNTS
from hornburg.games.war_of_the_ring.content.figures import ELITE, FIGURES
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.aids import has_a_go, offer_reroll
from hornburg.games.war_of_the_ring.rules.auction import auction_of, higher_than
from hornburg.games.war_of_the_ring.rules.battle import (
    choose_combat_card,
    choose_retreat,
    extend_siege,
    press_on,
)
from hornburg.games.war_of_the_ring.rules.board import ways_out
from hornburg.games.war_of_the_ring.rules.forces import kinds, tally
from hornburg.games.war_of_the_ring.rules.groups import pick_advance
from hornburg.games.war_of_the_ring.rules.losses import choose_loss
from hornburg.games.war_of_the_ring.rules.seats import lead
from hornburg.games.war_of_the_ring.rules.state import HOME, War
from hornburg.games.war_of_the_ring.rules.strength import army, fighter, general, open_battle
from hornburg.games.war_of_the_ring.rules.turn import allocate, choose_die, guide_the_ring, next_go
from hornburg.kernel import Json, choice_id
from hornburg.kernel.manifest import Option
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.opponents.ahead import ANSWER, Ahead

_MOST_HUNT_DICE = 4
_MOST_RAISES = 4


def _option(name: str, label: str, occasion: str, answers: Iterable[tuple[str, str]]) -> Option:
    values = ((f"{occasion} {answer}", words) for answer, words in answers)
    return Option(f"{ANSWER}:{name}", label, "", (("", "Ask me"), *values))


def _given(orders: Json, name: str, occasion: str) -> str:
    given_for, _, answer = str(orders.get(f"{ANSWER}:{name}", "")).rpartition(" ")
    return answer if given_for == occasion else ""


# Occasions


def _this_battle(game: War) -> str:
    return str(open_battle(game).began)


def _this_attack(game: War, side: str) -> str:
    """The battle is over by the time of the advance, but no other die has been spent."""
    return f"{game.turn}.{len(game.dice[side])}"


def _turn_begins(game: War, turn: int) -> str:
    """It lapses if the Fellowship is found, declared or hurt meanwhile."""
    fellowship = game.fellowship
    return f"{turn}.{fellowship.region}.{fellowship.corruption}.{len(fellowship.companions)}"


def _next_turn(game: War) -> int:
    return game.turn + (game.phase == "actions")


def _threats(game: War, side: str) -> list[tuple[str, int]]:
    """Each enemy army that is in or next to an army, City or Stronghold of this side."""
    held = (it for it in HOME if REGIONS[it].points and game.holder(it) == side)
    ours, enemy = {*game.armies(side), *held}, ENEMY[side]
    near = (
        it for it in game.armies(enemy) if it in ours or ours.intersection(REGIONS[it].adjacent)
    )
    return [(it, game.units(enemy, it)) for it in near]


def _calm(game: War, side: str) -> object:
    """All that stays the same while the enemy only musters, draws, or marches far from us."""
    ring = game.fellowship
    quest = ring if side == FREE else (ring.region, ring.hidden)
    world = (game.table, game.played, game.sieges, sorted(game.captured), game.gone)
    return game.turn, sorted(game.forces[side].items()), _threats(game, side), quest, world


def _facts(game: War, seat: str) -> object:
    side, battle = SIDE_OF[seat], game.battle
    action = (
        game.die,
        game.event,
        game.moved,
        game.group,
        battle and (battle.region, battle.round),
    )
    return _calm(game, side), game.dice[side], game.hands[seat], action


def _until_news(game: War, side: str) -> str:
    return f"calm-{checksum(dumps(_calm(game, side)))}"


# The questions


def _fights(game: War, seat: str) -> bool:
    return game.battle is not None and general(game, SIDE_OF[seat]) == seat


def _in_battle(game: War, seat: str) -> Iterator[Option]:
    battle, side, this = open_battle(game), SIDE_OF[seat], _this_battle(game)
    cards = [("none", "No card")]
    if side == battle.attacker and battle.kind == "siege":
        elites = [it for it in kinds(army(game, side)) if FIGURES[it].kind == ELITE]
        onward = [(f"reduce:{it}", f"Reduce {FIGURES[it].name}") for it in elites]
        if onward:
            yield _option("press", "After a round", this, [("done", "End the assault"), *onward])
    elif side == battle.attacker:
        onward = [("stronger", "Press on if I am stronger"), ("option:press", "Press on")]
        yield _option("press", "After a round", this, [*onward, ("option:cease", "Stop")])
    else:
        cards.insert(0, ("unless", "No card, unless they play one"))
        ways = [(f"region:{it}", REGIONS[it].name) for it in ways_out(game, side, battle.region)]
        if ways and battle.kind == "field":
            yield _option(
                "retreat",
                "If they press on, retreat to",
                this,
                [("done", "Stand and fight"), *ways],
            )
    losses = [("remove", "Remove Regulars first"), ("reduce", "Reduce Elites first")]
    yield _option("losses", "My losses", this, losses)
    yield _option("cards", "My next combat cards in this battle", this, cards)
    if side == battle.attacker and battle.kind == "field":
        advance = [("all", "Advance with all"), ("done", "Stay")]
        yield _option("follow", "If they leave the field", _this_attack(game, side), advance)


def _waits_with_a_token(game: War, side: str) -> bool:
    return not game.dice[side] and has_a_go(game, side)


def _is_pressing(game: War, seat: str) -> bool:
    if game.auction:
        return bool(_in_auction(game, seat))
    return _fights(game, seat) or _waits_with_a_token(game, SIDE_OF[seat])


def _in_auction(game: War, seat: str) -> list[Option]:
    """For the maker of the last bid."""
    bids = auction_of(game).bids
    if not bids or seat != game.manifest.team(seat) or seat == game.to_act:
        return []
    limits = higher_than(bids[-1])[1:-1][:_MOST_RAISES]
    answers = [(str(bids[-1]), "Accept"), *((str(it), f"Raise, up to {it}") for it in limits)]
    label = f"If they bid more {AID_NAMES[game.options['auction']]}s"
    return [_option("bid", label, "auction", answers)]


def _questions(game: War, seat: str) -> list[Option]:
    if not game.turn:
        return _in_auction(game, seat) if game.auction else []
    side, turn = SIDE_OF[seat], _turn_begins(game, _next_turn(game))
    if _fights(game, seat):
        return list(_in_battle(game, seat))
    found = []
    if game.dice[side] and len(game.dice[side]) + 1 < len(game.dice[ENEMY[side]]):
        passes = [(_until_news(game, side), "Until something happens"), ("all", "As long as I may")]
        found.append(_option("pass", "Pass, in this turn", str(game.turn), passes))
    if _waits_with_a_token(game, side):
        label = "My Action Tokens, in this turn"
        found.append(_option("token", label, str(game.turn), [("pass", "Keep them")]))
    if side == SHADOW and game.dwarven_rings.get(side):
        label, roll = "My Dwarven Ring, after the next roll", str(_next_turn(game))
        found.append(_option("dwarven", label, roll, [("done", "Keep it")]))
    if seat == lead(game, SHADOW):
        most = min(_MOST_HUNT_DICE, max(1, len(game.fellowship.companions)))
        dice = [(f"number:{it}", str(it)) for it in range(most + 1)]
        found.append(
            _option("hunt", "Dice for the next Hunt, if there is no news of the Ring", turn, dice)
        )
    elif seat == lead(game, FREE) and game.phase != "hunt":
        label = "The next Fellowship phase, if it is not found or hurt"
        found.append(_option("phase", label, turn, [("done", "Go on without declaring")]))
    return found


def _skip_to(game: War, seat: str) -> bool:
    if not (game.stack and _begins(game)):
        return False
    side = SIDE_OF[seat]
    if not (has_a_go(game, side) and game.up[side] == seat):
        return False
    game.stack[-1] = next_go(side)
    game.run()
    return True


def _begins(game: War) -> bool:
    return game.asking[0] == choose_die.name


AHEAD = Ahead(
    _questions,
    _is_pressing,
    _skip_to,
    _begins,
    _facts,
    "A plan is dropped, and you are asked, if a card is played, you lose a unit, the Ring is "
    "found, or an enemy army near yours, or near your Cities and Strongholds, changes.",
)


# The answers


def loss(game: War, how: str) -> str:
    """From the nation that has most of that figure there."""
    force = game.force(SIDE_OF[str(game.to_act)], str(game.asking[2]))
    single = [it for it in game.answers() if it[0] == "reduce" or FIGURES[it[1]].kind != ELITE]
    return choice_id(max(single, key=lambda it: (it[0] == how, force.count(it[1]))))


def _to_battle(game: War, side: str, orders: Json) -> str:
    this = _this_battle(game)
    match game.asking[0]:
        case choose_combat_card.name if wish := _given(orders, "cards", this):
            return "" if wish == "unless" and fighter(game, ENEMY[side]).card else "done"
        case choose_loss.name if how := _given(orders, "losses", this):
            return loss(game, how)
        case press_on.name if _given(orders, "press", this) == "stronger":
            ours, theirs = (tally(army(game, it)).strength for it in (side, ENEMY[side]))
            return "option:press" if ours > theirs else ""
        case press_on.name | extend_siege.name:
            return _given(orders, "press", this)
        case choose_retreat.name:
            return _given(orders, "retreat", this)
    return ""


def _outside_battle(game: War, side: str, orders: Json) -> str:
    match game.asking[0]:
        case pick_advance.name if game.group and not game.group.picked:
            return _given(orders, "follow", _this_attack(game, side))
        case choose_die.name if not game.dice[side] and _given(orders, "token", str(game.turn)):
            return "pass"
        case offer_reroll.name:
            return _given(orders, "dwarven", str(game.turn))
        case choose_die.name if until := _given(orders, "pass", str(game.turn)):
            return "pass" if until in ("all", _until_news(game, side)) else ""
        case allocate.name:
            return _given(orders, "hunt", _turn_begins(game, game.turn))
        case guide_the_ring.name if "action:mordor" not in game.offer():
            return _given(orders, "phase", _turn_begins(game, game.turn))
    return ""


def _bid(game: War, orders: Json) -> str | None:
    auction, limit = auction_of(game), _given(orders, "bid", "auction")
    if not (auction.bids and limit in map(str, AMOUNTS[:-1])):
        return None
    more = higher_than(auction.bids[-1])[0]
    return (
        f"bid:{auction.side}:{more}" if isinstance(more, int) and more <= int(limit) else "accept"
    )


def answer(game: War, orders: Json) -> str | None:
    if game.auction:
        return _bid(game, orders)
    side = SIDE_OF[str(game.to_act)]
    choice = (_to_battle if game.battle else _outside_battle)(game, side, orders)
    return choice if choice and choice in game.offer() else AHEAD.planned(game, orders)
