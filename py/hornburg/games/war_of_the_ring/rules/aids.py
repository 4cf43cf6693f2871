"""Action Tokens and Dwarven Rings. Teammates share them, and everything about them is public."""

from hornburg.games.war_of_the_ring.content.aids import (
    AID_NAMES,
    AID_OPTIONS,
    AMOUNTS,
    KINDS_OF,
    RINGS,
    TOKEN_KINDS,
    TOKENS,
    UNLIMITED,
    other_faces,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_OF, SIDES
from hornburg.games.war_of_the_ring.rules.actions import ACTIONS
from hornburg.games.war_of_the_ring.rules.answers import Answer, AReroll, AToken, Done
from hornburg.games.war_of_the_ring.rules.events import (
    AidGiven,
    DieRerolled,
    TokenChosen,
    TokenUsed,
)
from hornburg.games.war_of_the_ring.rules.forces import kinds, minus, plus
from hornburg.games.war_of_the_ring.rules.questions import ask, tagged
from hornburg.games.war_of_the_ring.rules.seats import team
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import BadSetUp, Step, require


def given(game: War, aid: str, side: str) -> int | str:
    """How many the side began with."""
    name = AID_OPTIONS[aid][side]
    amount: int | str = game.options.get(name, 0)
    if type(amount) not in (int, str) or amount not in AMOUNTS:
        raise BadSetUp(f'The option {name!r} must be a whole number from 0 to 8, or "unlimited".')
    return amount


def is_unlimited(game: War, aid: str, side: str) -> bool:
    """The side then holds one of each kind, which is never used up."""
    return given(game, aid, side) == UNLIMITED


def hand_out(game: War) -> list[Step]:
    """Returns the choices of an odd token's kind."""
    choices = []
    for side in SIDES:
        if tokens := given(game, TOKENS, side):
            pairs, odd = divmod(tokens, 2) if isinstance(tokens, int) else (1, 0)
            game.tokens[side] = tuple(sorted(KINDS_OF[side] * pairs))
            game.tell(AidGiven(side, TOKENS, tokens))
            choices += [choose_odd_token(team(game, side)[0])] * odd
        if rings := given(game, RINGS, side):
            game.dwarven_rings[side] = rings if isinstance(rings, int) else 1
            game.tell(AidGiven(side, RINGS, rings))
    return choices


def check_aids(game: War) -> None:
    named = (*game.tokens, *game.dwarven_rings, *game.token_used, *game.may_reroll)
    require(set(named) <= set(SIDES), "a stranger has an Action Token or a Dwarven Ring")
    for side in SIDES:
        tokens, rings = given(game, TOKENS, side), given(game, RINGS, side)
        held, left = game.tokens.get(side, ()), game.dwarven_rings.get(side, 0)
        require(set(held) <= set(KINDS_OF[side]), "an Action Token is of a strange kind")
        require(len(held) <= (tokens if isinstance(tokens, int) else 2), "it has too many tokens")
        most = rings if isinstance(rings, int) else 1
        require((side in game.may_reroll) <= left <= most, "its Dwarven Rings are miscounted")


# Action Tokens


@ask(
    "option.token",
    lambda game, seat: tagged("token", KINDS_OF[SIDE_OF[seat]]),
    lambda game, seat: (
        f"Which kind is your {'odd ' * bool(game.tokens[SIDE_OF[seat]])}{AID_NAMES[TOKENS]}?"
    ),
)
def choose_odd_token(game: War, seat: str, answer: AToken) -> None:
    side = SIDE_OF[seat]
    game.tokens[side] = plus(game.tokens[side], answer[1:])
    game.tell(TokenChosen(side, answer[1]))


def tokens_ready(game: War, side: str) -> tuple[str, ...]:
    """The kinds that it holds, unless it has had this turn's token."""
    held = game.tokens.get(side)
    return tuple(kinds(held)) if held and side not in game.token_used else ()


def bar_to_token(game: War, seat: str, kind: str) -> str:
    side = SIDE_OF[seat]
    if kind not in game.tokens.get(side, ()):
        return "You have no such Action Token."
    if side in game.token_used:
        return "A side may use only one Action Token in a turn."
    return ACTIONS[TOKEN_KINDS[kind].action].bar(game, seat, "")


def open_tokens(game: War, seat: str) -> list[Answer]:
    ready = tokens_ready(game, SIDE_OF[seat])
    return [("token", it) for it in ready if not bar_to_token(game, seat, it)]


def has_a_go(game: War, side: str) -> bool:
    """A token gives a side with no dice a go, but cannot prolong the phase."""
    if game.dice[side]:
        return True
    return bool(game.tokens and game.dice[ENEMY[side]] and open_tokens(game, game.up[side]))


def goes_left(game: War, side: str) -> int:
    """How many actions the side can still take in this turn."""
    return len(game.dice[side]) + bool(tokens_ready(game, side))


def use_token(game: War, seat: str, kind: str) -> None:
    side = SIDE_OF[seat]
    if not is_unlimited(game, TOKENS, side):
        game.tokens[side] = minus(game.tokens[side], [kind])
    game.token_used += (side,)
    game.tell(TokenUsed(seat, kind))
    ACTIONS[TOKEN_KINDS[kind].action].deed(game, seat, "")


# Dwarven Rings


def open_rerolls(game: War, side: str) -> list[Answer]:
    return tagged("reroll", kinds(game.dice[side])) if side in game.may_reroll else []


def bar_to_reroll(game: War, side: str) -> str:
    if side in game.may_reroll:
        return "You have no such die unused. An Eye in the Hunt Box cannot be re-rolled."
    if not game.dwarven_rings.get(side):
        return "You have no Dwarven Ring."
    return "One Dwarven Ring may be used in a turn, after the roll and before the first action."


def reroll(game: War, side: str, face: str) -> None:
    """One roll among the other faces has the odds of rolling until one of them comes up."""
    game.dwarven_rings[side] -= not is_unlimited(game, RINGS, side)
    game.may_reroll = minus(game.may_reroll, [side])
    new = game.roll(other_faces(side, face))
    game.dice[side] = plus(minus(game.dice[side], [face]), [] if new == "eye" else [new])
    game.box[side] += new == "eye"
    game.tell(DieRerolled(side, face, new))


def _shadow_rerolls(game: War, seat: str) -> list[Answer]:
    rerolls = open_rerolls(game, SIDE_OF[seat])
    return [*rerolls, ("done",)] if rerolls else []


@ask(
    "option.dwarven",
    _shadow_rerolls,
    "Re-roll one of your dice with a Dwarven Ring?",
    words={"done": "Keep the Ring"},
    why=lambda game, seat, parts: parts[0] == "reroll" and bar_to_reroll(game, SIDE_OF[seat]),
)
def offer_reroll(game: War, seat: str, answer: AReroll | Done) -> None:
    """Ruling: the Shadow decides first. The Free Peoples do so on their first go."""
    if answer[0] == "reroll":
        reroll(game, SIDE_OF[seat], answer[1])
    game.may_reroll = minus(game.may_reroll, [SIDE_OF[seat]])
