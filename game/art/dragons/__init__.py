"""Dragons and their riders, and the air that they fly through."""
