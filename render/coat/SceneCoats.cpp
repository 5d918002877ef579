#include "render/coat/SceneCoats.h"

namespace tilescope {
namespace {

/// Photogrammetry has its own ground, which is newer and finer than a terrain's.
bool bringsGround(const FrameItem& item)
{
    return item.tint.a == 1 && std::ranges::any_of(item.part->model->geometries, [](const Geometry& geometry) {
               return geometry.hasBakedLight && geometry.topology == Topology::Triangles;
           });
}

class CoatFormer {
public:
    CoatFormer(Frame& frame, const Scene& scene, const std::vector<SceneItem>& items)
        : m_frame(frame), m_scene(scene), m_items(items)
    {
    }

    void run()
    {
        takeDrapes();
        std::map<const Layer*, std::optional<size_t>> cuts;
        for (FrameItem& item : m_frame.items) {
            const Layer& layer = layerOf(item);
            std::vector<const Layer*> drapes;
            std::ranges::copy_if(m_order, std::back_inserter(drapes),
                                 [&](const Layer* drape) { return m_scene.liesOn(*drape, layer, item.part); });
            item.coat = coatOf(drapes);
            const auto [cut, isNew] = cuts.try_emplace(&layer);
            if (isNew)
                cut->second = cutOf(layer);
            item.cut = cut->second;
            item.holes = item.cut ? &layer.settings().holes : nullptr;
        }
        if (!m_hasTerrain) {
            m_frame.groundCoat = coatOf(m_order);
            m_frame.groundHeight = m_scene.bareGroundHeight();
        }
    }

private:
    const Layer& layerOf(const FrameItem& item) const { return *m_items[item.source].layer; }

    void takeDrapes()
    {
        // Without terrain, the basemap is the globe itself.
        std::erase_if(m_frame.items, [this](const FrameItem& item) {
            const Layer& layer = layerOf(item);
            if (item.part->stance != Part::Stance::Draped || (layer.isBasemap() && !m_hasTerrain))
                return false;
            if (!m_drapes.contains(&layer))
                m_order.insert(layer.isBasemap() ? m_order.begin() : m_order.end(), &layer);
            std::vector<FrameItem>& drapes = m_drapes[&layer];
            const auto added = drapes.insert(m_items[item.source].isBackfill ? drapes.begin() : drapes.end(), item);
            added->rank = FrameItem::Rank::Normal;
            added->isTwoSided = true;
            added->heightRamp = nullptr;
            return true;
        });
    }

    std::optional<size_t> coatOf(const std::vector<const Layer*>& drapes)
    {
        if (drapes.empty())
            return std::nullopt;
        const auto [known, isNew] = m_coats.try_emplace(drapes, m_frame.coats.size());
        if (!isNew)
            return known->second;
        Coat& coat = m_frame.coats.emplace_back();
        for (size_t stratum = 0; stratum < drapes.size(); ++stratum) {
            for (const FrameItem& item : m_drapes[drapes[stratum]])
                coat.items.emplace_back(item).stratum = int(stratum);
        }
        return known->second;
    }

    /// Its holes. A terrain also gives way to photogrammetry, and to a terrain of a smaller area.
    std::optional<size_t> cutOf(const Layer& layer)
    {
        Coat cut{.cuts = true};
        if (const Part* holes = layer.holes())
            cut.items.push_back({.part = holes, .toWorld = dmat4(1)});
        for (const FrameItem& item : layer.kind() == SourceKind::Terrain ? m_frame.items : std::vector<FrameItem>()) {
            const Layer& other = layerOf(item);
            const bool isSmaller = item.isTerrain && other.bounds()->radius() < layer.bounds()->radius();
            if (isSmaller || (!other.facts() && bringsGround(item)))
                cut.items.push_back(
                    {.part = item.part, .toWorld = item.toWorld, .colors = item.colors, .isTwoSided = true});
        }
        if (cut.items.empty() || !m_frame.ground.isGlobe)
            return std::nullopt;
        m_frame.coats.push_back(std::move(cut));
        return m_frame.coats.size() - 1;
    }

    Frame& m_frame;
    const Scene& m_scene;
    const std::vector<SceneItem>& m_items;
    const bool m_hasTerrain = !m_scene.terrains().empty();
    std::vector<const Layer*> m_order; ///< Of the layers that have draped items, the lowest first.
    std::map<const Layer*, std::vector<FrameItem>> m_drapes;
    std::map<std::vector<const Layer*>, size_t> m_coats;
};

} // namespace

void formCoats(Frame& frame, const Scene& scene, const std::vector<SceneItem>& items)
{
    CoatFormer(frame, scene, items).run();
}

} // namespace tilescope
