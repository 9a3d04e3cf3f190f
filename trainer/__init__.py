"""Craps Dealer Trainer. docs/architecture.md describes the floors of this package."""

VERSION = "0.2.0"
