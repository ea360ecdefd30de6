# A plug-in calls the library inside the program, so the program exports the public functions, used by it or not.
set_target_properties(sandtable PROPERTIES ENABLE_EXPORTS ON)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    foreach(symbol sand_get sand_call_set sand_game_word sand_buffer_new sand_result_text)
        target_link_options(sandtable PRIVATE LINKER:--undefined=${symbol})
    endforeach()
endif()
sandtable_export_for_windows(sandtable core sandtable extend blocks)
set_target_properties(sandtable PROPERTIES ARCHIVE_OUTPUT_NAME sandtable_program) # a plug-in links to it on Windows
