tilescope_library(tilescope_core)
target_link_libraries(tilescope_core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network glm::glm Threads::Threads
    PRIVATE TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer simdjson::simdjson qt6keychain PkgConfig::Codecs
        OpenGL::GLU)
target_precompile_headers(tilescope_core PRIVATE
    <QColor> <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QUrl> <QVariant> <functional> <map> <mutex> geo/Math.h)

# PROJ and GDAL are loaded on first use, by the ABI version that their headers belong to.
foreach(library IN ITEMS proj gdal)
    string(TOUPPER ${library} name)
    find_library(${name}_LIBRARY ${library} HINTS ${Gis_LIBRARY_DIRS} REQUIRED)
    file(REAL_PATH ${${name}_LIBRARY} libraryFile)
    string(REGEX MATCH "${library}[.a-z]*\\.([0-9]+)" libraryFile ${libraryFile})
    set(TILESCOPE_${name}_ABI ${CMAKE_MATCH_1} PARENT_SCOPE)
    target_compile_definitions(tilescope_core PRIVATE TILESCOPE_${name}_ABI=${CMAKE_MATCH_1})
endforeach()
target_include_directories(tilescope_core SYSTEM PRIVATE ${Gis_INCLUDE_DIRS})
