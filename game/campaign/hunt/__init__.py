"""A day's hunting: commands in, a new state and its records out.

hunt = open_hunt(party, Dice("seed"))
while commands := choices(hunt):  # `hunt.step` says what is being asked
    hunt, news = obey(hunt, commands[0])
"""
