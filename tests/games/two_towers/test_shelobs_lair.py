"""Part 12, with The Great Spider."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers

GUARD, RING, WAY = "guard-of-the-citadel", "the-one-ring", "smeagols-secret-way"
CLEFT = "cleft-of-cirith-ungol"
TWO = ("gimli-hero dunhere", "damrod")


def lair(*heroes, stage=2, cards=0, **options):
    t = Table(*heroes, scenario="shelobs-lair", stage=stage, **options)
    if stage > 1:
        t.put("shelob")
    for seat in t.game.seats:
        t.hand(f"{GUARD} " * cards, seat)
    return t


def hands(t):
    return [len(t.names("hand", seat)) for seat in t.game.seats]


def shadowed(shadow, enemy="snaga", defender="gimli-hero"):
    t = lair(phase="combat", cards=1)
    if enemy not in t:
        t.put(enemy, "engaged")
    t.put(GUARD)
    t.put("dwarven-axe", on="damrod")
    t.put("the-under-way", "active")
    return t.attacked(enemy, defender, shadow=shadow).finish()


@covers("the-stairs-of-cirith-ungol")
def test_set_up_leaves_shelob_and_her_set_aside():
    t = Table.started("shelobs-lair")
    assert (t.names("active"), t.names("staging")) == (["morgul-vale"], [WAY])
    assert t["smeagol"].holder == P1
    assert {"shelob", CLEFT, "blocked-tunnel", "rage-and-hunger"} <= set(t.names("aside"))
    assert len(t.names("encounter-deck")) == 42 - 10 - 5
    t.put("den-of-night")
    assert t.do(do.progress("den-of-night", 2))["den-of-night"].progress == 0


@covers("the-stairs-of-cirith-ungol", "the-spiders-pass", WAY)
def test_the_secret_way_shakes_off_the_wraith_and_leads_to_shelob():
    t = lair(*TWO, stage=1, cards=4, phase="quest")
    t.do(do.put("encounter-deck shelob|blocked-tunnel", "aside"))
    t.put("morgul-wraith")
    t.put(WAY, "active")
    assert t.end_phase("quest").quest.name == "the-stairs-of-cirith-ungol"
    t.do(do.quest_progress(2), picks=["Exhaust", "dunhere", "Discard", "use"])
    assert (hands(t), t["dunhere"].exhausted, t.names("staging")) == ([1, 0], True, [])
    t.end_phase("quest")
    assert (t.names("staging"), t.names("encounter-discard")) == (["shelob"], [])
    assert t.names("encounter-deck").count("blocked-tunnel") == 2


@covers(WAY)
def test_the_secret_way_needs_smeagol_or_a_card_from_everyone():
    t = lair(*TWO, stage=1, cards=1)
    t.put("smeagol")
    assert t.has(t.put(WAY), "immune")
    assert hands(t.phase("travel", WAY, "discards")) == [0, 0]
    assert t.do(do.to_staging(WAY)).phase("travel", WAY)["smeagol"].exhausted


@covers("morgul-vale")
def test_morgul_vale_wakes_a_wraith():
    for pick, ring, left in (("Exhaust", True, [1, 1]), ("discards", False, [0, 0])):
        t = lair(*TWO, stage=1, cards=1)
        assert t.has(t.put("morgul-vale", "active"), "immune")
        t.do(do.quest_progress(2), picks=[pick])
        assert (t.names("staging"), t[RING].exhausted, hands(t)) == (["morgul-wraith"], ring, left)


@covers("the-spiders-pass")
def test_the_pass_is_slow_narrow_and_smeagol_will_not_fight():
    t = lair().fund()
    t.put("smeagol")
    t.put("snaga", "engaged")
    assert t.do(do.quest_progress(9), do.engage("shelob")).quest.progress == 4
    assert t["shelob"].zone == "staging"
    assert not t.play("veteran-axehand").can_use(t.hand("veteran-axehand")[0])
    assert not t.do(rounds.player_attacks(P1), picks=["snaga"]).offers("smeagol")
    t.game.attacks.clear()
    assert not t.attacked("snaga").finish().offers("smeagol")


@covers("shelob")
def test_shelob_grows_or_attacks_each_quest_phase():
    t = lair()
    assert t.happen("quest-begins", "Place").value("shelob", "threat") == 5
    t.encounters(BLANK)
    assert t.happen("quest-begins", "attacks", "gimli-hero").finish()["gimli-hero"].damage == 2
    assert t.do(do.damage("shelob", 20))["shelob"].damage == 20
    assert t.has("shelob", "no_attachments")


@covers("gollums-betrayal", CLEFT)
def test_gollum_betrays_and_both_must_be_beaten_beyond_the_cleft():
    t = lair(*TWO)
    t.do(do.put(f"encounter-deck {CLEFT}", "aside"))
    t.put("smeagol")
    t["shelob"].damage, t.quest.progress = 5, 15
    t.do(do.quest_progress(1))
    assert (t["shelob"].damage, t["shelob"].resources, t["gollum"].holder) == (0, 2, P1)
    t.phase("travel", CLEFT)
    assert (t["shelob"].resources, t.has(CLEFT, "immune")) == (3, True)
    t.do(do.quest_progress(12))
    assert (t["shelob"].holder, t.value("shelob", "attack")) == (P1, 6)
    t.do(do.repeat(3, do.damage("shelob", 9)))
    assert (t["shelob"].resources, t["shelob"].damage) == (0, 0)
    assert t.do(do.damage("shelob", 8)).game.result is None
    t.do(do.damage("gollum", 5))
    assert (t.game.result.winners, "smeagol" in t) == ((P1, P2), False)


@covers("morgul-orc", "morgul-orc:shadow")
def test_morgul_orc():
    t = lair(cards=1)
    assert hands(t.reveal("morgul-orc", "Discard")) == [0]
    assert BLANK in t.reveal(f"morgul-orc {BLANK}")
    assert [hands(shadowed("morgul-orc", defender=it)) for it in ("gimli-hero", GUARD)] == [
        [1],
        [0],
    ]


@covers("orc-of-cirith-ungol")
def test_orc_of_cirith_ungol():
    t = lair(*TWO, cards=1)
    assert hands(t.reveal("orc-of-cirith-ungol", "discards")) == [0, 0]
    t.reveal(f"orc-of-cirith-ungol {BLANK}", "damrod", seat=P2).finish()
    assert t["damrod"].damage == 3


@covers("the-spiders-lair")
def test_the_spiders_lair():
    t = lair()
    t["shelob"].resources = 2
    t.put("the-spiders-lair")
    t.encounters(BLANK)
    t.phase("travel", "the-spiders-lair", "gimli-hero").finish().do(do.quest_progress(4))
    assert (t["gimli-hero"].damage, t["shelob"].resources) == (2, 1)


@covers("the-under-way", "the-under-way:shadow")
def test_the_under_way():
    t = lair()
    t.put("the-under-way")
    t.put("morgul-orc")
    assert [t.value(it, "engagement") for it in ("morgul-orc", "shelob")] == [30, 50]
    assert len(t.do(do.engage("morgul-orc"))["morgul-orc"].shadows) == 1
    assert len(shadowed(f"the-under-way {BLANK} {BLANK}")["snaga"].turned) == 3


@covers("deep-dark-passage")
def test_deep_dark_passage():
    t = lair()
    t.put("deep-dark-passage")
    t.put("den-of-night")
    t.put("smeagol")
    assert t.do(do.progress("den-of-night", 2))["den-of-night"].progress == 1
    t.phase("travel", "deep-dark-passage").do(do.progress("den-of-night", 2))
    assert (t["den-of-night"].progress, t["smeagol"].exhausted) == (3, True)


@covers("den-of-night")
def test_den_of_night():
    t = lair().fund()
    t.put("den-of-night")
    t.hand("a-test-of-will")
    assert t.reveal("many-openings", "a-test-of-will").finish()["shelob"].resources == 1
    assert t.phase("travel", "den-of-night")["shelob"].resources == 2


@covers("exhalation-of-decay", "exhalation-of-decay:shadow")
def test_exhalation_of_decay():
    t = lair(*TWO, cards=1)
    t.put("dwarven-axe", on="damrod", seat=P2)
    t.reveal("exhalation-of-decay")
    assert (hands(t), "dwarven-axe" in t, RING in t) == ([0, 0], False, True)
    assert shadowed("exhalation-of-decay").names("discard") == ["dwarven-axe"]


@covers("many-openings", "many-openings:shadow")
def test_many_openings():
    t = lair().reveal("many-openings den-of-night")
    assert t.value("den-of-night", "threat") == 2
    assert values.staging_threat(t.reveal("many-openings").game) == 4 + 3
    assert shadowed("many-openings")["gimli-hero"].damage == 3 + 2 - 2


@covers("blocked-tunnel")
def test_blocked_tunnel():
    t = lair(*TWO, phase="quest")
    t.put("den-of-night", "active")
    t.put("dwarven-axe", on="damrod", seat=P2)
    t.reveal("blocked-tunnel")
    assert (t.names("active"), t["den-of-night"].zone) == (["blocked-tunnel"], "staging")
    assert not t.can_use("blocked-tunnel")
    t.use("blocked-tunnel", seat=P2)
    assert (t["blocked-tunnel"].progress, t["damrod"].exhausted) == (3, True)


@covers("shelobs-poison", "shelobs-poison:shadow")
def test_shelobs_poison():
    t = lair().fund()
    t["gimli-hero"].damage = 2
    t.reveal("shelobs-poison", "gimli-hero").phase("refresh").finish()
    assert (t["gimli-hero"].exhausted, t.value("gimli-hero", "attack")) == (True, 2)
    assert not t.reveal("shelobs-poison").offers("gimli-hero")
    t.pick("dunhere").game.phase = "planning"
    t.play("miner-of-the-iron-hills", "use", "shelobs-poison")
    assert t.value("gimli-hero", "attack") == 4, "it is a Condition"
    assert "shelobs-poison" not in shadowed("shelobs-poison")
    t = shadowed("shelobs-poison", "shelob").pick("damrod").finish()
    assert (t["shelobs-poison"].host, t["shelob"].turned) == (t["damrod"].uid, ())


@covers("lurking-malice", "lurking-malice:shadow")
def test_lurking_malice():
    t = lair(*TWO)
    assert t.reveal(f"lurking-malice {BLANK}", "Place")["shelob"].resources == 1
    t.reveal(f"lurking-malice {BLANK} {BLANK}", "attacks", "damrod", seat=P2)
    assert t.finish()["damrod"].damage == 3
    t = shadowed("lurking-malice", "shelob")
    assert (t["shelob"].resources, t["gimli-hero"].damage) == (1, 3)
    assert shadowed("lurking-malice")["shelob"].resources == 0


@covers("rage-and-hunger", "rage-and-hunger:shadow")
def test_rage_and_hunger():
    t = lair(*TWO, phase="quest")
    t.put("ent-of-fangorn", seat=P2)
    t.reveal(f"rage-and-hunger {BLANK} {BLANK}", "gimli-hero", "ent-of-fangorn").finish()
    assert (t["gimli-hero"].damage, t["ent-of-fangorn"].damage) == (4, 3)
    assert t.end_phase().value("shelob", "attack") == 4
    assert shadowed("rage-and-hunger", "shelob").asking == "tt.defend"
    assert shadowed("rage-and-hunger").asking == "test.idle"
