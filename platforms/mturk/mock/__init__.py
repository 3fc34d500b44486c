"""A mock of the MTurk Requester API at the wire. It shares no rule or sum with the adapter."""
