"""How allies, attachments and side quests enter play, Guarded cards included."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import PLAYING
from hornburg.games.two_towers.rules.choices import choose
from hornburg.games.two_towers.rules.costs import PLAIN, legal_hosts
from hornburg.games.two_towers.rules.effects import attach, may_enter, on_cards, put_into_play
from hornburg.games.two_towers.rules.groups import Cards, find, uids
from hornburg.games.two_towers.rules.phrases import listed, matches
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import can_all, effect, flow, frame_of
from hornburg.games.two_towers.rules.values import resists
from hornburg.kernel import Step


@effect("tt.arrive")
def arrive(game: Saga, uid: int) -> None:
    """A card enters play, on "it" if that is its host. A trap waits in the staging area."""
    printed, arrives = game.printed(uid), PLAYING.get(game.names[uid], PLAIN).arrives
    if game.you not in game.order:
        return
    if printed.kind == "ally":
        game.then(put_into_play(uid))
    elif game.it != NONE:
        game.then(attach(uid, game.it))
    elif printed.guarded:
        _find_a_guard(game, uid)
    elif arrives:
        game.then(*arrives)
    else:
        moves.move(game, uid, "staging", "" if printed.kind == "side-quest" else game.you)


@on_cards("tt.to_your_area", lambda game, card: not card.zone and game.you in game.order)
def to_your_area(game: Saga, card: Card) -> None:
    """An attachment that has no host."""
    moves.move(game, card.uid, "area", game.you)


def _hosts_among(game: Saga, uid: int, on: str) -> list[int]:
    allowed = uids(find(game, on)) if on else game.board
    return [it for it in legal_hosts(game, game.you, uid) if it in allowed]


def _needs_a_host(game: Saga, card: Card, on: str, unguarded: bool) -> object:
    needs = PLAYING.get(card.name, PLAIN)
    return on or needs.target or (needs.host and unguarded)


def can_bring_in(game: Saga, card: Card, on: str = "", unguarded: bool = False) -> object:
    kind = game.printed(card.uid).kind
    if card.zone or kind not in ("ally", "attachment", "side-quest") or not may_enter(game, card):
        return False
    if kind == "attachment" and _needs_a_host(game, card, on, unguarded):
        return _hosts_among(game, card.uid, on)
    return can_all(game, PLAYING.get(card.name, PLAIN).arrives, frame_of(card.uid, game.you))


@on_cards("tt.bring_in", can_bring_in)
def _bring_in(game: Saga, card: Card, on: str, unguarded: bool) -> None:
    printed, step = game.printed(card.uid), arrive(card.uid)
    needs_a_host = printed.kind == "attachment" and _needs_a_host(game, card, on, unguarded)
    if needs_a_host and (unguarded or not printed.guarded):
        hosts = listed(it for it in game.board if it in _hosts_among(game, card.uid, on))
        step = choose(f"attach-where:{card.name}", hosts, attach(card.uid, "it"))
    game.learned = game.decisions
    moves.put(game, card.uid, "limbo")
    game.within(frame_of(card.uid, game.you), step)


def bring_in(cards: Cards, *, on: str = "", unguarded: bool = False) -> Step:
    """Put any player card into play. An attachment goes on a legal host, among those `on`."""
    return _bring_in(cards, on, unguarded)


@on_cards("tt.enter", lambda game, card, *args: may_enter(game, card))
def _enter(game: Saga, card: Card, damage: int, exhausted: bool, committed: bool) -> None:
    game.learned = game.decisions
    entered = moves.move(game, card.uid, "area", game.you)
    entered.damage += damage
    entered.exhausted |= exhausted
    entered.committed = committed and game.phase == "quest"


def enter(
    cards: Cards, *, damage: int = 0, exhausted: bool = False, committed: bool = False
) -> Step:
    """As `put_into_play`, in that state. It does not commit, so nothing answers that."""
    return _enter(cards, damage, exhausted, committed)


@on_cards(
    "tt.attach_facedown", lambda game, card, host: not card.zone and find(game, f"{host} in-play")
)
def attach_facedown(game: Saga, card: Card, host: str) -> None:
    """It has no title, traits or text there."""
    carrier = find(game, host)[0]
    attached = moves.move(game, card.uid, "attached", carrier.holder, carrier.uid)
    attached.front = True
    moves.recast(game, attached, "facedown")


# Guarded


def put_under_guard(game: Saga, uid: int, guard: int, *marks: str) -> None:
    """Nobody controls it there, and its text is not in force."""
    card = moves.move(game, uid, "attached", "", guard)
    card.front, card.marks = True, marks
    moves.recast(game, card, "objective")


def _could_guard(game: Saga, guard: int, uid: int) -> bool:
    """Whether it is of the right kind and, once in play, could take an attachment."""
    card = Card(guard, game.names[guard], "staging")
    if not matches(game, card, f"{game.printed(uid).guarded} non-player-card"):
        return False
    game.board[guard], game._modifiers = card, None
    able = moves.may_attach(game, game.card(uid), card) and not resists(game, card, uid)
    del game.board[guard]
    game._modifiers = None
    return able


def _find_a_guard(game: Saga, uid: int) -> None:
    for _ in range(len(game.deck()) + len(game.discards())):
        if not game.deck():
            moves.remake_encounter_deck(game)
        top = game.deck()[-1]
        moves.discard(game, top)
        if _could_guard(game, top, uid):
            moves.move(game, top, "staging")
            put_under_guard(game, uid, top)
            return
    moves.move(game, uid, "staging").front = True
    game.then(claim(uid))


@effect("tt.claim")
def claim(game: Saga, uid: int) -> None:
    """Its guard has gone. Ruling: if its owner has no legal host for it, it is discarded."""
    card, owner = game.board.get(uid), game.owners[uid]
    if card and card.zone == "staging":
        hosts = legal_hosts(game, owner, uid) if owner in game.order else []
        if hosts:
            where = choose(f"attach-where:{card.name}", listed(hosts), _claimed(uid))
            game.within(frame_of(uid, owner), where)
        else:
            moves.discard(game, uid)


@flow("tt.claimed")
def _claimed(game: Saga, uid: int) -> None:
    card = game.board[uid]
    card.front, card.kind = False, ""
    game.then(attach(uid, game.it))
