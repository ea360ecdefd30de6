@tool
extends EditorExportPlugin
## Puts a game's mistakes among the errors of an export.

signal began

const Importer := preload("importer.gd")


func _get_name() -> String:
	return "Sandtable"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	began.emit()


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	var pack := Importer.imported(path)
	if pack and pack.json.is_empty():
		var text := "\n".join(pack.problems.map(SandtableObject.problem_text))
		get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Sandtable", text)
