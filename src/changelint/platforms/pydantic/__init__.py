"""The exporter of pydantic models. See docs/own-schemas.md."""
