"""Find the best k of many items by asking people, for the least money."""
