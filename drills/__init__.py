"""The drills, their lessons and the dealt game. `catalogue` lists them in the course's order."""
