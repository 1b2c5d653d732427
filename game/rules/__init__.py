"""The tabletop rules: sheets and dice in, typed records out."""
