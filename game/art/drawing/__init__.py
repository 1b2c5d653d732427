"""How anything is drawn: a pen bakes sprites, and a canvas lays them on the page."""
