@tool
extends EditorImportPlugin
## Imports each game.yaml, with the files that it includes, as a SandtablePack.


static func is_game(path: String) -> bool:
	return path.get_file() == "game.yaml"


## The game as it was last imported. Null for any other file, or if another importer has it.
static func imported(path: String) -> SandtablePack:
	if not is_game(path) or not ResourceLoader.exists(path):
		return null
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as SandtablePack


func _get_importer_name() -> String:
	return "sandtable.game"


func _get_visible_name() -> String:
	return "Sandtable Game"


func _get_recognized_extensions() -> PackedStringArray:
	return ["yaml"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


# Below the default, so that another add-on's importer of YAML keeps its files.
func _get_priority() -> float:
	return 0.9


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _can_import_threaded() -> bool:
	return false


# Godot offers every file with the extension, so a game's other files become empty resources. A game with mistakes is
# imported too, as its list of them: the scenes that use it must still open.
func _import(source: String, destination: String, _options: Dictionary, _variants: Array[String],
		_generated: Array[String]) -> Error:
	var resource := Resource.new()
	if is_game(source):
		resource = SandtablePack.bake(source)
		resource.report_problems()
	return ResourceSaver.save(resource, "%s.%s" % [destination, _get_save_extension()])
