"""Answers are tagged tuples, and a choice id is an answer's parts joined by colons."""

from typing import Literal, TypeAlias

#: Declines, or finishes.
Done: TypeAlias = tuple[Literal["done"]]
Pass: TypeAlias = tuple[Literal["pass"]]
#: A face to spend, or to turn a die to.
ADie: TypeAlias = tuple[Literal["die"], str]
#: The face that an Elven Ring changes.
ARing: TypeAlias = tuple[Literal["ring"], str]
#: The face that a Dwarven Ring re-rolls.
AReroll: TypeAlias = tuple[Literal["reroll"], str]
#: A kind of Action Token.
AToken: TypeAlias = tuple[Literal["token"], str]
#: What to do, and the character or card that it concerns, if any.
AnAction: TypeAlias = tuple[Literal["action"], str] | tuple[Literal["action"], str, str]
ARegion: TypeAlias = tuple[Literal["region"], str]
#: Where it ends, then the regions on the way that tell it from other routes to there.
ARoute: TypeAlias = tuple[Literal["route"], str, *tuple[str, ...]]
#: One more figure for the group being picked, or all of them.
AMember: TypeAlias = tuple[Literal["add"], str] | tuple[Literal["all"]]
ALoss: TypeAlias = tuple[Literal["remove"], str] | tuple[Literal["reduce"], str]
#: A figure, and its region.
ARecruit: TypeAlias = tuple[Literal["recruit"], str, str]
AFigure: TypeAlias = tuple[Literal["figure"], str]
AFigureAt: TypeAlias = tuple[Literal["figure"], str, str]
ACard: TypeAlias = tuple[Literal["card"], str]
#: The seat that is to lose a card at random.
AHand: TypeAlias = tuple[Literal["hand"], str]
ADeck: TypeAlias = tuple[Literal["deck"], str]
ANation: TypeAlias = tuple[Literal["nation"], str]
ANumber: TypeAlias = tuple[Literal["number"], int]
AnOption: TypeAlias = tuple[Literal["option"], str]

Answer: TypeAlias = (
    Done
    | Pass
    | ADie
    | ARing
    | AReroll
    | AToken
    | AnAction
    | ARegion
    | ARoute
    | AMember
    | ALoss
    | ARecruit
    | AFigure
    | AFigureAt
    | ACard
    | AHand
    | ADeck
    | ANation
    | ANumber
    | AnOption
)

DONE: Done = ("done",)
ALL: AMember = ("all",)
YES: AnOption = ("option", "yes")
NO: AnOption = ("option", "no")
