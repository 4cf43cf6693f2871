"""Comparing a move with strong's: both are played on the same redeals, with the same dice."""

import time
from contextlib import suppress

from hornburg.kernel import Game, HornburgError
from hornburg.kernel.chance import blend
from hornburg.kernel.saves import load_own, save
from hornburg.kernel.steps import QUESTIONS
from hornburg.opponents.autoplay import DEADLINE
from hornburg.opponents.levels import Opponent
from hornburg.review.study import Finding, Scene, Study
from hornburg.review.terms import review_of
from hornburg.table.history import History

#: The evidence is weighed after so many deals, and the last is final.
LOOKS = (8, 16, 32, 64)
OTHER_TEMPERS = 12
#: The deals on which a scene is played again, to see how much of its swing was luck.
REPLAYS = 8
#: In decisions: the longest look-ahead, and the work after which the next look is the last.
FARTHEST, MOST_WORK = 120, 900


class Examination:
    def __init__(self, study: Study, history: History, scene: Scene) -> None:
        self._study, self._scene, self._review = study, scene, review_of(study.game)
        self._found = study.findings.setdefault(scene.start, Finding())
        start = load_own(study.bookmark) if study.bookmark else None
        if start is None or start.decisions != scene.start:
            start = history.position(scene.start)
        assert start and start.decisions == scene.start, "the sweep has replayed this position"
        self._start, self._key = start, self._review.scene(start)
        self._game = game = start.copy()
        while game.decisions < scene.chosen_at:
            game.play(game.answers()[0])
        self._strong = Opponent("strong", study.seed)
        #: The position after as much of strong's line as is known.
        self._ahead = _after(game, self._found.line)

    def close(self) -> None:
        self._study.bookmark = save(self._start)

    def step(self) -> None:
        found = self._found
        if not found.has_usual:
            self._replay()
        elif found.has_evidence:
            self._ask_another()
        elif found.has_line:
            self._look_ahead()
        elif not found.line or self._goes_on(self._ahead):
            choice, why = self._strong.advise(self._ahead, DEADLINE)
            found.line.append(choice)
            found.reasons.append(why)
            self._ahead.choose(choice)
        else:
            found.has_line = True
            self._compare()

    def _replay(self) -> None:
        found, scene = self._found, self._scene
        if not self._review.scenes_ahead:
            # Such a game's chance is that of deals played to the end, and has no steps.
            found.has_usual = True
            return
        seed = blend(self._study.seed, scene.start, LOOKS[-1] + len(found.usual_swings))
        player, world = Opponent("normal", seed), self._redealt(seed, scene.played)
        self._play_on(world, player, 1)
        before, after = (player.win_chance(it, scene.seat, DEADLINE) for it in (self._game, world))
        found.usual_swings.append(round(1000 * (after - before)) * (1 if scene.ours else -1))
        found.has_usual = world.learned <= scene.chosen_at or len(found.usual_swings) == REPLAYS

    def _redealt(self, seed: int, choices: list[str]) -> Game:
        """Another deal of what the mover did not know, after those choices."""
        seat = self._scene.seat
        world = self._game.redeal(unknown_to=seat, seed=seed)
        # Among partners, what may be chosen can hang on another's hand. Normal then takes over.
        with suppress(HornburgError):
            for choice in choices:
                if world.to_act != seat:
                    break
                world.choose(choice)
        return world

    def _goes_on(self, game: Game) -> bool:
        """A move lasts until its maker learns something, so that it holds no hindsight."""
        if game.to_act != self._scene.seat or game.learned > self._scene.chosen_at:
            return False
        return self._review.scene(game) in (None, self._key)

    def _compare(self) -> None:
        found, played = self._found, self._scene.played
        ends = _after(self._game, played), self._ahead
        # Other choices, or the same in another order, may come to the same thing.
        tables = [(it.view(self._scene.seat)["table"], it.stack, it.result) for it in ends]
        found.done = found.is_same = _fork(played, found.line) is None or tables[0] == tables[1]
        ours, strongs = _in_words(self._game, played), _in_words(self._game, found.line)
        fork = 0 if found.is_same else _fork(ours, strongs) or 0
        found.played_words, found.strong_words = ours[fork:], strongs[fork:]
        found.why = found.reasons[fork]

    def _look_ahead(self) -> None:
        found, scene = self._found, self._scene
        deal, strongs = divmod(len(found.chances), 2)
        seed = blend(self._study.seed, scene.start, deal)
        player = Opponent("normal", seed)
        world = self._redealt(seed, found.line if strongs else scene.played)
        found.work += self._play_on(world, player, self._review.scenes_ahead)
        found.chances.append(round(1000 * player.win_chance(world, scene.seat, DEADLINE)))
        if strongs and deal + 1 in LOOKS:
            found.has_evidence = deal + 1 == LOOKS[-1] or self._is_settled(deal + 1)
            found.done = found.has_evidence and not found.convicts(self._study.margin)

    def _ask_another(self) -> None:
        """Strong's plan varies between games, and a short look-ahead can misjudge a long plan."""
        found, game, stop = self._found, self._game.copy(), time.monotonic() + DEADLINE
        found.others_asked += 1
        other = Opponent("strong", blend(self._study.seed, found.others_asked))
        for choice in self._scene.played:
            if other.pick(game, stop - time.monotonic()) != choice:
                break
            game.choose(choice)
        else:
            found.has_a_backer = True
        found.done = found.has_a_backer or found.others_asked == OTHER_TEMPERS

    def _is_settled(self, deals: int) -> bool:
        found, margin = self._found, self._study.margin
        if abs(found.cost) + found.doubt / 2 < margin:
            return True
        # Eight deals may all have missed a rare event, so they convict nobody.
        proved = abs(found.cost) - found.doubt > margin
        if deals == LOOKS[0]:
            return found.work > MOST_WORK and abs(found.cost) < margin
        return proved or found.work > MOST_WORK

    def _play_on(self, world: Game, player: Opponent, ahead: int) -> int:
        """Play for everyone until so many more scenes have begun. Returns the decisions taken."""
        review, work, stop = self._review, 0, time.monotonic() + DEADLINE
        key, scenes, last = self._key, 0, world.decisions + FARTHEST
        while not world.result and world.decisions < last:
            if (now := review.scene(world)) not in (None, key):
                key, scenes = now, scenes + 1
            if scenes >= ahead or world.turn >= self._game.turn + review.turns_ahead:
                break
            if world.is_forced:
                world.play(world.answers()[0])
            else:
                world.choose(player.pick(world, stop - time.monotonic()))
                work += 1
        return work


def _after(game: Game, choices: list[str]) -> Game:
    game = game.copy()
    for choice in choices:
        game.choose(choice)
    return game


def _fork(one: list[str], other: list[str]) -> int | None:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)


def _in_words(game: Game, choices: list[str]) -> list[str]:
    game, words = game.copy(), []
    for choice in choices:
        answer, (name, seat, *args) = game.validate(choice), game.asking
        label = QUESTIONS[name].label(game, seat, answer, *args).rstrip(".")
        doer = review_of(game.id).doer(game, answer)
        words.append(f"{doer}: {label}" if doer else label)
        game.play(answer)
    return words
