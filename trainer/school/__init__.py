"""Accounts, classes, runs and attempts: all SQL, and every permission."""
