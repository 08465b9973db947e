"""HCL in its native and JSON syntax, read into one tree."""
