# Installs the headers, the libraries, the program, and the files that find_package and pkg-config read.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sandtable")

install(DIRECTORY include/sandtable TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/LICENSE" TYPE DOC)
install(TARGETS sandtable_default sandtable_static EXPORT sandtable)
if(TARGET sandtable_shared)
    install(TARGETS sandtable_shared EXPORT sandtable)
endif()
if(TARGET sandtable)
    install(TARGETS sandtable)
    install(TARGETS sandtable_lab sandtable_lab_shared EXPORT sandtable)
endif()

install(EXPORT sandtable NAMESPACE sandtable:: FILE sandtableConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(sandtableConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/sandtableConfigVersion.cmake" DESTINATION "${package_folder}")

# Paths are relative to the .pc file, so the installed tree can be moved.
file(RELATIVE_PATH pkgconfig_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/sandtable.pc.in sandtable.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/sandtable.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
if(TARGET sandtable_lab)
    configure_file(cmake/sandtable-lab.pc.in sandtable-lab.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/sandtable-lab.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
