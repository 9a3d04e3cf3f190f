"""Classes, their settings, and the houses that they use."""
