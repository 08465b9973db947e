"""Says what will happen when a configuration change is deployed, at the line to edit."""
