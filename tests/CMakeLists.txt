find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
# Test code compiles much faster this way, and the product's code stays optimised.
add_compile_options(-O0)

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp)
add_library(tilescope_test_support STATIC ${supportSources})
target_link_libraries(tilescope_test_support PUBLIC tilescope_render Qt6::Test draco::draco meshoptimizer::meshoptimizer PkgConfig::Codecs)
target_compile_definitions(tilescope_test_support PUBLIC
    TILESCOPE_PROGRAM="${PROJECT_BINARY_DIR}/tilescope" TILESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(tilescope_test_support PROPERTIES AUTOMOC OFF)
tilescope_compile_by_folder(tilescope_test_support)

# One program for each *Test.cpp in a folder. The first one's precompiled header serves them all.
function(tilescope_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 TESTS "" "" "LINK;HEADERS;LAUNCHER")
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_executable(${name} ${file})
        target_link_libraries(${name} PRIVATE tilescope_test_support ${TESTS_LINK})
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            set(first ${name})
            target_precompile_headers(${name} PRIVATE <QJsonArray> <QJsonDocument> <QJsonObject> <QTemporaryDir> <QTest>
                <glm/glm.hpp> <glm/gtc/quaternion.hpp> <random> <thread> ${TESTS_HEADERS})
        endif()
        add_test(NAME ${name} COMMAND ${TESTS_LAUNCHER} $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${testEnvironment}")
    endforeach()
endfunction()

# Tests leave the user's settings, tile cache, recovery copies and keychain alone.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/home/cache)
set(testEnvironment
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/config XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/cache
    XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data DBUS_SESSION_BUS_ADDRESS=unix:path=${CMAKE_CURRENT_BINARY_DIR}/home/no-bus
    LC_ALL=C.UTF-8 LANGUAGE=en TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/lsan.supp)

if(TILESCOPE_SANITIZE MATCHES address)
    # A leak in the driver can only be suppressed while it is loaded. LeakSanitizer 14 trips over its thread storage.
    find_library(SOFTWARE_DRIVER swrast_dri.so PATH_SUFFIXES dri REQUIRED)
    list(APPEND testEnvironment LD_PRELOAD=${SOFTWARE_DRIVER} ASAN_OPTIONS=intercept_tls_get_addr=0:verify_asan_link_order=0)
endif()

tilescope_tests(core)
tilescope_tests(render)
tilescope_tests(cli LINK PkgConfig::Encoders)
tilescope_tests(ui LINK tilescope_ui HEADERS <QtWidgets> LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)

foreach(name IN ITEMS AnalystBench DataBench FeatureBench WindowBench)
    add_executable(${name} bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE tilescope_ui)
endforeach()

if(TILESCOPE_FUZZ)
    file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*Fuzzer.cpp)
    foreach(file IN LISTS fuzzers)
        cmake_path(GET file STEM name)
        add_executable(${name} ${file})
        target_link_libraries(${name} PRIVATE tilescope_render)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        list(APPEND fuzzTargets ${name})
    endforeach()
    add_custom_target(fuzzers DEPENDS ${fuzzTargets})
endif()
