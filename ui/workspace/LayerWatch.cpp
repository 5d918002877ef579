#include "ui/workspace/LayerWatch.h"

namespace tilescope {
namespace {

/// Soon enough for someone who has just restarted a server, and no burden on one that stays down.
constexpr int retryMs = 4000;

bool awaitsServer(const std::shared_ptr<Layer>& layer)
{
    return layer->problems().has(Failure::Kind::Unreachable);
}

} // namespace

LayerWatch::LayerWatch(WorkspaceEvents& events, Viewer& viewer, Document& document, Framer& framer)
    : m_events(events), m_viewer(viewer), m_document(document), m_framer(framer)
{
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(retryMs);
    m_retryTimer.callOnTimeout([this] {
        if (m_viewer.query.retry(true))
            emit m_events.displayChanged();
    });
    QObject::connect(&events, &WorkspaceEvents::layersChanged, &m_retryTimer, [this] {
        for (const std::shared_ptr<Layer>& layer : m_viewer.scene.layers()) {
            if (!layer->isSettled())
                m_opening.insert(layer->settings().id);
        }
    });
}

void LayerWatch::retry()
{
    m_viewer.query.retry(false);
    emit m_events.displayChanged();
}

void LayerWatch::noteProgress()
{
    announceReturns();
    announceOpenings();
    if (m_viewer.query.isFinished() && !m_retryTimer.isActive() &&
        std::ranges::any_of(m_viewer.scene.layersAndBasemap(), awaitsServer))
        m_retryTimer.start();
}

void LayerWatch::announceReturns()
{
    std::erase_if(m_unreachable, [this](quint64 id) {
        const Layer* layer = m_viewer.scene.layer(id);
        if (!layer || !layer->bounds())
            return !layer;
        m_opening.insert(id);
        // The camera of a saved project, or of one with other layers, is where the user wants it.
        if (m_viewer.scene.layers().size() == 1 && m_document.path().isEmpty())
            m_framer.frameWhenOpen();
        emit m_events.informed(Tr::tr("The server of %1 is back.").arg(layer->settings().name));
        return true;
    });
}

void LayerWatch::announceOpenings()
{
    const size_t settled = std::erase_if(m_opening, [this](quint64 id) {
        const Layer* layer = m_viewer.scene.layer(id);
        if (!layer || !layer->isSettled())
            return !layer;
        const bool isOnTrial = m_onTrial.erase(id) > 0 && layer->settings().source.isLocalFile();
        if (const std::optional<Failure>& failure = layer->failure()) {
            const QString text =
                Tr::tr("%1 cannot be opened: %2").arg(displayName(layer->settings().source), failure->message);
            // Later, since the viewer is in the middle of advancing.
            if (isOnTrial && failure->kind != Failure::Kind::Unplaced) {
                QTimer::singleShot(0, &m_retryTimer, [this, id, text] {
                    m_document.withdrawLayer(id);
                    emit m_events.failed(text);
                });
                return true;
            }
            emit m_events.failed(text);
            if (failure->kind == Failure::Kind::Unreachable)
                m_unreachable.insert(id);
            if (failure->kind == Failure::Kind::Unplaced)
                emit m_events.crsNeeded(id);
        } else if (layer->facts() && layer->facts()->parts.size() > 1 && layer->settings().reading.part.isEmpty()) {
            emit m_events.partsOffered(id);
        }
        return true;
    });
    if (settled > 0)
        emit m_events.projectChanged();
}

} // namespace tilescope
