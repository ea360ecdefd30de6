extends SceneTree
## Lets bots play each game that is named, through a runner and a spawner, and prints the final hash.


func _initialize() -> void:
	await process_frame
	var marker := PackedScene.new()
	var plain := Node2D.new()
	marker.pack(plain)
	plain.free()
	for folder in OS.get_cmdline_user_args():
		var runner := SandtableRunner.new()
		runner.pack = load("res://%s/game.yaml" % folder)
		runner.game_seed = 7
		runner.bots = ["greedy"] if folder.ends_with("solo") else ["greedy", "greedy"]
		runner.bot_delay = 0
		runner.speed = 16
		runner.record = true
		var spawner := SandtableSpawner.new()
		spawner.runner = runner
		spawner.default_scene = marker
		root.add_child(runner)
		runner.add_child(spawner)
		var outcomes := []
		runner.ended.connect(outcomes.append)
		runner.start()
		for frame in 20000:
			runner.advance(0.016 + frame % 7 * 0.03)
		var replay := SandtableReplay.open(runner.state.recording())
		replay.seek(replay.length())
		var nodes := spawner.get_children().filter(func(node: Node) -> bool: return not node.is_queued_for_deletion())
		print(JSON.stringify({"game": folder, "outcomes": outcomes, "hash": runner.state.state_hash(),
			"replayed": replay.state.state_hash(), "spare_nodes": nodes.size() - runner.entities.size()}))
		runner.free()
	quit()
