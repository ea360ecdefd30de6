extends SceneTree
## Runs a script's test_ functions in order, and prints how many checks held. addon.py reads the output.

var _held := 0


func _initialize() -> void:
	await process_frame
	for method in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			await call(method.name)
			for child in root.get_children():
				child.free()
	print("held ", _held)
	quit()


func same(got: Variant, wanted: Variant) -> void:
	if typeof(got) == typeof(wanted) and got == wanted:
		_held += 1
	else:
		printerr("ERROR: got %s, wanted %s at %s" % [var_to_str(got), var_to_str(wanted), get_stack().slice(1, 2)])


## What the call returns. The errors that it is meant to print are left out.
func quietly(call: Callable) -> Variant:
	Engine.print_error_messages = false
	var result: Variant = call.call()
	Engine.print_error_messages = true
	return result
