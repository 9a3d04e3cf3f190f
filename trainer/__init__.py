"""Craps Dealer Trainer. docs/architecture.md describes the layers of this package."""

VERSION = "0.3.0"
