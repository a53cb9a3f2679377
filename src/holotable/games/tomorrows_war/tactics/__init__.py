"""What the computer knows about Tomorrow's War. It reads only what the deciding side may know."""
