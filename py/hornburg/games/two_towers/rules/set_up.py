"""Setting up a game, and scoring it."""

from hornburg.games.two_towers.content.cards import BY_CODE
from hornburg.games.two_towers.content.decks import Deck, from_option, table_problems
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.content.scenarios import ARAGORN, PARTS
from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import EARLY_SETUP, SETUP
from hornburg.games.two_towers.rules.answers import KEEP, MULLIGAN, Keep, Mulligan
from hornburg.games.two_towers.rules.campaign.arrival import (
    bring_the_pool,
    campaign_card,
    handover,
)
from hornburg.games.two_towers.rules.choices import choose_player
from hornburg.games.two_towers.rules.effects import attach
from hornburg.games.two_towers.rules.groups import held, is_a
from hornburg.games.two_towers.rules.rounds import play_round
from hornburg.games.two_towers.rules.staging import advance
from hornburg.games.two_towers.rules.state import DECK, DISCARD, HAND, SHARED_PILES, Player, Saga
from hornburg.games.two_towers.rules.timing import effect, flow, frame_of, moment
from hornburg.games.two_towers.rules.values import is_blank, rule, value
from hornburg.kernel import BadSetUp, question

OPENING_HAND = 6


def decks_of(game: Saga) -> list[Deck]:
    given, wanted = game.options["decks"], len(game.seats)
    if given is None:
        return list(READY_MADE[:wanted])
    if not isinstance(given, list) or len(given) != wanted:
        raise BadSetUp(f"The option 'decks' is a list with one deck for each player: {wanted}.")
    return [from_option(it) for it in given]


def set_up(game: Saga) -> None:
    decks = decks_of(game)
    if problems := table_problems(decks, game.scenario):
        raise BadSetUp(" ".join(problems[:4]))
    part, easy = PARTS[game.scenario], game.options["mode"] == "easy"
    campaign = handover(game)
    game.turn, game.order = 1, game.seats
    own = [piles[seat] for seat in game.seats for piles in (HAND, DECK, DISCARD)]
    game.piles = {key: [] for key in (*SHARED_PILES, *own)}
    for seat, deck in zip(game.seats, decks, strict=True):
        penalty = campaign.penalties[len(game.players)] if campaign else 0
        player = game.players[seat] = Player()
        for code in deck.heroes:
            if code in deck.messengers:
                player.messenger = game.create(BY_CODE[code].id, seat, DECK[seat])
                continue
            hero = moves.enter_play(game, game.create(BY_CODE[code].id, seat), "area", seat)
            hero.resources = int(easy)
        heroes = held(game, seat, "hero")
        player.threat = penalty + sum(value(game, it, "threat_cost") for it in heroes)
        if deck.contract_id:
            moves.enter_play(game, game.create(deck.contract_id, seat), "area", seat)
        for code, copies in sorted(deck.cards.items()):
            for _ in range(copies):
                game.create(BY_CODE[code].id, seat, DECK[seat])
        moves.shuffle(game, DECK[seat])
    for name in part.stages():
        game.create(name)
    for name in part.encounter_cards(easy):
        game.create(name, "", "aside" if name in moves.TWO_FACED else DECK[""])
        if name == "gollum":
            game.create("smeagol")
    moves.shuffle(game, DECK[""])
    game._triggers.clear()
    game.then(
        choose_player("first-player", take_the_token()),
        set_up_cards(True),
        bring_the_pool(),
        *map(opening_hand, game.seats),
        *map(ask_mulligan, game.seats),
        campaign_card(),
        advance(1),
        set_up_cards(False),
        play_round(),
    )


@effect("tt.take_the_token")
def take_the_token(game: Saga) -> None:
    """The first player also takes the Fellowship hero, and in the later parts The One Ring."""
    place = game.seats.index(game.you)
    game.order = game.seats[place:] + game.seats[:place]
    game.tell(events.BecameFirstPlayer(game.first))
    has_the_ring = PARTS[game.scenario].has_the_ring
    game.fellowship = game.create(game.options["ring_bearer"] if has_the_ring else ARAGORN)
    hero = moves.enter_play(game, game.fellowship, "area", game.first)
    hero.resources = int(game.options["mode"] == "easy")
    if has_the_ring:
        game.then(attach(game.create("the-one-ring"), game.fellowship))


@flow("tt.set_up_cards")
def set_up_cards(game: Saga, early: bool) -> None:
    """The Setup texts of heroes and contracts, in player order. A Captive has none."""
    texts = EARLY_SETUP if early else SETUP
    for seat in reversed(game.order):
        for card in reversed(game.board.values()):
            is_own = card.holder == seat and (is_a(card, "hero") or is_a(card, "contract"))
            if is_own and card.name in texts and not is_blank(game, card):
                game.within(frame_of(card.uid, seat), *texts[card.name])


@effect("tt.opening_hand")
def opening_hand(game: Saga, seat: str) -> None:
    moves.draw(game, seat, OPENING_HAND + rule(game, "opening_hand", seat))


@question(
    "tt.mulligan",
    options=lambda game, seat: [KEEP, MULLIGAN],
    prompt="Keep this hand? You may draw a new one, once.",
    label=lambda game, seat, answer: "Keep" if answer == KEEP else "Draw a new hand",
    secret=True,
)
def ask_mulligan(game: Saga, seat: str, answer: Keep | Mulligan) -> None:
    if answer == MULLIGAN:
        game.tell(events.TookMulligan(seat))
        # A boon that Setup put in the hand is no part of the opening draw.
        for uid in [it for it in game.hand(seat) if seat not in game.known.get(it, ())]:
            moves.put(game, uid, DECK[seat])
        moves.shuffle(game, DECK[seat])
        game.then(opening_hand(seat))
    else:
        game.then(moment("kept-hand", seat))


def dead_heroes(game: Saga, seat: str) -> list[int]:
    """A hero who has made way for one from the collection is set aside, and not dead."""
    heroes = [it for it in game.own_heroes(seat) if it not in game.piles["aside"]]
    # One who lies face down under another card has left play as a hero.
    buried = [it.uid for it in game.board.values() if it.kind == "facedown"]
    heroes += [
        it
        for it in game.from_collection
        if game.owners[it] == seat
        and game.printed(it).kind == "hero"
        and (it in game.discards(seat) or it in buried)
    ]
    # An eliminated player's Captive is still in play, and counts as dead all the same.
    return [it for it in heroes if it not in game.board or it in buried or seat not in game.order]


def score(game: Saga) -> dict[str, int]:
    """The parts of a won game's score. Lower is better."""
    heroes = [it for it in game.board.values() if is_a(it, "hero")]
    dead = [it for seat in game.seats for it in dead_heroes(game, seat)]
    parts = {
        "threat": sum(
            game.players[it].threat if it in game.order else moves.ELIMINATING_THREAT
            for it in game.seats
        ),
        "dead_heroes": sum(game.printed(it).threat_cost for it in dead),
        "damage": sum(it.damage for it in heroes if it.uid not in dead),
        "rounds": 10 * game.rounds_completed,
        "victory": -sum(game.printed(it).victory for it in game.piles["victory"]),
    }
    return parts | {"total": sum(parts.values())}
