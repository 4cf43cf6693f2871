"""Races and factions. An army may declare one of its own in its own file."""

from hornburg.games.strategy_battle.rules.core.traits import Keyword

MAN, ELF, DWARF, HOBBIT = Keyword("man"), Keyword("elf"), Keyword("dwarf"), Keyword("hobbit")
ORC, URUK_HAI, SPIRIT = Keyword("orc"), Keyword("uruk-hai"), Keyword("spirit")
HORSE, WARG, MUMAK = Keyword("horse"), Keyword("warg"), Keyword("mumak")

TROLL, BIRD = Keyword("troll"), Keyword("bird")

ROHAN, FELLOWSHIP = Keyword("rohan"), Keyword("fellowship")
LOTHLORIEN, DRUADAN = Keyword("lothlorien"), Keyword("druadan")
ISENGARD, DUNLAND = Keyword("isengard"), Keyword("dunland")
MORDOR, HARAD = Keyword("mordor"), Keyword("harad")
