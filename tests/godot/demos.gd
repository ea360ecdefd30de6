extends "checks.gd"
## Plays each demo to its end with the mouse.


func click(point: Vector2) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.position = point
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = is_down
		root.push_input(event, true)
	await process_frame
	await process_frame


func press(control: Control) -> void:
	await click(control.get_global_rect().position + Vector2(12, 12))


func open(button: String) -> Node:
	change_scene_to_file("res://menu.tscn")
	for frame in 3:
		await process_frame
	await press(current_scene.get_node("List/" + button))
	await process_frame
	return current_scene


func test_tower_defence() -> void:
	var demo := await open("Defense")
	await click(demo.field.global_position + demo.field.slot_position(0))
	await press(demo.get_node("%Offers").get_child(0))
	await press(demo.get_node("%CallWave"))
	same(demo.get_node("%Status").text, "Gold 140      Lives 10      Wave 1 of 5")
	same(demo.get_node("%Selection").text, "Sling")
	await press(demo.get_node("Bar/Save"))
	await press(demo.get_node("%Offers").get_child(0))
	same(demo.get_node("%Selection").text, "Great sling")
	await press(demo.get_node("%Load"))
	same(demo.runner.state.number("gold"), 140.0)
	demo.runner.speed = 16
	while not demo.get_node("%Result").visible:
		await process_frame
	same(demo.get_node("%Result").text, "Defeat")
	await press(demo.get_node("Bar/Restart"))
	same(demo.get_node("%Status").text, "Gold 200      Lives 10      Wave 0 of 5")
	await press(demo.get_node("Bar/Bot"))
	while not demo.get_node("%Result").visible:
		await process_frame
	same(demo.runner.entities.zones.has("tower"), true)


func test_card_table() -> void:
	var demo := await open("Cards")
	var runner: SandtableRunner = demo.runner
	runner.game_seed = 5
	runner.bot_delay = 0
	await press(demo.get_node("Side/Restart"))
	while not demo.get_node("%Result").visible:
		await create_timer(0.5).timeout  # until the cards lie still
		var moves := runner.state.legal(0).filter(func(command: Dictionary) -> bool: return command.has("entity"))
		var before := runner.state.state_hash()
		if moves:
			await press(demo.spawner.node_of(moves[0].entity))
			if moves[0].has("target"):
				await press(demo.spawner.node_of(moves[0].target))
		elif not demo.get_node("%EndTurn").disabled:
			await press(demo.get_node("%EndTurn"))
		else:
			continue
		same(runner.state.state_hash() != before, true)
	same(demo.get_node("%Result").text, runner.state.outcome().capitalize())
