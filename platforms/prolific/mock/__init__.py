"""A mock of Prolific's API, with its own books and its own participants."""
