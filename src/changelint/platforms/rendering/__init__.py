"""What readers share that have another program render Kubernetes objects."""
