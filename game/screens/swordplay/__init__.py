"""A fight with swords, played or watched. `swordfight.Swordfight` is the way in."""
