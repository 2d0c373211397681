"""Practice questions. They come from random play, and the engine gives every answer."""
