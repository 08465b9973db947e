"""A small Go evaluator: enough to follow how a schema is built, with no compiler and no effects."""
