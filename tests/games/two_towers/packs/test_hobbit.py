"""The player cards of The Hobbit."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, covers, fight, table
from tests.games.two_towers.packs.hosts import hosts

GUARD = "guard-of-the-citadel"


@covers("beorn-tactics-hero")
def test_beorn_is_immune_but_his_pool_is_not():
    t = fight("beorn-tactics-hero gloin")
    assert t.play("for-gondor").value("beorn-tactics-hero", "attack") == 5
    t.use(t.put("errand-rider"), "gloin", "beorn-tactics-hero").attacked(
        "snaga", "beorn-tactics-hero"
    )
    assert (
        t.pools("beorn-tactics-hero"),
        t["beorn-tactics-hero"].exhausted,
        t["beorn-tactics-hero"].damage,
    ) == ([6], False, 2)


@covers("cram")
def test_cram_readies_the_hero_that_it_was_on():
    t = table().do(do.exhaust("gloin"))
    assert not t.use(t.put("cram", on="gloin"))["gloin"].exhausted


@covers("late-adventurer")
def test_a_late_adventurer_joins_after_staging():
    t = table().at("staged").play("late-adventurer", "gloin").go_on()
    assert (t.quest.progress, t["gloin"].exhausted) == (2, True)


@covers("thrors-key")
def test_the_key_blanks_a_location():
    t = table()
    t.put("thrors-key", on="gloin")
    t.reveal("eastemnet", "use").phase("travel", "eastemnet")
    assert (t.game.pursuit, t.do(do.progress("active", 3)).asking) == (20, "test.idle")


def company(t, size):
    """Dwarf allies, until the first player has so many."""
    while len(find(t.game, "your Dwarf character")) < size:
        t.put("veteran-axehand")
    return t


@covers("thorin-oakenshield", "ori", "oin")
def test_five_dwarves_bring_a_resource_a_card_and_an_axe():
    for size, more in ((4, 0), (5, 1)):
        t = company(table("thorin-oakenshield ori oin"), size)
        assert (t.value("oin", "attack"), t.can_play("veteran-axehand")) == (1 + more, more)
        t.phase("resource")
        assert (t.pools("thorin-oakenshield ori"), len(t.names("hand"))) == (
            [6 + more, 6],
            1 + more,
        )


@covers("bombur-lore-hero", "dwalin-spirit-ally")
def test_bombur_counts_twice_towards_dwalins_discount():
    t = company(table("bombur-lore-hero dunhere"), 3)
    assert (t.cost("dwalin-spirit-ally"), company(t, 4).cost("dwalin-spirit-ally")) == (3, 1)


@covers("nori-spirit-hero")
def test_nori_answers_only_dwarves_played_from_hand():
    t = table("nori-spirit-hero gimli-hero").play("veteran-axehand", "use")
    assert (t.threat(), t.play("gondorian-spearman").asking) == (24, "tt.act")
    t.discards("veteran-axehand")
    assert t.play("stand-and-fight").asking == "tt.act"


@covers("fili", "kili")
def test_the_brothers_fetch_each_other_from_the_deck_only():
    for first, second in (("fili", "kili"), ("kili", "fili")):
        t = table()
        t.deck(f"{f'{GUARD} ' * 9} {second}")
        assert second in t.play(first, "use", second)
        t = table()
        t.hand(second)
        assert (second in t.play(first, "use"), t.asking) == (False, "tt.act")


@covers("bofur-tactics-ally")
def test_bofur_finds_a_weapon():
    t = table()
    t.deck("cram dwarven-axe")
    assert not t.use(t.put("bofur-tactics-ally")).offers("cram")
    assert (t.pick("dwarven-axe").names("hand"), t["bofur-tactics-ally"].exhausted) == (
        ["dwarven-axe"],
        True,
    )


@covers("dori-lore-ally")
def test_dori_takes_a_heros_damage_even_beorns():
    t = table("beorn-tactics-hero")
    dori = t.put("dori-lore-ally")
    assert t.hurt(t.put(GUARD), 1).asking == "test.idle"
    t.hurt("beorn-tactics-hero", 2, dori)
    assert (t["beorn-tactics-hero"].damage, dori.damage, dori.exhausted) == (0, 2, True)


def test_fortune_or_fate_revives_beorn():
    t = table("beorn-tactics-hero dunhere").hurt("beorn-tactics-hero", 10)
    assert "beorn-tactics-hero" in t.play("fortune-or-fate")


@covers("gandalf-neutral-ally")
def test_gandalf_stays_for_two_threat():
    t = table()
    wizard = t.put("gandalf-neutral-ally")
    assert not t.commit(wizard)[wizard].exhausted
    assert (wizard in t.end_phase("refresh", "Raise"), t.threat()) == (True, 27)
    assert (wizard in t.end_phase("refresh", "Discard"), t.threat()) == (False, 27)


@covers("spare-hood-and-cloak")
def test_the_hood_passes_to_whom_it_readies():
    t = table("dunhere", "gloin").do(do.exhaust("gloin"))
    hood = t.put("spare-hood-and-cloak", on="dunhere")
    t.use(hood)
    assert [t[it].exhausted for it in ("dunhere", "gloin", hood)] == [True, False, True]
    assert (hood.host, hood.holder) == (t["gloin"].uid, P2)


@covers("thrors-map")
def test_the_map_is_discarded_to_change_the_active_location():
    t = table()
    chart, _, _ = t.put("thrors-map", on="gloin"), t.put(BLANK, "active"), t.put("eastemnet")
    assert not t.can_use(chart)
    t.at("travelled").use(chart)
    assert (t.names("active"), t.names("staging"), chart in t) == (["eastemnet"], [BLANK], False)


@covers("a-very-good-tale")
def test_a_good_tale_buys_allies_up_to_its_tellers_cost():
    t = table()
    guard = t.put(GUARD)
    assert not t.can_play("a-very-good-tale")
    archer = t.put("horseback-archer")
    t.game.deck(P1).clear()
    t.deck("beorn gamling northern-tracker veteran-axehand cram")
    assert not t.play("a-very-good-tale").offers("beorn")
    assert not t.pick("gamling").offers("northern-tracker")
    t.pick("veteran-axehand")
    assert ("gamling" in t, "veteran-axehand" in t, t.names("deck")) == (True, True, [])
    assert (guard.exhausted, archer.exhausted) == (True, True)


@covers("foe-hammer")
def test_foe_hammer_needs_a_kill_by_attack_damage():
    t = fight()
    axe, _ = t.put("dwarven-axe", on="gloin"), t.hand("foe-hammer")
    assert t.hurt(t.put("snaga"), 3).asking == "test.idle"
    t.attack("snaga", "gloin").pick("foe-hammer")
    assert (t.names("hand"), axe.exhausted) == ([GUARD] * 3, True)


@covers("goblin-cleaver")
def test_the_cleaver_bites_deeper_into_orcs():
    for enemy, damage in (("orc-of-cirith-ungol", 3), ("oliphaunt", 2)):
        t = fight(enemy=enemy)
        t.put("dwarven-axe", on="gloin")
        assert t.play("goblin-cleaver")[enemy].damage == damage
        assert not t.can_play("goblin-cleaver")


@covers("expecting-mischief")
def test_mischief_meets_the_first_enemy_before_its_text():
    t = table()
    assert not t.at("staged").can_play("expecting-mischief")
    t.at("committed").play("expecting-mischief").play("expecting-mischief")
    t._rest = ()
    t.hand("beorn")
    t.reveal(BLANK).reveal("snaga").finish()
    assert ("snaga" in t, t.names("hand")) == (False, ["beorn"])
    assert t.reveal("oliphaunt")["oliphaunt"].damage == 0


@covers("balin")
def test_balin_trades_one_shadow_for_another_once_an_attack():
    t = fight("balin gimli-hero")
    t.do(do.modify("snaga", "phase", immune=1)).encounters("plains-of-rohan")
    t.attacked("snaga", "gimli-hero", "balin", shadow="oliphaunt")
    assert (t["gimli-hero"].damage, t.pools("balin"), t.asking) == (2, [4], "test.idle")


@covers("bard-the-bowman")
def test_bard_pierces_only_with_a_ranged_attack():
    for seat, defense in ((P1, 3), (P2, 1)):
        t = table("bard-the-bowman", "gloin", phase="combat").do(do.exhaust("gloin"))
        enemy = t.put("captain-of-harad", "engaged", seat)
        t.attack(enemy, "bard-the-bowman")
        assert (t.value(enemy, "defense"), enemy.damage) == (defense, 3 - defense)


@covers("gloin-leadership-ally", "bifur-lore-ally")
def test_gloin_and_bifur_reward_a_fifth_dwarf():
    t = company(table("balin damrod"), 3)
    assert t.play("bifur-lore-ally").asking == "tt.act"
    assert t.play("gloin-leadership-ally", "use", "damrod").pools("damrod") == [4]
    assert company(table(), 4).play("bifur-lore-ally", "use").names("hand") == [GUARD] * 2


@covers("straight-shot")
def test_a_straight_shot_needs_a_defense_of_zero():
    t = fight()
    axe = t.put("dwarven-axe", on="gloin")
    assert not t.do(do.modify("snaga", "phase", no_defense=1)).can_play("straight-shot")
    t.put("ugluk")
    t.do(do.modify("enemy", "phase", defense=-1)).play("straight-shot")
    assert ("snaga" in t, "ugluk" in t, axe.exhausted) == (False, True, True)


@covers("desperate-alliance")
def test_a_lent_hero_keeps_its_lender_in_the_game_and_comes_back():
    t = table("eowyn", "dunhere").play("desperate-alliance", seat=P2)
    assert (t["dunhere"].holder, t.pools("dunhere"), t.game.order) == (P1, [5], (P1, P2))
    assert not t.can_play("desperate-alliance")
    assert t.end_phase()["dunhere"].holder == P2


@covers("ravens-of-the-mountain")
def test_the_ravens_look_and_do_not_reveal():
    t = table()
    t.game.deck().clear()
    [top] = t.encounters("oliphaunt")
    t.play("ravens-of-the-mountain", "gloin")
    assert (t.quest.progress, t.game.deck(), t.game.known[top], t["gloin"].exhausted) == (
        3,
        [top],
        (P1,),
        True,
    )


@covers("to-me-o-my-kinsfolk")
def test_a_kinsman_comes_for_one_phase():
    t = table("theodred")
    t.discards("veteran-axehand gamling")
    assert not t.can_play("to-me-o-my-kinsfolk")
    t.put("gloin")
    assert "veteran-axehand" in t.play("to-me-o-my-kinsfolk")
    assert t.end_phase().names("deck")[0] == "veteran-axehand"


@covers("great-yew-bow")
def test_the_yew_bow_makes_a_ranged_attack_on_the_staging_area():
    t = table("bard-the-bowman gloin", phase="combat")
    t.put("dunedain-cache", on="gloin")
    assert hosts(t, "great-yew-bow") == "bard-the-bowman"
    enemy, bow = t.put("captain-of-harad"), t.put("great-yew-bow", on="bard-the-bowman")
    t.use(bow).finish()
    assert (enemy.damage, bow.exhausted, t["bard-the-bowman"].exhausted) == (2, True, True)


@covers("black-arrow")
def test_the_black_arrow_is_shot_once():
    t = fight("legolas-hero gloin", enemy="morgul-wraith")
    assert hosts(t, "black-arrow") == "legolas-hero"
    t.put("black-arrow", on="legolas-hero")
    t.attack("morgul-wraith", "legolas-hero").pick("black-arrow")
    assert (t["morgul-wraith"].damage, t.names("victory"), t.value("legolas-hero", "attack")) == (
        4,
        ["black-arrow"],
        3,
    )


@covers("expert-treasure-hunter")
def test_the_treasure_hunter_keeps_what_he_names():
    for kind, pile in (("attachment", "hand"), ("ally", "discard")):
        t = table("damrod").play("expert-treasure-hunter", "damrod")
        assert hosts(t, "expert-treasure-hunter") == "aragorn-fellowship"
        t.deck("cram")
        assert t.quest_with("aragorn-fellowship").asking == "test.idle"
        assert t.quest_with("damrod", "use", kind).names(pile) == ["cram"]


@covers("king-under-the-mountain")
def test_the_king_keeps_one_of_two():
    t = table("gloin damrod")
    t.deck("feint cram")
    t.play("king-under-the-mountain").use("king-under-the-mountain", "cram")
    assert (t.names("hand"), t.names("discard")) == (["cram"], ["feint"])


def test_thorins_extra_resource_is_added_by_a_card():
    t = company(table("thorin-oakenshield"), 5)
    master = t.put("harbor-master")
    before = t.value(master, "defense")
    assert t.phase("resource", master).value(master, "defense") == before + 1


def test_a_hero_lent_by_an_eliminated_player_is_discarded_when_the_loan_ends():
    t = table("eowyn", "dunhere gloin").play("desperate-alliance", "dunhere", seat=P2)
    assert "dunhere" in t.do(do.raise_threat(25), seat=P2)
    assert "dunhere" not in t.end_phase()


def test_the_treasure_hunter_can_name_a_burden():
    t = table("damrod")
    t.put("expert-treasure-hunter", on="damrod")
    t.deck("poisoned-counsels")
    assert t.quest_with("damrod", "use", "treachery").names("hand") == ["poisoned-counsels"]


def test_play_stops_for_a_late_adventurer_and_the_ravens_before_the_quest_resolves():
    for name in ("late-adventurer", "ravens-of-the-mountain"):
        t = table()
        [uid] = t.hand(name)
        assert t.at("staged").can_use(uid)
        assert orders.stops_for(t.game, ("play", uid))
