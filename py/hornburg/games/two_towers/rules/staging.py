"""Revealing encounter cards, and moving through the quest deck."""

from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import STAGES, WHEN_REVEALED, Stage
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.choices import by, with_it
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.phrases import matches
from hornburg.games.two_towers.rules.state import NONE, RULES_FRAME, Card, Saga
from hornburg.games.two_towers.rules.timing import STAGE_FALLS, effect, flow, frame_of, happen
from hornburg.games.two_towers.rules.upkeep import stage_is_defeated
from hornburg.games.two_towers.rules.values import PLAYER_CARDS, bonus, has, reasons
from hornburg.kernel import Step


def _has_cards(game: Saga, *args: object) -> object:
    return game.deck() or (game.phase == "quest" and game.discards())


@flow("tt.reveal", can=_has_cards)
def reveal(game: Saga, amount: Amount = 1) -> None:
    """You reveal cards from the encounter deck, one after another."""
    left = work_out(game, amount)
    if left > 0 and not game.cut_short and game.you in game.order:
        uid = moves.top_encounter_card(game)
        if uid != NONE:
            game.then(reveal_card(uid), reveal(left - 1))


@effect("tt.reveal_card", can=lambda game, cards, *args: find(game, cards))
def reveal_card(game: Saga, cards: Cards, engaged: bool = False, from_deck: bool = True) -> None:
    """You reveal a particular card. An enemy may then be `engaged` with you, not staged."""
    for card in find(game, cards)[:1]:
        uid, seat = card.uid, game.you
        from_deck &= not (game.found_discarded and uid in game.piles["limbo"])
        from_top = from_deck and game.deck()[-1:] == [uid]
        moves.enter_play(game, uid, "revealed")
        game.show(events.Revealed(seat, game.ref(uid)))
        if from_deck:
            game.remember("left-the-deck", uid, seat)
        game.within(
            frame_of(NONE, seat, uid),
            happen("revealing", uid, seat, NONE, from_deck),
            resolve_revealed(uid),
            place_revealed(uid, engaged, from_deck, game.peril, from_top),
        )
        if "peril" in game.printed(uid).keywords:
            game.peril = seat


@effect("tt.resolve_revealed")
def resolve_revealed(game: Saga, uid: int) -> None:
    """Ruling: Doomed comes before the When Revealed text."""
    card = game.board.get(uid)
    if card is None:
        return
    moves.doom(game, game.printed(uid).doomed, uid)
    if card.name in WHEN_REVEALED and not card.cancelled:
        game.within(frame_of(uid, game.you), *WHEN_REVEALED[card.name])


@effect("tt.place_revealed")
def place_revealed(
    game: Saga, uid: int, engaged: bool, from_deck: bool, peril: str, from_top: bool = False
) -> None:
    game.peril, whence = peril, from_deck + from_top
    card = game.board.get(uid)
    if card is None:
        # An enemy that was destroyed on its way has been revealed all the same.
        if uid != NONE:
            game.announce("revealed", uid, game.you, NONE, whence)
        return
    surges = ("surge" in game.printed(uid).keywords) + bonus(game, card, "surge")
    if surges and _has_surge(game, card):
        game.announce("surged", uid, game.you)
    card.cancelled = False
    if card.zone == "revealed":
        if is_a(card, "treachery") or is_a(card, "event"):
            moves.leave_play(game, card, "encounter-discard")
        elif engaged and game.you in game.order:
            moves.move(game, uid, "engaged", game.you)
        elif is_a(card, "ally") and has(game, card, "follows_first"):
            moves.move(game, uid, "area", game.first)
        else:
            moves.move(game, uid, "staging")
    game.announce("revealed", uid, game.you, NONE, whence)
    moves.refill(game)
    if surges:
        game.then(surge(uid, surges))


def _has_surge(game: Saga, card: Card) -> bool:
    """Eleanor's replacement card is revealed as if by Surge, but is none."""
    given = [
        game.names[it] not in PLAYER_CARDS for it, _ in reasons(game, card, "surge") if it != NONE
    ]
    return any(given) or "surge" in game.printed(card.uid).keywords


@flow("tt.surge")
def surge(game: Saga, uid: int, times: int) -> None:
    game.tell(events.Surged(game.ref(uid)))
    game.then(reveal(times) if game.you in game.order else by("first", reveal(times)))


def _can_cancel(game: Saga, card: Card) -> bool:
    is_sure = has(game, card, "uncancellable") or "encounter" in game.printed(card.uid).keywords
    return card.zone == "revealed" and not card.cancelled and not is_sure


@on_cards("tt.cancel", lambda game, card: card.name in WHEN_REVEALED and _can_cancel(game, card))
def cancel_when_revealed(game: Saga, card: Card) -> None:
    """Its keywords still count."""
    card.cancelled = True
    game.tell(events.Cancelled(game.ref(card.uid), game.cause))
    game.announce("cancelled", card.uid)


@on_cards("tt.cancel_card", _can_cancel)
def cancel_and_shuffle_back(game: Saga, card: Card) -> None:
    """Keywords and all."""
    _cancel_whole(game, card, "encounter-deck")
    moves.shuffle(game, "encounter-deck")


@on_cards("tt.cancel_and_discard", _can_cancel)
def cancel_and_discard(game: Saga, card: Card) -> None:
    _cancel_whole(game, card, "encounter-discard")


@on_cards("tt.discard_unresolved", lambda game, card: card.zone == "revealed")
def discard_unresolved(game: Saga, card: Card) -> None:
    """That is not cancelling it."""
    game.tell(events.Put(game.ref(card.uid), "encounter-discard"))
    _never_stage(game, card, "encounter-discard")


@flow("tt.resolve_text")
def resolve_when_revealed(game: Saga, cards: Cards) -> None:
    """Of a card that is not revealed, so with none of its keywords."""
    for card in find(game, cards):
        game.within(frame_of(card.uid, game.you), *WHEN_REVEALED.get(card.name, ()))


def _cancel_whole(game: Saga, card: Card, pile: str) -> None:
    game.tell(events.Cancelled(game.ref(card.uid), game.cause))
    if card.name in WHEN_REVEALED:
        game.announce("cancelled", card.uid)
    _never_stage(game, card, pile)


def _never_stage(game: Saga, card: Card, pile: str) -> None:
    moves.leave_play(game, card, pile)
    for it in game.stack:
        if it[:2] == ("tt.place_revealed", card.uid):
            # Its Peril goes with it, so others may answer the card that replaces it.
            game.peril = str(it[4])
    # The same card may come straight back, and must not be staged twice.
    game.stack[:] = [
        (it[0], NONE, *it[2:])
        if it[:2] in (("tt.resolve_revealed", card.uid), ("tt.place_revealed", card.uid))
        else it
        for it in game.stack
    ]


@on_cards("tt.gain_surge")
def gain_surge(game: Saga, card: Card) -> None:
    add_lasting(game, "surge", 1, "phase", card=card.uid)


@effect("tt.discard_top", can=_has_cards)
def discard_top(game: Saga, *steps: Step) -> None:
    """Discard the encounter deck's top card. The steps follow with it as "it"."""
    uid = moves.top_encounter_card(game)
    if uid != NONE:
        moves.discard(game, uid)
        game.within(with_it(game, uid), *steps)


@effect("tt.discard_until", can=_has_cards)
def discard_until(game: Saga, phrase: str, *steps: Step) -> None:
    """Discard from the encounter deck until a card fits. The steps follow with it as "it"."""
    for _ in range(len(game.deck()) + len(game.discards())):
        uid = moves.top_encounter_card(game)
        if uid == NONE:
            return
        moves.discard(game, uid)
        if matches(game, game.card(uid), phrase):
            game.within(with_it(game, uid), *steps)
            return


@effect("tt.look", can=lambda game, cards: find(game, cards))
def look(game: Saga, cards: Cards) -> None:
    """You see hidden cards, such as "encounter-deck top:3", which stay where they are."""
    moves.refill(game)
    seen = [it.uid for it in find(game, cards)]
    moves.learn(game, (game.you,), *seen)
    game.tell(events.Looked(game.you, len(seen), game.cause))
    game.show(events.Saw(game.you, game.refs(seen)), to=(game.you,))


@flow("tt.end_quest_phase", can=lambda game: game.phase == "quest" and not game.cut_short)
def end_quest_phase(game: Saga) -> None:
    """No more cards are revealed, and the quest is not resolved."""
    if game.phase == "quest":
        game.cut_short = True
        game.tell(events.QuestCutShort())


@effect("tt.advance")
def advance(game: Saga, number: int) -> None:
    """To side A of the stage with this number."""
    name = PARTS[game.scenario].stages()[number - 1]
    if game.quest != NONE:
        moves.leave_play(game, game.board[game.quest], "removed")
    game.quest = uid = game.names.index(name)
    moves.enter_play(game, uid, "quest").front = True
    game.tell(events.StageShown(game.ref(uid), "A"))
    game.within(frame_of(uid, ""), *STAGES.get(name, Stage()).side_a, turn_stage_over(uid))


@effect("tt.turn_stage_over")
def turn_stage_over(game: Saga, uid: int) -> None:
    if game.quest == uid:
        game.board[uid].front = False
        game._modifiers = None
        game.tell(events.StageShown(game.ref(uid), "B"))
        game.then(*STAGES.get(game.names[uid], Stage()).side_b)


@flow("tt.defeat_stage")
def defeat_stage(game: Saga, answered: bool = False) -> None:
    if not stage_is_defeated(game):
        return
    if "defeated" in game.heeded and not answered:
        game.then(happen("defeated", game.quest), STAGE_FALLS)
        return
    printed = game.printed(game.quest)
    game.tell(events.StageDefeated(game.ref(game.quest)))
    if steps := STAGES.get(printed.id, Stage()).defeated:
        game.within(frame_of(game.quest, ""), *steps)
    elif printed.stage == len(PARTS[game.scenario].stages()):
        game.win()
    else:
        game.within(RULES_FRAME, advance(printed.stage + 1))
