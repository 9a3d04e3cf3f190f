"""The question sets that a school writes for itself."""
