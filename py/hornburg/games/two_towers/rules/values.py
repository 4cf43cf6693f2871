"""A card's numbers and states: what is printed, plus constant abilities and lasting effects."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import SPHERES
from hornburg.games.two_towers.rules.loading import FACTS, PRINTED_VALUES
from hornburg.games.two_towers.rules.phrases import fitting, matches
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.terms import RULES

Test: TypeAlias = Callable[[Saga], object]
ANY = -2

CHARACTERS = fitting("character")
PLAYER_CARDS = fitting("player-card")
_ENEMIES = fitting("enemy")
_KEYWORDS = frozenset(("ranged", "sentinel", "indestructible"))
SECRECY_THREAT = 20
ICONS = {sphere: f"{sphere}_icon" for sphere in SPHERES[:4]}
#: While one of these states is in force anywhere, `modifiers` also has these keys, which send
#: what reads them the long way round.
_FLAGS = {
    "no_willpower": ("~willpower",),
    "firm_willpower": ("~willpower",),
    "no_defense": ("~defense",),
    "defends_with_willpower": ("~defense",),
    "zero_threat": ("~threat",),
    "one_quest_point": ("~quest_points",),
    "blank": ("~archery", "~toughness", "~mire"),
} | dict.fromkeys((*ICONS.values(), "may_pay", "cannot_pay", "no_match"), ("~paying",))
_FLAG_OF = {flag[1:]: flag for flags in _FLAGS.values() for flag in flags}


class Constant(NamedTuple):
    stat: str
    amount: int | Callable[[Saga], int]
    #: "this", "host" or a group; for a rule, "you", "first" or "players".
    on: str
    when: Test | None


CONSTANTS: dict[str, list[Constant]] = {}
#: Those that work from the victory display.
FROM_VICTORY: dict[str, list[Constant]] = {}


class Modifier(NamedTuple):
    #: A uid, or ANY to go by the group.
    target: int
    group: str
    amount: int | Callable[[Saga], int]
    when: Test | None
    source: int
    #: The card in play whose text this is. A lasting effect has none.
    text_of: Card | None
    seat: str


def modifiers(game: Saga) -> dict[str, list[Modifier]]:
    """Everything in force, by stat. Whatever changes that sets `game._modifiers` to None."""
    found: dict[str, list[Modifier]] | None = game._modifiers
    if found is not None:
        return found
    found = game._modifiers = {}
    make = tuple.__new__
    for card in game.board.values():
        if card.name in CONSTANTS and not card.front and card.zone != "captive":
            this = game.lent.get(card.uid, card.uid) if game.lent else card.uid
            for stat, amount, on, when in CONSTANTS[card.name]:
                target = this if on == "this" else card.host if on == "host" else ANY
                modifier = make(Modifier, (target, on, amount, when, card.uid, card, ""))
                found.setdefault(stat, []).append(modifier)
    for uid in game.piles["victory"] if "side-quests" in game.heeded else ():
        for stat, amount, on, when in FROM_VICTORY.get(game.names[uid], ()):
            found.setdefault(stat, []).append(Modifier(ANY, on, amount, when, uid, None, ""))
    for it in game.lasting:
        target = ANY if it.group else it.card
        modifier = make(Modifier, (target, it.group, it.amount, None, it.source, None, it.seat))
        found.setdefault(it.stat, []).append(modifier)
    if not found.keys().isdisjoint(_FLAGS.keys()):
        for state in [it for it in found if it in _FLAGS]:
            for flag in _FLAGS[state]:
                found[flag] = []
    return found


def controller(game: Saga, card: Card) -> str:
    """Whom a card's text calls "you": its holder, or its host's."""
    if card.holder or card.host not in game.board:
        return card.holder
    return game.board[card.host].holder


def _worth(
    game: Saga, modifier: Modifier, card: Card | None, seat: str = "", resistible: bool = True
) -> int:
    """What a modifier adds to a card, or with no card to a seat's rule."""
    target, group, amount, when, source, text_of, you = modifier
    in_force = game._modifiers
    if text_of:
        if "blank" in in_force and is_blank(game, text_of):
            return 0
        you = text_of.holder or controller(game, text_of)
    if card is None:
        if (group == "you" and you != seat) or (group == "first" and seat != game.first):
            return 0
    elif "immune" in in_force and resistible and resists(game, card, source):
        return 0
    if type(amount) is int and when is None and target != ANY:
        return amount
    outer = game.frame
    game.frame = (source, you, card.uid if card else NONE, NONE, 0, seat)
    try:
        if (card and target == ANY and not matches(game, card, group)) or (when and not when(game)):
            return 0
        return amount if isinstance(amount, int) else amount(game)
    finally:
        game.frame = outer


def bonus(game: Saga, card: Card, stat: str) -> int:
    found = (game._modifiers or modifiers(game)).get(stat)
    if not found:
        return 0
    total, uid = 0, card.uid
    for modifier in found:
        if modifier[0] == uid or modifier[0] == ANY:
            total += _worth(game, modifier, card)
    return total


def bonus_against(game: Saga, card: Card, stat: str, seat: str) -> int:
    """As `bonus`, for a modifier that may concern one player, who is its frame's "who"."""
    return sum(
        _worth(game, it, card, seat)
        for it in modifiers(game).get(stat, ())
        if it.target == ANY or (it.target == card.uid and it.seat in ("", seat))
    )


def _unusual_value(game: Saga, card: Card, stat: str) -> int:
    total = PRINTED_VALUES[card.name].get(stat, 0)
    if stat == "willpower":
        if bonus(game, card, "firm_willpower"):
            return total + sum(it for _, it in reasons(game, card, stat) if it > 0)
        if bonus(game, card, "no_willpower"):
            return 0
    elif stat == "defense":
        if bonus(game, card, "no_defense"):
            return 0
        if bonus(game, card, "defends_with_willpower"):
            return value(game, card, "willpower")
    elif stat == "threat":
        if bonus(game, card, "zero_threat"):
            return 0
    elif stat == "quest_points":
        if bonus(game, card, "one_quest_point"):
            return 1
    elif total and is_blank(game, card):
        total = 0
    return max(0, total + bonus(game, card, stat))


def value(game: Saga, card: Card, stat: str) -> int:
    """One of a card's numbers as it stands, never below 0."""
    in_force = game._modifiers or modifiers(game)
    if _FLAG_OF.get(stat) in in_force:
        return _unusual_value(game, card, stat)
    total = PRINTED_VALUES[card.name].get(stat, 0)
    if stat in in_force:
        total += bonus(game, card, stat)
    return total if total > 0 else 0


def has(game: Saga, card: Card, state: str) -> bool:
    """Whether a card has a keyword or any other of `terms.STATES`."""
    printed = PRINTED_VALUES[card.name].get(state, 0)
    if printed and state in _KEYWORDS and is_blank(game, card):
        printed = 0
    return printed + bonus(game, card, state) > 0


def has_trait(game: Saga, card: Card, trait: str) -> bool:
    if trait in FACTS[card.name].traits:
        return card.kind != "facedown"
    return trait in card.marks or bonus(game, card, trait) > 0


def gained_traits(game: Saga, card: Card) -> tuple[str, ...]:
    return tuple([it for it in modifiers(game) if it[0].isupper() and bonus(game, card, it) > 0])


def traits_of(game: Saga, card: Card) -> set[str]:
    printed = () if card.kind == "facedown" else FACTS[card.name].traits
    return {*printed, *gained_traits(game, card), *(it for it in card.marks if it[0].isupper())}


def belongs_to(game: Saga, card: Card, sphere: str) -> bool:
    """By its printed icon, or one that it has gained."""
    if FACTS[card.name].sphere == sphere:
        return True
    return sphere in ICONS and bonus(game, card, ICONS[sphere]) > 0


def is_blank(game: Saga, card: Card) -> bool:
    """Immunity is part of a card's text, so it does not undo a blank that is in place."""
    if card.front or card.zone == "captive":
        return True
    for it in (game._modifiers or modifiers(game)).get("blank", ()):
        if it.target in (card.uid, ANY) and _worth(game, it, card, "", False):
            return True
    return False


def resists(game: Saga, card: Card, source: int) -> bool:
    """Whether a card is immune to the effects of this one."""
    if source in (NONE, card.uid) or game.names[source] not in PLAYER_CARDS:
        return False
    if not bonus(game, card, "immune"):
        return False
    return not (
        game.printed(source).sphere == "fellowship" and has(game, card, "open_to_fellowship")
    )


def remaining(game: Saga, card: Card) -> int:
    return max(0, value(game, card, "hit_points") - card.damage)


def rule(game: Saga, stat: str, seat: str = "") -> int:
    """One of `terms.RULES`, for a seat or for the whole table."""
    found = (game._modifiers or modifiers(game)).get(stat)
    return sum(_worth(game, it, None, seat) for it in found) if found else 0


def reasons(game: Saga, card: Card | None, stat: str, seat: str = "") -> list[tuple[int, int]]:
    """The (source, amount) of each modifier that bears on a card's stat, or on a rule."""
    found = [
        (it.source, _worth(game, it, card, seat))
        for it in modifiers(game).get(stat, ())
        if stat in RULES or (card and it.target in (card.uid, ANY))
    ]
    return [it for it in found if it[1]]


def threat_of(game: Saga, seat: str) -> int:
    """A player's threat as cards and engagement checks read it. Elimination reads the dial."""
    threat = game.players[seat].threat
    return SECRECY_THREAT if threat > SECRECY_THREAT and rule(game, "low_profile", seat) else threat


def engaged_with(game: Saga, enemy: Card) -> str:
    if enemy.zone == "engaged":
        return enemy.holder
    if enemy.zone != "staging":
        return ""
    for attack in game.attacks:
        if attack.anywhere and attack.enemy == enemy.uid:
            return attack.seat
    return game.first if bonus(game, enemy, "considered_engaged") else ""


def threat_in_staging(game: Saga, card: Card) -> int:
    """What one card adds to the staging area's total."""
    if card.zone == "staging" or (card.zone == "engaged" and bonus(game, card, "adds_threat")):
        return 0 if bonus(game, card, "no_threat") else value(game, card, "threat")
    return 0


def staging_threat(game: Saga) -> int:
    cards = sum(threat_in_staging(game, it) for it in game.board.values())
    return max(0, cards + rule(game, "staging_threat"))


def is_battle(game: Saga) -> bool:
    quest = game.board.get(game.current_quest)
    return quest is not None and has(game, quest, "battle")


def quest_strength(game: Saga, card: Card) -> int:
    """What a character adds to the current quest."""
    fights = is_battle(game) or bonus(game, card, "quests_with_attack")
    return value(game, card, "attack" if fights else "willpower")


def committed_willpower(game: Saga) -> int:
    committed = [it for it in game.board.values() if it.committed]
    if is_battle(game) or "quests_with_attack" in modifiers(game):
        return sum(quest_strength(game, it) for it in committed)
    return sum(value(game, it, "willpower") for it in committed)


def archery_total(game: Saga) -> int:
    enemies = sum(value(game, it, "archery") for it in game.board.values() if it.name in _ENEMIES)
    return max(0, enemies + rule(game, "archery_total"))
