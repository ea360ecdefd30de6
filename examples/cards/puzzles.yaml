# Win this turn. In each, the enemy wins on the next, and the obvious move is wrong.
levels:
  # Only the gull can pass the guard, until the crew joins the row of the twin tail.
  puzzle_high_road:
    name: The high road
    position:
      - health: 3
        mana: 6
        board: [gull_kite, {template: twin_tail, slot: [0, 1]}]
        hand: [cloud_whale, rigging_crew, tailwind, boat_hook]
      - {health: 12, board: [breakwater_golem, keeper_of_the_light, taper_runner], deck: [wick]}

  # The table pays for itself, and each spell feeds the sprite.
  puzzle_long_division:
    name: Long division
    position:
      - health: 2
        mana: 4
        board: [margin_sprite]
        hand: [ink_dart, ink_dart, ink_imp, tide_table, vellum_golem]
        deck: [red_ink]
      - {health: 10, board: [conger, mud_lurker], deck: [crabling]}

  # Blow your own dancer back to your hand, and she can run in a second time.
  puzzle_encore:
    name: Encore
    position:
      - {health: 4, mana: 5, board: [rope_dancer, lantern_bearer], hand: [blown_away, blot_out, guild_badge]}
      - {health: 9, board: [the_undertow, mud_lurker], deck: [crabling]}

  # The eel removes the guard, and the windlass lets the conger bite twice.
  puzzle_second_wind:
    name: Second wind
    position:
      - {health: 1, mana: 2, board: [needle_eel, conger, windlass], hand: [tailwind, blown_away, boat_hook]}
      - {health: 14, board: [vellum_golem, rope_dancer, bone_picker], deck: [inkblot]}
