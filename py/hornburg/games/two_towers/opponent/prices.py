"""The general prices behind every decision, settled by self-play. `aims` has a scenario's own."""

#: Losing the game.
LOSS = 6000
#: A hero's death, beyond its numbers, and each point of damage on one.
HERO = 1650
STING = 75
#: The percentage of a character's worth that is as good as lost with 1 hit point left.
FRAILTY = 16
#: A point of Archery on a living enemy.
ARCHERY = 250
#: A point of threat while it is still low, and how steeply that rises, in percent.
THREAT = 24
STEEPNESS = 85
#: The percentage by which progress is dearer for each point of threat above 37.
URGENCY = 17
#: A card drawn into an empty hand.
DRAW = 250
#: A resource that has more to buy than it can.
SCARCE_RESOURCE = 60
#: A point of Attack that a defender will not get to use.
ATTACK_FORGONE = 23

# Percentages of the worth that `lore` gives.
ALLIES = 135
GEAR = 170
GUESTS = 130
EVENTS = 130

# Percentages of a whole.
#: Of an enemy's burden, for damage that leaves it standing.
WOUNDING = 35
#: Of the relief from a location, for clearing the way to travel there.
ROOM = 65
#: Of the relief from an enemy's Threat, since it would not stay in the staging area for good.
LOITERING = 60
#: Of an enemy's burden, added if it engages a player who can hardly hurt it.
MISMATCH = 33
#: Of the true chance that an enemy is revealed.
WARINESS = 125
#: Of the reckoned cost of revealing another card.
REVEAL = 220
