"""The camera, cutscenes and lessons, which need a real page and real time."""

from e2e.driver import SMALL_PHONE
from hornburg.ui import h
from hornburg.ui.widgets import viewport

_MIDDLE = """() => {
  const box = (it) => document.querySelector(it).getBoundingClientRect();
  const [pane, world] = [box(".pane"), box(".world")];
  const scale = world.width / 4000;
  const across = pane.x + pane.width / 2 - world.x;
  return [across, pane.y + pane.height / 2 - world.y].map((it) => Math.round(it / scale / 100));
}"""


def show(page, watching=False, subject=None, **boxes):
    """A drawing 4,000 square, with a dot near its far corner."""
    dot = h("circle.dot", cx=3000, cy=3000, r=20)
    view = viewport("view", (4000, 4000), dot, label="Table", max_zoom=20, enough=1, **boxes)
    coach = subject and h("aside", id="lesson", data_subject=subject)
    html = h("main.frame", view, coach, data_watching=watching, style="height:100%")
    page.evaluate("(html) => hornburgPage.draw(html, '')", html)


def arrives_at(page, x, y):
    page.wait_for_function(f"({_MIDDLE})().join() == '{x},{y}'", timeout=20_000)


def test_the_camera_shows_what_others_did_and_gives_the_view_back(new_player):
    page = new_player(speed="fast").open().page
    own, theirs, next_question = (
        (x - 50, y - 50, 100, 100) for x, y in ((500, 500), (3000, 900), (1500, 3000))
    )
    show(page, focus=own)
    arrives_at(page, 5, 5)
    show(page, watching=True, focus=own, glance=theirs)
    arrives_at(page, 30, 9)
    show(page, focus=own, glance=theirs)
    assert page.evaluate(_MIDDLE) == [30, 9]
    arrives_at(page, 5, 5)

    show(page, watching=True, focus=own, glance=next_question)
    arrives_at(page, 15, 30)
    show(page, focus=theirs, glance=next_question)
    arrives_at(page, 30, 9)

    show(page, focus=theirs, subject=".dot")
    arrives_at(page, 30, 30)


def test_an_opening_passes_axe_sounds_and_gives_way_to_the_keyboard(new_player):
    phone = new_player(SMALL_PHONE, speed="normal", reduced_motion="reduce").open()
    page = phone.page
    for game in page.locator("a.game").all():
        box = game.bounding_box()
        assert box["y"] + box["height"] <= SMALL_PHONE[1], "a game is not on the first screen"
    phone.open("#/settings").tap("[data-tap*=sound]")
    phone.open("#/setup/helms-deep-cards")
    page.evaluate(
        "AudioContext.prototype.resume = async () => {};"
        "window.tones = 0; const { start } = OscillatorNode.prototype;"
        "OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) }; 0"
    )
    page.get_by_role("button", name="Start", exact=True).press("Enter")
    page.wait_for_selector(".cutscene")
    page.wait_for_function("tones > 10")
    running = "document.getAnimations().filter((it) => it.playState == 'running').length"
    assert not page.evaluate(running)
    assert not phone.accessibility_faults()
    page.keyboard.press("Enter")
    page.wait_for_selector(".card.target")
    phone.play(1).press("Show it again")
    page.wait_for_selector("#rerun")
    page.wait_for_selector(".card.target")
