"""The casebook: pinned cases, their export, and running the engine against them."""
