"""The cards' pictures: every line draws, and a page is sent each picture once."""

import json
import re
from xml.etree import ElementTree

import pytest

from hornburg.games.two_towers.content.cards import CARDS, Printed
from hornburg.games.two_towers.screen.art import library, line_of, paint
from hornburg.games.two_towers.screen.art.compose import choose, compose
from hornburg.games.two_towers.screen.art.paths import shaped
from hornburg.shell.gallery import named_in
from tests.headless import Device

LINES = {code: it for prefix in library.prefixes() for code, it in library.lines(prefix).items()}


def check(svg):
    ElementTree.fromstring(svg)
    assert set(re.findall(r"(?:url\(|href=.)#([\w-]+)", svg)) <= set(re.findall(' id="(.*?)"', svg))


def test_every_line_and_every_name_in_the_cast_draws():
    for seed, line in (LINES | library.cast()).items():
        check(compose(line, seed))


def test_every_part_is_used():
    texts = [*LINES.values(), *library.cast().values(), "halo fist"]
    texts += [it.partition("\n")[2] for it in library.sources().values()]
    assert library.sources().keys() <= set(re.findall(r"[a-z][a-z-]*[a-z]", " ".join(texts)))


def test_a_named_person_has_the_same_face_on_every_card():
    faces = {}
    for card in CARDS.values():
        if card.unique and card.kind in ("hero", "ally") and card.title != "Beorn":
            slots = choose(line_of(card), card.code)
            face = [slots[it].part.name for it in ("body", "hair") if it in slots]
            assert faces.setdefault(card.title, face) == face, card.title
    assert choose(line_of(CARDS["pippin"]), "")["body"].part.name == "hobbit"


@pytest.mark.parametrize(
    ("facts", "slot", "part"),
    [
        ({"kind": "ally", "traits": ("Dwarf", "Warrior"), "hit_points": 2}, "body", "dwarf"),
        ({"kind": "ally", "traits": ("Creature", "Eagle"), "hit_points": 2}, "body", "eagle"),
        ({"kind": "ally", "traits": ("Gondor", "Ranger"), "hit_points": 2}, "weapon", "bow"),
        ({"kind": "hero", "title": "Éowyn", "unique": True, "hit_points": 3}, "hair", "waves"),
        ({"kind": "enemy", "sphere": "", "hit_points": 3}, "body", "orc"),
        ({"kind": "attachment", "traits": ("Mount",)}, "body", "horse"),
        ({"kind": "attachment", "traits": ("Item", "Pipe")}, "thing", "pipe"),
        ({"kind": "location", "sphere": "", "traits": ("Marsh",)}, "setting", "marsh"),
    ],
)
def test_a_card_without_a_line_is_drawn_from_its_facts(facts, slot, part):
    card = Printed(**{"id": "new", "code": "99001", "title": "New", "sphere": "lore", **facts})
    assert choose(line_of(card), card.code)[slot].part.name == part


def test_any_card_would_draw_without_its_line():
    for card in CARDS.values():
        assert choose(line_of(card._replace(code="99001")), card.code)


def test_a_path_is_mirrored_and_turned():
    assert shaped("M1 2l3 4h2z", True, False) == "M1 2l3 4h2zM-1.0 2.0 L-4.0 6.0 L-6.0 6.0 Z"
    assert shaped("M0 5L-18 9", False, True) == "M3.6 5.0 L-18.0 9.0 "


def test_each_picture_is_sent_once_and_is_never_in_the_page():
    device = Device("#/new/two-towers/the-uruk-hai?seed=1&seats=human")
    device.play(12)
    sent = [it[8:] for _, batch in device.actions("hang") for it in json.loads(batch)]
    assert len(sent) == len(set(sent))
    assert set(named_in(device.html)) <= set(sent)
    assert len(named_in(device.html)) > 8
    assert "linearGradient" in paint(sent[0])
    assert "linearGradient" not in device.html
