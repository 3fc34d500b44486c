"""Methods that turn answers into scores."""
