"""A store that fills up, is emptied, or is handed far too much."""

import json
import random
import tracemalloc
from dataclasses import replace

import pytest

import hornburg
from hornburg.kernel.records import dumps
from hornburg.opponents.autoplay import Player
from hornburg.table import files, lineage, links, room, stamps, turns
from hornburg.table.library import Library
from hornburg.table.packing import pack
from hornburg.table.sitting import Sitting
from tests.headless import ADDRESS, Device, MemoryStore
from tests.shell.test_identity import MISSION, fates

NEW = "#/new/helms-deep-cards/standard?seats=human,human&seed="


def with_finished(count, padding=0):
    """Copies of one finished game, the first oldest. Padding stands for a longer history."""
    device = Device(NEW.replace("human", "easy") + "1")
    sitting, library = device.sitting, Library(device.store)
    device.open("#/")
    device.store.data.clear()
    device.store.quota = 6_000_000
    for number in range(count):
        sitting.details.id, sitting.details.updated = f"old{number}", number + 1
        library.replace(sitting)
        if padding:
            noise = random.Random(number).randbytes(padding * 2 // 3).hex()
            device.store.data[f"past:old{number}:0"] = pack(dumps({"moves": [noise]}), 1)
    return device.reloaded()


def test_the_backup_of_a_full_store_is_imported():
    here = with_finished(40, padding=127_000)
    assert here.store.size > 5_242_880
    there = Device()
    there.store.quota = here.store.size
    there.open("#/open")
    there.send("file", "", here.downloaded("back_up").encode("utf-16"))
    assert there.store.data == here.store.data


def test_a_backup_that_only_partly_fits_takes_what_is_under_way_and_says_what_is_left():
    here = with_finished(12, padding=100_000)
    here.app.documents("mission").put(MISSION)
    here.open(NEW + "2")
    library = Library(here.store)
    sitting = library.open(here.sitting.details.id)
    sitting.details.updated = 0
    library.replace(sitting)
    there = Device()
    there.store.quota = room.HEADROOM + 350_000
    there.import_file(here.downloaded("back_up"))
    assert fates(there) == {"no-room": "9 games", "added": "1 mission and 4 games"}
    ids = [it.id for it in there.app.saved_games.games()]
    assert ids == ["old11", "old10", "old9", sitting.details.id]
    assert room.has_room(there.store)


def test_an_archive_is_offered_before_the_store_fills_and_brings_its_games_back():
    device = with_finished(14, padding=50_000)
    assert "nearly full" not in device.text
    everything = dict(device.store.data)
    device.store.quota = device.store.size + room.HEADROOM - 1
    device = device.reloaded()
    assert "nearly full" in device.text
    device.tap("sheet:archive:")
    archive = device.downloaded("archive")
    assert device.store.data == everything
    device.tap("remove_archived")
    assert [it.id for it in device.app.saved_games.games()] == [f"old{13 - n}" for n in range(5)]
    assert "nearly full" not in device.text
    device.store.quota *= 2
    assert device.import_file(archive).store.data == everything


def test_in_a_full_store_old_replays_make_way_for_play_and_can_still_be_exported():
    device = with_finished(4, padding=20_000)
    replays = {key: it for key, it in device.store.data.items() if key.startswith("past:")}
    device.store.quota = device.store.size
    device.open(NEW + "2")
    device.play(6)
    assert "old replays made way" in device.text
    assert (device.reloaded().decisions, len(device.saves())) == (6, 5)
    assert set(replays) - set(device.store.data) == {"past:old0:0"}
    backup = device.downloaded("back_up")
    device.store.quota *= 2
    assert device.reloaded().import_file(backup).store.data.items() >= replays.items()


def test_a_blocked_store_costs_no_replay():
    device = with_finished(4, padding=20_000)
    stored, device.store.blocked = dict(device.store.data), True
    device.open(NEW + "2")
    assert "Not saved" in device.text
    assert device.store.data == stored


@pytest.mark.parametrize("verb", ["update", "reload"])
def test_a_restart_asks_before_it_discards_unsaved_play(verb):
    device = Device(NEW + "1")
    device.store.quota = 0
    device.play(3)
    device.send(verb)
    assert "Your last moves in 1 game are not saved" in device.text
    assert not device.actions(verb)
    device.store.quota = 10**6
    device.send(verb)
    assert device.actions(verb)
    assert device.reloaded().decisions == 3


@pytest.mark.parametrize("told", [True, False])
def test_when_another_app_empties_the_store_what_is_open_is_saved_again(told):
    device = Device("#/settings")
    device.tap("prefer:theme:dark")
    device.app.documents("mission").put(MISSION)
    device.open(NEW + "1")
    device.play(3)
    device.store.data.clear()
    device.send("storage") if told else device.play(1)
    assert "Storage was emptied" in device.text
    again = device.reloaded()
    assert again.sitting.game == device.sitting.game
    assert again.sitting.history.position(0) == hornburg.new_game("helms-deep-cards", seed=1)
    assert (again.app.settings.theme, len(again.app.documents("mission").ids())) == ("dark", 1)


def bombs():
    sitting = Device(NEW + "1").sitting
    turn, file = json.loads(turns.turn_file(sitting, "red")), json.loads(files.export_game(sitting))
    chunk = pack(dumps({"moves": ["x"] * 240_000}))
    index = [{"end": 0}] * 400
    yield links.ROUTE + pack(dumps(turn | {"series": {"a": "x" * 2_600_000}}))
    yield links.ROUTE + pack(dumps(turn | {"series": {"a": "x" * 100_000}}))
    yield links.ROUTE + pack(dumps({"hornburg": "deck", "format": 1, "notes": ["x" * 100_000]}))
    yield dumps(file | {"index": index, "chunks": [chunk] * 400})
    yield dumps(file | {"open": {"moves": [""] * 1_000_000}})
    yield files.export_stored(
        Library.records(sitting) | {f"past:{sitting.details.id}:{n}": chunk for n in range(400)}
    )


@pytest.mark.parametrize("number", range(6))
def test_no_input_unpacks_to_far_more_than_its_size(number):
    text, device = list(bombs())[number], Device()
    hornburg.new_game("two-towers")
    tracemalloc.start()
    device.import_file(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "too large" in device.text or fates(device) == {"refused": "1 game"}
    assert not device.store.data
    assert peak < 10_000_000 + 12 * len(text)


def room_taken(game, scenario, level, most, options=None):
    """The characters that one game takes when played here, and at each end of a link."""
    seats = hornburg.new_game(game, scenario, options=options).seats
    local = Sitting.begin(game, scenario, options or {}, [Player() for _ in seats], 1)
    kinds = [Player("link" if n else "human") for n in range(len(seats))]
    ends = {seats[0]: Sitting.begin(game, scenario, options or {}, kinds, 1)}
    holder, computer = ends[seats[0]], hornburg.opponent(level, 1)
    while (seat := local.game.to_act) and local.game.decisions < most:
        if seat not in holder.local_seats:
            stamps.note_sent(holder)
            theirs = turns.read_turn(links.read_link(links.game_link(holder, seat, ADDRESS)))[0]
            holder = ends.setdefault(seat, theirs)
            if holder is theirs:
                theirs.players[seat].kind = "human"
            else:
                assert lineage.compare(holder, theirs) == "newer"
                turns.catch_up(holder, theirs)
        choice = computer.pick(local.game)
        local.decide(choice)
        holder.decide(choice)
    sizes = []
    for sitting in (local, *ends.values()):
        library = Library(MemoryStore())
        library.save(sitting)
        files.read_game(json.loads(files.export_game(sitting)))
        sizes.append(library.store.size)
    return sizes


def test_a_game_by_link_takes_little_more_room_than_one_played_here():
    local, *by_link = room_taken("war-of-the-ring", None, "random", 300)
    assert max(by_link) < 1.5 * local


@pytest.mark.soak
@pytest.mark.parametrize(
    "case",
    [
        ("helms-deep-cards", None, None),
        ("helms-deep-board", "battle-of-the-hornburg", None),
        ("war-of-the-ring", None, None),
        ("war-of-the-ring", None, {"players": 4}),
        ("two-towers", None, {"players": 3}),
        ("strategy-battle", "rampage-over-rohan", None),
        ("strategy-battle", "siege-of-helms-deep", None),
    ],
    ids=str,
)
def test_a_whole_game_by_link_takes_little_more_room(case):
    local, *by_link = room_taken(*case[:2], "normal", 50_000, case[2])
    print(case, local, by_link)
    assert max(by_link) < 1.5 * local


def test_dropped_replays_return_once_there_is_room_and_an_imported_game_makes_its_own():
    device = with_finished(4, padding=20_000)
    stored = dict(device.store.data)
    device.store.quota = device.store.size
    device.import_file(Device(NEW + "2").downloaded("back_up"))
    assert fates(device) == {"added": "1 game"}
    device.store.quota *= 100
    device.send("update")
    assert device.actions("update")
    assert device.store.data.items() >= stored.items()


def test_a_mission_edit_that_storage_refuses_is_not_shown_as_made():
    device = Device()
    device.open(f"#/tool/helms-deep-board/editor/{device.app.documents('mission').put(MISSION)}")
    bench, device.store.blocked = device.app.page.page, True
    before = bench.mission
    device.app.run(lambda: bench.change(replace(before, title="Lost")))
    assert (bench.mission, bench.past) == (before, [])
    assert "was not saved" in device.text
