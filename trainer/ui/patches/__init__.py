"""Holds all that leans on Streamlit's internals: its private modules, its markup and its routes.

Each file opens with its reason. tests/ui/test_patches.py fails when Streamlit changes under one.
"""
