extends Button
## A card or a seat, drawn from its entry in the state.

var _style := StyleBoxFlat.new()
var _move: Tween


func _ready() -> void:
	_style.set_corner_radius_all(8)
	_style.set_border_width_all(3)
	for look: String in ["normal", "hover", "pressed"]:
		add_theme_stylebox_override(look, _style)


func show_card(title: String, card: Dictionary, outline: Color) -> void:
	var lines := PackedStringArray()
	if card.has("mana"):
		lines.append("Mana %d of %d\nHand %d\nDeck %d" % [card.mana, card.mana_max, card.hand, card.deck])
		$Numbers.text = "Health %d" % card.health
	else:
		if card.zone == "hand":
			lines.append("Costs %d" % card.cost)
		if card.rules_text:
			lines.append(card.rules_text)
		$Numbers.text = "Spell" if card.type == "spell" else "%d / %d" % [card.attack, card.health]
	for status: Dictionary in card.statuses:
		lines.append(status.id.capitalize())
	$Title.text = title
	$Text.text = "\n".join(lines)
	_style.bg_color = Color("2f4a6b") if card.seat == 0 else Color("6b3a35")
	_style.border_color = outline


func move_to(place: Vector2, zoom: float) -> void:
	if _move:
		_move.kill()
	_move = create_tween().set_parallel()
	_move.tween_property(self, "position", place, 0.2)
	_move.tween_property(self, "scale", Vector2(zoom, zoom), 0.2)


func flash() -> void:
	create_tween().tween_property(self, "modulate", Color.WHITE, 0.4).from(Color(2, 0.6, 0.6))


func _entity_removed() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, 0.4)
	tween.tween_callback(queue_free)
