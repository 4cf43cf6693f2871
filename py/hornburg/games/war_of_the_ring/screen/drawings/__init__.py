"""Our drawings: the miniatures, the Strongholds and the scenes."""
