"""Screens and widgets as functions from a position to HTML. Only `browser` touches the page."""

from hornburg.table.position import Position
from hornburg.ui.html import Attrs, Child, Html, fmt, h, join
from hornburg.ui.page import Form, Host, Page, SetUp, Sheet, Tool, Workshop
from hornburg.ui.rulebook import Rule
from hornburg.ui.screen import Screen, Screens, TableHost
from hornburg.ui.taps import advance, choice, opens, plays, tap, typed
from hornburg.ui.telling import GREAT, NOTABLE, ROUTINE, Cutscene, Group, Guide, Lesson

__all__ = [
    "GREAT",
    "NOTABLE",
    "ROUTINE",
    "Attrs",
    "Child",
    "Cutscene",
    "Form",
    "Group",
    "Guide",
    "Host",
    "Html",
    "Lesson",
    "Page",
    "Position",
    "Rule",
    "Screen",
    "Screens",
    "SetUp",
    "Sheet",
    "TableHost",
    "Tool",
    "Workshop",
    "advance",
    "choice",
    "fmt",
    "h",
    "join",
    "opens",
    "plays",
    "tap",
    "typed",
]
