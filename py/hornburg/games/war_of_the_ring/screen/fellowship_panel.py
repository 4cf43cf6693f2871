"""The Fellowship and the Hunt: their odds, their rolls and tiles, and their two sheets."""

from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import MORDOR_GATES
from hornburg.games.war_of_the_ring.rules.answers import Answer
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.events import (
    CardRobbed,
    Climbed,
    CompanionFell,
    CorruptionChanged,
    FellowshipMoved,
    FellowshipRevealed,
    HuntRolled,
    KingChallenged,
    ShelobRolled,
    Stopped,
    TileDrawn,
    TileIgnored,
)
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.odds import hunt_odds
from hornburg.games.war_of_the_ring.rules.state import (
    CRACK_OF_DOOM,
    LAST_PROGRESS,
    LOST_TO_THE_RING,
    Fellowship,
    War,
)
from hornburg.games.war_of_the_ring.rules.turn import allocate
from hornburg.games.war_of_the_ring.screen import art, cards
from hornburg.games.war_of_the_ring.screen.atlas import MOUNT_DOOM
from hornburg.games.war_of_the_ring.screen.battle_panel import rolled
from hornburg.games.war_of_the_ring.screen.drawings.moulds import BEARERS, portrait
from hornburg.games.war_of_the_ring.screen.narration import narrate
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.scene import Scene
from hornburg.ui import Child, Html, Sheet, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, percent, plural

#: The events that the Hunt's panel shows as pictures, and those that it gives in words.
HUNT_EVENTS = (HuntRolled, TileDrawn, KingChallenged, FellowshipMoved)
_AFTERMATH = (
    ShelobRolled,
    TileIgnored,
    CardRobbed,
    CompanionFell,
    CorruptionChanged,
    FellowshipRevealed,
    Climbed,
    Stopped,
)


def track(label: str, value: int, last: int, cls: str) -> Html:
    cells = [h("span", n, cls=classes(passed=n < value, here=n == value)) for n in range(last + 1)]
    name = f"{label}: {value} of {last}"
    return h(".track", h("b", label), h(".cells", cells, role="img", aria_label=name), cls=cls)


def corruption(fellowship: Fellowship) -> Html:
    return track("Corruption", fellowship.corruption, LOST_TO_THE_RING, "corruption")


def risks(game: War) -> Child:
    """What the Fellowship's next move would face."""
    odds, mordor = hunt_odds(game), game.fellowship.mordor is not None
    roll = f"The Hunt rolls {plural(odds.dice, 'die', 'dice')}, needing {odds.needs}"
    roll += "+" * (odds.needs < 6)
    if odds.rerolls:
        roll += f", with {plural(odds.rerolls, 're-roll')}"
    if mordor:
        roll = f"In Mordor every move draws a tile. An Eye is worth {sum(game.box.values())}"
    elif not odds.dice:
        roll = "No die is hunting"
    crebain = not mordor and odds.dice and "flocks-of-crebain" in game.table
    return [
        h(
            ".risks",
            art.fact(percent(odds.stopped / 1000), "stopped")
            if mordor
            else art.fact(percent(odds.found / 1000), "found"),
            art.fact(art.hundredths(odds.damage), "expected damage"),
            art.fact(percent(odds.revealed / 1000), "revealed"),
        ),
        h("small", roll, ".", " Flocks of Crebain may add 1." if crebain else None),
    ]


def allocation(order: Order) -> Child:
    """Each number of Hunt dice, with what it would do to the Fellowship's first move."""
    mordor, picks = in_mordor(order.game), []
    for answer in order.draft.answers(allocate):
        count = answer[1]
        odds = hunt_odds(order.game, eyes=count)
        effect = art.hundredths(odds.damage) if mordor else percent(odds.found / 1000)
        name = f"{plural(count, 'die', 'dice')}: {effect}"
        picks.append(
            h(
                "button.offer",
                art.spoken(name, h("b", count), h("small", effect)),
                order.hook(answer),
            )
        )
    meaning = "average damage of the first move" if mordor else "chance to find the first move"
    return [
        h(".offers", picks),
        h("small", f"The small number is the {meaning}. Each Eye that you roll also hunts."),
    ]


def hunt(scene: Scene, game: War) -> Child:
    parts: list[Child] = []
    for n, (at, event) in enumerate(scene.of(*HUNT_EVENTS)):
        key = f"hunt-{at}-{n}"
        match event:
            case HuntRolled(dice, needs, _, is_reroll):
                again = is_reroll and icon("ui-rotate-cw")
                parts.append(h("span.throw", again, rolled(dice, needs, key, True)))
            case TileDrawn(tile):
                parts.append(h("span.drawn", art.tile(tile), id=key))
            case KingChallenged(tiles):
                parts.append(h("span.drawn", map(art.tile, tiles), id=key))
    told = [narrate(it.event) for it in scene.of(*_AFTERMATH)]
    if game.hunt and game.hunt.damage and not scene.of(CorruptionChanged, since=TileDrawn):
        told.append(f"Damage: {game.hunt.damage}.")
    elif not (game.hunt_roll or scene.of(TileDrawn, KingChallenged)):
        told.append("The Fellowship was not found.")
    return [
        parts and h(".rolls.large", parts),
        h("p", " ".join(told)),
        corruption(game.fellowship),
    ]


def defence(order: Order, answer: Answer) -> str:
    """An answer to Hunt damage, with its arithmetic."""
    game, label = order.game, order.draft.label(answer)
    assert game.hunt
    damage, fellowship = game.hunt.damage, game.fellowship
    if answer == ("option", "corruption"):
        total = fellowship.corruption + damage
        return f"Take {damage} Corruption" + (", and lose" if total >= LOST_TO_THE_RING else "")
    if answer == ("option", "guide"):
        guide = FIGURES[fellowship.guide]
        name = guide.name.removesuffix(" the Grey")
        return f"Lose {name}: {_rest(damage, guide.level, guide.level)}"
    if answer == ("option", "random"):
        low, *_, high = sorted(FIGURES[it].level for it in fellowship.companions * 2)
        return f"Lose one at random: {_rest(damage, low, high)}"
    return label


def _rest(damage: int, low: int, high: int) -> str:
    """The damage that is left after the loss of a Companion, whose Level is in this range."""
    least, most = max(0, damage - high), max(0, damage - low)
    if not most:
        return "no damage"
    return f"{most if least == most else f'{least}–{most}'} damage"


def whereabouts_in_brief(fellowship: Fellowship) -> str:
    if fellowship.mordor is not None:
        return f"The Fellowship is on step {fellowship.mordor} in Mordor."
    where = f"{plural(fellowship.progress, 'move')} from" if fellowship.progress else "in"
    return f"The Fellowship is {where} {art.place(fellowship.region)}."


def whereabouts(fellowship: Fellowship) -> str:
    state = "Hidden" if fellowship.hidden else "Revealed"
    if fellowship.mordor is not None:
        return f"{state}, on step {fellowship.mordor} of {CRACK_OF_DOOM} in Mordor."
    region = fellowship.region
    left = max(0, min(distances(region)[it] for it in MORDOR_GATES) - fellowship.progress)
    way = f"{plural(left, 'more move')} would reach" if left else "It is within reach of"
    return f"{state}, last seen in {art.place(region)}. {way} the gates of Mordor."


def sheet_fellowship(game: War) -> Sheet:
    fellowship = game.fellowship
    guide, step = fellowship.guide, fellowship.mordor
    others = [
        button(
            [art.figure_chip(it), FIGURES[it].name, h("small", FIGURES[it].level)],
            opens("card", it),
        )
        for it in fellowship.companions
        if it != guide
    ]
    return Sheet(
        "The Fellowship",
        [
            h(".pictured", portrait(BEARERS), h("p", whereabouts(fellowship))),
            track("Progress", fellowship.progress, LAST_PROGRESS, "journey")
            if step is None
            else track("Mordor Track", step, CRACK_OF_DOOM, "journey"),
            corruption(fellowship),
            h("h3", "The next move"),
            risks(game),
            h("h3", "The Guide"),
            cards.character(guide),
            others and [h("h3", "Companions, with their Levels"), h(".row", others)],
            button("Show it on the map", tap("find", fellowship.region or MOUNT_DOOM), "quiet"),
        ],
    )


def sheet_hunt(game: War) -> Sheet:
    box, order = game.box, list(TILES)
    dice = [art.die(SHADOW, "eye")] * box[SHADOW] + [art.die(FREE, "character")] * box[FREE]
    piles = (
        ("In the pool", game.pool + game.returning),
        ("Drawn", game.drawn + game.held),
        ("Waiting for Mordor", game.waiting),
        ("Out of the game", game.removed),
    )
    return Sheet(
        "The Hunt",
        [
            h("h3", f"Hunt Box: {box[SHADOW]} Shadow, {box[FREE]} Free Peoples"),
            dice and h(".row.hunt-box", dice),
            risks(game),
            [
                [
                    h("h3", f"{name}: {len(tiles)}"),
                    h(".row", map(art.tile, sorted(tiles, key=order.index))),
                ]
                for name, tiles in piles
                if tiles
            ],
            h("small", icon("ui-eye"), " reveals the Fellowship. ", icon("ui-hand"), " stops it."),
            button("How the Hunt works", opens("rule", "hunt"), "quiet"),
        ],
    )
