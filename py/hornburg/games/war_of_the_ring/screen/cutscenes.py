"""The openings, the great moments and the endings: their words, pictures and sounds."""

from collections.abc import Iterator
from functools import partial

from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    CHARACTERS,
    GREY,
    MINIONS,
    MOUTH,
    SARUMAN,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDES
from hornburg.games.war_of_the_ring.content.regions import STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.events import (
    Captured,
    CardPlayed,
    CompanionFell,
    Eliminated,
    EnteredMordor,
    EnteredPlay,
    FellowshipRevealed,
    TileDrawn,
)
from hornburg.games.war_of_the_ring.rules.hunt import BALROG
from hornburg.games.war_of_the_ring.screen.art import named, place
from hornburg.games.war_of_the_ring.screen.drawings import bookends, moments
from hornburg.kernel import Event
from hornburg.ui import Cutscene
from hornburg.ui.cutscenes import music
from hornburg.ui.cutscenes.music import drums, roar, tune
from hornburg.ui.widgets import listed

_AIMS = {
    FREE: "Bring the Ring to Mount Doom, or capture 4 points of Shadow Cities and Strongholds. "
    "You lose at 12 Corruption, or if the Shadow captures 10 points.",
    SHADOW: "Capture 10 points of Cities and Strongholds, or hunt the Fellowship to 12 Corruption. "
    "You lose if the Ring reaches Mount Doom, or if the Free Peoples capture 4 points.",
    "": "The Free Peoples win if the Ring reaches Mount Doom, or with 4 points of Cities and "
    "Strongholds. The Shadow wins at 12 Corruption, or with 10 points.",
}


def opening(side: str) -> Cutscene:
    """`side` is empty where both sides are watching."""
    if side == SHADOW:
        words = (
            "Your armies are ready in Mordor, Isengard and the South. The West is still asleep. "
            "But somewhere a Hobbit carries your Ring."
        )
        return Cutscene("The Shadow Rises", words, bookends.mustering, music.MUSTER, _AIMS[side])
    words = (
        "Nine walkers leave Rivendell with the One Ring. Sauron’s armies are gathering, and the "
        "free nations are not ready for war."
    )
    sound = tune("harp", "D4 F4 A4 D5- C5 A4- G4 A4---") + tune("choir", "D3+A3-----------")
    return Cutscene("The Ring Goes South", words, bookends.setting_out, sound, _AIMS[side])


#: By how the game ended, and the side that is watching.
FINALES = {
    ("ring-destroyed", FREE): Cutscene(
        "The Ring Is Destroyed",
        "The Ring falls into the fire, and Sauron falls with it. The Eagles are coming for two "
        "tired Hobbits. Middle-earth is free.",
        bookends.ring_melts,
        roar(0, 2) + tune("choir", ". . D4+A4-- G4+B4-- F#4+A4+D5------"),
    ),
    ("ring-destroyed", SHADOW): Cutscene(
        "The Dark Tower Falls",
        "Your Eye watched the war, and two Hobbits walked past it. The Ring is gone, and all that "
        "you built with it falls.",
        bookends.tower_falls,
        music.BLAST + tune("growl", "A2- F2- D2- A1-----"),
    ),
    ("corruption", FREE): Cutscene(
        "The Ring Takes Its Bearer",
        "The road was too long. Frodo puts on the Ring and calls it his own. The Eye turns, and "
        "the Nazgûl fly to him.",
        bookends.ring_claimed,
        music.DREAD + drums("X.X...X.X"),
    ),
    ("corruption", SHADOW): Cutscene(
        "The Ring Comes Home",
        "The Hobbit’s will is broken. The Nine bring the Ring to the Dark Tower, and no army can "
        "stand against you now.",
        bookends.ring_returns,
        music.DOOM + tune("bell", ". . D5-- Ab4---"),
    ),
    ("shadow-conquest", FREE): Cutscene(
        "The West Has Fallen",
        "Too many cities burn. Even if the Ring reaches the fire, there is no home left to save.",
        bookends.west_in_ruins,
        music.DIRGE + roar(0, 3, 1400, 500),
    ),
    ("shadow-conquest", SHADOW): Cutscene(
        "Middle-earth Is Yours",
        "The walls of the West are broken, and your banner flies over them. The Ring has nowhere "
        "left to hide.",
        bookends.west_conquered,
        drums("X.xxX.xxX.X.X") + tune("horn", "D3- D3 F3- D3 Ab3- G3 D3+A3----"),
    ),
    ("free-peoples-conquest", FREE): Cutscene(
        "The West Is Victorious",
        "Sauron never thought that you would attack. His fortresses are yours, and his armies "
        "run from the morning.",
        bookends.west_triumphant,
        music.FANFARE + tune("bell", ". . . C5- G5- C6--"),
    ),
    ("free-peoples-conquest", SHADOW): Cutscene(
        "Your Fortresses Are Lost",
        "Your armies marched far away, and the enemy came to your gates. Your servants no longer "
        "fear you, and they run.",
        bookends.shadow_routed,
        drums("X..x...x") + tune("horn", "A3- G3- F3- D3-----"),
    ),
}

_ARRIVALS = {
    WHITE: Cutscene(
        "Gandalf Returns",
        "He is Gandalf the White now, and he appears in {}. The Free Peoples gain an action die.",
        moments.white_rider,
        music.WONDER,
    ),
    ARAGORN: Cutscene(
        "The King Is Crowned",
        "In {}, Strider takes his true name: Aragorn. The Free Peoples gain an action die.",
        moments.crowning,
        music.FANFARE,
    ),
    WITCH_KING: Cutscene(
        "The Witch-king Rides",
        "The lord of the Nazgûl appears in {}. The Shadow gains an action die, and every free "
        "nation becomes active.",
        moments.witch_king,
        roar(0.2, 1.4, 4200, 1800) + tune("growl", "C2--- F#2-----"),
    ),
    SARUMAN: Cutscene(
        "Saruman Turns Traitor",
        "The wizard of {} now serves the Shadow, which gains an action die.",
        moments.saruman,
        drums("X.xX.X.xX.", 0.2) + tune("horn", "E3- F3 E3- Bb2----"),
    ),
    MOUTH: Cutscene(
        "The Mouth of Sauron",
        "Sauron’s messenger rides out in {}. The Shadow gains an action die.",
        moments.black_gate,
        tune("bell", "C3--- C3---") + tune("growl", ". G2-- Gb2----"),
    ),
}


def _captured(side: str, region: str, retaken: bool) -> Cutscene:
    name = place(region)
    if side == SHADOW:
        title = f"{name} Is Lost Again" if retaken else f"{name} Falls"
        score = "The Free Peoples lose" if retaken else "The Shadow gains"
        words = f"The banner of the Eye rises over the Stronghold. {score} 2 victory points."
        return Cutscene(title, words, partial(moments.sacked, region), music.DOOM + roar(0, 1.6))
    title = f"{name} Is Free" if retaken else f"{name} Is Taken"
    score = "The Shadow loses" if retaken else "The Free Peoples gain"
    words = f"The armies of the West break through the gate. {score} 2 victory points."
    return Cutscene(title, words, partial(moments.stormed, region), music.CHARGE)


def _fallen(figures: list[str], where: str) -> Cutscene:
    """The greatest of them is pictured."""
    first = max(figures, key=lambda it: (CHARACTERS[it].extra_die, CHARACTERS[it].level))
    lost = sum(CHARACTERS[it].extra_die for it in figures)
    cost = {0: "", 1: "an action die"}.get(lost, f"{lost} action dice")
    words = f"{listed(map(named, figures))} {'die' if figures[1:] else 'dies'} {where}."
    title = f"{named(first)} Falls"
    if first in MINIONS:
        sound = roar(0, 1.6, 3000, 200) + tune("horn", ". . G3 C4 G4----")
        words += f" The Shadow loses {cost}."
        return Cutscene(title, words, partial(moments.minion_falls, first), sound)
    if cost:
        words += f" The Free Peoples lose {cost}."
    elif first == GREY:
        words += " He may still return as Gandalf the White."
    return Cutscene(title, words, partial(moments.companion_falls, first), music.DIRGE)


def moment(event: Event) -> Cutscene | None:
    match event:
        case Captured(side, region, _, retaken) if region in STRONGHOLDS:
            return _captured(side, region, retaken)
        case EnteredPlay(character, region) if character in _ARRIVALS:
            scene = _ARRIVALS[character]
            return scene._replace(words=scene.words.format(place(region)))
        case Eliminated(_, region, figures) if dead := [it for it in figures if it in CHARACTERS]:
            return _fallen(dead, f"in {place(region)}")
        case CompanionFell(companion, False):
            return _fallen([companion], "to protect the Ring-bearer")
        case FellowshipRevealed(path):
            where = place(path[-1]) if path else "Mordor"
            words = f"The Eye finds the Fellowship in {where}. It must hide before it moves again."
            return Cutscene("The Fellowship Is Revealed", words, moments.revealed, music.DREAD)
        case EnteredMordor():
            words = "Five steps lead to the Crack of Doom. Every move now draws a Hunt tile."
            sound = drums("X...x...X") + tune("choir", "D3+A3--- Eb3+Bb3--- D3+A3---")
            return Cutscene("Into Mordor", words, moments.mordor, sound)
        case TileDrawn("shelobs-lair", "mordor"):
            words = "The great spider waits in the dark. A die decides how much damage she does."
            sound = roar(0, 1.2, 5000, 3000) + drums("xxxx.xxxx", 0.09) + tune("growl", ". F2----")
            return Cutscene("Shelob’s Lair", words, moments.shelob, sound)
        case TileDrawn(_, cause) if cause == BALROG:
            words = "Fire and shadow wake under Moria. The Shadow draws a Hunt tile."
            sound = drums("X..X..X.X.X") + roar(1, 2, 300, 50)
            return Cutscene("The Balrog", words, moments.balrog, sound)
        case CardPlayed(_, card) if card.startswith("ents-"):
            words = "The oldest trees of Fangorn are angry, and they march on Orthanc."
            sound = drums("X...X...X...X", 0.2) + tune("horn", "G2--- C3-----")
            return Cutscene("The Ents Awake", words, moments.ents, sound)
    return None


def gallery() -> Iterator[Cutscene]:
    """One of each picture."""
    yield from map(opening, SIDES)
    events: list[Event] = [
        Captured(SHADOW, "helms-deep", 2, False),
        Captured(SHADOW, "lorien", 2, False),
        Captured(FREE, "dol-guldur", 2, False),
        *(EnteredPlay(it, "orthanc" if it == SARUMAN else "minas-tirith") for it in _ARRIVALS),
        *(Eliminated(SHADOW, "orthanc", (it,)) for it in (SARUMAN, WITCH_KING)),
        CompanionFell(GREY, False),
        FellowshipRevealed(("moria",)),
        EnteredMordor("morannon"),
        TileDrawn("shelobs-lair", "mordor", 0),
        TileDrawn("1", BALROG, 1),
        CardPlayed(FREE, "ents-entmoot"),
    ]
    yield from filter(None, map(moment, events))
    yield from FINALES.values()
