"""The store's side of the worker site: the pool of questions, visits and leased pages."""
