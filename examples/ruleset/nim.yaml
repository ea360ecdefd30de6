# A game for nim.c, once that is built in.
format: 1
ruleset: nim
levels:
  classic: {sticks: 21}
  greedy_hands: {sticks: 30, most: 7}
