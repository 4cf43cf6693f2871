"""What `weights.json` weighs to tell the chance of winning. All of it is public."""

from typing import NamedTuple

from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.packs.the_land_of_shadow.journey_to_the_cross_roads import (
    COLUMN,
    GATE,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import remaining, value


class Features(NamedTuple):
    """Amounts are in tenths for each player, so that one set of weights serves any table."""

    players: int
    easy: int
    eliminated: int
    #: The highest threat, and its excess over 42.
    threat: int
    brink: int
    willpower: int
    attack: int
    heroes: int
    wounds: int
    #: Characters whose loss ends the game, with 1 hit point left.
    frail: int
    attachments: int
    cards: int
    #: Threat in the staging area, and its excess over the table's Willpower.
    staged: int
    outmatched: int
    #: The Attack, Defense and hit points of engaged enemies, and of those that may yet engage.
    engaged: int
    waiting: int
    #: For each scenario: 1 if it is being played, the percentage done, its own clock, and 1 if it
    #: has more than one player.
    uruk_hai: int
    uruk_hai_done: int
    uruk_hai_clock: int
    uruk_hai_company: int
    helms_deep: int
    helms_deep_done: int
    helms_deep_clock: int
    helms_deep_company: int
    isengard: int
    isengard_done: int
    isengard_clock: int
    isengard_company: int
    marshes: int
    marshes_done: int
    marshes_clock: int
    marshes_company: int
    cross_roads: int
    cross_roads_done: int
    cross_roads_clock: int
    cross_roads_company: int
    shelob: int
    shelob_done: int
    shelob_clock: int
    shelob_company: int


RISING = ["willpower", "attack", "heroes", "attachments", "cards", "easy"]
RISING += [it for it in Features._fields if it.endswith("_done")]
FALLING = ["eliminated", "threat", "brink", "wounds", "frail", "staged", "outmatched", "engaged"]
FALLING += ["waiting", *(it for it in Features._fields if it.endswith("_clock"))]


def _tokens(game: Saga, cards: str) -> int:
    return sum(it.resources for it in find(game, cards))


def _left_of(game: Saga, enemy: str) -> int:
    return sum(remaining(game, it) for it in find(game, enemy))


def journey(game: Saga) -> tuple[int, int]:
    """The percentage of the scenario that is done, and how far its own clock has run."""
    quest = game.board.get(game.quest)
    if quest is None:
        return 0, 10 * (game.scenario == "the-uruk-hai")
    stage, points = game.printed(quest.uid).stage, value(game, quest, "quest_points")
    placed = min(quest.progress, points)
    share = 100 * placed // max(1, points)
    match game.scenario, stage:
        case "the-uruk-hai", 1:
            return share * 40 // 100, max(10, game.pursuit)
        case "the-uruk-hai", _:
            return 70 + share * 30 // 100 - 4 * _left_of(game, "ugluk"), game.pursuit
        case "helms-deep", 5:
            return 100, 8
        case "helms-deep", _:
            return 11 * _tokens(game, "the-defense-of-helms-deep"), 8 * max(0, stage - 2) + placed
        case "the-road-to-isengard", 1:
            return 0, quest.resources
        case "the-road-to-isengard", 2:
            return 10 * quest.resources, 0
        case "the-road-to-isengard", _:
            short = max(0, 4 - min(len(game.hand(it)) for it in game.order))
            return 70 + share * 30 // 100 - 3 * _left_of(game, "saruman"), short
        case "the-passage-of-the-marshes", _:
            crossed = 4 if stage == 3 else min(4, len(find(game, "victory location")))
            done = 7 * crossed + (0, 6, 18)[stage - 1] * 7 // 4 + placed * 7 // 4
            return done, _left_of(game, "gollum")
        case "journey-to-the-cross-roads", _:
            passed = 9 - len(game.piles.get(COLUMN, ()))
            there = sum(10 + it.progress for it in find(game, "active the-cross-roads"))
            return 6 * passed + share // 4 + there, len(game.piles.get(GATE, ()))
        case _, 3:
            left = 2 * _left_of(game, "shelob|gollum") + 10 * len(find(game, "shelob"))
            return 90 + share // 10 - left, _tokens(game, "shelob")
    done = 5 * len(find(game, "victory location")) if stage == 1 else 12 + share * 40 // 100
    return done, _tokens(game, "shelob")


def features(game: Saga, seat: str) -> Features:
    """The players win together, so every seat has the same."""
    players = len(game.seats)
    characters, heroes = find(game, "controlled character"), find(game, "controlled hero")
    # An ally who leaves as the round ends is no lasting strength.
    staying = [it for it in characters if "guest" not in knacks_of(it.name)]
    willpower = sum(value(game, it, "willpower") for it in staying)
    staged = sum(value(game, it, "threat") for it in game.board.values() if it.zone == "staging")
    vital = [it for it in characters if it.uid == game.fellowship or it.name == "smeagol"]
    threat = max(game.players[it].threat for it in game.order)

    def might(enemies: str) -> int:
        return sum(
            value(game, it, "attack") + value(game, it, "defense") + remaining(game, it)
            for it in find(game, enemies)
        )

    amounts = (
        len(heroes) - 1,
        sum(it.damage for it in heroes),
        players * sum(remaining(game, it) == 1 for it in vital),
        len(find(game, "attached player-card")),
        sum(min(6, len(game.hand(it))) for it in game.order),
        staged,
        max(0, staged + 3 * players - willpower),
        might("engaged enemy"),
        might("staging enemy non-cannot_leave_staging"),
    )
    attack = sum(value(game, it, "attack") for it in staying)
    journeys = [0] * 4 * len(PARTS)
    place = 4 * list(PARTS).index(game.scenario)
    journeys[place : place + 4] = 1, *journey(game), int(players > 1)
    table = (min(2, players), int(game.options["mode"] == "easy"), players - len(game.order))
    shares = [10 * it // players for it in (willpower, attack, *amounts)]
    return Features._make([*table, threat, max(0, threat - 42), *shares, *journeys])
