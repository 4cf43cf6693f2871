"""Our own decisions where the rules are silent or a screen cannot do what a table does."""

from typing import Literal, NamedTuple


class Ruling(NamedTuple):
    id: str
    title: str
    text: str
    #: The scenario that it belongs to, if only one.
    scenario: str = ""
    #: `unverified` marks a rule that we recall but could not check against the book.
    kind: Literal["ruling", "unverified"] = "ruling"


_GENERAL = (
    Ruling(
        "boards",
        "Boards and terrain",
        "The printed maps were not to hand, so the place and size of every piece of terrain is "
        'ours. Houses are 4" high and impassable. Fences and hedges are 0.8" high: a Jump and a '
        "barrier on foot, and nothing to cavalry. Bushes and woods are difficult, trunks "
        "impassable.",
    ),
    Ruling(
        "bases",
        "Bases and heights",
        'Every base is round; an oval one takes its mean width. Bases within 0.05" touch. Men, '
        'Elves and Orcs stand 1.3" high, a Dwarf 1", a Hobbit 0.8", cavalry 2" and a Mûmak 6". '
        "Distances are measured from above, except a blast’s. Enemies left touching after a Combat "
        "are not Engaged until one charges again.",
    ),
    Ruling(
        "sight",
        "Line of sight",
        "A model is an upright cylinder three fifths as wide as its base, and sees from nine "
        "tenths of its height. Whatever hides part of a target is in the way, and a target that "
        "is wholly hidden cannot be seen. Cover that the shooter touches and can see over is "
        "ignored.",
    ),
    Ruling(
        "general",
        "Generals",
        "The scenarios name no General. We give Good its obvious leader, for Arise, Riders of "
        "Rohan! alone, and nobody replaces him. An option turns this off.",
    ),
    Ruling(
        "counting",
        "Counting models",
        "A rider and his mount are one model. Passengers, crews and Mûmakil count; loose Wargs, "
        "charges, ladders and the ballista do not. Every casualty counts as slain, however it "
        "came. Those who wait to arrive, or have left by an edge, are alive. A tied objective is "
        "nobody’s.",
    ),
    Ruling(
        "stall",
        "Battles that stall",
        "A scenario with no last turn is drawn after ten turns in a row without a Wound or any "
        "progress on an objective. In Paths of the Drúadan, where Evil need only hold, Evil wins.",
    ),
    Ruling(
        "arriving",
        "Arriving",
        'A model that comes on by an edge is placed touching it, more than 1" from any enemy, and '
        "has then used the width of its base. It counts as having moved, and takes any sight for "
        "a charge from there. One that cannot fit waits a turn. Might cannot alter a scenario’s "
        "rolls.",
    ),
    Ruling(
        "screened",
        "Charging past a Control Zone",
        "A model that charges an Engaged or Prone enemy may enter another’s Control Zone only in "
        "the last inch, and only if some base blocks the straight way to that other.",
    ),
    Ruling(
        "water",
        "Deep water",
        "A base is in deep water when its centre is. Drowning is not a Wound, so Fate is no help. "
        "A loser backs into the river only if there is no dry way, and then takes a Swim test.",
    ),
    Ruling(
        "climbing",
        "Climbing and dropping",
        "A Climb is begun only with the Move to finish it. Nobody jumps from a wall or leaps a "
        "gateway by choice. Stairs are open ground.",
    ),
    Ruling(
        "rerolls",
        "Free re-rolls",
        "A re-roll of a failed die is always taken, since it can do no harm. A Wound is first "
        "ignored on a 6, where a rule allows, and then Fate is tried. The rider-or-mount die is an "
        "in-the-way roll, so Might may raise it.",
    ),
    Ruling(
        "supports",
        "Supports",
        "Supports are chosen as each Combat begins. A lone spear with nothing else to do supports "
        "without being asked.",
    ),
    Ruling(
        "strikes",
        "The order of Strikes",
        "A Hero in a challenge strikes first, then Warriors, then other Heroes, who so spend Might "
        "only when it is needed. Where there is a choice of target, a Hero may go ahead of his "
        "turn. A Berserker’s Strike at each enemy replaces his usual Strikes.",
    ),
    Ruling(
        "several-losers",
        "Several losers",
        "Each loser backs away in turn, and the winners share their Strikes among them as they "
        "like.",
        kind="unverified",
    ),
    Ruling(
        "stores",
        "Shared Might, Will and Fate",
        "A free point is spent first, then Shadowfax’s. Éowyn spends Merry’s Might and Will before "
        "her own, and his Fate after hers.",
    ),
    Ruling(
        "mounts",
        "Mounts",
        "A rider who dismounts stands where his mount stood. A mount with no faction takes its "
        "rider’s, for Hatred. A Warg that stays is Infantry, is left out of every count, and does "
        "not stop a Heroic Combat. A passenger whose mount is killed fights beside his rider if "
        "there is room to touch an enemy. If the rider is killed, he lands unengaged.",
    ),
    Ruling(
        "left-behind",
        "Left behind by a call",
        "One who is called by With Me or At the Double, and cannot end near enough, may not move. "
        "It may still stand up, dismount or cast where it is.",
    ),
    Ruling(
        "nerve",
        "Terror and compulsory charges",
        "A Terror or Fearful test is taken as the charge is ordered, from wherever the model then "
        "stands. One who must charge does so even if it takes a Jump or a Swim, Théodred’s Doom "
        "aside.",
    ),
    Ruling(
        "idle-rules",
        "Rules with nothing to act on",
        "No enemy here casts spells or is a Spirit, and Good is never Broken. So Heroic Resolve, "
        "Foil Magic, Fortify Spirit, Banishment and Your Staff is Broken are not offered, and Head "
        "Taker and the longer Stand Fasts of Théoden and the war horn never arise. Nor does "
        "Stalk Unseen, since the Orcs in the forest have no bows.",
    ),
)

_SIEGES = (
    Ruling(
        "fortress",
        "Walls, gates and ladders",
        'Walls are 4" high with battlements, and cannot be hurt. The defenders pass their gates '
        "freely. An enemy touching a gate strikes it without a duel, as if it were Trapped. Only "
        "Infantry climb ladders, an inch for an inch and one to each inch. These rules come from "
        "players’ accounts, not from the book’s chapter on sieges. A charge, an engine or a fallen "
        "ladder is struck as a gate is. A raised ladder is in nobody’s way, and only a blast "
        "hurts it.",
        kind="unverified",
    ),
    Ruling(
        "battlements",
        "Fighting from a ladder",
        "The climber at the top fights one defender as across a barrier, unsupported, and may take "
        "the place of one he kills. If he loses he falls on a 1–3, and then so may each below him. "
        "Nobody backs away over battlements, but the inner edge is a drop.",
        kind="unverified",
    ),
    Ruling(
        "carrying",
        "Heavy Objects",
        "Unless its player says where, an object keeps its place beside its carrier; but a ladder "
        "that can reach the battlements is raised, and a charge goes nearest to a culvert or gate "
        'within 5". The second carrier keeps beside it, or drops back if there is no room.',
    ),
    Ruling(
        "blast",
        "The blast",
        'Its 2" are measured through the air, so a charge on the ground spares the wall’s top. '
        "Wounds are rolled for each model. Each charge may be tried once a turn, and the culvert "
        "is a Siege Target.",
    ),
    Ruling(
        "ballista",
        "The ballista",
        "It needs two unengaged crew to fire, and cannot fire after moving. It is hauled in a "
        "straight line. One who rides a hoisted ladder steps on to the wall if nobody holds it.",
        kind="unverified",
    ),
    Ruling(
        "mumakil",
        "Mûmakil",
        "A Mûmak faces one of 48 ways, and its round base pushes nobody aside as it pivots. On the "
        'turn it arrives it halts short of friends and 1" from enemies. Those in its howdah keep '
        "their places, and stand up by themselves. A spearman takes a dead commander’s place "
        "before an archer does.",
    ),
)

_SCENARIOS = {
    "rampage-over-rohan": (
        "A model that already touches a house may stay still and roll. One that is Engaged may "
        "not. A consumed house counts as burning, so three end the game. A house that is put out "
        "can be lit again. The bell needs no roll, and lasts the turn. A Heroic Combat’s Move may "
        "ring it or fight a fire, but lights none. Each model rolls once a turn."
    ),
    "the-prince-of-rohan": (
        "Tents are measured edge to edge, and none may be pitched so as to leave no room for all "
        "seven. Evil needs ten casualties. Nobody can pick up the banner. Arrivals are placed "
        "touching a tent and then Activate as usual. A Rider destroys a tent even if he has fought."
    ),
    "the-fords-of-isen": (
        "The Warriors with throwing spears have no shields, as the list says. The drum moves only "
        "Uruk-hai. Any part of a base on the ford counts. Théodred’s Doom never forces a Swim or a "
        "Jump, yields to a march, and gives no re-roll against Brego."
    ),
    "ambush-at-night": (
        "The Hobbits, and nobody else, may leave by the northern edge. Evil may not shoot at them, "
        "and they are never in the way. If both sides fall to a quarter while a Hobbit is still on "
        "the table, the one that did so first loses. Grishnákh is Prone all game. Uglúk’s meat "
        'is for the Uruk-hai within 6" of him as he kills, wherever they then go.'
    ),
    "warg-attack": (
        "Arrivals are Reinforcements, and may choose to stay away and roll again. Legolas and "
        "Gimli roll once, together; Gimli may get down but not climb back. Evil wins as the third "
        "Hero dies."
    ),
    "walls-of-helms-deep": (
        "There are six ladders, which cannot be pushed down. Engineers return as Warriors do, and "
        "each death counts again. Those who return start at a free ladder’s top with a whole Move. "
        "Any blast at the culvert wins at once, and Good wins if all three charges are gone."
    ),
    "ride-out-from-helms-deep": (
        "The causeway is open ground in the north-west quarter. The horn is blown before Heroic "
        "Actions are declared, and covers those who are mounted when they are charged."
    ),
    "eomers-return": (
        'The board is 24" wide and 48" long. Good needs 25 casualties. Both goals are checked at '
        "the end of a turn."
    ),
    "siege-of-helms-deep": (
        "The list’s 25 Warriors on the Deeping Wall add up to 26, and we field 26. The battle "
        "lasts 15 turns unless you choose otherwise or agree to stop. At a breach the blast comes "
        "first, then the Strength 9 hit, then the fall, and the gap is difficult ground. Ride Out "
        "is open once each to Théoden, Aragorn, Legolas and Gamling, at ground level."
    ),
    "paths-of-the-druadan": (
        "Merry counts, so half is nine of seventeen. The Woses neither count nor leave. Evil wins "
        "once nine of the Rohirrim are dead. Théoden need not leave, but must be alive."
    ),
    "ride-of-the-rohirrim": (
        "Gothmog’s army breaks at 27 casualties and the Haradrim at 22, checked again at the very "
        "end. The War Leader’s objective needs the Royal Mûmak itself dead, and one other. The "
        "city, once made safe, stays so. A call measured from the Enforcer ends near Gothmog."
    ),
}

RULINGS = (
    *_GENERAL,
    *_SIEGES,
    *(Ruling(it, "How we read this scenario", text, it) for it, text in _SCENARIOS.items()),
)
