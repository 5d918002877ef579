#pragma once

#include "core/scene/Layer.h"
#include "core/stream/Loader.h"

namespace tilescope {

/// Which tiles to show, beyond what the view decides.
struct Streaming {
    double screenSpaceError = 16;
    bool progressive = false;
    bool showsGlobe = false; ///< The basemap is drawn, and the earth hides what lies behind it.
    std::optional<int> pinnedLevel;
    double relief = 1;        ///< As in SelectionRules.
    bool fillsBlanks = false; ///< Shows content that the errors of empty tiles above it would leave out.

    bool operator==(const Streaming&) const = default;
};

/// Multiplies a basemap's error in a picture of this size. It is above 1 where the provider forbids fetching in bulk.
double basemapCoarsening(const Access& access, const QSize& size);

/// One model to draw. The pointers hold until the scene's next update.
struct SceneItem {
    Layer* layer;
    Tile* tile;
    const TileContent* content;
    uint32_t partIndex;
    const Part* part;
    dmat4 toWorld;            ///< From the tile's coordinates.
    const PartColors* colors; ///< Null when its look is its own.
    bool isBackfill;
    PointSpacing pointSpacing;
};

/// The open layers and their tiles in memory. It belongs to one thread and never draws.
class Scene {
public:
    /// onProgress is called on any thread when update() has something new to take.
    Scene(Sources& sources, size_t budget, std::function<void()> onProgress = {});
    ~Scene();

    const Project& project() const { return m_project; }
    /// Layers whose id, source, headers and coordinate system stay keep their tiles.
    void setProject(const Project& project);
    /// For the layers that are opened or reloaded from now on, and for services that have not opened yet.
    void setCredentials(const Credentials& credentials);
    const Credentials& credentials() const { return m_credentials; }
    /// Reads every source again, past all caches.
    void reload();
    bool retry(bool onlyUnreachable);

    /// In the project's order.
    const std::vector<std::unique_ptr<Layer>>& layers() const { return m_layers; }
    Layer* layer(quint64 id) const;
    /// The same, and the basemap.
    std::vector<Layer*> layersAndBasemap() const;
    /// Of the visible layers.
    std::optional<Volume> bounds() const;
    Ground ground() const;
    /// Call it when a view that frames the layers is finished. Returns whether to frame them and load again, because
    /// the volumes of some layer have proved misleading.
    bool reviewBounds();
    /// Everything in memory, whether it is drawn or not.
    void forEachLoadedPart(const std::function<void(const Layer&, const Tile&, const Part&)>& visit) const;

    /// Takes what has arrived, selects for the view, asks for what is missing and evicts what is over the budget.
    /// Without a view, it only opens the sources.
    void update(const std::optional<View>& view, const Streaming& streaming);
    /// Waits until every source is open or has failed.
    void open();
    void waitForProgress(std::chrono::milliseconds longest) { m_loader.waitForResults(longest); }
    /// Has a tile's files loaded although no view needs them, until the next call.
    void demand(quint64 layer, const QString& tilePath) { m_demanded = {layer, tilePath}; }

    /// Files that the latest view still waits for.
    size_t missing() const { return m_missing; }
    bool isFinished() const { return m_missing == 0; }
    /// Whether the budget has cost the latest view detail.
    bool isLimitedByBudget() const { return m_coarseness > 1 || m_texturesAreReduced; }
    /// Whether the latest view lacks anything because it failed.
    bool hasGaps() const;
    /// Whether the basemap's terms have cost the latest view detail.
    bool isLimitedByTerms() const { return m_basemapIsReduced && m_basemap && !m_basemap->selection.drawn.empty(); }

    /// Styles what is drawn, on all cores, where that is not done yet.
    std::vector<SceneItem> items();
    /// The lines that providers require, then the copyright notices of what is drawn, most frequent first.
    QStringList credits(bool onlyRequired) const;

    void setBudget(size_t bytes);
    const std::shared_ptr<MemoryLedger>& ledger() const { return m_assets->ledger; }
    Sources& sources() const { return m_sources; }
    Loader::Counts requests() const { return m_loader.counts(); }
    size_t residentFiles() const { return m_residents.size(); }

private:
    struct Place {
        Layer* layer;
        Tile* tile;
        TileContent* content;
    };
    struct Resident : Place {
        size_t bytes;
    };
    struct Budgeted {
        View view;
        Streaming streaming;
        size_t budget;

        bool operator==(const Budgeted&) const = default;
    };
    struct Resampling {
        std::shared_ptr<Image> image;
        int skippedLevels;
        Loader::JobId job;
    };

    void close(const Layer* layer);
    void reopen(std::unique_ptr<Layer>& layer, bool revalidate);
    void takeResults();
    void select(const std::optional<View>& view, const Streaming& streaming, bool underPressure);
    void fitBudget(const View& view, const Streaming& streaming);
    void evict();
    void request(const std::optional<View>& view);
    void resampleTextures(const View& view, std::vector<Loader::JobId>& order);
    Loader::JobId submit(Layer& layer, const Selection::Wanted& wanted);

    Sources& m_sources;
    std::shared_ptr<Assets> m_assets = std::make_shared<Assets>();
    Project m_project;
    Credentials m_credentials;
    std::vector<std::unique_ptr<Layer>> m_layers;
    std::unique_ptr<Layer> m_basemap;
    uint64_t m_frame = 1;
    size_t m_missing = 0;
    double m_screenSpaceError = 16; ///< Of the latest selection.
    std::pair<quint64, QString> m_demanded;
    std::unordered_map<Loader::JobId, Place> m_loading;
    std::map<const Image*, Resampling> m_resampling;
    std::vector<Resident> m_residents;

    double m_coarseness = 1;      ///< Multiplies the screen-space error while the view does not fit the budget.
    size_t m_evictedBytes = 0;    ///< Since freed memory was last given back.
    double m_leastCoarseness = 1; ///< That fits the current view.
    std::optional<Budgeted> m_budgeted;
    bool m_texturesAreReduced = false;
    bool m_basemapIsReduced = false;
    Loader m_loader;
};

} // namespace tilescope
