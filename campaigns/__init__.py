"""The campaign file, the store, the ledger, and the steps of the loop."""
