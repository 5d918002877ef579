#pragma once

#include "core/query/Coarseness.h"
#include "core/query/Requests.h"
#include "core/scene/Scene.h"

namespace tilescope {

/// Which tiles to show, beyond what the view decides.
struct Streaming {
    double screenSpaceError = 16;
    bool progressive = false;
    bool showsGlobe = false; ///< The basemap is drawn, and the earth hides what lies behind it.
    bool loadsDrapes = true; ///< Imagery, the basemap and flat vectors.
    std::optional<int> pinnedLevel;
    double relief = 1;        ///< As in SelectionRules.
    bool fillsBlanks = false; ///< Shows content that the errors of empty tiles above it would leave out.

    bool suitsDetail = false; ///< As in Quality. That detail is the first to go when memory is short.
    ShadowCasters casters;

    bool operator==(const Streaming&) const = default;
};

/// Multiplies a basemap's error in a picture of this size. It is above 1 where the provider forbids fetching in bulk.
double basemapCoarsening(const Access& access, const QSize& size);

/// The tiles of a scene that one view needs. It has trees of its own, so any number run side by side on the scene's
/// thread, and share content through the store. It never blocks and never draws; it is cancelled by going.
class ViewQuery {
public:
    /// onProgress is called on any thread when update() has something new to take. When the budget runs out,
    /// givesWay loses detail before this one does; it must outlive this one.
    explicit ViewQuery(Scene& scene, std::function<void()> onProgress = {}, ViewQuery* givesWay = nullptr);
    ~ViewQuery();

    Scene& scene() const { return m_scene; }
    /// In the order of Scene::layersAndBasemap(), as of the latest followScene().
    const LayerTrees& trees() const { return m_trees; }
    /// The same without the basemap's.
    std::vector<std::reference_wrapper<LayerTree>> layerTrees() const;
    LayerTree* treeOf(quint64 layer) const;
    /// Whether followScene() would replace a tree, other than the basemap's.
    bool lagsBehindScene() const;
    /// Each update does this first.
    void followScene();

    /// Takes what has arrived, selects for the view, fits that into the budget and asks for what is missing.
    /// Without a view, it only opens the sources.
    void update(const std::optional<View>& view, const Streaming& streaming);
    /// Waits until every source is open or has failed.
    void open();
    void waitForProgress(std::chrono::milliseconds longest) { m_requests.queue().waitForResults(longest); }
    /// Has a tile's files loaded although no view needs them, until the next call.
    void demand(quint64 layer, const QString& tilePath) { m_demanded = {layer, tilePath}; }
    /// Has failed files tried again. Returns whether there were any.
    bool retry(bool onlyUnreachable);
    /// Call it when a view that frames the layers is finished. Returns whether to frame them and load again, because
    /// the volumes of some layer have proved misleading.
    bool reviewBounds();

    /// After that, learns where the content of that layer lies, or of all for 0. Returns whether to frame it again.
    bool outlineLayers(quint64 only = 0);

    // Of the latest view.
    /// Files that it still waits for.
    size_t missing() const { return std::max<size_t>(m_missing, m_sceneRevision != m_scene.revision()); }
    bool isFinished() const { return missing() == 0; }
    /// Whether it lacks anything because that failed.
    bool hasGaps() const { return m_hasGaps; }
    /// For what fails only when it is drawn or picked.
    void noteGap() { m_hasGaps = true; }
    bool isLimitedByBudget() const { return errorCoarseness() > 1 || m_requests.leavesTexturesBlurred(); }
    /// Whether the basemap's terms have cost it detail.
    bool isLimitedByTerms() const { return m_isLimitedByTerms; }
    bool showsStaleTiles() const;
    size_t drawnTiles() const;
    /// Pixels, with the budget's coarseness and the relief.
    double toleratedError() const { return m_toleratedError; }
    /// The same for the spacing of points and texels. Infinite unless detail suits the data.
    double toleratedGrain() const;
    /// The height of the view that those are for.
    int pixelsHigh() const { return m_aim ? m_aim->view.size.height() : 1; }
    Loader::Counts requests() const { return m_requests.queue().counts(); }

    /// Of the terrain that it holds, at its finest. Where several overlap, the smallest counts.
    std::optional<double> terrainHeightAt(const dvec3& position) const;

    /// Brings the colours of what is drawn up to date. Returns whether any had to be made.
    bool restyle();

private:
    struct Aim {
        View view;
        Streaming streaming;
        size_t budget;

        bool operator==(const Aim&) const = default;
    };

    TileStore& store() const { return m_scene.sources().store; }
    /// The part of the budget's coarseness that falls on the screen-space error.
    double errorCoarseness() const;
    void select(bool keepsSpares);
    void selectIn(LayerTree& tree, bool keepsSpares);
    Selection selectionOf(LayerTree& tree, bool keepsSpares) const;
    void findFeetOf(LayerTree& tree) const;
    void standSolidsOnTerrain();
    SelectionRules rulesFor(LayerTree& tree, bool keepsSpares) const;
    void wantDemanded();
    void prune();
    void makeRoom();
    void regainDetail();
    void fitBudget();
    bool giveWay();
    void request();

    Scene& m_scene;
    const std::function<void()> m_onProgress;
    ViewQuery* const m_givesWay;
    LayerTrees m_trees;
    Requests m_requests;

    uint64_t m_sceneRevision = UINT64_MAX; ///< That the latest update was for.
    uint64_t m_frame = 1;                  ///< Counts selections.
    std::optional<Aim> m_aim;
    std::pair<quint64, QString> m_demanded;
    Coarseness m_coarseness;
    std::optional<Coarseness> m_beforeGivingWay;

    size_t m_missing = 0;
    double m_toleratedError = 16;
    bool m_hasGaps = false;
    bool m_isLimitedByTerms = false;
};

} // namespace tilescope
