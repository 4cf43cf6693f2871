"""Effects and common phrases that the player cards of several packs share."""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Steps,
    action,
    constant,
    forced,
    playing,
    remembers,
)
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.arriving import can_bring_in
from hornburg.games.two_towers.rules.combat import dealt_shadow
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.phrases import matches
from hornburg.games.two_towers.rules.searching import arrange, top_of
from hornburg.games.two_towers.rules.state import DECK, HAND, NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import can_all, effect, flow, has_ended
from hornburg.games.two_towers.rules.values import Test
from hornburg.kernel import Step

TO_VICTORY: Steps = (do.put("this", "victory"),)


def used_up(name: str) -> Steps:
    """To the victory display, and out of the campaign pool if this game is won."""
    return (*TO_VICTORY, note("spent", name))


DISCARD_CONDITION = do.choose("discard-condition", "Condition attachment", do.discard("it"))
STEALTH_DISCOUNT = do.times(do.count("your Hobbit|Ranger hero"), -1)
EXHAUST_THIS: Steps = (do.exhaust("this"),)
DISCARD_THIS: Steps = (do.discard("this in-play"),)
#: In answer to a trigger whose "it" is a character.
EXHAUST_ITS_WEAPON: Steps = (do.choose("exhaust-attachment", "Weapon on-it", do.exhaust("it")),)
#: For naming a deck's top card. Burdens are treacheries, and a dead hero can be shuffled in.
KINDS_IN_A_DECK = (*do.PLAYER_KINDS, "treachery", "hero")
RING_AND_RESOURCE: Steps = (do.spend("fellowship hero", 1), do.exhaust("the-one-ring"))


def from_the_deck(game: Saga) -> object:
    """In answer to a reveal: whether the card came from the encounter deck."""
    return game.frame[4]


def with_the_ring_exhausted(step: Step) -> Test:
    """That the step can still be done once the Ring has paid for it, which some cards forbid."""

    def test(game: Saga) -> bool:
        rings = find(game, "ready the-one-ring")
        for ring in rings:
            ring.exhausted = True
        try:
            return can_all(game, (step,))
        finally:
            for ring in rings:
                ring.exhausted = False

    return test


def draws(amount: Amount) -> Step:
    return do.choose_player("who-draws", do.draw(amount))


def heal_a_hero(most: int) -> Step:
    """Up to so much. Only Gimli is the better for his wounds, so only for him is it a question."""
    damage = do.total("it", "damage")
    amounts = (
        do.option(f"heal:{it}", do.if_less(it - 1, damage, do.heal("it", it)))
        for it in range(most, 0, -1)
    )
    for_gimli = do.if_any("it gimli-hero", do.either(*amounts))
    return do.choose("heal-hero", "hero", do.or_else(for_gimli, do.heal("it", most)))


def _has_a_deck(game: Saga, *args: object) -> object:
    return game.deck(game.you)


def _look_and(game: Saga, viewer: str, number: int, *steps: Step) -> None:
    game.then(do.by(viewer, do.look(f"{DECK[game.you]} top:{number}"), *steps))


@flow("tt.take_one", _has_a_deck)
def take_one(game: Saga, amount: Amount) -> None:
    """The chooser adds one of the top cards of your deck to your hand, and orders the rest."""
    pile, number = DECK[game.you], work_out(game, amount)
    below = max(0, len(game.piles[pile]) - number)
    take = do.choose("card-to-hand", f"{pile} top:{number}", do.to_hand("it"))
    _look_and(game, game.frame[5], number, take, arrange(pile, below))


@flow("tt.find_attachment", _has_a_deck)
def find_attachment(game: Saga, number: int) -> None:
    pile = DECK[game.you]
    below = max(0, len(game.piles[pile]) - number)
    cards = f"{pile} top:{number} attachment"
    equip = do.may_choose("attachment-into-play", cards, _equip("it"))
    _look_and(game, game.you, number, equip, arrange(pile, below))


@on_cards(
    "tt.equip", lambda game, card: game.printed(card.uid).cost <= 3 and can_bring_in(game, card)
)
def _equip(game: Saga, card: Card) -> None:
    """Put an attachment that costs 3 or less into play."""
    game.show(events.Found(game.you, game.ref(card.uid), DECK[game.you]))
    game.then(do.bring_in(card.uid))


@flow("tt.gather", _has_a_deck)
def gather(game: Saga, number: int, phrase: str) -> None:
    """Take any of your deck's top cards that fit, and shuffle."""
    below = max(0, len(game.deck(game.you)) - number)
    _look_and(game, game.you, number, _gather_more(below, phrase), do.shuffle("deck"))


@flow("tt.gather_more")
def _gather_more(game: Saga, below: int, phrase: str) -> None:
    cards = f"{top_of(game, DECK[game.you], below)} {phrase}"
    game.then(do.may_choose("take-card", cards, do.to_hand("it"), _gather_more(below, phrase)))


@on_cards("tt.swap_with_top", _has_a_deck)
def swap_with_top(game: Saga, card: Card) -> None:
    top = game.deck(game.you)[-1]
    moves.put(game, top, HAND[game.you])
    moves.put(game, card.uid, DECK[game.you])
    moves.learn(game, (game.you,), card.uid)
    game.show(events.TookInHand(game.you, game.ref(top)), to=(game.you,))


@effect("tt.peek_at_shadow", lambda game: dealt_shadow(game) != NONE)
def peek_at_shadow(game: Saga) -> None:
    if (uid := dealt_shadow(game)) != NONE:
        game.then(do.look(uid))


def _can_avenge(game: Saga, amount: int) -> bool:
    return game.it in game.board and not has_ended(game, "phase")


@effect("tt.vengeance", _can_avenge)
def vengeance(game: Saga, amount: int) -> None:
    """More Attack for "it" against "other" until the end of the phase."""
    if not _can_avenge(game, amount):
        return
    group = f"#{game.it} attacking against:{game.frame[3]}"
    add_lasting(game, "attack", amount, "phase", group=group, seat=game.you)
    foe = game.names[game.frame[3]]
    game.tell(events.Modified(game.ref(game.it), (("attack", amount),), "phase", game.cause, foe))


@flow("tt.note")
def note(game: Saga, what: str, name: str) -> None:
    """Remember something for the campaign log."""
    game.notes.append((what, game.you, name))


@on_cards("tt.receive", lambda game, card: True)
def receive(game: Saga, card: Card) -> None:
    """Into your hand, as your own."""
    game.owners[card.uid] = game.you
    game.then(do.to_hand(card.uid))


def first_each_round_costs_less(name: str, phrase: str) -> None:
    constant(
        name,
        f"your {phrase}",
        when=lambda game: (
            not any(
                matches(game, Card(it, game.names[it]), phrase)
                for it in game.players[game.you].played
            )
        ),
        cost=-1,
    )


def trap(name: str) -> None:
    """It waits in the staging area for the next enemy that enters and can take it."""
    forced(
        name,
        "entered-staging",
        do.attach("this staging", "it"),
        when=do.all_of("this staging", "it enemy"),
        early=True,
        which="which-enemy",
    )


def trap_in_your_area(name: str) -> None:
    """It waits in front of you for the next enemy that engages you and can take it."""
    playing(name, arrives=(do.to_your_area("this"),))
    forced(
        name,
        "engaged",
        do.attach("this non-attached", "it"),
        when="this non-attached",
        yours=True,
        early=True,
        which="which-enemy",
    )


def plain_or_valour(plain: Steps, valour: Steps) -> Step:
    """For an event with an action and a Valour action, of which its player resolves one."""
    return do.either(do.option("valour", do.when(do.VALOUR, *valour)), do.option("plain", *plain))


def return_to_hand(allies: str) -> Step:
    """As a cost, such as "your Silvan ally"."""
    return do.choose("return-ally", allies, do.to_hand("it"))


def play_from_hand(
    cards: str,
    *,
    off: int = 0,
    least: int = 0,
    free: bool = False,
    no_match: bool = False,
    on: str = "",
    then: Steps = (),
) -> Step:
    """As `play`, for a card of your choice. Gandalf's top card counts as in your hand."""
    step = do.play(
        "it",
        off=off,
        least=least,
        free=free,
        no_match=no_match,
        as_if_in_hand=True,
        on=on,
        then=then,
    )
    return do.choose("play-card", f"your hand|deck within-reach {cards}", step)


def unscathed(name: str) -> Test:
    """That "it" has taken no damage since it was declared a defender, from whatever source."""
    remembers(name, "defender-declared", "damaged")

    def test(game: Saga) -> bool:
        kinds = [
            it[0]
            for it in game.history
            if it[1] == game.it and it[0] in ("defender-declared", "damaged")
        ]
        return kinds[-1:] == ["defender-declared"]

    return test


def moves_for_a_resource(name: str) -> None:
    """The action of the Dúnedain's Signals."""
    move = do.choose("which-hero", "hero host-for:this non-host", do.attach("this", "it"))
    action(name, move, cost=(do.spend("host", 1),), use="planning")


def record(name: str, sphere: str) -> None:
    """The whole text of the four Records."""
    scholars = do.count(f"your hero icon:{sphere}")
    playing(name, f"hero sphere:{sphere}", extra_cost=do.times(scholars, -1))
    replay = do.play("it", as_if_in_hand=True, then=(do.to_bottom("it discard"),))
    action(
        name,
        do.choose("play-card", f"your discard {sphere} event", replay),
        cost=DISCARD_THIS,
        use="muster quest prevent spare",
    )
