"""The army builder, and the set-up screen's choice of armies. A battle imports none of it."""
