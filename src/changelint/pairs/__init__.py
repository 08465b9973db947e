"""A resource on both sides of a change, and what rules can see of it."""
