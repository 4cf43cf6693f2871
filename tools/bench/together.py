"""What a whole game between devices costs: hand-overs, mailbox letters and the longest link.

The normal computer decides for every player. Each has a sitting of their own, as on a device.
"""

from collections import Counter
from collections.abc import Callable
from itertools import product
from statistics import mean
from typing import NamedTuple

import hornburg
from hornburg.kernel import Json
from hornburg.opponents.ahead import PLANS, ahead_of, as_order
from hornburg.opponents.autoplay import HUMAN, LINK, Player
from hornburg.opponents.levels import Opponent
from hornburg.shell.live.postman import pieces_of
from hornburg.table import links, messages, seats, turns
from hornburg.table.contact import DEFAULT_SERVER, Mailbox
from hornburg.table.hearing import hear
from hornburg.table.sitting import Sitting
from hornburg.table.stamps import note_sent
from tools.bench.report import heading, line

ADDRESS = "https://some-user-name.github.io/hornburg/"
WAR, WAR_GAMES = "war-of-the-ring", 20
_FOR_FOUR = (WAR, "two-towers")
#: What a player sets before handing over.
Habit = Callable[[Sitting, Opponent], None]

#: The standing orders, and the answers ahead, of someone who wants a short game by link.
_STANDING = {"withdraw": "weaker", "losses": "remove", "combat_cards": "answering"}
_WISHES = ("remove", "stronger", "unless", "none", "all", "done", "number:1")


class Cost(NamedTuple):
    turns: int
    hand_overs: int
    #: In all, and from the player who posts most. A long message takes several.
    letters: int
    busiest: int
    longest_link: int
    #: The links that had room for all their new moves.
    with_moves: int


def answer_ahead(sitting: Sitting, _: Opponent) -> None:
    seat, ahead = sitting.local_seats[0], ahead_of(sitting.game.id)
    assert ahead
    orders = sitting.players[seat].orders
    orders |= _STANDING | {"quiet_fellowship": True, "hunt_reroll": True}
    for option in ahead.questions(sitting.game, seat):
        given = {str(it).rpartition(" ")[2]: it for it in option.allowed}
        wish = next((given[it] for it in _WISHES if it in given), None)
        if wish and option.name != "ahead:pass":
            orders[option.name] = wish


def answer_and_plan(sitting: Sitting, computer: Opponent) -> None:
    answer_ahead(sitting, computer)
    seat, ahead = sitting.local_seats[0], ahead_of(sitting.game.id)
    assert ahead
    orders, known = sitting.players[seat].orders, sitting.game.redeal(unknown_to=seat, seed=0)
    orders[PLANS] = []
    while draft := ahead.plans_to_come(known, seat, orders)[1]:
        while draft.is_open:
            draft.choose(computer.pick(draft.game))
        orders[PLANS] += as_order([draft.plan])


def _devices(game_id: str, scenario: str, options: Json, seed: int) -> dict[str, Sitting]:
    every = hornburg.new_game(game_id, scenario, seed, options).seats
    players = [Player(LINK if n else HUMAN, [f"Player {n + 1}"]) for n in range(len(every))]
    host = Sitting.begin(game_id, scenario, options, players, seed)
    host.details.mailbox = Mailbox(
        DEFAULT_SERVER, "5f0c9e27a1b84d36c7e2089ab4f1d653", 1_798_692_403
    )
    devices = {every[0]: host}
    for seat in every[1:]:
        devices[seat] = turns.read_turn(
            links.read_link(links.game_link(host, seat, ADDRESS))
        ).sitting
        seats.take(devices[seat], seat)
    return devices


def measure(
    game_id: str, scenario: str, options: Json, seed: int, habit: Habit | None = None
) -> Cost:
    devices, computer = (
        _devices(game_id, scenario, options, seed),
        hornburg.opponent("normal", seed),
    )
    seat = str(next(iter(devices.values())).game.to_act)
    letters: Counter[str] = Counter()
    lengths, with_moves = [], 0
    while True:
        sitting, start = devices[seat], devices[seat].game.decisions
        while (choice := sitting.routine()) or sitting.game.to_act == seat:
            sitting.play(choice) if choice else sitting.decide(computer.pick(sitting.game))
        if habit and not sitting.game.result:
            habit(sitting, computer)
        messages.contact_of(sitting)
        note_sent(sitting)
        to = sitting.game.to_act or messages.others(sitting)[0]
        link = links.game_link(sitting, to, ADDRESS)
        lengths.append(len(link))
        with_moves += len(links.read_link(link).get("moves", ())) >= sitting.game.decisions - start
        packed = messages.write(game_id, messages.compose(sitting, ""))
        letters[seat] += pieces_of(packed)
        for other in devices.values():
            heard = hear(other, messages.read(packed), 0).outcome
            assert heard == ("old" if other is sitting else "taken"), heard
        if sitting.game.result:
            return Cost(
                sitting.game.turn,
                len(lengths),
                letters.total(),
                max(letters.values()),
                max(lengths),
                with_moves,
            )
        seat = to


def _whole_games() -> None:
    heading("The longest link of a whole game between devices")
    for game_id, scenarios in hornburg.catalog().items():
        for scenario, count in product(scenarios, (2, 4) if game_id in _FOR_FOUR else (2,)):
            options = {"players": count} if game_id in _FOR_FOUR else {}
            it = measure(game_id, scenario, options, seed=1)
            models = len(getattr(hornburg.new_game(game_id, scenario, 1), "models", ()))
            detail = (
                f"{it.hand_overs} hand-overs, {it.with_moves} with their moves; "
                f"{it.letters} messages, {it.busiest} from one player"
            )
            name = f"{scenario if scenarios[1:] else game_id}, {count} players"
            limit = links.SHORT if count == 2 and models <= 100 else links.LONGEST
            line(name, it.longest_link, detail, most=limit - 1)


def _hand_overs() -> None:
    heading(f"Hand-overs in War of the Ring for two: the mean of {WAR_GAMES} games")
    habits = {"nothing ahead": None, "answers ahead": answer_ahead, "and plans": answer_and_plan}
    for name, habit in habits.items():
        costs = [measure(WAR, "standard", {}, seed, habit) for seed in range(WAR_GAMES)]
        counts = [it.hand_overs for it in costs]
        detail = (
            f"{min(counts)} to {max(counts)}; {sum(counts) / sum(it.turns for it in costs):.1f} "
            f"a turn; longest link {max(it.longest_link for it in costs)}"
        )
        line(name, mean(counts), detail)


def between_devices() -> None:
    _whole_games()
    _hand_overs()
