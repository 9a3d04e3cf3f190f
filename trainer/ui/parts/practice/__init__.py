"""The practice page's settings, which its address carries so that any practice is a link."""
