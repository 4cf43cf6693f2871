"""Everything that the army lists offer does something, is explained, and can be played by touch."""

import ast
import sys
from pathlib import Path

from hornburg.games.strategy_battle import rules
from hornburg.games.strategy_battle.content import lists as content
from hornburg.games.strategy_battle.content.profiles import profile_ids, profile_of
from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.traits import TRAITS, Trait
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS
from hornburg.games.strategy_battle.rules.special import lists
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.kit import MAN, at, fight, moves, play
from tests.games.strategy_battle.listed import TROLL, clash, field
from tools.pictures.studio import page_of

#: A hand weapon has no rule, and every engine fires by the other four.
PLAIN = {"hand-weapon", "accurate", "direct-shot", "piercing-shot", "raise-the-ladders"}


def read_traits():
    """Those that the rules' code looks at, beyond declaring, implying or listing them."""
    found = set()
    for name, module in list(sys.modules.items()):
        if not name.startswith(rules.__name__) or module is lists:
            continue
        tree = ast.parse(Path(module.__file__).read_text("utf-8"))
        for statement in tree.body:
            declares = isinstance(statement, ast.Assign) and any(
                isinstance(getattr(module, getattr(it, "id", ""), None), Trait)
                for it in statement.targets
            )
            names = (it.id for it in ast.walk(statement) if isinstance(it, ast.Name))
            values = () if declares else (getattr(module, it, None) for it in names)
            found |= {it for it in values if isinstance(it, Trait)}
    for hook in vars(hooks).values():
        if isinstance(hook, hooks.Hook):
            found |= {rule for rule, _ in (*hook._own, *hook._everyone)}
    return found


def acts(trait, read):
    numbers = trait.weapon or trait.armour or trait.banner
    return trait in read or numbers or any(acts(it, read) for it in trait.implies)


def test_every_listed_trait_has_behaviour_and_words():
    read, listed = read_traits(), set()
    assert not acts(Trait(), read)
    for profile in map(profile_of, profile_ids()):
        listed |= {*profile.wargear, *profile.options, *profile.rules}
        assert set(profile.powers) <= POWERS.keys() & GLOSSARY.keys()
    assert sorted(lists.list_ids()) == sorted(content.list_ids())
    listed |= {it for list_id in lists.list_ids() for it in lists.rules_of(list_id)}
    assert [it for it in sorted(listed - PLAIN) if not acts(TRAITS[it], read)] == []
    assert listed <= GLOSSARY.keys()


def test_the_break_points_of_the_lists_and_of_their_rules_agree():
    for list_id in lists.list_ids():
        hardy = "no-pain-no-fear" in lists.rules_of(list_id)
        assert content.army_list(list_id).break_percent == (66 if hardy else 50)


def test_a_place_is_shown_and_then_confirmed_by_touch():
    game, _, man = field("", ("saruman", 5), (MAN, 15))
    play(moves(game, EVIL), "cast:0:compel", "dice:1", dice=[6])
    table = Commander(game)
    assert 'class="reach"' in page_of(table)
    table.ground(30, 44)
    assert "movement" in table.text
    table.ground(15, 42)
    assert ('Move it 2" north?' in table.text, at(table.now(man))) == (True, (15, 44))
    table.press("There")
    assert at(table.now(man)) == (15, 42)


def test_a_brutal_power_attack_by_touch():
    game, troll, man = clash("", TROLL, MAN)
    fight(game, troll, 1, 6, 1, 1, until="brutal")
    table = Commander(game)
    table.press("Barge")
    table.ground(20, 44)
    table.press("There")
    assert (at(table.now(man)), table.asked) == ((14.69, 44), "move")
