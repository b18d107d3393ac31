# A user's project, for bindings/cmake/check.
cmake_minimum_required(VERSION 3.16)
project(user C)

# ESP-IDF keeps its flags in the properties of such a target.
add_custom_target(settings)
set_property(TARGET settings PROPERTY FLAGS ${SETTINGS})

add_compile_options(${OPTIONS})
add_executable(app ../../example/main.c)
# The keyword form, which Zephyr has used on `app` before its user can.
target_link_libraries(app PRIVATE m)
target_compile_options(app PRIVATE ${APP_OPTIONS})
install(TARGETS app DESTINATION bin)

if(VERSION)
    find_package(knight ${VERSION} REQUIRED)
else()
    add_subdirectory(../.. knight)
endif()
target_link_libraries(app PRIVATE knight::knight)
