# The bots' strength at cards, on enough games to be sure of it.
SANDTABLE_GAMES_FACTOR=6 ctest --preset release -R bots/strength.py
