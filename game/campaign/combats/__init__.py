"""Duels, trials, the Field's jousts, wayside challenges and skirmishes: commands in, a state out.

The whole of one, taking the first choice at every step:

    c = open_combat(Terms(Kind.DUEL), (Party(knight), party_of(rival)), course, Dice("seed"))
    while commands := choices(c):  # `c.step` says what is being asked, and of whom
        c = obey(c, commands[0])  # `Throw()` leaves a step to the dice, and `Skip()` all the rest
    finding(c), reckoning(c, LEFT)
"""
