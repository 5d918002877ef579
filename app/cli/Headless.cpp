#include "app/cli/Headless.h"

#include "core/analysis/Phrases.h"
#include "core/base/Platform.h"

namespace tilescope::cli {

Headless::Headless(const Arguments& arguments)
    : m_saved(arguments.project()), m_size(arguments.size()),
      m_sources(arguments.network(), adoptMemoryBudget(arguments.budget())), m_viewer(m_sources)
{
    m_viewer.display = arguments.display(m_saved.quality);
    m_viewer.scene.setCredentials(Arguments::credentials());
    m_viewer.scene.setProject(m_saved.project);
    if (const QString& crs = m_saved.project.readoutCrs; !crs.isEmpty() && !m_viewer.scene.readoutCrs())
        fail("readoutCrs: " + Crs::create(crs).failure().message);
    m_viewer.query.open();
    const auto& layers = m_viewer.scene.layers();
    if (layers.empty() ||
        std::any_of(layers.begin(), layers.end(), [](const auto& layer) { return !layer->failure(); }))
        return;
    for (size_t index = 0; index + 1 < layers.size(); ++index)
        sayError(layers[index]->problems().list().front().text());
    fail(layers.back()->problems().list().back().text());
}

Camera Headless::camera()
{
    if (m_saved.camera)
        return *m_saved.camera;
    // Only content can tell that a tileset is not where its volumes say.
    ViewQuery& query = m_viewer.query;
    do {
        const View view = m_viewer.viewOf(m_viewer.home(m_size), shrunkTo(m_size, 2048));
        for (m_viewer.advance(view); !query.isFinished(); m_viewer.advance(view))
            wait(query, filesToLoad(query.missing()));
    } while (query.reviewBounds() || query.outlineLayers());
    return m_viewer.home(m_size);
}

void Headless::wait(ViewQuery& query, const QString& progress)
{
    m_progress.show(progress);
    if (!m_viewer.isAttached() && (m_context.isReady() || query.isFinished()))
        m_viewer.attach(m_context.makeCurrent());
    else
        query.waitForProgress(std::chrono::milliseconds(100));
}

void Headless::noteShortfallsOf(const ViewQuery& query)
{
    m_hasGaps |= query.hasGaps();
    m_isLimited |= query.isLimitedByBudget();
    m_isStale |= query.showsStaleTiles();
}

void Headless::settle(const View& view)
{
    ViewQuery& query = m_viewer.query;
    // Drawing or picking the previous view may have found more.
    m_hasGaps |= m_hasSettled && query.hasGaps();
    for (m_viewer.advance(view); !query.isFinished() || !m_viewer.isAttached(); m_viewer.advance(view))
        wait(query, filesToLoad(query.missing()));
    m_progress.clear();
    m_hasSettled = true;
    noteShortfallsOf(query);
}

void Headless::run(Capture& capture)
{
    // The view that found the framing gives its tiles back, for the capture to take or evict.
    m_viewer.query.update({}, {});
    bool showsTiles = false;
    while (!capture.isDone()) {
        const QString progress = QString("%1%").arg(int(100 * capture.progress()));
        if (capture.step())
            m_progress.show(progress);
        else
            wait(capture.query(), progress);
        showsTiles |= capture.query().drawnTiles() > 0;
    }
    m_progress.clear();
    if (!showsTiles && !capture.hasGaps())
        sayWarning(m_viewer.display.fillsBlanks
                       ? Tr::tr("no tile with content lies in the view")
                       : Tr::tr("no tile with content lies in the view, or is needed at this --sse"));
    if (capture.isLimitedByTerms())
        sayWarning(basemapTermsNotice());
    noteShortfallsOf(capture.query());
    m_hasGaps |= capture.hasGaps();
    m_isLimited |= capture.isLimitedByBudget();
}

int Headless::conclude()
{
    ProblemLog log;
    for (const std::shared_ptr<Layer>& layer : m_viewer.scene.layersAndBasemap()) {
        for (const Problem& problem : layer->problems().list())
            log.add(problem);
    }
    log.summarize();
    if (m_isStale)
        sayWarning(Tr::tr("the server cannot be reached, so tiles come from the cache and may be out of date"));
    if (m_isLimited)
        sayError(Tr::tr("the memory budget of %L1 MB limited the detail; raise --memory")
                     .arg(m_sources.store.ledger()->budget >> 20));
    return m_hasGaps || m_isLimited || (m_hasSettled && m_viewer.query.hasGaps()) ? Incomplete : Complete;
}

ProgressCallback progressOn(ProgressLine& line)
{
    return [&line](const ScanQuery::Progress& progress) {
        line.show(filesRead(progress.done));
        return true;
    };
}

std::vector<Target> targetsOf(const Arguments& arguments, Sources& sources)
{
    return targetsOf(arguments.project().project, sources, false);
}

std::vector<Target> targetsOf(const Project& project, Sources& sources, bool isAsShown)
{
    Scene scene(sources);
    scene.setCredentials(Arguments::credentials());
    scene.setProject(project);
    // An offset or a site is relative to where the source stands, which only opening it tells. So does its kind.
    if (std::any_of(project.layers.begin(), project.layers.end(), [](const LayerSettings& layer) {
            return !layer.hasPlacementOf({.crs = layer.crs}) || layer.reading != Reading();
        }))
        ViewQuery(scene).open();
    std::vector<Target> targets;
    for (const std::shared_ptr<Layer>& layer : scene.layers()) {
        if (const QString& crs = layer->settings().crs; !crs.isEmpty() && !layer->georeference().crs)
            fail(layer->settings().name + ": " + Crs::create(crs).failure().message);
        if (const Crs* crs = layer->georeference().crs.get(); crs && !crs->caveat().isEmpty())
            sayWarning(crs->caveat());
        if (!isAsShown)
            targets.push_back(Target::of(scene, *layer));
        else if (layer->settings().isVisible)
            targets.push_back(Target::shownOf(scene, *layer));
    }
    return targets;
}

} // namespace tilescope::cli
