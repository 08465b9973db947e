"""Trees of files: the working tree, a git revision of it, another folder, memory."""
