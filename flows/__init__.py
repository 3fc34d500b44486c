"""Prefect flows, tasks and artifacts: thin wrappers around `campaigns`."""
