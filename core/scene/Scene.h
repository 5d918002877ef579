#pragma once

#include "core/scene/Layer.h"
#include "core/scene/Sources.h"

namespace tilescope {

/// A project with its layers open. Queries load their tiles. It belongs to one thread.
class Scene {
public:
    explicit Scene(Sources& sources) : m_sources(sources) {}

    Sources& sources() const { return m_sources; }
    const Project& project() const { return m_project; }
    /// Layers whose id, source, headers and coordinate system stay keep their tiles.
    void setProject(const Project& project);
    /// For the layers that are opened or reloaded from now on, and for services that have not opened yet.
    void setCredentials(const Credentials& credentials);
    const Credentials& credentials() const { return m_credentials; }
    /// Reads every source again, past all caches.
    void reload();
    /// Has all content decoded again, after the renderer that took it has gone.
    void forgetContent();
    /// Grows with each of those changes.
    uint64_t revision() const { return m_revision; }

    /// In the project's order. A query keeps a closed one alive until its next update.
    const std::vector<std::shared_ptr<Layer>>& layers() const { return m_layers; }
    Layer* layer(quint64 id) const;
    /// The same, and then the basemap.
    std::vector<std::shared_ptr<Layer>> layersAndBasemap() const;
    /// Those that are visible.
    std::vector<Layer*> terrains() const;
    /// Whether the pictures or flat vectors of one layer lie on a part of another. Without a part, on any.
    bool liesOn(const Layer& drape, const Layer& ground, const Part* part = nullptr) const;
    /// Of the ground where there is no terrain: that of the first tileset's feet.
    double bareGroundHeight() const;
    /// Has extruded polygons built on the present terrain. The function makes what tells its heights.
    void standSolidsOnTerrain(const std::function<GroundHeights()>& heightsOfTerrain);

    /// Of the visible layers. Terrain and imagery count only when there is nothing else, and then the smallest.
    std::optional<Volume> bounds() const;
    /// Layer::placesToShow() of those.
    std::vector<dvec3> placesToShow() const;
    /// Their centre, unless they are too large to have one ground level and one time of day.
    std::optional<dvec3> compactCenter() const;
    Ground ground() const;
    /// The system that the project reads coordinates in. Null for longitude and latitude, or when it cannot be used.
    const Crs* readoutCrs() const { return m_readoutCrs.get(); }
    const std::shared_ptr<const Crs>& sharedReadoutCrs() const { return m_readoutCrs; }

private:
    std::vector<const Layer*> layersToShow() const;
    std::shared_ptr<Layer> opened(const LayerSettings& settings, bool revalidate) const;

    Sources& m_sources;
    Project m_project;
    Credentials m_credentials;
    std::shared_ptr<const Crs> m_readoutCrs;
    std::vector<std::shared_ptr<Layer>> m_layers;
    std::shared_ptr<Layer> m_basemap;
    uint64_t m_revision = 0;
};

} // namespace tilescope
