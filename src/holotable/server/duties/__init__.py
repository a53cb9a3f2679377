"""What the server does unasked: playing bots, running clocks and sending notices."""
