"""The profiles, from one file for each army in `armies/`."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hornburg.kernel import BadSetUp, Json, Record
from hornburg.kernel.reading import read_record


class Stats(NamedTuple):
    """A profile's line. Move is in inches, and Defence includes the profile's own wargear."""

    move: int
    fight: int
    shoot: int
    strength: int
    defence: int
    attacks: int
    wounds: int
    courage: int
    intelligence: int


@dataclass(slots=True, frozen=True)
class Profile(Record):
    name: str
    stats: Stats
    keywords: tuple[str, ...]
    #: 0 where it is only bought as part of something else.
    points: int = 0
    #: Might, Will and Fate.
    heroic: tuple[int, int, int] = (0, 0, 0)
    #: Its radius and its height. Ruling: an oval base plays as a round one of its mean width.
    base: tuple[int, int] = (49, 130)
    wargear: tuple[str, ...] = ()
    #: The wargear that it may take besides.
    options: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    #: Heroic Actions beyond the three that every Hero has.
    actions: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    #: By power, its range and casting value, where this caster's are not the usual ones.
    casting: dict[str, tuple[int, int]] = field(default_factory=dict)
    #: The hits that a War Beast deals to each model that it tramples.
    impacts: int = 0


@cache
def _listed() -> dict[str, tuple[str, Json]]:
    """Each profile's side and its JSON, which is checked only if the profile is used."""
    found: dict[str, tuple[str, Json]] = {}
    for path in sorted(Path(__file__).with_name("armies").glob("*.json")):
        army = json.loads(path.read_bytes())
        for profile_id, data in army["profiles"].items():
            if profile_id in found:
                raise ValueError(f"two profiles are named {profile_id}")
            found[profile_id] = army["side"], data
    return found


def profile_ids() -> list[str]:
    return list(_listed())


def _entry(profile_id: str) -> tuple[str, Json]:
    if profile_id not in _listed():
        raise BadSetUp(f"There is no profile {profile_id[:40]!r}.")
    return _listed()[profile_id]


@cache
def profile_of(profile_id: str) -> Profile:
    return read_record(Profile, _entry(profile_id)[1], f"the profile of {profile_id}")


def side_of(profile_id: str) -> str:
    return _entry(profile_id)[0]
