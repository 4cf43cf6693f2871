"""Set up a position, act, and look. Cards are named by id, and the first copy in play is meant."""

import functools

import hornburg
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules import combat, moves, rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.playing import cost_of, window
from hornburg.games.two_towers.rules.set_up import take_the_token
from hornburg.games.two_towers.rules.state import DECK, DISCARD, HAND, NONE, RULES_FRAME, Card
from hornburg.games.two_towers.rules.timing import happen
from hornburg.kernel import question
from tests.games.two_towers.tracing import abilities_of, described, tracing

P1, P2, P3, P4 = "player-1", "player-2", "player-3", "player-4"
#: Heroes whose text stays out of the way: one of each sphere but Leadership.
QUIET_HEROES = "gimli-hero dunhere damrod"
#: As quiet, with Leadership too, while Glóin takes no damage.
FOUR_SPHERES = "gimli-hero dunhere damrod gloin"
#: A location with no shadow effect, and no text while it waits in the staging area.
BLANK = "the-wold"

#: Card ids, and "id:shadow" for shadow effects, that some test claims.
COVERED = set()
_games = []


def covers(*claims):
    """Mark a behaviour test of these cards. It fails unless each took part in its game.

    For the cards of a cycle, each action, response and forced effect has to resolve in it too.
    """
    COVERED.update(claims)

    def mark(test):
        @functools.wraps(test)
        def checked(*args, **kwargs):
            _games.clear()
            with tracing(set()) as resolved:
                test(*args, **kwargs)
            seen = {name for game in _games for name in game.names}
            assert {it.removesuffix(":shadow") for it in claims} <= seen
            due = [
                it
                for card in claims
                if card in CARDS and CARDS[card].printed_in
                for it in abilities_of(card)
            ]
            assert [described(*it) for it in due if it not in resolved] == [], (
                "these never resolved"
            )

        return checked

    return mark


@question(
    "test.idle", options=lambda game, seat: [("idle",)], prompt="Idle", label=lambda *_: "Idle"
)
def idle(game, seat, answer):
    raise AssertionError("nothing was left to decide")


class Table:
    """A game with heroes, the Fellowship hero and side B of one stage in play, and nothing else.

    Hands are empty, threats are 25, and the scenario's cards are all in the encounter deck. Each
    string of `heroes` seats one player. `Table.started` goes through the real set-up instead.
    """

    #: What `at` has left of a phase: the window that is open, and the steps after it.
    _rest = ()

    def __init__(self, *heroes, scenario="the-uruk-hai", stage=1, phase="planning", **options):
        heroes = heroes or (QUIET_HEROES,)
        options["players"] = len(heroes)
        self.game = game = _bare(scenario, options)
        for seat, names in zip(game.seats, heroes, strict=True):
            game.players[seat].threat = 25
            for name in names.split():
                self.put(name, seat=seat)
        self.do(take_the_token())
        game.quest = game.names.index(PARTS[scenario].stages()[stage - 1])
        moves.enter_play(game, game.quest, "quest")
        game.phase, game.pursuit = phase, 20 * (scenario == "the-uruk-hai")
        game._triggers.clear()
        game.log.clear()

    @classmethod
    def started(cls, scenario="the-uruk-hai", seed=1, **options):
        """At the first question after every hand has been kept."""
        self = cls.__new__(cls)
        self.game = hornburg.new_game("two-towers", scenario, seed=seed, options=options)
        _games.append(self.game)
        if self.asking == "tt.player":
            self.pick(P1)
        while self.asking == "tt.mulligan":
            self.pick("keep")
        return self

    # Arranging. Nothing here triggers anything.

    def put(self, name, zone=None, seat=P1, on=None, **fields):
        """A new copy in play: a character with `seat`, anything `on` a host, the rest staged."""
        game, printed = self.game, CARDS[name]
        character = printed.kind in ("hero", "ally", "objective-ally")
        in_front = character or printed.kind == "contract"
        zone = zone or ("attached" if on else "area" if in_front else "staging")
        held = zone in ("area", "engaged") or (printed.sphere and printed.kind != "side-quest")
        host = self[on].uid if on else NONE
        if not printed.sphere and (spare := self._spare(name)) is not None and printed.copies <= 1:
            uid = spare
        else:
            is_own = printed.sphere or printed.kind == "contract"
            uid = game.create(name, seat if is_own else "")
        card = moves.enter_play(game, uid, zone, seat if held else "", host)
        card.exhausted = False
        game.players[seat].allies = 0
        if zone == "active":
            game.active = uid
        for field, value in fields.items():
            setattr(card, field, value)
        game._triggers.clear()
        return card

    def _spare(self, name):
        game = self.game
        return next(
            (it for it in game.deck() + game.piles["aside"] if game.names[it] == name), None
        )

    def pile(self, pile, names, seat=""):
        """New copies on top of any pile, the first named uppermost. Returns their uids."""
        self.game.piles.setdefault(pile, [])
        return [self.game.create(it, seat, pile) for it in names.split()[::-1]][::-1]

    def hand(self, names, seat=P1):
        return self.pile(HAND[seat], names, seat)

    def deck(self, names, seat=P1):
        return self.pile(DECK[seat], names, seat)

    def discards(self, names, seat=P1):
        return self.pile(DISCARD[seat], names, seat)

    def encounters(self, names):
        return self.pile("encounter-deck", names)

    def at_threat(self, threat, seat=P1):
        self.game.players[seat].threat = threat
        return self

    def fund(self, amount=5):
        for card in self.game.board.values():
            if CARDS[card.name].kind == "hero":
                card.resources = amount
        return self

    # Acting. Each stops at the next question, after making the `picks` given.

    def do(self, *steps, picks=(), seat=P1):
        """Take these steps as `seat`, in place of whatever was pending."""
        game = self.game
        game.stack[:] = [*self._rest[:0:-1], idle(P1)]
        game.frame = RULES_FRAME
        game._modifiers = None
        game.within((NONE, seat, NONE, NONE, 0, ""), *steps)
        game.run()
        return self.pick(*picks)

    def pick(self, *picks):
        """Answer with a card, a card's id, a choice id, an answer's tag, or part of a label.

        Payment, and action windows that do not offer the pick, are passed by default.
        """
        for wanted in picks:
            while (choice := self._match(wanted)) is None and self.asking in ("tt.act", "tt.pay"):
                self.game.play(self.game.answers()[0])
            assert choice, f"{wanted!r} is not among {self.labels} at {self.asking}"
            self.game.choose(choice)
        return self

    def _match(self, wanted):
        game = self.game
        if game.result:
            return None
        uid = wanted.uid if isinstance(wanted, Card) else wanted
        for key, answer in game.offer().items():
            about = answer[1] if answer[0] in ("card", "play", "use", "first") else None
            if wanted in (key, answer[0], answer[-1] if answer[0] == "player" else None):
                return key
            if about is not None and uid in (about, game.names[about]):
                return key
        if isinstance(wanted, str) and wanted not in CARDS:
            return next((it.id for it in game.choices() if wanted in it.label), None)
        return None

    def finish(self):
        """Pay as proposed and pass every window and response, until any other question."""
        while self.asking in ("tt.act", "tt.pay", "tt.respond", "tt.order"):
            passing = self.asking in ("tt.act", "tt.respond")
            self.game.play(("pass",) if passing else self.game.answers()[0])
        return self

    def open(self, seat=P1):
        """An action window: the seat's own turn, in the planning phase."""
        if self._rest:
            return self.do(window(self._rest[0][1], "", seat))
        if self.game.phase == "planning":
            return self.do(window("planning", seat))
        return self.do(window("resource", "", seat))

    def at(self, name):
        """Stand at this window of the round, for cards that ask what is still to come."""
        for phase, steps in rounds._STEPS.items():
            if window(name) in steps:
                self.game.phase = phase
                self._rest = (*steps[steps.index(window(name)) :], rounds.phase_ends())
        assert self._rest, f"{name} is no window between the steps of a phase"
        return self

    def go_on(self, *picks):
        """Play the rest of the phase that `at` began."""
        rest, self._rest = self._rest, ()
        return self.do(*rest[1:], picks=picks)

    def hurt(self, card, amount, *picks):
        """Damage from no card in particular."""
        return self.do(do.damage(self[card].uid, amount), picks=picks)

    def engage(self, enemy, *picks, seat=P1, by_choice=False):
        """A new copy engages the seat from the staging area."""
        return self.do(do.engage(self.put(enemy).uid, by_choice), picks=picks, seat=seat)

    def quest_with(self, characters, *picks):
        """These are committed, nothing is staged, and the quest resolves."""
        self.game.phase = "quest"
        for name in characters.split():
            self[name].committed = True
        return self.do(rounds.resolve_quest(), picks=picks)

    def use(self, card, *picks, seat=P1):
        """Trigger an action, or play a card that is in hand, in a fresh window."""
        self.open(seat).pick(card, *picks)
        while self.asking == "tt.pay":
            self.game.play(self.game.answers()[0])
        return self

    def play(self, name, *picks, seat=P1):
        """Put a card in hand and play it."""
        return self.use(self.hand(name, seat)[0], *picks, seat=seat)

    def can_use(self, card, seat=P1):
        self.open(seat)
        return self.game.to_act == seat and self.offers(card)

    def reveal(self, name, *picks, seat=P1):
        self.encounters(name)
        return self.do(do.reveal(), picks=picks, seat=seat)

    def attacked(self, enemy, *picks, shadow=BLANK, seat=P1):
        """An enemy's attack with that shadow card. The first pick is a defender, or "none"."""
        self.encounters(shadow)
        self.do(combat.enemy_attack(self[enemy].uid, seat, 1))
        while picks and self.asking == "tt.act":
            self.game.play(("pass",))
        return self.pick(*picks)

    def attack(self, enemy, *attackers, seat=P1):
        picks = (self[enemy], *attackers, "done")
        return self.do(rounds.player_attacks(seat), picks=picks)

    def commit(self, *characters, seat=P1):
        self.game.phase = "quest"
        return self.do(rounds.ask_commit(seat, ()), picks=(*characters, "done"))

    def phase(self, name, *picks):
        """A whole phase."""
        return self.do(rounds.phase(name), picks=picks)

    def end_phase(self, name=None, *picks):
        self.game.phase = name or self.game.phase
        return self.do(rounds.phase_ends(), picks=picks)

    def end_round(self, *picks):
        return self.do(rounds.round_ends(), picks=picks)

    def happen(self, kind, *picks):
        return self.do(happen(kind), picks=picks)

    # Looking

    def __getitem__(self, name):
        if isinstance(name, Card):
            return name
        found = [it for it in self.game.board.values() if name in (it.name, it.uid)]
        assert found, f"{name} is not in play"
        return found[0]

    def __contains__(self, name):
        uid = name.uid if isinstance(name, Card) else name
        return any(uid in (it.name, it.uid) for it in self.game.board.values())

    @property
    def asking(self):
        return self.game.asking[0] if self.game.stack else None

    @property
    def labels(self):
        return [it.label for it in self.game.choices()]

    @property
    def quest(self):
        return self.game.board[self.game.quest]

    def offers(self, wanted):
        return self._match(wanted) is not None

    def value(self, card, stat):
        return values.value(self.game, self[card], stat)

    def stats(self, card):
        """Willpower, Attack and Defense."""
        return tuple(self.value(card, it) for it in ("willpower", "attack", "defense"))

    def has(self, card, state):
        return values.has(self.game, self[card], state)

    def pools(self, heroes):
        return [self[it].resources for it in heroes.split()]

    def cost(self, name, on=None, seat=P1):
        """What a copy in hand would cost now."""
        [uid] = self.hand(name, seat)
        found = cost_of(self.game, seat, uid, self[on].uid if on else NONE)
        moves.put(self.game, uid, "removed")
        return found

    def can_play(self, name, seat=P1):
        [uid] = self.hand(name, seat)
        found = self.can_use(uid, seat)
        moves.put(self.game, uid, "removed")
        return found

    def threat(self, seat=P1):
        return self.game.players[seat].threat

    def names(self, where, seat=P1):
        """The ids in a zone or pile. "hand", "deck" and "discard" are the seat's."""
        game = self.game
        pile = game.piles.get(where, game.piles.get(f"{seat}:{where}"))
        if pile is not None:
            return [game.names[it] for it in pile]
        return [it.name for it in game.board.values() if it.zone == where]


def table(*heroes, **options):
    """One hero of each sphere by default, and 5 resources each.

    The Fellowship hero has none, so that his action opens no windows.
    """
    t = Table(*(heroes or (FOUR_SPHERES,)), **options).fund()
    t[t.game.fellowship].resources = 0
    return t


def fight(*heroes, enemy="snaga", **options):
    """As `table`, in the combat phase, with an enemy engaged."""
    t = table(*heroes, phase="combat", **options)
    t.put(enemy, "engaged")
    return t


def deck_of(heroes, contract=None, cards=READY_MADE[0].cards, **more):
    """A `Deck` by card ids. `more` adds copies, with _ for - in an id."""
    extra = {CARDS[name.replace("_", "-")].code: copies for name, copies in more.items()}
    codes = tuple(CARDS[it].code for it in heroes.split())
    return Deck(codes, {**cards, **extra}, "", contract and CARDS[contract].code)


@functools.cache
def _dealt(scenario, options):
    game = hornburg.new_game("two-towers", scenario, seed=1, options=dict(options))
    # Undo the start of set-up. The decks keep only plain allies, so that a draw does nothing more.
    names = [it for it, owner in zip(game.names, game.owners, strict=True) if not owner]
    game.names, game.owners, game.board, game.known = [], [], {}, {}
    game.piles = {key: [] for key in game.piles}
    game.fellowship, game.order = NONE, game.seats
    for name in names:
        if CARDS[name].sphere or name == "the-one-ring":
            continue
        aside = CARDS[name].kind == "quest" or name in moves.TWO_FACED
        game.create(name, "", "aside" if aside else "encounter-deck")
    game.chance.shuffle(game.deck())
    for seat in game.seats:
        for _ in range(20):
            game.create("guard-of-the-citadel", seat, DECK[seat])
    return game


def _bare(scenario, options):
    game = _dealt(scenario, tuple(sorted(options.items()))).copy()
    _games.append(game)
    return game
