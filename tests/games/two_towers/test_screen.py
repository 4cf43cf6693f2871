"""The table, played through the whole app without a browser."""

import json
import random
import re
from html import unescape

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.keywords import KEYWORDS, TERMS
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.rules import combat, rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.events import event as declared
from hornburg.games.two_towers.screen import cards, narration
from hornburg.games.two_towers.screen.decision import DRAFTED
from hornburg.ui.screen import rulebook_of
from tests.games.two_towers.fingers import asks, following, sit_at, touch
from tests.games.two_towers.kit import P1, P2, Table
from tests.games.two_towers.soak import random_game
from tests.games.two_towers.test_wins import WINS
from tests.headless import Device
from tests.test_screens import check_the_page_is_sound
from tools.site.workshop import PACKAGE

#: Events that the log leaves out, since another line or the status bar says it.
SILENT = {"phase", "collected", "shuffled", "shadow-dealt", "shadows-discarded", "attackers"}


def part(device, element_id):
    """The text of one button."""
    found = re.search(rf'id="{element_id}".*?</button>', device.html, re.DOTALL)
    return " ".join(re.sub(r"<[^>]*>", " ", found[0].partition(">")[2]).split())


def some_choices(game, dice):
    """A random choice; in a draft, random choices up to its end."""
    game, found, drafting = game.copy(), [], False
    while not found or (drafting and found[-1] != "done"):
        drafting = asks(game, DRAFTED)
        found.append(dice.choice(game.choices()).id)
        game.choose(found[-1])
    return found


def play_by_tapping(seed, most):
    game, dice = random_game(seed), random.Random(seed)
    device = sit_at(game, everywhere=True)
    while not game.result and game.decisions < most:
        choices = some_choices(game, dice)
        if dice.random() < 0.2:
            device.send("sheet", f"card:{dice.choice(list(game.board))}")
            assert "tt-face" in device.html
            check_the_page_is_sound(device)
            device.send("close")
        for ways in following(game, choices):
            touch(device, ways)
        assert device.sitting.game == game
    return device


@pytest.mark.parametrize("seed", range(6))
def test_every_kind_of_choice_can_be_made_by_tapping(seed):
    assert play_by_tapping(seed, 50).decisions


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(6, 126))
def test_whole_games_with_random_decks_can_be_played_by_tapping(seed):
    assert play_by_tapping(seed, 20_000).result


@pytest.mark.soak
@pytest.mark.parametrize("path", sorted(WINS.glob("*.json")), ids=lambda it: it.stem)
def test_every_recorded_win_can_be_played_by_tapping(path):
    win = json.loads(path.read_text())
    game = hornburg.new_game("two-towers", win["scenario"], win["seed"], win["options"])
    device = sit_at(game, everywhere=True)
    for ways in following(game, win["choices"]):
        touch(device, ways)
    assert device.result == "quest-completed"
    assert "Score (lower is better)" in device.text


def test_every_event_is_told():
    told, seen = set(), set()
    for seed in range(12):
        game, dice = random_game(seed), random.Random(seed)
        while not game.result:
            game.play(dice.choice(game.answers()))
            fresh = [it for it in game.log if it[0] == game.decisions]
            for entry in fresh:
                sentence = narration.narrate(declared.read(entry), str.title)
                assert not re.search(r"None|[\[{_]", sentence), sentence
                seen.add(entry[1])
                told.update([entry[1]] * bool(sentence))
    assert seen - told <= SILENT


def test_an_option_in_a_released_history_is_still_told():
    entry = (3, "chose", None, (P1, "March on Isengard", (60, "rouse-the-ents")))
    sentence = narration.narrate(declared.read(entry), lambda seat: "you")
    assert sentence == "You chose: March on Isengard (Rouse the Ents)."


def test_no_sheet_opens_for_a_card_that_the_viewer_cannot_see():
    t = Table("eowyn", "beravor")
    (hidden,) = t.hand("beorn", P2)
    device = sit_at(t.open().game)
    for uid in (hidden, t.game.deck()[-1]):
        device.send("sheet", f"card:{uid}")
        assert "tt-face" not in device.html


def test_every_way_to_lose_has_its_sentence():
    source = "".join(it.read_text("utf-8") for it in (PACKAGE / "games/two_towers").rglob("*.py"))
    reasons = set(re.findall(r'(?:lose|eliminate)\("([a-z-]+)"', source))
    assert len(reasons) > 5
    assert reasons <= narration.ENDINGS.keys()


def test_every_keyword_and_term_links_to_a_rule():
    rules = {it.id for it in rulebook_of("two-towers")}
    assert {cards.rule_of(it) for it in (*KEYWORDS, *TERMS, "Archery 2")} <= rules
    for card in CARDS.values():
        links = re.findall(r"sheet:rule:([\w-]+)", str(cards.glossary(card)))
        assert set(links) <= rules
        assert len(links) >= len(card.keywords)


def test_commitments_are_weighed_live_and_can_be_taken_back():
    t = Table("eowyn merry pippin", phase="quest")
    t.put("the-wold")
    device = sit_at(t.do(rounds.ask_commit(P1, ())).game, everywhere=True)
    start = device.decisions
    assert part(device, "spotlight").startswith("0 Willpower against 2 Threat")
    for hero in ("eowyn", "merry", "pippin", "merry"):
        device.tap(f"toggle:{t[hero].uid}")
    weighed = "6 Willpower against 2 Threat. Before new cards are revealed: 4 progress."
    assert part(device, "spotlight") == weighed
    assert device.decisions == start
    device.tap("confirm")
    committed = [it.name for it in device.sitting.game.board.values() if it.committed]
    assert committed == ["eowyn", "pippin"]
    device.tap("undo")
    assert device.decisions == start


def test_reading_opens_cards_and_keeps_the_draft():
    t = Table("eowyn merry pippin", phase="quest")
    device = sit_at(t.do(rounds.ask_commit(P1, ())).game)
    device.tap(f"toggle:{t['eowyn'].uid}")
    device.tap("read")
    device.tap(f"sheet:card:{t['merry'].uid}")
    assert "per Hobbit hero" in device.text
    device.tap("close")
    device.tap("read")
    assert "Commit 1" in device.text


def test_an_attack_shows_its_sum_before_it_is_confirmed():
    t = Table("gimli-hero dunhere damrod", phase="combat")
    orc = t.put("ugluks-uruk-hai", "engaged")
    device = sit_at(t.do(rounds.player_attacks(P1)).game)
    start, printed = device.decisions, CARDS[orc.name]
    device.tap("take_all")
    heroes = [it for it in t.game.board.values() if it.zone == "area"]
    attack = sum(t.value(it, "attack") for it in heroes)
    damage = attack - printed.defense - printed.toughness
    assert part(device, "spotlight").startswith(f"{attack} Attack − {printed.defense} Defense")
    assert f"− 1 Toughness = {damage} damage" in part(device, "spotlight")
    assert f"Attack for {damage}" in device.text
    assert device.decisions == start


def test_each_defender_shows_what_it_would_take_even_with_hands_covered():
    t = Table("treebeard merry pippin", "eowyn", phase="combat")
    orc = t.put("ugluks-uruk-hai", "engaged")
    t.do(combat.enemy_attack(orc.uid, P1, 1)).finish()
    device = Device("#/open")
    device.send("file", "", hornburg.save(t.game).encode())
    assert "Hands are covered" in device.text
    assert "Takes 1" in part(device, f"card-{t['treebeard'].uid}")
    device.tap(f"pick:{t['pippin'].uid}")
    assert "= 3 damage Pippin would be destroyed. 1 shadow card" in part(device, "spotlight")


def test_a_payment_is_proposed_and_can_be_changed():
    t = Table("treebeard merry pippin").fund(2)
    (ally,) = t.hand("quickbeam")
    device = sit_at(t.open().game)

    def pools():
        return [device.sitting.game.board[t[it].uid].resources for it in ("treebeard", "pippin")]

    device.tap(f"open:{ally}")
    assert "1 from Treebeard, 1 from Pippin" in device.text
    device.tap("buy")
    assert pools() == [1, 1]
    device.tap("undo")
    device.tap(f"open:{ally}")
    touch(device, f'data-choice="play:{ally}"')
    device.tap(f"pick:{t['pippin'].uid}")
    touch(device, f'data-choice="pay:{t["pippin"].uid}:2"')
    assert pools() == [2, 0]


def test_a_card_explains_its_numbers_its_keywords_and_why_it_cannot_be_played():
    t = Table("treebeard merry pippin")
    t.put("dagger-of-westernesse", on="merry")
    (beorn,) = t.hand("beorn")
    device = sit_at(t.open().game)
    device.tap(f"sheet:card:{t['merry'].uid}")
    assert "Attack 3 = 0 printed + 2 from Merry + 1 from Dagger of Westernesse" in device.text
    assert KEYWORDS["Restricted"] in device.text
    device.tap("sheet:rule:restricted")
    assert "All the rules" in device.text
    device.send("sheet", f"card:{beorn}")
    assert "It costs 6" in device.text


def test_a_treachery_stays_in_sight_until_the_next_decision():
    t = Table("eowyn", phase="quest")
    t.encounters("strange-weariness")
    t.do(
        rounds.ask_commit(P1, ()), do.reveal(), rounds.ask_commit(P1, ()), rounds.ask_commit(P1, ())
    )
    device = sit_at(t.game)
    touch(device, 'data-choice="done"')
    assert "Strange Weariness, resolved" in device.text
    assert "tt-showcase" in device.html
    touch(device, 'data-choice="done"')
    assert "Strange Weariness, resolved" not in device.text


def test_what_was_discarded_or_explored_is_shown():
    t = Table("eowyn", phase="quest")
    t.hand("beorn")
    t.put("the-wold", "active")
    t.put("hama")
    losses = (do.discard("your hand"), do.discard("hama"), do.progress("active", 9))
    device = sit_at(t.do(rounds.ask_commit(P1, ()), *losses, rounds.ask_commit(P1, ())).game)
    touch(device, 'data-choice="done"')
    for it in ("Beorn, discarded", "Háma, discarded", "The Wold explored"):
        assert it in device.text


def test_a_changed_cost_names_its_cause():
    t = Table("theoden eowyn").fund()
    (ally,) = t.hand("hama")
    device = sit_at(t.open().game)
    device.tap(f"open:{ally}")
    printed = CARDS["hama"].cost
    assert f"Cost {printed - 1} = {printed} printed − 1 from" in device.text


def test_stops_are_set_by_window_by_card_and_everywhere():
    def stops_at_refresh(*settings):
        t = Table("treebeard merry pippin").fund()
        t.put("gleowine")
        t.do(rounds.window("planning", P1), rounds.window("refresh"), rounds.ask_commit(P1, ()))
        device = sit_at(t.game)
        device.tap("sheet:menu:")
        device.tap("sheet:stops:")
        for it in settings:
            device.tap(it)
        device.send("choice", "pass")
        return device.sitting.game.asking[0] == "tt.act"

    assert not stops_at_refresh()
    assert stops_at_refresh("stop:window:refresh:always")
    assert not stops_at_refresh("stop:window:refresh:always", "stop:window:refresh:")
    assert stops_at_refresh("stop:card:gleowine:always")
    assert stops_at_refresh("everywhere")


def test_piles_and_the_browser_show_what_is_public_and_nothing_else():
    t = Table("eowyn", "beravor")
    t.discards("hama", P2)
    t.hand("beorn", P2)
    t.pile("victory", "ugluk")
    device = sit_at(t.open().game)
    device.tap("sheet:piles:encounter")
    assert "Uglúk" in device.text.partition("Victory display")[2]
    device.tap(f"sheet:piles:{P2}")
    assert "Háma" in device.text
    assert "Beorn" not in device.html
    assert f"picture-{CARDS['beorn'].code}" not in device.html
    device.tap("sheet:browser:")
    assert "Grishnákh" in device.text
    device.tap("browse:all")
    device.send("find", "", "SHELOB")
    device.tap("sheet:browsed:shelob")
    assert "tt-face" in device.html


def test_set_up_seats_decks_and_refuses_a_clash_with_the_reason():
    device = Device("#/setup/two-towers")
    device.tap("option:players:1")
    device.tap("sheet:decks:1")
    device.tap("deck:1:ready-1")
    assert "both have Treebeard as a hero" in device.text
    device.tap("start")
    assert device.route == "#/setup/two-towers"
    device.tap("sheet:decks:0")
    device.tap("deck:0:ready-3")
    device.tap("option:players:2")
    device.tap("start")
    assert [it["name"] for it in device.sitting.game.options["decks"]] == [
        "The White Lady's Watch",
        "Ents and Friends",
        "The King of Rohan Rides",
    ]


def test_a_contract_a_side_quest_and_an_ally_made_hero_are_drawn_as_they_stand():
    t = Table("eowyn", phase="quest")
    contract = t.put("fellowship-contract", "area", flipped=True)
    errand = t.put("gather-information", progress=2)
    ally = t.put("hama", kind="hero")
    t.game.side_quest, t.game.recast = errand.uid, True
    device = sit_at(t.do(rounds.ask_commit(P1, ())).game)
    side_b = wording_of(contract.name).rules.split("\n")[0]
    assert f"Side B Fellowship {side_b}" in unescape(part(device, f"card-{contract.uid}"))
    assert device.html.index(f"card-{contract.uid}") < device.html.index(f"card-{t['eowyn'].uid}")
    assert re.search("Current .* 2/4", part(device, f"card-{errand.uid}"))
    assert "Not current" in part(device, f"card-{t.game.quest}")
    assert part(device, f"card-{ally.uid}").endswith(f"{CARDS['hama'].hit_points} 0")
