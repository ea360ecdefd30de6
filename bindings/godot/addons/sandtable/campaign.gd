class_name SandtableCampaign
extends SandtableObject
## One save slot: a player's stars, purchases and difficulty. It comes from [method SandtableGame.campaign].

const _REFUSALS: Array[String] = ["", "locked", "sold_out", "too_few_stars"]


## The [code]stars[/code], [code]levels[/code], [code]shop[/code] and [code]difficulty[/code], for a map and a shop.
func progress() -> Dictionary:
	return _answer(_handle.campaign_progress(), "describe the campaign", {})


func set_difficulty(id: String) -> bool:
	return _succeeded(_handle.campaign_set_difficulty(id), 'choose the difficulty "%s"' % id)


## Buys an upgrade's next rank. Returns "", or why not: "locked", "sold_out", "too_few_stars" or "error".
func buy(upgrade: String) -> String:
	var result: int = _handle.campaign_buy(upgrade)
	return _REFUSALS[result] if _succeeded(result, 'buy "%s"' % upgrade) else "error"


## Sells every upgrade, for what was paid.
func refund() -> void:
	_handle.campaign_refund()


## Starts a level with the difficulty and the upgrades applied. Null if it is locked.
func start(level: String, game_seed := 1, record := false) -> SandtableState:
	var game := SandtableGame.new()
	var result: int = game._handle.open_battle(_handle, level)
	if not game._has_read(result, 'open the level "%s"' % level) or result > 0:
		return null
	game._read_info()
	return game.start(level, game_seed, record)


## Takes in a decided battle, and returns the stars that it won.
func finish(state: SandtableState) -> int:
	var result: int = _handle.campaign_finish(state._handle)
	return result if _succeeded(result, "finish the battle") else 0


func save() -> PackedByteArray:
	return _bytes(_handle.campaign_save(), "save the campaign")


## A save from before an edit of the game opens too, and [member problems] then says what had to change.
func restore(bytes: PackedByteArray) -> bool:
	return _has_read(_handle.campaign_load(bytes), "load the campaign")
