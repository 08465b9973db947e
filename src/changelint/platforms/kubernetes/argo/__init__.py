"""The differences that an Argo CD application ignores."""
