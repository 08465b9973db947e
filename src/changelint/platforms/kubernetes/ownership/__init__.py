"""Who owns which field of a live object, and what a server-side apply does about it."""
