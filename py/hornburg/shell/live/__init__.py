"""Live play: messages between devices, in one room or through a mailbox. Loaded on first use."""
