"""What a player sees and clicks. Nothing here reads a secret."""
