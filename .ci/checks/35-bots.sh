# The comparisons between bots that need many games.
SANDTABLE_SLOW=1 make ctest ONLY=bots/ladder
