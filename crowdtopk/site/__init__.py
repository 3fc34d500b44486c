"""The worker site: where people answer, and where the owner watches."""
