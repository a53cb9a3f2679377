"""All that a screen is told about a decision: prompts, offers, routes, orders, previews and refusals."""
