"""The CrowdFlower, Figure Eight and Appen v1 REST API."""
