# Planted games of turns, and generated ones.
SANDTABLE_SLOW=1 ctest --preset release -R planted/turns.py
