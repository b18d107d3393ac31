cmake_minimum_required(VERSION 3.16)
project(puzzle C)

# In your own project, this is the path of knight-moves/bindings.
add_subdirectory(../.. knight)

add_executable(puzzle main.c)
target_link_libraries(puzzle PRIVATE knight::knight)

if(CMAKE_CROSSCOMPILING)
    target_sources(puzzle PRIVATE start.c)
    target_link_options(puzzle PRIVATE -nostartfiles "-T${CMAKE_CURRENT_SOURCE_DIR}/memory.ld")
endif()
