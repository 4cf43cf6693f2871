"""Part 11, with the Men of Harad."""

from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers

GUARD, COLUMN, GATE = "guard-of-the-citadel", "under:the-cross-roads", "under:the-black-gate"
TWO = ("gimli-hero dunhere", "damrod")


def ithilien(*heroes, column="", **options):
    t = Table(*heroes, scenario="journey-to-the-cross-roads", **options)
    t.pile(COLUMN, column)
    return t


def shadowed(shadow, defender="gimli-hero"):
    t = ithilien(phase="combat")
    t.put("snaga", "engaged")
    t.put(GUARD)
    t.put("dwarven-axe", on="damrod")
    t.hand("beorn")
    return t.attacked("snaga", defender, shadow=shadow).finish()


def engage(t, enemy, *picks):
    return t.do(do.engage(t.put(enemy).uid), picks=picks)


@covers("ambush-the-men-of-harad", "the-cross-roads")
def test_set_up_hides_nine_haradrim_and_later_players_pick_different_locations():
    t = Table.started("journey-to-the-cross-roads", players=3)
    assert (t.game.to_act, t.offers("henneth-annun")) == (P2, False)
    assert not t.pick("ithilien-woods").offers("ithilien-woods")
    t.pick("southward-road")
    assert t.game.view(P1)["table"]["under"] == {"the-cross-roads": [None] * 9}
    assert (len(t.names("staging")), t.value("the-cross-roads", "threat")) == (4, 0)


@covers("ambush-the-men-of-harad", "the-cross-roads")
def test_the_cross_roads_open_once_the_column_has_passed_and_twenty_progress_is_made():
    t = ithilien(column="oliphaunt")
    roads = t.put("the-cross-roads")
    assert t.do(do.quest_progress(20)).game.result is None
    assert (t.value(roads, "threat"), bool(rounds.why_not_travel(t.game, roads))) == (8, True)
    assert "oliphaunt" in t.happen("quest-begins")
    t.quest.progress = 19
    assert rounds.why_not_travel(t.game, roads)
    t.do(do.quest_progress(1)).phase("travel", roads)
    assert t.has(roads, "immune")
    assert t.do(do.quest_progress(9)).game.result.winners == (P1,)


@covers("the-black-gate")
def test_haradrim_left_in_the_staging_area_reach_the_black_gate():
    t = ithilien()
    for name in ("the-black-gate", "man-of-harad", "man-of-harad", "oliphaunt", "snaga"):
        t.put(name)
    t.put("captain-of-harad", "engaged")
    assert (len(t.end_phase("planning").names(GATE)), t.game.result) == (3, None)
    t.put("man-of-harad")
    assert t.end_phase("planning").game.result.reason == "black-gate"


@covers("man-of-harad", "man-of-harad:shadow")
def test_man_of_harad():
    t = ithilien()
    t.hand("beorn")
    assert engage(t, "man-of-harad").names("discard") == ["beorn"]
    assert shadowed("man-of-harad").names("discard") == ["beorn"]


@covers("captain-of-harad", "captain-of-harad:shadow")
def test_captain_of_harad():
    t = engage(ithilien(), "captain-of-harad")
    t.put("oliphaunt")
    assert [t.value("oliphaunt", it) for it in ("attack", "engagement")] == [7, 34]
    assert t.end_round().value("captain-of-harad", "attack") == 4
    zones = [shadowed("captain-of-harad", it)["snaga"].zone for it in ("gimli-hero", GUARD)]
    assert zones == ["engaged", "staging"]


@covers("henneth-annun")
def test_henneth_annun_is_a_refuge():
    t = ithilien(column="oliphaunt")
    t.put("the-black-gate")
    t.put("henneth-annun")
    t.put("man-of-harad", "engaged")
    t.phase("travel", "henneth-annun").phase("encounter").phase("combat")
    assert (t.asking, t.game.phase) == ("test.idle", "travel")
    t.end_phase("planning").happen("quest-begins")
    assert (t["man-of-harad"].zone, t.names(COLUMN)) == ("staging", ["oliphaunt"])


@covers("southward-road")
def test_southward_road():
    t = ithilien(column="oliphaunt")
    t.put("man-of-harad")
    t.put("southward-road")
    t.phase("travel", "southward-road").phase("encounter", "oliphaunt", "man-of-harad")
    assert sorted(t.names("engaged")) == ["man-of-harad", "oliphaunt"]
    assert rounds.why_not_travel(t.game, t.put("southward-road")), "the column is empty"


@covers("foothills-of-ephel-duath")
def test_foothills_of_ephel_duath():
    t = ithilien()
    foothills = t.put("foothills-of-ephel-duath")
    assert rounds.why_not_travel(t.game, foothills)
    t.put("oliphaunt")
    t.put("man-of-harad")
    t.phase("travel", foothills, "man-of-harad")
    assert (t["man-of-harad"].holder, values.staging_threat(t.game)) == (P1, 2)


@covers("ithilien-woods")
def test_ithilien_woods():
    t = ithilien()
    t["damrod"].exhausted = True
    t.put("ithilien-woods")
    t.encounters("captain-of-harad")
    t.phase("travel", "ithilien-woods").do(do.engage("captain-of-harad")).finish()
    assert not t["damrod"].exhausted


@covers("hills-of-ithilien", "hills-of-ithilien:shadow")
def test_hills_of_ithilien():
    t = ithilien()
    t.put("hills-of-ithilien", "active")
    assert engage(t, "oliphaunt").finish()["oliphaunt"].damage == 1
    assert engage(t, "snaga")["snaga"].damage == 0
    assert shadowed("hills-of-ithilien").names("discard") == ["dwarven-axe"]


@covers("the-dark-lords-summons")
def test_the_dark_lords_summons():
    t = ithilien(column="oliphaunt").reveal("the-dark-lords-summons")
    assert t.names("engaged") == ["oliphaunt"]
    t.put("man-of-harad", "engaged")
    assert t.reveal("the-dark-lords-summons").names(GATE) == ["man-of-harad"]


@covers("marching-up-the-road", "marching-up-the-road:shadow")
def test_marching_up_the_road():
    t = ithilien(*TWO)
    t.put("oliphaunt", "engaged")
    t.reveal("marching-up-the-road", "Return", "man-of-harad")
    assert (t["oliphaunt"].zone, t["man-of-harad"].holder) == ("staging", P2)
    assert shadowed("marching-up-the-road")["gimli-hero"].damage == 2
    assert shadowed("marching-up-the-road", GUARD).names(GATE) == ["snaga"]


@covers("fierce-southrons")
def test_fierce_southrons():
    t = ithilien()
    t.put("man-of-harad")
    t.put("captain-of-harad")
    t.reveal(f"fierce-southrons {BLANK} {BLANK}", "attacks", "man-of-harad", "damrod", "gimli-hero")
    assert (t.finish()["damrod"].damage, t["gimli-hero"].damage) == (2, 2)
    t.reveal(f"fierce-southrons {BLANK}", "Black Gate")
    assert (t.names(GATE), t.names("staging")) == (["man-of-harad"], ["captain-of-harad", BLANK])


@covers("arrows-thick-in-the-air", "arrows-thick-in-the-air:shadow")
def test_arrows_thick_in_the_air():
    t = ithilien().reveal("arrows-thick-in-the-air")
    t.put("man-of-harad")
    t.put("oliphaunt", "engaged")
    assert values.archery_total(t.game) == 5
    assert values.archery_total(t.end_round().game) == 1
    assert shadowed("arrows-thick-in-the-air").pick("again").finish().asking == "tt.defend"
    t = shadowed("arrows-thick-in-the-air").pick("Black Gate").finish()
    assert (t.names(GATE), t["gimli-hero"].damage) == (["snaga"], 1)


@covers("oliphaunt", "oliphaunt:shadow")
def test_oliphaunt():
    t = ithilien()
    t.put(GUARD)
    engage(t, "oliphaunt").do(do.damage("oliphaunt", 2), do.damage("oliphaunt", 4))
    assert (t["oliphaunt"].damage, t[GUARD].exhausted, t["damrod"].exhausted) == (3, True, False)
    assert t.end_round().do(do.damage("oliphaunt", 4))["oliphaunt"].damage == 6
    assert "forest-snare" not in t.do(do.attach(t.hand("forest-snare")[0], "oliphaunt"))
    assert shadowed("oliphaunt")["gimli-hero"].damage == 4


@covers("haradrim-soldier", "haradrim-soldier:shadow")
def test_haradrim_soldier():
    t = ithilien(phase="encounter")
    t.encounters(BLANK)
    assert engage(t, "haradrim-soldier", "gimli-hero").finish()["gimli-hero"].damage == 2
    assert shadowed("haradrim-soldier").asking == "tt.defend"


@covers("haradrim-archer", "haradrim-archer:shadow")
def test_haradrim_archer():
    t = engage(ithilien(*TWO), "haradrim-archer")
    assert not t.offers("damrod")
    assert t.pick("dunhere", "dunhere")["dunhere"].damage == 2
    assert [t.value("haradrim-archer", it) for it in ("threat", "archery")] == [2, 2]
    assert shadowed("haradrim-archer")["gimli-hero"].damage == 2
