# Finds Rust's name for what the C compiler builds for, or stops where that is not certain.

set(knight_chip_source "${CMAKE_CURRENT_LIST_DIR}/chip.c")

function(knight_ask_for_target reason)
    message(FATAL_ERROR "knight cannot tell the chip: ${reason}. "
        "Set KNIGHT_RUST_TARGET to its name in `rustc --print target-list`.")
endfunction()

# What chip.c says in each configuration. CMake itself works out the flags, as it does for any file.
function(knight_find_chips result)
    get_directory_property(options COMPILE_OPTIONS)
    # A trial build cannot see other targets. If what they add changes the chip, the guard says so.
    if(options MATCHES "\\$<TARGET_")
        string(GENEX_STRIP "${options}" options)
    endif()
    add_library(knight_options INTERFACE IMPORTED)
    set_target_properties(knight_options PROPERTIES INTERFACE_COMPILE_OPTIONS "${options}")

    get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(is_multi_config)
        set(configurations ${CMAKE_CONFIGURATION_TYPES})
    elseif(CMAKE_BUILD_TYPE)
        set(configurations ${CMAKE_BUILD_TYPE})
    else()
        set(configurations None)
    endif()

    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    set(chips "")
    foreach(CMAKE_TRY_COMPILE_CONFIGURATION IN LISTS configurations)
        try_compile(knight_compiled "${CMAKE_CURRENT_BINARY_DIR}/chip" "${knight_chip_source}"
            LINK_LIBRARIES knight_options OUTPUT_VARIABLE output)
        string(REGEX MATCHALL "chip=[-a-z0-9_.]+" named "${output}")
        if(NOT named)
            set(named chip=unknown)
        elseif(named MATCHES avr-none AND output MATCHES ".*-mmcu=([a-z0-9]+)")
            list(TRANSFORM named APPEND ".${CMAKE_MATCH_1}")
        endif()
        list(APPEND chips ${named})
    endforeach()
    unset(knight_compiled CACHE)
    list(TRANSFORM chips REPLACE "chip=" "")
    list(REMOVE_DUPLICATES chips)
    set(${result} "${chips}" PARENT_SCOPE)
endfunction()

# For the system that cargo runs on, though perhaps another processor of it, as with -m32.
function(knight_find_hosted_target chip result)
    execute_process(COMMAND "${KNIGHT_CARGO}" -vV OUTPUT_VARIABLE version)
    string(REGEX MATCH "host: ([^-]+)-([^\r\n]+)" _ "${version}")
    set(processor "${CMAKE_MATCH_1}")
    set(system "${CMAKE_MATCH_2}")
    string(REGEX REPLACE "^i.86$" i686 processor "${processor}")
    set(${result} "" PARENT_SCOPE)
    if(chip STREQUAL "hosted-narrow" AND processor MATCHES "64|s390x")
        knight_ask_for_target("the C compiler's pointers are narrower than cargo's")
    elseif(chip MATCHES "^hosted-(i686|x86_64|aarch64)$" AND NOT chip STREQUAL "hosted-${processor}")
        set(${result} "${CMAKE_MATCH_1}-${system}" PARENT_SCOPE)
    endif()
endfunction()

# Gives nothing where cargo's own default is right.
function(knight_find_rust_target chip result)
    if(chip MATCHES ";")
        list(JOIN chip " and " both)
        knight_ask_for_target("the build is for ${both}")
    elseif(chip MATCHES "^avr-none")
        set(target avr-none)
    elseif(chip MATCHES "-none-")
        set(target "${chip}")
    elseif(chip MATCHES "^hosted-" AND NOT CMAKE_CROSSCOMPILING)
        knight_find_hosted_target("${chip}" target)
    else()
        knight_ask_for_target("the C compiler's flags name none that it knows")
    endif()
    if(target STREQUAL avr-none)
        message(STATUS "knight builds for ${target}, from the source that `rustup component add rust-src` installs")
    elseif(target)
        message(STATUS "knight builds for ${target}, which `rustup target add ${target}` installs")
    endif()
    set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Writes a header that compiles only for this chip: chip.c, without the error that names it.
function(knight_write_guard chip header)
    string(REGEX REPLACE "^avr-none.*" avr-none chip "${chip}")
    file(READ "${knight_chip_source}" text)
    string(REPLACE "error chip=${chip}\n" "define KNIGHT_IS_THE_DEDUCED_CHIP\n" text "${text}")
    string(REGEX REPLACE "^/[^#]+|# *error [^\n]*" "" text "${text}")
    file(GENERATE OUTPUT "${header}" CONTENT "${text}#ifndef KNIGHT_IS_THE_DEDUCED_CHIP
#error \"These flags name another chip than the C flags that knight saw. \
Set KNIGHT_RUST_TARGET in CMake, to its name in `rustc --print target-list`.\"
#endif
")
endfunction()

# Rust ships no `core` for AVR, so cargo must build one for the very device.
function(knight_find_avr_flags chip result)
    set(device "${KNIGHT_AVR_MCU}")
    if(NOT device AND chip MATCHES "^avr-none\\.([a-z0-9]+)$")
        set(device "${CMAKE_MATCH_1}")
    elseif(NOT device)
        message(FATAL_ERROR "knight cannot tell the AVR device. Set KNIGHT_AVR_MCU to its name, such as atmega328p.")
    endif()
    set(${result} RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core "RUSTFLAGS=-Ctarget-cpu=${device}" PARENT_SCOPE)
endfunction()
