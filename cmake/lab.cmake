# libsandtable_lab: the engine, the reading of a game's files and the lab, as sandtable::lab (static) and
# sandtable::lab_shared. The program links the same objects.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SANDTABLE_FORMATS REQUIRED IMPORTED_TARGET yaml-0.1 expat zlib libzstd)
# Libraries go by plain name, as the installed package passes them on to a host.
if(WIN32)
    set(sandtable_system windows)
    set(sandtable_system_libraries bcrypt shell32)
else()
    set(sandtable_system posix)
    set(sandtable_system_libraries pthread m ${CMAKE_DL_LIBS})
    if(APPLE)
        list(APPEND sandtable_system_libraries iconv)
    endif()
endif()
set(sandtable_lab_libraries ${SANDTABLE_FORMATS_LDFLAGS} ${sandtable_system_libraries})

sandtable_sources(lab_sources src/system/${sandtable_system} src/author src/lab ${analysis_folders})
# A study writes CSV and reads none, so the rest of the spreadsheet code, and libcsv with it, is the program's alone.
list(FILTER lab_sources EXCLUDE REGEX "/src/author/sheets/")
list(APPEND lab_sources "${PROJECT_SOURCE_DIR}/src/author/sheets/csv.c")
add_library(sandtable_lab_objects OBJECT ${lab_sources})
sandtable_settings(sandtable_lab_objects)
set_target_properties(sandtable_lab_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(sandtable_lab_objects PRIVATE _GNU_SOURCE=)
target_link_libraries(sandtable_lab_objects PRIVATE PkgConfig::SANDTABLE_FORMATS)

# Each ruleset with a folder analysis/ defines NAME_analysis there.
set(declarations "")
set(addresses "")
foreach(folder IN LISTS analysis_folders)
    string(REGEX REPLACE "src/rulesets/(.+)/analysis" "\\1_analysis" name "${folder}")
    string(APPEND declarations "extern const Analysis ${name};\n")
    string(APPEND addresses "&${name}, ")
endforeach()
file(CONFIGURE OUTPUT generated/analyses.c CONTENT
    "#include \"lab/analysis.h\"\n\n${declarations}\nconst Analysis *const ruleset_analyses[] = {${addresses}NULL};\n")
target_sources(sandtable_lab_objects PRIVATE "${PROJECT_BINARY_DIR}/generated/analyses.c")

# The lab calls the engine's internal functions, so the two are sealed together, as the engine is by itself.
set(lab_objects ${internal_objects} $<TARGET_OBJECTS:sandtable_lab_objects>)
if(TARGET sandtable_join)
    set(lab_sealed "${PROJECT_BINARY_DIR}/sandtable_lab.o")
    add_custom_command(OUTPUT "${lab_sealed}"
        COMMAND "${CMAKE_C_COMPILER}" ${join_options} -r -nostdlib -o "${lab_sealed}" "${joined}"
                $<TARGET_OBJECTS:sandtable_lab_objects>
        COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=sand_* "${lab_sealed}"
        DEPENDS sandtable_join "${joined}" sandtable_lab_objects $<TARGET_OBJECTS:sandtable_lab_objects>
        COMMENT "Joining the lab's objects" COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(sandtable_lab_join DEPENDS "${lab_sealed}")
    set(lab_objects "${lab_sealed}")
endif()

add_library(sandtable_lab STATIC ${lab_objects})
add_library(sandtable_lab_shared SHARED ${lab_objects})
target_link_options(sandtable_lab_shared PRIVATE ${sandtable_link_options})
set_target_properties(sandtable_lab_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
sandtable_export_for_windows(sandtable_lab_shared core sandtable extend blocks lab)
foreach(kind lab lab_shared)
    set(target sandtable_${kind})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C EXPORT_NAME ${kind} OUTPUT_NAME sandtable_lab)
    target_include_directories(${target} INTERFACE
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${target} PRIVATE ${sandtable_lab_libraries})
    if(TARGET sandtable_lab_join)
        add_dependencies(${target} sandtable_lab_join)
    endif()
    add_library(sandtable::${kind} ALIAS ${target})
endforeach()
