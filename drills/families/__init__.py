"""One module for each family of drills, with a `DRILLS` tuple."""
