"""What tells one figure from another. The files of `art/armies` fill these tables."""

from collections.abc import Callable
from typing import NamedTuple

from hornburg.games.strategy_battle.rules.core.units import Unit


class Likeness(NamedTuple):
    """Parts are named from `heads`, `garb` and `arms`, or are sketches of their own."""

    face: str = "man"
    locks: str = "long"
    beard: str = ""
    helm: str = ""
    garb: str = "tunic"
    #: What he holds if his wargear gives him nothing more striking.
    blade: str = "sword"
    #: What he holds whatever his wargear.
    weapon: str = ""
    shield: str = "round"
    #: On his banner, if he has one.
    device: str = ""
    #: Sketches laid over his head and over his body.
    on_head: str = ""
    on_body: str = ""
    #: His width and height, beside a man's.
    build: tuple[float, float] = (1, 1)

    # The paints that parts name. He has no cloak unless it has a colour.
    skin: str = "#f1c39a"
    hair: str = "#6b4526"
    cloth: str = "#7a6a4a"
    trim: str = "#c9a24a"
    metal: str = "#aab2b8"
    legs: str = "#4a3626"
    field: str = "#7a6a4a"
    cloak: str = ""

    def but(self, **changes: str) -> "Likeness":
        return self._replace(**changes)  # type: ignore[arg-type]

    @property
    def paints(self) -> dict[str, str]:
        names = ("skin", "hair", "cloth", "trim", "metal", "legs", "field", "cloak")
        return {it: getattr(self, it) for it in names}


class Coat(NamedTuple):
    """A mount's looks."""

    #: `horse` or `warg`.
    beast: str = "horse"
    hide: str = "#96562b"
    mane: str = "#2e1c12"
    #: Sketches laid over it, from `mounts`.
    harness: tuple[str, ...] = ("saddle",)


#: By profile.
LIKENESSES: dict[str, Likeness] = {}
#: By keyword, for a profile that has no likeness of its own. An army's counts before a race's.
PEOPLES: dict[str, Likeness] = {}
#: By a mount's profile, or else by a keyword of it.
COATS: dict[str, Coat] = {}
#: By profile or keyword, whatever is not a person: a function that draws it whole.
CREATURES: dict[str, Callable[[Unit], str]] = {}
