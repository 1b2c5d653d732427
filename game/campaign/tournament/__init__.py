"""Tournaments and wagered friendlies: commands in, a new state and its annals out.

The whole of one, taking the first choice at every step:

    t = open_tournament(EVENTS["grand"], 8_000, people, rivals, course, Dice("seed"))
    while commands := choices(t):  # `t.step` says what is being asked, and of whom
        t, news = obey(t, commands[0])
"""
