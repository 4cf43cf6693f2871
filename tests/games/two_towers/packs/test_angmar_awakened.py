"""The player cards of Angmar Awakened."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers, fight, table


@covers("gather-information")
def test_gather_information_finds_any_card_in_secret():
    t = table("gloin", "eowyn").play("gather-information")
    t.deck("feint", P2)
    t.do(do.progress("gather-information", 4), picks=["use", "option:1", "Search", "feint"])
    assert (t.names("hand", P2), t.names("victory")) == (["feint"], ["gather-information"])
    assert "feint" not in str(t.game.view(P1))


@covers("delay-the-enemy")
def test_delay_the_enemy_is_a_battle():
    t = fight("legolas-hero")
    t.put("delay-the-enemy", progress=CARDS["delay-the-enemy"].quest_points - 4)
    t.encounters(BLANK)
    t.phase(
        "quest", "delay-the-enemy", "legolas-hero", "aragorn-fellowship", "done", "use", "snaga"
    )
    assert ("snaga" in t, t.names("victory"), t.quest.progress) == (False, ["delay-the-enemy"], 0)


@covers("ranger-summons")
def test_a_player_has_three_rangers_to_summon():
    t = table()
    for _ in range(3):
        t.play("ranger-summons")
    assert (
        t.names("encounter-deck").count("ranger-of-the-north")
        == t.names("removed").count("ranger-summons")
        == 3
    )
    assert not t.can_play("ranger-summons")


@covers("ranger-of-the-north")
def test_the_ranger_joins_a_player_surges_and_never_returns():
    t = fight("dunhere", "gloin")
    t.hand("a-test-of-will")
    t.encounters(BLANK)
    t.reveal("ranger-of-the-north", P2)
    assert (t["ranger-of-the-north"].holder, t["snaga"].damage, t.names("staging")) == (
        P2,
        2,
        [BLANK],
    )
    assert t.hurt("ranger-of-the-north", 9).names("removed") == ["ranger-of-the-north"]


@covers("dunedain-hunter")
def test_the_hunter_stays_only_if_he_finds_an_enemy():
    t = table()
    t.encounters(f"{BLANK} ugluk snaga {BLANK} {BLANK}")
    assert "dunedain-hunter" in t.play("dunedain-hunter") and t.names("engaged") == ["snaga"]
    t.encounters(f"{BLANK} " * 5)
    assert t.play("dunedain-hunter").names("discard") == ["dunedain-hunter"]


@covers("honour-guard")
def test_the_honour_guard_cancels_one_damage_or_with_valour_five():
    t = table()
    guard = t.put("honour-guard")
    assert "Gimli 3" in t.hurt("gimli-hero", 3).game.prompt()
    assert t.pick("use")["gimli-hero"].damage == 2
    guard.exhausted = False
    t.at_threat(40).hurt("dunhere", 7, "use", "Valour", "number:5")
    assert (t["dunhere"].damage, guard in t) == (2, False)


@covers("elven-jeweler")
def test_the_jeweler_comes_in_for_two_other_cards():
    t = Table(phase="combat")
    jeweler, _ = t.hand("elven-jeweler feint")
    assert not t.can_use(jeweler)
    t.hand("beorn")
    assert "elven-jeweler" in t.use(jeweler, "feint") and t.names("discard") == ["feint", "beorn"]


@covers("horns-cry")
def test_horns_cry_is_stronger_with_valour():
    assert fight().play("horns-cry").value("snaga", "attack") == 2
    assert fight().at_threat(40).play("horns-cry", "Valour").value("snaga", "attack") == 0


@covers("favor-of-the-valar")
def test_the_favor_takes_the_place_of_one_elimination():
    t = table("gloin", "eowyn").play("favor-of-the-valar", P2)
    assert t.do(do.raise_threat(30), seat=P2).threat(P2) == 45 and t.game.order == (P1, P2)
    assert t.do(do.raise_threat(5), seat=P2).game.order == (P1,)


@covers("elven-light")
def test_elven_light_is_played_only_from_the_discard_pile():
    t = table()
    assert not t.can_play("elven-light")
    t.use(t.discards("elven-light")[0])
    assert (t.names("hand"), t.pools("dunhere")) == (["elven-light", "guard-of-the-citadel"], [4])


@covers("sword-thain")
def test_sword_thain_makes_a_hero_who_escapes_sneak_attack():
    t = table("gloin")
    t.hand("faramir-ally")
    t.play("sneak-attack").play("sword-thain").finish().end_phase().phase("resource").finish()
    assert t.pools("faramir-ally") == [1] and "faramir-ally" in [
        it.name for it in find(t.game, "your hero")
    ]
    assert find(t.do(do.discard("sword-thain")).game, "your ally") == [t["faramir-ally"]]
