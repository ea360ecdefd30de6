class_name SandtableBot
extends SandtableObject
## One player of one game, from [method SandtableGame.bot].


## The command to send for that seat, or an empty one to wait. The state is left as it is.
func choose(state: SandtableState, seat := 0) -> Dictionary:
	var result: Variant = _handle.bot_choose(state._handle, seat)
	if result is String:
		return _from_json(result)
	_succeeded(result, "let the bot choose")
	return {}
