"""The player cards of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, covers, fight, table
from tests.games.two_towers.packs.hosts import hosts

GUARD = "guard-of-the-citadel"


@covers("frodo-baggins-spirit-hero")
def test_frodo_takes_threat_for_damage_once_a_phase():
    t = fight("frodo-baggins-spirit-hero").attacked(
        "snaga", "none", "frodo-baggins-spirit-hero", "use"
    )
    assert (t.threat(), t["frodo-baggins-spirit-hero"].damage) == (28, 0)
    assert t.hurt("frodo-baggins-spirit-hero", 1)["frodo-baggins-spirit-hero"].damage == 1


@covers("song-of-travel")
def test_a_gained_icon_is_a_match_but_is_not_printed():
    t = table("gloin").play("song-of-travel", "gloin").finish()
    assert (
        t.can_play("wandering-took")
        and find(t.game, "hero sphere:spirit")
        and not find(t.game, "spirit hero")
    )


@covers("gildors-counsel")
def test_gildors_counsel_spares_one_card_but_not_the_last():
    for heroes in (("damrod",), ("damrod", "gloin")):
        t = table(*heroes)
        assert not t.at("committed").can_play("gildors-counsel")
        t.encounters(f"{BLANK} {BLANK}")
        t.at("quest-begins").play("gildors-counsel").go_on(*["done"] * len(heroes))
        assert t.names("staging") == [BLANK]


@covers("song-of-mocking")
def test_the_mocker_takes_the_damage():
    t = fight()
    t.use(t.put("song-of-mocking", on="gimli-hero"), "dunhere").attacked("snaga", "dunhere")
    assert (t["gimli-hero"].damage, t["dunhere"].damage) == (2, 0)


@covers("eagles-of-the-misty-mountains")
def test_a_fallen_eagle_lies_face_down_under_the_flock():
    t = table()
    flock = t.put("eagles-of-the-misty-mountains")
    t.hurt(t.put("eagles-of-the-misty-mountains"), 9, "use")
    assert (t.stats(flock), find(t.game, "Eagle")) == ((2, 3, 3), [flock])


@covers("bilbo-baggins-lore-hero")
def test_bilbo_draws_for_whoever_is_first():
    t = table("gloin", "bilbo-baggins-lore-hero").phase("resource")
    assert (len(t.names("hand")), len(t.names("hand", P2))) == (2, 1)


@covers("dunedain-mark", "dunedain-warning", "dunedain-quest", "dunedain-cache", "dunedain-signal")
def test_the_signals_move_for_a_resource():
    gifts = {
        "mark": "attack",
        "warning": "defense",
        "quest": "willpower",
        "cache": "ranged",
        "signal": "sentinel",
    }
    for name, stat in gifts.items():
        t = table("gloin", "damrod")
        mine, theirs = t.value("gloin", stat), t.value("damrod", stat)
        assert t.play(f"dunedain-{name}", "gloin").value("gloin", stat) == mine + 1
        t.fund(1).use(f"dunedain-{name}", "damrod")
        assert (t.value("gloin", stat), t.value("damrod", stat)) == (mine, theirs + 1)
        assert t.pools("gloin damrod") == [0, 1]


@covers("song-of-kings", "song-of-wisdom", "song-of-battle")
def test_the_songs_give_their_icons():
    for song, ally in {"kings": GUARD, "wisdom": "gleowine", "battle": "veteran-axehand"}.items():
        t = table("dunhere")
        assert not t.can_play(ally)
        assert t.play(f"song-of-{song}", "dunhere").can_play(ally)


@covers("campfire-tales")
def test_campfire_tales_draws_for_everyone():
    t = table("gloin", "damrod").play("campfire-tales")
    assert t.names("hand") == t.names("hand", P2) == [GUARD]


@covers("winged-guardian")
def test_the_winged_guardian_is_paid_for_or_leaves():
    for picks, funds, stays in ((["Spend"], 1, True), (["Discard"], 1, False), ([], 0, False)):
        t = fight().fund(funds)
        assert t.has(t.put("winged-guardian"), "no_restricted")
        t.attacked("snaga", "winged-guardian", *picks).finish()
        assert ("winged-guardian" in t, t["gimli-hero"].resources) == (stays, funds - stays)


@covers("the-eagles-are-coming")
def test_the_eagles_come_from_the_top_five():
    t = table()
    t.deck(f"landroval the-eagles-are-coming {GUARD} {GUARD} {GUARD} winged-guardian")
    t.play("the-eagles-are-coming", "landroval", "the-eagles-are-coming")
    assert sorted(t.names("hand")) == ["landroval", "the-eagles-are-coming"]


@covers("westfold-horse-breaker")
def test_the_horse_breaker_readies_a_hero():
    t = table().do(do.exhaust("gloin"))
    t.use(t.put("westfold-horse-breaker"))
    assert (t["gloin"].exhausted, t.names("discard")) == (False, ["westfold-horse-breaker"])


@covers("mustering-the-rohirrim")
def test_mustering_takes_one_of_the_top_ten():
    t = table()
    t.deck(f"hama {f'{GUARD} ' * 8} gamling eomund")
    assert not t.play("mustering-the-rohirrim").offers("eomund")
    assert (t.pick("gamling").names("hand"), t.asking) == (["gamling"], "tt.act")


@covers("rivendell-minstrel")
def test_the_minstrel_finds_a_song_only_when_played():
    t = table()
    t.deck(f"{f'{GUARD} ' * 12} song-of-kings")
    assert t.play("rivendell-minstrel", "use", "song-of-kings").names("hand") == ["song-of-kings"]
    assert t.do(do.put_into_play(t.hand("rivendell-minstrel")[0])).asking == "test.idle"


@covers("striders-path")
def test_striders_path_travels_without_the_cost():
    t = table()
    t.put(BLANK, "active")
    t.hand("striders-path")
    t.reveal("eastemnet", "striders-path").finish()
    assert (t.names("active"), t.names("staging"), t.game.pursuit) == (["eastemnet"], [BLANK], 20)


@covers("second-breakfast")
def test_second_breakfast_returns_each_topmost_attachment():
    t = table("gloin", "damrod")
    t.discards("feint arod cram")
    t.discards("cram", P2)
    t.play("second-breakfast")
    assert (t.names("hand"), t.names("hand", P2)) == (["arod"], ["cram"])


@covers("beorning-beekeeper")
def test_the_bees_sting_the_staging_area():
    t = fight()
    staged = [t.put("snaga"), t.put("oliphaunt")]
    t.use(t.put("beorning-beekeeper"))
    assert [it.damage for it in (t["snaga"], *staged)] == [0, 1, 1]
    assert "beorning-beekeeper" not in t


@covers("born-aloft")
def test_born_aloft_returns_its_ally():
    t = table()
    t.put(GUARD)
    t.play("born-aloft").use("born-aloft")
    assert (t.names("hand"), t.names("discard")) == ([GUARD], ["born-aloft"])


@covers("eomund", "nor-am-i-a-stranger")
def test_eomund_readies_rohan_and_its_friends():
    t = (
        table("dunhere gloin damrod", "eowyn")
        .play("nor-am-i-a-stranger", "gloin")
        .do(do.exhaust("hero"))
    )
    t.hurt(t.put("eomund"), 2, "use")
    assert [it.name for it in find(t.game, "ready hero")] == ["dunhere", "gloin", "eowyn"]


@covers("longbeard-map-maker")
def test_the_map_maker_buys_willpower_with_lore():
    t = table().fund(2)
    maker = t.put("longbeard-map-maker")
    assert t.use(maker).use(maker).value(maker, "willpower") == 3
    assert not t.can_use(maker)
    assert t.end_phase().value(maker, "willpower") == 1


@covers("a-burning-brand")
def test_the_brand_cancels_one_shadow_for_its_bearer():
    t = fight()
    assert hosts(t, "a-burning-brand") == "damrod"
    brand = t.put("a-burning-brand", on="damrod")
    assert t.attacked("snaga", "gimli-hero", shadow="plains-of-rohan").asking == "test.idle"
    t.attacked("snaga", "damrod", brand, shadow="oliphaunt")
    assert (t["damrod"].damage, brand.exhausted) == (2, True)


@covers("prince-imrahil-leadership-hero")
def test_imrahil_readies_once_a_round():
    t = table("prince-imrahil-leadership-hero").do(do.exhaust("hero"))
    assert not t.hurt(t.put(GUARD), 2, "use")["prince-imrahil-leadership-hero"].exhausted
    assert t.end_phase().do(do.exhaust("hero")).hurt(t.put(GUARD), 2).asking == "test.idle"


@covers("parting-gifts")
def test_parting_gifts_moves_any_number_from_leadership():
    t = table("gloin dunhere", "damrod").play("parting-gifts", "number:4", "damrod")
    assert t.pools("gloin dunhere damrod") == [1, 5, 9]


@covers("landroval")
def test_landroval_brings_a_hero_back_once_a_game():
    t = table("gimli-hero", "damrod dunhere")
    assert t.has(t.put("landroval"), "no_restricted")
    t.hurt("damrod", 4, "landroval")
    assert (t["damrod"].damage, t["damrod"].holder, t.pools("damrod")) == (1, P2, [0])
    assert t.names("hand") == ["landroval"]
    t.end_round().put("landroval")
    assert t.hurt("damrod", 4).asking == "test.idle"


@covers("to-the-eyrie")
def test_to_the_eyrie_saves_a_destroyed_ally():
    t = table("gimli-hero", "damrod")
    eagle = t.put("winged-guardian")
    t.hand("to-the-eyrie")
    assert t.do(do.discard(t.put(GUARD).uid)).asking == "test.idle"
    t.hurt(t.put("hama", seat=P2), 2, "to-the-eyrie")
    assert (t.names("hand", P2), eagle.exhausted) == (["hama"], True)


@covers("escort-from-edoras")
def test_the_escort_quests_for_four_and_leaves():
    t = table()
    idle = t.put("escort-from-edoras")
    t.quest_with("")
    assert t.value(idle, "willpower") == 2
    t.quest_with("escort-from-edoras")
    assert (t.quest.progress, t.names("discard")) == (4, ["escort-from-edoras"])


@covers("ancient-mathom")
def test_the_mathom_draws_for_the_first_player():
    t = table("gloin", "dunhere")
    t.put(BLANK)
    t.play("ancient-mathom", seat=P2).do(do.progress(BLANK, 2), picks=["ancient-mathom"])
    assert (len(t.names("hand")), t.names("hand", P2)) == (3, [])


@covers("haldir-of-lorien-lore-ally")
def test_haldir_has_both_keywords():
    t = table().play("haldir-of-lorien-lore-ally")
    assert all(t.has("haldir-of-lorien-lore-ally", it) for it in ("ranged", "sentinel"))


@covers("infighting")
def test_infighting_moves_damage_past_toughness():
    t = table()
    giver, taker = t.put("oliphaunt", damage=4), t.put("uruk-hai-fighter")
    t.play("infighting", "number:2")
    assert (giver.damage, taker.damage) == (2, 2)


@covers("radagast-neutral-ally")
def test_radagast_pays_for_creatures_with_no_match_and_heals_them():
    t = table("dunhere").fund(0)
    wizard = t.put("radagast-neutral-ally", resources=3)
    assert t.phase("resource").finish().pools("radagast-neutral-ally") == [4]
    t.game.phase = "planning"
    assert not t.can_play("veteran-axehand")
    assert t.play("vassal-of-the-windlord").pools("radagast-neutral-ally") == [3]
    eagle = t.put("landroval", damage=3)
    t.use(wizard, "number:2")
    assert (eagle.damage, wizard.resources) == (1, 1)


@covers("brand-son-of-bain-tactics-hero")
def test_brand_readies_a_character_of_the_player_that_he_helps():
    brand = "brand-son-of-bain-tactics-hero"
    t = fight("gloin damrod", brand).do(do.exhaust("damrod"))
    t.attack("snaga", "gloin").pick(brand, "done", brand)
    assert (t.game.to_act, t.offers(brand)) == (P2, False)
    assert not t.pick("gloin")["gloin"].exhausted
    t = fight(f"{brand} gloin").attack("snaga", brand, "gloin")
    assert ("snaga" in t, t.asking) == (False, "test.idle")


@covers("keen-eyed-took")
def test_the_took_shows_and_discards_every_top_card():
    t = table("gloin", "damrod")
    tops = t.deck("feint") + t.deck("cram", P2)
    t.play("keen-eyed-took", "use")
    assert [t.game.known[it] for it in tops] == [(P1, P2)] * 2
    t.use("keen-eyed-took")
    assert (t.names("hand"), t.names("discard"), t.names("discard", P2)) == (
        ["keen-eyed-took"],
        ["feint"],
        ["cram"],
    )


@covers("rear-guard")
def test_the_rear_guard_spurs_questing_heroes():
    t = table(phase="quest")
    hama = t.put("hama", committed=True)
    t["gloin"].committed = True
    assert not t.can_play("rear-guard")
    t.put(GUARD)
    t.play("rear-guard")
    assert [t.value(it, "willpower") for it in ("gloin", "damrod", hama)] == [3, 2, 1]
    assert GUARD not in t


@covers("descendant-of-thorondor", "meneldors-flight")
def test_the_descendant_strikes_coming_and_going():
    t = table()
    enemy = t.put("orc-of-cirith-ungol")
    assert t.play("descendant-of-thorondor", "use").has("descendant-of-thorondor", "no_restricted")
    t.play("meneldors-flight", "use")
    assert (enemy.damage, t.names("hand")) == (4, ["descendant-of-thorondor"])


@covers("the-riddermarks-finest")
def test_the_finest_must_be_ready():
    t = table()
    place = t.put("eastemnet")
    assert not t.can_use(t.put("the-riddermarks-finest", exhausted=True))
    t.use(t.put("the-riddermarks-finest"))
    assert (place.progress, t.names("discard")) == (2, ["the-riddermarks-finest"])


@covers("ride-to-ruin")
def test_ride_to_ruin_costs_a_rohan_ally():
    t = table()
    place, _ = t.put("plains-of-rohan"), t.put(GUARD)
    assert not t.can_play("ride-to-ruin")
    t.put("gamling")
    assert ("gamling" in t.play("ride-to-ruin"), place.progress) == (False, 3)


@covers("gildor-inglorion-lore-ally")
def test_gildor_trades_a_card_and_orders_the_top_three():
    t = table()
    t.deck("feint cram arod hama")
    t.hand("beorn")
    t.use(t.put("gildor-inglorion-lore-ally"), "cram", "arod", "beorn")
    assert (t.names("hand"), t.names("deck")[:-5:-1]) == (
        ["cram"],
        ["arod", "beorn", "feint", "hama"],
    )


@covers("boromir-tactics-hero")
def test_boromir_readies_once_a_phase_and_falls_fighting():
    boromir = "boromir-tactics-hero"
    t = table(f"{boromir} gloin", "damrod").do(do.exhaust(boromir)).use(boromir)
    assert (t[boromir].exhausted, t.threat()) == (False, 26)
    assert not t.do(do.exhaust(boromir)).can_use(boromir)
    enemies = [t.put("snaga", "engaged", seat) for seat in (P1, P2, P2)]
    t.use(boromir, P2)
    assert ([it.damage for it in enemies], boromir in t) == ([0, 2, 2], False)


@covers("dunedain-watcher")
def test_the_watcher_cancels_a_shadow():
    t = fight()
    t.attacked("snaga", "damrod", t.put("dunedain-watcher"), shadow="oliphaunt")
    assert (t["damrod"].damage, t.names("discard")) == (2, ["dunedain-watcher"])


@covers("vassal-of-the-windlord")
def test_the_vassal_leaves_after_its_attack():
    t = fight()
    assert t.has(t.put("vassal-of-the-windlord"), "no_restricted")
    t.attack("snaga", "vassal-of-the-windlord")
    assert (t["snaga"].damage, t.names("discard")) == (2, ["vassal-of-the-windlord"])


@covers("elfhelm-spirit-ally")
def test_elfhelm_answers_failure_and_encounter_cards_while_ready():
    t = table()
    elfhelm, _ = t.put("elfhelm-spirit-ally"), t.put("soft-mires")
    assert t.quest_with("", "use").threat() == 26
    assert t.phase("travel", "soft-mires", "use").threat() == 26
    assert t.phase("refresh").finish().play("deep-knowledge").asking != "tt.respond"
    elfhelm.exhausted, _ = True, t.put(BLANK)
    assert t.quest_with("").asking == "test.idle"


@covers("we-do-not-sleep")
def test_rohan_does_not_sleep():
    t = table(phase="quest").play("we-do-not-sleep").commit("dunhere", "gloin")
    assert (t["dunhere"].exhausted, t["gloin"].exhausted) == (False, True)


@covers("silvan-tracker")
def test_the_tracker_heals_only_in_the_refresh_phase():
    t = table("gloin", "legolas-hero")
    t.put("silvan-tracker")
    for hero in ("gloin", "legolas-hero"):
        t[hero].damage = 2
    assert t.do(do.exhaust("hero"), do.ready("hero"), do.exhaust("hero")).asking == "test.idle"
    t.phase("refresh", "use").finish()
    assert (t["legolas-hero"].damage, t["gloin"].damage) == (1, 2)


@covers("fast-hitch")
def test_fast_hitch_readies_a_hobbit():
    t = table("pippin gloin").do(do.exhaust("pippin")).play("fast-hitch").use("fast-hitch")
    assert (t["pippin"].exhausted, t["fast-hitch"].exhausted) == (False, True)


@covers("dain-ironfoot-leadership-hero")
def test_dain_strengthens_every_dwarf_while_ready():
    dain = "dain-ironfoot-leadership-hero"
    t = table(f"{dain} damrod", "gloin")
    assert [t.stats(it) for it in (dain, "gloin", "damrod")] == [(2, 3, 3), (3, 3, 1), (2, 2, 1)]
    assert t.do(do.exhaust(dain)).stats("gloin") == (2, 2, 1)


@covers("dawn-take-you-all")
def test_dawn_takes_a_shadow_from_each_player_even_off_an_immune_enemy():
    t = fight("gloin", "damrod")
    other = t.put("oliphaunt", "engaged", P2)
    t.do(do.deal_shadow("enemy"), do.modify("oliphaunt", "phase", immune=1))
    assert not t.at("engagement-checks").can_play("dawn-take-you-all")
    t.at("shadows-dealt").play("dawn-take-you-all", "snaga", "oliphaunt")
    assert t["snaga"].shadows == other.shadows == ()


@covers("support-of-the-eagles")
def test_an_eagle_lends_attack_or_defense():
    for choice, stats in (("Attack", (2, 5, 2)), ("Defense", (2, 2, 3))):
        t = table()
        t.put("landroval")
        t.play("support-of-the-eagles").use("support-of-the-eagles", choice)
        assert (t.stats("gimli-hero"), t.end_phase().stats("gimli-hero")) == (stats, (2, 2, 2))


@covers("west-road-traveller")
def test_the_traveller_needs_an_active_location_to_switch():
    t = table()
    t.put("eastemnet")
    assert t.play("west-road-traveller").asking == "tt.act"
    t.put(BLANK, "active")
    t.play("west-road-traveller", "use")
    assert (t.names("active"), t.names("staging"), t.game.pursuit) == (["eastemnet"], [BLANK], 20)


@covers("astonishing-speed")
def test_astonishing_speed_is_for_all_rohan():
    t = table("dunhere gloin", "eowyn").play("astonishing-speed")
    assert [t.value(it, "willpower") for it in ("dunhere", "eowyn", "gloin")] == [3, 6, 2]


@covers("mirkwood-runner")
def test_the_runner_ignores_defense_alone():
    for helpers, damage in (((), 2), (("gloin",), 1)):
        t = fight(enemy="captain-of-harad")
        t.attack("captain-of-harad", t.put("mirkwood-runner"), *helpers)
        assert t["captain-of-harad"].damage == damage


@covers("rumour-from-the-earth")
def test_the_rumour_can_be_bought_back():
    t = table()
    [top] = t.encounters("snaga")
    t.play("rumour-from-the-earth", "Spend")
    assert (t.game.known[top], t.names("hand"), t.pools("damrod")) == (
        (P1,),
        ["rumour-from-the-earth"],
        [4],
    )
    assert t.use("rumour-from-the-earth", "No").names("discard") == ["rumour-from-the-earth"]


@covers("shadow-of-the-past")
def test_the_past_returns_to_the_top():
    t = table()
    top, _ = t.pile("encounter-discard", "oliphaunt snaga")
    t.play("shadow-of-the-past")
    assert (t.game.deck()[-1], t.names("encounter-discard")) == (top, ["snaga"])


def test_dawn_can_be_played_during_the_first_attack_but_not_after_it():
    t = fight()
    t.do(do.deal_shadow(t.put("oliphaunt", "engaged").uid)).hand("dawn-take-you-all")
    assert t.attacked("snaga", "gimli-hero").offers("dawn-take-you-all")
    assert not t.finish().can_use("dawn-take-you-all")


def test_infighting_cannot_pass_the_most_that_an_enemy_takes_in_a_round():
    t = table()
    t.put("morgul-wraith", damage=4)
    beast = t.put("oliphaunt")
    assert not t.play("infighting").offers("number:4")
    assert t.pick("number:2").hurt(beast, 3)[beast].damage == 3


def test_boromir_as_a_last_hero_still_strikes():
    t = table("gloin", "boromir-tactics-hero", phase="combat")
    enemy = t.put("snaga", "engaged")
    t.use("boromir-tactics-hero", seat=P2)
    assert (t.game.order, enemy.damage) == ((P1,), 2)


def test_an_objective_ally_never_goes_to_a_hand():
    t = table()
    ent = t.put("ent-of-fangorn")
    assert not t.can_use(t.put("born-aloft", on=ent))
    assert ent in t.do(do.to_hand(ent.uid))


def test_gandalf_can_bear_a_lore_attachment_only_from_the_top_of_the_deck():
    t = table("gandalf-hero damrod").play("a-burning-brand")
    assert t["a-burning-brand"].host == t["damrod"].uid
    t = table("gandalf-hero")
    [brand] = t.deck("a-burning-brand")
    assert t.use(brand)[brand].host == t["gandalf-hero"].uid
