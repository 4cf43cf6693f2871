"""A Free Peoples raider who goes straight for four victory points.

It is written from the rules alone, so that it shares no blind spot with the computer that it tests.
At each decision it prices, in dice, every way to bring an army to a Shadow City or Stronghold, and
spends its dice on the cheapest one or two campaigns that would win. Routine questions go to normal.
"""

from tools.league.war_of_the_ring.raid.answers import pick

__all__ = ["pick"]
