"""Action Tokens, Dwarven Rings, and the bids that are made in them."""

from hornburg.games.war_of_the_ring.content.aids import (
    AID_NAMES,
    AMOUNTS,
    RINGS,
    TOKEN_KINDS,
    TOKENS,
    other_faces,
)
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.analysis import (
    DECISIVE,
    JUDGES,
    Analysis,
    Verdict,
    judges,
)
from hornburg.games.war_of_the_ring.rules.actions import open_actions
from hornburg.games.war_of_the_ring.rules.aids import is_unlimited
from hornburg.games.war_of_the_ring.rules.answers import AReroll, AToken, Done
from hornburg.games.war_of_the_ring.rules.auction import ACCEPT, auction_of
from hornburg.games.war_of_the_ring.rules.forces import kinds, minus
from hornburg.games.war_of_the_ring.rules.hands import hand_limit
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel.chance import blend
from hornburg.opponents import Advice, Thinking

#: What each token, and a Ring, should bring before it is spent while there is time to do better.
_PRICES = {"card": 30, "politics": 95, "nazgul": 110, RINGS: 85}
#: The die that would pay for what each token does.
_FACES = {"card": "event", "politics": "muster", "nazgul": "character"}
#: A token that is worth its price ranks above a pass, since it waits as well as one does.
_FREE_GO = 100
#: A die is worth up to this much more in hand only because it could do other things.
_VERSATILE = 100
#: A re-roll takes no go, so it ranks above every die, and above an Elven Ring.
_FIRST = 5000
#: The percentage of its best use that a die keeps, by how many others would do the same.
_AGAIN = (100, 72, 42, 25)
#: An ordinary action, and what a Will of the West adds by being fit for any.
_AN_ACTION, _A_WILL = 100, 40
#: By level: the least and the most that it ever gives for the Shadow. The seed picks between them.
_LIMITS = {"easy": (2, 4), "normal": (1, 3), "strong": (1, 2)}


def _price(analysis: Analysis, aid: str, usual: int, held: int) -> int:
    """One is used in a turn at most, so the price falls as the turns run out."""
    turns = min(analysis.ring_turns, analysis.war_turns + 10) // 10
    spare = 0 if is_unlimited(analysis.game, aid, analysis.side) else turns - held
    return max(5, usual * min(3, spare) // 3)


def _worth_of_waiting(analysis: Analysis) -> int:
    """What is lost by spending the best die now, such as a Will that Gandalf may soon need."""
    dice = kinds(analysis.game.dice[analysis.side])
    net, face = max((JUDGES["wotr.die.spend"](analysis, ("die", it))[0], it) for it in dice)
    lost = analysis.once(_use, face) - net
    return lost * (lost > _VERSATILE)


def _token(analysis: Analysis, kind: str) -> Verdict:
    game, side = analysis.game, analysis.side
    action = ("action", TOKEN_KINDS[kind].action)
    worth, why = JUDGES["wotr.action.die"](analysis, action, _FACES[kind])
    price = _price(analysis, TOKENS, _PRICES[kind], len(game.tokens[side]))
    if kind == "card" and price > 5:
        # The next turn's draw would push it out of the hand.
        room = hand_limit(analysis.seat) - len(analysis.hand)
        worth = worth * max(0, min(3, room)) // 3
    ours, theirs = len(game.dice[side]), len(game.dice[analysis.enemy])
    if analysis.style.waits and 0 < theirs <= ours and (cost := analysis.once(_worth_of_waiting)):
        worth, why = worth + cost, "A token lets you keep your dice until the enemy has acted."
    if worth < price:
        return -1000, "The token is better kept."
    last_go = not theirs or (ours == theirs == 1)
    return min(DECISIVE - 1, _FREE_GO + worth - price + DECISIVE * last_go), why


def _use(analysis: Analysis, face: str, but: str = "") -> int:
    """The best that a die of that face could do, but for one action."""
    if face == "eye":
        return JUDGES["wotr.die.ring"](analysis, ("die", face), "")[0]
    actions = (it for it in open_actions(analysis.game, analysis.seat, face) if it[1] != but)
    return max(JUDGES["wotr.action.die"](analysis, it, face)[0] for it in actions)


def _worth_beside(analysis: Analysis, face: str, others: tuple[str, ...]) -> int:
    """Of a die, given the side's other dice."""
    if analysis.side == FREE and face in ("character", "will"):
        alike = others.count("character") + others.count("will")
        moving = analysis.once(_use, "character") * _AGAIN[min(3, alike)] // 100
        other_use = analysis.once(_use, face, "move-fellowship")
        if face in others:
            # Whatever else is pressing, such as bringing in Gandalf, needs only one of them.
            other_use = min(other_use, _AN_ACTION)
        return max(moving, other_use) + _A_WILL * (face == "will")
    alike = sum(it not in other_faces(analysis.side, face) for it in others)
    return analysis.once(_use, face) * (100 + _AGAIN[min(3, alike)]) // 200


def _reroll(analysis: Analysis, face: str) -> Verdict:
    game, side = analysis.game, analysis.side
    others, faces = minus(game.dice[side], [face]), other_faces(side, face)
    hope = sum(_worth_beside(analysis, it, others) for it in faces) // len(faces)
    price = _price(analysis, RINGS, _PRICES[RINGS], game.dwarven_rings[side])
    gain = hope - _worth_beside(analysis, face, others) - price
    if gain <= 0:
        return -1000, "The Dwarven Ring is better kept."
    return _FIRST + gain, f"Another face would do more in this turn than {FACE_NAMES[face]}."


def judge_aid(analysis: Analysis, answer: AToken | AReroll) -> Verdict:
    """In place of a die, or before one."""
    return (_token if answer[0] == "token" else _reroll)(analysis, answer[1])


@judges("option.dwarven")
def _shadow_reroll(analysis: Analysis, answer: AReroll | Done) -> Verdict:
    if answer[0] == "done":
        return 0, "These dice are good enough to keep the Ring for a worse roll."
    return _reroll(analysis, answer[1])


@judges("option.token")
def _odd_token(analysis: Analysis, answer: AToken) -> Verdict:
    # The Shadow's nations are only four steps from war, and take them in the first turns.
    enough = analysis.side == SHADOW and analysis.game.tokens[SHADOW].count("politics") > 1
    if answer[1] == "politics":
        return 2 * (not enough), "A step towards war saves a whole Muster die."
    return 1, "Your nations will soon be At War, and Nazgûl are always wanted somewhere."


def bid(game: War, thinking: Thinking) -> Advice:
    """It wants the Shadow, up to a price. It opens just below that, and raises by one."""
    auction, name = auction_of(game), AID_NAMES[game.options["auction"]]
    least, most = _LIMITS[thinking.level]
    limit = least + blend(thinking.seed, 11) % (most - least + 1)
    if not auction.bids:
        why = "The Shadow is held to be the stronger side, and this leaves room to raise."
        return Advice(("bid", SHADOW, limit - 1), why)
    if auction.side == FREE:
        return Advice(ACCEPT, "The Shadow is held to be the stronger side, even with no aid.")
    more = AMOUNTS.index(auction.bids[-1]) + 1
    if more > limit:
        return Advice(ACCEPT, f"The Shadow is not worth one more {name}.")
    return Advice(("bid", SHADOW, more), f"The Shadow is worth one more {name}.")
