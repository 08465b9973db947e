"""What the API server asks of an object beyond its OpenAPI: schemas/kubernetes/constraints.

These are kept apart from the overlays, where each condition would slow every comparison down.
"""
