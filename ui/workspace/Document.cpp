#include "ui/workspace/Document.h"

#include "core/project/Keychain.h"
#include "core/project/Secrets.h"
#include "core/query/Placing.h"

#include <QElapsedTimer>

namespace tilescope {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Project after, QString mergeKey)
        : QUndoCommand(description), m_document(document), m_before(document.project()), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey))
    {
        m_age.start();
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override
    {
        constexpr qint64 longestPauseMs = 2000;
        const auto* next = static_cast<const Edit*>(other);
        if (next->m_mergeKey != m_mergeKey || m_age.restart() > longestPauseMs)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Project m_before;
    Project m_after;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

Document::Document(WorkspaceEvents& events, Viewer& viewer)
    : m_events(events), m_scene(viewer.scene), m_query(viewer.query)
{
    // Each step holds two copies of the project, though they share whatever did not change.
    constexpr int mostUndoSteps = 200;
    m_history.setUndoLimit(mostUndoSteps);
}

void Document::updateTrees()
{
    if (!m_query.lagsBehindScene())
        return;
    emit m_events.treesAboutToChange();
    m_query.followScene();
    emit m_events.treesChanged();
}

void Document::noteNewLayers()
{
    updateTrees();
    if (!m_scene.layer(m_currentLayer)) {
        m_currentLayer = project().layers.isEmpty() ? 0 : project().layers.last().id;
        emit m_events.currentLayerChanged();
    }
    emit m_events.layersChanged();
}

void Document::apply(const Project& changed)
{
    const bool keepsLayers = std::ranges::equal(project().layers, changed.layers, &LayerSettings::sharesTilesWith);
    m_scene.setProject(changed);
    keepsLayers ? updateTrees() : noteNewLayers();
    emit m_events.projectChanged();
}

void Document::replace(const Project& opened, const QString& path)
{
    m_history.clear();
    m_path = path;
    emit m_events.projectReplaced();
    apply(opened);
    if (const QString& crs = opened.readoutCrs; !crs.isEmpty() && !m_scene.readoutCrs())
        emit m_events.failed(Crs::create(crs).failure().message);
}

void Document::addLayer(const LayerSettings& layer)
{
    m_currentLayer = layer.id;
    emit m_events.currentLayerChanged();
    edit(Tr::tr("Add layer"), [&](Project& edited) { edited.layers.append(layer); }, QString("layer %1").arg(layer.id));
}

void Document::withdrawLayer(quint64 id)
{
    const auto remove = [id](Project& edited) {
        edited.layers.removeIf([id](const LayerSettings& layer) { return layer.id == id; });
    };
    if (m_history.count() > 0)
        return edit(Tr::tr("Remove layer"), remove, QString("layer %1").arg(id));
    Project without = project();
    remove(without);
    apply(without);
}

void Document::reload()
{
    m_scene.reload();
    noteNewLayers();
    emit m_events.projectChanged();
}

void Document::setCredentials(const Credentials& credentials)
{
    m_scene.setCredentials(credentials);
    noteNewLayers();
    emit m_events.displayChanged();
}

void Document::setCurrentLayer(quint64 id)
{
    if (std::exchange(m_currentLayer, id) == id)
        return;
    emit m_events.currentLayerChanged();
    emit m_events.projectChanged();
}

Result<Done> Document::saveAs(const QString& path, const SavedProject& saved)
{
    Result<Done> written = writeProjectFile(path, saved);
    if (!written)
        return written;
    m_path = path;
    m_history.setClean();
    emit m_events.projectChanged();
    if (secretsOf(project()).isEmpty())
        return written;
    const Result<Done> kept = keepSecrets(project());
    emit m_events.informed(
        kept
            ? Tr::tr(
                  "Keys, passwords and headers are kept in your keychain. Anyone else who opens the project is asked for them.")
            : Tr::tr(
                  "Keys, passwords and headers could not be kept in the keychain (%1). You will be asked for them when you reopen the project.")
                  .arg(kept.failure().message));
    return written;
}

void Document::edit(const QString& description, const std::function<void(Project&)>& change, const QString& mergeKey)
{
    Project after = project();
    change(after);
    if (const Result<Done> fits = attempt([&] { after.enforceLimits(); }); !fits)
        return emit m_events.failed(Tr::tr("Nothing was changed: %1.").arg(fits.failure().message));
    carryMeasurements(m_scene, after);
    if (after != project())
        m_history.push(new Edit(*this, description, std::move(after), mergeKey));
}

void Document::editLayer(const QString& description, const std::function<void(LayerSettings&)>& change,
                         const QString& mergeKey)
{
    if (currentLayer())
        edit(description, [&](Project& project) { change(*project.layer(m_currentLayer)); }, mergeKey);
}

} // namespace tilescope
