"""Looks a finished plan over for what no schema keyword can say."""
