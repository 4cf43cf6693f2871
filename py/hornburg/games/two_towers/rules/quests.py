"""Side quests, and what player cards do to questing and travel.

The main quest is the stage. The current quest is the main one, unless the first player has chosen
a side quest for this quest phase.
"""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.amounts import THAT_MUCH
from hornburg.games.two_towers.rules.binding import choose_number
from hornburg.games.two_towers.rules.choices import choose
from hornburg.games.two_towers.rules.effects import (
    can_become_active,
    make_active,
    on_cards,
    progress,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.phrases import listed
from hornburg.games.two_towers.rules.state import NONE, RULES_FRAME, Card, Saga
from hornburg.games.two_towers.rules.timing import effect, flow, happen
from hornburg.games.two_towers.rules.upkeep import fallen_side_quests
from hornburg.games.two_towers.rules.values import (
    FROM_VICTORY,
    bonus,
    committed_willpower,
    modifiers,
    rule,
    value,
)


def choose_the_quest(game: Saga) -> None:
    if side_quests := [it.uid for it in find(game, "staging side-quest")]:
        quests = listed([game.quest, *side_quests])
        game.within(RULES_FRAME, choose("current-quest", quests, _pursue()))


@flow("tt.pursue_quest")
def _pursue(game: Saga) -> None:
    if game.it != game.quest:
        game.side_quest = game.it
        game.tell(events.QuestChosen(game.ref(game.it)))


@effect("tt.defeat_side_quest")
def defeat_side_quest(game: Saga, uid: int) -> None:
    for card in [it for it in fallen_side_quests(game) if it.uid == uid]:
        game.tell(events.SideQuestDefeated(game.ref(uid)))
        game.announce("defeated", uid)
        is_there = any(game.names[it] == card.name for it in game.piles["victory"])
        is_spare = is_there and card.name in FROM_VICTORY
        moves.leave_play(game, card, moves.discard_pile(game, uid) if is_spare else "victory")


def _can_join(game: Saga, card: Card, exhausting: bool = False) -> bool:
    if game.phase != "quest" or card.zone != "area" or card.committed or rule(game, "no_staging"):
        return False
    return not (bonus(game, card, "cannot_quest") or (exhausting and card.exhausted))


@on_cards("tt.join_quest", _can_join)
def commit(game: Saga, card: Card, exhausting: bool = False) -> None:
    """To the quest, outside the step for that. It exhausts only if that is the effect's cost."""
    card.committed = True
    if exhausting:
        moves.exhaust(game, card)
    game.tell(events.Committed(card.holder, game.refs((card.uid,)), committed_willpower(game)))
    game.announce("committed", card.uid, card.holder, NONE, int(exhausting))
    game.announce("commits", NONE, card.holder)


def spare_reveals(game: Saga) -> None:
    """As staging starts. Ruling: the players who come last reveal fewer cards."""
    counts = {it: max(0, 1 + rule(game, "extra_reveals", it)) for it in game.order}
    total = sum(counts.values())
    kept = max(min(1, total), total - rule(game, "fewer_reveals_to_one"))
    spared = total - max(0, kept - rule(game, "fewer_reveals"))
    for seat in reversed(game.order):
        if fewer := min(spared, counts[seat]):
            add_lasting(game, "extra_reveals", -fewer, "phase", group="you", seat=seat)
            spared -= fewer


@flow("tt.divert_progress")
def divert_progress(game: Saga, amount: int, *passed: int) -> None:
    """Ruling: such a location may take its share before the active location does."""
    for card in find(game, "takes_quest_progress non-cannot_take_progress location"):
        if amount and card.uid not in passed and card.uid != game.active:
            most = min(amount, value(game, card, "quest_points") - card.progress)
            rest = _diverted(amount, card.uid, *passed)
            game.within(RULES_FRAME, choose_number(f"progress-aside:{card.name}", 0, most, rest))
            return
    game.then(("tt.quest_outcome", amount, False))


@flow("tt.diverted")
def _diverted(game: Saga, amount: int, uid: int, *passed: int) -> None:
    game.then(progress(uid, THAT_MUCH), divert_progress(amount - game.frame[4], uid, *passed))


def _quarry(game: Saga) -> list[Card]:
    return find(game, "ridden_down") if "ridden_down" in modifiers(game) else []


def choose_the_quarry(game: Saga, amount: int) -> bool:
    """If several enemies could take this progress as damage, ask the first player which does."""
    if len(_quarry(game)) < 2:
        return False
    active = game.board.get(game.active)
    if active and amount <= value(game, active, "quest_points") - active.progress:
        return False
    game.within(RULES_FRAME, choose("damage-enemy", "ridden_down", _ride_down(amount)))
    return True


@flow("tt.ride_down")
def _ride_down(game: Saga, amount: int) -> None:
    game.lasting = [it for it in game.lasting if it.stat != "ridden_down" or it.card == game.it]
    game._modifiers = None
    game.then(("tt.quest_outcome", amount, False))


def place_quest_progress(game: Saga, amount: int, failed: bool) -> int:
    """What questing yields. Returns how much of it reached the main quest."""
    if not failed and (quarry := _quarry(game)):
        moves.deal_damage(game, quarry[0], moves.fill_active_location(game, amount))
        return 0
    placed = moves.progress_on_quest(game, amount)
    return placed if game.side_quest == NONE else 0


@effect("tt.fail_quest")
def fail_quest(game: Saga, amount: int) -> None:
    for seat in game.order:
        if not rule(game, "spared_failure", seat):
            moves.change_threat(game, seat, amount)
            game.announce("threat-from-quest", NONE, seat, NONE, amount)


def _can_travel(game: Saga, card: Card) -> bool:
    return (
        card.zone == "staging"
        and can_become_active(game, card)
        and not bonus(game, card, "cannot_travel")
    )


@on_cards("tt.travel_to", _can_travel)
def travel_to(game: Saga, card: Card) -> None:
    """With no Travel cost. A location that was active returns to the staging area."""
    game.then(make_active(card.uid), happen("travelled", card.uid, game.first))
