"""A phone's whims lose no game."""

import json
import random

import pytest

import hornburg

GAME = ("helms-deep-cards", "standard")


def download(player, name):
    with player.page.expect_download() as started:
        player.press(name)
    return started.value.path()


def test_with_storage_blocked_play_goes_on_and_can_be_exported(phone):
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked') } })"
    )
    phone.start(*GAME, seats="human,human").play(3)
    assert "Not saved" in phone.text
    assert json.loads(download(phone, "Export").read_text())["stored"]


def test_full_storage_then_damaged_and_newer_saves(phone):
    phone.start(*GAME, seats="human,human").play(2)
    phone.page.evaluate(
        """() => { for (let size = 1 << 22, n = 0; size; n++) {
          try { localStorage["other" + n] = "x".repeat(size) } catch { size >>= 1 }
        } }"""
    )
    phone.play(4)
    assert "Not saved" in phone.text
    phone.page.evaluate(
        """() => {
          for (const key of Object.keys(localStorage)) {
            if (key.startsWith("other")) delete localStorage[key];
          }
          localStorage["hornburg:game:a"] = '{"hornburg":"sitting","for';
          localStorage["hornburg:game:b"] = '{"hornburg":"sitting","format":9}';
        }"""
    )
    assert 2 <= phone.reload().decisions < 6
    phone.open("#/saved").page.wait_for_selector(".aside")
    for words in ("In progress", "cut short or damaged", "newer version", "Update", "kB used"):
        assert words in phone.text


def test_two_tabs_keep_up_with_each_other(phone):
    first = phone.start(*GAME, seats="human,human").page
    phone.page = phone.new_tab()
    phone.open(first.url).play(3)
    first.wait_for_selector('[data-decisions="3"]')
    phone.page = first
    first.bring_to_front()
    assert phone.play(1).decisions == 4


def test_a_double_tap_plays_one_choice(phone):
    phone.start(*GAME, seats="human,human", seed=3)
    box = phone.page.locator("[data-choice]").first.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    taps = phone.page.evaluate(
        """([x, y]) => [1, 2].map((detail) => {
          const target = document.elementFromPoint(x, y);
          const tap = { bubbles: true, clientX: x, clientY: y, detail };
          target.dispatchEvent(new MouseEvent("click", tap));
          return target.className;
        })""",
        middle,
    )
    assert (phone.decisions, taps[1]) == (1, "shield")


@pytest.mark.parametrize("fault", ["throw new Error('dead')", "onmessage = () => {}"])
def test_a_dead_or_silent_worker_is_restarted(phone, fault):
    phone.context.add_init_script(
        f"""const [Real, wait] = [Worker, setTimeout];
        window.workers = 0;
        window.Worker = function (url, options) {{
          const faulty = URL.createObjectURL(new Blob([{json.dumps(fault)}]));
          return new Real(workers++ ? url : faulty, options);
        }};
        window.setTimeout = (action, time, ...rest) =>
          wait(action, time > 8e4 && workers < 2 ? 300 : time, ...rest);"""
    )
    phone.start(*GAME, seats="normal,human")
    assert (phone.decisions, phone.page.evaluate("workers")) == (1, 2)


def test_an_answer_after_leaving_is_discarded_and_a_fault_offers_a_report(phone):
    phone.context.add_init_script(
        """const post = Worker.prototype.postMessage;
        window.held = [];
        Worker.prototype.postMessage = function (message) {
          if (held) held.push(() => post.call(this, message)); else post.call(this, message);
          this.addEventListener("message", () => setTimeout(() => (window.answered = true)));
        };"""
    )
    phone.open("#/new/helms-deep-cards/standard?seed=3&seats=normal,human")
    phone.page.wait_for_function("held.length")
    phone.press("Leave the table")
    phone.page.evaluate("held.forEach((send) => send()); held = null")
    phone.page.wait_for_function("window.answered")
    assert "Turn 1, Red to play" in phone.reload().text

    phone.start(*GAME, seats="human,human", seed=3)
    phone.python("from hornburg.games.helms_deep_cards.rules import red\nred.settle = None")
    phone.tap("[data-choice]")
    report = download(phone, "Save a bug report").read_text()
    assert hornburg.load(report) == hornburg.new_game(*GAME, seed=3)
    assert "TypeError" in phone.errors.pop()
    assert phone.decisions == 0


@pytest.mark.soak
def test_files_round_trip_and_bad_ones_change_nothing(phone):
    phone.start(*GAME, seats="human,human").play(3)
    phone.press("Menu")
    exported = download(phone, "Export this game").read_bytes()
    phone.open("#/saved").tap(".list .icon-btn")
    phone.press("Delete")
    phone.press("Undo")
    phone.tap(".list .icon-btn")
    phone.press("Delete")

    def choose(data):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
        phone.page.set_input_files("input[type=file]", file)

    phone.press("Import")
    for data, cause in (
        (exported[:-99], "cut short"),
        (exported.replace(b"red", b"rod"), "altered|damaged"),
        (b'{"hornburg":"recipe"}', "recipe"),
        (b'{"a":' * 9999, "nested too deeply"),
        (b" " * 17_000_000, "too large"),
    ):
        choose(data)
        phone.page.wait_for_selector(f"#app >> text=/{cause}/")
    assert phone.page.evaluate("localStorage.length") == 1
    choose(exported)
    assert phone.wait().decisions == 3


@pytest.mark.soak
@pytest.mark.parametrize("game", hornburg.catalog())
def test_killing_the_page_at_random_points_loses_nothing(phone, game):
    seats = ["human", "random"][: len(hornburg.new_game(game).seats)]
    dice = random.Random(game)
    phone.start(game, "", seats=",".join(seats))
    for kill in range(10):
        if phone.play(dice.randint(1, 4), kill).result:
            phone.start(game, "", seats=",".join(seats), seed=kill)
        phone.tap_any(dice)
        shown, address, dying = phone.decisions, phone.page.url, phone.page
        dying.wait_for_timeout(dice.randint(0, 200))
        phone.page = phone.new_tab()
        dying.close()
        assert phone.open(address).wait().decisions >= shown
