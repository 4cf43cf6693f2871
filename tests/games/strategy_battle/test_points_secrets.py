"""Fog of War: what may be picked, and that nothing gives a pick away."""

import json
import random

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, box, disc
from hornburg.games.strategy_battle.rules.core.state import NOBODY
from hornburg.games.strategy_battle.rules.points import scoring, secrets
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.games.strategy_battle.screen.score import Score
from hornburg.opponents.autoplay import Player
from hornburg.shell.offstage import on_reopening
from hornburg.table import stakes
from hornburg.table.position import Position
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.kit import new
from tests.games.strategy_battle.points_kit import begin, deployed
from tests.headless import Device
from tests.network import Network
from tests.shell.test_live import by_mailbox, in_a_room

FOG = "fog-of-war"


def able(game, side):
    return [secrets.candidates(game, side, it) for it in range(3)]


def test_no_general_is_picked_while_there_is_another_hero_and_grima_never_is():
    good = [["theoden+general"], ["hama"], ["gamling", "warrior-of-rohan"]]
    game = deployed(FOG, good, [["saruman+general", "grima"]])
    assert able(game, GOOD)[:2] == [[1, 2], [4]]
    assert able(game, EVIL)[:2] == [[4], [1, 2]]


def test_the_terrain_is_wholly_in_the_enemys_half():
    pieces = (
        Piece("wood", disc(10, 21, 6)),
        Piece("trunk", disc(10, 21, 1), 500),
        Piece("wood", disc(30, 22, 6)),
        Piece("house", box(20, 30, 26, 34), 400),
    )
    game = deployed(FOG, pieces=pieces)
    assert (able(game, GOOD)[2], able(game, EVIL)[2]) == ([0], [3])


def test_with_nothing_to_choose_between_nobody_is_asked():
    game = begin(FOG)
    while game.phase == "deploy":
        assert not game.asks_secret
        game.play(game.answers()[0])
    assert game.picks == {GOOD: [0, 8, NOBODY], EVIL: [8, 0, NOBODY]}


def picked(which):
    """Good takes the first answers, and Evil the first or the last."""
    game, asked = new(FOG), []
    while game.phase == "deploy":
        asked.append((game.asking, game.asks_secret))
        game.play(game.answers()[which if game.asks_secret and game.to_act == EVIL else 0])
    assert all(secret == asking[0].startswith("sbg.pick_") for asking, secret in asked)
    return game, asked


def test_two_games_that_differ_only_in_evils_picks_are_the_same_to_good():
    (one, asked), (other, asked_too) = picked(0), picked(-1)
    assert one.picks[EVIL] != other.picks[EVIL]
    assert asked == asked_too
    computer = hornburg.opponent("normal", 1)
    for _ in range(12):
        assert one.view(GOOD) == other.view(GOOD)
        assert one.view(None) == other.view(None)
        assert one.view(EVIL)["table"]["picks"] == {EVIL: one.picks[EVIL]}
        assert hornburg.save(one.redeal(GOOD, 3)) == hornburg.save(other.redeal(GOOD, 3))
        assert hornburg.win_chance(one, GOOD) == hornburg.win_chance(other, GOOD)
        choice = computer.pick(one)
        assert one.to_act == EVIL or choice == computer.pick(other)
        one.choose(choice)
        other.choose(choice)


def test_a_redeal_may_make_any_pick_and_keeps_the_seats_own():
    game, _ = picked(0)
    twins = [game.redeal(GOOD, seed) for seed in range(60)]
    assert all(it.picks[GOOD] == game.picks[GOOD] for it in twins)
    seen = [sorted({it.picks[EVIL][what] for it in twins}) for what in range(3)]
    assert seen == able(game, EVIL)


def test_the_picks_are_shown_at_the_end():
    game, _ = picked(-1)
    game.turn = 20
    kit.end_turn(game)
    view = game.view(None)
    assert view["table"]["picks"] == game.picks == game.redeal(GOOD, 1).picks
    assert sum(it["kind"].endswith("-picked") for it in view["log"]) == 6
    assert len(view["table"]["score"]) == 10


def test_a_save_with_an_impossible_pick_is_refused():
    game, _ = picked(0)
    game.picks[GOOD][0] = game.picks[EVIL][0]
    with pytest.raises(hornburg.HornburgError, match="picked what it may not"):
        hornburg.load(hornburg.save(game))


def test_no_warning_of_defeat_rests_on_a_made_up_pick():
    game, _ = picked(0)
    game.turn = 20
    kit.run(game, ("sbg.priority", GOOD), turns._end_phase())
    for model in game.models:
        model.hurt = int(model.side == GOOD and model.unit.hero)
    lost = game.copy()
    lost.choose("priority:good")
    assert lost.result.winners == (EVIL,)
    assert not stakes.sure_loss(Position(game, GOOD), Player(), ["priority:good"])


# At the table


def sit(seats, which=0):
    """Up to Evil's first pick. Nobody holds the device."""
    device = Device(f"#/new/strategy-battle/{FOG}?seed=1&seats={seats}")
    while device.sitting.game.to_act != EVIL or not device.sitting.game.asks_secret:
        answer(device, which if device.sitting.game.asks_secret else 0)
    return device


def answer(device, which=0):
    if "hand-over" in device.html:
        device.tap("take")
    device.decide(list(device.sitting.game.offer())[which])


def everything_shown(device):
    """The table, and each sheet that could hold a secret."""
    pages = [device.html]
    for sheet in ("objectives:", "log:", "armies:"):
        device.send("sheet", sheet)
        pages.append(device.html)
        device.send("close")
    return json.dumps(pages).replace(device.sitting.details.id, "")


def test_a_shared_device_is_handed_over_and_shows_no_pick_until_its_owner_asks():
    shown = []
    for which in (0, -1):
        device = sit("human,human", which)
        assert "hand-over" in device.html
        device.tap("take")
        shown.append([everything_shown(device)])
        while device.sitting.game.asks_secret:
            answer(device)
        shown[-1].append(everything_shown(device.reloaded()))
        assert "Protect" not in shown[-1][-1]
        device.open(device.route.replace("game", "replay"))
        for _ in range(device.app.saved_games.open(device.route[9:]).game.decisions):
            device.tap("step:1")
            shown[-1].append(device.text)
    assert shown[0] == shown[1]


def test_the_owner_of_the_picks_may_look_at_them_and_cover_them_again():
    device = sit("human,human")
    while device.sitting.game.asks_secret:
        answer(device)
    device = device.reloaded()
    device.send("sheet", "objectives:")
    assert device.text.count("Secret") == 6
    device.tap("peek")
    device.tap("take")
    device.send("sheet", "objectives:")
    assert device.text.count("Secret") == 3
    assert "Protect" in device.text
    device.send("close")
    device.tap("cover")
    assert "Protect" not in device.text


def test_taking_back_the_others_pick_does_not_show_it():
    device = sit("human,human")
    device.tap("take")
    device.send("undo")
    assert "hand-over" in device.html or device.sitting.game.to_act == EVIL


def test_a_link_shows_its_receiver_only_his_own_picks():
    shown = []
    for which in (0, -1):
        devices = {
            GOOD: Device(f"#/new/strategy-battle/{FOG}?seed=1&seats=human,link"),
            EVIL: Device(),
        }
        holder = GOOD
        while (game := devices[holder].sitting.game).phase == "deploy":
            if game.to_act == holder:
                answer(devices[holder], which if game.asks_secret and holder == GOOD else 0)
            else:
                link, holder = devices[holder].link_for(), game.to_act
                assert len(link) < 2000
                devices[holder].join(link)
        assert "Protect" in devices[EVIL].text
        devices[EVIL].send("sheet", "log:")
        log = devices[EVIL].text
        devices[EVIL].send("sheet", "objectives:")
        shown.append((log, devices[EVIL].text))
    assert shown[0] == shown[1]


def test_the_last_drawing_of_a_shared_device_holds_no_pick_even_while_they_are_on_show():
    drawn = []
    for which in (0, -1):
        device = sit("human,human", which)
        while device.sitting.game.asks_secret:
            answer(device, which)
        device = device.reloaded()
        device.tap("peek")
        device.tap("take")
        assert "Protect" in device.text
        name = device.sitting.details.id
        drawn.append(json.loads(on_reopening(device, name))["html"].replace(name, ""))
    assert drawn[0] == drawn[1]
    assert "Score: Good 0+? – 0+? Evil" in drawn[0]


def test_the_live_score_counts_a_seats_own_picks_and_never_the_enemys():
    game, _ = picked(0)
    mark = game.models[game.picks[EVIL][secrets.KILL]]
    game.picks[GOOD][secrets.PROTECT] = next(it for it in able(game, GOOD)[0] if it != mark.id)
    mark.hurt = 1
    assert scoring.totals(game) == {GOOD: 5, EVIL: 6}
    badges = [Score(game, it).badge() for it in (GOOD, EVIL, None)]
    for badge, score in zip(badges, ("5 – 0+?", "0+? – 6", "0+? – 0+?"), strict=True):
        assert f"Score: Good {score} Evil" in badge


@pytest.mark.parametrize("meet", [by_mailbox, in_a_room])
def test_nothing_that_a_live_message_makes_the_other_device_draw_depends_on_the_picks(meet):
    shown, games = [], []
    for which in (0, -1):
        random.seed(1)
        with Network() as net:
            good, evil = meet(net, f"#/new/strategy-battle/{FOG}?seed=1&seats=human,link")
            pages, began = [], len(evil.done)
            evil.draw = lambda html, title, pages=pages: pages.append(html + title)
            while good.sitting.game.phase == "deploy":
                phone = good if good.asked else evil
                answer(phone, which if phone is good and phone.sitting.game.asks_secret else 0)
                net.wait(20)
            for sheet in ("objectives:", "log:"):
                evil.send("sheet", sheet)
            told = [it for it in evil.done[began:] if it[0] != "live"]
            assert evil.sitting.game.picks == good.sitting.game.picks
            assert "Protect" in pages[-1]
            games.append(evil.sitting.game)
            shown.append(json.dumps([pages, told]).replace(evil.sitting.details.id, ""))
    assert games[0].picks[GOOD] != games[1].picks[GOOD]
    assert shown[0] == shown[1]


@pytest.mark.parametrize("scenario", ["warg-attack", "domination"])
def test_other_battles_have_no_secrets(scenario):
    assert not Device(f"#/new/strategy-battle/{scenario}?seats=human,human").app.page.holder.shared
