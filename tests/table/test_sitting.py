"""Undo, history and storage, on the smallest game."""

import random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornburg
from hornburg import save
from hornburg.games.helms_deep_cards.rules import red
from hornburg.opponents.autoplay import Player
from hornburg.table import history
from hornburg.table.files import export_game
from hornburg.table.library import Library, Overtaken
from hornburg.table.sitting import RulesFault, Sitting
from hornburg.table.store import StorageFailed
from tests.headless import MemoryStore


def begin(casual=False, seed=3):
    sitting = Sitting.begin("helms-deep-cards", None, {}, [Player(), Player()], seed)
    sitting.details.casual = casual
    return sitting


def first(sitting):
    return sitting.game.choices()[0].id


def at_the_spies():
    sitting = begin()
    while sitting.game.asking[0] != "cards.spies":
        sitting.decide(first(sitting))
    return sitting


def test_a_decision_that_teaches_nothing_can_be_taken_back():
    sitting = at_the_spies()
    before = save(sitting.game)
    sitting.decide(first(sitting))
    sitting.undo()
    assert save(sitting.game) == before


def test_a_new_card_closes_undo():
    sitting = begin()
    sitting.decide(first(sitting))
    with pytest.raises(hornburg.HornburgError, match="learned"):
        sitting.undo()


def test_undo_never_crosses_another_seats_decision():
    sitting = at_the_spies()
    sitting.decide("wait")
    sitting.undo()
    assert not sitting.can_undo


def test_a_group_order_undoes_as_one():
    sitting = begin(casual=True)
    while sitting.game.asking[0] != "cards.spies":
        sitting.decide(first(sitting))
    before = sitting.game.decisions
    sitting.decide_all(lambda game: game.choices()[0].id)
    assert sitting.game.decisions == before + 2
    sitting.undo()
    assert sitting.game.decisions == before


@given(st.integers(0, 999), st.lists(st.sampled_from("ddduur"), max_size=60))
def test_in_casual_play_any_position_comes_back_exactly_even_after_reloads(seed, actions):
    library, dice = Library(MemoryStore()), random.Random(seed)
    with patch.multiple(history, FEWEST_MOVES=2, MOST_MOVES=3):
        sitting = begin(casual=True, seed=seed)
        positions = [save(sitting.game)]
        for action in actions:
            if action == "d" and not sitting.game.result:
                sitting.decide(dice.choice(sitting.game.choices()).id)
                positions.append(save(sitting.game))
            elif action == "u" and len(positions) > 1:
                sitting.undo()
                positions.pop()
            library.save(sitting)
            if action == "r":
                sitting = library.open(sitting.details.id)
            assert save(sitting.game) == positions[-1]
        assert [save(sitting.history.position(n)) for n in range(len(positions))] == positions


def test_an_exception_in_the_rules_changes_nothing_and_its_report_reproduces_it():
    sitting = begin()
    before, choice = save(sitting.game), first(sitting)
    with patch.object(red, "settle", side_effect=ZeroDivisionError):
        with pytest.raises(RulesFault) as fault:
            sitting.decide(choice)
        with pytest.raises(ZeroDivisionError):
            hornburg.load(fault.value.report).choose(choice)
    assert save(sitting.game) == before


def test_full_storage_leaves_the_last_good_save_whole():
    library, sitting = Library(MemoryStore()), begin()
    library.save(sitting)
    before, library.store.quota = save(sitting.game), library.store.size
    sitting.decide(first(sitting))
    with pytest.raises(StorageFailed):
        library.save(sitting)
    assert save(library.open(sitting.details.id).game) == before


def test_a_stale_tab_cannot_overwrite_a_newer_save():
    library, one = Library(MemoryStore()), begin()
    library.save(one)
    other = library.open(one.details.id)
    one.decide(first(one))
    library.save(one)
    with pytest.raises(Overtaken):
        library.save(other)


def test_a_game_outlives_its_history():
    library, sitting = Library(MemoryStore()), begin()
    library.save(sitting)
    library.store.set(f"past:{sitting.details.id}:0", "damaged")
    opened = library.open(sitting.details.id)
    assert opened.game == sitting.game
    assert list(opened.history.recent_events()) == []


def test_load_reads_an_exported_game():
    sitting = at_the_spies()
    assert hornburg.load(export_game(sitting)) == sitting.game
