"""JSON Schema with our keywords: finding, overlaying, walking and validating."""
