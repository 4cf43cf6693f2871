"""Short pieces for cutscenes. A sound is a list of tones, so `+` plays two together."""

from typing import Literal

from hornburg.ui.telling import Tone

#: Each voice's partials as (source, multiple of the pitch, loudness), and its swell in seconds.
_VOICES: dict[str, tuple[tuple[tuple[str, float, float], ...], float]] = {
    "horn": ((("triangle", 1, 0.16), ("sawtooth", 1.003, 0.025), ("sine", 2, 0.05)), 0.09),
    "choir": ((("sine", 1, 0.08), ("triangle", 1.006, 0.05), ("sine", 2.004, 0.02)), 0.3),
    "harp": ((("triangle", 1, 0.11), ("sine", 2, 0.04)), 0.008),
    "bell": ((("sine", 1, 0.12), ("sine", 2.4, 0.05), ("sine", 4.1, 0.02)), 0.005),
    "growl": ((("sawtooth", 1, 0.045), ("sawtooth", 1.03, 0.04), ("triangle", 2, 0.07)), 0.15),
}
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def _pitch(note: str) -> float:
    step = _STEPS[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((step - 57) / 12))


def tune(
    voice: Literal["horn", "choir", "harp", "bell", "growl"], notes: str, beat: float = 0.25
) -> list[Tone]:
    """As in "D4 . A4-- D4+F#4": a dot rests, a dash holds for one more beat, a plus is a chord."""
    partials, swell = _VOICES[voice]
    tones: list[Tone] = []
    at = 0.0
    for word in notes.split():
        length = beat * (1 + word.count("-"))
        for note in word.rstrip("-").split("+") if word[0] != "." else ():
            for source, multiple, loudness in partials:
                pitch = round(_pitch(note) * multiple, 1)
                tones.append((round(at, 2), length + 0.7, source, pitch, pitch, loudness, swell))
        at += length
    return tones


def drums(pattern: str, beat: float = 0.25) -> list[Tone]:
    """As in "X.x.X": a heavy stroke, a rest and a light one."""
    return [
        (round(number * beat, 2), 0.45, source, high, low, 0.35 if mark == "X" else 0.16, 0.008)
        for number, mark in enumerate(pattern)
        if mark != "."
        for source, high, low in (("sine", 130, 45), ("noise", 320, 90))
    ]


def roar(at: float, length: float, high: float = 500, low: float = 60) -> list[Tone]:
    """A blast or thunder; with a high pitch, wind or a hiss."""
    return [(at, length, "noise", high, low, 0.55, 0.03)]


MUSTER = drums("X.x.X.xxX") + tune("horn", ". . D3- A3- G3 A3 D4---")
FANFARE = tune("horn", "G3 C4 E4 G4- E4 C4+E4+G4----", 0.2) + drums("X.....X", 0.2)
HORN_CALL = tune("horn", "D3-- A3------ . D3+A3----") + roar(0.7, 2, 160, 90)
CHARGE = drums("xxX.xxX.xxX.xxX", 0.12) + tune("horn", "A3 D4- A3 D4 F#4 A4---", 0.2)
WONDER = tune("harp", "D4 A4 D5 F#5 A5 D6", 0.13) + tune("choir", ". D4+A4+F#5------")
DIRGE = tune("choir", "A3+E4-- G3+D4-- F3+C4-- E3+B3----") + tune("bell", "A3----- A3")
DOOM = drums("X...X...X") + tune("growl", "D2--- Eb2--- D2+Ab2-----")
DREAD = tune("choir", "B4+C5---- Bb4+B4-----") + tune("growl", ". . E2-------")
BLAST = roar(0.3, 2.4, 900, 50) + drums(".X..x.x", 0.3)
