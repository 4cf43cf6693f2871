"""The player cards of Dwarrowdelf."""

from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import P1, P2, covers, fight, table


@covers("ever-onward")
def test_ever_onward_spares_one_player():
    t = table("gloin", "eowyn")
    t.put("eastemnet")
    t.hand("ever-onward")
    t.quest_with("", "ever-onward", P2)
    assert (t.threat(), t.threat(P2)) == (27, 25)


@covers("zigil-miner")
def test_the_miner_is_paid_for_each_card_of_the_named_cost():
    t = table("gloin")
    t.deck("feint quick-strike")
    assert t.use(t.put("zigil-miner"), "number:1", "gloin").pools("gloin") == [7]


@covers("timely-aid")
def test_timely_aid_is_cheap_in_secret():
    t = table()
    assert (t.at_threat(21).cost("timely-aid"), t.at_threat(20).cost("timely-aid")) == (4, 1)
    t.deck("feint beorn feint feint feint")
    assert "beorn" in t.play("timely-aid") and not t.game.known


@covers("hail-of-stones")
def test_hail_of_stones_deals_as_much_as_was_exhausted():
    t = table()
    assert not t.can_play("hail-of-stones")
    t.put("snaga")
    assert t.play("hail-of-stones", "gloin", "damrod", "No more")["snaga"].damage == 2
    assert len(find(t.game, "exhausted")) == 2


@covers("light-of-valinor")
def test_light_of_valinor_needs_a_ready_hero():
    t = table("glorfindel")
    hero = t.put("light-of-valinor", on="glorfindel").host
    assert (t.commit("glorfindel")[hero].committed, t[hero].exhausted) == (True, False)
    assert not t.end_phase().do(do.exhaust(hero), rounds.ask_commit(P1, ())).offers("glorfindel")


@covers("hands-upon-the-bow")
def test_hands_upon_the_bow_shoots_into_the_staging_area():
    t = table("legolas-hero")
    t.put("saruman")
    assert not t.can_play("hands-upon-the-bow")
    t.put("oliphaunt")
    assert (
        t.play("hands-upon-the-bow")["oliphaunt"].damage,
        t.value("legolas-hero", "attack"),
    ) == (2, 3)


@covers("elrond-lore-hero")
def test_elrond_pays_for_allies_and_adds_to_healing():
    t = fight("elrond-lore-hero")
    assert not t.can_play("feint")
    t.game.phase = "planning"
    t.play("gondorian-spearman")["elrond-lore-hero"].damage = 3
    assert (
        t.do(do.heal("hero", 1), picks=["use"])["elrond-lore-hero"].damage == 1
        and t.asking == "test.idle"
    )


@covers("vilya")
def test_vilya_plays_any_top_card_for_nothing():
    for top, pick, pile in (
        ("beorn", "Play", "area"),
        ("citadel-plate", "Put", "attached"),
        ("feint", "Play", "discard"),
    ):
        t = fight("elrond-lore-hero")
        t.deck(top)
        t.use(
            t.put("vilya", on="elrond-lore-hero"),
            pick,
            *["elrond-lore-hero"] * (pile == "attached"),
        )
        assert top in t.names(pile) and t.pools("elrond-lore-hero") == [5]
    t = table("elrond-lore-hero")
    t.deck("feint")
    assert t.use(t.put("vilya", on="elrond-lore-hero")).names("deck")[0] == "feint", (
        "it is a Combat Action"
    )
