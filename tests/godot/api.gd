extends "checks.gd"
## The classes and nodes, on the demos' games. Expected values come from those games' files.

const BUILD := {"do": "build", "slot": 0, "template": "sling"}

var orchard: SandtablePack = load("res://defense/game/game.yaml")
var harbour: SandtablePack = load("res://cards/game/game.yaml")


func new_runner(pack: SandtablePack) -> SandtableRunner:
	var runner := SandtableRunner.new()
	runner.pack = pack
	runner.game_seed = 1
	runner.set_process(false)
	root.add_child(runner)
	return runner


func scene_of(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func test_commands_previews_and_queries() -> void:
	var state := SandtableGame.open(orchard, [], ["levels.*.gold=100"]).start()
	same(state.preview(BUILD).cost, 60)
	same(state.send(BUILD), "")
	same(state.step(), 1)
	same(state.number("gold"), 40.0)
	same(is_nan(state.number("nonsense")), true)
	same(state.preview({"do": "build", "slot": 1, "template": "sling"}).reason, "insufficient_gold")
	same(state.query("level").slots[1], [5, 4.5])
	same(state.legal().map(func(command: Dictionary) -> String: return command.do).has("sell"), true)
	var built: Dictionary = state.events().filter(func(event: Dictionary) -> bool: return event.event == "tower_built")[0]
	same([built.slot, built.value, built.template], [0, 60.0, "sling"])
	state.clear_events()
	same(state.events(), [])


func test_entities_with_statuses() -> void:
	var state := SandtableGame.open(orchard).start()
	state.send({"do": "build", "slot": 0, "template": "frost_lamp"})
	state.send({"do": "call_wave"})
	while state.outcome() == "playing" and state.entities().statuses.is_empty():
		state.step()
	state.step()
	var entities := state.entities()
	var index := entities.find(entities.statuses.keys()[0])
	var beetle := entities.entity(index)
	same([beetle.template, beetle.zone, beetle.max_health, beetle.statuses[0].id], ["beetle", "enemy", 24.0, "chilled"])
	var stride := entities.positions[index].x - entities.previous_positions[index].x
	same(absf(stride - 1.1 * 0.6 / state.game.tick_rate) < 0.0002, true)
	same(entities.positions[entities.templates.find("frost_lamp")], Vector2(2, 3))
	same(entities.find(999), -1)


func test_text_and_points_cross_unchanged() -> void:
	var content: Dictionary = JSON.parse_string(orchard.json)
	var title := "Żuk \"🪲\" \\ Object(Node)\n\t"
	content.templates.beetle.name = title
	var game := SandtableGame.open(SandtablePack.from_json(JSON.stringify(content)))
	same(game.definition("templates", "beetle").name, title)
	var state := game.start()
	for point: Variant in [Vector2(1.0 / 3, 2), [1.0 / 3, 2], Vector2i(1, 2)]:
		same(state.preview({"do": "move_hero", "position": point}).reason != "error", true)


func test_mistakes_are_reported_and_change_nothing() -> void:
	var game := SandtableGame.open(orchard)
	var state := game.start()
	var before := state.state_hash()
	same(quietly(state.send.bind({"do": "biuld"})), "error")
	same(state.problems[0].message.contains('"build"'), true)
	same(quietly(state.query.bind("levle")), null)
	same(state.problems[0].code, "unknown_topic")
	same(quietly(state.restore.bind(PackedByteArray())), false)
	same(quietly(state.restore.bind(SandtableGame.open(harbour).start().save())), false)
	same(quietly(state.step.bind(-1)), 0)
	same(quietly(state.step.bind(1 << 40)), 0)
	same(quietly(state.recording), PackedByteArray())
	same(quietly(game.start.bind("nowhere")), null)
	same(quietly(game.bot.bind("clever")), null)
	same(quietly(game.campaign), null)
	same(quietly(SandtableGame.open.bind(orchard, ["absent"])), null)
	same(quietly(SandtableGame.open.bind(null)), null)
	same(quietly(SandtableReplay.open.bind(PackedByteArray([1, 2]))), null)
	same(quietly(SandtableState.new().outcome), "error")
	same(quietly(game.bot().choose.bind(SandtableState.new())), {})
	same(state.state_hash(), before)


func test_a_replay_takes_no_commands_and_its_state_outlives_it() -> void:
	var state := SandtableGame.open(orchard).start("orchard", 3, true)
	state.send({"do": "call_wave"})
	state.step(90)
	var replay := SandtableReplay.open(state.recording())
	same([replay.length(), replay.jump(30), replay.position()], [90, true, 30])
	var seen := replay.state
	replay = null
	same(quietly(seen.step), 0)
	var copy := seen.clone()
	copy.step(60)
	same(copy.state_hash(), state.state_hash())


func test_a_campaign() -> void:
	var game := SandtableGame.open(load("res://games/lanes_solo/game.yaml"))
	var campaign := game.campaign()
	var progress := campaign.progress()
	same(campaign.start(progress.levels[-1].id), null)
	same(campaign.buy(progress.shop[0].id), "too_few_stars")
	var battle := campaign.start(progress.levels[0].id)
	battle.send({"do": "call_wave"})
	battle.step(1000000)
	same([battle.outcome(), campaign.finish(battle)], ["defeat", 0])
	same(campaign.set_difficulty(progress.difficulties[-1].id), true)
	var loaded := game.campaign()
	same(loaded.restore(campaign.save()), true)
	same(loaded.progress().difficulty, progress.difficulties[-1].id)


func test_a_run_in_real_time() -> void:
	var content: Dictionary = JSON.parse_string(orchard.json)
	content.levels.orchard.waves.resize(1)
	content.rewards = {"rest": {"heal": 1}}
	content.stops = {"fight": {"battle": "orchard", "offers": [{"rewards": ["rest"]}]}}
	content.runs = {"season": {"health": 30, "floors": ["fight", "fight"]}}
	var runner := new_runner(SandtablePack.from_json(JSON.stringify(content)))
	var spawner := SandtableSpawner.new()
	spawner.runner = runner
	spawner.default_scene = scene_of(Node2D.new())
	root.add_child(spawner)
	runner.bots = ["greedy"]
	runner.speed = 16
	var heard := []
	for kind: Signal in [runner.battle_started, runner.battle_won, runner.taken]:
		kind.connect(func(event: Dictionary) -> void: heard.append(event.event))
	runner.start()
	same(runner.query("run").phase, "map")
	for frame in 1000:
		runner.advance(0.1)
	same(heard.slice(0, 2), ["battle_started", "battle_won"])
	same([heard.count("battle_won"), runner.state.outcome()], [2, "victory"])


func test_the_clock_follows_speed_and_pauses() -> void:
	var runner := new_runner(orchard)
	runner.start()
	var rate := runner.state.game.tick_rate
	for frame in 50:
		runner.advance(0.02)
	same(runner.state.time(), rate)
	runner.paused = true
	runner.advance(0.2)
	runner.paused = false
	runner.speed = 0
	runner.advance(0.2)
	runner.speed = 5
	runner.advance(0.2)
	same(runner.state.time(), 2 * rate)


func test_saves() -> void:
	var runner := new_runner(orchard)
	runner.start()
	runner.send({"do": "call_wave"})
	runner.advance(0.2)
	var saved := runner.state.state_hash()
	same(runner.save_game("user://slot"), OK)
	runner.advance(0.2)
	same(runner.save_game("user://absent/slot") != OK, true)
	same(runner.load_game("user://absent"), ERR_FILE_NOT_FOUND)
	same(quietly(new_runner(harbour).load_game.bind("user://slot")), ERR_INVALID_DATA)
	var later := new_runner(orchard)
	same(later.load_game("user://slot"), OK)
	await process_frame  # autostart must not replace it
	same(later.state.time() >= roundi(0.2 * later.state.game.tick_rate), true)
	same(runner.load_game("user://slot"), OK)
	same(runner.state.state_hash(), saved)


func test_a_seat_sees_and_sends_only_its_own() -> void:
	var runner := new_runner(harbour)
	same(quietly(runner.send.bind({"do": "end_turn"})), "error")
	runner.start()
	for index in runner.entities.size():
		same(runner.entities.zones[index] == "hand" and runner.entities.seats[index] == 1, false)
	same(quietly(runner.send.bind({"do": "concede", "seat": 1})), "error")
	same(runner.send({"do": "end_turn"}), "")
	same(runner.send({"do": "end_turn"}), "not_your_turn")


func test_events_keep_their_order_when_a_handler_sends() -> void:
	var runner := new_runner(harbour)
	runner.seat = -1
	runner.start()
	var heard := []
	runner.turn_ended.connect(func(event: Dictionary) -> void:
		heard.append(["ended", event.seat])
		if event.seat == 0:
			runner.send({"do": "end_turn"}))
	runner.turn_started.connect(func(event: Dictionary) -> void: heard.append(["started", event.seat]))
	runner.send({"do": "end_turn"})
	same(heard, [["ended", 0], ["started", 1], ["ended", 1], ["started", 0]])


func test_the_spawner() -> void:
	var runner := new_runner(orchard)
	var spawner := SandtableSpawner.new()
	spawner.runner = runner
	spawner.unit_size = 10
	spawner.scenes = {"enemy": scene_of(Node2D.new()), "tower": scene_of(Node3D.new()), "great_sling": scene_of(Control.new())}
	root.add_child(spawner)
	runner.start()
	runner.set_process(false)
	var rate := runner.state.game.tick_rate
	runner.send(BUILD)
	runner.send({"do": "call_wave"})
	for frame in 10:
		runner.advance(0.2)
	var tower := runner.entities.ids[runner.entities.zones.find("tower")]
	var beetle := spawner.node_of(runner.entities.ids[runner.entities.zones.find("enemy")])
	same(spawner.node_of(tower).position, Vector3(20, 0, 30))
	spawner._process(0)
	var before: float = beetle.position.x
	runner.advance(0.5 / rate)
	spawner._process(0)
	same(absf(beetle.position.x - before - 10 * 1.1 * 0.5 / rate) < 0.002, true)

	var had_nodes := []
	runner.died.connect(func(event: Dictionary) -> void: had_nodes.append(spawner.node_of(event.entity)))
	runner.send({"do": "upgrade", "slot": 0})
	while had_nodes.is_empty() and runner.state.outcome() == "playing":
		runner.advance(0.1)
	same(had_nodes[0].is_queued_for_deletion(), true)
	same(spawner.node_of(runner.entities.ids[runner.entities.zones.find("tower")]) is Control, true)
