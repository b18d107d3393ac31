# Installs the header, the libraries, and the files for find_package and pkg-config.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS ${libraries} EXPORT knight INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/knight.h TYPE INCLUDE)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/knight")
install(EXPORT knight NAMESPACE knight:: FILE knight-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(knight-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/knight-config-version.cmake" DESTINATION "${package_folder}")

# The file finds the prefix from its own place where it can, so that the installation may move.
if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
    set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
else()
    file(RELATIVE_PATH pc_prefix "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /)
    string(PREPEND pc_prefix "\${pcfiledir}/")
endif()
foreach(folder LIBDIR INCLUDEDIR)
    set(pc_${folder} "${CMAKE_INSTALL_${folder}}")
    if(NOT IS_ABSOLUTE "${pc_${folder}}")
        string(PREPEND pc_${folder} "\${prefix}/")
    endif()
endforeach()
configure_file(cmake/knight.pc.in knight.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/knight.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
