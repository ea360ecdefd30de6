@tool
extends EditorPlugin
## Adds the importer, and imports a game again when any of its files has changed.
##
## Godot watches only game.yaml, and not what that includes. So whenever files may have changed, each game is baked,
## which is quick, and compared with its import.

const Importer := preload("importer.gd")
const ExportCheck := preload("export_check.gd")

var _importer := Importer.new()
var _export_check := ExportCheck.new()
var _is_refreshing := false


func _enter_tree() -> void:
	add_import_plugin(_importer)
	add_export_plugin(_export_check)
	_export_check.began.connect(_refresh)
	EditorInterface.get_resource_filesystem().sources_changed.connect(_on_sources_changed)


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().sources_changed.disconnect(_on_sources_changed)
	_export_check.began.disconnect(_refresh)
	remove_export_plugin(_export_check)
	remove_import_plugin(_importer)


# Runs before the project is played, and stops that if a game has mistakes.
func _build() -> bool:
	var broken := _refresh()
	for pack in broken:
		pack.report_problems()
	return broken.is_empty()


# It follows every scan: at the start, and whenever the editor's window gets the focus back.
func _on_sources_changed(_any: bool) -> void:
	_refresh()


# Returns the games that have mistakes.
func _refresh() -> Array[SandtablePack]:
	var broken: Array[SandtablePack] = []
	if _is_refreshing:
		return broken
	_is_refreshing = true
	var files := EditorInterface.get_resource_filesystem()
	var stale := PackedStringArray()
	for path in _games_in(files.get_filesystem()):
		var imported := Importer.imported(path)
		if imported == null:
			continue
		var baked := SandtablePack.bake(path)
		if baked.json != imported.json or baked.problems != imported.problems:
			stale.append(path)
		if baked.json.is_empty():
			broken.append(baked)
	if stale:
		files.reimport_files(stale)
	_is_refreshing = false
	return broken


func _games_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths := PackedStringArray()
	for index in folder.get_file_count():
		if Importer.is_game(folder.get_file_path(index)) and folder.get_file_type(index) == &"Resource":
			paths.append(folder.get_file_path(index))
	for index in folder.get_subdir_count():
		paths.append_array(_games_in(folder.get_subdir(index)))
	return paths
