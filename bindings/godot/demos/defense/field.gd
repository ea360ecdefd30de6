extends Control
## The ground: the road, the slots, and the range of the selected tower.

signal slot_clicked(slot: int)

const UNIT := 64.0
const SLOT_RADIUS := 26.0

## The answer to the query "level".
var level := {}
var selected := -1
var shown_range := 0.0


func slot_position(slot: int) -> Vector2:
	return _pixels(level.slots[slot])


func _gui_input(event: InputEvent) -> void:
	if level and event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		for slot: int in level.slots.size():
			if slot_position(slot).distance_to(event.position) <= SLOT_RADIUS:
				slot_clicked.emit(slot)
				return
		slot_clicked.emit(-1)


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color("35553a"))
	if level.is_empty():
		return
	for route: Array in level.routes.values():
		for index in range(1, route.size()):
			draw_line(_pixels(route[index - 1]), _pixels(route[index]), Color("a38f68"), 44)
			draw_circle(_pixels(route[index]), 22, Color("a38f68"))
	for slot: int in level.slots.size():
		draw_circle(slot_position(slot), SLOT_RADIUS, Color("29412d"))
		draw_circle(slot_position(slot), SLOT_RADIUS, Color(1, 1, 1, 1.0 if slot == selected else 0.3), false, 2, true)
	if selected >= 0:
		draw_set_transform(slot_position(selected), 0, Vector2(1, level.range_y_scale))
		draw_circle(Vector2.ZERO, shown_range * UNIT, Color(1, 1, 1, 0.12))


func _pixels(point: Array) -> Vector2:
	return Vector2(point[0], point[1]) * UNIT
