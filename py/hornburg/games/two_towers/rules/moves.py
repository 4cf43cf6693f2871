"""The elementary changes to a position. Each logs itself and announces its triggers."""

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.abilities import LISTENERS
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.phrases import face
from hornburg.games.two_towers.rules.reckoning import reckon_damage
from hornburg.games.two_towers.rules.state import (
    DECK,
    DISCARD,
    HAND,
    NONE,
    Card,
    Lasting,
    Saga,
    Zone,
)
from hornburg.games.two_towers.rules.values import (
    CHARACTERS,
    PLAYER_CARDS,
    bonus,
    gained_traits,
    has,
    is_blank,
    modifiers,
    reasons,
    rule,
    value,
)

ELIMINATING_THREAT = 50
#: The two faces of one card. Whichever is not in play waits among the cards set aside.
TWO_FACED = ("gollum", "smeagol")
BARS_ON_ATTACHING = frozenset(("no_attachments", "no_treacheries", "no_restricted"))


def pile_of(game: Saga, uid: int) -> str:
    for key, pile in game.piles.items():
        if uid in pile:
            return key
    return ""


def take(game: Saga, uid: int) -> None:
    """Lift a card that is out of play from its pile, or from among an enemy's shadow cards."""
    game.known.pop(uid, None)
    if key := pile_of(game, uid):
        game.piles[key].remove(uid)
        return
    for enemy in game.board.values():
        if uid in enemy.shadows or uid in enemy.turned:
            enemy.shadows = tuple(it for it in enemy.shadows if it != uid)
            enemy.turned = tuple(it for it in enemy.turned if it != uid)


def put(game: Saga, uid: int, pile: str) -> None:
    """Move a card from anywhere to the top of a pile."""
    if uid in game.board:
        leave_play(game, game.board[uid], pile)
    else:
        take(game, uid)
        game.piles.setdefault(pile, []).append(uid)


def learn(game: Saga, seats: tuple[str, ...], *cards: int) -> None:
    """These seats now know where these hidden cards lie."""
    game.learned = game.decisions
    for uid in cards:
        game.known[uid] = tuple(sorted({*game.known.get(uid, ()), *seats}))


def shuffle(game: Saga, pile: str) -> None:
    for uid in game.piles[pile] if game.known else ():
        game.known.pop(uid, None)
    game.chance.shuffle(game.piles[pile])
    game.learned = game.decisions


def remake_encounter_deck(game: Saga) -> None:
    game.deck().extend(game.discards())
    game.discards().clear()
    shuffle(game, DECK[""])
    game.tell(events.Reshuffled())


def refill(game: Saga) -> None:
    """An empty encounter deck is remade in the quest phase, and only then."""
    if game.phase == "quest" and not game.deck() and game.discards():
        remake_encounter_deck(game)


def top_encounter_card(game: Saga) -> int:
    refill(game)
    return game.deck()[-1] if game.deck() else NONE


def is_barred(game: Saga, uid: int) -> bool:
    """Whether a unique card of the same title is in play."""
    printed = game.printed(uid)
    return printed.unique and any(
        FACTS[it.name].title == printed.title and it.uid != uid and face(it).unique
        for it in game.board.values()
    )


def enter_play(game: Saga, uid: int, zone: Zone, holder: str = "", host: int = NONE) -> Card:
    take(game, uid)
    card = game.board[uid] = Card(uid, game.names[uid], zone, holder, host)
    game._modifiers = None
    if uid in game.gone:
        game.gone = {key: it for key, it in game.gone.items() if uid not in (key, it.host)}
    if zone == "area":
        card.exhausted = has(game, card, "enters_exhausted")
        card.damage = bonus(game, card, "enters_damaged")
        game.players[holder].allies += is_a(card, "ally")
    if zone != "revealed":
        game.announce("entered", uid, holder)
    if zone == "area":
        doom(game, value(game, card, "doomed"), uid)
    return card


def recast(game: Saga, card: Card, kind: str) -> None:
    """It counts as another kind of card, and escapes whatever was waiting on it as it was."""
    card.kind, game.recast, game._modifiers = kind, True, None
    game.delayed = [it for it in game.delayed if it.card != card.uid]


def _hand_over(game: Saga, host: int, holder: str) -> None:
    for it in game.board.values():
        if it.host == host and it.name in PLAYER_CARDS:
            it.holder = holder
            _hand_over(game, it.uid, holder)


def move(
    game: Saga, uid: int, zone: Zone, holder: str = "", host: int = NONE, by_choice: bool = False
) -> Card:
    """Put a card in a zone, whether or not it was in play. `by_choice` is for an engagement."""
    card = game.board.get(uid)
    was = card.zone if card else ""
    if card is None:
        card = enter_play(game, uid, zone, holder, host)
    else:
        card.zone, card.holder, card.host = zone, holder, host
        game._modifiers = None
        if was == "revealed":
            game.announce("entered", uid, holder)
        if is_a(card, "character"):
            _hand_over(game, uid, holder)
            if was == zone == "area":
                game.announce("changed-hands", uid, holder)
    if was == "active":
        game.active = NONE
    game.tell(events.Moved(game.ref(uid), was, zone, holder, game.ref_if_any(host)))
    if zone == "staging":
        game.announce("entered-staging", uid)
        if was in ("", "revealed"):
            game.announce("added", uid)
    elif zone == "engaged":
        game.announce("engaged", uid, holder, NONE, int(by_choice))
    elif zone == "active":
        game.active = uid
        game.announce("became-active", uid)
    elif zone == "attached":
        if card.name in CHARACTERS:
            recast(game, card, "attachment")
            card.damage, card.exhausted, card.committed = 0, False, False
        game.announce("attached", uid, holder, host)
    return card


def discard_pile(game: Saga, uid: int) -> str:
    return "aside" if game.names[uid] in TWO_FACED else DISCARD[game.owners[uid]]


def _note_how_it_stood(game: Saga, card: Card) -> None:
    game.gone[card.uid] = card
    if card.zone == "attached":
        return
    if card.name in CHARACTERS:
        card.marks += gained_traits(game, card)
        if game.attacks and game.attacks[-1].by_enemy and card.uid in game.attacks[-1].characters:
            card.marks += ("defending",)
    elif is_blank(game, card):
        card.marks += ("blank",)


def _rallies(game: Saga, card: Card, pile: str) -> object:
    """Whether it goes to its owner's hand in place of that player's discard pile."""
    owner = game.owners[card.uid]
    is_lost = owner in game.order and pile == DISCARD[owner] and is_a(card, "ally")
    return is_lost and rule(game, "allies_rally")


def leave_play(game: Saga, card: Card, pile: str) -> None:
    uid = card.uid
    if card.zone != "revealed":
        _note_how_it_stood(game, card)
        if game.lent.pop(uid, None) is not None or "encounter" in FACTS[card.name].keywords:
            pile = "removed"
    if card.name in CHARACTERS and _rallies(game, card, pile):
        pile = HAND[game.owners[uid]]
        game.show(events.TookInHand(game.owners[uid], game.ref(uid)))
        learn(game, game.seats, uid)
    discard_shadows(game, card)
    del game.board[uid]
    game.piles.setdefault(pile, []).append(uid)
    game._modifiers = None
    game.lasting = [it for it in game.lasting if it.card != uid]
    if game.delayed:
        game.delayed = [it for it in game.delayed if it.card != uid]
    if card.zone == "active":
        game.active = NONE
    for attack in game.attacks:
        attack.over |= attack.enemy == uid
        attack.characters = tuple(it for it in attack.characters if it != uid)
    game._left.append(card)
    game.announce("left", uid, card.holder)
    for it in [it for it in game.board.values() if it.host == uid]:
        if it.zone == "captive" and it.uid in game.board:
            # Its captor's text says what becomes of it.
            it.host = NONE
        elif it.kind == "objective" and "loot" not in it.marks:
            it.zone, it.host = "staging", NONE
            game.then(("tt.claim", it.uid))
        elif it.uid in game.board:
            it.marks += ("with-host",)
            permanent = "permanent" in FACTS[it.name].keywords
            leave_play(game, it, "removed" if permanent else discard_pile(game, it.uid))
    if uid == game.fellowship:
        game.lose("aragorn-lost" if card.name == "aragorn-fellowship" else "ring-lost")
    elif card.name == "the-one-ring":
        game.lose("ring-lost")


def discard_shadows(game: Saga, enemy: Card) -> None:
    if enemy.shadows:
        game.show(events.ShadowsDiscarded(game.ref(enemy.uid), game.refs(enemy.shadows)))
    for uid in enemy.turned + enemy.shadows:
        game.known.pop(uid, None)
        game.discards().append(uid)
    enemy.shadows = enemy.turned = ()


def discard(game: Saga, uid: int) -> None:
    """From play, a hand or a deck."""
    card = game.board.get(uid)
    if card:
        game.tell(events.Discarded(game.ref(uid), "play", card.holder))
        game.announce("discarded", uid, card.holder, game.source)
    else:
        pile = pile_of(game, uid)
        game.show(events.Discarded(game.ref(uid), pile, game.owners[uid]))
        seat, _, part = pile.partition(":")
        if part in ("hand", "deck"):
            game.announce("shed" if part == "hand" else "milled", uid, seat)
    put(game, uid, discard_pile(game, uid))


def defeat(game: Saga, card: Card, how: str) -> None:
    """`how` is "destroyed" or "explored"."""
    scores = FACTS[card.name].victory and not game.owners[card.uid]
    told = events.Destroyed if how == "destroyed" else events.Explored
    game.tell(told(game.ref(card.uid), card.holder))
    carried = sum(it.host == card.uid for it in game.board.values()) if how == "explored" else 0
    game.announce(how, card.uid, card.holder, NONE, carried)
    leave_play(game, card, "victory" if scores else discard_pile(game, card.uid))
    if card.name == "smeagol":
        # No effect can blank this.
        game.lose("smeagol-lost")


def exhaust(game: Saga, card: Card) -> None:
    card.exhausted = True
    game.announce("exhausted", card.uid, card.holder)


def exhaust_for(game: Saga, card: Card, spared_by: str) -> int:
    """To quest, attack or defend, unless a state spares it. Returns 1 if it exhausted."""
    if card.exhausted or bonus(game, card, spared_by):
        return 0
    exhaust(game, card)
    return 1


def ready(game: Saga, card: Card) -> None:
    card.exhausted = False
    game.announce("readied", card.uid, card.holder)
    for source, _ in reasons(game, card, "readies_once") if game.recast else ():
        game.lasting.append(Lasting("cannot_ready", 1, "phase", source, card.uid))
        game._modifiers = None


def capped(game: Saga, card: Card, amount: int) -> int:
    for _, most in reasons(game, card, "most_per_round"):
        amount = min(amount, most - card.this_round)
    return max(0, amount)


def damage_taken(game: Saga, card: Card, amount: int) -> int:
    """How much of this damage would get through."""
    if bonus(game, card, "cannot_take_damage"):
        return 0
    return capped(game, card, amount - value(game, card, "toughness"))


def deal_damage(game: Saga, card: Card, amount: int, attacker: int = NONE) -> None:
    """Where a card could cancel or move a character's damage, `hits` lands it after this effect."""
    if amount <= 0:
        return
    answerable = "hits" in game.heeded or "sheltered" in modifiers(game)
    if answerable and is_a(card, "character") and damage_taken(game, card, amount):
        game._hits += ((card.uid, amount, attacker),)
    else:
        land_damage(game, card, amount, attacker)


def land_damage(game: Saga, card: Card, amount: int, attacker: int = NONE) -> None:
    """`attacker` is the enemy, if this is the damage of its attack."""
    taken = damage_taken(game, card, amount)
    if taken and card.resources and bonus(game, card, "shielded"):
        add_resources(game, card, -1)
        taken = 0
    card.damage += taken
    card.this_round += taken
    game.tell(events.Damaged(game.ref(card.uid), taken, amount, game.cause))
    if taken < amount:
        reckon_damage(game, card)
    if taken:
        cause = game.source if attacker == NONE else attacker
        game.announce("damaged", card.uid, card.holder, cause, taken)
    if attacker != NONE:
        attack = game.attacks[-1]
        attack.wounds += ((card.uid, taken),) if taken else ()
        if card.damage >= value(game, card, "hit_points"):
            game.announce("killed", attacker, attack.seat, card.uid)
            game.announce("struck-down", attacker, card.holder, card.uid)


def add_resources(game: Saga, card: Card, amount: int) -> None:
    amount = max(amount, -card.resources)
    if amount:
        card.resources += amount
        game.tell(events.ResourcesChanged(game.ref(card.uid), amount, card.resources, game.cause))


def place_progress(game: Saga, card: Card, amount: int) -> int:
    """Straight onto a location or stage. Returns how much was placed."""
    if bonus(game, card, "cannot_take_progress"):
        return 0
    amount = capped(game, card, amount - bonus(game, card, "progress_reduction"))
    if amount:
        card.progress += amount
        card.this_round += amount
        card.this_phase += amount
        needed = value(game, card, "quest_points")
        game.tell(events.ProgressChanged(game.ref(card.uid), amount, card.progress, needed))
        game.announce("progress-placed", card.uid, amount=amount)
    return amount


def fill_active_location(game: Saga, amount: int) -> int:
    """Returns how much of this progress is left over."""
    if game.active == NONE:
        return amount
    location = game.board[game.active]
    share = max(0, min(amount, value(game, location, "quest_points") - location.progress))
    place_progress(game, location, share)
    return amount - share


def progress_on_quest(game: Saga, amount: int) -> int:
    """The active location is filled first. Returns how much reached the current quest."""
    amount = fill_active_location(game, amount)
    quest = game.board.get(game.current_quest)
    return place_progress(game, quest, amount) if quest else 0


def draw(game: Saga, seat: str, amount: int, cause: int = NONE) -> None:
    deck = game.deck(seat)
    if not deck or amount <= 0 or rule(game, "cannot_draw", seat):
        return
    drawn = [deck.pop() for _ in range(min(amount, len(deck)))]
    game.piles[HAND[seat]] += drawn
    game.tell(events.Drew(seat, len(drawn)))
    game.show(events.DrewCards(seat, game.refs(drawn)), to=(seat,))
    if game.phase == "setup" and game.quest == NONE:
        return
    game.announce("drew", NONE, seat, game.source if cause == NONE else cause, len(drawn))
    for uid in drawn:
        if game.names[uid] in LISTENERS["drawn"]:
            learn(game, game.seats, uid)
            game.announce("drawn", uid, seat)


def can_reduce_threat(game: Saga, seat: str) -> bool:
    if rule(game, "cannot_reduce_threat", seat):
        return False
    by_a_player = game.source != NONE and game.printed(game.source).sphere
    return not (by_a_player and rule(game, "no_player_reduction", seat))


def doom(game: Saga, amount: int, uid: int) -> None:
    """The Doomed keyword of this card."""
    for seat in game.order if amount else ():
        change_threat(game, seat, amount, uid)
        game.announce("doomed", NONE, seat, uid, amount)


def change_threat(game: Saga, seat: str, amount: int, cause: int = NONE) -> None:
    player = game.players[seat]
    if amount < 0 and not can_reduce_threat(game, seat):
        return
    amount = max(amount, -player.threat)
    if amount:
        player.threat += amount
        game.tell(events.ThreatChanged(seat, amount, player.threat, game.cause))
    if amount < 0:
        game.announce("threat-reduced", NONE, seat, game.source, -amount)
    elif amount:
        game.announce("threat-raised", NONE, seat, game.source if cause == NONE else cause, amount)


def eliminate(game: Saga, seat: str, why: str) -> None:
    """All that they control leaves play, so the Fellowship hero is lost with his player."""
    game.tell(events.Eliminated(seat, why))
    game.order = tuple(it for it in game.order if it != seat)
    game._modifiers = None
    if not game.order:
        game.lose(why)
        return
    for attack in game.attacks:
        attack.over |= attack.seat == seat
    for card in list(game.board.values()):
        if card.uid in game.board and card.holder == seat and card.zone != "attached":
            if card.zone == "engaged":
                move(game, card.uid, "staging")
            else:
                leave_play(game, card, discard_pile(game, card.uid))
    for card in [it for it in game.board.values() if it.holder == seat]:
        if card.uid in game.board:
            leave_play(game, card, discard_pile(game, card.uid))
    game.learned = game.decisions
    for uid in sorted(game.hand(seat) + game.deck(seat)):
        put(game, uid, discard_pile(game, uid))


def pass_first_player(game: Saga) -> None:
    if len(game.order) > 1:
        game.order = (*game.order[1:], game.order[0])
        game.tell(events.BecameFirstPlayer(game.first))


def may_attach(game: Saga, card: Card, host: Card) -> bool:
    """The host's own prohibitions. No card in this pool has the Morgul trait."""
    if bonus(game, host, "no_attachments"):
        return False
    if bonus(game, host, "no_treacheries") and is_a(card, "treachery"):
        return False
    return not (bonus(game, host, "no_restricted") and has(game, card, "restricted"))
