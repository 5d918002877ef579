#include "core/gis/ShapeModel.h"

#include "core/gis/Tessellator.h"
#include "core/metadata/FeatureTable.h"
#include "core/model/VectorLook.h"

namespace tilescope {
namespace {

std::shared_ptr<const FeatureTable> tableOf(const std::shared_ptr<const Shapes>& shapes,
                                            const std::vector<ShapeMember>& members)
{
    const auto rows = std::make_shared<const std::vector<ShapeMember>>(members);
    return std::make_shared<const FeatureTable>(
        members.size(), members.size() * sizeof(ShapeMember), [shapes, rows](FeatureTable::Contents& contents) {
            for (uint32_t column = 0; column < shapes->columns.size(); ++column)
                contents.columns.push_back({shapes->columns[column], [shapes, rows, column](size_t row) {
                                                return shapes->valueOf((*rows)[row].feature, column);
                                            }});
        });
}

class ShapeBuilder {
public:
    ShapeBuilder(const Shapes& shapes, const Geodetic& origin, bool isFlat)
        : m_shapes(shapes), m_origin(wgs84::toCartesian(origin)), m_frame(wgs84::eastNorthUp(origin)), m_isFlat(isFlat)
    {
    }

    dmat4 toWorld() const { return translation(m_origin) * dmat4(m_frame); }

    void add(const ShapeMember& member, size_t id)
    {
        m_id = float(id);
        const std::span<const Shapes::Path> paths = m_shapes.pathsOf(member.feature);
        for (auto path = paths.begin(); path != paths.end();) {
            const auto end = std::find_if(
                path + 1, paths.end(), [](const Shapes::Path& next) { return next.kind != Shapes::Path::Kind::Hole; });
            if (path->kind == Shapes::Path::Kind::Points || path->kind == Shapes::Path::Kind::Line)
                addPointsOrLine(*path, member);
            else
                addPolygon({path, end}, member);
            path = end;
        }
    }

    std::shared_ptr<Model> finish(std::shared_ptr<const FeatureTable> table)
    {
        auto model = std::make_shared<Model>();
        Geometry shared{.vertexCount = m_positions.size(),
                        .features = {FeatureSource::Kind::Attribute, std::move(table)}};
        shared.attributes = {Attribute::fromFloats(std::move(m_positions)),
                             Attribute::fromFloats(std::move(m_ids)).in(Slot::FeatureId)};
        shared.bounds = shared.attributes.front().bounds();
        const VectorLook look{.outlines = std::move(m_outlines), .featureCount = size_t(m_id) + 1};
        look.drawIn(*model, shared, Topology::Triangles, std::move(m_triangles));
        look.drawIn(*model, shared, Topology::Lines, std::move(m_lines));
        look.drawIn(*model, shared, Topology::Points, std::move(m_points));
        model->lacksColors = true;
        return model;
    }

private:
    dvec3 local(const dvec3& place, double raise) const
    {
        return (wgs84::toCartesian({place.x, place.y, place.z + raise}) - m_origin) * m_frame;
    }

    uint32_t addVertex(const dvec3& position)
    {
        m_positions.emplace_back(position);
        m_ids.push_back(m_id);
        return uint32_t(m_positions.size() - 1);
    }

    void addPointsOrLine(const Shapes::Path& path, const ShapeMember& member)
    {
        for (uint32_t at = 0; at < path.count; ++at) {
            const uint32_t vertex = addVertex(local(m_shapes.verticesOf(path)[at], member.base));
            if (path.kind == Shapes::Path::Kind::Points)
                m_points.push_back(vertex);
            else if (at > 0)
                m_lines.insert(m_lines.end(), {vertex - 1, vertex});
        }
    }

    void addPolygon(std::span<const Shapes::Path> rings, const ShapeMember& member)
    {
        // A flat polygon may be too large for any plane, so it is cut up in degrees.
        const double top = member.base + member.extrusion;
        m_corners.clear();
        m_ends.clear();
        for (const Shapes::Path& ring : rings) {
            for (const dvec3& place : m_shapes.verticesOf(ring))
                m_corners.push_back(m_isFlat ? place : local(place, top));
            m_ends.push_back(uint32_t(m_corners.size()));
        }
        const auto first = uint32_t(m_positions.size());
        for (const uint32_t corner : m_tessellator.triangulate(m_corners, m_ends))
            m_triangles.push_back(first + corner);
        for (const dvec3& corner : m_corners)
            addVertex(m_isFlat ? local(corner, 0) : corner);

        uint32_t start = first;
        for (const Shapes::Path& ring : rings) {
            for (uint32_t at = 0; at < ring.count && member.extrusion == 0; ++at)
                m_outlines.insert(m_outlines.end(), {start + at, start + (at + 1) % ring.count});
            if (member.extrusion > 0)
                addWalls(ring, start, member.base);
            start += ring.count;
        }
    }

    void addWalls(const Shapes::Path& ring, uint32_t tops, double base)
    {
        const auto feet = uint32_t(m_positions.size());
        for (uint32_t at = 0; at < ring.count; ++at) {
            addVertex(local(m_shapes.verticesOf(ring)[at], base));
            const uint32_t next = (at + 1) % ring.count;
            m_triangles.insert(m_triangles.end(),
                               {feet + at, feet + next, tops + next, feet + at, tops + next, tops + at});
        }
    }

    const Shapes& m_shapes;
    const dvec3 m_origin;
    const dmat3 m_frame;
    const bool m_isFlat;
    Tessellator m_tessellator;
    float m_id = 0;

    std::vector<vec3> m_positions;
    std::vector<float> m_ids;
    std::vector<uint32_t> m_triangles;
    std::vector<uint32_t> m_outlines;
    std::vector<uint32_t> m_lines;
    std::vector<uint32_t> m_points;

    // Of one polygon, kept for their memory.
    std::vector<dvec3> m_corners;
    std::vector<uint32_t> m_ends;
};

} // namespace

QList<dvec3> outlineOfFeature(const Shapes& shapes, size_t feature)
{
    // Each ring goes out from the first corner and back to it, and those ways cancel out.
    QList<dvec3> corners;
    for (const Shapes::Path& path : shapes.pathsOf(feature)) {
        if (path.kind != Shapes::Path::Kind::Ring && path.kind != Shapes::Path::Kind::Hole)
            continue;
        const qsizetype first = corners.size();
        for (const dvec3& place : shapes.verticesOf(path))
            corners.append(wgs84::toCartesian({place.x, place.y}));
        corners += first ? QList{corners[first], corners[0]} : QList{corners[0]};
    }
    return corners;
}

std::pair<std::shared_ptr<Model>, dmat4> modelOfShapes(const std::shared_ptr<const Shapes>& shapes,
                                                       const std::vector<ShapeMember>& members, bool isFlat,
                                                       const std::shared_ptr<MemoryLedger>& ledger)
{
    const ShapeMember& middle = members[members.size() / 2];
    const dvec3 origin = shapes->vertices[shapes->pathsOf(middle.feature).front().first];
    ShapeBuilder builder(*shapes, {origin.x, origin.y, origin.z + middle.base}, isFlat);
    for (size_t id = 0; id < members.size(); ++id)
        builder.add(members[id], id);
    const std::shared_ptr<Model> model = builder.finish(tableOf(shapes, members));
    model->finish(ledger);
    return {model, builder.toWorld()};
}

} // namespace tilescope
