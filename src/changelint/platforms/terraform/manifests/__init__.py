"""`kubernetes_manifest`: the object inside it, and what its provider makes of that."""
