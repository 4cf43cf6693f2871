import json
import re
from pathlib import Path

from hornburg.games.two_towers.content.cards import CARDS, pack_folders
from hornburg.games.two_towers.content.keywords import explain, printed_keywords
from hornburg.games.two_towers.content.wording import wording_of


def test_every_face_has_wording_and_nothing_else_does():
    for folder, path in pack_folders().items():
        worded = json.loads(Path(path, "wording.json").read_text("utf-8"))
        assert list(worded) == [it.id for it in CARDS.values() if it.folder == folder]


def test_wording_agrees_with_the_facts():
    for card in CARDS.values():
        text = wording_of(card.id)
        assert bool(text.shadow) == card.shadow, card.title
        assert bool(text.front) == (card.kind in ("quest", "campaign")) or card.kind == "contract"
        assert text.rules or card.kind == "ally", card.title
        for line in filter(None, f"{text.rules}\n{text.shadow}\n{text.front}".split("\n")):
            assert re.fullmatch(r"[A-ZÉÓ+−]\S*( \S+)*[.!]", line), line


def test_every_printed_keyword_is_explained_with_its_number():
    assert all(explain(it) for card in CARDS.values() for it in printed_keywords(card))
    assert printed_keywords(CARDS["ugluk"]) == ["Toughness 3", "Victory 5"]
    assert printed_keywords(CARDS["haradrim-archer"]) == ["Archery X"]
    assert explain("Toughness 3") == "Each time it would take damage, subtract 3 from that damage."
