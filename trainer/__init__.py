"""Craps Dealer Trainer. docs/architecture.md describes the floors of this package."""
