class_name SandtableGame
extends SandtableObject
## A game's rules and content. It never changes, so threads may share it.

## The [code]ruleset[/code], and a list for each section such as [code]levels[/code] and [code]templates[/code],
## with each definition's [code]id[/code], [code]name[/code], [code]view[/code] and [code]data[/code].
var info: Dictionary
## Ticks in a second, or 0 in a game of turns.
var tick_rate: int

var _definitions := {}


## Loads a pack, with variants such as [code]"hard"[/code] and edits such as [code]"levels.*.gold+=50"[/code].
static func open(pack: SandtablePack, variants: PackedStringArray = [], edits: PackedStringArray = []) -> SandtableGame:
	if pack == null or pack.json.is_empty():
		if pack:
			pack.report_problems()
		push_error("Sandtable could not open the game: its pack is missing, or its files have mistakes.")
		return null
	var game := SandtableGame.new()
	var changes := JSON.stringify({"variants": variants, "edits": edits})
	if not game._has_read(game._handle.open_game(pack.json, changes), "open the game"):
		return null
	game._read_info()
	return game


## Starts a level or a run, by default the first. With [param record], the state can give a recording.
func start(level := "", game_seed := 1, record := false) -> SandtableState:
	if game_seed < 0:
		push_error("Sandtable could not start the level: a seed may not be negative.")
		return null
	var state := SandtableState.new()
	state.game = self
	var result: int = state._handle.open_state(_handle, level, game_seed, int(record))
	return state if state._succeeded(result, 'start the level "%s"' % level) else null


## A player for one seat of one game. The spec is as on the command line: [code]"search:level=3"[/code].
func bot(spec := "greedy", bot_seed := 1) -> SandtableBot:
	var made := SandtableBot.new()
	return made if made._succeeded(made._handle.open_bot(_handle, spec, bot_seed), "make the bot") else null


## A new player's progress through the game's campaign.
func campaign() -> SandtableCampaign:
	var made := SandtableCampaign.new()
	return made if made._succeeded(made._handle.open_campaign(_handle), "find a campaign") else null


## The entry of [member info] with that id, or an empty one.
func definition(section: String, id: String) -> Dictionary:
	return _definitions.get([section, id], {})


func _read_info() -> void:
	info = _answer(_handle.game_info(), "describe the game", {})
	tick_rate = info.get("tick_rate", 0)
	for section: String in info:
		if section != "view" and info[section] is Array:
			for entry: Dictionary in info[section]:
				_definitions[[section, entry.id]] = entry
