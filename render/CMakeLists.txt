tilescope_library(tilescope_render)
target_link_libraries(tilescope_render PUBLIC tilescope_core PRIVATE OpenGL::EGL PkgConfig::Encoders)
target_precompile_headers(tilescope_render PRIVATE
    <QColor> <QCoreApplication> <QDateTime> <QUrl> <QVariant> <functional> <map> <mutex> ../core/geo/Math.h)
set_source_files_properties(soft/Rasterizer.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
# Without these, a loop with a choice or a square root in it is not turned into vector code.
set_source_files_properties(splat/SplatPainter.cpp splat/SplatProjector.cpp splat/SplatTile.cpp PROPERTIES
    COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)

# NASA's Blue Marble, which is not copyrighted.
find_file(TILESCOPE_EARTH earth.jpg PATHS /usr/share/xplanet/images REQUIRED DOC "From the package xplanet-images")
set_source_files_properties(${TILESCOPE_EARTH} PROPERTIES QT_RESOURCE_ALIAS earth.jpg)
qt_add_resources(tilescope_render earth PREFIX / FILES ${TILESCOPE_EARTH})

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*.glsl)
qt_add_resources(tilescope_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders} OPTIONS --no-compress)
