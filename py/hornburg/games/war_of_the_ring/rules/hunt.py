"""Moving the Fellowship, the Hunt, revealing and declaring, and the Mordor Track."""

from hornburg.games.war_of_the_ring.content.dice import TILES, Tile
from hornburg.games.war_of_the_ring.content.figures import FIGURES, GOLLUM, HOBBITS
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.answers import (
    NO,
    YES,
    ACard,
    AFigure,
    AnOption,
    Answer,
    ANumber,
    ARoute,
)
from hornburg.games.war_of_the_ring.rules.events import (
    AbilityUsed,
    Climbed,
    EnteredMordor,
    FellowshipDeclared,
    FellowshipHid,
    FellowshipMoved,
    FellowshipRevealed,
    HuntRolled,
    Modified,
    PoolRefilled,
    ShelobRolled,
    Stopped,
    TileDrawn,
    TileIgnored,
)
from hornburg.games.war_of_the_ring.rules.fellowship import (
    corrupt,
    fall,
    in_mordor,
    leave,
    place_leavers,
    sorrow,
    win,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.hands import dismiss
from hornburg.games.war_of_the_ring.rules.politics import activate, is_haven
from hornburg.games.war_of_the_ring.rules.questions import about_region, ask, tagged, yes_or_no
from hornburg.games.war_of_the_ring.rules.routes import tolls, ways
from hornburg.games.war_of_the_ring.rules.seats import lead
from hornburg.games.war_of_the_ring.rules.state import (
    CRACK_OF_DOOM,
    LAST_PROGRESS,
    MOST_DICE,
    Hunt,
    War,
)
from hornburg.kernel import D6, Step, step

BALROG, BREAKING = "balrog-of-moria", "breaking-of-the-fellowship"
BANE, FOUL_THING = "isildurs-bane", "foul-thing-from-the-deep"
#: Draws on which an Eye or a Free Peoples tile does nothing.
_CARD_DRAWS = ("orc-patrol", BANE, FOUL_THING, BREAKING, BALROG)


def bar_to_moving_on(game: War) -> str:
    if not game.fellowship.hidden:
        return "A revealed Fellowship must hide before it moves."
    if game.fellowship.progress == LAST_PROGRESS:
        return "The progress track is at its end. Declare the Fellowship first."
    return ""


@step("wotr.hide")
def hide(game: War) -> None:
    game.fellowship.hidden = game.fellowship.tried = True
    game.tell(FellowshipHid())


@step("wotr.move-fellowship")
def move_fellowship(game: War) -> None:
    fellowship = game.fellowship
    fellowship.tried = True
    if in_mordor(game):
        game.then(draw_tile("mordor", sum(game.box.values())))
    else:
        fellowship.progress += 1
        game.tell(FellowshipMoved(fellowship.progress))
        game.then(hunt())


@step("wotr.box-die")
def box_die(game: War) -> None:
    if "last-battle" not in game.table:
        game.box[FREE] += 1


# The Hunt roll


def hunt_dice(game: War) -> int:
    return min(MOST_DICE, game.box[SHADOW])


def _hunters(game: War) -> tuple[bool, bool, bool]:
    region = game.fellowship.region
    count = tally(game.force(SHADOW, region))
    walls = region in STRONGHOLDS and game.holder(region) == SHADOW
    return walls, count.units > 0, count.nazgul > 0


def hunt_rerolls(game: War) -> int:
    """One each for a Shadow-held Stronghold, Shadow units and Nazgûl in the Fellowship's region."""
    return sum(_hunters(game))


def to_hit(needs: int, bonus: int) -> int:
    """The lowest face that succeeds: a 1 always fails and a 6 never does."""
    return max(2, min(6, needs - bonus))


@step("wotr.hunt")
def hunt(game: War) -> None:
    if hunt_dice(game):
        game.hunt_bonus = game.box[FREE]
        if game.hunt_bonus:
            game.tell(Modified(SHADOW, "moves", "hunt", game.hunt_bonus))
        seat = lead(game, SHADOW)
        if "flocks-of-crebain" in game.table:
            game.then(use_crebain(seat), roll_hunt(seat))
        else:
            game.then(roll_hunt(seat))


@ask(
    "option.crebain",
    yes_or_no,
    "Spend Flocks of Crebain for +1 on this Hunt?",
    words={"option:yes": "Spend it", "option:no": "Keep it"},
)
def use_crebain(game: War, seat: str, answer: AnOption) -> None:
    if answer == YES:
        dismiss(game, "flocks-of-crebain", spent=True)
        game.hunt_bonus += 1
        game.tell(Modified(SHADOW, "flocks-of-crebain", "hunt", 1))


def _roll(game: War, dice: int, again: bool) -> None:
    needs = to_hit(6, game.hunt_bonus)
    rolled = tuple(game.roll(D6) for _ in range(dice))
    game.hunt_roll += rolled
    game.tell(HuntRolled(rolled, needs, sum(it >= needs for it in rolled), again))


def _successes(game: War) -> int:
    return sum(it >= to_hit(6, game.hunt_bonus) for it in game.hunt_roll)


@step("wotr.roll-hunt")
def roll_hunt(game: War, seat: str) -> None:
    _roll(game, hunt_dice(game), False)
    most = min(hunt_rerolls(game), len(game.hunt_roll) - _successes(game))
    game.then(reroll_hunt(seat, most))


@ask(
    "number.hunt-reroll",
    lambda game, seat, most: tagged("number", range(most, -1, -1)),
    "How many failed Hunt dice do you roll again?",
    auto=True,
)
def reroll_hunt(game: War, seat: str, answer: ANumber, most: int) -> None:
    if answer[1]:
        for cause, is_there in zip(("stronghold", "army", "nazgul"), _hunters(game), strict=True):
            if is_there:
                game.tell(Modified(SHADOW, cause, "hunt-reroll", 1))
        _roll(game, answer[1], True)
    successes = _successes(game)
    game.hunt_roll, game.hunt_bonus = (), 0
    if successes:
        game.then(draw_tile("hunt", successes))


# Tiles


def refill_pool(game: War) -> None:
    """Only standard tiles return, and not those drawn in this action."""
    if not game.pool:
        game.pool = tuple(sorted(it for it in game.drawn if not TILES[it].side))
        game.drawn = minus(game.drawn, game.pool)
        game.tell(PoolRefilled(len(game.pool)))


def pull_tile(game: War) -> str:
    refill_pool(game)
    tile = game.roll(game.pool)
    game.pool = minus(game.pool, [tile])
    return tile


def put_tiles_away(game: War) -> None:
    if game.held or game.returning:
        game.drawn, game.held = plus(game.drawn, game.held), ()
        game.pool, game.returning = plus(game.pool, game.returning), ()
        refill_pool(game)


def open_hunt(game: War) -> Hunt:
    assert game.hunt
    return game.hunt


@step("wotr.draw-tile")
def draw_tile(game: War, cause: str, eye: int) -> None:
    """`eye` is the damage that an Eye would do."""
    if "wizards-staff" in game.table:
        game.then(use_staff(lead(game, FREE), cause, eye))
    else:
        _draw(game, cause, eye)


@ask(
    "option.staff",
    yes_or_no,
    "A Hunt tile is about to be drawn. Spend Wizard's Staff to stop it?",
    words={"option:yes": "Spend it", "option:no": "Keep it"},
)
def use_staff(game: War, seat: str, answer: AnOption, cause: str, eye: int) -> None:
    if answer == NO:
        _draw(game, cause, eye)
        return
    dismiss(game, "wizards-staff", spent=True)
    if cause == "mordor":
        _climb(game)


def _draw(game: War, cause: str, eye: int) -> None:
    tile = pull_tile(game)
    game.held += (tile,)
    value = TILES[tile].value
    damage = value if isinstance(value, int) else eye if value == "eye" else 0
    game.hunt = Hunt(cause=cause, tile=tile, damage=damage)
    game.show(TileDrawn(tile, cause, damage))
    if "mithril-coat-and-sting" in game.table:
        game.then(use_mithril(lead(game, FREE), eye))
    else:
        game.then(resolve_tile())


@ask(
    "option.mithril",
    yes_or_no,
    "Spend Mithril Coat and Sting to draw a different tile?",
    words={"option:yes": "Draw another", "option:no": "Keep this tile"},
)
def use_mithril(game: War, seat: str, answer: AnOption, eye: int) -> None:
    if answer == NO:
        game.then(resolve_tile())
        return
    dismiss(game, "mithril-coat-and-sting", spent=True)
    first = open_hunt(game)
    game.held = minus(game.held, [first.tile])
    game.returning += (first.tile,)
    _draw(game, first.cause, eye)


@step("wotr.resolve-tile")
def resolve_tile(game: War) -> None:
    found = open_hunt(game)
    tile, seat = TILES[found.tile], lead(game, FREE)
    if found.cause in _CARD_DRAWS and (tile.value == "eye" or tile.side == FREE):
        game.hunt = None
        game.tell(TileIgnored(tile.id))
        return
    if tile.value == "die":
        found.damage = game.roll(D6)
        game.tell(ShelobRolled(found.damage))
    if found.cause == BREAKING:
        game.hunt = None
        game.then(break_up(seat, found.damage), scatter(seat))
    else:
        game.then(meet_damage(seat), finish_tile())


def _breaking_away(game: War, seat: str, left: int) -> list[Answer]:
    staying = minus(game.fellowship.companions, game.fellowship.leaving)
    return tagged("figure", staying[: 1 if left >= len(staying) else None]) if left else []


@ask(
    "figure.breaking",
    _breaking_away,
    lambda game, seat, left: f"The Fellowship breaks. Who leaves it? {left} more must leave.",
    auto=True,
)
def break_up(game: War, seat: str, answer: AFigure, left: int) -> None:
    fellowship = game.fellowship
    fellowship.companions = minus(fellowship.companions, answer[1:])
    fellowship.leaving = plus(fellowship.leaving, answer[1:])
    game.then(break_up(seat, left - 1))


@step("wotr.scatter")
def scatter(game: War, seat: str) -> None:
    companions, game.fellowship.leaving = game.fellowship.leaving, ()
    if companions:
        leave(game, companions)
        game.then(place_leavers(seat, BREAKING))


def tile_reveals(game: War, tile: Tile) -> bool:
    """Gollum ignores the icon on standard tiles with a number."""
    numbered = not tile.side and tile.value != "eye"
    return tile.reveal and not (numbered and game.fellowship.guide == GOLLUM)


def _sheltered(game: War, found: Hunt) -> bool:
    return found.cause == BALROG and is_haven(game, game.fellowship.region)


def _gollum_may_reveal(game: War) -> bool:
    found, fellowship = open_hunt(game), game.fellowship
    return (
        fellowship.guide == GOLLUM
        and fellowship.hidden
        and found.cause != BANE
        and not found.gollum_reveals
        and not tile_reveals(game, TILES[found.tile])
        and bool(in_mordor(game) or ways(game, revealed=True))
    )


def _defences(game: War, seat: str) -> list[Answer]:
    found, fellowship = open_hunt(game), game.fellowship
    accept: Answer = ("option", "corruption")
    if found.damage <= 0 or found.cause == BANE:
        return [accept]
    shields = ("axe-and-bow", "horn-of-gondor") if found.may_use_card else ()
    answers = tagged("card", (it for it in shields if it in game.table))
    if fellowship.guide in HOBBITS:
        answers.append(("option", "hobbit"))
    elif _gollum_may_reveal(game):
        answers.append(("option", "gollum"))
    if fellowship.companions and not found.casualty_taken:
        if found.cause == FOUL_THING:
            return [*answers, ("option", "random")]
        answers.append(("option", "guide"))
        if len(fellowship.companions) > 1:
            answers.append(("option", "random"))
    return [*answers, accept]


@ask(
    "option.damage",
    _defences,
    lambda game, seat: f"The Hunt does {open_hunt(game).damage} damage. Choose what you lose.",
    words={
        "card:axe-and-bow": "Spend Axe and Bow: damage −1",
        "card:horn-of-gondor": "Spend Horn of Gondor: damage −1",
        "option:hobbit": "The Guide leaves the Fellowship: damage −1",
        "option:gollum": "Let Gollum reveal the Fellowship: damage −1",
        "option:guide": "Lose the Guide",
        "option:random": "Lose a random Companion",
        "option:corruption": "Take it as Corruption",
    },
    auto=True,
)
def meet_damage(game: War, seat: str, answer: ACard | AnOption) -> None:
    """A table card comes first, if at all. There is one casualty at most."""
    found, fellowship, how = open_hunt(game), game.fellowship, answer[1]
    if how == "corruption":
        corrupt(game, found.damage, found.cause)
        if found.damage == 0 and _gollum_may_reveal(game):
            game.then(reveal_unhurt(seat))
        return
    found.may_use_card = False
    game.then(meet_damage(seat))
    less = 1
    if answer[0] == "card":
        dismiss(game, how, spent=True)
    elif how == "gollum":
        found.gollum_reveals = True
        game.tell(AbilityUsed(GOLLUM))
    elif how == "hobbit":
        game.tell(AbilityUsed(fellowship.guide))
        game.then(place_leavers(seat, ""))
        leave(game, (fellowship.guide,))
    else:
        victim = fellowship.guide if how == "guide" else game.roll(fellowship.companions)
        found.casualty_taken, less = True, FIGURES[victim].level
        game.then(place_leavers(seat, ""), sorrow(lead(game, SHADOW)))
        fall(game, victim)
    found.damage = max(0, found.damage - less)


@ask(
    "option.gollum",
    yes_or_no,
    "The Hunt does no damage. Do you still want Gollum to reveal the Fellowship?",
    words={"option:yes": "Reveal it", "option:no": "Stay hidden"},
)
def reveal_unhurt(game: War, seat: str, answer: AnOption) -> None:
    """It spends the progress before a card can use it, and in Mordor gives a reason to hide."""
    if answer == YES:
        open_hunt(game).gollum_reveals = True
        game.tell(AbilityUsed(GOLLUM))


@step("wotr.finish-tile")
def finish_tile(game: War) -> None:
    found, game.hunt = open_hunt(game), None
    tile = TILES[found.tile]
    if found.cause == "mordor":
        if tile.stop:
            game.tell(Stopped(game.fellowship.mordor or 0))
        else:
            _climb(game)
    if found.gollum_reveals or (tile_reveals(game, tile) and not _sheltered(game, found)):
        game.then(reveal())


def _climb(game: War) -> None:
    fellowship = game.fellowship
    fellowship.mordor = (fellowship.mordor or 0) + 1
    game.tell(Climbed(fellowship.mordor))
    if fellowship.mordor == CRACK_OF_DOOM:
        win(game, FREE, "ring-destroyed")


# Revealing and declaring


@step("wotr.reveal")
def reveal(game: War) -> None:
    if not game.fellowship.hidden:
        return
    game.fellowship.hidden = False
    dismiss(game, "last-battle")
    if in_mordor(game):
        game.tell(FellowshipRevealed(()))
    else:
        game.then(choose_reveal(lead(game, FREE)))


def _routes(game: War, revealed: bool) -> dict[tuple[str, ...], Force]:
    """With nowhere else to go, the figure stays where it is."""
    here = game.fellowship.region
    return ways(game, revealed) or {(here,): (here,)}


def route_answers(game: War, revealed: bool) -> list[ARoute]:
    return [("route", it[0], *it[1:]) for it in _routes(game, revealed)]


def route_path(game: War, answer: ARoute, revealed: bool) -> Force:
    """The regions that a route passes through, both ends included."""
    return _routes(game, revealed)[tuple(answer[1:])]


def _arrive(game: War, answer: ARoute, revealed: bool) -> Force:
    path = route_path(game, answer, revealed)
    game.fellowship.region, game.fellowship.progress = answer[1], 0
    game.tell(FellowshipRevealed(path) if revealed else FellowshipDeclared(path))
    return path


def _balrog(game: War, path: Force) -> list[Step]:
    return [use_balrog(lead(game, SHADOW))] if BALROG in game.table and "moria" in path else []


def _too_far(game: War, seat: str, region: str) -> str:
    if not game.fellowship.hidden and is_haven(game, region):
        return "A revealed Fellowship cannot end in a Free Peoples City or Stronghold."
    return f"The Fellowship can go as far as its progress, which is {game.fellowship.progress}."


@ask(
    "route.reveal",
    lambda game, seat: route_answers(game, True),
    "The Fellowship is revealed. Where is it? Each Shadow Stronghold on the way draws a Hunt tile.",
    why=about_region(_too_far),
    auto=True,
)
def choose_reveal(game: War, seat: str, answer: ARoute) -> None:
    path = _arrive(game, answer, True)
    tiles = [draw_tile("stronghold", 0) for _ in tolls(game, path)]
    game.then(*_balrog(game, path), *tiles)


@ask(
    "route.declare",
    lambda game, seat: route_answers(game, False),
    "Where is the Fellowship?",
    why=about_region(_too_far),
    auto=True,
)
def declare(game: War, seat: str, answer: ARoute) -> None:
    path, region = _arrive(game, answer, False), answer[1]
    dismiss(game, "last-battle")
    if is_haven(game, region):
        corrupt(game, -1, "rest")
        activate(game, REGIONS[region].nation, despite_wormtongue=True)
        dismiss(game, "worn-with-sorrow-and-toil")
        dismiss(game, "flocks-of-crebain")
    game.then(*_balrog(game, path))


@ask(
    "option.balrog",
    yes_or_no,
    "The Fellowship's way goes through Moria. Spend the Balrog to draw a Hunt tile?",
    words={"option:yes": "Spend it", "option:no": "Keep it"},
)
def use_balrog(game: War, seat: str, answer: AnOption) -> None:
    if answer == YES:
        dismiss(game, BALROG, spent=True)
        game.then(draw_tile(BALROG, 0))


def enter_mordor(game: War) -> None:
    """Every Eye drawn so far goes back into the pool, and the special tiles in play join it."""
    fellowship = game.fellowship
    game.tell(EnteredMordor(fellowship.region))
    fellowship.region, fellowship.progress, fellowship.mordor = "", 0, 0
    eyes = [it for it in game.drawn if it == "eye"]
    game.pool = plus(game.pool, (*eyes, *game.waiting))
    game.drawn, game.waiting = minus(game.drawn, eyes), ()
