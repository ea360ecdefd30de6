@tool
class_name SandtablePack
extends Resource
## A whole game as one JSON document. The importer makes one from each [code]game.yaml[/code].

## The document, as [code]sandtable bake[/code] writes it. It is empty if the game has mistakes.
@export_storage var json := ""
## The mistakes and warnings in the game's files. Each has a [code]file[/code], a [code]line[/code], a
## [code]column[/code], a [code]severity[/code] and a [code]message[/code].
@export_storage var problems: Array = []


## A pack from the text that [code]sandtable bake[/code] writes, such as a mod or a downloaded level.
static func from_json(text: String) -> SandtablePack:
	var pack := SandtablePack.new()
	pack.json = text
	return pack


## Reads a game's folder or its main file. It works in the editor and in a game that the editor runs.
static func bake(path: String) -> SandtablePack:
	var pack := SandtablePack.new()
	var reader := SandtableObject.new()
	var result: Variant = reader._handle.bake(ProjectSettings.globalize_path(path))
	reader._take_problems()
	pack.problems = reader.problems
	if result is String:
		pack.json = result
	elif pack.problems.is_empty():
		var message := "only the editor reads a game's files; an exported game loads the imported one"
		pack.problems = [{"code": "failed", "severity": "error", "file": path, "message": message}]
	for problem: Dictionary in pack.problems:
		if problem.get("file"):
			problem.file = ProjectSettings.localize_path(problem.file)
	return pack


## Prints each of [member problems] as an error or a warning.
func report_problems() -> void:
	for problem: Dictionary in problems:
		if problem.severity == "error":
			push_error(SandtableObject.problem_text(problem))
		else:
			push_warning(SandtableObject.problem_text(problem))
