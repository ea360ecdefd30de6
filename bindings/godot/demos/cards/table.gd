extends Control
## A card table against a bot. It holds no rule: a click picks among the commands that the engine says are legal.

const CARD_STRIDE := 120.0
const TABLE_LEFT := 148.0
const TABLE_WIDTH := 740.0
const SEAT_PLACES: Array[Vector2] = [Vector2(14, 306), Vector2(14, 138)]
const HAND_TOP := 482.0
const LOG_LINES := {"played": "%s is played", "attack_declared": "%s attacks", "died": "%s dies"}

# The card that is waiting for a target, or 0.
var _selected := 0
var _legal: Array = []

@onready var runner: SandtableRunner = $Runner
@onready var spawner: SandtableSpawner = $Spawner


func _on_started() -> void:
	%Result.hide()
	%Log.clear()


func _on_changed() -> void:
	_selected = 0
	_legal = runner.state.legal(runner.seat)
	_show_table()


func _on_ended(outcome: String) -> void:
	%Prompt.text = ""
	%Result.text = outcome.capitalize()
	%Result.show()


func _on_event(event: Dictionary) -> void:
	if event.event == "turn_started":
		%Log.add_text("\nYour turn\n" if event.seat == runner.seat else "\nThe bot's turn\n")
	elif LOG_LINES.has(event.event) and event.has("template"):
		%Log.add_text("  " + LOG_LINES[event.event] % _name_of(event.template) + "\n")


func _on_damaged(event: Dictionary) -> void:
	var card := spawner.node_of(event.entity)
	if card:
		card.flash()


func _on_node_spawned(card: Node, entity: Dictionary) -> void:
	card.position = SEAT_PLACES[entity.seat]
	card.pressed.connect(_on_card_pressed.bind(entity.id))


func _on_card_pressed(id: int) -> void:
	var aimed := _commands(_selected, id)
	var plain := _commands(id, 0)
	if _selected and aimed:
		runner.send(aimed[0])
	elif plain:
		runner.send(plain[0])
	else:
		_selected = id if id != _selected and _can_act(id) else 0
		_show_table()


func _commands(entity: int, target: int) -> Array:
	return _legal.filter(func(command: Dictionary) -> bool:
		return command.get("entity", 0) == entity and command.get("target", 0) == target)


func _can_act(id: int) -> bool:
	return _legal.any(func(command: Dictionary) -> bool: return command.get("entity", 0) == id)


func _show_table() -> void:
	var rows: Dictionary[float, Array] = {}
	for card: Dictionary in runner.state.describe(runner.seat).entities:
		var node := spawner.node_of(card.id)
		if node == null:
			continue
		if card.has("mana"):
			node.show_card("You" if card.seat == runner.seat else "The bot", card, _outline(card.id))
		else:
			node.show_card(_name_of(card.template), card, _outline(card.id))
			rows.get_or_add(HAND_TOP if card.zone == "hand" else SEAT_PLACES[card.seat].y, []).append(node)
	for top in rows:
		_lay_out(rows[top], top)
	%EndTurn.disabled = runner.preview({"do": "end_turn"}).has("reason")
	if %EndTurn.disabled:
		%Prompt.text = "The bot is playing."
	elif _selected:
		%Prompt.text = "Choose a target."
	elif _legal.any(func(command: Dictionary) -> bool: return command.has("entity")):
		%Prompt.text = "Play a card or attack: click one with a green edge."
	else:
		%Prompt.text = "End your turn."


func _lay_out(cards: Array, top: float) -> void:
	var stride := minf(CARD_STRIDE, TABLE_WIDTH / cards.size())
	var left := TABLE_LEFT + (TABLE_WIDTH - stride * cards.size()) / 2
	for index in cards.size():
		cards[index].move_to(Vector2(left + stride * index, top), stride / CARD_STRIDE)


func _outline(id: int) -> Color:
	if id == _selected:
		return Color.WHITE
	if _selected:
		return Color.ORANGE if _commands(_selected, id) else Color.BLACK
	return Color.LIGHT_GREEN if _can_act(id) else Color.BLACK


func _name_of(template: String) -> String:
	return runner.state.game.definition("templates", template).get("name", template)


func _on_end_turn_pressed() -> void:
	runner.send({"do": "end_turn"})


func _on_menu_pressed() -> void:
	get_tree().change_scene_to_file("res://menu.tscn")
