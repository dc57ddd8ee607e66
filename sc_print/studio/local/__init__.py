"""The host on the user's own computer: a listening server, its threads, and the disk."""
