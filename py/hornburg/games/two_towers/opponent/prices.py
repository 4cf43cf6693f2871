"""The general prices. A point of Willpower for one round is about 70.

`aims` has a scenario's own, and `leanings` scales some of these to the position.
"""

#: Losing the game, and winning it.
LOSS = 9500
WIN = 4000

# For one round.
ATTACK = 42
#: A defender, by its Defense.
DEFENSE = (0, 15, 55, 120, 180, 225, 255)
#: A hero's resource.
INCOME = 130
ARCHERY = 140
#: A healer, a card drawn, and two more resources.
NURSING = 85
DRAWING = 160
WEALTH = 210

#: Any ally, since it can take one attack; and a hero, beyond its numbers and income.
BODY = 125
HERO = 800
#: A point of damage on a hero.
STING = 175
#: The percentage of that while healers have nothing to do.
SCRATCH = 42
#: By hit points left: the thousandths of a character that are as good as lost.
FRAILTY = (0, 50, 14, 6, 2)

#: A point of threat while it is low, and the square of each that the game would end on above 38.
THREAT = 75
STEEPNESS = 4
#: The square of each point above 41 now.
CLIFF = 50

#: Each point by which a quest fails, beyond the threat; and the square of them.
SETBACK = 45
ROUT = 4

#: One more round, beyond its threat; and the percentage of that which a point of progress saves.
DELAY = 340
PACE = 16
#: The percentage of a round that defeating a stage saves.
FINISH = 88
#: In percent: Willpower for later rounds against progress now, and how much dearer it is for
#: each point by which the table is short of it.
WILL = 115
SHORTAGE = 4
#: The most rounds for which an ally, and a card left in the staging area, are counted.
SPAN = 4
LINGERING = 9
#: In tenths of a round: how long a location, and an enemy, is likely to wait for its turn.
QUEUEING = 9
LOITERING = 15

#: An ally thrown in the way of an attack.
SACRIFICE = 585
#: What any attack costs beyond its damage: a defender's round, and the shadow card.
WATCH = 290
#: The percentage of its harm in a round that an engaged enemy is charged.
TOLL = 168
#: The percentage of its burden for one that is put off.
LATER = 86
#: A point of Attack that an enemy will take to destroy, in percent of one of Willpower.
EFFORT = 52
#: Each pair of enemies that stay engaged with one player.
CROWDING = 300
#: What a shadow card does beyond adding damage, on average.
SHADOW = 125
#: In percent: how much is made of the odds of a shadow card's damage, which a card or a healer
#: can often answer, and of a further attack, which they seldom can.
WARINESS = 53
DREAD = 150
#: A point of Attack that a defender will not get to use.
ATTACK_FORGONE = 26
#: An enemy's own text, when its attack destroys a character.
BOUNTY = 200
#: The most that readiness for the next stage's enemies counts.
UNREADY = 3700
#: Winning Sméagol back now rather than later, for each player whom Gollum would attack.
GOLLUM = 280
#: One more encounter card; and what a few deals miss of that, since they seldom hold the worst.
REVEAL = 1000
MISFORTUNE = 400

#: A card's printed cost, for each resource and for being a card.
COST = 172
CARD = 170
#: The percentage of a card's worth that it has in the hand, before waiting takes its share.
PROMISE = 79
#: A card that cannot be played. It may still be discarded in place of a better.
DEAD_CARD = 45
#: An event that is kept for its moment: one that waits for an emergency, and any other.
ANSWER = 360
TRICK = 170
#: A resource with nothing to buy yet.
SPARE_RESOURCE = 43
#: The Fellowship hero's resources, from the first.
FELLOWSHIP = (0, 110, 210, 280, 340, 370, 390)
