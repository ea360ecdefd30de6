extends Node2D
## Draws any entity from its template's `view`. A real game has a scene with sprites for each template.

var game: SandtableGame

var _entity: Dictionary


func _entity_changed(entity: Dictionary) -> void:
	_entity = entity
	queue_redraw()


func _entity_removed() -> void:
	if _entity.zone == "projectile":
		queue_free()
		return
	var tween := create_tween()
	tween.tween_property(self, "scale", Vector2.ZERO, 0.2)
	tween.tween_callback(queue_free)


func _draw() -> void:
	var view: Dictionary = game.definition("templates", _entity.template).get("view", {})
	var color := Color(view.get("color", "white"))
	var size: float = view.get("size", 10)
	if _entity.zone == "tower":
		draw_rect(Rect2(-size, -size, 2 * size, 2 * size), color.darkened(0.5))
		draw_line(Vector2.ZERO, _entity.facing * size * 1.4, color.lightened(0.4), 6, true)
		size *= 0.7
	draw_circle(Vector2.ZERO, size, color, true, -1, true)
	for status: Dictionary in _entity.statuses:
		var tint: String = game.definition("statuses", status.id).get("view", {}).get("color", "white")
		draw_circle(Vector2.ZERO, size + 3, Color(tint), false, 2, true)
	if _entity.health < _entity.max_health:
		var bar := Rect2(-14, -size - 10, 28, 4)
		draw_rect(bar, Color.BLACK)
		bar.size.x *= _entity.health / _entity.max_health
		draw_rect(bar, Color.LIGHT_GREEN)
