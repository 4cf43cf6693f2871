"""Part 9."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers

ENT, GUARD = "ent-of-fangorn", "guard-of-the-citadel"
TWO = ("gimli-hero dunhere", "damrod")


def road(*heroes, stage=2, **options):
    return Table(*heroes, scenario="the-road-to-isengard", stage=stage, **options)


def at_orthanc(*heroes, **options):
    t = road(*heroes, stage=3, **options)
    for seat in t.game.seats:
        t.hand(f"{GUARD} {GUARD} {GUARD}", seat)
    t.put("saruman")
    t.put("sarumans-staff", on="saruman")
    return t


def shadowed(shadow, enemy="snaga", defender="gimli-hero", hand=3):
    t = road(phase="combat")
    t.put(enemy, "engaged")
    t.put(GUARD)
    t.put("dwarven-axe", on="damrod")
    t.hand(f"{GUARD} " * hand)
    return t.attacked(enemy, defender, shadow=shadow).finish()


def explore(t, location, *picks):
    return t.do(do.progress(t.put(location).uid, 9), picks=picks)


@covers("rouse-the-ents")
def test_the_entmoot_has_no_income_and_no_questing():
    t = Table.started("the-road-to-isengard")
    assert t.names("staging") == [ENT] * 4
    assert {"saruman", "sarumans-staff", "orthanc", "gates-of-isengard"} <= set(t.names("aside"))
    assert (len(t.names("hand")), t["merry"].resources) == (6, 0)
    t.finish()
    assert (t.labels[0], t.names("staging")) == ("March on Isengard", [ENT] * 4)
    assert t.pick("Stay").finish().quest.resources == 2


@covers("rouse-the-ents", "breaking-isengard")
def test_marching_reveals_a_card_for_each_round_and_leaves_sleeping_ents_behind():
    t = road(stage=1)
    t.do(do.put("encounter-deck saruman|orthanc|gates-of-isengard", "aside"))
    t.do(do.put("encounter-deck", "removed"))
    t.pile("encounter-discard", "open-pit open-pit open-pit")
    t.quest.resources = 1
    t.put(ENT)
    t.put(ENT, "staging")
    t.end_round("March")
    assert sorted(t.names("staging")) == ["open-pit", "open-pit", "orthanc", "saruman"]
    assert (t.names("active"), t[ENT].holder) == (["gates-of-isengard"], P1)


@covers(ENT)
def test_three_good_speeches_rouse_an_ent():
    t = road("gimli-hero", "damrod eowyn beravor", stage=1, phase="quest")
    t.put(ENT, "staging", resources=1)
    t.encounters("open-pit open-pit blast-of-sorcery")
    assert t.use(ENT, "damrod", seat=P2)[ENT].resources == 1, "2 Willpower does not beat 2 Threat"
    assert t.use(ENT, "eowyn", seat=P2)[ENT].resources == 2
    t.use(ENT, seat=P2)
    assert (t[ENT].holder, t[ENT].resources, t["beravor"].exhausted) == (P2, 0, True)
    assert not t.can_use(ENT)


@covers(ENT)
def test_a_fallen_ent_that_is_revealed_must_be_roused_again():
    assert road().reveal(ENT)[ENT].zone == "staging"


@covers("breaking-isengard", "the-voice-of-saruman")
def test_five_ruins_bring_saruman_to_his_balcony():
    t = road(phase="quest")
    t.do(do.put("encounter-deck sarumans-staff", "aside"))
    for name in ("saruman", "orthanc", ENT):
        t.put(name)
    t.quest.resources = 4
    t.hand("beorn")
    assert rounds.why_not_travel(t.game, t["orthanc"])
    t.put("open-pit", progress=1)
    t.use("breaking-isengard").pick("beorn")
    assert (t.quest.name, t[ENT].exhausted, t.threat()) == ("the-voice-of-saruman", True, 27)
    assert (t.names("hand"), t["sarumans-staff"].host) == ([GUARD] * 6, t["saruman"].uid)
    assert not rounds.why_not_travel(t.game, t["orthanc"])


@covers("gates-of-isengard", "breaking-isengard")
def test_the_gates_are_guarded_and_do_not_count_as_a_ruin():
    t = road(*TWO)
    t.put("gates-of-isengard", "active")
    assert t.has("gates-of-isengard", "immune")
    t.do(do.quest_progress(1), picks=["isengard-orc", "wolf-of-isengard"])
    assert (t["isengard-orc"].holder, t["wolf-of-isengard"].holder) == (P1, P2)
    assert (t.quest.resources, t.asking) == (0, "test.idle")


@covers("the-voice-of-saruman", "saruman")
def test_saruman_can_be_fought_only_from_orthanc():
    t = at_orthanc(phase="combat")
    t.put("orthanc")
    assert t.do(do.engage("saruman"), rounds.player_attacks(P1)).asking == "test.idle"
    t.do(do.make_active("orthanc"))
    t.attack("saruman", "gimli-hero", "dunhere", "aragorn-fellowship").finish()
    assert (t["saruman"].damage, t["saruman"].zone) == (3, "staging")
    assert t.has("saruman", "immune")


@covers("the-voice-of-saruman")
def test_exploring_orthanc_cancels_the_phases_progress():
    t = at_orthanc(phase="quest")
    t["saruman"].damage = 6
    t.put("orthanc", "active")
    t.quest.progress = 10
    t.do(do.quest_progress(9))
    assert (t.quest.progress, t["orthanc"].zone, t.game.result) == (10, "staging", None)


@covers("the-voice-of-saruman")
def test_an_empty_hand_eliminates():
    t = at_orthanc(*TWO).do(do.discard_at_random(3), seat=P2)
    assert t.game.order == (P1,)
    assert t.do(do.discard_at_random(3)).game.result.reason == "empty-hand"


@covers("sarumans-staff")
def test_the_staff_punishes_drawing_and_must_be_overcome():
    t = at_orthanc(*TWO)
    t.put(GUARD, seat=P2)
    t["saruman"].damage = 6
    t.encounters(f"{BLANK} {BLANK}")
    t.do(do.draw(2), picks=[GUARD], seat=P2).finish()
    assert (t.names("encounter-discard"), t["saruman"].damage) == ([BLANK] * 2, 5)
    assert t.do(do.quest_progress(15)).game.result is None
    assert t.do(do.damage("saruman", 1)).game.result.winners == (P1, P2)


@covers("saruman")
def test_saruman_works_the_wizardry_of_his_shadow_cards_on_one_player():
    t = at_orthanc(*TWO)
    t.put(GUARD, seat=P2)
    t.attacked("saruman", GUARD, shadow="open-pit", seat=P2).finish()
    assert (t.threat(P1), t.threat(P2)) == (25, 27)
    t.put(GUARD, seat=P2)
    t.attacked("saruman", GUARD, shadow="steaming-vent", seat=P2)
    assert sorted(t.labels) == ["Damrod", "Guard of the Citadel"]
    assert t.pick("damrod", "damrod").finish()["damrod"].damage == 2


@covers("grima", "grima:shadow")
def test_grima():
    t = road(phase="combat")
    t.do(do.put("encounter-deck non-grima", "removed"))
    t.put("grima", "engaged")
    t.attacked("grima", "gimli-hero").finish()
    assert (t["grima"].zone, t.threat()) == ("staging", 27), "he was the only card to reveal"
    assert shadowed("grima").pick("damrod")["damrod"].damage == 3


@covers("lieutenant-of-orthanc")
def test_the_lieutenant_costs_the_fallen_characters_controller_a_card():
    t = road(*TWO, phase="combat")
    t.put("lieutenant-of-orthanc", "engaged")
    t.put("gondorian-spearman", seat=P2)
    for seat in (P1, P2):
        t.hand(GUARD, seat)
    t.attacked("lieutenant-of-orthanc", "none", "gondorian-spearman").finish()
    assert (t.names("hand"), t.names("hand", P2)) == ([GUARD], [])


@covers("isengard-orc", "isengard-orc:shadow")
def test_isengard_orc():
    t = road()
    t.hand(GUARD)
    assert t.reveal("isengard-orc", "Discard").names("discard") == [GUARD]
    assert BLANK in t.reveal(f"isengard-orc {BLANK}")
    t = shadowed("isengard-orc", "wolf-of-isengard")
    assert t.value("wolf-of-isengard", "defense") == 3


@covers("wolf-of-isengard", "wolf-of-isengard:shadow")
def test_wolf_of_isengard():
    assert shadowed("open-pit", "wolf-of-isengard").pick("again").finish().asking == "tt.defend"
    t = shadowed("open-pit", "wolf-of-isengard").pick("Discard", GUARD).finish()
    assert (len(t.names("hand")), t.threat(), t.asking) == (2, 25, "test.idle")
    assert shadowed(BLANK, "wolf-of-isengard").asking == "test.idle"
    assert shadowed("wolf-of-isengard")["gimli-hero"].damage == 2


@covers("orthanc")
def test_orthanc_answers_a_successful_quest_with_one_card_of_three():
    t = road(phase="quest")
    t.put("orthanc")
    t.encounters("open-pit wolf-of-isengard blast-of-sorcery")
    t.commit("gimli-hero", "damrod").do(rounds.resolve_quest(), picks=["wolf-of-isengard"])
    assert t.names("staging") == ["orthanc", "wolf-of-isengard"]
    assert sorted(t.names("encounter-discard")) == ["blast-of-sorcery", "open-pit"]
    assert t.quest.progress == 2, "the difference was fixed before the reveal"
    assert t.do(do.make_active("orthanc")).happen("quest-succeeded").asking == "test.idle"


@covers("ring-wall-of-isengard")
def test_ring_wall_of_isengard():
    t = road(*TWO)
    t["damrod"].damage = 2
    t.hand(GUARD)
    t.hand(f"{GUARD} beorn", P2)
    t.put("ring-wall-of-isengard")
    t.do(do.heal("damrod", 1), picks=["beorn"])
    assert (t.names("hand"), t.names("hand", P2)) == ([GUARD], [GUARD])
    explore(t, "ring-wall-of-isengard")
    assert (t.names("hand"), t.names("hand", P2)) == ([], [])


@covers("underground-armoury")
def test_underground_armoury():
    t = road(*TWO)
    t.put("underground-armoury")
    t.put("snaga")
    assert len(t.do(do.engage("snaga"))["snaga"].shadows) == 1
    explore(t, "underground-armoury", "dunhere")
    assert [t[it].exhausted for it in ("gimli-hero", "dunhere", "damrod")] == [False, True, True]


@covers("steaming-vent")
def test_steaming_vent():
    t = road(*TWO)
    t.put("steaming-vent")
    assert t.commit("gimli-hero", "dunhere").pick("dunhere")["dunhere"].damage == 1
    assert explore(t, "steaming-vent", "damrod", "damrod", "damrod")["damrod"].damage == 3


@covers("plain-of-isengard")
def test_plain_of_isengard():
    t = road(*TWO)
    for name in ("plain-of-isengard", "isengard-orc", GUARD):
        t.put(name)
    t.put("beorn", seat=P2)
    assert values.threat_in_staging(t.game, t["plain-of-isengard"]) == 2
    assert t.do(rounds.archery()).labels == ["Beorn", "Guard of the Citadel"]
    explore(t, "plain-of-isengard")
    assert (t.names("discard"), t.names("discard", P2)) == ([GUARD], ["beorn"])


@covers("open-pit")
def test_open_pit():
    t = road(*TWO)
    t.put("open-pit")
    t.put("gleowine")
    assert t.do(rounds.collect()).threat(P2) == 25
    assert t.use("gleowine", P2).threat(P2) == 27
    assert (explore(t, "open-pit").threat(P1), t.threat(P2)) == (27, 29)


@covers("blast-of-sorcery", "blast-of-sorcery:shadow")
def test_blast_of_sorcery():
    t = road().commit("damrod").reveal("blast-of-sorcery")
    assert (t["damrod"].damage, t["dunhere"].damage) == (2, 0)
    assert [shadowed("blast-of-sorcery", hand=n)["gimli-hero"].damage for n in (1, 2)] == [3, 2]


@covers("poisoned-vapour", "poisoned-vapour:shadow")
def test_poisoned_vapour():
    t = road()
    t["gimli-hero"].damage = 2
    t.reveal(f"poisoned-vapour {BLANK}")
    assert (t["gimli-hero"].exhausted, t["damrod"].exhausted) == (True, False)
    assert t.end_phase("quest").value("gimli-hero", "attack") == 2
    assert t.end_phase("combat").value("gimli-hero", "attack") == 4
    assert shadowed("poisoned-vapour").names("discard") == ["dwarven-axe"]


@covers("machines-of-isengard", "machines-of-isengard:shadow")
def test_machines_of_isengard():
    t = road()
    assert BLANK in t.reveal(f"machines-of-isengard {BLANK}")
    t.put("open-pit", "active")
    assert (t.reveal("machines-of-isengard").threat(), t.names("staging")) == (27, [BLANK])
    t = shadowed("machines-of-isengard")
    assert (t["gimli-hero"].damage, len(t.names("hand"))) == (2, 3)
    assert len(shadowed("machines-of-isengard", defender=GUARD).names("hand")) == 2
