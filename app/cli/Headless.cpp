#include "app/cli/Headless.h"

#include "ui/Phrases.h"

namespace tilescope::cli {

Headless::Headless(const Arguments& arguments)
    : m_saved(arguments.project()), m_size(arguments.size()), m_sources(arguments.network()),
      m_viewer(m_sources, arguments.budget())
{
    m_viewer.display = arguments.display(m_saved.quality);
    m_viewer.scene.setCredentials(Arguments::credentials());
    m_viewer.scene.setProject(m_saved.project);
    if (const QString& crs = m_saved.project.readoutCrs; !crs.isEmpty() && !m_viewer.readoutCrs())
        fail("readoutCrs: " + Crs::create(crs).failure().message);
    m_viewer.scene.open();
    const auto& layers = m_viewer.scene.layers();
    if (layers.empty() ||
        std::any_of(layers.begin(), layers.end(), [](const auto& layer) { return !layer->failure(); }))
        return;
    for (size_t index = 0; index + 1 < layers.size(); ++index)
        sayError(layers[index]->problems().front().text());
    fail(layers.back()->problems().back().text());
}

Camera Headless::camera()
{
    if (m_saved.camera)
        return *m_saved.camera;
    // Only content can tell that a tileset is not where its volumes say.
    const QSize size = m_size.boundedTo(m_size.scaled(2048, 2048, Qt::KeepAspectRatio)).expandedTo({1, 1});
    do {
        const View view = m_viewer.viewOf(m_viewer.home(m_size), size);
        for (m_viewer.advance(view, false); !m_viewer.scene.isFinished(); m_viewer.advance(view, false))
            wait(filesToLoad(m_viewer.scene.missing()));
    } while (m_viewer.scene.reviewBounds());
    return m_viewer.home(m_size);
}

void Headless::wait(const QString& progress)
{
    m_progress.show(progress);
    if (!m_viewer.isAttached() && (m_context.isReady() || m_viewer.scene.isFinished()))
        m_viewer.attach(m_context.makeCurrent());
    else
        m_viewer.scene.waitForProgress(std::chrono::milliseconds(100));
}

void Headless::settle(const View& view)
{
    for (m_viewer.advance(view, false); !m_viewer.scene.isFinished() || !m_viewer.isAttached();
         m_viewer.advance(view, false))
        wait(filesToLoad(m_viewer.scene.missing()));
    m_progress.clear();
    m_hasGaps |= m_viewer.scene.hasGaps();
    m_isLimited |= m_viewer.scene.isLimitedByBudget();
}

void Headless::run(Capture& capture)
{
    bool showsTiles = false;
    while (!capture.isDone()) {
        const QString progress = QString("%1%").arg(int(100 * capture.progress()));
        if (capture.step())
            m_progress.show(progress);
        else
            wait(progress);
        showsTiles |= m_viewer.selectedTiles() > 0;
    }
    m_progress.clear();
    if (!showsTiles && !capture.hasGaps())
        sayWarning(m_viewer.display.fillsBlanks
                       ? Tr::tr("no tile with content lies in the view")
                       : Tr::tr("no tile with content lies in the view, or is needed at this --sse"));
    if (capture.isLimitedByTerms())
        sayWarning(basemapTermsNotice());
    m_hasGaps |= capture.hasGaps();
    m_isLimited |= capture.isLimitedByBudget();
}

int Headless::conclude()
{
    ProblemLog log;
    bool isStale = false;
    for (const Layer* layer : m_viewer.scene.layersAndBasemap()) {
        for (const Problem& problem : layer->problems())
            log.add(problem);
        isStale |= layer->showsStaleTiles();
    }
    log.summarize();
    if (isStale)
        sayWarning(Tr::tr("the server cannot be reached, so tiles come from the cache and may be out of date"));
    if (m_isLimited)
        sayError(Tr::tr("the memory budget of %L1 MB limited the detail; raise --memory")
                     .arg(m_viewer.scene.ledger()->budget >> 20));
    return m_hasGaps || m_isLimited || m_viewer.scene.hasGaps() ? Incomplete : Complete;
}

ProgressCallback progressOn(ProgressLine& line)
{
    return [&line](const TilesetWalk::Progress& progress) {
        line.show(filesRead(progress.done));
        return true;
    };
}

std::vector<Target> targetsOf(const Arguments& arguments, Sources& sources)
{
    const Project project = arguments.project().project;
    Scene scene(sources, SIZE_MAX);
    scene.setCredentials(Arguments::credentials());
    scene.setProject(project);
    // An offset or a site is relative to where the source stands, which only opening it tells.
    if (std::any_of(project.layers.begin(), project.layers.end(),
                    [](const LayerSettings& layer) { return layer.site || layer.heightOffset != 0; }))
        scene.open();
    std::vector<Target> targets;
    for (const std::unique_ptr<Layer>& layer : scene.layers()) {
        if (const QString& crs = layer->settings().crs; !crs.isEmpty() && !layer->georeference().crs)
            fail(layer->settings().name + ": " + Crs::create(crs).failure().message);
        if (const Crs* crs = layer->georeference().crs.get(); crs && !crs->caveat().isEmpty())
            sayWarning(crs->caveat());
        targets.push_back(Target::of(scene, *layer));
    }
    return targets;
}

} // namespace tilescope::cli
