"""What the table tells: grouped lines with their arithmetic, cutscenes, and the guide."""

import random
import re

import pytest

from hornburg.games.two_towers.content.cards import CARDS, cards_with
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules import events, rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.state import Ref
from hornburg.games.two_towers.screen import cutscenes, grouping, narration
from hornburg.games.two_towers.screen.guide import GUIDE
from hornburg.kernel import Told
from hornburg.ui import GREAT, ROUTINE
from hornburg.ui.cutscenes import picture
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.soak import random_game
from tests.headless import Device


def you(seat):
    return "you"


def told_by(game):
    return [Told(it[0], events.event.read(it)) for it in game.log]


def lines(game):
    """Each line, with the sentences that it opens to."""
    return {
        it.text: [narration.narrate(each.event, you) for each in it.told]
        for it in grouping.group(told_by(game), you)
    }


def test_an_attack_is_one_line_that_opens_to_its_sum_with_toughness():
    t = Table("treebeard merry pippin", phase="combat")
    orc = t.put("ugluks-uruk-hai", "engaged")
    t.attack(orc, "treebeard", "merry").finish()
    inside = lines(t.game)["2 characters attack Uglúk's Uruk-hai: 2 damage."]
    sums = "5 Attack − 2 Defense − 1 Toughness = 2 damage."
    assert f"Treebeard and Merry attack Uglúk's Uruk-hai: {sums}" in inside
    assert "Merry has 2 Attack, with +2 from Merry." in inside
    assert "Uglúk's Uruk-hai has 1 Toughness." in inside


def test_a_quests_line_names_each_modifier():
    t = Table("eowyn", phase="quest")
    t.put("celebrians-stone", on="eowyn")
    t["eowyn"].committed = True
    t.do(rounds.resolve_quest())
    inside = lines(t.game)["Quest, 6 against 0: 6 progress."]
    assert "Éowyn has 6 Willpower, with +2 from Celebrían's Stone." in inside


def test_damage_that_is_prevented_names_the_card_that_prevents_it():
    t = Table("gimli-hero", phase="combat")
    t.attack(t.put("ugluk", "engaged"), "gimli-hero").finish()
    (inside,) = lines(t.game).values()
    assert "Uglúk: Cannot take damage (Follow the Orcs)." in inside


def test_a_defender_who_dies_is_named_in_the_attacks_line():
    t = Table("eowyn", phase="combat")
    orc, ally = t.put("ugluks-uruk-hai", "engaged"), t.put("gleowine")
    t.attacked(orc, ally).finish()
    assert "Uglúk's Uruk-hai destroys Gléowine." in lines(t.game)


def test_the_same_harm_to_many_is_counted():
    card = Ref(9, "rest-by-night")
    hurt = [events.Damaged(Ref(n, it), 1, 1, card) for n, it in enumerate(("merry", "pippin"))]
    (line,) = grouping.group([Told(1, it) for it in (events.Revealed(P1, card), *hurt)], you)
    assert line.text == "Revealed: Rest by Night?; 2 take 1 damage."


def test_a_heros_death_outweighs_a_draw():
    happened = (
        events.Drew(P1, 1),
        events.DrewCards(P1, (Ref(1, "feint"),)),
        events.Destroyed(Ref(2, "pippin"), P1),
    )
    found = grouping.group([Told(1, it) for it in happened], you)
    assert [(it.text, it.weight) for it in found] == [("", GREAT), ("You drew Feint.", ROUTINE)]


@pytest.mark.parametrize("seed", range(6))
def test_any_stretch_of_a_game_is_grouped_with_no_event_in_two_lines(seed):
    game, dice = random_game(seed), random.Random(seed)
    while not game.result:
        game.play(dice.choice(game.answers()))
        told = told_by(game)
        stretch = told[dice.randrange(len(told) + 1) :]
        groups = list(grouping.group(stretch, str.title))
        inside = [id(it) for each in groups for it in each.told]
        assert len(inside) == len(set(inside))
        assert not [it.text for it in groups if re.search(r"None|[\[{_]|  | [.:;,]", it.text)]
        for it in stretch:
            assert grouping.may_be_a_moment(it.event) or not cutscenes.moment(it.event)


def test_every_scenario_stage_and_ending_has_a_scene_with_a_sound_of_its_own():
    assert cutscenes.OPENINGS.keys() == PARTS.keys()
    for stage in cards_with("kind", "quest"):
        scene = cutscenes.moment(events.StageShown(Ref(0, stage.id), "A"))
        assert bool(scene) == (stage.stage > 1), stage.title
    scenes = cutscenes.gallery()
    assert len({tuple(it.sound) for it in scenes}) == len(scenes)
    losses = narration.ENDINGS.keys() - {"quest-completed"}
    assert len({cutscenes.finale("", it).title for it in losses}) == len(losses)


@pytest.mark.parametrize("hero", ["pippin", "treebeard", "aragorn-fellowship"])
def test_a_fallen_hero_is_mourned_in_their_own_likeness(hero):
    scene = cutscenes.moment(events.Destroyed(Ref(0, hero), P1))
    assert scene.title == f"{CARDS[hero].title} has fallen"
    assert picture(scene.art()).count("<path") > 20
    assert not cutscenes.moment(events.Destroyed(Ref(0, "gleowine"), P1))


def test_gollum_turns_both_ways_in_a_scene():
    t = Table("eowyn", scenario="the-passage-of-the-marshes")
    t.put("gollum", "engaged")
    t.do(do.damage("gollum", 9), rounds.quest_outcome(0, True))
    titles = [it.title for each in told_by(t.game) if (it := cutscenes.moment(each.event))]
    assert titles == ["Sméagol will help", "Gollum is back"]


def test_the_guide_warns_of_ugluk_and_aragorn_and_sums_up_only_after_combat():
    device, said = Device("#/guide/two-towers"), []
    last = f'id="lesson-{len(GUIDE.lessons) - 1}"'
    while last not in device.html:
        said += re.findall(r'id="lesson-(\d+)"', device.html)
        if 'data-tap="next_lesson:"' in device.html:
            device.tap("next_lesson")
        else:
            device.tap("hint")
            device.tap("choice")
    words = " ".join(GUIDE.lessons[int(it)].text for it in said)
    for it in ("destroy Uglúk", "you lose at once", "Tap a defender", "Now attack"):
        assert it in words


def test_the_lesson_on_playing_a_card_is_not_done_by_passing():
    device = Device("#/guide/two-towers")
    while "Each hero gains a coin" not in device.text:
        if 'data-tap="next_lesson:"' in device.html:
            device.tap("next_lesson")
        else:
            device.tap("hint")
            device.tap("choice")
    number = int(re.search(r'id="lesson-(\d+)"', device.html)[1])
    device.decide("pass")
    assert number not in device.sitting.details.series["guide"]
