"""A move is called a mistake only on evidence."""

import pytest

import hornburg
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.turn import end_turn, fellowship_phase, hunt_phase
from hornburg.kernel import Chance
from hornburg.opponents.autoplay import Player
from hornburg.opponents.levels import Opponent
from hornburg.review.study import Finding, Scene, Study
from hornburg.table.sitting import Sitting
from tests.games.helms_deep_board.field import ROHAN, SKULL, THREE, TWO, Field
from tests.games.strategy_battle import kit as battle
from tests.games.two_towers.kit import Table
from tests.games.war_of_the_ring.position import place, ring, turn_to, war
from tests.review.kit import begun, play_on, studied
from tests.support import stage


def after(game, *choices):
    """The verdict on these choices, in a game that is then conceded."""
    sitting = Sitting.around(game, {seat: Player() for seat in game.seats}, 1)
    start, seat = game.decisions, game.to_act
    for choice in choices:
        sitting.play(choice)
    study = studied(play_on(sitting, decisions=0), seat, wanted=start)
    scene = study.scene_at(start)
    return study.verdict(scene), scene, study.findings[start]


def next_die(game, face):
    game.chance = Chance(next(it for it in range(99) if Chance(it).below(6) == face))
    return game


def test_leaving_the_target_open_is_a_mistake():
    field = Field("uruk E3 I7, gimli C1, rider I5 H5", turn_of=ROHAN, target=[4, 0]).roll(TWO)
    verdict, _, found = after(field.game, f"figure:{field.figure('H5')}", f"go:{field.space('H4')}")
    assert verdict == "mistake"
    assert found.strong_words[0] == "Gimli"
    assert "Gimli" in found.why


def test_a_sound_attack_that_meets_a_skull_is_the_dice():
    field = Field("uruk E7, gimli E4, rider A3 B3 C3", health={"E4": 1}).roll(THREE)
    game, choices = next_die(field.game, SKULL), []
    trial = game.copy()
    while trial.to_act == game.to_act:
        choices.append(hornburg.opponent("strong", 7).pick(trial))
        trial.choose(choices[-1])
    verdict, scene, found = after(game, *choices)
    assert sum(found.usual_swings) > 0
    assert scene.swing < -50
    assert verdict == "luck"


def test_trading_away_the_archer_that_forces_a_stalemate_is_a_mistake():
    sitting = begun("helms-deep-cards", seed=4)
    game = sitting.game
    while "hold" not in game.offer() or game.turn < 30:
        game.choose(hornburg.opponent("easy" if game.to_act == "red" else "normal", 4).pick(game))
    assert after(game.copy(), game.choices()[0].id)[0] == "mistake"
    assert after(game.copy(), "hold")[0] != "mistake"


def test_marching_out_of_a_threatened_stronghold_is_a_mistake(monkeypatch):
    monkeypatch.setattr("hornburg.review.examine.LOOKS", (3, 6))
    game = war(at_war="all")
    place(game, "fords-of-isen", "3 rohan-regular rohan-elite")
    game.dice["free-peoples"] = ("army-muster", "character")
    turn_to(game, "shadow", "army")
    game.stack.insert(0, end_turn())
    march = ("region:orthanc", "region:gap-of-rohan", "all", "done")
    verdict, _, found = after(game, "die:army", "action:move", *march)
    assert "Gap of Rohan" in found.played_words
    assert verdict == "mistake"


def test_leaving_a_deadly_attack_undefended_is_a_mistake(monkeypatch):
    monkeypatch.setattr("hornburg.review.examine.LOOKS", (4, 8))
    monkeypatch.setattr("hornburg.review.examine.OTHER_TEMPERS", 2)
    t = Table.started(scenario="helms-deep", mode="easy")
    t.put("soldier-of-isengard", "engaged")
    while t.asking != "tt.defend":
        t.game.choose(hornburg.opponent("normal", 1).pick(t.game))
    t.put("guard-of-the-citadel")
    t.game.run()
    game, choices = t.game.copy(), []
    for pick in ("No defender", t.game.board[t.game.fellowship]):
        while (choice := t._match(pick)) is None:
            choices.append(t.game.choices()[0].id)
            t.game.choose(choices[-1])
        t.game.choose(choice)
        choices.append(choice)
    verdict, _, found = after(game, *choices)
    assert verdict == "mistake"
    assert found.played_words[0] == "No defender" != found.strong_words[0]


def test_riding_a_dying_king_into_the_wargs_is_a_mistake(monkeypatch):
    monkeypatch.setattr("hornburg.review.examine.LOOKS", (8, 16))
    monkeypatch.setattr("hornburg.review.examine.OTHER_TEMPERS", 2)
    game = battle.opening("warg-attack", 11)
    battle.kill(game, *game.on_board("good"))
    king = battle.place(game, battle.find(game, "theoden"), 31, 24)
    king.hurt, king.might, king.fate = 1, 0, 0
    battle.run(game, turns.turn())
    while (battle.asks(game), game.to_act) != ("activate", "good"):
        game.choose("priority:good" if battle.asks(game) == "priority" else game.choices()[0].id)
    verdict, _, found = after(game, f"charge:{king.id}:{game.on_board('evil')[0].id}")
    assert verdict == "mistake"
    assert found.strong_words[0].startswith("Théoden")


def test_a_step_in_the_evaluator_is_no_turning_point(monkeypatch):
    """Whoever can enter Mordor does, so the chance was as good just before."""
    monkeypatch.setattr(Opponent, "win_chance", lambda _, game, *__: 0.4 + 0.3 * in_mordor(game))
    game = stage(ring(war(), "morannon"), fellowship_phase(), hunt_phase(0))
    sitting = Sitting.around(game, {seat: Player() for seat in game.seats}, 1)
    while sitting.game.to_act == "free-peoples":
        sitting.play(hornburg.opponent("strong", 1).pick(sitting.game))
    study = studied(play_on(sitting, decisions=0), "free-peoples")
    assert [it.swing for it in study.scenes] == [300]
    assert study.moments() == []


@pytest.mark.parametrize(
    ("usual", "cost", "is_one"),
    [(-10, 0, True), (-190, 0, False), (-190, 150, True), (-190, -150, False)],
    ids=["luck", "foreseen", "choice", "foreseen-and-lessened"],
)
def test_a_swing_is_a_turning_point_if_luck_or_the_choice_made_it(usual, cost, is_one):
    scene = Scene(start=0, end=1, turn=1, before=500, after=300, seat="rohirrim", ours=True)
    found = Finding(usual_swings=[usual], chances=[0, cost] * 8, done=True)
    study = Study(game="helms-deep-board", seat="rohirrim", seed=1, findings={0: found})
    study.scenes.append(scene)
    assert study.turning_points() == [scene] * is_one


def test_a_move_that_strong_makes_on_another_plan_is_no_mistake(monkeypatch):
    field = Field("uruk E3 I7, gimli C1, rider I5 H5", turn_of=ROHAN, target=[4, 0]).roll(TWO)
    blunder, real = [f"figure:{field.figure('H5')}", f"go:{field.space('H4')}"], Opponent.pick

    def pick(player, game, seconds=None):
        has_other_plan = player.level == "strong" and player.seed != 1
        return blunder[game.decisions - 1] if has_other_plan else real(player, game, seconds)

    monkeypatch.setattr(Opponent, "pick", pick)
    verdict, _, found = after(field.game, *blunder)
    assert found.cost - found.doubt > 100
    assert verdict == "close"


def verdicts_on_strong(game_id, scenario, seed, decisions=100_000):
    """The reviewer is a strong of another temper, so that it does not simply agree."""
    sitting = play_on(begun(game_id, scenario, seed), "strong", decisions)
    sitting.details.seed += 1
    study = studied(sitting)
    return [study.verdict(it) for it in study.to_examine()]


def test_strongs_own_moves_are_no_mistakes():
    verdicts = verdicts_on_strong("helms-deep-board", "first-skirmish", 1)
    assert len(verdicts) >= 4
    assert "mistake" not in verdicts


@pytest.mark.soak
@pytest.mark.parametrize("game_id", hornburg.catalog())
def test_strongs_own_moves_are_no_mistakes_in_any_game(game_id):
    verdicts = [it for seed in range(3) for it in verdicts_on_strong(game_id, None, seed, 400)]
    assert verdicts
    assert "mistake" not in verdicts


@pytest.mark.parametrize(
    ("costs", "chancy", "verdict"),
    [
        ([200, 240] * 8, True, "mistake"),
        ([40] * 16, False, "close"),
        ([1000, -600] * 8, True, "close"),
        ([60, -40] * 8, True, "luck"),
        ([-200, -240] * 8, False, "good"),
    ],
    ids=["proved", "within-the-margin", "within-the-noise", "dice", "better-than-strong"],
)
def test_the_evidence_must_pass_both_the_noise_and_the_margin(costs, chancy, verdict):
    scene = Scene(start=0, end=1, turn=1, before=500, after=300, seat="rohirrim", chancy=chancy)
    found = Finding(chances=[it for cost in costs for it in (0, cost)], done=True)
    study = Study(game="helms-deep-board", seat="rohirrim", seed=1, findings={0: found})
    assert study.verdict(scene) == verdict


def test_how_the_work_is_cut_up_changes_nothing(monkeypatch):
    monkeypatch.setattr("hornburg.review.examine.LOOKS", (2, 3))
    monkeypatch.setattr("hornburg.games.helms_deep_board.opponent.search.EFFORT", 0)
    sitting = play_on(begun("helms-deep-board", seed=2), "easy", 25)
    whole, in_crumbs = studied(sitting), studied(sitting, seconds=0)
    assert whole.findings
    assert whole == in_crumbs
