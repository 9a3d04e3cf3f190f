"""Today: the day's session, its list, and the settings that shape it."""
