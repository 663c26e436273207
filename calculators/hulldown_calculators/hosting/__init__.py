"""A built site: setting its address, writing it out and serving it. Not for browsers."""
