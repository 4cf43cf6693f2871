"""Which armies the set-up screen has chosen, and the option `armies` that follows from that.

`Form.picked` holds each side's key, and beside it the army as it was last seen, which is played
if it has been deleted since. Points battles and narrative ones each have their own choices.
"""

import json

from hornburg.games.strategy_battle.armies.army import Army, read_document
from hornburg.games.strategy_battle.armies.making import DEFAULT_LISTS, USUAL_SIZE
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, is_points_battle
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.screen.builder.stored import (
    Recipe,
    army_at,
    own_armies,
    recipe_of,
    size_of,
)
from hornburg.kernel import BadData, HornburgError
from hornburg.kernel.records import dumps
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import Form, Host

SIDES = (GOOD, EVIL)
#: The key of an army that a rematch brought along, and that is not stored here.
BROUGHT = "."


def first_points_battle() -> str:
    return next(it.id for it in MANIFEST.scenarios if is_points_battle(it.id))


class Choices:
    def __init__(self, host: Host, form: Form) -> None:
        self._host, self._form = host, form
        if "points" not in form.picked:
            self._adopt()
        for side in SIDES:
            self._follow_size(side)

    def _follow_size(self, side: str) -> None:
        """An army that has been given another limit since it was picked resizes the battle."""
        key = self.key(side)
        if key and not recipe_of(key):
            before, now = self._last(side), self.army(side)
            if now and size_of(now) != size_of(before):
                self.pick(side, key)

    def _last(self, side: str) -> Army:
        return read_document(json.loads(self._form.picked[f"last {self._slot(side)}"]))

    def _adopt(self) -> None:
        """A rematch has its armies in its options, without their ids."""
        given, sizes = self._form.options.get("armies") or {}, []
        for side in (it for it in SIDES if given.get(it)):
            army = read_document(given[side])
            own = (key for key, it in own_armies(self._host)[0].items() if it == army)
            self._note(side, next(own, "") or _ready_key(army) or BROUGHT, army)
            sizes.append(size_of(army))
        self.points = max(sizes, default=USUAL_SIZE)

    @property
    def for_points(self) -> bool:
        return is_points_battle(self._form.scenario)

    @property
    def points(self) -> int:
        return int(self._form.picked["points"])

    @points.setter
    def points(self, points: int) -> None:
        self._form.picked["points"] = str(points)

    def _slot(self, side: str) -> str:
        return f"{'points' if self.for_points else 'story'} {side}"

    def _note(self, side: str, key: str, army: Army) -> None:
        self._form.picked[self._slot(side)] = key
        self._form.picked[f"last {self._slot(side)}"] = dumps(army.document)

    def key(self, side: str) -> str:
        """Empty for a narrative scenario's own force. What we make follows the points."""
        usual = Recipe(DEFAULT_LISTS[side], self.points).key if self.for_points else ""
        key = self._form.picked.get(self._slot(side)) or usual
        recipe = recipe_of(key)
        return recipe._replace(points=self.points).key if recipe else key

    def army(self, side: str) -> Army | None:
        """As it is now. Raises BadSetUp if the points cannot buy one of the chosen list."""
        key = self.key(side)
        if not key:
            return None
        try:
            army = army_at(self._host, key)
        except BadData:
            army, key = self._last(side), BROUGHT
        if not recipe_of(key):
            self._note(side, key, army)
        return army

    def pick(self, side: str, key: str) -> None:
        """An army of one's own sets the size of the battle, unless the other side's has."""
        if not key:
            self._form.picked.pop(self._slot(side), None)
            return
        army, other = army_at(self._host, key), self.key(EVIL if side == GOOD else GOOD)
        self._note(side, key, army)
        if size_of(army) and (not other or recipe_of(other)):
            self.points = size_of(army)

    def option(self) -> dict[str, object] | None:
        """None while both sides have the scenario's usual armies."""
        usual = [
            Recipe(DEFAULT_LISTS[it], USUAL_SIZE).key if self.for_points else "" for it in SIDES
        ]
        if [self.key(it) for it in SIDES] == usual:
            return None
        return {it: army.document for it in SIDES if (army := self.army(it))}


def _ready_key(army: Army) -> str:
    """Its key, if it is a ready-made army."""
    recipe = Recipe(army.list, army.limit)
    try:
        return recipe.key if army.source and recipe.army == army else ""
    except HornburgError:
        return ""


def form_with(host: Host, key: str, army: Army, leads: bool | None = None) -> Form:
    """The set-up so far, with this army in it. If `leads` is given, it is for a points battle."""
    form = host.form if host.form and host.form.game == MANIFEST.id else None
    form = form or Form(MANIFEST.id, first_points_battle())
    choices = Choices(host, form)
    if leads is not None:
        if form.options.pop("battle", None) or not choices.for_points:
            form.scenario = first_points_battle()
        persons = [seat for seat, it in form.seated().items() if it.kind == HUMAN]
        if len(persons) == 1 and (army.side in persons) != leads:
            form.swap_sides()
    choices.pick(army.side, key)
    return form
