"""What the computer knows about Night of Man."""
