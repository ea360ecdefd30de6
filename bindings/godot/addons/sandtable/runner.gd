class_name SandtableRunner
extends SandtableSignals
## Plays a game in the scene tree: it keeps the clock, lets bots move, and emits a signal for each event.
##
## After any change it emits [signal entities_changed], then the events in order, and then [signal changed].

## A new state is in play: after [method start], [method play] or [method load_game].
signal started
## The state has changed, and its events are about to be emitted.
signal entities_changed
## Any event, just before the signal of its own kind.
signal event_happened(event: Dictionary)
## The state has changed, and its events have been emitted. Update a HUD here.
signal changed
## The game is decided. The outcome is that of [member seat].
signal ended(outcome: String)

# A bot that is never content must not stop the frame.
const _BOT_COMMANDS_IN_TICK := 256

## An imported [code]game.yaml[/code].
@export var pack: SandtablePack
## The level or run to start; by default the first.
@export var level := ""
## 0 picks a new seed for each game.
@export var game_seed := 0
@export var variants: PackedStringArray = []
## Starts the level once the rest of the scene is ready.
@export var autostart := true
## Lets [member state] give a recording.
@export var record := false
## The player's seat. Events and entities are what it may know, and commands are its own. With -1, everything is seen,
## and commands may be any seat's.
@export var seat := 0
## A bot's spec for each seat, such as "greedy". A seat with an empty one, or with none, is a person's.
@export var bots: PackedStringArray = []
## In a game of turns, the seconds that a bot waits before each move.
@export_range(0, 5, 0.05, "or_greater") var bot_delay := 0.5
## It changes when ticks run, and never what happens in them. 0 pauses.
@export_range(0, 16, 0.25, "or_greater") var speed := 1.0
@export var paused := false

## The game in progress. Ask it anything; after changing it directly, call [method refresh].
var state: SandtableState
## How far the picture should be from each entity's previous position to its present one, from 0 to 1.
var fraction := 1.0
## What [member seat] can see now. It is read when it is first wanted after a change.
var entities: SandtableEntities:
	get:
		if entities == null and state:
			entities = state.entities(seat)
		return entities

var _bots: Dictionary[int, SandtableBot] = {}
var _bot_waited := 0.0
var _has_ended := false
var _is_emitting := false
var _is_stale := false


func _ready() -> void:
	# Deferred, so that a parent's _ready can connect to the signals first.
	if autostart:
		_start_if_idle.call_deferred()


func _process(delta: float) -> void:
	advance(delta)


## Starts [member level] of [member pack] afresh.
func start() -> bool:
	var fresh := _new_state()
	return fresh != null and play(fresh)


## Takes over a state, such as a campaign's battle, and gives it new bots.
func play(new_state: SandtableState) -> bool:
	var new_bots: Dictionary[int, SandtableBot] = {}
	for index in bots.size():
		if bots[index]:
			new_bots[index] = new_state.game.bot(bots[index], new_state.describe().get("seed", 1))
			if new_bots[index] == null:
				return false
	state = new_state
	entities = null
	fraction = 1.0
	_bots = new_bots
	_bot_waited = 0.0
	_has_ended = false
	started.emit()
	refresh()
	return true


## Sends a command as [member seat]. Returns the reason for a refusal, or "": see [method SandtableState.send].
func send(command: Dictionary) -> String:
	if not _has_started():
		return "error"
	var reason := state.send(command, seat)
	if not state.game.tick_rate:
		refresh()
	return reason


## What a command of [member seat] would cost or do, with a [code]reason[/code] if it would be refused.
func preview(command: Dictionary) -> Dictionary:
	return state.preview(command, seat) if _has_started() else {"reason": "error"}


## The answer on a topic, as [member seat] may know it.
func query(topic: String, arguments := {}) -> Variant:
	return state.query(topic, arguments, seat) if _has_started() else null


## Lets that many seconds pass. Each frame calls it; to drive the game yourself, turn processing off.
func advance(seconds: float) -> void:
	if state == null or paused or speed <= 0 or _has_ended:
		return
	if state.game.tick_rate:
		_advance_ticks(seconds)
	else:
		_advance_turns(seconds)


## Emits the signals for whatever has happened to [member state].
func refresh() -> void:
	entities = null
	_is_stale = true
	# A handler may send a command. Its events wait for those that came before it.
	if _is_emitting:
		return
	_is_emitting = true
	while _is_stale:
		_is_stale = false
		_emit_changes()
	_is_emitting = false


## Writes a snapshot to a file such as "user://save". If that is interrupted, the old file stays whole.
func save_game(path: String) -> Error:
	if not _has_started():
		return ERR_UNCONFIGURED
	var snapshot := state.save()
	if snapshot.is_empty():
		return ERR_INVALID_DATA
	var unfinished := path + ".part"
	var file := FileAccess.open(unfinished, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(snapshot)
	file.close()
	# A full disk may show only as a short file.
	if FileAccess.get_file_as_bytes(unfinished) != snapshot:
		DirAccess.remove_absolute(unfinished)
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(unfinished, path)


## Plays on from a file that [method save_game] wrote. If that fails, the present game goes on.
func load_game(path: String) -> Error:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	var loaded := state.game.start("", 1, record) if state else _new_state()
	if loaded and loaded.restore(FileAccess.get_file_as_bytes(path)) and play(loaded):
		return OK
	return ERR_INVALID_DATA


func _has_started() -> bool:
	if state == null:
		push_error("The SandtableRunner has no game yet. Wait for its signal `started`, or call start().")
	return state != null


func _start_if_idle() -> void:
	if state == null:
		start()


func _new_state() -> SandtableState:
	var game := SandtableGame.open(pack, variants)
	return game.start(level, game_seed if game_seed else randi(), record) if game else null


func _advance_ticks(seconds: float) -> void:
	var microseconds := roundi(clampf(seconds, 0, 60) * 1e6)
	var ticks: int = state._handle.clock_advance(microseconds, roundi(minf(speed, 1000) * 1e4))
	fraction = state._handle.clock_fraction() / 1e4
	if ticks <= 0:
		return
	if _bots.is_empty():
		state.step(ticks)
	else:
		# Bots look at every tick, so that the frame rate does not change the game.
		for tick in ticks:
			_send_bots_commands()
			if state.step() == 0:
				break
	refresh()


func _send_bots_commands() -> void:
	for bot_seat in _bots:
		for count in _BOT_COMMANDS_IN_TICK:
			var command := _bots[bot_seat].choose(state, bot_seat)
			if command.is_empty():
				break
			state.send(command)


func _advance_turns(seconds: float) -> void:
	var to_act := int(state.number("seat"))
	if not _bots.has(to_act):
		return
	_bot_waited += seconds * speed
	if _bot_waited < bot_delay:
		return
	_bot_waited = 0.0
	var command := _bots[to_act].choose(state, to_act)
	if command:
		state.send(command)
		refresh()


func _emit_changes() -> void:
	var source := state
	var events := source.events(seat)
	source.clear_events()
	entities_changed.emit()
	for event: Dictionary in events:
		event_happened.emit(event)
		if SIGNALS.has(event.event):
			emit_signal(SIGNALS[event.event], event)
		if state != source:  # a handler has started another game
			return
	changed.emit()
	if _is_stale or _has_ended:
		return
	# A seat that is out has its outcome early, so this asks whether anyone still plays.
	if state.outcome(maxi(seat, 0)) != "playing" and state.describe(seat).get("outcome") != "playing":
		_has_ended = true
		fraction = 1.0
		ended.emit(state.outcome(maxi(seat, 0)))
