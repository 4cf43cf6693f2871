"""Current and main quests, against each encounter card that speaks of a quest."""

from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, table

SIDE = "gather-information"


def pursuing(scenario="the-uruk-hai", stage=1, progress=0):
    """In a quest phase, with the side quest of 4 points as the current quest."""
    t = table(scenario=scenario, stage=stage, phase="quest")
    t.game.side_quest = t.put(SIDE, progress=progress).uid
    return t


def test_the_first_player_picks_the_current_quest_for_one_phase():
    t = table()
    t.put(SIDE)
    t.put("plains-of-rohan", "active", progress=3)
    t.encounters(BLANK)
    assert t.phase("quest").labels == ["Follow the Orcs", "Gather Information"]
    t.pick(SIDE, "gimli-hero", "gloin", "done")
    assert (t[SIDE].progress, t.quest.progress, t.game.current_quest) == (1, 0, t.game.quest)


def test_surplus_is_lost_and_no_stage_advances():
    t = pursuing().quest_with("gimli-hero gloin damrod").finish()
    assert (t.names("victory"), t.quest.name, t.quest.progress) == ([SIDE], "follow-the-orcs", 0)


def test_once_a_side_quest_falls_that_phases_progress_goes_on_no_quest():
    t = pursuing().do(do.quest_progress(4)).finish().quest_with("gloin")
    assert (t.quest.progress, t.threat()) == (0, 25)


def test_a_side_quest_at_helms_deep_is_quested_for_without_defense():
    t = pursuing("helms-deep", 2)
    t.put("snaga")
    assert (t.quest_with("").threat(), t.quest.progress) == (26, 0)
    assert t.quest_with("gloin")[SIDE].progress == 1


def test_the_hosts_of_isengard_count_only_progress_on_their_own_stage():
    t = pursuing("helms-deep", 3)
    t.encounters(BLANK)
    assert t.quest_with("gloin").names("staging") == [SIDE, BLANK]


def test_devilry_strikes_the_main_quest_and_a_soldier_the_current_one():
    t = pursuing("helms-deep", 2).reveal("devilry-of-saruman")
    t.attacked(t.put("soldier-of-isengard", "engaged"), t.put("guard-of-the-citadel"))
    assert (t.quest.progress, t[SIDE].progress) == (3, 1)


def test_unseen_barrier_holds_back_the_current_quest():
    assert (
        pursuing().reveal("unseen-barrier").quest_with("gloin damrod gimli-hero")[SIDE].progress
        == 3
    )


def test_creeping_marshes_go_on_the_current_quest():
    t = pursuing("the-passage-of-the-marshes")
    t.encounters(BLANK)
    assert t.reveal("creeping-marshes")["creeping-marshes"].host == t[SIDE].uid


def test_orthanc_cancels_progress_on_a_side_quest_before_it_is_defeated():
    t = pursuing("the-road-to-isengard", 3)
    t.hand("feint")
    t.put("orthanc", "active")
    t.do(do.quest_progress(30))
    assert (t[SIDE].progress, t["orthanc"].zone) == (0, "staging")


def test_what_a_stage_says_of_itself_does_not_hinder_a_side_quest():
    t = pursuing("the-passage-of-the-marshes", 3)
    t.put("dead-things", "engaged")
    assert t.quest_with("gloin")[SIDE].progress == 2
    t = pursuing("shelobs-lair", 2)
    t.quest.this_round = 4
    assert t.quest_with("gloin")[SIDE].progress == 2


def test_the_main_quests_text_stays_in_force():
    t = table(scenario="journey-to-the-cross-roads")
    t.put(SIDE)
    t.pile("under:the-cross-roads", "oliphaunt")
    assert "oliphaunt" in t.phase("quest", SIDE)
