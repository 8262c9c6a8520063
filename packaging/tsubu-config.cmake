# For find_package(tsubu): tsubu::tsubu is the shared library, and tsubu::static the static one.
include("${CMAKE_CURRENT_LIST_DIR}/tsubu-targets.cmake")
