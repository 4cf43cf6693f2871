"""The player cards of Dream-chaser."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import P1, Table, covers, deck_of, fight, table


@covers("cirdan-the-shipwright")
def test_cirdan_discards_one_of_the_two_that_he_draws():
    t = Table("cirdan-the-shipwright")
    t.hand("arod")
    t.deck("feint beorn")
    assert sorted(t.phase("resource").labels) == ["Beorn", "Feint"]
    assert t.pick("feint").names("hand") == ["arod", "beorn"]


@covers("galdor-of-the-havens-lore-hero")
def test_galdor_mends_an_opening_hand_and_refills_an_empty_one():
    deck = deck_of("galdor-of-the-havens-lore-hero merry")
    t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()]).pick(
        "use", "card", "card", "No more"
    )
    assert (len(t.names("discard")), len(t.names("hand"))) == (2, 7)
    t = Table("galdor-of-the-havens-lore-hero").use("galdor-of-the-havens-lore-hero")
    assert len(t.names("hand")) == 6
    assert not t.do(do.discard("your hand")).end_round().can_use("galdor-of-the-havens-lore-hero")


@covers("denethor-leadership-hero")
def test_denethor_starts_rich_and_shares():
    deck = deck_of("denethor-leadership-hero damrod")
    t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()])
    assert t.pick("denethor-leadership-hero").pools("denethor-leadership-hero damrod") == [2, 2]


@covers("deorwine")
def test_any_player_pays_for_deorwine_to_cancel_a_shadow():
    t = fight("dunhere", "gloin")
    t.attacked("snaga", t.put("deorwine"), "use", shadow="oliphaunt").finish()
    assert (t["deorwine"].damage, t.pools("gloin")) == (0, [4])


@covers("explorers-almanac")
def test_the_almanac_draws_off_progress():
    t = table()
    t.put("eastemnet")
    t.play("explorers-almanac").quest_with("gimli-hero damrod gloin", "number:2")
    assert (t["eastemnet"].progress, t.quest.progress) == (2, 2)


@covers("vigilant-guard")
def test_vigilant_guard_takes_a_point_for_another():
    t = table()
    t.put("vigilant-guard", on="gimli-hero")
    t.hurt("dunhere", 4, "use")
    assert (t["dunhere"].damage, t["gimli-hero"].damage, t.value("gimli-hero", "hit_points")) == (
        3,
        1,
        7,
    )


@covers("anchor-watch")
def test_anchor_watch_defends_with_the_exhausted():
    t = fight().do(do.exhaust("character"))
    t.discards("anchor-watch")
    t.hand("anchor-watch")
    t.attacked("snaga", "anchor-watch", "gimli-hero", "dunhere").finish()
    assert not find(t.game, "damaged")


@covers("vanish-from-sight")
def test_vanishing_hides_from_enemies_but_not_from_elimination():
    t = table("gloin").at_threat(48).play("vanish-from-sight")
    t.put("snaga")
    assert (rounds.closing_in(t.game, P1), t.cost("timely-aid")) == ([], 1)
    assert t.do(do.raise_threat(2)).game.result.reason == "threat"


@covers("revealed-in-wrath")
def test_revealed_in_wrath_blanks_keywords_and_text():
    t = fight("glorfindel gimli-hero", enemy="soldier-of-isengard").play("revealed-in-wrath")
    assert (t.value("soldier-of-isengard", "toughness"), values.archery_total(t.game)) == (0, 0)
    t.attacked("soldier-of-isengard", t.put("guard-of-the-citadel"))
    assert t.quest.progress == 0


@covers("the-houses-of-healing")
def test_healers_make_the_houses_affordable():
    t = Table("damrod", phase="refresh").fund(4)
    t.discards("eowyn")
    assert not t.can_play("the-houses-of-healing")
    t.put("skilled-healer", on="damrod")
    t.play("the-houses-of-healing")
    assert (t["eowyn"].damage, t["damrod"].exhausted, t.pools("damrod")) == (1, True, [0])
