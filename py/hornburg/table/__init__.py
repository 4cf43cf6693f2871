"""One sitting at a game: who holds which seat, undo, hand-over, autosave, links. No browser."""
