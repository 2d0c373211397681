"""The command line. It shows answers and holds no rule."""
