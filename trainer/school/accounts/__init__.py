"""Getting into the school: joining, signing in, rosters, and leaving."""
