"""The player cards of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import CARDS, SPHERES, player_cards
from hornburg.games.two_towers.content.decks import problems
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.set_up import dead_heroes
from tests import contract
from tests.games.two_towers.kit import P1, Table, covers, deck_of, fight, table


def of_sphere(sphere):
    found = [it for it in player_cards() if it.sphere == sphere and it.kind != "hero"]
    return [it for it in found if it.deck_limit == 3 and not it.unique]


def unattached(number):
    return [it.code for it in CARDS.values() if it.folder == "core_set" and it.kind == "event"][
        :number
    ]


@covers("golden-belt")
def test_a_third_restricted_attachment_goes_with_the_belt():
    t = table("gimli-hero").fund(9)
    t.put("golden-belt", on="gimli-hero")
    for _ in range(3):
        t.play("dwarven-axe", "gimli-hero")
    assert t.names("attached").count("dwarven-axe") == 3
    assert (
        t.do(do.discard("golden-belt"), picks=["dwarven-axe"]).names("attached")
        == ["dwarven-axe"] * 2
    )


@covers("a-desperate-path")
def test_a_desperate_path_suffers_a_treachery_to_ready_the_questers():
    t = table().commit("gimli-hero")
    t.hand("a-desperate-path")
    t.encounters("snaga strange-weariness")
    t.do(rounds.staging_ends(), picks=["a-desperate-path"])
    assert (t["gimli-hero"].exhausted, t.value("gimli-hero", "willpower"), t.names("staging")) == (
        False,
        2,
        [],
    )


@covers("thorongil")
def test_thorongil_lends_another_versions_text_and_icon():
    t = table("denethor damrod")
    before = len(t.game.names)
    t.play("thorongil", "denethor", "use")
    assert len(t.game.names) == before + 2 and t.can_play("guard-of-the-citadel")
    t.fund().use("denethor-leadership-hero")
    assert t.pools("denethor damrod") == [4, 6] and len(find(t.game, "your hero")) == 3
    assert t.do(do.discard("thorongil")).names("removed")[-1] == "denethor-leadership-hero"


@covers("helm-of-secrecy")
def test_the_helm_swaps_a_hero_and_keeps_what_fits():
    t = table("legolas-hero gloin")
    t.put("dwarven-axe", on="legolas-hero")
    t.put("light-of-valinor", on="legolas-hero")
    t.play("helm-of-secrecy", "legolas-hero")
    assert not any(map(t.offers, ("gimli-hero", "gloin", "aragorn-leadership", "legolas-hero")))
    contract.check_secrets_are_kept(t.game, P1)
    t.pick("thalin")
    assert (t["dwarven-axe"].host, t.pools("thalin"), "legolas-hero" in t) == (
        t["thalin"].uid,
        [0],
        False,
    )
    assert "light-of-valinor" in t.names("discard") and dead_heroes(t.game, P1) == []


@covers("fellowship-contract")
def test_nine_companions_turn_the_fellowship_over_and_a_loss_turns_it_back():
    t = table()
    t.put("fellowship-contract")
    assert not t.can_play("guard-of-the-citadel")
    for name in ("faramir-ally", "beorn", "gleowine"):
        t.put(name)
    assert t.play("henamarth-riversong").stats("gloin") == (3, 3, 2) and not t.can_play("anborn")
    assert t.hurt("gleowine", 9).stats("gloin") == (2, 2, 1) and t.can_play("anborn")


@covers("the-burglars-turn")
def test_the_burglar_finds_loot_where_he_travels():
    deck = deck_of("gloin dunhere", "the-burglars-turn", dict.fromkeys(unattached(17), 3))
    assert (
        "holds no attachment, and Arod is one"
        in problems(deck._replace(cards=deck.cards | {CARDS["arod"].code: 1}))[0]
    )
    t = Table.started(
        "journey-to-the-cross-roads",
        decks=[deck._replace(loot=(CARDS["dwarven-axe"].code,)).as_option()],
    )
    t.pick("Choose the next", "citadel-plate", "at random")
    assert len(set(t.names("loot"))) == 14 and {"dwarven-axe", "citadel-plate"} < set(
        t.names("loot")
    )
    contract.check_secrets_are_kept(t.game, P1)
    t = table()
    t.put("the-burglars-turn", flipped=True)
    t.put("plains-of-rohan")
    t.pile(f"{P1}:loot", "glamdring-lore-attachment", P1)
    assert t.phase("travel", "plains-of-rohan").value("plains-of-rohan", "quest_points") == 5
    assert t.do(do.progress("active", 5), picks=["Put it", "gloin"]).value("gloin", "attack") == 4


@covers("forth-the-three-hunters")
def test_the_three_hunters_arm_themselves():
    assert "holds no ally" in problems(deck_of("gloin", "forth-the-three-hunters"))[0]
    t = table("gimli-hero")
    t.put("forth-the-three-hunters")
    assert t.play("dwarven-axe", "gimli-hero").pools("gimli-hero") == [4]
    assert (t.cost("dwarven-axe", "gimli-hero"), t.cost("dwarven-axe", "aragorn-fellowship")) == (
        2,
        1,
    )
    for hero in ("gimli-hero", "aragorn-fellowship", "aragorn-fellowship"):
        t.put("dwarven-axe", on=hero)
    t.hurt("gimli-hero", 2).game.phase = "refresh"
    t.use("forth-the-three-hunters").use("forth-the-three-hunters")
    assert (t.value("gimli-hero", "willpower"), t["gimli-hero"].damage) == (4, 1)


@covers("the-grey-wanderer")
def test_the_grey_wanderer_travels_alone():
    assert "one hero, and this has 2" in problems(deck_of("gloin eowyn", "the-grey-wanderer"))[0]
    t = Table.started(
        "journey-to-the-cross-roads", decks=[deck_of("gloin", "the-grey-wanderer").as_option()]
    )
    assert (
        t.pick("dagger-of-westernesse", "gloin")["the-grey-wanderer"].flipped
        and "dagger-of-westernesse" in t
    )
    t = table("gloin").do(do.exhaust("gloin"))
    t.use(t.put("the-grey-wanderer", flipped=True), "resources")
    assert (t.pools("gloin"), t["gloin"].exhausted, t.threat()) == ([7], False, 26)
    assert not t.play("gondorian-spearman").can_play("gondorian-spearman")


@covers("council-of-the-wise")
def test_the_council_gives_each_reward_once_a_round():
    assert "at most 1 copy of" in problems(deck_of("gloin", "council-of-the-wise"))[0]
    t = fight()
    t.put("council-of-the-wise")
    assert t.play("for-gondor", "use", "Reduce").threat() == 24
    assert len(t.play("for-gondor", "use").labels) == 2


@covers("messenger-of-the-king")
def test_the_messenger_is_a_hero_from_the_start():
    named = deck_of("gloin eowyn faramir-ally", "messenger-of-the-king")
    assert "not a hero" in problems(named._replace(contract=None))[0]
    for deck, picks in (
        (named, ()),
        (deck_of("gloin eowyn", "messenger-of-the-king", faramir_ally=1), ("faramir-ally",)),
    ):
        t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()]).pick(
            *picks, *["keep"] * len(picks)
        )
        assert (t.threat(), t.pools("faramir-ally")) == (named.threat, [1]) == (26, [1])
    t.do(
        do.exhaust("faramir-ally"),
        do.ready("faramir-ally"),
        do.exhaust("faramir-ally"),
        do.ready("faramir-ally"),
    )
    assert t["faramir-ally"].exhausted
    assert (
        t.hurt("faramir-ally", 9).names("removed") == ["messenger-of-the-king"]
        and len(dead_heroes(t.game, P1)) == 1
    )


@covers("bond-of-friendship")
def test_the_bond_of_friendship_takes_four_spheres_in_equal_parts():
    cards = {
        it.code: 2 for sphere in SPHERES if sphere != "fellowship" for it in of_sphere(sphere)[:5]
    }
    deck = deck_of("gloin eowyn merry pippin", "bond-of-friendship", cards)
    assert problems(deck) == [] and Table.started(decks=[deck.as_option()]).threat() == 30
    assert (
        "different sphere"
        in problems(deck_of("gloin eowyn dunhere", "bond-of-friendship", cards))[0]
    )
    assert (
        "exactly 10 Lore cards, and this has 11"
        in problems(deck_of("gloin", "bond-of-friendship", cards, elf_stone=1))[-1]
    )


@covers("a-perilous-voyage")
def test_the_voyage_survives_one_elimination():
    assert "at least 100 cards" in problems(deck_of("gloin", "a-perilous-voyage"))[0]
    t = table()
    t.deck("feint arod beorn")
    t.use(t.put("a-perilous-voyage"), "arod")
    assert (t.names("hand"), t.names("deck")[0], t.threat()) == (["arod"], "feint", 26)
    assert not t.can_play("the-galadhrims-greeting")
    t.do(do.raise_threat(25), picks=["beorn", "Play it"])
    assert (t.threat(), t.pools("gimli-hero"), t.has("gloin", "quests_unexhausted")) == (
        41,
        [2],
        True,
    )
    assert t.do(do.raise_threat(9)).game.result.reason == "threat"
