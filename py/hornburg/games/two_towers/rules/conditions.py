"""Conditions that many cards share. Each is an amount, so steps can test it too."""

from hornburg.games.two_towers.rules.amounts import (
    DWARVES,
    THAT_MUCH,
    THREAT,
    Amount,
    all_of,
    at_least,
    at_most,
    no,
    worked_out,
)
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import SECRECY_THREAT

VALOUR_THREAT = 40
VALOUR = at_least(THREAT, VALOUR_THREAT)
IN_SECRET = at_most(THREAT, SECRECY_THREAT)
FIVE_DWARVES = at_least(DWARVES, 5)
#: What the amount of "played", "engaged", "revealing" or "revealed", and "committed" or
#: "defender-declared" says.
FROM_HAND = BY_CHOICE = FROM_THE_DECK = BY_EXHAUSTING = THAT_MUCH


def every_hero(word: str) -> Amount:
    """Each hero that you control fits this word. The Fellowship hero is one of them."""
    return no(f"your hero non-{word}")


def two_uniques(first: str, second: str) -> Amount:
    """You control a unique character with one trait, and another with the other."""
    own = "your unique character"
    return all_of(f"{own} {first}", f"{own} {second}", at_least(f"{own} {first}|{second}", 2))


@worked_out("is-who")
def _is_who(game: Saga) -> int:
    return game.frame[5] == game.you


@worked_out("in-phase")
def in_phase(game: Saga, phase: str) -> int:
    return game.phase == phase


@worked_out("to-come")
def _to_come(game: Saga, *step: str) -> int:
    """A phase's steps all wait on the stack from its start."""
    return step in game.stack


@worked_out("attacks")
def _attacks(game: Saga) -> int:
    return len(game.attacks)


#: The trigger's player is you; `no(WHO_IS_YOU)` is "another player".
WHO_IS_YOU: Amount = _is_who()
BEFORE_COMMITTING: Amount = _to_come("tt.in_player_order", "commit")
BEFORE_STAGING: Amount = _to_come("tt.in_player_order", "staging")
AFTER_STAGING: Amount = all_of(in_phase("quest"), no(_to_come("tt.staging_ends")))
STRAIGHT_AFTER_STAGING: Amount = all_of(AFTER_STAGING, _to_come("tt.resolve_quest"), no(_attacks()))
AFTER_ENGAGEMENT_CHECKS: Amount = all_of(
    in_phase("encounter"), no(_to_come("tt.engagement_checks"))
)
BEFORE_ENEMY_ATTACKS: Amount = _to_come("tt.in_player_order", "defend")
SHADOWS_DEALT: Amount = all_of(in_phase("combat"), no(_to_come("tt.in_player_order", "shadows")))
