"""Tomorrow's War: a reconstruction round its one-page FAQ."""
