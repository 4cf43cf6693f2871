"""What a position must obey once an effect is done: destruction, exploring and elimination."""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.loading import PRINTED_VALUES
from hornburg.games.two_towers.rules.phrases import fitting
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.values import CHARACTERS, bonus, has, modifiers, rule, value

MOST_RESTRICTED = 2
_HEROES, _ALLIES, _LOCATIONS = fitting("hero"), fitting("ally", "player-card"), fitting("location")


def stage_is_defeated(game: Saga) -> bool:
    quest = game.board.get(game.quest)
    if quest is None or not quest.progress or quest.front:
        return False
    needed = value(game, quest, "quest_points")
    printed = game.printed(quest.uid)
    if not (printed.quest_points or printed.variable):
        return False
    return quest.progress >= needed and not bonus(game, quest, "cannot_advance")


def one_thing_gives(game: Saga) -> bool:
    """Apply the first rule that the position breaks, if any."""
    with_heroes = []
    in_force = game._modifiers or modifiers(game)
    if (game.recast or "becomes_hero" in in_force) and _change_of_rank(game):
        return True
    any_barred = not in_force.keys().isdisjoint(moves.BARS_ON_ATTACHING)
    is_changed = "hit_points" in in_force
    for card in game.board.values():
        if card.damage:
            if is_changed:
                most = value(game, card, "hit_points")
            else:
                most = PRINTED_VALUES[card.name].get("hit_points", 0)
            if card.damage >= most and not has(game, card, "indestructible"):
                moves.defeat(game, card, "destroyed")
                return True
        elif card.zone == "attached":
            host = game.board.get(card.host) if any_barred else None
            if host and not card.front and not moves.may_attach(game, card, host):
                moves.discard(game, card.uid)
                return True
        elif (card.progress or card.resources) and card.name in _LOCATIONS and _gives(game, card):
            return True
        if card.zone == "area" and (card.name in _HEROES or card.kind == "hero"):
            with_heroes.append(card.holder)
    for seat in game.order:
        if game.players[seat].threat >= moves.ELIMINATING_THREAT and not _is_reprieved(game, seat):
            moves.eliminate(game, seat, "threat")
            return True
        if seat not in with_heroes and not _has_lent_a_hero(game, seat):
            moves.eliminate(game, seat, "heroes-lost")
            return True
    hero = game.board.get(game.fellowship)
    if hero and hero.holder != game.order[0]:
        moves.move(game, hero.uid, "area", game.order[0])
        return True
    return "follows_first" in in_force and _follow_the_first_player(game)


def _gives(game: Saga, location: Card) -> bool:
    if location.progress and location.progress >= value(game, location, "quest_points"):
        moves.defeat(game, location, "explored")
    elif location.resources >= value(game, location, "mire") > 0:
        game.announce("sank", location.uid)
        game.tell(events.Sank(game.ref(location.uid)))
        moves.leave_play(game, location, "encounter-discard")
    else:
        return False
    return True


def _follow_the_first_player(game: Saga) -> bool:
    first = game.order[0]
    for modifier in modifiers(game).get("follows_first", ()):
        for card in [game.board[modifier.target]] if modifier.target >= 0 else game.board.values():
            if (
                card.holder != first
                and card.zone not in ("revealed", "captive")
                and has(game, card, "follows_first")
            ):
                moves.move(game, card.uid, "area" if card.name in CHARACTERS else "engaged", first)
                return True
    return False


def _change_of_rank(game: Saga) -> bool:
    """An ally becomes a hero, or an ally again. That is neither entering nor leaving play."""
    for card in game.board.values():
        if card.name in _ALLIES and card.zone == "area":
            kind = "hero" if bonus(game, card, "becomes_hero") else ""
            if kind != card.kind:
                moves.recast(game, card, kind)
                game.tell(events.Recast(game.ref(card.uid), kind or "ally"))
                return True
    return False


def _is_reprieved(game: Saga, seat: str) -> bool:
    """A card takes the place of this elimination. The marker waits until it has had its say."""
    marker = ("tt.reprieved", seat)
    if marker not in game.stack and rule(game, "reprieve", seat):
        game.then(marker)
        game.announce("threat-limit", seat=seat)
    return marker in game.stack


def _has_lent_a_hero(game: Saga, seat: str) -> bool:
    lent = [it for it in game.board.values() if it.zone == "area" and game.owners[it.uid] == seat]
    return any(is_a(it, "hero") for it in lent)


def is_overloaded(game: Saga, host: Card) -> bool:
    """Whether it has more Restricted attachments than it may."""
    carried = [it for it in game.board.values() if it.host == host.uid and not it.front]
    slots = sum(value(game, it, "restricted") for it in carried)
    return slots > MOST_RESTRICTED + bonus(game, host, "extra_restricted")


def fallen_side_quests(game: Saga) -> list[Card]:
    quests = [it for it in game.board.values() if it.progress and is_a(it, "side-quest")]
    return [it for it in quests if it.progress >= value(game, it, "quest_points")]
