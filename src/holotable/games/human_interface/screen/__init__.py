"""What a player sees and clicks: views, prompts, offers, previews and standing orders."""
