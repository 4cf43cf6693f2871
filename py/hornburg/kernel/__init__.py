"""Steps, choices, chance, secrets, the log and saves. Knows no game and no browser."""

from hornburg.kernel.chance import Chance
from hornburg.kernel.errors import BadData, BadSetUp, HornburgError, IllegalChoice
from hornburg.kernel.game import D6, Choice, Event, Game, Result, Rules, require
from hornburg.kernel.records import DERIVED, SHARED, Json, Plain, Record
from hornburg.kernel.steps import Step, choice_id, question, step

__all__ = [
    "D6",
    "DERIVED",
    "SHARED",
    "BadData",
    "BadSetUp",
    "Chance",
    "Choice",
    "Event",
    "Game",
    "HornburgError",
    "IllegalChoice",
    "Json",
    "Plain",
    "Record",
    "Result",
    "Rules",
    "Step",
    "choice_id",
    "question",
    "require",
    "step",
]
