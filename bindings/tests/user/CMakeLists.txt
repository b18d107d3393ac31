# A user's project, for bindings/cmake/check.
cmake_minimum_required(VERSION 3.16)
project(user C)

add_compile_options(${OPTIONS})
add_executable(app ../../example/main.c)
# The keyword form, which Zephyr has used on `app` before its user can.
target_link_libraries(app PRIVATE m)
install(TARGETS app DESTINATION bin)

if(VERSION)
    find_package(knight ${VERSION} REQUIRED)
else()
    add_subdirectory(../.. knight)
endif()
target_link_libraries(app PRIVATE knight::knight)
