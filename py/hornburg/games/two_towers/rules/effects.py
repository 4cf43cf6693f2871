"""The vocabulary of effects on cards, players and the quest.

An effect on cards applies to each card of a group that it can change, and passes over those that
are immune to the card that it comes from.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.choices import ON_POOLS, choose
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.state import DECK, HAND, NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import effect, flow, frame_of
from hornburg.games.two_towers.rules.upkeep import is_overloaded
from hornburg.games.two_towers.rules.values import (
    PLAYER_CARDS,
    bonus,
    bonus_against,
    controller,
    has,
    resists,
    rule,
)
from hornburg.kernel import Step

P = ParamSpec("P")


def affected(game: Saga, cards: Cards) -> list[Card]:
    source = game.frame[0]
    return [it for it in find(game, cards) if not (it.zone and resists(game, it, source))]


def on_cards(
    name: str,
    able: Callable[..., object] = lambda game, card, *args: card.zone,
    *,
    on_pools: bool = False,
) -> Callable[[Callable[Concatenate[Saga, Card, P], None]], Callable[Concatenate[Cards, P], Step]]:
    """Declare `function(game, card, *args)` as an effect on each card that is `able`.

    One that is `on_pools` reaches immune cards too.
    """
    if on_pools:
        ON_POOLS.add(name)

    def register(
        function: Callable[Concatenate[Saga, Card, P], None],
    ) -> Callable[Concatenate[Cards, P], Step]:
        apply: Callable[..., None] = function

        def possible(game: Saga, cards: Cards, *args: Any) -> bool:
            for it in find(game, cards):
                if able(game, it, *args) and (
                    on_pools or not (it.zone and resists(game, it, game.frame[0]))
                ):
                    return True
            return False

        def run(game: Saga, cards: Cards, *args: Any) -> None:
            reached, source = [], game.frame[0]
            for it in find(game, cards):
                is_immune = not on_pools and it.zone and resists(game, it, source)
                if not is_immune and able(game, it, *args):
                    reached.append(it)
            for card in reached:
                # An attachment may have gone with an earlier card of the group.
                if not card.zone or card.uid in game.board:
                    apply(game, card, *args)

        run.__doc__ = function.__doc__
        made: Callable[..., Step] = effect(name, possible)(run)
        return made

    return register


# Readiness, damage and tokens


@on_cards("tt.exhaust", lambda game, card: card.zone and not card.exhausted)
def exhaust(game: Saga, card: Card) -> None:
    game.tell(events.Exhausted(game.ref(card.uid)))
    moves.exhaust(game, card)


@on_cards("tt.ready", lambda game, card: card.exhausted and not bonus(game, card, "cannot_ready"))
def ready(game: Saga, card: Card) -> None:
    moves.ready(game, card)
    game.tell(events.Readied(game.ref(card.uid)))


@on_cards("tt.uncommit", lambda game, card: card.committed)
def uncommit(game: Saga, card: Card) -> None:
    card.committed = False
    game.tell(events.Uncommitted(game.ref(card.uid)))
    game.announce("uncommitted", card.uid, card.holder)


def _can_be_hurt(game: Saga, card: Card, amount: Amount) -> object:
    return card.zone and moves.damage_taken(game, card, work_out(game, amount))


@on_cards("tt.damage", _can_be_hurt)
def damage(game: Saga, card: Card, amount: Amount) -> None:
    moves.deal_damage(game, card, work_out(game, amount))


@on_cards("tt.heal", lambda game, card, *args: card.damage)
def heal(game: Saga, card: Card, amount: Amount = 99) -> None:
    healed = min(card.damage, work_out(game, amount))
    card.damage -= healed
    game.tell(events.Healed(game.ref(card.uid), healed))
    game.announce("healed", card.uid, card.holder, game.source, healed)


def can_gain(game: Saga, card: Card, amount: Amount) -> object:
    if is_a(card, "hero") and rule(game, "cannot_gain", card.holder):
        return False
    return card.zone and work_out(game, amount) > 0


@on_cards("tt.add_resources", can_gain, on_pools=True)
def add_resources(game: Saga, card: Card, amount: Amount) -> None:
    """To a hero's pool, or as tokens on any other card."""
    added = work_out(game, amount)
    moves.add_resources(game, card, added)
    for kind in ("resources-added", "resources-gained") if is_a(card, "hero") else ():
        game.announce(kind, card.uid, card.holder, game.source, added)


@on_cards(
    "tt.spend",
    lambda game, card, amount: card.resources >= work_out(game, amount) > 0,
    on_pools=True,
)
def spend(game: Saga, card: Card, amount: Amount) -> None:
    moves.add_resources(game, card, -work_out(game, amount))
    game.remember("spent", card.uid, card.holder)


def _takes_progress(game: Saga, card: Card, amount: Amount) -> object:
    return (
        card.zone
        and not bonus(game, card, "cannot_take_progress")
        and work_out(game, amount) > bonus(game, card, "progress_reduction")
    )


@on_cards("tt.progress", _takes_progress)
def progress(game: Saga, card: Card, amount: Amount) -> None:
    """On locations; or on "quest", bypassing the active location."""
    moves.place_progress(game, card, work_out(game, amount))


def _quest_is_open(game: Saga, amount: Amount) -> bool:
    if game.active == NONE:
        return game.current_quest != NONE
    return not resists(game, game.board[game.active], game.source)


@effect("tt.quest_progress", _quest_is_open)
def quest_progress(game: Saga, amount: Amount) -> None:
    """On the current quest, by way of the active location, whose immunity can stop it all."""
    if _quest_is_open(game, amount):
        moves.progress_on_quest(game, work_out(game, amount))


# Moving cards


def is_free(game: Saga, card: Card, *args: Any) -> bool:
    if card.zone == "staging":
        return not bonus(game, card, "cannot_leave_staging")
    return not (card.zone and has(game, card, "permanent"))


@on_cards("tt.discard", is_free)
def discard(game: Saga, card: Card) -> None:
    """From play, a hand or a deck."""
    moves.discard(game, card.uid)


@on_cards("tt.put", lambda game, card, pile: card.zone != "staging" or is_free(game, card))
def put(game: Saga, card: Card, pile: str) -> None:
    """Into "victory", "aside", "removed", "encounter-discard" or "under:" and a card's id."""
    game.tell(events.Put(game.ref(card.uid), pile))
    moves.put(game, card.uid, pile)
    if pile.startswith("under:"):
        moves.learn(game, game.seats, card.uid)


def _can_go_to_hand(game: Saga, card: Card) -> object:
    """Ruling: an objective-ally has no owner, and so no hand to go to."""
    return is_free(game, card) and (game.owners[card.uid] or card.name in PLAYER_CARDS)


@on_cards("tt.to_hand", _can_go_to_hand)
def to_hand(game: Saga, card: Card) -> None:
    """To its owner's hand. Only its owner learns which card came from a deck."""
    owner = game.owners[card.uid]
    if not owner:
        # An Encounter ally has no hand to go to.
        game.tell(events.Put(game.ref(card.uid), "removed"))
        moves.put(game, card.uid, "removed")
        return
    hidden = card.uid in game.deck(owner)
    game.show(events.TookInHand(owner, game.ref(card.uid)), to=(owner,) if hidden else None)
    moves.put(game, card.uid, HAND[owner] if owner in game.order else "removed")
    if not hidden and owner in game.order:
        moves.learn(game, game.seats, card.uid)


@effect("tt.shuffle_in", lambda game, cards: affected(game, cards))
def shuffle_in(game: Saga, cards: Cards) -> None:
    """Each into its own deck: its owner's, or the encounter deck."""
    found = affected(game, cards)
    for card in found:
        if card.zone:
            game.tell(events.Put(game.ref(card.uid), DECK[game.owners[card.uid]]))
        moves.put(game, card.uid, DECK[game.owners[card.uid]])
    for owner in sorted({game.owners[it.uid] for it in found}):
        moves.shuffle(game, DECK[owner])
        game.tell(events.Shuffled(DECK[owner]))


@effect("tt.shuffle")
def shuffle(game: Saga, pile: str = "encounter-deck") -> None:
    moves.shuffle(game, DECK[game.you] if pile == "deck" else pile)


@effect("tt.from_the_box")
def from_the_box(game: Saga, name: str, pile: str = "deck") -> None:
    """Shuffle a new copy into your "deck" or the "encounter-deck", or set it "aside"."""
    key = DECK[game.you] if pile == "deck" else pile
    uid = game.create(name, game.you if pile == "deck" else "", key)
    game.tell(events.Put(game.ref(uid), key))
    if pile != "aside":
        moves.shuffle(game, key)


def may_enter(game: Saga, card: Card) -> bool:
    if card.zone not in ("", "revealed") or moves.is_barred(game, card.uid):
        return False
    if game.you not in game.order or bonus(
        game, Card(card.uid, card.name, holder=game.you), "cannot_enter"
    ):
        return False
    return not (
        is_a(card, "ally") and game.players[game.you].allies and rule(game, "one_ally", game.you)
    )


@on_cards("tt.put_into_play", may_enter)
def put_into_play(game: Saga, card: Card) -> None:
    """A character, under your control."""
    if not card.zone and moves.pile_of(game, card.uid).endswith("deck"):
        game.learned = game.decisions
    moves.move(game, card.uid, "area", game.you)


def _can_take(game: Saga, card: Card) -> object:
    return card.zone and card.holder != game.you and game.you in game.order


@on_cards("tt.take_control", _can_take)
def take_control(game: Saga, card: Card) -> None:
    moves.move(game, card.uid, "area", game.you)


@on_cards("tt.to_staging", lambda game, card: card.zone != "staging")
def to_staging(game: Saga, card: Card) -> None:
    """Add it or return it, from anywhere. That is not revealing it."""
    moves.move(game, card.uid, "staging")


def _can_engage(game: Saga, card: Card, by_choice: bool = False) -> bool:
    if card.holder == game.you or game.you not in game.order:
        return False
    if bonus_against(game, card, "cannot_engage", game.you):
        return False
    return is_free(game, card) and not (
        card.zone and card.holder and has(game, card, "follows_first")
    )


@on_cards("tt.engage_you", _can_engage)
def engage(game: Saga, card: Card, by_choice: bool = False) -> None:
    """With you, from anywhere. Only the encounter phase's optional engagement is `by_choice`."""
    moves.move(game, card.uid, "engaged", game.you, NONE, by_choice)


def can_become_active(game: Saga, card: Card) -> bool:
    is_stuck = game.active != NONE and resists(game, game.board[game.active], game.source)
    return card.zone != "active" and not is_stuck


@on_cards("tt.make_active", can_become_active)
def make_active(game: Saga, card: Card) -> None:
    """From anywhere. A location that was active returns to the staging area."""
    if game.active != NONE:
        moves.move(game, game.active, "staging")
    moves.move(game, card.uid, "active")


def _host(game: Saga, card: Card, hosts: Cards) -> Card | None:
    found = (it for it in find(game, hosts) if it.zone and not resists(game, it, card.uid))
    return next((it for it in found if moves.may_attach(game, card, it)), None)


@on_cards("tt.attach", _host)
def attach(game: Saga, card: Card, hosts: Cards) -> None:
    """From anywhere. A player card on a character goes to that character's controller."""
    host = _host(game, card, hosts)
    if host is None:
        return
    player = game.you if card.uid in game.piles["limbo"] else game.owners[card.uid]
    holder = (is_a(host, "character") and host.holder) or card.holder or player
    if card.name not in PLAYER_CARDS or holder not in game.order:
        holder = ""
    moves.move(game, card.uid, "attached", holder, host.uid)
    if is_overloaded(game, host):
        game.then(lighten(host.uid))


@flow("tt.lighten")
def lighten(game: Saga, uid: int) -> None:
    """Restricted attachments are discarded until their host has no more than it may."""
    host = game.board.get(uid)
    if host and is_overloaded(game, host):
        usual = not bonus(game, host, "extra_restricted")
        prompt = "too-many-restricted" if usual else "with-no-room"
        game.within(
            frame_of(NONE, controller(game, host) or game.you, uid),
            choose(prompt, "on-it restricted non-guarded", discard("it"), lighten(uid)),
        )


# Players


def _is_in(game: Saga, *args: Any) -> bool:
    return game.you in game.order


def _can_draw(game: Saga, amount: Amount = 1) -> object:
    return (
        game.deck(game.you) and not rule(game, "cannot_draw", game.you) and work_out(game, amount)
    )


@effect("tt.draw", _can_draw)
def draw(game: Saga, amount: Amount = 1) -> None:
    moves.draw(game, game.you, work_out(game, amount))


@effect("tt.raise_threat", lambda game, amount: _is_in(game) and work_out(game, amount))
def raise_threat(game: Saga, amount: Amount) -> None:
    if _is_in(game):
        moves.change_threat(game, game.you, work_out(game, amount))


@effect("tt.raise_every_threat", lambda game, amount: work_out(game, amount))
def raise_every_threat(game: Saga, amount: Amount) -> None:
    by = work_out(game, amount)
    for seat in game.order:
        moves.change_threat(game, seat, by)


def _can_reduce(game: Saga, amount: Amount) -> object:
    return (
        game.players[game.you].threat
        and moves.can_reduce_threat(game, game.you)
        and work_out(game, amount)
    )


@effect("tt.reduce_threat", _can_reduce)
def reduce_threat(game: Saga, amount: Amount) -> None:
    if _is_in(game):
        moves.change_threat(game, game.you, -work_out(game, amount))


@flow(
    "tt.pay_threat",
    lambda game, amount: _can_reduce(game, amount) and game.players[game.you].threat >= amount,
)
def pay_threat(game: Saga, amount: int) -> None:
    """A reduction that is a cost, and so must be made in full."""
    game.then(reduce_threat(amount))


@effect("tt.discard_at_random", lambda game, amount, *steps: len(game.hand(game.you)) >= amount)
def discard_at_random(game: Saga, amount: int, *steps: Step) -> None:
    """From your hand. The steps follow for each card, as "it"."""
    for _ in range(min(amount, len(game.hand(game.you)))):
        uid = game.roll(game.hand(game.you))
        moves.discard(game, uid)
        if steps:
            game.within((*game.frame[:2], uid, game.it, *game.frame[4:]), *steps)


def discard_from_hand() -> Step:
    return choose("discard-from-hand", "your hand", discard("it"))


def discard_attachment() -> Step:
    return choose("discard-attachment", "your attachment non-objective", discard("it"))


def exhaust_character() -> Step:
    return choose("exhaust-character", "your character", exhaust("it"))


@effect("tt.eliminate", _is_in)
def eliminate(game: Saga, reason: str) -> None:
    if _is_in(game):
        moves.eliminate(game, game.you, reason)


@effect("tt.pass_first_player", lambda game: len(game.order) > 1)
def pass_first_player(game: Saga) -> None:
    moves.pass_first_player(game)


@flow("tt.win")
def win(game: Saga) -> None:
    game.win()


@flow("tt.lose")
def lose(game: Saga, reason: str) -> None:
    game.lose(reason)


@effect("tt.pursue", lambda game, amount: work_out(game, amount))
def pursue(game: Saga, amount: Amount) -> None:
    """Change the pursuit value."""
    if by := max(work_out(game, amount), -game.pursuit):
        game.pursuit += by
        game.tell(events.PursuitChanged(by, game.pursuit))
