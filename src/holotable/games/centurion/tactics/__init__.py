"""What the computer knows about Centurion."""
