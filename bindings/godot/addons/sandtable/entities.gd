class_name SandtableEntities
extends RefCounted
## The entities at one moment, in order of id, as one array for each field. Positions are in the game's own units.

var ids: PackedInt64Array
var templates: PackedStringArray
## A card's zone, or a unit's role such as "enemy" or "tower".
var zones: PackedStringArray
## What each is doing, such as "walking" or "attacking".
var actions: PackedStringArray
var seats: PackedInt64Array
## The id that each aims at, or 0.
var targets: PackedInt64Array
## A point or, on a board, a column and a row.
var positions: PackedVector2Array
## Where each was one tick ago.
var previous_positions: PackedVector2Array
var facings: PackedVector2Array
var healths: PackedFloat64Array
var max_healths: PackedFloat64Array
## By entity id, for those that have any: a list of statuses, each with its [code]id[/code] and [code]value[/code].
var statuses: Dictionary[int, Array] = {}


func size() -> int:
	return ids.size()


## The index of the entity with that id, or -1.
func find(id: int) -> int:
	var index := ids.bsearch(id)
	return index if index < ids.size() and ids[index] == id else -1


## Where to draw an entity between two ticks, given [member SandtableRunner.fraction].
func position_at(index: int, fraction: float) -> Vector2:
	return previous_positions[index].lerp(positions[index], fraction)


## All the fields of one entity.
func entity(index: int) -> Dictionary:
	return {
		"id": ids[index],
		"template": templates[index],
		"zone": zones[index],
		"action": actions[index],
		"seat": seats[index],
		"target": targets[index],
		"position": positions[index],
		"facing": facings[index],
		"health": healths[index],
		"max_health": max_healths[index],
		"statuses": statuses.get(ids[index], []),
	}
