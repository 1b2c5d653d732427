"""A fight with swords, under the d20 or the Road, one turn at a time.

fight = Fight(sheets=sheets, dice=dice)
while not fight.outcome:
    fight = fight.after_daze() if fight.stunned(fight.up) else fight.after_cut(Swing())
"""
