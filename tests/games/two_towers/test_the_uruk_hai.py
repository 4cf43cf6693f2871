"""Part 7 and its encounter sets."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P2, Table, covers


def chase(**options):
    t = Table(**options)
    t.put("to-isengard", "staging")
    t.put("merry", "captive", on="to-isengard", holder="")
    return t


def shadowed(shadow, *picks, defender="gimli-hero"):
    """An attack of 3 in the combat phase."""
    t = Table(phase="combat")
    t.put("snaga", "engaged")
    t.put("guard-of-the-citadel")
    return t.attacked("snaga", defender, *picks, shadow=shadow).finish()


@covers("follow-the-orcs", "to-isengard")
def test_set_up_takes_a_captive_from_each_player():
    t = Table.started(players=2)
    assert t.labels == ["Treebeard", "Merry", "Pippin"]
    t.pick("pippin", "sam-gamgee")
    assert t.names("captive") == ["pippin", "sam-gamgee"]
    assert t.names("active") == ["eastemnet"]
    assert sorted(t.names("staging")) == ["to-isengard", "ugluk"]
    assert t.value(t.quest, "quest_points") == t.game.pursuit == 10
    assert t.value("ugluk", "engagement") == 10, "a Captive's text is blank"
    assert (t["pippin"].resources, t["merry"].resources) == (0, 1)


@covers("follow-the-orcs", "ugluk")
def test_ugluk_is_out_of_reach_at_stage_one_and_speeds_the_pursuit():
    t = Table()
    t.put("ugluk")
    t.put("snaga")
    t.do(do.damage("ugluk", 9)).phase("encounter")
    assert t.labels == ["Engage nobody", "Snaga"]
    t.pick("none").finish().end_phase("combat")
    assert (t["ugluk"].zone, t["ugluk"].damage, t.game.pursuit) == ("staging", 0, 22)


@covers("ugluk")
def test_ugluk_shrugs_off_allies_and_attachments():
    t = Table(stage=2).fund()
    t.put("ugluk", "engaged")
    t.put("guard-of-the-citadel")
    assert not t.attacked("ugluk").finish().offers("guard-of-the-citadel")
    t.game.attacks.clear()
    t.do(rounds.player_attacks("player-1"), picks=["ugluk"])
    assert not t.offers("guard-of-the-citadel")
    t.pick("gimli-hero", "aragorn-fellowship", "done").finish()
    assert t["ugluk"].damage == 5 - 1 - 3
    assert "forest-snare" not in t.do(do.attach(t.hand("forest-snare")[0], "ugluk"))


@covers("rescue-the-captives")
def test_stage_two_brings_an_uruk_and_is_won_once_ugluk_is_dead():
    t = Table()
    t.put("ugluk")
    t.do(do.quest_progress(20), picks=["uruk-hai-fighter"])
    assert (t.quest.name, t.quest.progress) == ("rescue-the-captives", 0)
    assert t["uruk-hai-fighter"].zone == "staging"
    t.do(do.quest_progress(25))
    t.do(do.damage("uruk-hai-fighter", 9), picks=["rescue-the-captives"])
    assert (t.game.pursuit, t.game.result) == (19, None)
    t.do(do.damage("ugluk", 9)).finish()
    assert t.game.result.winners == ("player-1",)


@covers("to-isengard")
def test_the_orcs_reach_isengard_at_thirty():
    t = chase()
    t.game.pursuit = 28
    assert t.end_phase("refresh").game.result is None
    assert t.end_phase("refresh").game.result.reason == "isengard-reached"


@covers("grishnakh", "to-isengard")
def test_grishnakh_wounds_his_captive_until_it_dies():
    t = chase().reveal("grishnakh")
    assert t["merry"].host == t["grishnakh"].uid
    assert t.end_phase("quest")["merry"].damage == 1
    assert t.end_phase("quest").game.result.reason == "captives-lost"


@covers("grishnakh")
def test_defeating_grishnakh_returns_his_captive():
    t = chase().reveal("grishnakh").do(do.damage("grishnakh", 5))
    assert t["merry"].host == t["to-isengard"].uid
    assert t.names("victory") == ["grishnakh"]
    t = chase().reveal("grishnakh").do(do.discard("grishnakh"))
    assert t.game.result.reason == "captives-lost"


@covers("ugluks-uruk-hai")
def test_ugluks_uruk_hai_hurry_on_or_bring_company():
    assert Table().reveal("ugluks-uruk-hai", "pursuit").game.pursuit == 23
    t = Table().reveal(f"ugluks-uruk-hai {BLANK}", "Reveal")
    assert sorted(t.names("staging")) == [BLANK, "ugluks-uruk-hai"]


@covers("the-wold", "eastemnet")
def test_the_plains_cost_pursuit_and_reward_exploring():
    t = Table()
    t.put("the-wold")
    t.put("eastemnet")
    t.phase("travel", "the-wold").do(do.quest_progress(2), picks=["the-wold"])
    assert (t.game.pursuit, len(t.names("hand"))) == (21, 1)
    t.phase("travel", "eastemnet").do(do.quest_progress(3), picks=["eastemnet"])
    assert (t.game.pursuit, t["damrod"].resources, t["aragorn-fellowship"].resources) == (22, 1, 1)
    t.put("the-wold")
    assert t.do(do.progress("the-wold", 2)).asking == "test.idle", "only while active"


@covers("plains-of-rohan")
def test_plains_of_rohan_count_the_staged_locations():
    t = Table()
    t.put("plains-of-rohan")
    t.put(BLANK)
    t.put(BLANK, "active")
    assert t.value("plains-of-rohan", "threat") == 2


@covers("plains-of-rohan:shadow", "unseen-barrier:shadow")
def test_shadows_that_speed_the_pursuit_on_a_kill():
    for name in ("plains-of-rohan", "unseen-barrier"):
        t = shadowed(name)
        assert (t["gimli-hero"].damage, t.game.pursuit) == (2, 20)
        assert shadowed(name, defender="guard-of-the-citadel").game.pursuit == 21


@covers("banks-of-entwash", "banks-of-entwash:shadow")
def test_banks_of_entwash():
    t = Table()
    t.put("banks-of-entwash", "active")
    assert t.do(do.quest_progress(2)).do(do.quest_progress(3)).game.pursuit == 22
    assert shadowed("banks-of-entwash", "pursuit").game.pursuit == 21
    assert shadowed("banks-of-entwash", "undefended", "damrod")["damrod"].damage == 3


@covers("rest-by-night")
def test_rest_by_night_ends_the_phase_or_wounds_the_questers():
    t = Table("gimli-hero dunhere", "damrod").fund()
    t.hand("a-test-of-will")
    t.encounters(f"rest-by-night {BLANK}")
    t.phase("quest", "gimli-hero", "done", "done", "End the quest").finish()
    assert (t.game.pursuit, t.quest.progress, t.names("staging")) == (23, 0, [])
    t = Table().commit("gimli-hero").reveal("rest-by-night", "Deal")
    assert (t["gimli-hero"].damage, t["damrod"].damage) == (1, 0)


@covers("strange-weariness", "strange-weariness:shadow")
def test_strange_weariness():
    t = Table().reveal("strange-weariness").commit("gimli-hero")
    assert (t.value("gimli-hero", "willpower"), t.value("damrod", "willpower")) == (1, 2)
    t = shadowed("strange-weariness")
    assert (t.asking, t["gimli-hero"].damage) == ("tt.defend", 1)
    assert t.names("encounter-discard") == ["strange-weariness"]


@covers("unseen-barrier")
def test_unseen_barrier_caps_the_stage_but_not_the_location():
    t = Table().reveal("unseen-barrier").reveal("unseen-barrier")
    t.put("plains-of-rohan", "active")
    t.do(do.quest_progress(6), do.quest_progress(6))
    assert t.quest.progress == 3
    assert t.end_round().do(do.quest_progress(6)).quest.progress == 9


@covers("isengard-uruk")
def test_isengard_uruk():
    t = Table().reveal("isengard-uruk", "3 damage", "damrod", "dunhere", "damrod")
    assert (t["damrod"].damage, t["dunhere"].damage) == (2, 1)
    assert BLANK in Table().reveal(f"isengard-uruk {BLANK}", "Reveal")


@covers("uruk-hai-fighter", "uruk-hai-fighter:shadow")
def test_uruk_hai_fighter():
    t = Table(phase="combat")
    t.put("uruk-hai-fighter", "engaged")
    t.put("guard-of-the-citadel")
    t.put("dwarven-axe", on="damrod")
    t.attacked("uruk-hai-fighter", "gimli-hero", shadow="uruk-hai-fighter")
    assert (t["uruk-hai-fighter"].zone, t.names("discard")) == ("engaged", ["dwarven-axe"])
    assert (
        t.attacked("uruk-hai-fighter", "guard-of-the-citadel")["uruk-hai-fighter"].zone == "staging"
    )


@covers("fighting-uruk-hai")
def test_fighting_uruk_hai_engage_and_keep_their_threat():
    t = Table("gimli-hero", "damrod")
    t.put("snaga", "engaged", P2)
    t.put("snaga", "engaged")
    t.reveal("fighting-uruk-hai", "uruk-hai-fighter", seat=P2)
    assert t["uruk-hai-fighter"].holder == P2
    assert values.staging_threat(t.game) == 3 + 1
    assert values.staging_threat(t.end_round().game) == 0


@covers("snaga")
def test_snaga_grows_by_the_discarded_cost():
    t = Table()
    t.hand("beorn")
    assert t.reveal("snaga").value("snaga", "threat") == 7
    assert (t.names("discard"), t.end_round().value("snaga", "threat")) == (["beorn"], 1)


@covers("sarumans-orders", "sarumans-orders:shadow")
def test_sarumans_orders():
    t = Table("gimli-hero", "damrod")
    t.put("snaga", "engaged")
    t.reveal(f"sarumans-orders {BLANK}", "Return")
    assert t.names("staging") == ["snaga", BLANK]
    assert shadowed("sarumans-orders")["gimli-hero"].damage == 2
    assert shadowed("sarumans-orders", defender="guard-of-the-citadel")["snaga"].zone == "staging"
