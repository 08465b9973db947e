"""Learning from a provider binary what forces replacement."""
