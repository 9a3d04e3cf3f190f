"""The settings' worksheet, on the practice page."""
