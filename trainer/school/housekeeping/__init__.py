"""What the app does by itself to keep a school in order."""
