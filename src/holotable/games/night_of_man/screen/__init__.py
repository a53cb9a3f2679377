"""What a player sees and clicks: views, prompts, offers, previews, refusals and standing orders."""
