# What is installed. No file holds the prefix, so an installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# src/hosts/cli/browser.c finds the site from the program, so these two places are fixed.
install(TARGETS tsubu DESTINATION bin COMPONENT native)
install(DIRECTORY build/site DESTINATION share/tsubu COMPONENT site OPTIONAL)
install(FILES build/site/icon-512.png DESTINATION share/icons/hicolor/512x512/apps RENAME tsubu.png
        COMPONENT site OPTIONAL)
install(FILES packaging/tsubu.desktop DESTINATION share/applications COMPONENT site)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME native)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tsubu")
set_target_properties(tsubu_shared PROPERTIES EXPORT_NAME tsubu)
set_target_properties(tsubu_static PROPERTIES EXPORT_NAME static)
install(TARGETS tsubu_shared tsubu_static EXPORT tsubu
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/tsubu TYPE INCLUDE)
install(EXPORT tsubu NAMESPACE tsubu:: FILE tsubu-targets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(tsubu-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/tsubu-config.cmake "${PROJECT_BINARY_DIR}/tsubu-config-version.cmake"
        DESTINATION "${package_folder}")

file(RELATIVE_PATH pkgconfig_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(packaging/tsubu.pc.in tsubu.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tsubu.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES LICENSE TYPE DOC)
install(FILES examples/bot.c examples/bot.py packaging/nginx.conf packaging/tsubu@.service
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")

# The man page and the completion are written from what the program says, so it must run here.
if(NOT CMAKE_CROSSCOMPILING AND NOT TSUBU_SANITIZE)
  foreach(name tsubu.1 tsubu.bash)
    set(template "${PROJECT_SOURCE_DIR}/packaging/${name}.in")
    add_custom_command(
      OUTPUT ${name}
      COMMAND "${PROJECT_SOURCE_DIR}/packaging/describe.sh" $<TARGET_FILE:tsubu> "${template}" ${name}
      DEPENDS tsubu packaging/describe.sh "${template}"
      VERBATIM)
  endforeach()
  add_custom_target(descriptions ALL DEPENDS tsubu.1 tsubu.bash)
  install(FILES "${PROJECT_BINARY_DIR}/tsubu.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/tsubu.bash" RENAME tsubu
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()
