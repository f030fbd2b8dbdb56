"""A team game on the projector."""
