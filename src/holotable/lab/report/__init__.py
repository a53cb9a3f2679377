"""A job's results as one self-contained page."""
