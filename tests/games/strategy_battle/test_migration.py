"""Saves of version 1, whose special rules kept strings in `effects` and `tallies`."""

import pytest

import hornburg
from hornburg.games.strategy_battle.rules.core.state import NOBODY
from hornburg.games.strategy_battle.rules.damage import mounts
from hornburg.games.strategy_battle.rules.ground.sight import SHINING
from hornburg.games.strategy_battle.rules.move.loads import NEAREST_CHARGE
from hornburg.games.strategy_battle.rules.move.truce import AGREED_TURN, PROPOSED
from hornburg.games.strategy_battle.rules.scenarios.ambush_at_night import QUARTERED
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import BELL_RUNG, DOUSED
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import (
    CITY_SAFE,
    FREE_COMBAT,
)
from hornburg.games.strategy_battle.rules.scenarios.siege_of_helms_deep import HORSED
from hornburg.games.strategy_battle.rules.scenarios.the_fords_of_isen import RELIEF
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import LEFT_TENT, ROUSED
from hornburg.games.strategy_battle.rules.scenarios.walls_of_helms_deep import ATTACKERS_SLAIN
from hornburg.games.strategy_battle.rules.special.fellowship import KILL_COUNT
from hornburg.games.strategy_battle.rules.special.harad import OVERAWED
from hornburg.games.strategy_battle.rules.special.isengard import FED
from hornburg.games.strategy_battle.rules.special.mordor import ORCS_HOUR
from hornburg.games.strategy_battle.rules.special.powers import AURA
from hornburg.games.strategy_battle.rules.special.rohan import (
    KINGSLAYER,
    RIDES_TO_THE_KING,
    STIRRING,
)
from hornburg.games.strategy_battle.rules.special.rohan_lists import HORN, SUNRISE
from hornburg.kernel.records import as_json, dumps
from hornburg.kernel.saves import checksum
from tests.games.strategy_battle.kit import SIEGE, find, opening


def from_version_1(game, **fields):
    state = as_json(game) | fields
    for model in state["models"]:
        model.pop("mount_will", None)
        model.pop("mount_fate", None)
    save = {"hornburg": "game", "format": 1, "rules": 1, "check": checksum(dumps(state))}
    return hornburg.load(dumps(save | {"state": state}))


def test_what_the_siege_remembered_is_kept():
    old = opening(SIEGE, turn=9)
    gandalf, gimli, haleth = (find(old, it).id for it in ("gandalf", "gimli", "haleth"))
    effects = {
        "truce": 0,
        "blinding-light": gandalf,
        "fight-to-the-last": haleth,
        f"strike:{gimli}": 3,
        "unbraced:200:100": 1,
    }
    tallies = {
        "shadowfax:will": 1,
        "shadowfax:fate": 0,
        "terrifying-aura": gandalf,
        "kills:gimli": 4,
        "kingslayer": 200,
        "horsed:3": 8,
        "last-turn": 9,
        "nearest-charge": 700,
    }
    game = from_version_1(old, effects=effects, tallies=tallies)
    assert (game.heroic_strikes, game.unbraced) == ({gimli: 3}, [(200, 100)])
    assert (game.models[gandalf].mount_will, game.models[gandalf].mount_fate) == (1, 0)
    assert [it.get(game) for it in (PROPOSED, AGREED_TURN, NEAREST_CHARGE)] == [1, 9, 700]
    assert KILL_COUNT.get(game, gimli) == 4
    noted = [note.models(game)[0].id for note in (SHINING, AURA, STIRRING, KINGSLAYER, HORSED)]
    assert noted == [gandalf, gandalf, haleth, 200, 3]


@pytest.mark.parametrize(
    ("key", "value", "note", "about", "now"),
    [
        ("bell", 1, BELL_RUNG, NOBODY, 1),
        ("doused:4", 1, DOUSED, 4, 1),
        ("roused", 3, ROUSED, NOBODY, 3),
        ("relief", 5, RELIEF, NOBODY, 5),
        ("quartered:evil", 6, QUARTERED["evil"], NOBODY, 6),
        ("kills", 12, ATTACKERS_SLAIN, NOBODY, 12),
        ("horn", 2, HORN.turn_used, NOBODY, 2),
        ("look-to-the-sun", 2, SUNRISE.turn_used, NOBODY, 2),
        ("time-of-the-orc", 2, ORCS_HOUR.turn_used, NOBODY, 2),
        ("city", 4, CITY_SAFE, NOBODY, 4),
        ("free-combat", 0, FREE_COMBAT, NOBODY, 1),
        ("for-theoden", 0, RIDES_TO_THE_KING, 0, 1),
        ("imposing-presence", 1, OVERAWED, NOBODY, 1),
        ("tent:1450,2650", 2, LEFT_TENT, 1, 2),
    ],
)
def test_each_string_becomes_its_note(key, value, note, about, now):
    game = from_version_1(opening("the-prince-of-rohan"), effects={key: value})
    assert game.notes == {note.name: {about: now}}


def test_a_fed_uruk_stays_fed():
    old = opening("ambush-at-night")
    old.models[7].marks |= 1 << 16
    game = from_version_1(old)
    assert (FED.models(game), game.models[7].marks) == ([game.models[7]], 0)


def test_a_riderless_warg_still_takes_its_test():
    old = opening("warg-attack")
    waiting = ["sbg.riderless", 14, 900, 900, [], True]
    game = from_version_1(old, stack=[waiting, *as_json(old.stack)])
    assert game.stack[0] == mounts.loose_mount("warg", 14, 900, 900, (), True)
