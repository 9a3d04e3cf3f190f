"""Each family of drills is a module with a `DRILLS` tuple; data/course.toml orders them."""
