"""What an army may hold, what it adds up to, and what it becomes on the table."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hornburg.games.strategy_battle.armies import making
from hornburg.games.strategy_battle.armies.army import Entry
from hornburg.games.strategy_battle.armies.legality import fielded, unknown
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.armies.unfolding import general_group, groups, rows
from hornburg.games.strategy_battle.content.lists import army_list, list_ids
from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.kernel import BadSetUp, catalog
from tests.games.strategy_battle.army_kit import ESCORT, FILES, army, faults

catalog.part("strategy-battle", "rules")
ROHAN, DEEP, ASSAULT = "kingdom-of-rohan", "defenders-of-helms-deep", "assault-upon-helms-deep"
HAND, ROAD, PATHS = "army-of-the-white-hand", "road-to-helms-deep", "paths-of-the-druadan"
SHIELDS, BOWS = "warrior-of-rohan+shield", "warrior-of-rohan+bow"
SPEARS, PIKES = "warrior-of-rohan+shield-and-spears", "uruk-hai-warrior+pike"
ARCHERS, SPEARMEN = "haradrim-warrior+bow", "haradrim-warrior+spear"
WARGS = "isengard-warg-rider+throwing-spears"

#: The last legal army, the first illegal one, and the one reason that is given for it.
LIMITS = {
    "points": (
        army(ROHAN, "*theoden", limit=75),
        army(ROHAN, "*theoden", limit=74),
        "It costs 75 points, which is 1 over the limit of 74.",
    ),
    "legend": (
        army(ROHAN, f"*theoden, 18 {SHIELDS}"),
        army(ROHAN, f"*theoden, 19 {SHIELDS}"),
        "Théoden may lead 18 followers, and has 19.",
    ),
    "valour": (
        army(ROHAN, f"*eomer, 15 {SHIELDS}"),
        army(ROHAN, f"*eomer, 16 {SHIELDS}"),
        "Éomer may lead 15 followers, and has 16.",
    ),
    "fortitude": (
        army(ROHAN, f"*hama, 12 {SHIELDS}"),
        army(ROHAN, f"*hama, 13 {SHIELDS}"),
        "Háma may lead 12 followers, and has 13.",
    ),
    "the list's tier, not the profile's": (
        army(ROHAN, f"*eowyn, 6 {SHIELDS}"),
        army(ROHAN, f"*eowyn, 7 {SHIELDS}"),
        "Éowyn may lead 6 followers, and has 7.",
    ),
    "an Independent Hero leads nobody": (
        army(DEEP, "*theoden", "aldor"),
        army(DEEP, "*theoden", f"aldor, {SHIELDS}"),
        "Aldor is an Independent Hero, and may lead no followers.",
    ),
    "an Independent Hero takes a place": (
        army(DEEP, f"*theoden, aldor, 17 {SHIELDS}"),
        army(DEEP, f"*theoden, aldor, 18 {SHIELDS}"),
        "Théoden may lead 18 followers, and has 19.",
    ),
    "a Demolition Team takes three": (
        army(ASSAULT, f"*uruk-hai-commander, demolition-team, 9 {PIKES}"),
        army(ASSAULT, f"*uruk-hai-commander, demolition-team, 10 {PIKES}"),
        "Uruk-hai Captain (General) may lead 12 followers, and has 13.",
    ),
    "Gríma takes none, and follows only Saruman": (
        army(HAND, "*saruman, grima, 18 uruk-hai-scout"),
        army(HAND, "*saruman", "wild-man-chieftain, grima"),
        "Gríma follows only Saruman.",
    ),
    "Gríma is no General": (
        army(HAND, "*isengard-orc-shaman", "grima"),
        army(HAND, "isengard-orc-shaman", "*grima"),
        "Gríma can never be the General.",
    ),
    "a Hero follows nobody": (
        army(ROHAN, "*theoden", "hama"),
        army(ROHAN, "*theoden, hama"),
        "Háma leads a warband of his own, and follows nobody.",
    ),
    "a Warrior leads nobody": (
        army(ROHAN, "*theoden, rider-of-rohan"),
        army(ROHAN, "*theoden", "rider-of-rohan"),
        "Rider of Rohan is no Hero, and cannot lead a warband.",
    ),
    "no Captain": (
        army(ROHAN, "*theoden"),
        army(ROHAN, "*theoden", ", rider-of-rohan"),
        "Warband 2 has no Captain.",
    ),
    "the wrong leader": (
        army(DEEP, "*theoden", "gamling, rohan-royal-guard"),
        army(DEEP, "*theoden", "aragorn, rohan-royal-guard"),
        "Rohan Royal Guard follows only Théoden or Gamling.",
    ),
    "Unique": (
        army(ROHAN, "*theoden", "erkenbrand", "captain-of-rohan", "captain-of-rohan"),
        army(ROHAN, "*theoden", "erkenbrand", "erkenbrand"),
        "Erkenbrand is Unique, and may be taken only once.",
    ),
    "one mount": (
        army(ROHAN, "*theoden+snowmane+shield+heavier-armour"),
        army(ROHAN, "*theoden+snowmane+snowmane-armoured"),
        "Théoden may have only one mount.",
    ),
    "an option twice": (
        army(ROHAN, "*theoden+shield"),
        army(ROHAN, "*theoden+shield+shield"),
        "Théoden may take Shield only once.",
    ),
    "at most one option": (
        army(ROHAN, "*theoden, rider-of-rohan+banner, rider-of-rohan"),
        army(ROHAN, "*theoden, rider-of-rohan+banner+throwing-spears"),
        "Rider of Rohan may take only one option, and has Banner and Throwing spears.",
    ),
    "exactly one option": (
        army(ASSAULT, f"*uruk-hai-commander, {PIKES}"),
        army(ASSAULT, "*uruk-hai-commander, uruk-hai-warrior"),
        "Uruk-hai Warrior has to take one option: Banner; Crossbow; Pike; Shield.",
    ),
    "an option of another list": (
        army(ROHAN, "*theoden+snowmane"),
        army(DEEP, "*theoden+snowmane"),
        "Théoden has no option “Snowmane” in this list.",
    ),
    "a unit of another list": (
        army(ROHAN, "*theoden"),
        army(ROHAN, "*theoden", "Boromir"),
        "Boromir is not a unit of Kingdom of Rohan.",
    ),
    "a unit that we lack": (
        army(ROHAN, "*theoden"),
        army(ROHAN, "*theoden, 3 Rohan Outrider"),
        "Rohan Outrider is in the printed list, but Hornburg has no profile for it.",
    ),
    "no General": (army(ROHAN, "*hama"), army(ROHAN, "hama"), "No General is chosen."),
    "no Hero": (army(ROHAN, "*hama"), army(ROHAN), "It needs a Hero to be its General."),
    "two Generals": (
        army(ROHAN, "eomer", "*theodred"),
        army(ROHAN, "*eomer", "*theodred"),
        "It has more than one General.",
    ),
    "the highest tier": (
        army(ROHAN, "hama", "*eomer", "theodred"),
        army(ROHAN, "*hama", "eomer", "theodred"),
        "The General has to be a Hero of the highest tier: Éomer or Théodred.",
    ),
    "the named General": (
        army(ASSAULT, "uruk-hai-captain", "*uruk-hai-commander"),
        army(ASSAULT, "*uruk-hai-captain", "uruk-hai-commander"),
        "The General has to be Uruk-hai Captain (General).",
    ),
    "the named General is compulsory": (
        army(DEEP, "*theoden"),
        army(DEEP, "*aragorn"),
        "Théoden has to be taken, as the General.",
    ),
    "bows, over the whole army and rounded up": (
        army(ROHAN, f"*theoden, 7 {BOWS}", f"hama, 12 {SHIELDS}"),
        army(ROHAN, f"*theoden, 7 {BOWS}", f"hama, 11 {SHIELDS}"),
        "It has 7 bows, and may have 6: a third of its Warriors, rounded up.",
    ),
    "exempt Riders are no bows, and allow none": (
        army(ROHAN, f"*theoden, 12 rider-of-rohan, {BOWS}"),
        army(ROHAN, f"*theoden, 12 rider-of-rohan, 2 {BOWS}"),
        "It has 2 bows, and may have 1: a third of its Warriors, rounded up.",
    ),
    "Riders are bows at the Fords": (
        army("fords-of-isen", f"*theodred, 2 rider-of-rohan, 2 {SHIELDS}"),
        army("fords-of-isen", f"*theodred, 2 rider-of-rohan, {SHIELDS}"),
        "It has 2 bows, and may have 1: a third of its Warriors, rounded up.",
    ),
    "Harad's bows, without its Heroes'": (
        army("harad", f"*haradrim-chieftain+bow, 4 {ARCHERS}, 3 {SPEARMEN}"),
        army("harad", f"*haradrim-chieftain+bow, 4 {ARCHERS}, 2 {SPEARMEN}"),
        "It has 4 bows, and may have 3: half of its Warriors, rounded up.",
    ),
    "a crew allows bows": (
        army(ASSAULT, "*uruk-hai-commander, 2 uruk-hai-warrior+crossbow", "assault-ballista"),
        army(ASSAULT, "*uruk-hai-commander, 3 uruk-hai-warrior+crossbow", "assault-ballista"),
        "It has 3 bows, and may have 2: a third of its Warriors, rounded up.",
    ),
    "throwing weapons, which exempt Riders do allow": (
        army(ROHAN, f"*eomer+throwing-spears, 4 rider-of-rohan, 3 {SPEARS}"),
        army(ROHAN, f"*eomer+throwing-spears, 3 rider-of-rohan, 3 {SPEARS}"),
        "It has 3 throwing weapons, and may have 2: a third of its Warriors, rounded up.",
    ),
    "the Wolves' throwing weapons": (
        army("wolves-of-isengard", f"*sharku, 3 {WARGS}, 2 isengard-warg"),
        army("wolves-of-isengard", f"*sharku, 3 {WARGS}, isengard-warg"),
        "It has 3 throwing weapons, and may have 2: half of its Warriors, rounded up.",
    ),
    "engines": (
        army(ASSAULT, "*uruk-hai-commander", "uruk-hai-captain", *["assault-ballista"] * 2),
        army(ASSAULT, "*uruk-hai-commander", "uruk-hai-shaman", *["assault-ballista"] * 2),
        "Each siege engine needs a Hero of Fortitude or higher. Engines: 2. Such Heroes: 1.",
    ),
    "an engine is alone": (
        army(ASSAULT, "*uruk-hai-commander", "assault-ballista"),
        army(ASSAULT, "*uruk-hai-commander", f"assault-ballista, {PIKES}"),
        "Isengard Assault Ballista and its crew are a warband alone, with no followers.",
    ),
    "an engine follows nobody": (
        army(ASSAULT, "*uruk-hai-commander", "assault-ballista"),
        army(ASSAULT, "*uruk-hai-commander, assault-ballista"),
        "Isengard Assault Ballista is a warband by itself.",
    ),
    "a third may be Elves, Heroes too": (
        army(DEEP, f"*theoden, 4 {SHIELDS}", "legolas", "haldir, 2 galadhrim-warrior"),
        army(DEEP, f"*theoden, 3 {SHIELDS}", "legolas", "haldir, 2 galadhrim-warrior"),
        "At most 33% of its models may be of Lothlórien, and 37% are.",
    ),
    "Gimli behind Legolas": (
        army(ROAD, "*theoden", "gimli, rider-of-rohan"),
        army(ROAD, "*theoden", "gimli, rider-of-rohan", "legolas"),
        "Gimli starts as a passenger, and so may lead no followers.",
    ),
    "Gimli takes no place with Legolas": (
        army(ROAD, "*theoden", "legolas, gimli, 15 rider-of-rohan"),
        army(ROAD, "*theoden", "legolas, gimli, 16 rider-of-rohan"),
        "Legolas may lead 15 followers, and has 16.",
    ),
    "Ghân-buri-Ghân": (
        army(PATHS, "*theoden, 12 woses-warrior, eowyn", "ghan-buri-ghan"),
        army(PATHS, "*theoden, 12 woses-warrior"),
        "Ghân-buri-Ghân has to be taken.",
    ),
    "twelve Woses together": (
        army(PATHS, "*theoden", "ghan-buri-ghan, 5 woses-warrior, 7 woses-warrior"),
        army(PATHS, "*theoden, woses-warrior", "ghan-buri-ghan, 11 woses-warrior"),
        "One warband has to hold at least 12 × Woses Warrior.",
    ),
    "what a table holds": (
        army(ROHAN, f"*hama, 6 {SHIELDS}", *[f"captain-of-rohan, 12 {SHIELDS}"] * 11),
        army(ROHAN, f"*hama, 7 {SHIELDS}", *[f"captain-of-rohan, 12 {SHIELDS}"] * 11),
        "It has 151 models, and Hornburg fields at most 150 a side.",
    ),
    "a list that we lack": (
        army(ROHAN, "*hama"),
        army("Minas Tirith", "*Boromir"),
        "Hornburg has no army list called “Minas Tirith”.",
    ),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_each_limit_has_its_reason(limit):
    legal, illegal, reason = LIMITS[limit]
    assert faults(legal) == []
    assert faults(illegal) == [reason]


@pytest.mark.parametrize(
    ("models", "half", "two_thirds", "quarter"),
    [(20, 11, 14, 5), (30, 16, 20, 7), (39, 20, 26, 9), (48, 25, 32, 12)],
)
def test_break_point_and_quartering(models, half, two_thirds, quarter):
    rohan = tally(army(ROHAN, f"*theoden, {models - 1} {SHIELDS}"))
    uruks = tally(army(ASSAULT, f"*uruk-hai-commander, {models - 1} {PIKES}"))
    assert (rohan.break_point, uruks.break_point) == (half, two_thirds)
    assert rohan.quartered == uruks.quartered == quarter


@pytest.mark.parametrize(
    ("it", "points", "models"),
    [
        (ESCORT, 369, 15),
        (army("ride-out", "*theoden, 2 rohan-royal-guard"), 142, 3),
        (army("riders-of-theoden", "*theoden", "eowyn+shield"), 225, 3),
        (army("harad", "*war-mumak+rocks+beastmaster", "mumak-war-leader"), 695, 4),
        (army(ASSAULT, "*uruk-hai-commander, 2 demolition-team", "assault-ballista"), 300, 10),
        (army(ROHAN, "*theoden+Crown, 4 Rohan Outrider"), 75, 1),
    ],
)
def test_points_and_models(it, points, models):
    assert tally(it)[:2] == (points, models)


def test_what_we_lack_is_named():
    it = army(ROHAN, "*theoden+Crown, 4 Rohan Outrider+Horse, Rohan Outrider")
    assert unknown(it) == ["Crown", "Rohan Outrider"]


def test_only_a_legal_army_of_the_right_side_is_fielded():
    assert fielded(ESCORT.document, "good") == ESCORT
    for document, side, why in (
        (ESCORT.document, "evil", "fights for Good"),
        (replace(ESCORT, limit=300).document, "good", "69 over the limit"),
        ({"heroes": []}, "good", "not an army list"),
        ("rohan", "good", "not an army list"),
    ):
        with pytest.raises(BadSetUp, match=why):
            fielded(document, side)


def unfolded(it):
    return [
        [
            f"{row.count} {row.kind}{' on ' * bool(row.mount)}{row.mount}{' aboard' * row.rides}"
            for row in group.units
        ]
        for group in groups(it, it.side)
    ]


def test_a_howdah_takes_twelve_warriors_and_the_rest_walk():
    band = f"*mumak-war-leader, haradrim-raider+war-spear, 2 {SPEARMEN}+on-the-ground"
    band += f", 5 {ARCHERS}, 9 {SPEARMEN}"
    assert unfolded(army("harad", band, "war-mumak+beastmaster+rocks")) == [
        [
            *("1 royal-war-mumak", "1 royal-howdah aboard", "1 mumak-war-leader aboard"),
            *(f"5 {ARCHERS} aboard", f"7 {SPEARMEN} aboard"),
            *("1 haradrim-raider+war-spear on horse", f"2 {SPEARMEN}", f"2 {SPEARMEN}"),
        ],
        ["1 mumak+rocks", "1 howdah aboard", "1 mahud-beastmaster-chieftain aboard"],
    ]


def test_passengers_and_grima_start_with_their_hosts():
    road = army(ROAD, "gimli+elven-cloak", "legolas, rider-of-rohan", "*theoden")
    assert unfolded(road) == [
        ["1 legolas on horse", "1 gimli+elven-cloak aboard", "1 rider-of-rohan on horse"],
        ["1 theoden on snowmane"],
    ]
    assert general_group(road) == groups(road, "good")[1].id
    assert unfolded(army("riders-of-theoden", "eowyn", "*theoden"))[0] == [
        "1 eowyn+armour on horse",
        "1 merry-esquire+shield aboard",
    ]
    assert unfolded(army(HAND, "grima", "*saruman, crebain")) == [
        ["1 saruman", "1 crebain", "1 grima"]
    ]
    assert unfolded(army(HAND, "grima", "*wild-man-chieftain"))[0] == ["1 grima"]


def test_a_hero_has_the_tier_of_his_list():
    (eowyn,), (hama,) = (it.units for it in groups(army(ROHAN, "eowyn", "*hama"), "good"))
    assert (eowyn.tier, hama.tier) == ("minor", "")


@pytest.mark.parametrize("list_id", list_ids())
def test_every_unit_with_any_option_is_made_of_its_own_sides_profiles(list_id):
    source = army_list(list_id)
    for unit in source.units.values():
        for options in ((), *[(it,) for it in unit.options]):
            made = rows(unit, Entry(unit.id, 1, options))
            assert sum(it.count for it in made if not UNITS[it.kind].thing) == unit.models
            assert {side_of(it.profile) for it in made} == {source.side}
            assert options in ((), ("on-the-ground",)) or made != rows(unit, Entry(unit.id))


@pytest.mark.parametrize("list_id", list_ids())
def test_ready_made_armies_are_legal_and_spend_their_points(list_id):
    for points in making.SIZES:
        it = making.ready_made(list_id, points)
        assert (faults(it), it.limit) == ([], points)
        assert points - 10 <= tally(it).points <= points


def test_the_ids_that_armies_are_stored_by_still_mean_the_same():
    """A new list, unit or option is added to this file, and none is ever taken from it."""
    for line in (FILES / "ids.txt").read_text("utf-8").splitlines():
        list_id, *kits = line.split()
        for unit_id, *options in (it.split("+") for it in kits):
            assert set(options) <= set(army_list(list_id).units[unit_id].options)


def test_any_number_of_points_buys_an_army_that_can_be_stored():
    it = making.ready_made("lurtzs-scouts", 9999)
    assert fielded(it.document, "evil") == it


def test_too_few_points_buy_no_army():
    with pytest.raises(BadSetUp, match="no legal army of 200 points"):
        making.ready_made(PATHS, 200)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(["good", "evil"]), st.integers(200, 1500), st.integers(0, 10**6))
def test_an_opponent_is_legal_near_the_limit_and_the_same_for_a_seed(side, points, seed):
    it = making.opponent(side, points, seed)
    assert (faults(it), it.side, it.limit) == ([], side, points)
    assert tally(it).points >= points * 95 // 100
    assert it == making.opponent(side, points, seed)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.sampled_from(["good", "evil"]), st.integers(300, 1000), st.integers(0, 10**6))
def test_a_random_army_is_legal_and_all_of_it_takes_the_field(side, points, seed):
    it = making.random_army(side, points, seed)
    models = [row for group in groups(it, side) for row in group.roll_call()]
    assert (faults(it), it.side) == ([], side)
    assert sum(not UNITS[row.kind].thing for row in models) == tally(it).models


def test_opponents_vary():
    made = [making.opponent("evil", 600, seed) for seed in range(30)]
    assert len(set(made)) > 24
    assert len({it.list for it in made}) > 5


@pytest.mark.soak
def test_random_armies_are_legal_and_reach_every_unit_and_option():
    seen = Counter()
    for seed in range(300):
        for side in ("good", "evil"):
            it = making.random_army(side, 800, seed)
            assert faults(it) == []
            seen.update(
                (it.list, e.unit, option) for e in it.entries() for option in ("", *e.options)
            )
    wanted = {
        (list_id, unit.id, option)
        for list_id in list_ids()
        for unit in army_list(list_id).units.values()
        for option in ("", *unit.options)
    }
    assert wanted - set(seen) == set()
