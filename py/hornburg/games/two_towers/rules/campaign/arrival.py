"""A campaign's share of one game: what the log hands over, and what it gets back."""

from dataclasses import dataclass, field

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.decks import from_option
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import SETUP
from hornburg.games.two_towers.rules.campaign.log import (
    NOBODY,
    Earned,
    are_heroes,
    earned_problems,
    is_permanent,
)
from hornburg.games.two_towers.rules.effects import attach
from hornburg.games.two_towers.rules.groups import find, held
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.rules.state import DECK, Saga
from hornburg.games.two_towers.rules.timing import effect, flow, frame_of
from hornburg.games.two_towers.rules.values import value
from hornburg.kernel import BadData, BadSetUp, Json, Record
from hornburg.kernel.reading import read_record

_BEFORE_THE_BREAKING = ("a-shadow-of-the-past", "flight-to-the-ford", "the-ring-goes-south")
_SARUMANS = ("helms-deep", "the-road-to-isengard")


@dataclass(slots=True)
class Handover(Record):
    """The game option `campaign`. Lists go by player, and count this game's hero changes."""

    penalties: list[int]
    log: str = ""
    vacancies: list[int] = field(default_factory=list)
    cards: list[Earned] = field(default_factory=list)
    captives: list[str] = field(default_factory=list)
    damage: dict[str, int] = field(default_factory=dict)
    #: Titles, which no card may bring in from the collection.
    fallen: list[str] = field(default_factory=list)


def handover(game: Saga) -> Handover | None:
    given, players = game.options["campaign"], len(game.seats)
    if given is None:
        return None
    try:
        found = read_record(Handover, given, "a campaign's set-up")
    except BadData as error:
        raise BadSetUp(str(error)) from None
    numbers = [*found.penalties, *found.vacancies, *found.damage.values()]
    if len(found.penalties) != players or len(found.vacancies) not in (0, players):
        raise BadSetUp("A campaign's set-up has one threat penalty for each player.")
    if min(numbers) < 0 or not are_heroes([*found.captives, *found.damage]):
        raise BadSetUp("A campaign's set-up has a number below 0, or names an unknown hero.")
    if problems := earned_problems(found.cards, players):
        raise BadSetUp(problems[0])
    return found


def _sits_out(game: Saga, card: str) -> bool:
    """Each campaign card leaves out the burdens that belong with the other half of the story."""
    left_out = _SARUMANS if PARTS[game.scenario].has_the_ring else _BEFORE_THE_BREAKING
    return CARDS[card].set in left_out


def _is_drawn_burden(card: str) -> bool:
    return CARDS[card].subtype == "burden" and CARDS[card].player_back


@flow("tt.bring_the_pool")
def bring_the_pool(game: Saga) -> None:
    """All that comes before the opening hands."""
    if found := handover(game):
        ordered = sorted(found.cards, key=lambda it: not is_permanent(it.card))
        cards = [
            it for it in ordered if not (_sits_out(game, it.card) or _is_drawn_burden(it.card))
        ]
        game.then(*(bring(it.card, it.player, it.hero) for it in cards), carry_damage())


@effect("tt.bring")
def bring(game: Saga, name: str, player: int, hero: str) -> None:
    load(name)
    printed = CARDS[name]
    owner = game.seats[player] if printed.player_back and player != NOBODY else ""
    if is_permanent(name):
        for host in find(game, "hero"):
            if game.title(host.uid) == hero:
                uid = game.create(name, host.holder if printed.player_back else "")
                game.then(attach(uid, host.uid))
    elif printed.player_back and not owner:
        return
    elif name in SETUP:
        game.within(frame_of(game.create(name, owner), owner), *SETUP[name])
    else:
        game.create(name, owner, DECK[owner])
        moves.shuffle(game, DECK[owner])


@effect("tt.carry_damage")
def carry_damage(game: Saga) -> None:
    """Ruling: damage that is carried over leaves a hero at least 1 hit point."""
    if found := handover(game):
        for hero in find(game, "hero"):
            carried = found.damage.get(game.title(hero.uid), 0)
            hero.damage = min(carried, value(game, hero, "hit_points") - 1)


@flow("tt.campaign_card")
def campaign_card(game: Saga) -> None:
    """Once hands are kept: burdens go into their earners' decks, and the card's Setup follows."""
    if found := handover(game):
        name = PARTS[game.scenario].campaign_card
        game.within(frame_of(game.create(name), ""), *SETUP.get(name, ()))
        for it in found.cards:
            if _is_drawn_burden(it.card) and not _sits_out(game, it.card):
                game.create(it.card, game.seats[it.player], DECK[game.seats[it.player]])
                moves.shuffle(game, DECK[game.seats[it.player]])


def logged_captives(game: Saga) -> list[int]:
    found = handover(game)
    return [it.uid for it in find(game, "hero") if found and game.title(it.uid) in found.captives]


def outcome(game: Saga, score: int | None) -> Json | None:
    """For `record`: all that the log needs from a finished campaign game. None for any other."""
    found = handover(game) if game.result else None
    if found is None or game.result is None:
        return None
    heroes = [it for seat in game.seats for it in game.own_heroes(seat)]
    heroes += [
        uid for uid, it in enumerate(game.owners) if not it and game.printed(uid).kind == "hero"
    ]
    strays = [
        it
        for it in game.from_collection
        if it in game.discards(game.owners[it]) and game.printed(it).kind == "hero"
    ]
    # One that a card has taken from the discard pile to a hand or deck has not fallen.
    standing = [it for it in heroes if it not in game.discards(game.owners[it])]

    def owned(seat: str, among: list[int]) -> list[str]:
        return [game.names[it] for it in among if game.owners[it] == seat]

    def has_counsels(seat: str) -> bool:
        return "poisoned-counsels" in owned(
            seat, game.hand(seat) + game.deck(seat) + game.discards(seat)
        )

    return {
        "log": found.log,
        "part": PARTS[game.scenario].number,
        "reason": game.result.reason,
        "rounds": game.turn,
        "score": score,
        "pursuit": game.pursuit,
        "first": game.seats.index(game.first),
        "damage": {game.title(it): game.card(it).damage for it in standing},
        "also_fallen": [game.names[it] for it in strays],
        "spent": [card for what, _, card in game.notes if what == "spent"],
        "black_gate": sorted(game.names[it] for it in game.piles.get("under:the-black-gate", ())),
        "players": [
            {
                "penalty": found.penalties[place],
                "vacancies": found.vacancies[place] if found.vacancies else 0,
                "contract": from_option(game.options["decks"][place]).contract_id
                if game.options["decks"]
                else "",
                "heroes": owned(seat, standing),
                "fallen": owned(seat, [it for it in heroes if it not in standing]),
                "fellowship": [
                    game.names[it.uid]
                    for it in held(game, seat, "hero")
                    if it.uid == game.fellowship
                ],
                "hand": len(game.hand(seat)) if seat in game.order else None,
                "earned": ["poisoned-counsels"]
                * (game.scenario == "helms-deep" and has_counsels(seat))
                + [card for what, who, card in game.notes if (what, who) == ("earned", seat)],
            }
            for place, seat in enumerate(game.seats)
        ],
    }
