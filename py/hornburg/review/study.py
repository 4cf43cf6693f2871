"""A review in the making. It goes to the worker and back until it is done, and is never stored."""

from dataclasses import dataclass, field
from math import sqrt
from typing import Literal, TypeAlias

from hornburg.kernel import LogEntry, Record
from hornburg.review.luck import Fortune, Tally
from hornburg.review.terms import review_of

#: The largest swings that are shown, and the further moves that are searched for a mistake.
TURNING_POINTS, SUSPECTS = 5, 3
#: So many of the largest swings are looked into, since some are only the evaluator's.
SWINGS = 9

Verdict: TypeAlias = Literal["mistake", "luck", "good", "sound", "close"]


@dataclass(slots=True, kw_only=True)
class Scene(Record):
    """A stretch of play. Its bounds count decisions, and its chances are in thousandths."""

    start: int
    end: int
    turn: int
    before: int
    after: int = 0
    #: Who had its first real choice, where, and what they played until they learned anything.
    seat: str = ""
    chosen_at: int = 0
    played: list[str] = field(default_factory=list)
    #: Whether that seat is on the side for which the study is made.
    ours: bool = False
    #: Whether the swing in it went the way that the dice did, or followed a hidden card.
    chancy: bool = False
    #: The events that best name it, the best first.
    news: list[LogEntry] = field(default_factory=list)

    @property
    def swing(self) -> int:
        return self.after - self.before


@dataclass(slots=True)
class Finding(Record):
    """A scene's move against strong's."""

    #: The swing that the move played brings with other dice and cards, on each of a few deals.
    usual_swings: list[int] = field(default_factory=list)
    has_usual: bool = False
    #: Strong's choices from the same position, its reasons, and that for the first that differs.
    line: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    why: str = ""
    has_line: bool = False
    #: From there on, in words: the choices that were played, and strong's.
    played_words: list[str] = field(default_factory=list)
    strong_words: list[str] = field(default_factory=list)
    is_same: bool = False
    #: The mover's chance after looking ahead: by turns the played move's and strong's, on one deal.
    chances: list[int] = field(default_factory=list)
    #: The decisions that looking ahead has taken.
    work: int = 0
    has_evidence: bool = False
    #: How many strongs of other tempers have been asked, and whether one made the move played.
    others_asked: int = 0
    has_a_backer: bool = False
    done: bool = False

    @property
    def costs(self) -> list[int]:
        return [b - a for a, b in zip(self.chances[::2], self.chances[1::2], strict=False)]

    @property
    def cost(self) -> float:
        """How much better strong's move did, on average."""
        return sum(self.costs) / max(1, len(self.costs))

    def convicts(self, margin: int) -> bool:
        return self.cost - self.doubt > margin and not self.has_a_backer

    @property
    def doubt(self) -> float:
        """A bound on the error of `cost` that chance passes about once in 100 looks, each way."""
        costs, mean = self.costs, self.cost
        count = len(costs)
        if count < 2:
            return 1000
        spread = sqrt(sum((it - mean) ** 2 for it in costs) / (count - 1))
        # Student's t at 99%, to within 2% from eight deals up.
        return (2.33 + 4.5 / (count - 1)) * spread / sqrt(count)


@dataclass(slots=True, kw_only=True)
class Study(Record):
    game: str
    #: The chances are this seat's, judged from what it knew.
    seat: str
    #: The sitting's, so that strong is the same player as in its hints.
    seed: int
    #: How many decisions have been passed, and how many of them could be replayed.
    reached: int = -1
    replayed: int = 0
    swept: bool = False
    #: The save of the position at which the next piece of work begins, if it is known.
    bookmark: str = ""
    scenes: list[Scene] = field(default_factory=list)
    #: Luck that is still to be worked out, and luck that has been.
    tallies: list[Tally] = field(default_factory=list)
    fortunes: list[Fortune] = field(default_factory=list)
    #: By the start of their scenes.
    findings: dict[int, Finding] = field(default_factory=dict)
    #: The start of a scene that somebody is looking at.
    wanted: int = -1

    @property
    def margin(self) -> int:
        return review_of(self.game).margin

    def _is_swing(self, before: int, after: int) -> bool:
        """Where the game is nearly decided, a smaller change counts, down to half the least."""
        middle = (before + after) / 2000
        scale = max(0.5, 2 * sqrt(middle * (1 - middle)))
        return abs(after - before) >= scale * review_of(self.game).least_swing

    def scene_at(self, start: int) -> Scene | None:
        return next((it for it in self.scenes if it.start == start), None)

    def turning_points(self) -> list[Scene]:
        swung = [it for it in self.scenes if self._is_swing(it.before, it.after)]
        largest = sorted(swung, key=lambda it: -abs(it.swing))[:SWINGS]
        return [it for it in largest if not self._is_a_step(it)][:TURNING_POINTS]

    def _is_a_step(self, scene: Scene) -> bool:
        """Whether a swing was due to neither luck nor the choice, and so was there to be foreseen.

        Nothing turned then. The evaluator only caught up, as when the Fellowship enters Mordor.
        """
        if not scene.seat:
            return not scene.chancy
        found = self.findings.get(scene.start)
        if found is None or not found.done or not found.usual_swings:
            return False
        way = 1 if scene.swing > 0 else -1
        luck = scene.swing - sum(found.usual_swings) / len(found.usual_swings)
        choice = -found.cost if scene.ours else found.cost
        if found.convicts(self.margin) or (way * choice > self.margin and not found.has_a_backer):
            return False
        return 3 * way * luck < abs(scene.swing)

    def suspects(self) -> list[Scene]:
        """Our moves after which the most was lost, counting the reply that may have punished it."""
        known, losses = self.turning_points(), []
        for scene, following in zip(self.scenes, [*self.scenes[1:], None], strict=False):
            low = min(it.after for it in (scene, following) if it and it.start <= scene.end)
            if scene.ours and scene not in known and scene.before - low >= self.margin // 2:
                losses.append((scene.before - low, scene))
        return [it for _, it in sorted(losses, key=lambda it: -it[0])[:SUSPECTS]]

    def to_examine(self) -> list[Scene]:
        wanted = [it for it in self.scenes if it.start == self.wanted]
        return [it for it in (*wanted, *self.turning_points(), *self.suspects()) if it.seat]

    def unexamined(self) -> list[Scene]:
        return [it for it in self.to_examine() if self.verdict(it) is None]

    @property
    def done(self) -> bool:
        return self.swept and not self.tallies and not self.unexamined()

    def moments(self) -> list[Scene]:
        """The turning points and the mistakes, in the order of play."""
        if not self.swept:
            return []
        mistakes = [it for it in self.suspects() if self.verdict(it) == "mistake"]
        return sorted([*self.turning_points(), *mistakes], key=lambda it: it.start)

    def verdict(self, scene: Scene) -> Verdict | None:
        """None until it is known."""
        if not scene.seat:
            return "luck" if scene.chancy else "sound"
        found = self.findings.get(scene.start)
        if found is None or not found.done:
            return None
        if found.convicts(self.margin):
            return "mistake"
        if found.cost + found.doubt < -self.margin:
            return "good"
        if found.cost > self.margin:
            # Not proved, but too likely for the dice to take the blame.
            return "close"
        if scene.chancy:
            return "luck"
        if not found.is_same:
            return "close"
        return "good" if (scene.swing > 0) == scene.ours else "sound"
