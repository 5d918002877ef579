#include "ui/Workspace.h"

namespace tilescope {
namespace {

/// About as often as numbers in a panel can be read.
constexpr int sceneSignalMs = 300;

} // namespace

Workspace::Workspace(const NetworkSettings& network, size_t budget)
    : m_sources(network, budget), m_viewer(m_sources, [this] {
          // By name, which leaves ThreadSanitizer no functor to mistake for a race.
          QMetaObject::invokeMethod(this, "tilesArrived", Qt::QueuedConnection);
      })
{
    m_sceneTimer.setSingleShot(true);
    m_sceneTimer.setInterval(sceneSignalMs);
    connect(&m_sceneTimer, &QTimer::timeout, this, &Workspace::sceneChanged);
}

void Workspace::open(const SavedProject& saved, const QString& projectPath)
{
    m_selection.clear();
    m_framer.cancel();
    Display& display = m_viewer.display;
    display = {.quality = saved.quality,
               .samples = display.samples,
               .tiledLights = display.tiledLights,
               .fillsBlanks = display.fillsBlanks || saved.quality.suitsDetail};
    m_document.replace(saved.project, projectPath);
    m_camera.setCamera(saved.camera.value_or(camera()));
    if (!saved.camera)
        m_framer.frameWhenOpen();
    emit displayChanged();
}

void Workspace::addLayer(const LayerSettings& layer)
{
    m_watch.withdrawIfUnreadable(layer.id);
    m_document.addLayer(layer);
    m_framer.flyWhenOpen(layer.id);
}

void Workspace::reload()
{
    m_selection.setPick({});
    m_document.reload();
}

bool Workspace::succeeded(const Result<Done>& result)
{
    if (!result)
        emit failed(result.failure().message);
    return bool(result);
}

void Workspace::changeDisplay(const std::function<void(Display&)>& change)
{
    change(m_viewer.display);
    emit displayChanged();
}

void Workspace::animate(const std::function<void(Display&)>& change)
{
    change(m_viewer.display);
    emit animated();
}

void Workspace::noteProgress()
{
    m_framer.noteProgress();
    m_watch.noteProgress();
    m_camera.noteProgress();
    if (!m_sceneTimer.isActive())
        m_sceneTimer.start();
}

} // namespace tilescope
