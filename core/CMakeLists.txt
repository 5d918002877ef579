tilescope_library(tilescope_core)
target_link_libraries(tilescope_core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network glm::glm Threads::Threads
    PRIVATE TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer simdjson::simdjson qt6keychain PkgConfig::Codecs)
target_precompile_headers(tilescope_core PRIVATE
    <QColor> <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QUrl> <QVariant> <functional> <map> <mutex> geo/Math.h)

# PROJ is loaded on first use, by the ABI version that these headers belong to.
find_library(PROJ_LIBRARY proj HINTS ${Proj_LIBRARY_DIRS} REQUIRED)
file(REAL_PATH ${PROJ_LIBRARY} projFile)
string(REGEX MATCH "proj[.a-z]*\\.([0-9]+)" projFile ${projFile})
set(TILESCOPE_PROJ_ABI ${CMAKE_MATCH_1} PARENT_SCOPE)
set_source_files_properties(geo/Crs.cpp PROPERTIES
    COMPILE_DEFINITIONS TILESCOPE_PROJ_ABI=${CMAKE_MATCH_1} INCLUDE_DIRECTORIES "${Proj_INCLUDE_DIRS}")
