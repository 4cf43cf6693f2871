"""Later starts come from a snapshot of Python's memory, and never depend on it."""

import pytest

GAME = ("helms-deep-cards", "standard")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"

_CUT_SHORT = """async () => {
  const shelf = await caches.open((await caches.keys()).find((it) => it.includes("snapshot")));
  const [address] = await shelf.keys();
  const kept = await shelf.match(address);
  await shelf.put(address, new Response((await kept.blob()).slice(0, 9999), kept));
}"""


def is_from_snapshot(player):
    return player.python("import sys", "'hornburg.shell.table.page' in sys.modules")


@pytest.mark.parametrize("device", [{}, {"user_agent": IPHONE}], ids=["android", "iphone"])
def test_a_later_start_plays_from_the_snapshot_with_fresh_dice(new_player, host, device):
    phone = new_player(offline=True, **device).open().saved_for_offline()
    assert not is_from_snapshot(phone)
    host.stop()
    seeds = set()
    for _ in range(2):
        assert is_from_snapshot(phone.reload())
        seeds.add(phone.python("from hornburg.kernel import game", "game.settle_seed(None)"))
    assert len(seeds) == 2
    assert phone.start(*GAME, seats="normal,human").play(4).decisions >= 5


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("strategy-battle", "human,easy"),
        pytest.param("two-towers", "human", marks=pytest.mark.soak),
    ],
)
def test_a_large_game_starts_from_a_snapshot_of_its_own(new_player, game, seats):
    phone = new_player(offline=True).start(game, "", seats=seats)
    phone.saved_for_offline().with_snapshot_of(game).reload()
    assert phone.python("import gc", "gc.get_freeze_count()")
    assert phone.play(2).decisions >= 2


def test_a_damaged_snapshot_is_replaced_and_one_that_crashed_is_not_tried_again(new_player):
    phone = new_player(offline=True).open().saved_for_offline()
    phone.page.evaluate(_CUT_SHORT)
    assert not is_from_snapshot(phone.reload().saved_for_offline())
    phone.context.add_init_script(
        "if (sessionStorage.crash) Storage.prototype.removeItem = () => {}"
    )
    phone.page.evaluate("sessionStorage.crash = 'leaves its mark behind'")
    assert is_from_snapshot(phone.reload())
    phone.page.evaluate("sessionStorage.clear()")
    assert not is_from_snapshot(phone.reload())
    assert phone.start(*GAME, seats="normal,human").decisions == 1
