"""Cards of different packs that meet, and what the log says of them."""

import json

import pytest

import hornburg
from hornburg.games.two_towers.orders import stops_for
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.set_up import score
from hornburg.games.two_towers.screen.narration import narrate
from tests.games.two_towers.kit import P1, P2, fight, table


def told(t):
    return [narrate(t.game.rules.events.read(it), lambda seat: "you") for it in t.game.log]


def test_the_voyages_prize_is_shown_only_if_it_is_played():
    t = table("gimli-hero", "damrod")
    t.put("a-perilous-voyage")
    t.deck("feint beorn arod")
    t.do(do.raise_threat(25), picks=["beorn"])
    assert "beorn" not in json.dumps(t.game.view(P2))
    t.game = hornburg.load(hornburg.save(t.game.copy()))
    assert t.pick("option:1").names("hand") == ["beorn"]
    assert "beorn" not in json.dumps(t.game.view(P2))


def test_derufin_answers_a_charge_into_the_staging_area():
    t = table("gimli-hero", "damrod").at("staged")
    t.put("derufin", seat=P2)
    wolf = t.put("wolf-of-isengard", damage=3)
    t.play("charge-into-battle", wolf, "gimli-hero", "done", "derufin", "done", "use")
    assert (wolf in t, t.threat(), t.threat(P2), "derufin" in t) == (False, 23, 25, False)


def test_gandalf_counts_for_a_record_only_from_the_top_of_the_deck():
    t = table("gandalf-hero damrod").fund(0)
    t["gandalf-hero"].resources = 2
    assert t.cost("scroll-of-isildur") == 3
    t.deck("scroll-of-isildur")
    t.use("scroll-of-isildur", "damrod")
    assert ("scroll-of-isildur" in t, t.pools("gandalf-hero"), t.game.tallies) == (True, [0], {})


def test_gandalfs_icons_count_for_an_events_condition_and_effect():
    t = table("gandalf-hero damrod")
    t.deck("mithrandirs-advice")
    assert len(t.use("mithrandirs-advice").names("hand")) == 2
    t = table("gandalf-hero", "gloin").do(do.pass_first_player())
    t.put("beorn", exhausted=True)
    t.deck("strength-of-arms")
    assert not t.use("strength-of-arms")["beorn"].exhausted


def test_gwaihir_under_the_eagles_is_scored_as_dead():
    t = table("gwaihir-tactics-hero gloin")
    t.put("eagles-of-the-misty-mountains")
    t.hurt("gwaihir-tactics-hero", 4, "use")
    assert (t["gwaihir-tactics-hero"].kind, score(t.game)["dead_heroes"]) == ("facedown", 13)


def test_landroval_returns_a_sword_thain_as_an_ally():
    t = table()
    t.put("landroval")
    t.put("beorn")
    t.play("sword-thain", "beorn").hurt("beorn", 6, "landroval")
    assert (t["beorn"].kind, t["beorn"].damage, t.names("hand")) == ("", 1, ["landroval"])


@pytest.mark.parametrize("from_deck", [False, True])
def test_mischief_is_too_late_only_after_an_enemy_from_the_deck(from_deck):
    t = table().at("committed")
    t.deck("expecting-mischief")
    [snaga] = t.pile("encounter-deck" if from_deck else "aside", "snaga")
    assert t.do(do.reveal_card(snaga, False, from_deck)).can_play("expecting-mischief") != from_deck


@pytest.mark.parametrize("pool", [1, 2])
def test_gondorian_fire_can_spend_a_last_resource_but_play_does_not_stop_for_that(pool):
    t = fight("damrod", enemy="dead-things").fund(0)
    t["damrod"].resources = pool
    fire = t.put("gondorian-fire", on="damrod")
    t.attack("dead-things", "damrod")
    assert stops_for(t.game, ("use", fire.uid, 0)) == (pool == 2)
    assert (t.pick(fire).pools("damrod"), t.value("damrod", "attack")) == ([pool - 1], 1 + pool)


def test_the_log_gives_a_bonus_its_condition_and_resources_their_cause():
    assert told(fight().play("unseen-strike", "gloin"))[1] == (
        "Glóin gets +3 Attack against enemies whose engagement cost is above the player’s threat "
        "this phase (Unseen Strike)."
    )
    assert told(table().play("gaining-strength", "gloin"))[1:] == [
        "Glóin loses 2 resources, and has 3 (Gaining Strength).",
        "Glóin gains 3 resources, and has 6 (Gaining Strength).",
    ]


def test_a_pipe_for_a_friend_searches_your_own_deck():
    t = table("dunhere", "gloin")
    t.deck("feint")
    t.play("spare-pipe", "gloin", "use", "feint")
    assert (t.names("hand", P1), t["spare-pipe"].holder) == (["feint"], P2)


def test_last_stand_answers_a_death_that_eliminates_the_attacked_player():
    t = fight("gimli-hero", "gloin")
    t.put("thalin", seat=P2, damage=3)
    t.do(do.discard("gloin"))
    beast = t.put("wolf-of-isengard", "engaged", P2)
    t.hand("last-stand")
    t.attacked(beast, "thalin", "last-stand", seat=P2).finish()
    assert (t.game.order, beast.zone, beast.damage) == ((P1,), "staging", 2)


def test_knife_work_draws_for_an_attack_that_the_chosen_player_joins():
    t = fight("gimli-hero damrod", "gloin")
    t.put("silverlode-archer")
    snaga = t.put("snaga", "engaged", P2)
    t.play("knife-work", P1, "Pay 2")
    t.attack(snaga, "gloin", seat=P2).pick("silverlode-archer", "done").finish()
    assert (snaga in t, len(t.names("hand")), t.names("hand", P2)) == (False, 1, [])
