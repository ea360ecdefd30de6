# Each package, installed outside the checkout, plays a game.
make test-dist
