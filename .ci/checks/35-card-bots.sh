# The bots' strength at cards, on enough games to be sure of it.
SANDTABLE_GAMES_FACTOR=10 ctest --preset release -R bots/strength.py
