"""The battle editor, and the own battles, tables and stand-ins of the set-up screen."""
