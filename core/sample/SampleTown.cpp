#include "core/sample/SampleTown.h"

#include "core/base/Result.h"
#include "core/geo/Ellipsoid.h"
#include "core/gltf/GlbWriter.h"
#include "core/model/Color.h"
#include "core/sample/TownPlan.h"

#include <QJsonDocument>

namespace tilescope {
namespace {

using namespace town;

constexpr int finestLevel = 3;
constexpr float lampHeight = 7;
constexpr Geodetic site{5.35, 52.75, 0};

/// Flat-shaded faces with vertex colours. Takes z-up coordinates and stores glTF's y-up.
class Faces {
public:
    float featureId = 0;

    void polygon(std::initializer_list<vec3> corners, const vec3& srgb)
    {
        const vec3* c = corners.begin();
        const vec3 normal = glm::normalize(glm::cross(c[1] - c[0], c[2] - c[0]));
        const auto first = uint32_t(m_positions.size());
        for (const vec3& corner : corners) {
            m_positions.emplace_back(corner.x, corner.z, -corner.y);
            m_normals.emplace_back(normal.x, normal.z, -normal.y);
            m_colors.emplace_back(linearFromSrgb(glm::min(srgb, 1.0F)) * 65535.0F, 65535);
            m_ids.push_back(featureId);
        }
        for (uint32_t corner = 2; corner < corners.size(); ++corner)
            m_indices.insert(m_indices.end(), {first, first + corner - 1, first + corner});
    }

    void floor(const vec2& low, const vec2& high, float z, const vec3& color)
    {
        polygon({{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}, color);
    }

    void wall(const vec2& from, const vec2& to, float bottom, float top, const vec3& color)
    {
        polygon({{from, bottom}, {to, bottom}, {to, top}, {from, top}}, color);
    }

    template <typename Side>
    static void aroundRectangle(const vec2& low, const vec2& high, Side&& side)
    {
        const std::array<vec2, 4> corners{low, vec2(high.x, low.y), high, vec2(low.x, high.y)};
        for (size_t at = 0; at < 4; ++at)
            side(corners[at], corners[(at + 1) % 4]);
    }

    void box(const vec2& low, const vec2& high, float bottom, float top, const vec3& sides, const vec3& lid)
    {
        aroundRectangle(low, high, [&](const vec2& from, const vec2& to) { wall(from, to, bottom, top, sides); });
        floor(low, high, top, lid);
    }

    void writeTo(GlbWriter& glb, QJsonArray& primitives, int material, const QJsonObject& featureIds = {}) const
    {
        if (m_indices.empty())
            return;
        Box bounds;
        for (const vec3& position : m_positions)
            bounds.add(position);
        QJsonObject attributes{
            {"POSITION", glb.addAccessor(GlbWriter::bytesOf(m_positions), 5126, "VEC3", m_positions.size(),
                                         {{"min", toJsonArray(bounds.low)}, {"max", toJsonArray(bounds.high)}})},
            {"NORMAL", glb.addFloats(m_normals)},
            {"COLOR_0",
             glb.addAccessor(GlbWriter::bytesOf(m_colors), 5123, "VEC4", m_colors.size(), {{"normalized", true}})}};
        QJsonObject primitive{
            {"material", material},
            {"indices", glb.addAccessor(GlbWriter::bytesOf(m_indices), 5125, "SCALAR", m_indices.size())}};
        if (!featureIds.isEmpty()) {
            attributes.insert("_FEATURE_ID_0", glb.addFloats(m_ids));
            primitive.insert("extensions",
                             QJsonObject{{"EXT_mesh_features", QJsonObject{{"featureIds", QJsonArray{featureIds}}}}});
        }
        primitive.insert("attributes", attributes);
        primitives.append(primitive);
    }

private:
    std::vector<vec3> m_positions;
    std::vector<vec3> m_normals;
    std::vector<glm::u16vec4> m_colors;
    std::vector<float> m_ids;
    std::vector<uint32_t> m_indices;
};

void addRoof(Faces& faces, const Building& building)
{
    const float eaves = building.eavesHeight();
    const vec2 middle = (building.low + building.high) / 2.0F;
    const auto ridgeAbove = [&](const vec2& corner) {
        return vec3(building.roof == Building::Roof::GableAlongX ? corner.x : middle.x,
                    building.roof == Building::Roof::GableAlongY ? corner.y : middle.y, eaves + building.roofHeight());
    };
    Faces::aroundRectangle(building.low, building.high, [&](const vec2& from, const vec2& to) {
        if (ridgeAbove(from) != ridgeAbove(to))
            faces.polygon({{from, eaves}, {to, eaves}, ridgeAbove(to), ridgeAbove(from)}, building.roofColor);
        else
            faces.polygon({{from, eaves}, {to, eaves}, ridgeAbove(to)},
                          building.roof == Building::Roof::Spire ? building.roofColor : building.wallColor);
    });
}

void addWindows(Faces& faces, const Building& building, bool asBands)
{
    Faces::aroundRectangle(building.low - 0.06F, building.high + 0.06F, [&](const vec2& from, const vec2& to) {
        const int columns = asBands ? 1 : int(glm::distance(from, to) / 3);
        const float margin = asBands ? 0.06F : 0.28F;
        for (int floor = 0; floor < building.floors; ++floor) {
            for (int column = 0; column < columns; ++column) {
                const vec2 left = glm::mix(from, to, (float(column) + margin) / float(columns));
                const float sill = 3.2F * float(floor) + 1.3F;
                faces.wall(left, glm::mix(from, to, (float(column) + 1 - margin) / float(columns)), sill, sill + 1.6F,
                           vec3(0.24, 0.32, 0.40) + 0.12F * randomAt(left, floor));
            }
        }
    });
}

void addBuilding(Faces& faces, const Building& building, int level)
{
    const bool hasRoof = building.roof != Building::Roof::Flat && level > 0;
    const float top = building.eavesHeight() + (hasRoof ? 0 : building.roofHeight() / 2);
    faces.box(building.low, building.high, 0, top, building.wallColor, building.roofColor);
    if (hasRoof)
        addRoof(faces, building);
    else if (level > 0)
        faces.box(building.low + 3.0F, building.low + 7.0F, top, top + 2.4F, building.wallColor * 0.9F,
                  building.roofColor * 1.1F);
    const bool isTower = building.floors > 7;
    if (level == finestLevel || (isTower && level > 0))
        addWindows(faces, building, isTower);
}

void addTree(Faces& faces, const vec3& tree, int sides)
{
    const vec2 at = tree;
    const vec3 green = vec3(0.28, 0.47, 0.25) + vec3(0.16, 0.12, 0.04) * randomAt(at, 30);
    const auto ring = [&](int side, float radius, float height) {
        const float angle = 2 * float(pi) * (float(side) / float(sides) + randomAt(at, 31));
        return vec3(at + tree.z * radius * vec2(std::cos(angle), std::sin(angle)), tree.z * height);
    };
    faces.box(at - 0.25F, at + 0.25F, 0, tree.z * 0.3F, {0.38, 0.29, 0.22}, green);
    for (int side = 0; side < sides; ++side) {
        faces.polygon({ring(side, 0, 0.22F), ring(side + 1, 0.34F, 0.45F), ring(side, 0.34F, 0.45F)}, green * 0.85F);
        faces.polygon({ring(side, 0.34F, 0.45F), ring(side + 1, 0.34F, 0.45F), ring(side + 1, 0.25F, 0.8F),
                       ring(side, 0.25F, 0.8F)},
                      green);
        faces.polygon({ring(side, 0.25F, 0.8F), ring(side + 1, 0.25F, 0.8F), ring(side, 0, 1)}, green * 1.08F);
    }
}

void addScenery(Faces& faces, const Block& block, int level)
{
    constexpr vec3 asphalt(0.40, 0.41, 0.43);
    constexpr vec3 paving(0.74, 0.72, 0.68);
    constexpr vec3 grass(0.50, 0.64, 0.38);
    const vec2 low = block.corner;
    const vec2 high = low + blockSize;
    const auto band = [&](float outer, float inner, const vec3& color) {
        faces.floor(low + outer, {high.x - outer, low.y + inner}, 0, color);
        faces.floor({low.x + outer, high.y - inner}, high - outer, 0, color);
        faces.floor({low.x + outer, low.y + inner}, {low.x + inner, high.y - inner}, 0, color);
        faces.floor({high.x - inner, low.y + inner}, {high.x - outer, high.y - inner}, 0, color);
    };
    band(0, streetHalfWidth, asphalt);
    band(streetHalfWidth, 8, paving);
    const bool isGreen =
        block.kind == Block::Kind::Houses || block.kind == Block::Kind::Park || block.kind == Block::Kind::Canal;
    faces.floor(low + 8.0F, high - 8.0F, 0, isGreen ? grass * (0.94F + 0.1F * randomAt(low, 32)) : paving * 1.06F);
    if (block.kind == Block::Kind::Canal)
        faces.floor(low + vec2(streetHalfWidth, 14), high - vec2(streetHalfWidth, 14), 0.1F, {0.30, 0.53, 0.68});
    for (size_t tree = 0; tree < block.trees.size() && level > 0; ++tree)
        addTree(faces, block.trees[tree], 2 + level);
    for (size_t lamp = 0; lamp < block.lamps.size() && level == finestLevel; ++lamp)
        faces.box(block.lamps[lamp] - 0.09F, block.lamps[lamp] + 0.09F, 0, lampHeight - 0.4F, vec3(0.25), vec3(0.25));
}

QJsonObject propertyTable(GlbWriter& glb, const std::vector<Building>& buildings)
{
    QJsonObject types;
    QJsonObject columns;
    const auto addText = [&](const char* name, QString Building::* member) {
        QByteArray text;
        std::vector<uint32_t> offsets{0};
        for (const Building& building : buildings)
            offsets.push_back(uint32_t(text.append((building.*member).toUtf8()).size()));
        types.insert(name, QJsonObject{{"type", "STRING"}});
        columns.insert(name, QJsonObject{{"values", glb.addView(text)},
                                         {"stringOffsets", glb.addView(GlbWriter::bytesOf(offsets))}});
    };
    const auto addNumber = [&](const char* name, const char* type, auto valueOf) {
        std::vector<decltype(valueOf(buildings.front()))> values;
        std::transform(buildings.begin(), buildings.end(), std::back_inserter(values), valueOf);
        types.insert(name, QJsonObject{{"type", "SCALAR"}, {"componentType", type}});
        columns.insert(name, QJsonObject{{"values", glb.addView(GlbWriter::bytesOf(values))}});
    };
    addText("id", &Building::id);
    addText("address", &Building::address);
    addText("use", &Building::use);
    addNumber("floors", "INT32", [](const Building& building) { return building.floors; });
    addNumber("year", "INT32", [](const Building& building) { return building.year; });
    addNumber("height", "FLOAT64", [](const Building& building) {
        return std::round(10.0 * (building.eavesHeight() + building.roofHeight())) / 10;
    });
    return {
        {"schema",
         QJsonObject{{"id", "town"}, {"classes", QJsonObject{{"building", QJsonObject{{"properties", types}}}}}}},
        {"propertyTables",
         QJsonArray{QJsonObject{{"class", "building"}, {"count", qint64(buildings.size())}, {"properties", columns}}}}};
}

QByteArray tileContent(int level, const ivec2& position)
{
    GlbWriter glb;
    Faces scenery;
    Faces built;
    std::vector<Building> buildings;
    QJsonArray roots;
    const int span = blocksAcross >> level;
    for (int index = 0; index < span * span; ++index) {
        const Block block = planBlock(position * span + ivec2(index % span, index / span));
        addScenery(scenery, block, level);
        for (const Building& building : block.buildings) {
            built.featureId = float(buildings.size());
            addBuilding(built, buildings.emplace_back(building), level);
        }
        for (const vec2& lamp : block.lamps) {
            roots.append(
                glb.add("nodes", {{"translation", QJsonArray{lamp.x, lampHeight, -lamp.y}},
                                  {"extensions", QJsonObject{{"KHR_lights_punctual", QJsonObject{{"light", 0}}}}}}));
        }
    }
    const int matte = glb.add("materials", {{"pbrMetallicRoughness", QJsonObject{{"metallicFactor", 0}}}});
    QJsonArray primitives;
    scenery.writeTo(glb, primitives, matte);
    built.writeTo(glb, primitives, matte,
                  {{"featureCount", qint64(buildings.size())}, {"attribute", 0}, {"propertyTable", 0}});
    roots.append(glb.add("nodes", {{"mesh", glb.add("meshes", {{"primitives", primitives}})}}));
    glb.json.insert("scene", glb.add("scenes", {{"nodes", roots}}));
    const QJsonObject lamp{{"type", "point"},
                           {"color", QJsonArray{1, 0.72, 0.4}},
                           {"intensity", 2200},
                           {"range", 32},
                           {"extras", QJsonObject{{"duskToDawn", true}}}};
    QJsonObject extensions{{"KHR_lights_punctual", QJsonObject{{"lights", QJsonArray{lamp}}}}};
    if (!buildings.empty())
        extensions.insert("EXT_structural_metadata", propertyTable(glb, buildings));
    glb.json.insert("extensions", extensions);
    glb.json.insert("extensionsUsed",
                    QJsonArray{"EXT_mesh_features", "EXT_structural_metadata", "KHR_lights_punctual"});
    return glb.finish();
}

/// Returns the tile and raises top to the highest roof in it.
QJsonObject tileJson(int level, const ivec2& position, float& top)
{
    const int span = blocksAcross >> level;
    float ownTop = 16;
    QJsonArray children;
    for (int index = 0; index < 4; ++index) {
        const ivec2 child = position * 2 + ivec2(index % 2, index / 2);
        if (level < finestLevel) {
            children.append(tileJson(level + 1, child, ownTop));
            continue;
        }
        for (const Building& building : planBlock(child).buildings)
            ownTop = std::max(ownTop, building.eavesHeight() + building.roofHeight() + 2.5F);
    }
    top = std::max(top, ownTop);
    const float half = float(span) * blockSize / 2;
    const vec2 center = (vec2(position * span) - blocksAcross / 2.0F) * blockSize + half;
    QJsonObject tile{
        {"boundingVolume",
         QJsonObject{{"box", QJsonArray{center.x, center.y, ownTop / 2, half, 0, 0, 0, half, 0, 0, 0, ownTop / 2}}}},
        {"geometricError", level == finestLevel ? 0 : half / 10},
        {"content", QJsonObject{{"uri", QString("%1/%2/%3.glb").arg(level).arg(position.x).arg(position.y)}}}};
    if (!children.isEmpty())
        tile.insert("children", children);
    return tile;
}

QByteArray tilesetJson()
{
    float top = 0;
    QJsonObject root = tileJson(0, {0, 0}, top);
    root.insert("refine", "REPLACE");
    root.insert("transform", toJsonArray(translation(wgs84::toCartesian(site)) * dmat4(wgs84::eastNorthUp(site))));
    return QJsonDocument({{"asset", QJsonObject{{"version", "1.1"}}}, {"geometricError", 1000}, {"root", root}})
        .toJson(QJsonDocument::Compact);
}

class SampleTown : public Package {
public:
    Bytes read(const QString& entry) override
    {
        if (entry == rootEntry())
            return tilesetJson();
        const QStringList numbers = entry.section('.', 0, 0).split('/');
        const int level = numbers.value(0).toInt();
        const ivec2 position(numbers.value(1).toInt(), numbers.value(2).toInt());
        if (numbers.size() != 3 || level < 0 || level > finestLevel || (position >> level) != ivec2(0))
            fail(Tr::tr("the package has no such entry"), Failure::Kind::Missing);
        return tileContent(level, position);
    }
};

} // namespace

void chooseSampleView(SavedProject& saved)
{
    const QList<LayerSettings>& layers = saved.project.layers;
    if (!saved.camera && layers.size() == 1 && layers.first().source.scheme() == "sample")
        saved.camera = sampleTownView();
}

Camera sampleTownView()
{
    const dmat3 frame = wgs84::eastNorthUp(site);
    Camera camera{.position = wgs84::toCartesian(site) + frame * dvec3(-190, -370, 150)};
    camera.orient(frame, {27, -19});
    return camera;
}

std::shared_ptr<Package> sampleTown()
{
    return std::make_shared<SampleTown>();
}

} // namespace tilescope
