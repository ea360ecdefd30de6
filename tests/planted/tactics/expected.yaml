# What a default `playtest` must say of each game. The fields are described in ../turns_test.py.
- {game: tactics-even, level: glade, plain: [cut, jab]}
- {game: tactics-cover, level: l, plain: [fight]}
- {game: tactics-then, level: l, plain: [fight]}
- {game: tactics-cheap-blast, level: glade, planted: [blast], finds: [dominant], best: 0.8}
- {game: tactics-hidden-buff, level: glade, planted: [focus], finds: [dominant], best: 0.8, costly: true}
- {game: tactics-oil-and-spark, level: glade, planted: [oil, spark], finds: [combo], best: 0.8}
- {game: tactics-second-wind, level: glade, planted: [rally], finds: [loop], costly: true}
- {game: tactics-trap-option, level: glade, typical: 0.7}
- {game: tactics-echo-loop, level: glade, planted: [howl, answer], finds: [loop]}
