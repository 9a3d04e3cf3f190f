"""A shooter's whole hand at a table of simulated players, with a question for each roll.

A mistake is put right before play goes on, so the hand never depends on the answers, and is dealt
whole at the start.
"""
