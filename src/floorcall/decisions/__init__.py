"""The three decisions, as pure functions over whole numbers of one unit."""
