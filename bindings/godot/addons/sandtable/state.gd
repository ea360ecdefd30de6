class_name SandtableState
extends SandtableObject
## One game in progress, from [method SandtableGame.start]. It is for one thread at a time.
##
## A command is a Dictionary such as [code]{"do": "build", "slot": 0, "template": "archer"}[/code].
## A point or a cell in it may be a [Vector2] or a [Vector2i].

const _OUTCOMES: Array[String] = ["playing", "victory", "defeat", "draw", "timeout"]

## The game that it is a state of.
var game: SandtableGame


## Returns the reason for a refusal, or "". In turns the command applies at once. In real time it waits for the next
## tick, and a refusal is a [code]rejected[/code] event. A malformed command is an error, and returns "error"; so is
## one that [param sender], if it is a seat, may not send.
func send(command: Dictionary, sender := ALL_SEEING) -> String:
	var result: Variant = _handle.state_send(_to_json(command), sender)
	return result if _succeeded(result, "send the command") else "error"


## Returns how many ticks ran: fewer once the game is decided, and none in a game of turns.
func step(ticks := 1) -> int:
	var result: int = _handle.state_step(ticks)
	return result if _succeeded(result, "step") else 0


## What a command would cost or do, with a [code]reason[/code] if it would be refused.
func preview(command: Dictionary, viewer := ALL_SEEING) -> Dictionary:
	return _answer(_handle.state_query("preview", _to_json(command), viewer), "preview", {"reason": "error"})


## The commands that would be accepted from that seat now.
func legal(seat := 0) -> Array:
	return _answer(_handle.state_query("legal", "", seat), "list the commands", [])


## The answer on one of the ruleset's topics, such as [code]"level"[/code] or [code]"entity"[/code].
func query(topic: String, arguments := {}, viewer := ALL_SEEING) -> Variant:
	return _answer(_handle.state_query(topic, _to_json(arguments), viewer), 'answer "%s"' % topic, null)


## The whole state, as [code]sandtable run --json[/code] prints it.
func describe(viewer := ALL_SEEING) -> Dictionary:
	return _answer(_handle.state_query("state", "", viewer), "describe the state", {})


## A number of the state, such as [code]"gold"[/code], or of an entity. NAN if there is none, or it is hidden.
func number(field: String, entity := 0, viewer := ALL_SEEING) -> float:
	var result: Variant = _handle.state_get(field, entity, viewer)
	if result is float:
		return result
	if result != _NOT_FOUND:
		_succeeded(result, 'read "%s"' % field)
	return NAN


## The tick, or the turn.
func time() -> int:
	return int(number("tick" if game.tick_rate else "turn"))


## "playing", "victory", "defeat", "draw" or "timeout". A state that has failed gives "error".
func outcome(seat := 0) -> String:
	var result: int = _handle.state_outcome(seat)
	return _OUTCOMES[result] if _succeeded(result, "tell the outcome") else "error"


## All the entities that the viewer can see. Leaving out their statuses is quicker.
func entities(viewer := ALL_SEEING, with_statuses := true) -> SandtableEntities:
	var list := SandtableEntities.new()
	var columns: Variant = _handle.state_entities(viewer)
	if not _succeeded(columns, "list the entities"):
		return list
	for column: String in columns:
		list.set(column, columns[column])
	if not with_statuses or list.ids.is_empty():
		return list
	# Real time has a topic for this, since its whole state would be slow to describe in every frame.
	if game.tick_rate:
		for entry: Dictionary in query("statuses", {}, viewer):
			list.statuses[entry.entity] = entry.statuses
	else:
		for entry: Dictionary in describe(viewer).get("entities", []):
			if entry.get("statuses"):
				list.statuses[entry.id] = entry.statuses
	return list


## What has happened since [method clear_events], oldest first. An event's [code]value[/code] is a float, its
## [code]position[/code] a [Vector2], and the cell that it is [code]at[/code] a [Vector2i].
func events(viewer := ALL_SEEING) -> Array:
	var list: Array = _answer(_handle.state_query("events", "", viewer), "list the events", [])
	for event: Dictionary in list:
		if event.has("value"):
			event.value = float(event.value)
		if event.has("position"):
			event.position = Vector2(event.position[0], event.position[1])
		if event.has("at"):
			event.at = Vector2i(event.at[0], event.at[1])
	return list


## Events pile up until this is called.
func clear_events() -> void:
	_handle.state_clear_events()


## 16 hex digits, which are the same for equal states on every platform.
func state_hash() -> String:
	var result: Variant = _handle.state_hash()
	return result if _succeeded(result, "hash the state") else ""


## A snapshot, which any platform and any later release can load.
func save() -> PackedByteArray:
	return _bytes(_handle.state_save(), "save")


## Replaces the state with a snapshot of the same game. If that fails, nothing changes.
func restore(snapshot: PackedByteArray) -> bool:
	return _has_read(_handle.state_load(snapshot), "load the snapshot")


## Loads a snapshot from before an edit of the game. [member problems] then says what could not be carried over.
func migrate(snapshot: PackedByteArray) -> bool:
	return _has_read(_handle.state_migrate(snapshot), "load the snapshot")


## The game so far, for [SandtableReplay] or [code]sandtable replay[/code]. The state must have been started to record.
func recording() -> PackedByteArray:
	return _bytes(_handle.state_recording(), "give a recording")


## Becomes equal to another state of the same game, with no events.
func copy_from(other: SandtableState) -> bool:
	return _succeeded(_handle.state_copy(other._handle), "copy the state")


## A copy, for undo or for looking ahead.
func clone() -> SandtableState:
	var copy := game.start()
	return copy if copy and copy.copy_from(self) else null
