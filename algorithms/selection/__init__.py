"""Methods that choose the next questions."""
