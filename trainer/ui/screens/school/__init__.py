"""What belongs to the whole school, outside any class."""
