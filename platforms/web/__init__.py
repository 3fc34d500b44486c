"""The owner's own people, on the built-in worker site."""
