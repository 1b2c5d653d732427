"""A career, for one knight or two: commands in, a new state out.

The whole of one, taking the first choice at every step:

    career = open_career([Making(knight)], Dice("seed"), world)
    while commands := choices(career, world):  # `career.step` says what is asked, and of whom
        career = obey(career, commands[0], world)
"""
