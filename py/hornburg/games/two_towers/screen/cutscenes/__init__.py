"""The openings, great moments and endings: their words, pictures and sounds."""

from collections.abc import Callable
from functools import partial

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.state import Ref
from hornburg.games.two_towers.screen.art import line_of
from hornburg.games.two_towers.screen.art.compose import choose
from hornburg.games.two_towers.screen.cutscenes import mordor, rohan
from hornburg.games.two_towers.screen.cutscenes.canvas import close_up, country, setting, veil
from hornburg.games.two_towers.screen.narration import ENDINGS
from hornburg.kernel import Event
from hornburg.ui import Child, Cutscene
from hornburg.ui.cutscenes import folk, light, moving, music
from hornburg.ui.cutscenes.music import drums, roar, tune
from hornburg.ui.telling import Tone

_KEEP_ARAGORN = "You lose if Aragorn leaves play."
_KEEP_THE_RING = "You lose if the Ring-bearer leaves play."

OPENINGS = {
    "the-uruk-hai": Cutscene(
        "The Uruk-hai",
        "The Fellowship is broken. Orcs are carrying your friends west across Rohan, to Isengard.",
        rohan.chase,
        drums("x.xxx.xxX", 0.16) + tune("horn", ". . D3 F3 A3- G3 A3 D4---", 0.22),
        f"Finish two stages and destroy Uglúk before the pursuit reaches 30. {_KEEP_ARAGORN}",
    ),
    "helms-deep": Cutscene(
        "Helm’s Deep",
        "Saruman has sent ten thousand against Rohan. The king makes his stand behind the wall.",
        rohan.eve_of_battle,
        music.MUSTER,
        "Here the enemy makes the progress, and you quest to stop it. Hold for eight rounds, "
        f"then destroy every enemy. {_KEEP_ARAGORN}",
    ),
    "the-road-to-isengard": Cutscene(
        "The Road to Isengard",
        "Saruman has cut down the trees of Fangorn. The Ents are slow, but they are strong.",
        rohan.entmoot,
        tune("growl", "C2--- G2--- C3-----") + tune("harp", ". . G4 C5 . D5 E5"),
        f"Win Ents to your side, explore five locations, then defeat Saruman. {_KEEP_ARAGORN}",
    ),
    "the-passage-of-the-marshes": Cutscene(
        "The Passage of the Marshes",
        "The way to Mordor leads through the Dead Marshes. Only Gollum knows the path.",
        mordor.marshes,
        tune("choir", "E4+B4--- F4+B4--- E4+A4----") + tune("bell", ". E5 . . F5"),
        "Defeat Gollum to make him Sméagol, and finish three stages with his help. "
        "You lose if Sméagol or the Ring-bearer is destroyed.",
    ),
    "journey-to-the-cross-roads": Cutscene(
        "Journey to the Cross-roads",
        "The men of Harad march north through Ithilien. Faramir’s rangers wait in the trees.",
        mordor.ithilien,
        drums("X.xxX.xxX.xx", 0.2) + tune("harp", "A3 Bb3 C#4 D4 E4-- D4 C#4--"),
        "Engage the Haradrim before too many reach the Black Gate, then explore The Cross-roads. "
        f"{_KEEP_THE_RING}",
    ),
    "shelobs-lair": Cutscene(
        "Shelob’s Lair",
        "Sméagol knows a secret stair above the dead city. He has not said what lives at the top.",
        mordor.stairs,
        tune("growl", "E2----- F2-----") + tune("bell", "B4 . C5 . B4 . Bb4--"),
        f"Cross the pass, then defeat both Shelob and Gollum. {_KEEP_THE_RING}",
    ),
}

#: By the id of the stage that begins: what has happened, its picture and its sound.
_STAGES: dict[str, tuple[str, Callable[[], Child], list[Tone]]] = {
    "rescue-the-captives": (
        "You have caught the Orcs at the edge of Fangorn. Now Uglúk can be fought.",
        rohan.orc_camp,
        drums("XxxXxxX.X", 0.16) + tune("growl", "G2-- Bb2-- G2---"),
    ),
    "assault-on-helms-deep": (
        "Lightning shows the valley, and it is full of Orcs. The battle begins.",
        rohan.assault,
        roar(0.2, 2.2) + drums(". . X.X.X.X"),
    ),
    "the-hosts-of-isengard": (
        "The enemy has gained ground. Ladders rise, and a ram comes to the gate.",
        rohan.ladders,
        drums("X.X.XXX.X.X", 0.18) + tune("growl", "D2-- F2-- E2---"),
    ),
    "the-wall-is-breached": (
        "Fire from Orthanc has broken the wall. If this stage fills, you lose.",
        rohan.breach,
        music.BLAST,
    ),
    "the-king-rides-out": (
        "It is dawn, and the horn of Helm sounds. Destroy every enemy to win.",
        rohan.riding_out,
        music.CHARGE,
    ),
    "breaking-isengard": (
        "The Ents have decided. They march on Isengard, and tear at its walls.",
        rohan.ents_march,
        drums("X...X...X...X", 0.2) + tune("horn", "C2-- G2-- C3- G2 C3---"),
    ),
    "the-voice-of-saruman": (
        "Saruman speaks from his tower, and his voice is sweet. A player with no cards is out.",
        rohan.saruman,
        tune("choir", "C4+E4-- C4+Eb4-- B3+Eb4+G4-----"),
    ),
    "across-the-marshes": (
        "Sméagol leads you into the fens. The ground sinks behind you.",
        mordor.sinking_ground,
        tune("harp", "E4 D4 B3- . A3 G3 E3--") + roar(0, 2.4, 1400, 700),
    ),
    "dont-look-at-the-lights": (
        "There are faces in the water, and they are rising.",
        mordor.dead_faces,
        tune("bell", "F5 E5 . F5 B4--") + tune("choir", "E3+Bb3--------"),
    ),
    "the-spiders-pass": (
        "Something old and hungry lives in these tunnels. Shelob has found you.",
        mordor.shelob,
        music.DREAD + roar(0.4, 1.4, 4000, 2200),
    ),
    "gollums-betrayal": (
        "It was a trap. Shelob is healed, and stands between you and the way out.",
        mordor.cleft,
        drums("xxxxxxX", 0.1) + tune("growl", ". . F2+B2------"),
    ),
}

_VICTORIES = {
    "the-uruk-hai": Cutscene(
        "The Captives are free",
        "Uglúk is dead, and your friends will never see the pits of Isengard.",
        rohan.captives_freed,
        music.FANFARE,
    ),
    "helms-deep": Cutscene(
        "Helm’s Deep stands",
        "The White Rider comes with the sun, and Saruman’s army breaks and runs.",
        rohan.white_rider,
        music.WONDER + music.HORN_CALL,
    ),
    "the-road-to-isengard": Cutscene(
        "Isengard has fallen",
        "The river covers Saruman’s fires. His staff is broken, and the Ents guard his door.",
        rohan.isengard_drowned,
        roar(0, 2, 1200, 400) + tune("horn", "C3 G3 C4- E4 D4 C4+E4+G4---"),
    ),
    "the-passage-of-the-marshes": Cutscene(
        "Firm ground",
        "The marshes are behind you. Ahead, under a dark sky, stands the Black Gate.",
        mordor.black_gate,
        tune("harp", "E4 G4 B4 E5- D5 B4--") + tune("choir", ". . E3+B3+G4-----"),
    ),
    "journey-to-the-cross-roads": Cutscene(
        "The Cross-roads",
        "The last sunlight falls on a stone king, crowned with flowers. You turn east.",
        mordor.fallen_king,
        tune("harp", "A3 C#4 E4 A4 B4 C#5--") + tune("horn", ". . . A3+E4-----"),
    ),
    "shelobs-lair": Cutscene(
        "Out of the dark",
        "Shelob crawls away from the light, and Gollum has fled. The Ring goes on into Mordor.",
        mordor.phial,
        music.WONDER,
    ),
}

_CAIRN = partial(mordor.relic, "cairn")
#: By the reason for the loss. `narration.ENDINGS` has the words.
_DEFEATS: dict[str, tuple[str, Callable[[], Child], list[Tone]]] = {
    "threat": ("The Eye has found you", mordor.the_eye, music.DOOM),
    "heroes-lost": ("None is left", _CAIRN, music.DIRGE),
    "aragorn-lost": (
        "The heir is lost",
        partial(mordor.relic, "broken-sword"),
        tune("horn", "D4-- C4- A3-- F3- D3-----"),
    ),
    "ring-lost": ("The Shadow has the Ring", mordor.ring_lost, music.DOOM + music.DREAD),
    "captives-lost": (
        "Too late",
        partial(mordor.relic, "leaf-brooch"),
        tune("harp", "A4 F4 E4- D4 A3----", 0.35),
    ),
    "isengard-reached": (
        "The chase is lost",
        rohan.captives_lost,
        drums("X.X.X.X.X") + tune("growl", "G2--- F#2--- D2----"),
    ),
    "helms-deep-fell": ("The Deep is taken", rohan.deep_fallen, music.DIRGE + roar(0, 2.5)),
    "empty-hand": ("Saruman has won", rohan.saruman, tune("choir", "G4-- F#4-- F4-- B3+F4----")),
    "smeagol-lost": ("No guide", mordor.lost_in_the_dark, tune("bell", "E5- B4- G4- E4----", 0.35)),
    "last-round": (
        "Time has run out",
        partial(mordor.relic, "hourglass"),
        tune("bell", "A4- A4- A4- A3---"),
    ),
    "black-gate": ("The Gate opens", mordor.gate_reached, music.DOOM + drums(".x.x.x.x.x")),
}

_SMEAGOL = Cutscene(
    "Sméagol will help",
    "He promises to serve the master of the Precious. If a quest fails, Gollum comes back.",
    mordor.smeagol,
    tune("harp", "G4 B4 A4 D5 . B4 G5-", 0.16),
)
_GOLLUM = Cutscene(
    "Gollum is back",
    "A green light comes into his eyes. He is your enemy again.",
    mordor.gollum,
    roar(0, 0.9, 5000, 2500) + tune("growl", ". G2 Ab2 G2 Db2---", 0.18),
)
_OLIPHAUNT = Cutscene(
    "An Oliphaunt!",
    "It is as big as a house, and it is coming through the trees.",
    mordor.oliphaunt,
    drums("X..X..X..X") + tune("horn", ". . Bb3 F4+Gb4---", 0.2),
)


def _portrait(card_id: str, more: str = "") -> str:
    """A card's own words, less its weather. `more` is for those with a face."""
    line = line_of(CARDS[card_id])
    return f"{line} no:air {more if 'mood' in choose(line, '') else ''}"


def _mourned(card_id: str) -> Child:
    return (
        country(light.NIGHT, (600, 300)),
        close_up(_portrait(card_id, "asleep no:weapon no:thing"), "appear"),
        moving("appear", veil("#0a1230", 0.4), after=0.8),
        light.embers(300, 200, 600, 500, "#dcebff"),
    )


def _beaten(card_id: str) -> Child:
    return (
        country(light.DAWN, (600, 380)),
        light.rays(600, 380, light.DAWN.light),
        moving("sink", close_up(_portrait(card_id), "shake"), after=0.4),
        moving("appear", close_up("sword*2", "grow", 6.6), after=1.4),
    )


def _achieved(card_id: str) -> Child:
    words = _portrait(card_id)
    return setting(words), light.rays(600, 380, "#fff3c8"), close_up(words, "appear", 8)


def _taken(card_id: str) -> Child:
    fires = [light.fire(x, 780, size) for x, size in ((340, 2.6), (600, 1.8), (850, 3))]
    place = line_of(CARDS[card_id]).replace("wall", "battlements")
    host = folk.crowd(("uruk", "pikeman"), (60, 790), (1160, 790), 9, 2.4, light.FIRE.ink)
    return setting(f"{place} blaze"), fires, moving("rise", host), light.embers(0, 100, 1200, 600)


def _loss_of(card_id: str) -> Cutscene | None:
    card = CARDS[card_id]
    if card.kind == "hero":
        words = "A hero is lost. The others must go on."
        sound = tune("bell", "D4----- D4") + tune("choir", "D4+A4-- C4+G4-- D4+F4----")
        return Cutscene(f"{card.title} has fallen", words, partial(_mourned, card_id), sound)
    if card.kind == "enemy" and card.unique and card_id != "gollum":
        sound = drums("X.X", 0.15) + tune("horn", ". D4 F#4 A4+D5---", 0.18)
        return Cutscene(f"{card.title} is defeated", "", partial(_beaten, card_id), sound)
    return None


def moment(event: Event) -> Cutscene | None:
    match event:
        case events.StageShown((_, card_id), "A") if card_id in _STAGES:
            return Cutscene(CARDS[card_id].title, *_STAGES[card_id])
        case events.Destroyed((_, card_id)):
            return _loss_of(card_id)
        case events.Discarded((_, card_id), "play") if CARDS[card_id].kind == "hero":
            return _loss_of(card_id)
        case events.Explored((_, card_id)) if "Helm's Deep" in CARDS[card_id].traits:
            sound = roar(0, 1.4, 400, 60) + tune("growl", ". A2- F2---")
            title = f"{CARDS[card_id].title} has fallen"
            return Cutscene(title, "The enemy holds it now.", partial(_taken, card_id), sound)
        case events.SideQuestDefeated((_, card_id)):
            sound = tune("harp", "G4 B4 D5 G5--", 0.14) + tune("horn", ". . G3+D4---")
            words = "The side quest is complete."
            return Cutscene(CARDS[card_id].title, words, partial(_achieved, card_id), sound)
        case events.Moved((_, "smeagol"), "", "area"):
            return _SMEAGOL
        case events.Put((_, "smeagol"), "aside"):
            return _GOLLUM
        case events.Revealed(_, (_, "oliphaunt")):
            return _OLIPHAUNT
    return None


def finale(scenario: str, reason: str) -> Cutscene:
    if reason == "quest-completed":
        return _VICTORIES[scenario]
    title, art, sound = _DEFEATS.get(reason, ("The quest has failed", _CAIRN, music.DIRGE))
    return Cutscene(title, ENDINGS.get(reason, ""), art, sound)


def gallery() -> list[Cutscene]:
    happenings: list[Event] = [events.StageShown(Ref(0, it), "A") for it in _STAGES]
    happenings += [events.Destroyed(Ref(0, it), "") for it in ("theoden", "ugluk")]
    happenings.append(events.Explored(Ref(0, "helms-gate"), ""))
    return [
        *OPENINGS.values(),
        *filter(None, map(moment, happenings)),
        *(_SMEAGOL, _GOLLUM, _OLIPHAUNT),
        *(finale(it, "quest-completed") for it in PARTS),
        *(finale("", it) for it in _DEFEATS),
    ]
