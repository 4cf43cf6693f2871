"""What the build adds to the source: styles for old browsers, notices and credits."""

import json
import re

import pytest

from tools import scripts
from tools.site import art, floor, notices
from tools.site.workshop import ROOT, BuildFailed


def test_the_games_styles_are_built_for_the_floor():
    for game_id, data in art.games_art().items():
        css = re.sub(r"@(media|container|supports|keyframes)[^{]*\{", "", json.loads(data)["css"])
        assert not re.search(r"\{[^{}]*\{", css), f"{game_id} has nested rules"
        assert css.count("mask-image") == 2 * css.count("-webkit-mask-image")


def test_no_game_marks_a_state_with_a_class_that_the_shell_styles_everywhere():
    shell = "\n".join(it.read_text("utf-8") for it in ROOT.glob("static/css/*.css"))
    everywhere = set(re.findall(r"(?m)(?:^|[,}]\s*)\.([a-z][\w-]*)\s*(?=[{,])", shell))
    assert {"btn", "kept-tap"} <= everywhere
    for path in ROOT.glob("py/hornburg/games/**/*.css"):
        selectors = re.sub(r"\{[^{}]*\}", "{}", path.read_text("utf-8"))
        assert not everywhere & set(re.findall(r"(?<=[\w\])])\.([a-z][\w-]*)", selectors)), path


def test_every_page_states_the_same_floor():
    assert floor.IN_WORDS in " ".join((ROOT / "README.md").read_text("utf-8").split())
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for name, version in re.findall(
            r"(Safari|Chrome|Firefox) (\d+\.?\d+)", path.read_text("utf-8")
        ):
            assert floor.FLOOR[name] == version, path


def test_each_icon_is_credited_to_its_artist():
    credited = notices.icons_by_artist(["broadsword", "castle"])
    assert "broadsword" in credited["Lorc"]
    assert "castle" in credited["Delapouite"]
    assert "Skoll" not in credited
    with pytest.raises(BuildFailed, match="who drew no-such-icon"):
        notices.icons_by_artist(["no-such-icon"])


def test_the_list_of_unchecked_scripts_never_grows():
    assert len(scripts.unchecked()) <= 28
    assert all((ROOT / it).exists() for it in scripts.unchecked())
