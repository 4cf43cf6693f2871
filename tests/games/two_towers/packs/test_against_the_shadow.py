"""The player cards of Against the Shadow."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.state import Lasting
from tests.games.two_towers.kit import BLANK, P2, Table, covers, deck_of, fight, table


@covers("beregond-tactics-hero")
def test_beregond_is_armed_for_less():
    t = Table("beregond-tactics-hero gimli-hero")
    assert (
        t.cost("citadel-plate", "beregond-tactics-hero"),
        t.cost("citadel-plate", "gimli-hero"),
    ) == (2, 4)
    assert t.play("dwarven-axe")["dwarven-axe"].host == t["beregond-tactics-hero"].uid


@covers("hirluin-the-fair")
def test_hirluin_pays_only_for_outlands_allies():
    t = table("hirluin-the-fair")
    assert not t.can_play("gondorian-spearman")
    t.game.lasting.append(Lasting("Outlands", 1, "round", group="gondorian-spearman"))
    assert t.play("gondorian-spearman").pools("hirluin-the-fair") == [3]


@covers("mirlonde")
def test_mirlonde_lowers_the_starting_threat():
    assert work_out(Table("mirlonde beravor eowyn").game, do.STARTING_THREAT) == 25
    deck = deck_of("mirlonde beravor eowyn")
    assert (
        Table.started("helms-deep", decks=[deck.as_option()]).threat()
        == deck.threat
        == 8 + 10 + 9 - 2
    )


@covers("errand-rider")
def test_the_errand_rider_carries_a_resource():
    t = table("gloin dunhere", "eowyn")
    t.use(t.put("errand-rider"), "gloin", "eowyn")
    assert t.pools("gloin eowyn") == [4, 6]


@covers("minas-tirith-lampwright")
def test_the_lampwright_discards_what_he_foresees_after_a_surge():
    for named, staged in (("enemy", []), ("location", ["snaga"])):
        t = table(phase="quest")
        t.put("minas-tirith-lampwright")
        t.encounters("snaga")
        t.reveal("scaling-ladders", "use", named)
        assert t.names("staging") == staged


@covers("ranger-spikes")
def test_ranger_spikes_pin_the_next_enemy():
    t = table().at_threat(45).play("ranger-spikes")
    t.do(do.to_staging(t.encounters("uruk-hai-fighter")[0]))
    assert t.value("uruk-hai-fighter", "threat") == 1
    assert t.phase("encounter", "none").names("engaged") == []


@covers("book-of-eldacar")
def test_the_book_plays_an_event_from_the_discard_pile():
    t = fight()
    assert t.cost("book-of-eldacar") == 3
    t.discards("feint sneak-attack")
    t.use(t.put("book-of-eldacar", on="gimli-hero"))
    assert (t.has("snaga", "spares_player_1"), t.names("deck")[0], t.pools("gimli-hero")) == (
        True,
        "feint",
        [4],
    )


@covers("a-good-harvest")
def test_a_good_harvest_is_no_match_for_a_free_card():
    t = fight("gloin").play("a-good-harvest", "tactics")
    t.game.phase = "planning"
    assert not t.can_play("golden-belt")
    t.game.phase = "combat"
    assert t.play("feint").pools("gloin") == [4]


@covers("trained-for-war")
def test_trained_for_war_quests_with_attack():
    t = table("gimli-hero legolas-hero", "eowyn", phase="quest")
    assert not t.can_play("trained-for-war"), "the Fellowship hero has no Tactics icon"
    t.do(do.pass_first_player()).play("trained-for-war")
    assert t.quest_with("legolas-hero eowyn").quest.progress == 3 + 1


@covers("against-the-shadow")
def test_against_the_shadow_defends_with_willpower():
    t = table("gloin", "eowyn").play("against-the-shadow", seat=P2)
    assert (t.value("eowyn", "defense"), t.value("gloin", "defense")) == (4, 1)


@covers("small-target")
def test_small_target_turns_an_attack_on_another_enemy():
    for shadow, outcome in ((BLANK, (True, 1)), ("plains-of-rohan", (False, 0))):
        t = fight("pippin dunhere")
        t.put("oliphaunt", "engaged")
        t.hand("small-target")
        t.attacked("snaga", "pippin", "small-target", shadow=shadow).finish()
        assert ("pippin" in t, t["oliphaunt"].damage) == outcome


@covers("hidden-cache")
def test_hidden_cache_pays_out_from_the_deck_and_draws_from_the_hand():
    t = table("gloin")
    t.deck("hidden-cache")
    assert t.do(do.discard_from_deck(1), picks=["use", "gloin"]).pools("gloin") == [7]
    assert t.play("hidden-cache").names("hand") == ["guard-of-the-citadel"]
