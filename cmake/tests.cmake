# Finds the tests. Each runs in the source root, with $SANDTABLE naming the program and $SANDTABLE_BUILD this folder.
#   tests/FOLDER/NAME_test.c    cmocka; the target FOLDER_NAME_test and the test FOLDER/NAME
#   tests/FOLDER/NAME_test.py   unittest; the test FOLDER/NAME.py
#   tests/FOLDER/NAME_tool.c    a program for a Python test to drive, at $SANDTABLE_BUILD/tests/FOLDER_NAME_tool
#   tests/cases/**.yaml and examples/*/tests/*.yaml   case files; each test is named by its path
pkg_check_modules(SANDTABLE_CMOCKA REQUIRED IMPORTED_TARGET cmocka)
if(EXISTS /etc/debian_version)
    set(python_hint /usr/bin) # the Python that sees the modules apt installs
endif()
find_program(SANDTABLE_PYTHON python3 HINTS ${python_hint} REQUIRED)

add_custom_target(tests)
if(TARGET sandtable)
    add_dependencies(tests sandtable)
endif()

# sandtable_add_test(NAME COMMAND...)
function(sandtable_add_test name)
    add_test(NAME "${name}" COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set(environment
        "SANDTABLE=${PROJECT_BINARY_DIR}/sandtable" "SANDTABLE_BUILD=${PROJECT_BINARY_DIR}"
        "SANDTABLE_SANITIZE=${SANDTABLE_SANITIZE}"
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support" PYTHONDONTWRITEBYTECODE=1)
    set_tests_properties("${name}" PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endfunction()

function(sandtable_test_settings target)
    sandtable_settings(${target})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_options(${target} PRIVATE -O1 -UNDEBUG -Wno-conversion -Wno-missing-prototypes)
    target_link_libraries(${target} PRIVATE sandtable_tools PkgConfig::SANDTABLE_CMOCKA)
endfunction()

sandtable_sources(support_sources tests/support)
if(support_sources)
    add_library(sandtable_test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
    sandtable_test_settings(sandtable_test_support)
endif()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" tests/*/*_test.c tests/*/*_tool.c)
foreach(path IN LISTS programs)
    string(REGEX REPLACE "^(.*)/(.*)\\.c$" "\\1_\\2" target "${path}")
    add_executable(${target} EXCLUDE_FROM_ALL "tests/${path}")
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    if(support_sources)
        target_link_libraries(${target} PRIVATE sandtable_test_support)
    endif()
    sandtable_test_settings(${target})
    add_dependencies(tests ${target})
    if(path MATCHES "^(.*)_test\\.c$")
        sandtable_add_test("${CMAKE_MATCH_1}" ${target})
    endif()
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" tests/*/*_test.py)
foreach(path IN LISTS scripts)
    string(REGEX MATCH "^(.*)/(.*)_test\\.py$" matched "${path}")
    sandtable_add_test("${CMAKE_MATCH_1}/${CMAKE_MATCH_2}.py" "${SANDTABLE_PYTHON}" -m unittest discover
        --start-directory "tests/${CMAKE_MATCH_1}" --pattern "${CMAKE_MATCH_2}_test.py")
endforeach()

file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" tests/cases/*.yaml)
file(GLOB example_cases CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" examples/*/tests/*.yaml)
foreach(path IN LISTS cases example_cases)
    sandtable_add_test("${path}" "${PROJECT_BINARY_DIR}/sandtable" test "${path}")
endforeach()
