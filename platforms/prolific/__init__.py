"""Paid participants from Prolific, who answer on the built-in worker site."""
