"""Group orders, and letting the computer help."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import touches
from hornburg.games.strategy_battle.rules.core.state import ACTED, BOARD, LEFT
from hornburg.games.strategy_battle.rules.fight import fighting
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import in_contact
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.scenarios.the_fords_of_isen import RELIEF
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.games.strategy_battle.screen.groups.bands import middle
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander, staged
from tests.games.strategy_battle.kit import ARCHER, CAPTAIN, MAN, ORC, PIKE, RIDER, SIEGE, URUK
from tests.support import loaded_dice

WILD = "wild-man-of-dunland"


def band(*models, side=GOOD, **named):
    """The first band is chosen. A spare friend in a corner keeps the phase open."""
    game, *placed = staged(*models, (MAN if side == GOOD else ORC, 46, 2), **named)
    table = Commander(kit.moves(game, side))
    table.tap("band:0")
    return table, placed[:-1]


def test_a_band_marches_in_formation_and_undoes_as_one():
    table, men = band(*((MAN, 10 + x, 43 + y) for x in (0, 1) for y in (0, 1, 2)))
    before, places = hornburg.save(table.game), [kit.at(it) for it in men]
    table.ground(15.5, 44)
    assert [kit.at(table.now(it)) for it in men] == [(x + 5, y) for x, y in places]
    assert table.game.decisions == 6
    table.tap("undo")
    assert hornburg.save(table.game) == before


def test_a_band_keeps_to_the_pace_of_its_slowest():
    table, (man, rider) = band((MAN, 10, 43), (RIDER, 10, 45))
    table.ground(30, 44)
    assert table.now(man).x == table.now(rider).x == pytest.approx(1600, abs=3)


def test_at_half_pace_bows_can_still_shoot():
    table, archers = band((ARCHER, 10, 43), (ARCHER, 10, 44))
    table.send("act", "half")
    table.ground(30, 43.5)
    assert all(290 <= table.now(it).spent <= 300 for it in archers)


def test_a_lasso_chooses_and_a_kind_can_be_left_out():
    table, (man, archer, _) = band((MAN, 10), (ARCHER, 11), (MAN, 13))
    table.tap("lasso")
    table.send("circle", "900,4300 1200,4300 1200,4500 900,4500")
    assert table.screen.mode.chosen == [man.id, archer.id]
    table.tap(f"without:{archer.id}")
    assert table.screen.mode.chosen == [man.id]


def test_a_charge_takes_an_enemy_each_and_puts_pikes_two_deep():
    table, (one, two, *pikes, left, right) = band(
        *((URUK, 10, 43), (URUK, 10, 45), (PIKE, 9, 43), (PIKE, 9, 45), (PIKE, 8, 43)),
        *((MAN, 14, 43), (MAN, 14, 45)),
        side=EVIL,
    )
    table.press("Charge")
    assert (table.now(one).foes, table.now(two).foes) == ((left.id,), (right.id,))
    assert not any(table.now(it).foes for it in pikes)
    assert sorted(queries.fight_odds(table.game, it.id)[EVIL].dice for it in (one, two)) == [2, 3]


def test_a_charge_that_nobody_can_make_changes_nothing_and_says_so():
    table, _ = band((MAN, 10), (MAN, 11), (ORC, 18.5))
    table.press("Charge")
    assert table.game.decisions == 0
    assert "None of them can reach an enemy" in table.text
    assert len(table.screen.mode.chosen) == 2


def test_a_band_sent_to_a_house_touches_it_and_each_rolls():
    table, men = band((WILD, 11, 42), (WILD, 12, 42), (WILD, 13, 42), side=EVIL)
    with loaded_dice(1, 1, 6):
        table.ground(12, 36)
    assert all(touches(table.now(it), table.game.setting.pieces[3].shape) for it in men)
    assert table.game.fires == [0, 0, 0, 1, 0]
    assert "1 of 5 on fire" in table.text


def test_a_question_pauses_a_group_order_and_its_answer_lets_it_go_on():
    game, *men, _ = kit.table((MAN, 11, 42), (MAN, 12, 42), (MAN, 46, 2))
    game.fires[3] = 1
    table = Commander(kit.moves(game))
    table.tap("band:0")
    table.ground(12, 36)
    for _ in men:
        assert table.asked == "douse"
        table.press("Leave it")
    assert all(table.now(it).marks & ACTED for it in men)


def test_a_volley_never_shoots_at_the_fallen():
    game, *_, near, far = kit.table((ARCHER, 4, 43), (ARCHER, 4, 45), (ORC, 12), (ORC, 16, 47))
    table = Commander(kit.volley(game))
    assert "2 shots as aimed" in table.text
    with loaded_dice(6, 6, 6, 6):
        table.tap("act:volley")
    assert kit.dead(table.now(near))
    assert kit.dead(table.now(far))


def test_plain_fights_are_resolved_and_a_heros_is_left():
    game, *models = kit.table(
        (CAPTAIN, 4), (ORC, 5), (MAN, 14), (ORC, 15), (MAN, 24), (ORC, 25), (MAN, 34), (ORC, 35)
    )
    for pair in zip(models[::2], models[1::2], strict=True):
        kit.engage(*pair)
    game.phase = "fight"
    table = Commander(kit.run(game, fighting.fights(GOOD)))
    table.press("All 3 without Heroes")
    assert list(table.game.offer()) == [f"fight:{models[0].id}"]


def test_a_band_deploys_elsewhere_in_formation():
    table = Commander(kit.new("ride-out-from-helms-deep"))
    table.send("choice", "done")
    ids = table.screen.mode.bands[0]
    x, y = middle(table.screen.mode.models(ids))
    before = [(table.game.models[it].x, table.game.models[it].y) for it in ids]
    table.tap("band:0")
    table.send("ground", f"{x + 100},{y}")
    after = [(table.game.models[it].x - 100, table.game.models[it].y) for it in ids]
    assert sum(a == b for a, b in zip(before, after, strict=True)) > len(ids) * 3 // 4
    assert table.asked == "deploy"


def test_riders_sent_to_the_southern_edge_leave_by_it():
    table, riders = band((RIDER, 15, 44), (RIDER, 17, 44), scenario="paths-of-the-druadan")
    table.ground(16, 47.8)
    assert [table.now(it).where for it in riders] == [LEFT, LEFT]


def test_reinforcements_all_come_on_with_one_tap():
    game = kit.opening("the-fords-of-isen")
    RELIEF.set(game, 1)
    table = Commander(kit.run(game, ("sbg.end_activations", GOOD)))
    table.ground(42, 10)
    riders = [it for it in table.game.models if it.group == "relief"]
    assert all(it.where == BOARD and it.x < 4700 for it in riders)


def test_a_party_sent_to_the_wall_raises_its_ladder_and_the_next_band_climbs():
    table, (_, _, ladder, one, two) = band(
        *((URUK, 30, 27.5), (URUK, 30, 28.5), ("siege-ladder", 29.13, 28)),
        *((URUK, 24.6, 25.8), (URUK, 24.6, 24.8)),
        side=EVIL,
        scenario=SIEGE,
    )
    table.ground(22.5, 28)
    assert ladders.is_raised(table.now(ladder))
    assert "could not" not in table.text
    table.tap("band:0")
    table.ground(22.5, 28)
    assert (table.now(one).where, table.now(one).z) == (BOARD, 400)
    assert table.now(two).carrier == ladder.id


def test_a_team_sent_to_the_culvert_takes_its_charge_and_keeps_the_torch_beside_it():
    table, (*_, torch, charge) = band(
        *(("uruk-hai-engineer", 30, 35.5), ("uruk-hai-engineer", 30, 36.5)),
        *(("uruk-hai-berserker+torch", 29.13, 37), ("demolition-charge", 29.13, 36)),
        side=EVIL,
        scenario=SIEGE,
    )
    table.ground(24, 36)
    assert demolition.at_the_culvert(table.game, table.now(charge))
    assert in_contact(table.game, table.now(torch), table.now(charge))


def test_the_computer_finishes_a_phase_and_no_more():
    table = Commander(kit.new("ride-out-from-helms-deep"), evil="easy")
    while table.asked != "activate":
        table.command()
    places = [kit.at(it) for it in table.game.on_board(GOOD)]
    table.tap("finish")
    assert places != [kit.at(it) for it in table.game.on_board(GOOD)]
    assert (table.game.turn, table.game.phase) != (1, "move")
    assert table.game.turn <= 2
    assert table.game.to_act == GOOD
    assert table.sitting.routine() is None


def test_an_undo_takes_back_the_order_to_finish_a_phase_and_drawing_does_not():
    game, man, *_ = staged((MAN, 10), (MAN, 14), (ORC, 40, 2))
    table = Commander(kit.run(game, activation.activations(GOOD), activation.activations(EVIL)))
    table.send("choice", "move:0:1000,4100")
    table.tap("finish")
    table.sitting.players[EVIL].orders["plain"] = 1
    table.screen.reset()
    assert [list(it.orders) for it in table.sitting.players.values()] == [["finish"], ["plain"]]
    table.send("undo")
    assert not any(it.orders for it in table.sitting.players.values())
    assert (table.asked, table.game.to_act, kit.at(table.now(man))) == ("activate", GOOD, (10, 44))


def test_a_rematch_starts_with_no_models_handed_over():
    table = Commander(kit.moves(kit.opening("paths-of-the-druadan")))
    table.send("hand", "woses")
    table.send("concede", GOOD)
    table.send("rematch")
    assert not table.sitting.players[GOOD].orders


def test_models_are_handed_to_the_computer_and_taken_back():
    table = Commander(kit.moves(kit.opening("paths-of-the-druadan")))
    woses = [it for it in table.game.models if it.group == "woses"]
    table.send("sheet", "armies:")
    table.tap("hand:woses")
    assert not {it.id for it in woses} & set(table.screen.mode.ready)
    table.tap("hand:woses")
    assert {it.id for it in woses} <= set(table.screen.mode.ready)
    table.tap("hand:woses")
    table.tap("close")
    places = {it.id: kit.at(it) for it in table.game.on_board(GOOD)}
    table.press("End moves")
    moved = {it.group for it in table.game.on_board(GOOD) if kit.at(it) != places[it.id]}
    assert moved == {"woses"}


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(
            it, marks=() if it in ("warg-attack", "the-prince-of-rohan") else pytest.mark.soak
        )
        for it in hornburg.catalog()["strategy-battle"]
    ],
)
def test_a_battle_can_be_led_by_bands(scenario):
    table = Commander(kit.new(scenario))
    table.play_until(6)
    assert table.result or table.game.turn == 6
    assert table.taps < table.game.decisions * 2
    assert any(kit.dead(it) for it in table.game.models)
