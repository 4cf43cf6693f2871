"""Boons and burdens in play. How they enter a game is in test_campaign."""

from hornburg.games.two_towers.rules import combat, rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, covers
from tests.games.two_towers.test_core_set import fight, table
from tests.games.two_towers.test_saga_players import LOS, MARSHES
from tests.games.two_towers.test_the_uruk_hai import shadowed


def with_ring(*heroes, **options):
    return table(*heroes, scenario=MARSHES, **options)


def surging(t, name, *picks, **options):
    return t.reveal(f"{name} {BLANK} {BLANK}", *picks, **options)


def spent(t):
    return [card for what, _, card in t.game.notes if what == "spent"]


@covers("tireless-ranger", "skilled-healer", "valiant-warrior", "noble-hero")
def test_titles_are_permanent():
    t = table()
    for name in ("tireless-ranger", "skilled-healer", "valiant-warrior", "noble-hero"):
        t.put(name, on="dunhere")
    assert (t.stats("dunhere"), t.value("dunhere", "hit_points")) == ((2, 3, 2), 6)
    for trait in ("Ranger", "Healer", "Warrior", "Noble"):
        assert values.has_trait(t.game, t["dunhere"], trait)
    assert len(t.do(do.discard_attachment()).names("attached")) == 4
    assert len(t.do(do.damage("dunhere", 6)).names("removed")) == 4


@covers("mr-underhill", "phial-of-galadriel")
def test_boons_that_blunt_an_enemy():
    t = fight(scenario=MARSHES, enemy="ugluks-uruk-hai")
    t.put("mr-underhill", on=LOS)
    t.put("phial-of-galadriel", on="gloin")
    t.use("phial-of-galadriel").use("mr-underhill").end_phase()
    assert t.value("ugluks-uruk-hai", "attack") == 0
    assert t.do(combat.enemy_attacks(P1)).asking == "test.idle"
    assert (t.names("victory"), spent(t)) == (
        ["phial-of-galadriel", "mr-underhill"],
        ["phial-of-galadriel"],
    )


@covers("three-golden-hairs", "lorien-rope", "leaf-wrapped-lembas")
def test_galadriels_other_gifts():
    t = table("gloin", "damrod").do(do.exhaust("hero"))
    t.put("banks-of-entwash")
    gifts = ["three-golden-hairs", "lorien-rope", "leaf-wrapped-lembas"]
    for name in gifts:
        t.use(t.put(name, on="gloin"))
    assert (t.threat(P2), len(t.names("hand", P2)), t["damrod"].exhausted) == (22, 3, False)
    assert (t.value("banks-of-entwash", "threat"), spent(t)) == (1, gifts)


@covers("gildor-inglorion")
def test_gildor_stays_with_the_first_player_at_a_price():
    t = table("gloin", "damrod").reveal("gildor-inglorion", seat=P2)
    assert t["gildor-inglorion"].holder == P1
    assert t.phase("refresh").end_round("Spend")["gildor-inglorion"].holder == P2
    assert t["aragorn-fellowship"].resources == 4
    assert "gildor-inglorion" not in t.fund(0).end_round()


@covers("sting", "mithril-shirt")
def test_sting_and_the_mithril_shirt():
    t = with_ring().play("sting").play("mithril-shirt")
    assert (t.stats(LOS), t.value(LOS, "hit_points")) == ((3, 2, 4), 3)
    t.put("snaga", "engaged")
    t.encounters(BLANK)
    assert t.attacked("snaga", LOS, "sting")["snaga"].damage == 2


@covers("glamdring", "anduril")
def test_the_great_swords():
    t = table()
    t.play("glamdring", "dunhere").play("anduril", "aragorn-fellowship")
    assert t.stats("aragorn-fellowship") == (3, 4, 3)
    t.put("snaga", "engaged")
    assert len(t.attack("snaga", "dunhere").pick("glamdring").finish().names("hand")) == 1
    t.put("snaga")
    assert "snaga" not in t.attacked("snaga", "aragorn-fellowship", "anduril").finish()


@covers("old-bogey-stories", "ho-tom-bombadil")
def test_boons_of_the_old_forest():
    t = table()
    t.put("old-bogey-stories", on="gloin")
    t.hand("beorn " * 5)
    assert not t.can_use("old-bogey-stories")
    t.hand("beorn beorn")
    assert len(t.use("old-bogey-stories").names("hand")) == 6
    t.hand("ho-tom-bombadil")
    t.reveal("ugluks-uruk-hai", "ho-tom-bombadil")
    assert (t.asking, spent(t), len(t.names("victory"))) == ("test.idle", ["ho-tom-bombadil"], 2)


@covers("intimidation", "forewarned")
def test_fighting_skills():
    t = fight(enemy="ugluks-uruk-hai")
    t.put("intimidation", on="gimli-hero")
    t.put("forewarned", on="aragorn-fellowship")
    assert (
        t.attack("ugluks-uruk-hai", "gimli-hero")
        .pick("intimidation")
        .finish()["ugluks-uruk-hai"]
        .damage
        == 1
    )
    t.attacked(
        "ugluks-uruk-hai", "aragorn-fellowship", "forewarned", shadow="plains-of-rohan"
    ).finish()
    assert t["aragorn-fellowship"].damage == 2
    t.phase("refresh").finish().end_round().attack("ugluks-uruk-hai", "gimli-hero", "gloin")
    assert not t.offers("intimidation")


@covers("hands-of-a-healer", "leader-of-men", "beyond-all-hope")
def test_other_skills_and_beyond_all_hope():
    t = table()
    t.put("hands-of-a-healer", on="damrod")
    t.put("leader-of-men", on="gloin")
    t.put("beyond-all-hope", on="gloin")
    t["gimli-hero"].damage = 4
    t.use("hands-of-a-healer", "Heal 3")
    assert (t["gimli-hero"].damage, t["damrod"].exhausted) == (1, True)
    t.commit("gloin").do(rounds.resolve_quest(), picks=["leader-of-men"])
    assert (t["gloin"].resources, t.stats("gloin")) == (6, (3, 3, 2))
    assert not surging(t, "ill-fate").offers("gloin")


@covers("palantir-of-orthanc")
def test_the_palantir_spares_a_player_one_card():
    t = table().play("palantir-of-orthanc")
    t.game.phase = "quest"
    t.encounters(f"{BLANK} snaga")
    assert t.use("palantir-of-orthanc").asking != "tt.option", "Willpower 2 does not beat Threat 2"
    t.do(do.ready("exhausted")).use("palantir-of-orthanc", "Give up")
    assert t.do(rounds.in_player_order("staging")).names("staging") == []
    assert spent(t) == ["palantir-of-orthanc"]


@covers("brace-of-coneys")
def test_brace_of_coneys_does_two_different_things():
    t = with_ring("gloin", "damrod")
    assert not t.can_use(t.hand("brace-of-coneys", P2)[0], P2)
    t["damrod"].damage = 3
    assert not t.play("brace-of-coneys", "Heal").offers("Heal")
    t.pick("threat", P2).play("brace-of-coneys", "draws", P1, "resources", "damrod")
    assert (t["damrod"].damage, t["damrod"].resources, t.threat(P2)) == (1, 7, 23)
    assert (len(t.names("hand")), t.names("victory")) == (2, ["brace-of-coneys"] * 2)


@covers("the-ring-draws-them")
def test_the_ring_draws_them():
    t = with_ring("dunhere", "damrod").do(do.exhaust("the-one-ring"))
    t.hand("a-test-of-will")
    t.put("snaga")
    assert surging(t, "the-ring-draws-them", seat=P2).asking == "test.idle"
    assert (t["snaga"].zone, t.end_phase()["snaga"].holder) == ("staging", P1)


@covers("weight-of-the-ring")
def test_weight_of_the_ring():
    t = surging(with_ring(), "weight-of-the-ring")
    assert t.happen("quest-begins", "Exhaust")["the-one-ring"].exhausted
    t.encounters(f"{BLANK} {BLANK}")
    assert (
        t.happen("quest-begins").do(rounds.in_player_order("staging")).names("staging")
        == [BLANK] * 3
    )


@covers("fear-of-discovery", "fear-of-discovery:shadow")
def test_fear_of_discovery():
    assert surging(with_ring(), "fear-of-discovery", "Exhaust")[LOS].exhausted
    assert surging(with_ring(), "fear-of-discovery", "Reveal").names("staging") == [BLANK] * 2
    assert shadowed("fear-of-discovery").threat() == 28


@covers("eaten-alive", "eaten-alive:shadow", "panicked", "panicked:shadow")
def test_eaten_alive_and_panicked():
    t = surging(with_ring("gloin", "damrod"), "eaten-alive", "gloin", LOS, seat=P2).finish()
    assert (t["gloin"].damage, t[LOS].damage) == (1, 1)
    surging(t, "panicked", seat=P2)
    assert (t.threat(), t.game.first, t[LOS].holder) == (28, P2, P2)
    assert shadowed("eaten-alive")["gimli-hero"].damage == 2
    assert shadowed("panicked", "damrod")["damrod"].exhausted


@covers("overcome-by-terror", "overcome-by-terror:shadow", "lust-for-the-ring")
def test_terror_and_lust():
    t = surging(with_ring(), "lust-for-the-ring", "gloin")
    t.hand("beorn beorn beorn beorn")
    surging(t, "overcome-by-terror")
    assert (t.threat(), t.value("gloin", "willpower"), len(t.names("hand"))) == (26, 0, 4)
    assert len(surging(t, "overcome-by-terror").names("hand")) == 2
    t.put("snaga", "engaged")
    assert len(t.attacked("snaga", "gimli-hero", shadow="overcome-by-terror").names("hand")) == 1


@covers("shadow-of-fear", "shadow-of-fear:shadow")
def test_shadow_of_fear_blanks_characters_but_not_attachments():
    t = surging(table("merry faramir-hero"), "shadow-of-fear")
    t.put("dwarven-axe", on="merry")
    assert (t.value("merry", "attack"), t.has("faramir-hero", "ranged"), t.threat()) == (
        1,
        False,
        26,
    )
    assert not t.do(do.exhaust("merry")).can_use("aragorn-fellowship")
    assert t.end_round().value("merry", "attack") == 2
    assert shadowed("shadow-of-fear")["gimli-hero"].damage == 3


@covers("pursued-by-the-enemy", "pursued-by-the-enemy:shadow", "followed-by-night")
def test_pursuers():
    t = table("gloin", "damrod")
    t.pile("encounter-discard", f"{BLANK} snaga grishnakh")
    assert surging(t, "followed-by-night", seat=P2)["snaga"].holder == P2
    assert surging(t, "pursued-by-the-enemy", "damrod").finish()["damrod"].damage == 2
    assert shadowed("pursued-by-the-enemy").asking == "tt.defend"


@covers("overcome-by-grief", "ill-fate")
def test_burdens_that_feed_on_death():
    t = table()
    t.put("overcome-by-grief")
    t.do(do.damage("dunhere", 9), picks=["gloin"])
    assert not t["gloin"].exhausted
    surging(t, "ill-fate", "gloin").do(do.damage("damrod", 9)).finish()
    assert (t.threat(), t.phase("refresh").finish()["gloin"].exhausted) == (27, True)
    assert not t.end_round().do(do.ready("gloin"))["gloin"].exhausted


@covers("grievous-wound")
def test_grievous_wound():
    t = table()
    t.put("grievous-wound")
    assert t.do(do.damage("damrod", 1))["grievous-wound"].host == t["damrod"].uid
    assert t.commit("damrod")["damrod"].damage == 2


@covers("poisoned-counsels", "the-searching-eye")
def test_burdens_that_are_drawn():
    t = table()
    t.hand("beorn")
    t.deck("poisoned-counsels feint the-searching-eye the-searching-eye")
    assert t.do(do.draw(2)).names("hand") == ["poisoned-counsels"]
    assert not t.can_use("poisoned-counsels")
    assert t.do(do.draw(), picks=["Exhaust"])["gloin"].exhausted
    t.encounters(BLANK)
    assert BLANK in t.do(do.ready("gloin"), do.draw()), "not every hero can exhaust"


@covers("sarumans-voice")
def test_sarumans_voice_taxes_whatever_its_hero_does():
    t = table("treebeard").commit("treebeard").reveal("sarumans-voice")
    assert (t["treebeard"].committed, t.threat()) == (False, 27)
    t.put("snaga", "engaged")
    for deed in (
        lambda: t.use("treebeard"),
        lambda: t.commit("treebeard"),
        lambda: t.attacked("snaga", "treebeard").finish(),
        lambda: t.attack("snaga", "treebeard"),
    ):
        t.do(do.ready("treebeard")).end_phase().hand("beorn")
        assert deed().names("hand") == []


@covers("a-heavy-burden")
def test_a_heavy_burden():
    t = with_ring("gloin", "damrod")
    t.put("a-heavy-burden", on=LOS)
    assert t.end_phase("planning", "Exhaust")[LOS].exhausted
    assert t.end_phase("planning").threat(P2) == 26
