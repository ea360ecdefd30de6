@tool
class_name SandtableObject
extends RefCounted
## What games, states, bots, replays and campaigns share: a native handle, and errors.
##
## A call that fails prints an error, fills [member problems], and returns null, false or an empty value.

## As a viewer, sees everything. Any other viewer is a seat, and gets only what it may know.
const ALL_SEEING := -1

const _NOT_FOUND := -7

## The errors and warnings of the latest call that failed or read a document. Each has a
## [code]code[/code], a [code]severity[/code], a [code]path[/code] and a [code]message[/code].
var problems: Array = []

var _handle := SandtableHandle.new()


## One line about a problem, beginning with its file and line if it has them.
static func problem_text(problem: Dictionary) -> String:
	var parts := PackedStringArray()
	if problem.get("file"):
		var place: String = problem.file
		if problem.get("line"):
			place += ":%d:%d" % [problem.line, problem.get("column", 1)]
		parts.append(place)
	var path: Variant = problem.get("path")
	if path:
		parts.append(".".join(path.map(str)) if path is Array else path)
	parts.append(problem.message)
	return ": ".join(parts)


# The library's JSON is also Godot's own notation, whose reader keeps whole numbers as ints.
static func _from_json(text: String) -> Variant:
	return str_to_var(text)


static func _to_json(fields: Dictionary) -> String:
	var plain := {}
	for key: Variant in fields:
		var value: Variant = fields[key]
		if value is Vector2 or value is Vector2i:
			value = [snappedf(value.x, 0.0001), snappedf(value.y, 0.0001)]
		plain[key] = value
	return JSON.stringify(plain)


func _take_problems() -> void:
	var text: Variant = _handle.take_problems()
	problems = _from_json(text) if text is String and text else []


# Takes what a native method returned, and reports it if it is an error.
func _succeeded(result: Variant, action: String) -> bool:
	if result is not int or result >= 0:
		return true
	_take_problems()
	if problems.is_empty():
		problems = [{"code": "failed", "severity": "error", "path": [], "message": _handle.result_text(result)}]
	var errors := problems.filter(func(problem: Dictionary) -> bool: return problem.severity == "error")
	push_error("Sandtable could not %s: %s" % [action, "\n".join(errors.map(problem_text))])
	return false


# The same for a method that may also leave warnings.
func _has_read(result: int, action: String) -> bool:
	if result >= 0:
		_take_problems()
	return _succeeded(result, action)


func _answer(result: Variant, action: String, otherwise: Variant) -> Variant:
	return _from_json(result) if _succeeded(result, action) else otherwise


func _bytes(result: Variant, action: String) -> PackedByteArray:
	return result if _succeeded(result, action) else PackedByteArray()
