extends Control
## A tower defence with a HUD. It holds no rule: prices, ranges and what is allowed all come from the engine.

const SAVE := "user://defense.save"

# The selected slot's buttons, each with its command.
var _offers: Dictionary[Button, Dictionary] = {}

@onready var runner: SandtableRunner = $Runner
@onready var spawner: SandtableSpawner = %Spawner
@onready var field: Control = %Field


func _on_started() -> void:
	field.level = runner.query("level")
	%Result.hide()
	%Load.disabled = not FileAccess.file_exists(SAVE)
	_select(-1)


func _on_changed() -> void:
	var state := runner.state
	%Status.text = "Gold %d      Lives %d      Wave %d of %d" % [
		state.number("gold"), state.number("lives"), state.number("wave"), field.level.waves]
	var next: Dictionary = runner.query("next_wave")
	%CallWave.disabled = next.call.has("reason")
	%NextWave.text = "\n".join(next.spawns.map(
		func(spawn: Dictionary) -> String: return "%d × %s" % [spawn.count, _name_of(spawn.template)]))
	for button in _offers:
		button.disabled = runner.preview(_offers[button]).has("reason")


func _on_ended(outcome: String) -> void:
	%Result.text = outcome.capitalize()
	%Result.show()


func _on_node_spawned(piece: Node, _entity: Dictionary) -> void:
	piece.game = runner.state.game


func _on_tower_changed(_event: Dictionary) -> void:
	_select(field.selected)


func _on_gold_changed(event: Dictionary) -> void:
	var source := spawner.node_of(event.get("other", 0))
	if source == null or event.value <= 0:
		return
	var label := Label.new()
	label.text = "+%d" % event.value
	label.modulate = Color.GOLD
	label.position = source.position - Vector2(10, 30)
	field.add_child(label)
	var tween := label.create_tween()
	tween.tween_property(label, "position:y", label.position.y - 24, 0.6)
	tween.tween_callback(label.queue_free)


func _select(slot: int) -> void:
	field.selected = slot
	_show_range(0)
	for button in _offers:
		button.queue_free()
	_offers.clear()
	if slot < 0:
		%Selection.text = "Click a slot to build."
		return
	var site: Dictionary = runner.query("buildable")[slot]
	if not site.has("entity"):
		%Selection.text = "Build"
		for offer: Dictionary in site.towers:
			_offer({"do": "build", "slot": slot, "template": offer.template}, offer)
		return
	var tower: Dictionary = runner.query("entity", {"entity": site.entity})
	%Selection.text = _name_of(tower.template)
	_show_range(tower.get("range", 0))
	for offer: Dictionary in tower.upgrades:
		_offer({"do": "upgrade", "slot": slot, "template": offer.template}, offer)
	_add_button("Sell for %d" % tower.sell.get("refund", 0), {"do": "sell", "slot": slot})


func _offer(command: Dictionary, offer: Dictionary) -> void:
	var button := _add_button("%s, %d gold" % [_name_of(offer.template), offer.get("cost", 0)], command)
	button.mouse_entered.connect(_show_range.bind(offer.get("range", 0)))
	button.mouse_exited.connect(_show_range.bind(field.shown_range))


func _add_button(text: String, command: Dictionary) -> Button:
	var button := Button.new()
	button.text = text
	button.disabled = runner.preview(command).has("reason")
	button.pressed.connect(runner.send.bind(command))
	%Offers.add_child(button)
	_offers[button] = command
	return button


func _show_range(distance: float) -> void:
	field.shown_range = distance
	field.queue_redraw()


func _name_of(template: String) -> String:
	return runner.state.game.definition("templates", template).get("name", template)


func _on_call_wave_pressed() -> void:
	runner.send({"do": "call_wave"})


func _on_pause_toggled(is_on: bool) -> void:
	runner.paused = is_on


func _on_fast_toggled(is_on: bool) -> void:
	runner.speed = 3 if is_on else 1


func _on_bot_toggled(is_on: bool) -> void:
	runner.bots = ["greedy"] if is_on else []
	runner.play(runner.state)


func _on_save_pressed() -> void:
	%Load.disabled = runner.save_game(SAVE) != OK


func _on_load_pressed() -> void:
	runner.load_game(SAVE)


func _on_menu_pressed() -> void:
	get_tree().change_scene_to_file("res://menu.tscn")
