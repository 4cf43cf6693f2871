"""The player cards of the Fellowship and Two Towers boxes."""

from hornburg.games.two_towers.rules import combat, rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers
from tests.games.two_towers.test_core_set import fight, table

MARSHES = "the-passage-of-the-marshes"
LOS, RIDERS, DARKENS = "frodo-land-of-shadow", "frodo-black-riders", "frodo-road-darkens"


def quest(t):
    return t.do(rounds.resolve_quest())


@covers("aragorn-fellowship")
def test_aragorn_readies_any_hero_and_must_not_fall():
    t = table("gloin", "damrod")
    t["damrod"].exhausted = True
    t.use("aragorn-fellowship")
    assert (t["damrod"].exhausted, t["aragorn-fellowship"].resources) == (False, 3)
    assert t.phase("refresh")["aragorn-fellowship"].holder == P2
    assert t.do(do.damage("aragorn-fellowship", 5)).game.result.reason == "aragorn-lost"


@covers(LOS, "the-one-ring")
def test_frodo_draws_on_the_ring_which_must_not_be_lost():
    t = table(scenario=MARSHES).use(LOS)
    assert (t.end_phase().stats(LOS), t[LOS].resources) == ((4, 3, 2), 4)
    assert (t["the-one-ring"].exhausted, t.can_use(LOS)) == (True, False)
    assert t.do(do.discard("the-one-ring")).game.result.reason == "ring-lost"


@covers(RIDERS)
def test_frodo_cancels_a_whole_card():
    t = table(scenario=MARSHES, ring_bearer=RIDERS)
    t.game.piles["aside"] += t.game.deck()
    t.game.deck().clear()
    t.reveal("sarumans-voice", RIDERS)
    assert t.threat() == 27, "the only card came straight back, and counted once"
    t = table(scenario=MARSHES, ring_bearer=RIDERS)
    t.game.piles["aside"] += t.game.deck()
    t.game.deck().clear()
    t.encounters(f"{BLANK} " * 9)
    t.game.chance.state = 1
    t.reveal("sarumans-voice", RIDERS)
    assert (t.threat(), t.names("staging"), t[RIDERS].resources) == (25, [BLANK], 4)


@covers(DARKENS)
def test_frodo_vanishes_from_an_attack():
    t = fight(scenario=MARSHES, ring_bearer=DARKENS).attacked("snaga", DARKENS, "use").finish()
    assert (t[DARKENS].damage, t.threat(), t["the-one-ring"].exhausted) == (0, 27, True)


@covers("sam-gamgee", "pippin", "faramir-hero")
def test_engaging_an_unaware_enemy():
    t = table("sam-gamgee pippin faramir-hero")
    t["sam-gamgee"].exhausted = True
    allies = [t.put("beorn", exhausted=True), t.put("gleowine", exhausted=True)]
    assert t.value(t.put("snaga"), "engagement") == 46
    t.do(do.engage("snaga"), picks=["sam-gamgee", "pippin", "faramir-hero", "beorn"])
    assert (t["sam-gamgee"].exhausted, t.stats("sam-gamgee")) == (False, (4, 2, 2))
    assert (len(t.names("hand")), [it.exhausted for it in allies]) == (1, [False, True])
    t.game.players[P1].threat = 46
    assert t.do(do.engage(t.put("snaga").uid)).asking == "test.idle"


@covers("merry", "legolas-ally", "arod")
def test_rewards_for_a_kill():
    t = fight("merry pippin")
    t.put("legolas-ally")
    t.put("arod", on="legolas-ally")
    t.put(BLANK)
    assert t.value("merry", "attack") == 2
    t.attack("snaga", "merry", "legolas-ally").pick("merry", "legolas-ally", "arod")
    assert (t["legolas-ally"].exhausted, len(t.names("hand")), t[BLANK].progress) == (False, 1, 1)


@covers("fatty-bolger")
def test_fatty_takes_an_enemys_threat_on_himself():
    t = table("fatty-bolger")
    t.put("grishnakh")
    t.use("fatty-bolger")
    assert (t.threat(), values.staging_threat(t.game)) == (29, 0)


@covers("bill-the-pony")
def test_bill_is_free_with_sam_and_keeps_hobbits_alive():
    t = table("sam-gamgee merry damrod").play("bill-the-pony")
    assert (t["sam-gamgee"].resources, t.value("merry", "hit_points")) == (5, 3)
    assert not t.play("self-preservation").offers("bill-the-pony")
    t.do(do.damage("merry", 2), do.discard("bill-the-pony"))
    assert "merry" not in t
    assert table().play("bill-the-pony")["gloin"].resources == 3


@covers("barliman-butterbur")
def test_barliman_takes_undefended_damage_for_hobbits():
    for scenario, offered in ((MARSHES, True), ("the-uruk-hai", False)):
        t = fight("merry pippin", scenario=scenario)
        t.put("barliman-butterbur")
        assert t.attacked("snaga", "none").finish().offers("barliman-butterbur") == offered


@covers("farmer-maggot", "dagger-of-westernesse", "hobbit-cloak", "boromir")
def test_bonuses_against_an_enemy_above_your_threat():
    for threat, bonus in ((25, 1), (45, 0)):
        t = fight("merry gloin", enemy="ugluks-uruk-hai")
        t.game.players[P1].threat, t.game.phase = threat, "planning"
        t.play("hobbit-cloak").play("dagger-of-westernesse", "gloin").put("boromir")
        assert not t.can_use(t.hand("hobbit-cloak")[0])
        snaga = t.put("snaga", "engaged")
        assert t.play("farmer-maggot", "use", *[snaga] * bonus)[snaga].damage == 1 + bonus
        assert t.attack("ugluks-uruk-hai", "gloin").finish()["ugluks-uruk-hai"].damage == bonus
        t.attacked("ugluks-uruk-hai", "boromir", "boromir")
        assert (t["boromir"].damage, t["boromir"].exhausted) == (3 - 2 * bonus, False)
        t.game.attacks.clear()
        assert ("merry" in t.attacked("ugluks-uruk-hai", "merry").finish()) == bool(bonus)


@covers("halfling-determination", "frodos-intuition")
def test_hobbit_events():
    t = (
        table("merry pippin", "gloin")
        .play("halfling-determination", "pippin")
        .play("frodos-intuition")
    )
    assert (t.stats("pippin"), t.value("gloin", "willpower")) == ((5, 3, 3), 2)
    assert (len(t.names("hand")), t["aragorn-fellowship"].resources) == (2, 3)
    assert t.end_phase().stats("pippin") == (3, 1, 1)


@covers("smoke-rings", "hobbit-pipe", "bilbo-baggins")
def test_pipes():
    t = table("fatty-bolger")
    t.deck("feint " * 9 + "hobbit-pipe")
    t.play("bilbo-baggins", "use").use("hobbit-pipe", "fatty-bolger").play(
        "smoke-rings", "hobbit-pipe"
    )
    assert (t.threat(), len(t.names("hand")), t.value("fatty-bolger", "willpower")) == (24, 1, 2)
    t.do(do.ready("hobbit-pipe")).fund().play("gandalf-ally", "pay", "use", "Reduce")
    assert t.asking == "tt.act", "only an event lights the pipe"


@covers("take-no-notice", "in-the-shadows")
def test_stealth_is_cheaper_for_hobbits_and_rangers():
    t = fight("damrod gloin").play("take-no-notice").play("in-the-shadows")
    assert t["damrod"].resources == 3
    assert [t.value("snaga", it) for it in ("engagement", "attack", "defense")] == [49, 2, 0]


@covers("elf-stone")
def test_elf_stone_brings_the_first_players_ally():
    t = table("gloin", "damrod")
    t.put("plains-of-rohan", "active")
    t.hand("beorn")
    t.play("elf-stone", seat=P2).do(do.quest_progress(6), picks=["elf-stone"])
    assert (t["beorn"].holder, t.quest.progress, t.names("discard", P2)) == (P1, 1, ["elf-stone"])


@covers("gandalf-hero")
def test_gandalf_plays_his_top_card_once_a_phase():
    t = table("gandalf-hero", "gloin")
    top, second = t.deck("veteran-axehand gleowine")
    assert t.game.view(P2)["table"]["players"][P1]["deck_top"] == [[top, "veteran-axehand"]]
    assert not t.can_use(t.hand("gleowine")[0]), "he has no sphere for a card in hand"
    assert t.use(top)["gandalf-hero"].resources == 3
    assert not t.can_use(second)
    assert t.end_phase().can_use(second)


@covers("galadriel")
def test_galadriel_finds_a_cheap_attachment():
    t = table()
    t.deck("citadel-plate feint dwarven-axe forest-snare feint ambush")
    t.play("galadriel", "use")
    assert t.labels == ["Dwarven Axe", "None"]
    t.pick("dwarven-axe", "gloin", "forest-snare", "citadel-plate")
    assert t["dwarven-axe"].host == t["gloin"].uid
    assert t.names("deck")[:-6:-1] == ["forest-snare", "citadel-plate", "feint", "feint", "ambush"]
    assert "galadriel" not in t.end_round()
    t.hand("galadriel")
    assert t.play("sneak-attack").asking == "tt.act", "she has to be played"


@covers("elrond")
def test_elrond_does_one_of_three_things_and_leaves():
    t = table("damrod", "gloin")
    t["gloin"].damage = 3
    t.put("ill-fate", on="gloin")
    assert t.play("elrond", "use", "Heal")["gloin"].damage == 0
    assert "ill-fate" not in t.end_round().fund().play("elrond", "use", "Condition")
    assert len(t.end_round().fund().play("elrond", "use").names("hand", P2)) == 1


@covers("flame-of-anor", "shadowfax", "wizard-pipe")
def test_gandalfs_gear():
    t = table()
    wizard = t.put("gandalf-ally", exhausted=True)
    t.deck("beorn feint")
    t.play("flame-of-anor")
    assert (wizard.exhausted, t.value(wizard, "attack"), t.names("victory")) == (
        False,
        10,
        ["flame-of-anor"],
    )
    wizard.exhausted = True
    t.play("shadowfax").use("shadowfax")
    assert (wizard.exhausted, t.has(wizard, "ranged"), t.has(wizard, "sentinel")) == (
        False,
        True,
        True,
    )
    t.play("wizard-pipe").hand("gleowine")
    assert (t.use("wizard-pipe").names("hand"), t.names("deck")[-1]) == (["feint"], "gleowine")


@covers("gandalfs-staff")
def test_gandalfs_staff():
    t = fight("gandalf-hero")
    staff = t.put("gandalfs-staff", on="gandalf-hero")
    assert t.use(staff, "resource", "gandalf-hero")["gandalf-hero"].resources == 6
    assert len(t.do(do.ready(staff.uid)).use(staff, "draws").names("hand")) == 1
    t.do(do.ready(staff.uid), do.deal_shadow("snaga"), do.deal_shadow("snaga"))
    kept = t["snaga"].shadows[:1]
    assert t.use(staff, "shadow", "number:2")["snaga"].shadows == kept


@covers("fellowship-of-the-ring")
def test_the_fellowship_lasts_until_someone_dies():
    t = table(scenario=MARSHES).play("fellowship-of-the-ring")
    assert t.value("gloin", "willpower") == 3
    assert t.do(do.damage("dunhere", 9)).value("gloin", "willpower") == 2


@covers("theoden", "herugrim", "snowmane")
def test_theoden_and_his_gear():
    t = table("theoden gloin", "eowyn").play("snowbourn-scout").play("snowbourn-scout")
    assert t["gloin"].resources == 4, "only the first is cheaper"
    t.play("herugrim", "theoden").play("snowmane", "theoden")
    assert (t["theoden"].resources, t.has("snowmane", "restricted")) == (2, False)
    assert not quest(t.commit("theoden")).pick("snowmane")["theoden"].exhausted
    t.put("ugluks-uruk-hai", "engaged")
    t.attack("ugluks-uruk-hai", "theoden").pick("herugrim").finish()
    assert (t["ugluks-uruk-hai"].damage, t.value("theoden", "attack")) == (2, 3)
    t = table("eowyn").play("herugrim").play("snowmane")
    assert (t["eowyn"].resources, t.has("snowmane", "restricted")) == (1, True)
    assert quest(t.commit("aragorn-fellowship")).asking == "test.idle"


@covers("treebeard", "ent-draught")
def test_treebeard_rouses_himself_five_times_a_phase():
    assert not (t := table()).can_use(t.hand("ent-draught")[0])
    t = table("treebeard gimli-hero").play("ent-draught", "treebeard")
    for _ in range(5):
        t.use("treebeard")
    assert (t.stats("treebeard"), t["treebeard"].damage, t.can_use("treebeard")) == (
        (7, 8, 3),
        5,
        False,
    )
    assert not t.play("dwarven-axe").offers("treebeard")
    assert not t.play("ent-draught").offers("treebeard")


@covers("quickbeam", "skinbark", "entmoot")
def test_ents():
    t = table().play("quickbeam", "use").play("skinbark")
    assert (t["quickbeam"].exhausted, t["quickbeam"].damage, t["skinbark"].exhausted) == (
        False,
        1,
        True,
    )
    t.deck("skinbark feint ent-draught feint feint quickbeam")
    t.play("entmoot", "skinbark", "ent-draught")
    assert (t.names("hand"), t.asking) == (["skinbark", "ent-draught"], "tt.act")
    t.put("grishnakh", "engaged")
    assert (
        t.do(do.ready("skinbark")).attack("grishnakh", "skinbark").finish()["grishnakh"].damage == 4
    )
    t.end_round().do(do.ready("skinbark"), do.heal("grishnakh"))
    assert t.attack("grishnakh", "skinbark", "gloin").finish()["grishnakh"].damage == 2


@covers("gimli-ally", "anborn")
def test_answers_to_a_new_enemy():
    t = table()
    t.put("gimli-ally", exhausted=True)
    t.put("anborn")
    t.reveal("snaga", "gimli-ally", "anborn")
    assert (t["gimli-ally"].exhausted, t["snaga"].damage, t.value("snaga", "engagement")) == (
        False,
        1,
        49,
    )
    t.do(do.ready("anborn"), do.engage("snaga"), do.to_staging("snaga"))
    assert t.asking == "test.idle", "returning is not adding"


@covers("hama", "gamling")
def test_hama_holds_the_gate_and_gamling_saves_him():
    t = table(phase="combat")
    t.put("hama", exhausted=True)
    t.put("gamling")
    assert (t.use("hama")["hama"].exhausted, t.value("hama", "defense")) == (False, 5)
    assert t.end_phase("combat", "hama", "gamling").names("hand") == ["hama"]
    t.put("snowbourn-scout")
    assert t.do(do.ready("gamling"), do.damage("snowbourn-scout", 1)).asking == "test.idle"


@covers("helm-helm")
def test_helm_helm_waits_for_the_enemy_attacks():
    t = fight()
    t.put("snowbourn-scout")
    assert not t.can_use(t.hand("helm-helm")[0])
    t.encounters(BLANK)
    t.phase("combat", "gimli-hero", "gimli-hero", "helm-helm")
    assert ("snaga" in t, "snowbourn-scout" in t) == (False, False)


@covers("the-three-hunters")
def test_the_three_hunters():
    t = table().commit("gloin", "damrod")
    assert not t.can_use(t.hand("the-three-hunters")[0])
    t.commit("dunhere", "gimli-hero").use("the-three-hunters", "gloin", "damrod", "dunhere")
    assert [t[it].exhausted for it in ("gloin", "damrod", "dunhere", "gimli-hero")] == [
        False
    ] * 3 + [True]
    assert (t.end_phase().stats("gloin"), t.stats("gimli-hero")) == ((3, 3, 2), (2, 2, 2))


@covers("damrod", "ambush")
def test_damrods_ambush():
    t = table("damrod", "gimli-hero").play("ambush").play("ambush")
    assert (t["damrod"].resources, t.names("staging")) == (2, ["ambush", "ambush"])
    assert t.reveal("ugluk").names("attached") == []
    t.reveal("snaga", "damrod", "damrod")
    assert (t.names("attached"), len(t.names("hand"))) == (["ambush", "ambush"], 2)
    t.game.phase = "combat"
    assert not t.do(do.engage("snaga"), seat=P2).can_use("ambush")
    t.use("ambush", "gimli-hero", "done", seat=P2).finish()
    assert (t["snaga"].damage, t["snaga"].attacked_by, t.names("discard")) == (1, (), ["ambush"])


@covers("mablung")
def test_mablung_moves_an_enemy_either_way():
    t = table()
    t.put("snaga")
    t.play("mablung", "use", "Engage")
    assert (t["snaga"].holder, t.value("snaga", "engagement")) == (P1, 49)
    assert t.do(do.discard("mablung")).play("mablung", "use", "Return")["snaga"].zone == "staging"


@covers("staff-of-lebethron", "taste-it-again")
def test_defending_against_an_unaware_enemy():
    t = fight()
    t.put("staff-of-lebethron", on="damrod")
    t.hand("taste-it-again")
    other = t.put("snaga", "engaged")
    t.attacked("snaga", "damrod", "staff-of-lebethron", "taste-it-again", shadow="plains-of-rohan")
    assert (t["damrod"].damage, t["damrod"].exhausted) == (2, False)
    assert t.attack(other, "damrod").finish()[other].damage == 1
    t.do(do.ready("damrod")).attack("snaga", "damrod").finish()
    assert combat.enemies_of(t.game, P1) == [other]


@covers("speak-your-promise")
def test_speak_your_promise():
    t = Table(scenario=MARSHES, phase="combat").fund()
    t.put("snaga", "engaged")
    assert not t.can_use(t.hand("speak-your-promise")[0])
    t.do(do.exhaust(LOS)).use("speak-your-promise")
    assert (t[LOS].exhausted, t.value("snaga", "attack"), t.value("snaga", "defense")) == (
        False,
        2,
        0,
    )
