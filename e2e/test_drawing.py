"""A redraw gives exactly the new HTML, and leaves alone the pieces that stay."""

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

_REDRAW = """([before, after]) => {
  const app = document.getElementById("app");
  hornburgPage.draw(before, "");
  const watcher = new MutationObserver(() => {});
  watcher.observe(app, { childList: true, subtree: true });
  hornburgPage.draw(after, "");
  const removed = watcher.takeRecords().flatMap((it) => [...it.removedNodes]);
  return [app.innerHTML, removed.map((it) => it.id)];
}"""

#: Pieces in order, each with the row that it is in.
rows = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 1)), unique_by=lambda it: it[0])


def drawn(pieces):
    def row(number):
        return "".join(f'<p id="p{it}">{it}</p>' for it, place in pieces if place == number)

    return f'<main><div id="upper">{row(0)}</div><div id="lower">{row(1)}</div></main>'


def test_pieces_come_go_and_change_places(phone):
    page = phone.open().page

    @given(rows, rows)
    @example([(0, 0), (1, 0)], [(1, 0), (2, 0), (0, 0)])
    @settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    def check(before, after):
        assert page.evaluate(_REDRAW, [drawn(before), drawn(after)])[0] == drawn(after)

    check()
    before, after = (drawn([(it, 0) for it in row]) for row in ((0, 1, 2, 3), (4, 1, 5, 2, 3)))
    assert page.evaluate(_REDRAW, [before, after]) == [after, ["p0"]]
