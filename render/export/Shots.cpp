#include "render/export/Shots.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilescope {

ShownScenario::ShownScenario(Scene& scene, const std::optional<Scenario>& scenario) : m_scene(scene)
{
    if (!scenario)
        return;
    m_before = scene.project();
    Project shown = scene.project();
    shown.show(*scenario);
    scene.setProject(shown);
}

ShownScenario::~ShownScenario()
{
    if (m_before)
        m_scene.setProject(*m_before);
}

QList<Shot> shotsOf(const Tour& tour, int framesPerSecond)
{
    QList<Shot> shots;
    std::optional<Scenario> scenario;
    for (int frame = 0; frame < tour.seconds() * framesPerSecond; ++frame) {
        const auto [camera, bookmark] = tour.at(double(frame) / framesPerSecond);
        if (tour.bookmarks[bookmark].scenario)
            scenario = tour.bookmarks[bookmark].scenario;
        if (!shots.isEmpty() && shots.last().camera == camera && shots.last().scenario == scenario)
            ++shots.last().frames;
        else
            shots.append({camera, {}, scenario});
    }
    return shots;
}

QList<Shot> shotsOf(const QList<Bookmark>& bookmarks, const QString& path)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString suffix = '.' + QFileInfo(path).suffix();
    QList<Shot> shots;
    for (const Bookmark& bookmark : bookmarks) {
        const QString name = bookmark.name.split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
        shots.append({bookmark.camera,
                      path.chopped(suffix.size()) + '-' + QString::number(shots.size() + 1) +
                          (name.isEmpty() ? "" : '-' + name) + suffix,
                      bookmark.scenario});
    }
    return shots;
}

} // namespace tilescope
