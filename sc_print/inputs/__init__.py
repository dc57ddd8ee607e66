"""Reading users' files as text or tables."""
