"""The parts from which every model's figure is put together."""
