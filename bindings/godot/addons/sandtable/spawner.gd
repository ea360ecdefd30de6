class_name SandtableSpawner
extends Node2D
## Keeps a child scene for each of a runner's entities, and moves it smoothly between ticks.
##
## A scene's root may be a [Node2D], a [Control] or a [Node3D], whose x and z are the game's x and y. It may have these:
## [codeblock]
## func _entity_changed(entity: Dictionary) -> void:  # after each change of the state
## func _entity_removed() -> void:  # in place of being freed, to play an animation and then free itself
## [/codeblock]

## A node has been added for an entity, before the events that brought it.
signal node_spawned(node: Node, entity: Dictionary)

## Set it before the spawner enters the tree.
@export var runner: SandtableRunner
## The scene for a template's id or, failing that, for a zone such as "enemy", "tower" or "hand".
@export var scenes: Dictionary[String, PackedScene] = {}
## For the entities that have none in [member scenes]. If this is empty too, they get no node.
@export var default_scene: PackedScene
## Pixels, or metres in 3D, for one of the game's units of distance.
@export var unit_size := 64.0
## Turn it off to lay the nodes out yourself, as cards are.
@export var moves_nodes := true


class Spawned:
	var node: Node
	var template: String
	var scene: PackedScene
	var listens: bool
	var from: Vector2
	var to: Vector2


var _spawned: Dictionary[int, Spawned] = {}
var _gone: Array[int] = []


func _init() -> void:
	process_priority = 1  # after the runner has stepped


func _ready() -> void:
	if runner == null:
		push_error("The SandtableSpawner %s needs a runner." % name)
		set_process(false)
		return
	runner.started.connect(_clear)
	runner.battle_started.connect(_on_battle_started)
	runner.entities_changed.connect(_update)
	runner.changed.connect(_remove_gone)
	if runner.state:
		_update()


func _process(_delta: float) -> void:
	if moves_nodes:
		for entry: Spawned in _spawned.values():
			_move(entry)


## An entity's node, or null. One that has just gone still has it while the events are emitted.
func node_of(id: int) -> Node:
	return _spawned[id].node if _spawned.has(id) and is_instance_valid(_spawned[id].node) else null


func _update() -> void:
	var entities := runner.entities
	for index in entities.size():
		var id := entities.ids[index]
		var template := entities.templates[index]
		var scene: PackedScene = scenes.get(template, scenes.get(entities.zones[index], default_scene))
		var entry: Spawned = _spawned.get(id)
		if entry and (entry.template != template or entry.scene != scene):
			_remove(id)
			entry = null
		if entry:
			_show(entry, entities, index)
		elif scene:
			_spawn(scene, entities, index)
	_gone.assign(_spawned.keys().filter(func(id: int) -> bool: return entities.find(id) < 0))


func _spawn(scene: PackedScene, entities: SandtableEntities, index: int) -> void:
	var entry := Spawned.new()
	entry.node = scene.instantiate()
	entry.template = entities.templates[index]
	entry.scene = scene
	entry.listens = entry.node.has_method(&"_entity_changed")
	_spawned[entities.ids[index]] = entry
	add_child(entry.node)
	node_spawned.emit(entry.node, entities.entity(index))
	_show(entry, entities, index)
	if moves_nodes:
		_move(entry)


func _show(entry: Spawned, entities: SandtableEntities, index: int) -> void:
	entry.from = entities.previous_positions[index]
	entry.to = entities.positions[index]
	if entry.listens and is_instance_valid(entry.node):
		entry.node._entity_changed(entities.entity(index))


func _move(entry: Spawned) -> void:
	if not is_instance_valid(entry.node):
		return
	var point := entry.from.lerp(entry.to, runner.fraction) * unit_size
	if entry.node is Node2D or entry.node is Control:
		entry.node.position = point
	elif entry.node is Node3D:
		entry.node.position = Vector3(point.x, entry.node.position.y, point.y)


func _remove(id: int) -> void:
	var node := node_of(id)
	_spawned.erase(id)
	if node and node.has_method(&"_entity_removed"):
		node._entity_removed()
	elif node:
		node.queue_free()


func _remove_gone() -> void:
	for id in _gone:
		_remove(id)
	_gone.clear()


func _clear() -> void:
	for id in _spawned:
		if node_of(id):
			node_of(id).queue_free()
	_spawned.clear()
	_gone.clear()


# Ids start again in each battle of a run.
func _on_battle_started(_event: Dictionary) -> void:
	_clear()
	_update()
