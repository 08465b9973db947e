"""The pipeline itself: from options to a report."""
