"""Games with random legal decks, steered towards whatever has not happened yet.

python -m tests.games.two_towers.soak [FOLDER or CARD ...] [--games N] [--screen]
    [--computer [LEVEL]]
"""

import argparse
import random
import sys
from collections import Counter
from functools import cache

import hornburg
from hornburg.games.two_towers import orders
from hornburg.games.two_towers.content.cards import (
    CARDS,
    SPHERES,
    campaign_cards,
    contracts,
    player_cards,
)
from hornburg.games.two_towers.content.contracts import MESSENGER, can_be_messenger, terms_of
from hornburg.games.two_towers.content.decks import Deck, table_problems
from hornburg.games.two_towers.content.scenarios import PARTS, RING_BEARERS
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.rules import abilities, moves
from hornburg.games.two_towers.rules.campaign.log import is_permanent
from hornburg.games.two_towers.rules.check import check
from hornburg.games.two_towers.rules.groups import held
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.screen.narration import narrate
from tests import contract
from tests.games.two_towers.tracing import abilities_of, described, tracing

MOST_DECISIONS, AIDED_ROUNDS = 20_000, 6


@cache
def heroes():
    return [it for it in player_cards() if it.kind == "hero" and it.sphere != "fellowship"]


@cache
def deck_cards():
    return [it for it in player_cards() if it.kind != "hero"]


@cache
def text_of(card):
    wording = wording_of(card.id)
    return f"{wording.front} {wording.rules}"


@cache
def marks_of(card):
    """What another card's text may call it."""
    return (
        *card.traits,
        card.title,
        *map(str.capitalize, card.keywords),
        *["side quest"] * (card.kind == "side-quest"),
        *["Doomed"] * bool(card.doomed),
    )


def affinity(card, other):
    """How many of its traits and the like the other's text names."""
    return sum(it in text_of(other) for it in set(marks_of(card)))


class Coverage:
    """What these cards have yet to do."""

    def __init__(self, cards):
        self.cards = cards
        self.seen, self.resolved, self.stopped_for, self.offered = set(), set(), set(), set()
        self.drawn = set()
        for card in cards:
            load(card.id)

    def is_wanted(self, name):
        is_new = name not in self.seen or not abilities_of(name) <= self.resolved
        places = range(len(abilities.ABILITIES.get(name, ())))
        return is_new or any(
            (name, it) in self.offered and (name, it) not in self.stopped_for for it in places
        )

    def gaps(self):
        ids = [it.id for it in self.cards]
        unresolved = [it for card in ids for it in sorted(abilities_of(card) - self.resolved)]
        return {
            "never played": [it for it in ids if it not in self.seen],
            "never resolved": [described(*it) for it in unresolved],
            "offered, but play never stopped": [
                described(*it) for it in sorted(self.offered - self.stopped_for) if it[0] in ids
            ],
        }


def all_cards():
    summoned = [it for it in CARDS.values() if "encounter" in it.keywords]
    return [*player_cards(), *contracts(), *summoned]


def _fill(ranked, terms, contract_id):
    """Copies of the first cards in this order, until the deck is legal."""
    cards, titles, spheres = {}, Counter(), Counter()
    room = dict.fromkeys(SPHERES, 10 if contract_id == "bond-of-friendship" else 999)
    for card in ranked:
        sphere = card.sphere.replace("fellowship", "neutral")
        most = min(card.deck_limit, terms.most_copies) - titles[card.title]
        copies = min(most, room[sphere] - spheres[sphere], terms.smallest_deck - titles.total())
        if copies > 0 and card.kind != terms.barred:
            cards[card.code] = copies
            titles[card.title] += copies
            spheres[sphere] += copies
    return cards


def random_deck(dice, focus, taken):
    """Built round one card: its sphere, and the traits that it has or names."""
    named = dice.choice(contracts()) if dice.random() < 0.2 else None
    deal = focus if focus.kind == "contract" else named
    contract_id = deal.id if deal else ""
    terms, is_mono = terms_of(contract_id), dice.random() < 0.4

    def rank(card, spheres):
        if card == focus:
            return -99
        liking = (
            affinity(card, focus)
            + affinity(focus, card) / 2
            + bool(set(card.traits) & set(focus.traits)) / 2
        )
        return dice.random() - min(2, liking) * dice.random() - (card.sphere in spheres)

    own = []
    for hero in sorted(heroes(), key=lambda it: rank(it, [focus.sphere] * is_mono)):
        is_twin = contract_id == "bond-of-friendship" and hero.sphere in [it.sphere for it in own]
        if not (is_twin or hero.title in (*taken, *(it.title for it in own))):
            own.append(hero)
    first = [it for it in own if it.sphere == focus.sphere][:1]
    number = min(dice.choice((2, 3, 3, 4)), terms.most_heroes - (contract_id == MESSENGER))
    own = list(dict.fromkeys(first + own))[:number]
    spheres = ("neutral", "fellowship", *(it.sphere for it in own))
    usable = [it for it in deck_cards() if it.kind != "ally" or it.title not in taken[:1]]
    ranked = sorted(usable, key=lambda it: rank(it, spheres))
    if contract_id == MESSENGER:
        own += [it for it in ranked if can_be_messenger(it) and it.title not in taken][
            : dice.randrange(2)
        ]
        ranked = [it for it in ranked if it not in own]
    cards = _fill(ranked, terms, contract_id)
    return Deck(tuple(it.code for it in own), cards, "", deal and deal.code), own


def random_decks(dice, players, scenario, wanted):
    while True:
        decks, taken = [], [PARTS[scenario].fellowship_title]
        for _ in range(players):
            deck, own = random_deck(dice, dice.choice(wanted), taken)
            decks.append(deck)
            taken += [it.title for it in own]
        if not table_problems(decks, scenario):
            return [it.as_option() for it in decks]
        wanted = [*wanted, *heroes()[:3]]


def random_pool(dice, decks, scenario):
    titles = [it.title for it in heroes() if any(it.code in deck["heroes"] for deck in decks)]
    titles.append(PARTS[scenario].fellowship_title)
    cards = [
        {
            "card": it,
            "player": dice.randrange(len(decks)),
            "hero": dice.choice(titles) * is_permanent(it),
        }
        for it in sorted({it.id for it in campaign_cards()} - {"a-heavy-burden"})
        if dice.random() < 0.4
    ]
    return {"penalties": [0] * len(decks), "cards": cards}


def random_game(seed, wanted=()):
    dice = random.Random(seed)
    scenario, players = list(PARTS)[seed % 6], dice.randint(1, 4)
    decks = random_decks(dice, players, scenario, wanted or all_cards())
    options = {
        "players": players,
        "mode": dice.choice(("normal", "easy")),
        "decks": decks,
        "ring_bearer": dice.choice(RING_BEARERS),
        "campaign": random_pool(dice, decks, scenario) if dice.random() < 0.3 else None,
    }
    return hornburg.new_game("two-towers", scenario, seed, options)


def aid(game, dice, coverage):
    """Random players die young and poor. So some get resources, health, cards and a new threat."""
    seat = game.to_act
    game.players[seat].threat = dice.choice((15, 19, 25, 25, 32, 41, 47))
    for hero in held(game, seat, "hero"):
        hero.resources += 3
        hero.damage = min(hero.damage, 1)
    wanted = [it for it in game.deck(seat) if coverage.is_wanted(game.names[it])]
    for uid in list({game.names[it]: it for it in wanted}.values())[:3] + game.deck(seat)[-2:]:
        moves.put(game, uid, f"{seat}:hand")
    game.run()


def steered(game, dice, coverage):
    """Use what is still wanted, and mostly commit, defend and attack rather than not."""
    offer = game.offer()
    new = [
        key
        for key, it in offer.items()
        if it[0] in ("play", "use") and coverage.is_wanted(game.names[it[1]])
    ]
    if game.asking[0] == "tt.act" and game.turn % 2:
        # Half the rounds keep a card for its moment, so that it is seen to have one.
        early = [it for it in new if not orders.stops_for(game, offer[it])]
        if new and new == early:
            return dice.choice([it for it in offer if it not in early])
        new = [it for it in new if it not in early]
    if new and dice.random() < 0.9:
        return dice.choice(new)
    bold = [key for key in offer if key not in ("pass", "done", "none")]
    is_eager = game.asking[0] in ("tt.defend", "tt.attack", "tt.attackers", "tt.travel")
    is_planning = game.asking[0] == "tt.act" and game.asking[3] == game.to_act
    return (
        dice.choice(bold) if bold and (is_eager or is_planning) and dice.random() < 0.85 else None
    )


def _note_stops(game, coverage):
    for answer in game.answers()[1:]:
        name = game.names[answer[1]]
        if answer[0] == "use" or CARDS[name].kind == "event":
            key = (name, answer[2] if answer[0] == "use" else abilities.ACTIONS[name][0])
            coverage.offered.add(key)
            if key not in coverage.stopped_for and orders.stops_for(game, answer):
                coverage.stopped_for.add(key)


def _draw_the_screen(game):
    from tests.games.two_towers.fingers import sit_at

    device = sit_at(game, everywhere=True, order_effects=True)
    assert "tt-table" in device.html, device.text[:300]


def _examine(game, choice):
    contract.check_choices_are_sound(game)
    contract.check_saves_and_copies_play_on_identically(game, choice)
    for seat in game.seats:
        contract.check_secrets_are_kept(game, seat)


def play(game, seed, coverage, level="random", checks=0, eager=False, screen=False):
    """To the end. Cards are counted at every decision, and each new question is examined."""
    computer, dice, aided = hornburg.opponent(level, seed), random.Random(seed), set()
    with tracing(coverage.resolved):
        while game.result is None:
            check(game)
            assert game.decisions < MOST_DECISIONS, "the game does not end"
            question, turn = game.asking[0], (game.turn, game.to_act)
            if question == "tt.act":
                if (
                    eager
                    and seed % 4
                    and game.asking[3] == game.to_act
                    and game.turn <= AIDED_ROUNDS
                    and turn not in aided
                ):
                    aided.add(turn)
                    aid(game, dice, coverage)
                _note_stops(game, coverage)
            choice = (eager and steered(game, dice, coverage)) or computer.pick(game)
            sight = (question, game.cause and game.cause.id)
            is_new = (
                eager
                and sight not in coverage.drawn
                and (not game.cause or CARDS[sight[1]] in coverage.cards)
            )
            if is_new or dice.random() < checks:
                coverage.drawn.add(sight)
                _examine(game, choice)
                if screen:
                    _draw_the_screen(game)
            game.prompt()
            game.choose(choice)
            assert not (game._triggers or game._hits), "an effect was not settled"
            for entry in game.log:
                if entry[0] == game.decisions:
                    narrate(game.rules.events.read(entry), str)
                    if entry[1] in ("played", "revealed", "stage"):
                        coverage.seen.add(entry[3][entry[1] != "stage"][1])
            coverage.seen.update(it.name for it in game.board.values())
    assert hornburg.load(hornburg.save(game)) == game


def soak(cards, games, first_seed=0, screen=False, computer=None):
    """Returns what these cards never did."""
    coverage = Coverage(cards)
    for seed in range(first_seed, first_seed + games):
        wanted = [it for it in cards if coverage.is_wanted(it.id)] if seed % 3 else []
        game = random_game(seed, wanted or cards)
        try:
            if computer:
                play(game, seed, coverage, computer)
            else:
                play(game, seed, coverage, checks=0.002, eager=True, screen=screen)
        except Exception as error:
            told = [str(it[1:]) for it in game.log[-12:]]
            error.add_note("\n".join([f"Seed {seed}, {game.cause}, {game.stack[-1:]}", *told]))
            raise
    return coverage.gaps()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="pack folders or card ids; by default all cards")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--screen", action="store_true", help="draw each new question too")
    parser.add_argument("--computer", nargs="?", const="normal", help="let this level play")
    args = parser.parse_args()
    cards = [it for it in all_cards() if not args.names or {it.id, it.folder} & set(args.names)]
    gaps = soak(cards, args.games, args.seed, args.screen, args.computer)
    for what, found in gaps.items():
        print(f"{what}: {', '.join(found) or 'none'}")
    sys.exit(any(gaps.values()))


if __name__ == "__main__":
    main()
