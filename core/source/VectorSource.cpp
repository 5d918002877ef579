#include "core/source/VectorSource.h"

#include "core/gis/ShapeModel.h"
#include "core/source/Tile.h"

namespace tilescope {
namespace {

/// Few enough to leave out what is off screen, and enough to keep the calls to the driver few.
constexpr size_t mostFeaturesOfTile = 4096;
constexpr size_t mostPlacesToShow = 256;

struct ShapeTile {
    std::vector<ShapeMember> members;
    Part::Stance stance;
    Volume bounds;
};

/// Longitude, latitude and height.
Box extentOf(const Shapes& shapes, const ShapeMember& member)
{
    Box box;
    for (const Shapes::Path& path : shapes.pathsOf(member.feature)) {
        for (const dvec3& vertex : shapes.verticesOf(path))
            box.add(vertex);
    }
    box.low.z += member.base;
    box.high.z += member.base + member.extrusion;
    return box;
}

Volume volumeAround(const Box& extent)
{
    Volume volume =
        Volume::fromPatch([&](const dvec2& at) { return glm::mix(dvec2(extent.low), dvec2(extent.high), at); },
                          extent.low.z, extent.high.z);
    // Metres, so that a lone point has a volume, and some surroundings to be seen in.
    constexpr double leastHalf = 25;
    volume.half = glm::max(volume.half, dvec3(leastHalf, leastHalf, 0.01));
    return volume;
}

struct PlacedMember {
    ShapeMember member;
    Box extent;
};

/// Halves the members along their longer side until they fit into tiles.
void addTiles(std::span<PlacedMember> members, Part::Stance stance, std::vector<ShapeTile>& tiles)
{
    Box extent;
    for (const PlacedMember& placed : members)
        extent.add(placed.extent);
    if (members.size() > mostFeaturesOfTile) {
        const int axis = extent.size().x * std::cos(glm::radians(extent.center().y)) > extent.size().y ? 0 : 1;
        const size_t half = members.size() / 2;
        // The feature's number settles ties, so that marks in a project find the same tiles again.
        std::ranges::nth_element(members, members.begin() + qsizetype(half), {}, [axis](const PlacedMember& placed) {
            return std::pair(placed.extent.center()[axis], placed.member.feature);
        });
        addTiles(members.first(half), stance, tiles);
        addTiles(members.subspan(half), stance, tiles);
    } else if (!members.empty()) {
        ShapeTile& tile = tiles.emplace_back(ShapeTile{{}, stance, volumeAround(extent)});
        for (const PlacedMember& placed : members)
            tile.members.push_back(placed.member);
        std::ranges::sort(tile.members, {}, &ShapeMember::feature);
    }
}

/// Those that have geometry, with the heights of their solids.
std::vector<ShapeMember> membersOf(const Shapes& shapes, const QString& extrusion)
{
    const qsizetype column = extrusion.isEmpty() ? -1 : shapes.columns.indexOf(extrusion);
    if (!extrusion.isEmpty() && column < 0)
        fail(Tr::tr("no feature has the property \"%1\"; there are: %2").arg(extrusion, shapes.columns.join(", ")));
    // Metres: the top of the atmosphere, for a diagram of some quantity.
    constexpr double tallest = 1e6;
    std::vector<ShapeMember> members;
    for (uint32_t feature = 0; feature < shapes.features.size(); ++feature) {
        const std::span<const Shapes::Path> paths = shapes.pathsOf(feature);
        const bool isPolygon = !paths.empty() && paths.front().kind == Shapes::Path::Kind::Ring;
        const double height = isPolygon && column >= 0 ? shapes.valueOf(feature, uint32_t(column)).toDouble() : 0;
        if (!paths.empty())
            members.push_back({.feature = feature, .extrusion = height > 0 ? float(std::min(height, tallest)) : 0});
    }
    return members;
}

/// Sets each on the lowest ground under some of its corners. The base is NaN where there is no terrain.
void standOnGround(const Shapes& shapes, const std::vector<ShapeMember*>& solids, const GroundHeights& ground)
{
    constexpr size_t corners = 4;
    std::vector<Geodetic> places;
    for (const ShapeMember* solid : solids) {
        const std::span<const dvec3> ring = shapes.verticesOf(shapes.pathsOf(solid->feature).front());
        for (size_t corner = 0; corner < corners; ++corner)
            places.push_back({ring[corner * ring.size() / corners].x, ring[corner * ring.size() / corners].y});
    }
    const std::vector<double> heights =
        ground && !places.empty() ? ground(places) : std::vector<double>(places.size(), NAN);
    for (size_t index = 0; index < solids.size(); ++index) {
        solids[index]->base = NAN;
        for (size_t corner = 0; corner < corners; ++corner)
            solids[index]->base = std::fmin(solids[index]->base, float(heights[corners * index + corner]));
    }
}

std::vector<ShapeTile> tilesOf(const Shapes& shapes, const SourceSetup& setup)
{
    std::vector<ShapeMember> members = membersOf(shapes, setup.reading.extrusion);
    std::vector<ShapeMember*> solids;
    for (ShapeMember& member : members) {
        if (member.extrusion > 0 && !shapes.features[member.feature].hasHeights)
            solids.push_back(&member);
    }
    standOnGround(shapes, solids, setup.ground);

    std::map<Part::Stance, std::vector<PlacedMember>> groups;
    for (ShapeMember& member : members) {
        const bool isFlat = !shapes.features[member.feature].hasHeights && member.extrusion == 0;
        const auto stance = isFlat                    ? Part::Stance::Draped
                            : std::isnan(member.base) ? Part::Stance::Standing
                                                      : Part::Stance::Own;
        member.base = stance == Part::Stance::Own ? member.base : 0;
        groups[stance].push_back({member, extentOf(shapes, member)});
    }
    std::vector<ShapeTile> tiles;
    for (auto& [stance, group] : groups)
        addTiles(group, stance, tiles);
    return tiles;
}

/// All that the tiles of one file share.
struct VectorData {
    std::shared_ptr<const Shapes> shapes;
    std::vector<ShapeTile> tiles;
    Charge charge;
};

class ShapeTileSource : public TileSource {
public:
    ShapeTileSource(std::shared_ptr<const VectorData> data, size_t index) : m_data(std::move(data)), m_index(index) {}

    Decoder decoderOf(const TileContent&) const override
    {
        return [data = m_data, index = m_index](const Resource&, const DecodeContext& context, Loaded& loaded) {
            const ShapeTile& tile = data->tiles[index];
            const auto [model, toWorld] =
                modelOfShapes(data->shapes, tile.members, tile.stance == Part::Stance::Draped, context.assets.ledger);
            loaded.format = "features";
            loaded.parts = {context.partOf(model, toWorld)};
            loaded.parts.front().stance = tile.stance;
            loaded.outlineOf = [data, index](size_t id) {
                return outlineOfFeature(*data->shapes, data->tiles[index].members.at(id).feature);
            };
        };
    }

private:
    const std::shared_ptr<const VectorData> m_data;
    const size_t m_index;
};

/// Both the branch, and the source of its root.
class VectorRoot : public Branch, public TileSource, public std::enable_shared_from_this<VectorRoot> {
public:
    explicit VectorRoot(std::shared_ptr<const VectorData> data) : m_data(std::move(data)) {}

    void graft(Tile& link, uint32_t number, Problems& problems) const override
    {
        link.addChild(number, problems, [this](Tile& root) {
            root.source = shared_from_this();
            root.geometricError = 1e12;
            root.isGeographic = root.isOnEarth = root.isAdditive = true;
        });
    }

    size_t bytes() const override { return m_data->charge.bytes(); }
    bool hasChildren() const override { return true; }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        for (uint32_t number = 0; number < m_data->tiles.size(); ++number) {
            tile.addChild(number, problems, [&](Tile& child) {
                child.source = std::make_shared<ShapeTileSource>(m_data, number);
                child.bounds = m_data->tiles[number].bounds;
                child.stance = m_data->tiles[number].stance;
                child.isUnbounded = false;
                child.geometricError = 0;
                child.contents.emplace_back();
            });
        }
    }

private:
    const std::shared_ptr<const VectorData> m_data;
};

SourceFacts factsOfVectors(const VectorData& data, const Projection& projection)
{
    const Shapes& shapes = *data.shapes;
    SourceFacts facts{.kind = SourceKind::Vectors, .attributes = shapes.columns};
    for (size_t index = 0; index < data.tiles.size(); index += data.tiles.size() / mostPlacesToShow + 1) {
        const ShapeTile& tile = data.tiles[index];
        std::ranges::copy(
            tile.bounds.corners(),
            std::back_inserter(tile.stance == Part::Stance::Own ? facts.placesInSpace : facts.placesOnGround));
    }
    for (const QString& table : shapes.tables.size() > 1 ? shapes.tables : QStringList())
        facts.parts.append({table, table});
    facts.summary = {
        {"crs", projection.name()}, {"features", qulonglong(shapes.features.size())}, {"properties", shapes.columns}};
    return facts;
}

} // namespace

void decodeGeoJsonContent(const Json& root, const DecodeContext& context, Loaded& loaded)
{
    Shapes read = shapesOfGeoJson(root);
    read.project(Projection());
    for (const Problem& problem : read.problems.list())
        loaded.problems.add(problem);
    const auto shapes = std::make_shared<const Shapes>(std::move(read));
    const std::vector<ShapeMember> members = membersOf(*shapes, {});
    if (members.empty())
        return;
    // One feature with heights makes those at 0 mean 0 too.
    const bool isFlat = std::ranges::none_of(shapes->features, &Shapes::Feature::hasHeights);
    const auto [model, toWorld] = modelOfShapes(shapes, members, isFlat, context.assets.ledger);
    model->charge = Charge(context.assets.ledger, model->charge.bytes() + shapes->bytes());
    loaded.parts = {context.partOnEarth(model, toWorld)};
    loaded.outlineOf = [shapes, members](size_t id) { return outlineOfFeature(*shapes, members.at(id).feature); };
}

void openVectors(Shapes shapes, const SourceSetup& setup, const DecodeContext& context, Loaded& loaded)
{
    const Projection projection = setup.projectionFor(shapes.crs, shapes.heightDatum);
    for (Shapes::Feature& feature : shapes.features)
        feature.hasHeights &= !setup.reading.isFlattened;
    shapes.project(projection);
    for (const Problem& problem : shapes.problems.list())
        loaded.problems.add(problem);
    if (shapes.paths.empty() && !loaded.problems.hasErrors())
        loaded.problems.repaired(Tr::tr("the file holds nothing to draw"), Tr::tr("Leave empty files out."));

    const auto data = std::make_shared<VectorData>();
    data->shapes = std::make_shared<const Shapes>(std::move(shapes));
    data->charge = Charge(context.assets.ledger, data->shapes->bytes());
    data->tiles = tilesOf(*data->shapes, setup);
    loaded.facts = std::make_shared<SourceFacts>(factsOfVectors(*data, projection));
    loaded.branch = std::make_shared<VectorRoot>(data);
}

} // namespace tilescope
