"""The database that holds all of a campaign: its tables, migrations and locks."""
