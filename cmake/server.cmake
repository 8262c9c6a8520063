# `tsubu serve`, which is part of the `tsubu` program and needs libwebsockets.
find_path(WEBSOCKETS_INCLUDE_DIR libwebsockets.h REQUIRED)
find_library(WEBSOCKETS_LIBRARY websockets REQUIRED)

file(GLOB server_sources CONFIGURE_DEPENDS src/hosts/server/*.c)
add_library(tsubu_server STATIC ${server_sources})
target_include_directories(tsubu_server SYSTEM PUBLIC ${WEBSOCKETS_INCLUDE_DIR})
target_link_libraries(tsubu_server PUBLIC tsubu_platform ${WEBSOCKETS_LIBRARY})
