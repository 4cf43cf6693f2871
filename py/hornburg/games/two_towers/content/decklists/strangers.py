"""Cards that a list names and we do not play: why not, and what could stand in."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import Printed, player_cards
from hornburg.games.two_towers.content.decklists.titles import fold, titled
from hornburg.games.two_towers.content.printings import Unusable, by_popularity, unusable

STAND_INS = 3
_FAN_MADE = "It is fan-made, and Hornburg has only the official cards."
_NO_SUCH_CARD = "No official card has that name, so it is misspelt or fan-made."


class Stranger(NamedTuple):
    name: str
    title: str = ""
    #: Its RingsDB code or OCTGN id, and the words in brackets after it.
    code: str = ""
    hints: tuple[str, ...] = ()
    #: "hero", "ally" and so on, if the list says.
    kind: str = ""

    @property
    def banned(self) -> Unusable | None:
        """Another pack's card of a title that we do play is that card only if it names the pack."""
        packs = [*map(fold, self.hints)]
        same = [it for it in unusable() if fold(it.title) == fold(self.title)]
        named = [it for it in same if fold(it.pack) in packs or not titled(self.title)]
        likely = sorted(named, key=lambda it: (fold(it.pack) not in packs, it.kind != self.kind))
        coded = (it for it in unusable() if self.code and self.code in (it.code, it.octgn))
        return next(coded, next(iter(likely), None))

    @property
    def is_fan_made(self) -> bool:
        return bool(re.fullmatch(r"[345]\d{5}", self.code)) or "alep" in fold("".join(self.hints))

    @property
    def called(self) -> str:
        banned = self.banned
        return banned.title if banned and not self.title else self.name

    @property
    def reason(self) -> str:
        if self.is_fan_made:
            return _FAN_MADE
        if banned := self.banned:
            return banned.reason
        if titled(self.title):
            return "No official card of that name is in that pack."
        return _NO_SUCH_CARD if self.title else "No official card has that code."

    def stand_ins(self, spheres: Collection[str], taken: Collection[str]) -> list[Printed]:
        """Its namesakes or near names, or else the most played of its kind that the deck lacks."""
        banned = None if self.is_fan_made else self.banned
        kind = banned.kind if banned else self.kind
        pool = [it for it in player_cards() if it.sphere != "fellowship" and it.code not in taken]

        def best(fits: Callable[[Printed], object]) -> list[Printed]:
            return by_popularity(filter(fits, pool))[:STAND_INS]

        near = [] if banned else _near(self.title, pool)
        if found := best(lambda it: it.title in near and kind in ("", it.kind)):
            return found
        if banned and banned.sphere != "baggins":
            spheres = [banned.sphere]
        if kind == "hero":
            return best(lambda it: it.kind == kind and it.sphere in spheres)
        wanted = [kind] if kind else ["ally", "attachment", "event"]
        return best(lambda it: it.kind in wanted and it.sphere in (*spheres, "neutral"))


def _near(title: str, pool: Iterable[Printed]) -> list[str]:
    titles = {fold(it.title): it.title for it in pool}
    return [titles[it] for it in get_close_matches(fold(title), titles, STAND_INS, 0.8)]
