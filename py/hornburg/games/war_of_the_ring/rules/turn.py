"""Set-up, and the six phases of a turn."""

from hornburg.games.war_of_the_ring.content.cards import CARDS, DECKS
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES, FACES, STANDARD_TILES
from hornburg.games.war_of_the_ring.content.figures import ELITE, LEADER, REGULAR, SUPPLY, figure_id
from hornburg.games.war_of_the_ring.content.nations import (
    ENEMY,
    FREE,
    NATIONS,
    SHADOW,
    SIDE_OF,
    SIDES,
    STARTING_ARMIES,
)
from hornburg.games.war_of_the_ring.content.regions import MORDOR_GATES
from hornburg.games.war_of_the_ring.rules import aids
from hornburg.games.war_of_the_ring.rules.actions import choose_action, has_ring, spend_ring
from hornburg.games.war_of_the_ring.rules.answers import (
    ADie,
    AnAction,
    Answer,
    ANumber,
    AReroll,
    ARing,
    AToken,
    Done,
    Pass,
)
from hornburg.games.war_of_the_ring.rules.board import put
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.event_cards import tidy_up
from hornburg.games.war_of_the_ring.rules.events import (
    ActionDiceRolled,
    DieChanged,
    HuntAllocated,
    Passed,
    TurnBegan,
)
from hornburg.games.war_of_the_ring.rules.fellowship import (
    choose_guide,
    corrupt,
    in_mordor,
    possible_guides,
    win,
)
from hornburg.games.war_of_the_ring.rules.forces import kinds, minus, plus
from hornburg.games.war_of_the_ring.rules.hands import (
    discard_excess,
    draw,
    draw_from_either,
    swap_cards,
)
from hornburg.games.war_of_the_ring.rules.hunt import BALROG, declare, enter_mordor
from hornburg.games.war_of_the_ring.rules.politics import is_haven
from hornburg.games.war_of_the_ring.rules.questions import ask, tagged
from hornburg.games.war_of_the_ring.rules.seats import lead, partner
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War
from hornburg.kernel import step


def set_up(game: War) -> None:
    game.forces = {side: {} for side in SIDES}
    game.reinforcements = dict(SUPPLY)
    for nation, armies in STARTING_ARMIES.items():
        for region, counts in armies.items():
            for kind, count in zip((REGULAR, ELITE, LEADER), counts, strict=True):
                if count:
                    game.reinforcements[figure_id(nation, kind)] -= count
                    put(game, NATIONS[nation].side, region, [figure_id(nation, kind)] * count)
    game.steps = {it.id: it.steps for it in NATIONS.values()}
    game.active = tuple(sorted(it.id for it in NATIONS.values() if it.active))
    game.dice = dict.fromkeys(SIDES, ())
    game.box = dict.fromkeys(SIDES, 0)
    game.rings = {FREE: 3, SHADOW: 0}
    for deck in (*DECKS[FREE], *DECKS[SHADOW]):
        cards = [it.id for it in CARDS.values() if it.deck == deck]
        game.chance.shuffle(cards)
        game.decks[deck] = tuple(cards)
    game.hands = dict.fromkeys(game.seats, ())
    game.discards = dict.fromkeys(game.seats, ())
    game.pool = tuple(sorted(STANDARD_TILES))
    game.then(*aids.hand_out(game), begin_turn())


@step("wotr.turn")
def begin_turn(game: War) -> None:
    game.turn += 1
    game.phase = "draw"
    game.tell(TurnBegan(game.turn))
    least = min(1, game.box[FREE])
    game.box = dict.fromkeys(SIDES, 0)
    game.used = game.token_used = game.resting = game.busy = ()
    game.fellowship.tried = False
    draws = []
    for seat in game.seats:
        if seat in SIDES or game.turn == 1:
            for deck in DECKS[SIDE_OF[seat]]:
                draw(game, seat, deck)
            draws.append(discard_excess(seat))
        else:
            draws.append(draw_from_either(seat))
    swaps = [swap_cards(lead(game, it)) for it in SIDES if it not in game.seats]
    game.then(*draws, *swaps, fellowship_phase(), hunt_phase(least), end_turn())


@step("wotr.fellowship-phase")
def fellowship_phase(game: War) -> None:
    game.phase = "fellowship"
    game.then(guide_the_ring(lead(game, FREE), False))


def declaring_ends_a_card(game: War) -> bool:
    """Even where it stands: The Last Battle goes, and in Moria the Balrog may be spent."""
    balrog = BALROG in game.table and game.fellowship.region == "moria"
    return balrog or "last-battle" in game.table


def _bar_to_phase(game: War, seat: str, name: str, declared: bool) -> str:
    fellowship = game.fellowship
    if name == "guide":
        return "" if len(possible_guides(game)) > 1 else "Nobody else has the Guide's Level."
    if name == "mordor":
        there = fellowship.region in MORDOR_GATES
        return "" if there else "Mordor is entered from Morannon or Minas Morgul."
    if declared or in_mordor(game) or not fellowship.hidden:
        return "The Fellowship is declared once a turn, while hidden and outside Mordor."
    if fellowship.progress or is_haven(game, fellowship.region) or declaring_ends_a_card(game):
        return ""
    return "It has not moved and has nowhere to rest, so declaring it would change nothing."


_PHASE_ACTIONS = {
    "declare": "Declare the Fellowship",
    "mordor": "Enter Mordor",
    "guide": "Change the Guide, and continue",
}


@ask(
    "action.fellowship",
    lambda game, seat, declared: tagged(
        "action", (it for it in _PHASE_ACTIONS if not _bar_to_phase(game, seat, it, declared)), True
    ),
    "Fellowship phase.",
    words={f"action:{it}": label for it, label in _PHASE_ACTIONS.items()} | {"done": "Continue"},
    why=lambda game, seat, parts, declared: (
        _bar_to_phase(game, seat, parts[1], declared) if parts[1] in _PHASE_ACTIONS else None
    ),
)
def guide_the_ring(game: War, seat: str, answer: AnAction | Done, declared: bool) -> None:
    """Declaring comes first, then entering Mordor. Changing the Guide ends the phase."""
    if answer[0] == "done":
        return
    if answer[1] == "declare":
        game.then(declare(seat), tidy_up(), guide_the_ring(seat, True))
    elif answer[1] == "mordor":
        enter_mordor(game)
        game.then(guide_the_ring(seat, True))
    else:
        game.then(choose_guide(seat))


@step("wotr.hunt-phase")
def hunt_phase(game: War, least: int) -> None:
    game.phase = "hunt"
    game.then(allocate(lead(game, SHADOW), least))


@ask(
    "number.hunt",
    lambda game, seat, least: tagged(
        "number", range(least, max(1, len(game.fellowship.companions)) + 1)
    ),
    "How many dice go to the Hunt?",
    why=lambda *_: (
        "At most one for each Companion in the Fellowship, though one is always allowed. At least "
        "one if the Free Peoples had a die in the Hunt Box last turn."
    ),
    auto=True,
)
def allocate(game: War, seat: str, answer: ANumber, least: int) -> None:
    game.box[SHADOW] = answer[1]
    game.tell(HuntAllocated(answer[1]))
    for side in SIDES:
        count = dice_pool(game, side) - game.box[side]
        rolled = tuple(sorted([game.roll(FACES[side]) for _ in range(count)]))
        game.tell(ActionDiceRolled(side, rolled))
        game.box[side] += rolled.count("eye")
        game.dice[side] = tuple(it for it in rolled if it != "eye")
        game.up[side] = partner(game, lead(game, side))
    game.phase = "actions"
    game.may_reroll = tuple(it for it in SIDES if game.dwarven_rings.get(it) and game.dice[it])
    game.then(aids.offer_reroll(seat), next_go(FREE))


@step("wotr.go")
def next_go(game: War, side: str) -> None:
    game.actor = game.die = ""
    for it in (side, ENEMY[side]):
        if aids.has_a_go(game, it):
            game.actor = game.up[it]
            game.then(choose_die(game.actor))
            return


def _dice(game: War, seat: str) -> list[Answer]:
    side = SIDE_OF[seat]
    faces = kinds(game.dice[side])
    answers = tagged("die", faces)
    if len(game.dice[side]) < len(game.dice[ENEMY[side]]):
        answers.append(("pass",))
    if game.tokens or game.may_reroll:
        answers += aids.open_tokens(game, seat) + aids.open_rerolls(game, side)
    return answers + tagged("ring", faces) if has_ring(game, side) else answers


def _bar_to_die(game: War, seat: str, parts: list[str]) -> str | None:
    if parts[0] == "pass":
        return "You may pass only with fewer unused dice than your opponent."
    if parts[0] == "token":
        return aids.bar_to_token(game, seat, parts[1])
    if parts[0] == "reroll":
        return aids.bar_to_reroll(game, SIDE_OF[seat])
    if parts[0] == "ring" and not has_ring(game, SIDE_OF[seat]):
        return "You have no Elven Ring, or have used one this turn."
    return "You have no such die unused." if parts[0] in ("die", "ring") else None


def _die_prompt(game: War, seat: str) -> str:
    return "Choose a die." if game.dice[SIDE_OF[seat]] else "Use an Action Token, or pass."


@ask("die.spend", _dice, _die_prompt, why=_bar_to_die)
def choose_die(game: War, seat: str, answer: ADie | ARing | AReroll | AToken | Pass) -> None:
    side = SIDE_OF[seat]
    if answer[0] not in ("ring", "reroll"):
        game.may_reroll = ()
    if answer[0] == "reroll":
        aids.reroll(game, side, answer[1])
        game.then(next_go(side))
    elif answer[0] == "token":
        game.up[side] = partner(game, seat)
        game.then(tidy_up(), end_action(side))
        aids.use_token(game, seat, answer[1])
    elif answer[0] == "pass":
        game.tell(Passed(seat))
        game.then(next_go(ENEMY[side]))
    elif answer[0] == "ring":
        game.then(change_die(seat, answer[1]), next_go(side))
    else:
        game.die = answer[1]
        game.dice[side] = minus(game.dice[side], answer[1:])
        game.up[side] = partner(game, seat)
        game.then(choose_action(seat, answer[1]), tidy_up(), end_action(side))


@ask(
    "die.ring",
    lambda game, seat, face: tagged(
        "die", (it for it in kinds(FACES[SIDE_OF[seat]]) if it not in (face, "will"))
    ),
    lambda game, seat, face: f"Elven Ring: what does the {FACE_NAMES[face]} die become?",
    why=lambda *_: "A Ring turns a die to another of its faces, but never to Will of the West.",
)
def change_die(game: War, seat: str, answer: ADie, face: str) -> None:
    side, new = SIDE_OF[seat], answer[1]
    spend_ring(game, side)
    game.dice[side] = plus(minus(game.dice[side], [face]), [] if new == "eye" else [new])
    game.box[side] += new == "eye"
    game.tell(DieChanged(side, face, new))


@step("wotr.end-action")
def end_action(game: War, side: str) -> None:
    if side == FREE:
        game.resting, game.busy = game.busy, ()
    game.then(next_go(ENEMY[side]))


@step("wotr.end-turn")
def end_turn(game: War) -> None:
    if in_mordor(game) and not game.fellowship.tried:
        corrupt(game, 1, "idle")
    for side, reason in ((SHADOW, "shadow-conquest"), (FREE, "free-peoples-conquest")):
        if game.points(side) >= POINTS_TO_WIN[side]:
            win(game, side, reason)
    game.then(begin_turn())
