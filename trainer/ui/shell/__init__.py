"""The server and the frame around every page."""
