"""The flow that reruns the papers' studies. Only `flow` and `runners` import Prefect."""
