"""The Road: wayside challenges, hunts and skirmishes, ridden on six-sided dice.

A throw is decided by its dice's name, so give each roll and each round dice of its own:

    result = joust(fighters, (Mount.COURSER, Mount.ROUNCY), dice.within("pass 1"))
    result = all_out(result.fighters, dice.within("round 1"))
"""
