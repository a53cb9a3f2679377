"""What the computer knows about Human Interface."""
