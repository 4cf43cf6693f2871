"""A scenario is a checked value in the state, and its armies are rows of known profiles."""

from dataclasses import replace

import pytest

import hornburg
from hornburg.games.strategy_battle.content.profiles import profile_ids, profile_of
from hornburg.games.strategy_battle.content.scenario import Row, Scenario, built_in
from hornburg.games.strategy_battle.content.terrain import Piece, disc
from hornburg.games.strategy_battle.rules.core.notes import forget_the_turn
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.core.traits import Keyword, SpecialRule, Wargear, trait_of
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS
from hornburg.games.strategy_battle.rules.setup.muster import set_up
from hornburg.games.strategy_battle.rules.setup.playable import require_playable
from hornburg.games.strategy_battle.rules.special.fellowship import KILL_COUNT
from hornburg.games.strategy_battle.rules.special.isengard import FED
from hornburg.kernel import Chance
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import as_json
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.kit import SIEGE, new

RIDE_OUT = "ride-out-from-helms-deep"


def with_riders(*rows, **changes):
    setting = built_in(RIDE_OUT)
    riders, host = setting.groups
    return replace(setting, groups=(replace(riders, units=rows, **changes), host), general="")


def own_battle(setting):
    like = new(RIDE_OUT)
    game = Battle(
        id=like.id,
        scenario=like.scenario,
        options=like.options,
        seats=like.seats,
        chance=Chance(1),
        own_setting=setting,
    )
    set_up(game)
    game.run()
    return game


@pytest.mark.parametrize("scenario", hornburg.catalog()["strategy-battle"])
def test_a_built_in_scenario_is_playable_and_survives_as_json(scenario):
    setting = new(scenario).setting
    require_playable(setting)
    assert read_record(Scenario, as_json(setting), "a scenario") == setting


@pytest.mark.parametrize("profile", profile_ids())
def test_a_profile_names_only_what_is_declared(profile):
    listed, unit = profile_of(profile), UNITS[profile]
    assert all(isinstance(it, Keyword) for it in unit.keywords)
    assert all(isinstance(it, Wargear) for it in (*unit.wargear, *map(trait_of, listed.options)))
    assert all(isinstance(it, SpecialRule) for it in unit.rules)
    assert set(unit.powers) <= set(POWERS)


@pytest.mark.parametrize(
    ("setting", "problem"),
    [
        (
            with_riders(Row("warrior-of-rohan", options=("sheild",))),
            "Warrior of Rohan has no option 'sheild'. It has: banner, bow, shield,",
        ),
        (with_riders(Row("warrior-of-rohan", options=("pike",))), "has no option 'pike'"),
        (with_riders(Row("warrior-of-rohan", options=("shield", "shield"))), "same thing twice"),
        (with_riders(Row("warrior-of-rohan", granted=("terorr",))), "special rule 'terorr'"),
        (with_riders(Row("warior-of-rohan")), "There is no profile 'warior-of-rohan'"),
        (with_riders(Row("gimli", mount="legolas")), "Legolas is not a mount"),
        (with_riders(Row("gimli", count=0)), "has no models"),
        (with_riders(Row("gimli", count=10**9)), "at most 400 models"),
        (with_riders(Row("legolas"), Row("gimli", rides=True)), "rides with nobody"),
        (with_riders(Row("siege-ladder")), "Good has no models"),
        (with_riders(Row("gimli"), side="neutral"), "no side 'neutral'"),
        (with_riders(Row("gimli"), id="host"), "the same id"),
        (with_riders(Row("gimli"), posts=()), "a post to form up at"),
        (with_riders(Row("gimli", 2), zone=None), "a post for each model"),
        (replace(built_in(RIDE_OUT), general="gothmog"), "no profile for its General"),
        (replace(built_in(RIDE_OUT), script="ride-in"), "no script 'ride-in'"),
        (replace(built_in(RIDE_OUT), rules=("shield",)), "not a special rule"),
        (replace(built_in(RIDE_OUT), size=(100, 4800)), 'from 12" to 72"'),
        (replace(built_in(RIDE_OUT), pieces=(Piece("hedje", disc(9, 9, 1)),)), "terrain 'hedje'"),
        (replace(built_in(SIEGE), gates={}), "The gates are the first models"),
        (replace(built_in(SIEGE), turns=0), "needs a last turn"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused_in_words(setting, problem):
    with pytest.raises(hornburg.HornburgError, match=problem):
        own_battle(setting)


def test_a_misspelt_field_is_named():
    data = as_json(built_in(RIDE_OUT))
    data["groups"][0]["units"][0]["mont"] = "horse"
    with pytest.raises(hornburg.HornburgError, match=r"check groups\.units\.mont"):
        read_record(Scenario, data, "a scenario")


def test_a_save_with_a_misspelt_kind_is_refused():
    game = new(RIDE_OUT)
    game.models[0].kind += "+sheild"
    with pytest.raises(hornburg.HornburgError, match="'sheild'"):
        hornburg.load(hornburg.save(game))


def test_a_built_in_scenario_is_shared_by_copies_and_saved_as_its_id():
    game = new(SIEGE)
    assert game.copy().setting is game.setting is hornburg.load(hornburg.save(game)).setting
    assert "Deeping Wall" not in hornburg.save(game)


def test_any_other_scenario_travels_in_the_save_and_is_played_at_the_table():
    title = "<b>Gimli</b> rides out"
    setting = replace(
        with_riders(Row("gimli", mount="horse")),
        title=title,
        script="",
        rules=(),
        size=(3600, 3600),
    )
    game = hornburg.load(hornburg.save(own_battle(setting)))
    assert game.setting == setting
    assert game.copy().setting is game.setting
    table = Commander(game, evil="normal")
    assert title in table.text
    assert title not in table.html
    table.play_until(3)
    assert table.game.turn == 3 or table.game.result


def test_a_note_lasts_for_its_turn_or_its_game_and_a_copy_has_its_own():
    game = new(RIDE_OUT)
    FED.set(game, about=3)
    KILL_COUNT.add(game, 2, about=3)
    twin = game.copy()
    forget_the_turn(game)
    KILL_COUNT.add(game, about=3)
    assert [(FED.get(it, 3), KILL_COUNT.get(it, 3)) for it in (game, twin)] == [(0, 3), (1, 2)]
    game.notes["no-such-rule"] = {0: 1}
    with pytest.raises(hornburg.HornburgError, match="remembers a rule"):
        hornburg.load(hornburg.save(game))
