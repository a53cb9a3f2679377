"""Who is listening to each match, in this worker process and the others."""
