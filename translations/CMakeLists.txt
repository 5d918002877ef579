file(GLOB ts_files CONFIGURE_DEPENDS tilescope_*.ts)

# Every program that links the core gets :/translations/tilescope_<language>.qm, and starts with English plurals.
add_library(tilescope_translations OBJECT EnglishPlurals.cpp)
target_link_libraries(tilescope_translations PRIVATE Qt6::Core)
target_link_libraries(tilescope_core INTERFACE tilescope_translations $<TARGET_OBJECTS:tilescope_translations>)
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
set(resources "")
foreach(qm IN LISTS qm_files)
    cmake_path(GET qm FILENAME name)
    string(APPEND resources "<file>${name}</file>")
endforeach()
# The form of qt_add_resources that takes a target would put the resource into a second object library.
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${resources}</qresource></RCC>\n")
add_custom_command(OUTPUT qrc_translations.cpp
    COMMAND Qt6::rcc --name translations --output qrc_translations.cpp translations.qrc
    DEPENDS ${qm_files} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc VERBATIM)
target_sources(tilescope_translations PRIVATE qrc_translations.cpp)

set(english ${CMAKE_CURRENT_SOURCE_DIR}/tilescope_en.ts)
list(REMOVE_ITEM ts_files ${english})
# Without "-I ." lupdate cannot find Tr.h, and writes the context Tr instead of tilescope::Tr.
set(extract -silent -I . -locations none -no-obsolete app core render ui)
add_custom_target(update-translations
    COMMAND Qt6::lupdate ${extract} -ts ${ts_files}
    COMMAND Qt6::lupdate ${extract} -pluralonly -ts ${english}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

if(BUILD_TESTING)
    # Python is looked for when the test runs, so that building does not need it.
    add_test(NAME translations COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/check.py $<TARGET_FILE:Qt6::lupdate>)
endif()
