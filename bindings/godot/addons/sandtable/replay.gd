class_name SandtableReplay
extends SandtableObject
## A recording, with its own game. A position counts ticks in real time, and commands in a game of turns.

## It follows each seek, and takes no commands. To play on from it, clone it.
var state: SandtableState


static func open(recording: PackedByteArray) -> SandtableReplay:
	var replay := SandtableReplay.new()
	if not replay._has_read(replay._handle.open_replay(recording), "open the recording"):
		return null
	replay.state = SandtableState.new()
	replay.state._handle.borrow_replay_state(replay._handle)
	replay.state.game = SandtableGame.new()
	replay.state.game._handle.borrow_replay_game(replay._handle)
	replay.state.game._read_info()
	return replay


func length() -> int:
	return _handle.replay_length()


func position() -> int:
	return _handle.replay_position()


## Plays on, with every event on the way. It fails if a hash is not the recorded one.
func seek(to: int) -> bool:
	return _succeeded(_handle.replay_seek(to), "follow the recording")


## Goes either way by the quickest route, and leaves no events.
func jump(to: int) -> bool:
	return _succeeded(_handle.replay_jump(to), "follow the recording")
