#pragma once

#include "core/project/Tour.h"
#include "core/scene/Scene.h"

namespace tilescope {

/// One picture to export.
struct Shot {
    Camera camera;
    QString path;
    std::optional<Scenario> scenario;
    int frames = 1; ///< That it lasts in a video.
};

/// While it lives, the scene shows a scenario, if there is one.
class ShownScenario {
public:
    ShownScenario(Scene& scene, const std::optional<Scenario>& scenario);
    ~ShownScenario();
    Q_DISABLE_COPY_MOVE(ShownScenario)

private:
    Scene& m_scene;
    std::optional<Project> m_before;
};

/// The frames of a video.
QList<Shot> shotsOf(const Tour& tour, int framesPerSecond);

/// For "out/view.png": "out/view-1-Harbour.png" and so on. A bookmark's name cannot lead out of the folder.
QList<Shot> shotsOf(const QList<Bookmark>& bookmarks, const QString& path);

} // namespace tilescope
