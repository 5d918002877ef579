tilescope_library(tilescope_ui)
set_target_properties(tilescope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(tilescope_ui PUBLIC tilescope_render Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets PRIVATE Qt6::Svg)
target_precompile_headers(tilescope_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFormLayout> <QJsonObject> <QLabel> <QLineEdit> <QPainter>
    <QPushButton> <QSpinBox> <QTimer> <QTreeWidget> <QUndoStack> <condition_variable> <deque> <thread> ../core/geo/Math.h)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tilescope_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
