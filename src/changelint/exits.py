"""The exit codes of a command that could not finish."""

CANNOT_CHECK = 2
INTERRUPTED = 130
