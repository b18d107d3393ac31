# Gives `knight::knight`, a library that defines nothing but `knight_` symbols.
#
# An archive from cargo also holds Rust's own memcpy, sqrt and soft-float, which would replace the
# program's. So cargo builds one object file here, and CMake makes the libraries from that.
cmake_minimum_required(VERSION 3.16)
project(knight VERSION 0.1.0 LANGUAGES C)

include(cmake/RustTarget.cmake)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" is_top_level)
option(KNIGHT_SHARED "Build the shared library even if nothing links it" ${is_top_level})
option(KNIGHT_INSTALL "Install knight's header and libraries" ${is_top_level})

find_program(KNIGHT_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT KNIGHT_CARGO)
    message(FATAL_ERROR "knight needs Rust 1.89 or later, and cargo is not on the path")
endif()

set(KNIGHT_RUST_TARGET "" CACHE STRING "Rust's name for the chip; by default it follows the C compiler")
set(KNIGHT_AVR_MCU "" CACHE STRING "The AVR device, as -mmcu names it; by default it follows the C compiler")
set(rust_target "${KNIGHT_RUST_TARGET}")
if(NOT rust_target OR rust_target STREQUAL avr-none)
    knight_find_chips(chip)
endif()
if(NOT rust_target)
    knight_find_rust_target("${chip}" rust_target)
endif()
set(cargo "${KNIGHT_CARGO}")
if(rust_target STREQUAL avr-none)
    knight_find_avr_flags("${chip}" avr_flags)
    set(cargo "${CMAKE_COMMAND}" -E env ${avr_flags} "${KNIGHT_CARGO}")
endif()
set(target_option "")
if(rust_target)
    set(target_option "--target=${rust_target}")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs abi/src/*.rs ../src/*.rs ../build/*.rs)
set(object "${CMAKE_CURRENT_BINARY_DIR}/knight${CMAKE_C_OUTPUT_EXTENSION}")
set(cargo_options --manifest-path "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" --target-dir "${CMAKE_CURRENT_BINARY_DIR}/cargo"
    --quiet --locked --release --package knight-moves-c ${target_option})
# GCC for bare metal marks no object's stack, and its linker warns if only some are marked.
set(unmark_stack "")
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND rust_target MATCHES "^(thumb|arm).*-none-")
    set(unmark_stack COMMAND "${CMAKE_OBJCOPY}" --remove-section=.note.GNU-stack "${object}")
endif()
add_custom_command(
    OUTPUT "${object}"
    # cargo does not know of the object, and would not write it again.
    COMMAND ${cargo} clean ${cargo_options}
    COMMAND ${cargo} rustc ${cargo_options} --no-default-features -- "--emit=obj=${object}"
    ${unmark_stack}
    DEPENDS ${sources} Cargo.toml Cargo.lock ../build.rs
    COMMENT "Building knight-moves with cargo"
    VERBATIM)
add_custom_target(knight_object DEPENDS "${object}")
set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT ON GENERATED ON)

# Flags that arrive later, or belong to a target, may name another chip than the deduced one. So a
# guard is compiled with this folder's final flags, and with those of each file that includes knight.h.
set(guard "${CMAKE_CURRENT_BINARY_DIR}/guard")
if(NOT KNIGHT_RUST_TARGET)
    knight_write_guard("${chip}" "${guard}/knight_chip.h")
    file(GENERATE OUTPUT "${guard}/guard.c" CONTENT "#include \"knight_chip.h\"\ntypedef int not_empty;\n")
    add_library(knight_guard OBJECT "${guard}/guard.c")
    add_dependencies(knight_object knight_guard)
endif()

function(knight_library name kind)
    add_library(${name} ${kind} "${object}")
    add_library(knight::${name} ALIAS ${name})
    add_dependencies(${name} knight_object)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME knight LINKER_LANGUAGE C)
    target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(TARGET knight_guard)
        target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${guard}>")
        target_compile_definitions(${name} INTERFACE "$<BUILD_INTERFACE:KNIGHT_GUARDS_THE_CHIP>")
    endif()
endfunction()

knight_library(knight STATIC)
set(libraries knight)
# Each function has a section of its own, so with this a program pays only for what it calls.
if(APPLE)
    target_link_options(knight INTERFACE LINKER:-dead_strip)
elseif(NOT MSVC)
    target_link_options(knight INTERFACE LINKER:--gc-sections)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries AND NOT WIN32)
    knight_library(knight_shared SHARED)
    set_target_properties(knight_shared PROPERTIES SOVERSION 0)
    if(KNIGHT_SHARED)
        list(APPEND libraries knight_shared)
    else()
        set_target_properties(knight_shared PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

if(KNIGHT_INSTALL)
    include(cmake/Install.cmake)
endif()
