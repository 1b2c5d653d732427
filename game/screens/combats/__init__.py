"""The pages of a duel, a trial, a wayside challenge or a skirmish, and the list of contests."""
