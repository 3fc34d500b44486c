"""A mock of the v1 REST API, at the wire. It shares no code with the adapter."""
