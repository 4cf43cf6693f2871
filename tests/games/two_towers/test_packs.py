"""A pack is files of its own, and costs nothing to a game that does not use it.

Cards stay loaded, so each case runs in a Python of its own.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

EXTRA = Path(__file__).parent / "extra_packs"
PRELUDE = """
import json, sys
import hornburg
from hornburg.games.two_towers import packs
packs.__path__ += sys.argv[1:]
"""


def run(script, *folders, given=""):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script, *map(str, folders)],
        input=given,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_new_pack_is_read_from_deck_lists_played_saved_and_shown():
    saved = run(
        """
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.screen import cards
from tests.games.two_towers.kit import Table

assert hornburg.read_deck("1x Dúnhere\\n3x Lamplighter (TLB)").cards == {"900001": 3}
assert CARDS["lamplighter"].pack == "The Lantern-bearers"
assert "kindle an unlit" in str(cards.face(CARDS["lamplighter"]))

deck = READY_MADE[0].as_option()
deck["cards"] |= {"900001": 3, "900002": 3, "900003": 3}
assert "trim-the-wick" in hornburg.new_game("two-towers", options={"decks": [deck]}).names

table = Table().fund().play("night-porter").play("lamplighter").play("lamplighter")
assert table.has("night-porter", "sentinel")
table.hand("trim-the-wick")
table.use("lamplighter", "trim-the-wick")
assert table.threat() == 24
assert table.labels == ["Read by the lamp", "Kindle a lantern"]
table.pick("Kindle")
del table.game.stack[0]  # The kit's own question.
print(hornburg.save(table.game))
""",
        EXTRA,
    )
    run(
        """
game = hornburg.load(sys.stdin.read())
assert game.view(game.to_act)["prompt"] == "Whose lantern?"
game.choose(game.choices()[1].id)
assert [it.resources for it in game.board.values() if it.name == "lamplighter"] == [0, 1]
""",
        EXTRA,
        given=saved,
    )


def test_the_computer_plays_a_new_packs_cards_well_with_no_word_about_them():
    run(
        """
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules.playing import window
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.test_opponent import advice, plays_on

# An event with an effect of its own is kept until it matters, and then aimed where it does most.
t = Table("treebeard merry pippin")
t.hand("dazzling-beam")
t.put("snaga")
assert advice(t.open()) == "End planning"
t.game.phase = "combat"
for name in ("aragorn-fellowship", "merry", "pippin"):
    t[name].exhausted = True
t["treebeard"].damage = 3
beast = t.put("oliphaunt", "engaged")
plays_on(t.do(window("shadows-dealt"), rounds.enemy_attacks(P1)))
assert t.names("discard") == ["dazzling-beam"]
assert (t.value(beast, "attack"), t.value("snaga", "attack")) == (3, 3)
assert t["treebeard"].damage == 3

# An attachment goes on the location whose Threat weighs most.
t = Table().fund(1)
t.hand("brass-lantern")
for name in ("the-wold", "helms-gate", "eastemnet"):
    t.put(name)
assert plays_on(t.open())["brass-lantern"].host == t["helms-gate"].uid

# An ally is bought, and of its two options the one that does something is taken.
t = Table().fund(1)
t.hand("lamplighter")
t.deck("gondorian-spearman " * 9)
assert "lamplighter" in plays_on(t.open())
t.game.phase = "combat"
plays_on(t.do(rounds.enemies_done(), window("enemies-done")))
assert len(t.game.deck(P1)) == 28 and t["lamplighter"].resources == 0
""",
        EXTRA,
    )


COUNT = """
from hornburg.games.two_towers.content import cards, wording
from hornburg.games.two_towers.rules import abilities, loading

game = hornburg.load(hornburg.save(hornburg.new_game("two-towers", seed=1)))
for _ in range(60):
    game.view(game.to_act)
    game.choose(hornburg.opponent("normal", 1).pick(game))
print(json.dumps({
    "imported": sorted(it for it in sys.modules if it.startswith(cards.PACKS)),
    "parsed": cards.parse_card.cache_info().misses,
    "wordings": wording._read.cache_info().misses,
    "declared": sorted(loading.FACTS),
    "held": sorted(set(game.names)),
}))
"""


def test_a_game_loads_its_own_cards_however_many_others_there_are(tmp_path):
    for pack in range(10):
        folder = tmp_path / f"filler_{pack}"
        folder.mkdir()
        rows = [
            {"id": f"filler-{pack}-{n}", "code": f"9{pack}{n:03}", "title": "F", "kind": "ally"}
            for n in range(71)
        ]
        (folder / "facts.jsonl").write_text("".join(json.dumps(it) + "\n" for it in rows))
        (folder / "wording.json").write_text("not to be read")
        (folder / "__init__.py").write_text("raise AssertionError('not to be imported')")
    counted = json.loads(run(COUNT))
    assert json.loads(run(COUNT, tmp_path)) == counted
    assert counted["declared"] == counted["held"]
    assert counted["parsed"] <= len(counted["held"]) + 3
    assert not [it for it in counted["imported"] if "shelob" in it or "helms_deep" in it]


def test_a_pack_that_repeats_an_id_is_refused_by_name(tmp_path):
    (tmp_path / "twin").mkdir()
    (tmp_path / "twin/facts.jsonl").write_text('{"id": "feint", "code": "900001"}\n')
    script = """
try:
    hornburg.new_game("two-towers")
except ValueError as error:
    print(error)
"""
    assert run(script, tmp_path).startswith("twin: each card is one line, with a new id")
