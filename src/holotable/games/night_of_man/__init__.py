"""Night of Man: one module for each topic of the rulebook."""
