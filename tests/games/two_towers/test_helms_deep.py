"""Part 8."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers

DEFENSE = "the-defense-of-helms-deep"
GUARD = "guard-of-the-citadel"


def siege(*heroes, stage=2, **options):
    return Table(*heroes, scenario="helms-deep", stage=stage, **options)


def assault(enemy="snaga", shadow=BLANK, defender="gimli-hero", active="plains-of-rohan"):
    t = siege(phase="combat")
    t.put(enemy, "engaged")
    t.put(GUARD)
    if active:
        t.put(active, "active")
    return t.attacked(enemy, defender, shadow=shadow).finish()


@covers("the-king-of-the-golden-hall")
def test_a_round_at_edoras_costs_poisoned_counsels_and_brings_a_free_ally():
    t = Table.started("helms-deep", players=2)
    aside = t.names("aside")
    assert [aside.count(it) for it in (DEFENSE, "deeping-wall", "soldier-of-isengard")] == [1, 1, 2]
    for seat in (P1, P2):
        t.game.deck(seat).extend(t.game.hand(seat))
        t.game.hand(seat).clear()
    t.hand("beorn gandalf-ally anborn quickbeam")
    t.pick("Stay")
    assert t.labels == ["Beorn", "Quickbeam"]
    t.pick("beorn").finish()
    assert "beorn" in t
    assert [it for it in zip(t.game.names, t.game.owners, strict=True) if "counsels" in it[0]] == [
        ("poisoned-counsels", P1),
        ("poisoned-counsels", P2),
    ]


@covers("the-king-of-the-golden-hall")
def test_edoras_has_no_quest_or_combat_and_lasts_one_round():
    t = siege(stage=1)
    assert [values.rule(t.game, f"skip_{it}") for it in ("quest", "combat")] == [1, 1]
    t.encounters("wild-hillman")
    assert t.end_round().quest.name == "assault-on-helms-deep"


@covers("assault-on-helms-deep")
def test_riding_at_once_sets_out_the_siege():
    t = Table.started("helms-deep", players=2, mode="easy").pick("Ride")
    revealed = [it for it in t.game.log if it[1] == "revealed"]
    assert (t.quest.name, t.names("active")) == ("assault-on-helms-deep", ["deeping-wall"])
    assert t.names("staging")[:3] == [DEFENSE, "soldier-of-isengard", "soldier-of-isengard"]
    assert revealed[0][3][0] == P1
    assert "poisoned-counsels" not in t.game.names


@covers("assault-on-helms-deep")
def test_the_assault_keeps_enemies_coming_and_they_press_the_wall():
    t = siege()
    t.put("deeping-wall", "active")
    t.encounters("wild-hillman wild-hillman")
    assert t.end_phase("combat").end_phase("combat").names("staging") == ["wild-hillman"]
    assert (t.end_round().quest.progress, t["deeping-wall"].progress) == (1, 0)


@covers("assault-on-helms-deep")
def test_defense_turns_a_failed_quest_into_the_enemys_progress():
    t = siege(phase="quest")
    t.put(BLANK, "active")
    t.put("helms-gate")
    t.do(rounds.resolve_quest())
    assert (t.quest.progress, t.threat(), t.names("active")) == (3, 25, [])


@covers("the-hosts-of-isengard")
def test_the_hosts_make_helms_gate_active():
    t = siege()
    t.put("deeping-wall", "active")
    t.do(do.progress("quest", 8))
    assert (t.names("active"), t.names("staging")) == (["helms-gate"], ["deeping-wall"])
    t = siege(mode="easy")
    t.put("helms-gate", "staging")
    t.do(do.put("encounter-deck helms-gate", "removed"), do.progress("quest", 8))
    assert t.names("active") == ["helms-gate"], "the only copy was already in play"


@covers("the-hosts-of-isengard")
def test_the_hosts_reveal_a_card_unless_they_gained_ground():
    t = siege(stage=3, phase="quest")
    t.encounters("wild-hillman wild-hillman")
    assert t.do(rounds.resolve_quest()).names("staging") == ["wild-hillman"]
    assert t.do(rounds.resolve_quest()).names("staging") == ["wild-hillman"]
    assert t.quest.progress == 3


@covers("the-wall-is-breached")
def test_the_breach_brings_enemies_counts_the_fallen_and_can_lose_the_game():
    t = siege("gimli-hero", "damrod", stage=3)
    t.put(GUARD)
    t.do(do.progress("quest", 8))
    assert [t.game.printed(t[it].uid).kind for it in t.names("staging")] == ["enemy", "enemy"]
    t.put("deeping-wall", "active")
    t.do(do.damage(GUARD, 2))
    assert (t.quest.progress, t["deeping-wall"].progress) == (1, 0)
    assert t.do(do.progress("quest", 7)).game.result.reason == "helms-deep-fell"


@covers(DEFENSE, "the-king-rides-out")
def test_at_dawn_the_king_rides_out_and_the_last_enemy_wins_it():
    t = siege()
    t.put(DEFENSE, resources=6)
    assert values.staging_threat(t.end_phase("quest").game) == 7
    t.end_phase("quest")
    assert (t.quest.name, t.names("victory")) == ("the-king-rides-out", [DEFENSE])
    assert len(t.names("staging")) == values.rule(t.game, "skip_quest") == 1
    assert t.do(do.reduce_threat(5)).threat() == 25
    assert t.do(do.damage("enemy", 20)).game.result.winners == (P1,)


@covers("wild-hillman", "wild-hillman:shadow")
def test_wild_hillman():
    assert assault("wild-hillman")["plains-of-rohan"].progress == 1
    t = siege(phase="combat")
    t.put("snaga", "engaged")
    t.put("deeping-wall", "active", progress=1)
    t.attacked("snaga", "gimli-hero", shadow="wild-hillman").finish()
    assert (t["deeping-wall"].progress, t["gimli-hero"].damage) == (2, 3 + 2 - 3)


@covers("warrior-of-dunland")
def test_warrior_of_dunland_attacks_as_he_arrives():
    t = siege(phase="quest")
    t.put(GUARD)
    t.put("deeping-wall", "active")
    t.reveal(f"warrior-of-dunland {BLANK}", GUARD).finish()
    assert (t["deeping-wall"].progress, t["warrior-of-dunland"].zone) == (3, "staging")
    assert t.names("encounter-discard") == [BLANK]


def test_peril_does_not_keep_partners_out_of_an_attack():
    t = siege("gimli-hero", "dunhere", phase="quest").fund()
    t.hand("hasty-stroke", P2)
    t.reveal("warrior-of-dunland devilry-of-saruman", "gimli-hero", "hasty-stroke").finish()
    assert (t["gimli-hero"].damage, t.game.peril) == (3, "")


@covers("soldier-of-isengard", "soldier-of-isengard:shadow")
def test_soldier_of_isengard():
    assert assault("soldier-of-isengard", defender=GUARD, active="").quest.progress == 1
    assert assault("soldier-of-isengard", defender=GUARD)["plains-of-rohan"].progress == 1
    assert assault("soldier-of-isengard", active="").quest.progress == 0
    assert assault(shadow="soldier-of-isengard").pick("damrod")["damrod"].exhausted


@covers("the-hornburg")
def test_the_hornburg_shelters_from_arrows_until_it_falls():
    t = siege()
    t.put("soldier-of-isengard")
    t.put("soldier-of-isengard", "engaged")
    hornburg = t.put("the-hornburg")
    assert values.archery_total(t.game) == 2
    assert values.archery_total(t.do(do.make_active(hornburg.uid)).game) == 1
    assert t.do(do.quest_progress(3), picks=["damrod", "damrod"])["damrod"].damage == 2


@covers("deeping-wall", "postern-door")
def test_the_wall_and_the_door_help_heroes_until_they_fall():
    t = siege()
    t.put(GUARD)
    t.put("deeping-wall", "active")
    assert (t.stats("damrod"), t.stats(GUARD)) == ((2, 2, 2), (1, 1, 0))
    assert t.do(do.quest_progress(4)).threat() == 29
    t.put("postern-door", "active")
    t.put("snaga", "engaged")
    assert t.stats("damrod") == (2, 3, 1)
    assert t.do(do.quest_progress(2), rounds.player_attacks(P1)).asking == "test.idle"


@covers("deeping-culvert")
def test_deeping_culvert():
    t = siege("gimli-hero", "damrod")
    for seat in (P1, P1, P2):
        t.put(GUARD, seat=seat)
    t.put("deeping-culvert")
    assert t.value("deeping-culvert", "threat") == 3
    t.do(do.progress("deeping-culvert", 2), picks=["wild-hillman", "uruk-hai-fighter"])
    assert t.names("staging") == ["wild-hillman", "uruk-hai-fighter"]


@covers("helms-gate")
def test_helms_gate():
    t = siege("gimli-hero", "damrod")
    t.put("helms-gate", "active")
    t.put("wild-hillman", "engaged")
    t.encounters(f"{BLANK} {BLANK}")
    assert t.happen("staging-ends").names("staging") == [BLANK]
    t.put("snaga", "engaged", P2)
    assert t.happen("staging-ends").names("staging") == [BLANK]
    t.do(do.quest_progress(3))
    assert [t.value("wild-hillman", it) for it in ("engagement", "attack")] == [4, 5]


@covers("scaling-ladders", "scaling-ladders:shadow")
def test_scaling_ladders():
    t = siege()
    t.put("deeping-wall", "active")
    t.reveal("scaling-ladders wild-hillman")
    assert (t["scaling-ladders"].host, t.value("wild-hillman", "threat")) == (t.game.active, 4)
    assert t.do(do.quest_progress(4)).value("wild-hillman", "threat") == 3
    assert "scaling-ladders" not in t.reveal(f"scaling-ladders {BLANK}")
    assert assault(shadow="scaling-ladders")["gimli-hero"].damage == 2
    assert assault(shadow="scaling-ladders", defender=GUARD, active="").quest.progress == 1


@covers("devilry-of-saruman", "devilry-of-saruman:shadow")
def test_devilry_of_saruman():
    t = siege()
    t["gimli-hero"].damage = 2
    t.put("deeping-wall", "active")
    t.reveal("devilry-of-saruman")
    assert (t.quest.progress, t["deeping-wall"].progress) == (3, 0)
    assert t.value("gimli-hero", "attack") == 2
    assert t.end_round().value("gimli-hero", "attack") == 4
    t = assault(shadow="devilry-of-saruman")
    assert (t["gimli-hero"].damage, t.value("snaga", "toughness")) == (3, 2)


def test_what_is_revealed_as_a_round_ends_does_not_last_through_the_next():
    t = siege(stage=1)
    t.do(do.put("encounter-deck", "removed"))
    t.encounters("devilry-of-saruman")
    assert t.end_round().quest.progress == 3
    assert not t.has("gimli-hero", "blank")


@covers("reckless-hate", "reckless-hate:shadow")
def test_reckless_hate():
    t = siege()
    assert t.reveal("reckless-hate wild-hillman").names("staging") == ["wild-hillman"]
    t.put("soldier-of-isengard")
    t.reveal(f"reckless-hate {BLANK} {BLANK}", "gimli-hero").finish()
    assert (t["gimli-hero"].damage, BLANK in t) == (2, False)
    assert assault(shadow="reckless-hate").asking == "tt.defend"


@covers("night-without-end", "night-without-end:shadow")
def test_night_without_end():
    t = siege()
    t.put(DEFENSE, resources=1)
    assert t.reveal("night-without-end", "Dawn")[DEFENSE].resources == 0
    t.reveal(f"night-without-end {BLANK} {BLANK}")
    assert (t.names("staging").count(BLANK), t.threat()) == (2, 29)
    t = assault(shadow="night-without-end")
    assert (t["snaga"].zone, t["gimli-hero"].damage) == ("staging", 1)
