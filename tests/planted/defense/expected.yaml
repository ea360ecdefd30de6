# What a default `playtest` must say of each game. ../real_time_test.py reads this.
#   finds     a finding with one of these codes names a planted piece (for `combo` and `loop`, all of them)
#   best      the best strategy wins at least this share, again when it is replayed on other seeds
#   typical   the headline win rate is at least this
#   planted   no finding calls these weak;   plain   no finding calls these weak or strong
#   quick     `make test` plays it too; `make test-planted` plays them all
- {game: defense-economy, level: gully, planted: [mint], plain: [bolt], finds: [dominant], best: 0.8, quick: true}
- {game: defense-economy, level: fair, planted: [mint], plain: [bolt], finds: [dominant], typical: 0.5}
- {game: defense-gateway, level: gully, planted: [seed, sprout, oak], plain: [bolt], finds: [dominant], best: 0.8, quick: true}
- {game: defense-gateway, level: fair, planted: [seed, sprout, oak], finds: [dominant], typical: 0.5}
- {game: defense-combo, level: gully, planted: [oiler, torch], finds: [combo], best: 0.8}
- {game: defense-slowsplash, level: gully, planted: [glue], finds: [dominant], best: 0.8}
- {game: defense-execute, level: gully, planted: [axe], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-stunlock, level: gully, planted: [gong], finds: [dominant], best: 0.8}
- {game: defense-snowball, level: gully, planted: [leech], finds: [dominant], best: 0.8}
- {game: defense-rebuy, level: gully, planted: [cannon], finds: [dominant], best: 0.8}
- {game: defense-farms, level: a, typical: 0.9, quick: true}
- {game: defense-triplets, level: l, plain: [a, b, c], quick: true}
- {game: defense-breeder, level: l, planted: [e], finds: [runaway], quick: true}
- {game: defense-even-waves, level: l, plain: [a, b, c]}
- {game: defense-aura, level: ford, planted: [banner], finds: [dominant], best: 0.8}
- {game: defense-knockback, level: ford, planted: [ram], finds: [dominant], best: 0.8}
- {game: defense-spell, level: ford, planted: [storm], finds: [dominant], best: 0.8}
- {game: defense-rank, level: ford, planted: [barbs], finds: [dominant], best: 0.8}
- {game: defense-branch, level: ford, planted: [repeater], finds: [dominant], best: 0.8}
- {game: defense-welcome, level: ford, planted: [stall], plain: [bow], finds: [dominant], best: 0.8}
- {game: defense-poison, level: ford, planted: [adder], finds: [dominant], best: 0.8}
- {game: defense-stand-ins, level: ford, planted: [ballista, scorpion], finds: [dominant], best: 0.8}
- {game: defense-wall-of-men, level: ford, planted: [fort], finds: [dominant], best: 0.8}
- {game: defense-curse, level: ford, planted: [hexer], plain: [bow], finds: [dominant], best: 0.8}
- {game: defense-hero, level: gully, planted: [champion], plain: [bolt], finds: [dominant], best: 0.8, quick: true}
- {game: defense-trio, level: gully, planted: [hose, fan, hammer], plain: [bolt], finds: [combo], best: 0.8}
- {game: defense-interest, level: gully, planted: [bank], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-early-well, level: gully, planted: [well], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-mines, level: gully, planted: [sapper], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-fanfare, level: gully, planted: [beacon], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-tithe, level: gully, planted: [pray], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-ripening, level: gully, planted: [sapling], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-portal, level: gully, planted: [portal], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-miser, level: gully, planted: [vault], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-bounty, level: gully, planted: [assayer], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-shrine, level: gully, planted: [shrine], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-drums, level: gully, planted: [drum], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-dowry, level: gully, planted: [hut, manor, dowry], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-lonely, level: gully, planted: [hermit], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-haystack, level: gully, planted: [t6, u6], plain: [bolt, t2, t8], finds: [dominant], best: 0.8}
- {game: defense-last-exit, level: gully, planted: [gate], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-doomsday, level: gully, planted: [doom], plain: [bolt], finds: [dominant], best: 0.8}
- {game: defense-path, level: green, planted: [heavy], plain: [quick], finds: [dominant], best: 0.8, quick: true}
- {game: defense-path, level: shared, planted: [heavy], plain: [quick], finds: [dominant], best: 0.8}
- {game: defense-late-tier, level: garden, planted: [shaker], plain: [coarse], finds: [dominant], best: 0.8}
- {game: defense-late-tier, level: lean, planted: [shaker], plain: [coarse], finds: [dominant]}
- {game: defense-plain-lanes, level: ford, plain: [bow, orb]}
- {game: defense-maze-thorns, level: yard, planted: [thorns], finds: [dominant], best: 0.8}
- {game: defense-maze-frost, level: yard, planted: [frost], finds: [dominant], best: 0.8}
- {game: defense-maze-orchard, level: yard, planted: [orchard], plain: [dart], finds: [dominant], best: 0.8}
- {game: defense-maze-twins, level: yard, plain: [dart, needle]}
- {game: defense-maze-swarm, level: yard, planted: [spore], finds: [runaway]}
