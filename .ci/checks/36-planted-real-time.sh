# A default playtest finds what was planted in real-time games, and nothing in even ones.
SANDTABLE_SLOW=1 make ctest ONLY=planted/real_time
