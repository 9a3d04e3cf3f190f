"""Reads questions from a spreadsheet, or from Aiken or GIFT text."""
