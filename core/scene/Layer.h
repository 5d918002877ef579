#pragma once

#include "core/net/Access.h"
#include "core/scene/LayerBounds.h"
#include "core/scene/Outline.h"
#include "core/scene/ProblemList.h"
#include "core/scene/Styler.h"
#include "core/source/SourceSetup.h"
#include "core/store/TileStore.h"

#include <set>

namespace tilescope {

/// One open source: its settings, its place in the world, its look and its problems. It holds no tiles; the queries
/// that do tell it what they find. It belongs to the scene's thread.
class Layer {
public:
    Layer(TileStore& store, const LayerSettings& settings, Credentials credentials, bool revalidate);
    Layer(TileStore& store, const Basemap& basemap);
    ~Layer();

    const LayerSettings& settings() const { return m_settings; }
    /// The settings must share their tiles with the present ones.
    void apply(const LayerSettings& settings);
    bool isBasemap() const { return m_isBasemap; }

    /// A tileset, until its first file says otherwise.
    SourceKind kind() const { return m_facts ? m_facts->kind : SourceKind::Tileset; }
    /// Null for a tileset.
    const SourceFacts* facts() const { return m_facts.get(); }
    /// Terrain and imagery have none, so no style applies to them.
    bool hasFeatures() const { return kind() == SourceKind::Tileset || kind() == SourceKind::Vectors; }
    /// Whether some of it lies on whatever ground there is.
    bool restsOnGround() const;
    /// It is replaced when the trees that were grown from it no longer hold.
    const std::shared_ptr<const Dataset>& dataset() const { return m_dataset; }
    const std::shared_ptr<Access>& access() const { return m_dataset->access; }
    /// Has all content decoded again.
    void forgetContent();

    /// Has its solids built on this terrain, unless they are already. Returns whether it is read again for that.
    bool standOn(const QList<LayerSettings>& terrains, const GroundHeights& heights);

    /// Whether the source's first file has arrived or failed.
    bool isSettled() const { return m_isSettled; }
    /// Why the source could not be opened.
    const std::optional<Failure>& failure() const { return m_failure; }
    /// False when its settings leave nothing to load.
    bool isUsable() const { return m_isUsable; }
    /// Whether its source or its style fails as a whole.
    bool isFaulty() const { return m_failure || m_hasFaultyStyle; }

    const Georeference& georeference() const { return m_georeference; }
    /// What other settings would make of it. Throws a Failure when their coordinate system cannot be used.
    Georeference georeferenceUnder(const LayerSettings& settings) const;
    /// In the world. Unknown until it is open.
    std::optional<Volume> bounds() const { return m_bounds.inWorld(m_georeference); }
    bool isGeoreferenced() const;
    bool isSearching() const { return m_bounds.isSearching(); }
    /// Whether its content has given no cause to doubt its volumes.
    bool trustsBounds() const { return !m_bounds.isDisplaced() && !isSearching(); }
    bool obeysRequestVolumes() const { return !m_bounds.ignoresRequestVolumes() && !isSearching(); }
    /// As LayerBounds::review().
    bool reviewBounds(const Tile& top, const std::vector<const Tile*>& drawn);

    Outline& outline() { return m_outline; }
    /// What to frame: its outline, or until that is known, the corners of its bounds.
    std::vector<dvec3> placesToShow() const;
    /// Whether any content so far is to be lit, and so casts a shadow under the default sun.
    bool hasUnbakedContent() const { return m_hasUnbakedContent; }

    /// Raises SourceFacts::placesOnGround to these heights. Returns whether to frame it again.
    bool outlineOnGround(const std::function<double(const dvec3&)>& heightAt);
    /// Of the feet of a tileset's content, once a view has found it. What lies on the bare ground lies that high.
    std::optional<double> footHeight;
    /// Its holes, as a flat shape. Null without any.
    const Part* holes() const { return m_holes ? &*m_holes : nullptr; }

    Styler& styler() { return m_styler; }
    const Appearance& appearance() const { return m_styler.appearance(); }

    // What queries tell it.
    void noteLoaded(const Tile& tile, const TileContent& content);
    void noteFailed(const Tile& tile, const TileContent& content, const Failure& failure);
    /// Without a file, the problem is laid to the tileset that lists the tile.
    void report(Problem problem, const Tile& tile, const QString& file = {});
    void noteChecked(const Problem& problem) { m_problems.addChecked(problem); }
    /// Before failed files are tried again.
    void forgetFailures(bool onlyUnreachable);

    const ProblemList& problems() const { return m_problems; }
    QString nameOf(const Tile& tile, const TileContent& content) const;

private:
    void open(Dataset dataset);
    void giveUp(const QString& cause, const Failure& failure);
    void applyStyle();
    void keepGeometry();
    void cutHoles();
    void learnFacts(const std::shared_ptr<const SourceFacts>& facts);
    void place();

    TileStore& m_store;
    LayerSettings m_settings;
    const bool m_isBasemap = false;
    std::shared_ptr<const Dataset> m_dataset;
    QUrl m_url; ///< Of its first file, after redirects and inside a package.
    bool m_isSettled = false;
    bool m_isUsable = true;
    bool m_hasFaultyStyle = false;
    std::optional<Failure> m_failure;

    SourceSetup m_setup;
    std::shared_ptr<const Crs> m_heightDatum;
    std::shared_ptr<const SourceFacts> m_facts;
    QList<LayerSettings> m_terrains; ///< That it stands on.
    std::optional<Part> m_holes;
    bool m_hasUnbakedContent = false;
    bool m_hasDrapedContent = false;
    LayerBounds m_bounds;
    Outline m_outline;
    Georeference m_georeference;
    Styler m_styler{m_store.ledger()};
    ProblemList m_problems;
    std::set<Digest> m_failedKeys; ///< Of files whose problems go when they load after all.
};

} // namespace tilescope
