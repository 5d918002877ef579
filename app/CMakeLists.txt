tilescope_library(tilescope_cli)
target_link_libraries(tilescope_cli PUBLIC tilescope_render)
target_precompile_headers(tilescope_cli PRIVATE <QCommandLineParser> <QImage> <QUrl> <QVariant> <thread> ../core/geo/Math.h)

add_executable(tilescope main.cpp)
target_link_libraries(tilescope PRIVATE tilescope_cli)
set_target_properties(tilescope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
