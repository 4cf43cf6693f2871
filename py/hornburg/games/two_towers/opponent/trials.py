"""Judging an answer by playing it, under the real rules, to the end of what it sets off."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from hornburg.games.two_towers.opponent import holdings, prices
from hornburg.games.two_towers.opponent.combat_model import hurt, risk
from hornburg.games.two_towers.opponent.forces import forces_of
from hornburg.games.two_towers.opponent.moments import patience
from hornburg.games.two_towers.opponent.outlook import PUT_OFF, Outlook, Verdict
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules import playing
from hornburg.games.two_towers.rules.abilities import ABILITIES, LISTENERS
from hornburg.games.two_towers.rules.answers import PASS
from hornburg.games.two_towers.rules.choices import ask_option, is_searching, option
from hornburg.games.two_towers.rules.costs import terms_for
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.timing import frame_of
from hornburg.games.two_towers.rules.values import value
from hornburg.kernel.steps import QUESTIONS
from hornburg.opponents import Thinking
from hornburg.opponents.search import best_line

#: A question that is put under an effect, so that a trial stops when the effect is done.
STOP = ask_option("", (option("decline"), option("decline")))
#: The steps of the round itself, as against those of an effect.
_STEPS = """window attack_window players_turn in_player_order round phase phase_ends forget_phase
    round_ends forget_round staging_ends resolve_quest engagement_check engagement_checks archery
    turn_shadows enemy_damage player_damage declare_defender attack_ends enemies_done
    early_attacks"""
_PROCEDURE = frozenset(f"tt.{it}" for it in _STEPS.split())
_ATTACK_ENDS = ("tt.attack_ends",)
#: How many ways to finish one effect are tried, and how often one ability is tried in a row.
_WIDTH, _REPEATS = 16, 4
#: The most answers that are tried at one question, and the most questions in one trial.
_BREADTH, _DEPTH = 12, 80
#: The most answers that are each tried on every deal.
_GUESSES = 6


def unlike(game: Saga, answers: Sequence[Any]) -> list[Any]:
    """The answers, less those that name a card just like an earlier one."""
    found: dict[object, Any] = {}
    hosts = [it.host for it in game.board.values()] + [it.card for it in game.lasting]
    for answer in answers:
        key: object = answer
        if answer[0] in ("card", "play", "use") and answer[1] not in hosts:
            it = game.card(answer[1])
            state = (it.zone, it.holder, it.host, it.exhausted, it.committed, it.attacked)
            key = (answer[0], answer[2:], it.name, it.damage, it.resources, it.progress, state)
        found.setdefault(key, answer)
    return list(found.values())


def shortlist(game: Saga, view: Viewpoint) -> list[Any]:
    """The answers to try. Of a great many cards, those that look best; of the rest, a spread."""
    answers = unlike(game, game.answers())
    if len(answers) <= _BREADTH or any(it[0] == "card" and it[1] in game.board for it in answers):
        return answers
    if answers[0][0] != "card":
        return [answers[(len(answers) - 1) * it // (_BREADTH - 1)] for it in range(_BREADTH)]
    cards = [it for it in answers if it[0] == "card"]
    cards.sort(key=lambda it: -holdings.card_worth(view, game.names[it[1]], str(game.to_act)))
    # The least is kept too, since the question may be what to give up.
    return cards[: _BREADTH - 2] + cards[-1:] + [it for it in answers if it[0] != "card"]


def least_hurt(game: Saga, view: Viewpoint, damage: int, assigned: Sequence[int] = ()) -> list[Any]:
    """The answers to a question of who takes damage, the cheapest first."""
    bodies = {it.uid: it.body for it in forces_of(game, view).fighters}

    def cost(answer: Any) -> int:
        body, before = bodies.get(answer[1]), assigned.count(answer[1])
        return hurt(body, before + damage) - hurt(body, before) if body else 0

    return sorted(game.answers(), key=cost)


def _cheapest_defence(game: Saga, view: Viewpoint) -> Any:
    attack, answers = game.attacks[-1], game.answers()
    if attack.characters:
        return answers[0]
    strength = value(game, game.board[attack.enemy], "attack")
    fighters = {it.uid: it for it in forces_of(game, view).fighters}

    def cost(answer: Any) -> int:
        if answer[0] == "card":
            it = fighters[answer[1]]
            forgone = 30 * max(it.willpower, it.attack)
            return risk(it.body, strength - it.defense, 0, view.shadows) + forgone
        exposed = [
            risk(it.body, strength - it.defense * (it.seat != attack.seat), 0, view.shadows)
            for it in fighters.values()
            if (it.hero if it.seat == attack.seat else it.sentinel and it.uses)
        ]
        return min(exposed, default=0) + 60

    return min(answers, key=cost)


def _put_off_attacks(game: Saga, view: Viewpoint) -> None:
    """An enemy's attack that a trial sets off is noted for the combat model, and skipped.

    Fighting it would take a shadow card on trust, and settle too soon who can be spared.
    """
    while game.result is None and len(game.attacks) > len(view.game.attacks):
        attack = game.attacks[-1]
        if not attack.by_enemy or attack.over or ("tt.enemy_damage",) not in game.stack:
            return
        enemy = game.card(attack.enemy)
        game.notes.append((PUT_OFF, attack.seat, str(value(game, enemy, "attack"))))
        game.deck().extend(enemy.shadows[-1:])
        enemy.shadows = enemy.shadows[:-1]
        while game.stack[-1] != _ATTACK_ENDS:
            game.stack.pop()
        game.run()


def _see_the_attack_out(game: Saga) -> None:
    """If a shadow effect waits for the attack's damage or end, the trial goes on that far."""
    if game.result or game.asking is not STOP or not game.attacks:
        return
    waits = any(it.depth == len(game.attacks) for it in game.delayed)
    if waits and _ATTACK_ENDS in game.stack and not game.card(game.attacks[-1].enemy).shadows:
        place = len(game.stack) - game.stack[::-1].index(_ATTACK_ENDS)
        game.stack.insert(place, game.stack.pop())
        game.run()


def worth_trying(game: Saga, view: Viewpoint) -> Sequence[Any]:
    """Inside a trial: the answers to follow up. Small questions get a rule of thumb."""
    _see_the_attack_out(game)
    _put_off_attacks(game, view)
    if game.result or game.asking is STOP or game.decisions > view.game.decisions + _DEPTH:
        return ()
    asking: Any = game.asking
    answers = game.answers()
    match asking[0]:
        case "tt.respond" if answers[0] == PASS:
            return [it for it in answers if it[0] != "play"]
        case "tt.card" if asking[2] == "discard-from-hand" and answers[0][0] == "card":
            return [("card", holdings.cheapest(game, view, asking[1], [it[1] for it in answers]))]
        case "tt.card" if asking[2].startswith("arrange"):
            return answers[:1]
        case "tt.card" | "tt.target" | "tt.option" | "tt.player" | "tt.engage":
            return shortlist(game, view)
        case "tt.number" | "tt.amount":
            return shortlist(game, view)[::-1]
        case "tt.assign":
            return least_hurt(game, view, 1, asking[5])[:1]
        case "tt.victim":
            return least_hurt(game, view, asking[2])[:1]
        case "tt.defend":
            return [_cheapest_defence(game, view)]
        case "tt.attackers":
            return answers[-1:]
    return answers[:1]


def begun(game: Saga, answer: Any) -> Saga:
    """A copy in which the answer has been given, and a stop waits under its effect."""
    twin = game.copy()
    name, seat, *args = twin.stack.pop()
    place = len(twin.stack)
    QUESTIONS[name].resolve(twin, seat, answer, *args)
    if name == "tt.act":
        place += 1
    else:
        while place and (below := twin.stack[place - 1][0]) not in _PROCEDURE:
            if below in QUESTIONS:
                break
            place -= 1
    if twin.result is None:
        twin.stack.insert(place, STOP)
    twin.run()
    return twin


def _unknowns(game: Saga) -> object:
    """It changes when an encounter card is turned over."""
    face_down = sum(len(it.shadows) for it in game.board.values())
    under = sum(len(pile) for key, pile in game.piles.items() if key == "under:the-cross-roads")
    return len(game.deck()), face_down, under


class Trials:
    def __init__(self, game: Saga, view: Viewpoint, thinking: Thinking) -> None:
        self.game, self.view, self.thinking = game, view, thinking
        game.log = []
        self._bury_burdens(game)
        #: By action: the card that it was credited with making possible.
        self.sequels: dict[Any, int] = {}
        #: By answer: where its trial stopped.
        self.ends: dict[Any, Saga] = {}
        self._deals: list[Saga] = []
        self._verdicts: dict[int, Verdict] = {}

    def _bury_burdens(self, game: Saga) -> None:
        """A draw is priced unseen, so a burden that happens to lie on top is no part of it."""
        unseen = self.view.undrawn
        for seat in game.order:
            game.deck(seat).sort(
                key=lambda it: it not in unseen or game.names[it] not in LISTENERS["drawn"]
            )

    def _met_hidden(self, end: Saga) -> bool:
        """Whether a trial's end hangs on the deal. A look that nothing follows from does not."""
        game = self.game
        if _unknowns(end) != _unknowns(game):
            return True
        # The shuffle that ends a search changes nothing that is judged.
        if end.chance != game.chance and not is_searching(game):
            return True
        if end.decisions > game.decisions and not end.known.keys() <= game.known.keys():
            return True
        shown = [*end.board, *(uid for seat in end.order for uid in end.discards(seat))]
        return len(end.deck(self.view.seat)) < len(
            game.deck(self.view.seat)
        ) and not self.view.undrawn.isdisjoint(shown)

    def _on_average(self, answer: Any) -> Verdict:
        """Over several deals. A choice that comes before the hidden card is the same in each."""
        start = begun(self.game, answer)
        is_blind = (
            start.result is None and not self._met_hidden(start) and start.known == self.game.known
        )
        choices = worth_trying(start, self.view)[:_GUESSES] if is_blind else ()
        means = []
        for choice in choices if choices[1:] else (None,):
            found = []
            for deal in self.deals():
                future = begun(deal, answer)
                if choice and choice in worth_trying(future, self.view):
                    future.play(choice)
                found.append(self.finish(future, _WIDTH // max(1, len(choices)))[0])
            means.append(Verdict(*(sum(it) // len(found) for it in zip(*found, strict=True))))
        return max(means, key=sum)

    @cached_property
    def _as_it_stands(self) -> Verdict:
        return Outlook(self.game, self.view).verdict()

    def as_it_ends(self, game: Saga) -> Verdict:
        if game.result:
            ending = prices.WIN * 3 if game.result.winners else -prices.LOSS * 2
            return self._as_it_stands._replace(ending=ending)
        return Outlook(game, self.view).verdict()

    def verdict(self, game: Saga) -> Verdict:
        verdict = self.as_it_ends(game)
        if game.result:
            return verdict
        if game.decisions > self.game.decisions + _DEPTH:
            # It has gone round in circles.
            return verdict._replace(ending=verdict.ending - prices.DELAY)
        reveals = sum([it[1] == "revealed" for it in game.log])
        return verdict._replace(foresight=verdict.foresight - prices.MISFORTUNE * reveals)

    def finish(self, game: Saga, width: int = _WIDTH) -> tuple[Verdict, Saga]:
        """The best end of the effect under way."""

        def judge(end: Saga) -> int:
            verdict = self._verdicts[id(end)] = self.verdict(end)
            return sum(verdict)

        width = 1 if self.thinking.late else width
        end = best_line(game, lambda it: worth_trying(it, self.view), judge, width)[1]
        return self._verdicts[id(end)], end

    def deals(self) -> Iterator[Saga]:
        """The same for every answer, with the top encounter card spread over what it may be."""
        game, view, count = self.game, self.view, self.view.style.deals
        for index in range(count):
            if index == len(self._deals):
                deal = game.redeal(view.seat, self.thinking.chance.below(1 << 48))
                cards = [it for it in view.unseen if it in deal.deck() and it not in deal.known]
                if cards and view.top_card == NONE:
                    place = deal.deck().index(cards[len(cards) * (2 * index + 1) // (2 * count)])
                    deck = deal.deck()
                    deck[place], deck[-1] = deck[-1], deck[place]
                # The other hands stay as they were, since `view` has sorted seen from unseen.
                others = [it for it in game.piles if "player" in it and view.seat not in it]
                deal.piles |= {it: game.piles[it][:] for it in others}
                deal.known = game.known.copy()
                self._bury_burdens(deal)
                self._deals.append(deal)
            yield self._deals[index]
            if self.thinking.late:
                return

    def _sequels(self, end: Saga) -> Iterator[tuple[Verdict, int]]:
        """What an action makes possible: a card that is cheaper, or an ability that is ready."""
        game, seat = self.game, self.view.seat
        _, _, window, planner, _ = (str(it) for it in game.asking)
        if end.result or end.asking is not STOP or end.attacks != game.attacks:
            return
        for answer in unlike(end, playing.actions(end, seat, seat == planner)):
            cheaper = answer[0] == "play" and end.discounts != game.discounts
            is_new = answer not in game.answers() or (cheaper and terms_for(end, seat, answer[1]))
            is_seen = answer[1] not in self.view.undrawn and not self.thinking.late
            if is_new and is_seen and patience(end, answer, window) == 0:
                twin = end.copy()
                twin.then(playing.ask_action(seat, window, planner, 0))
                verdict, after = self.finish(begun(twin, answer))
                if after.deck() == game.deck():
                    yield verdict, answer[1]

    def of(self, answer: Any, to_beat: int | None = None) -> Verdict:
        """What follows an answer. An action that does not reach `to_beat` is followed up."""
        verdict, end = self.finish(begun(self.game, answer))
        self.ends[answer] = end
        if self._met_hidden(end):
            return self._on_average(answer)
        if to_beat is not None and sum(verdict) <= to_beat:
            for followed, uid in self._sequels(end):
                if sum(followed) > max(to_beat, sum(verdict)):
                    verdict, self.sequels[answer] = followed, uid
        if to_beat is None or answer[0] != "use":
            return verdict
        ability = ABILITIES[self.game.names[answer[1]]][answer[2]]
        frame, last = frame_of(answer[1], self.view.seat), verdict
        for _ in range(_REPEATS - 1):
            hopeless = sum(last) < to_beat - 700 or end.result or answer[1] not in end.board
            if hopeless or sum(verdict) > to_beat or self.thinking.late:
                break
            if not playing.action_is_open(end, ability, answer[2], frame):
                break
            end.then(playing.use(answer[2], frame))
            end.run()
            last, end = self.finish(end)
            verdict = max(verdict, last, key=sum)
        return verdict
