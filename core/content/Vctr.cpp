#include "core/content/TileFile.h"
#include "core/geo/Ellipsoid.h"
#include "core/metadata/BatchTable.h"
#include "core/model/VectorLook.h"

namespace tilescope {
namespace {

/// Vertices and their features, on the way to one part.
struct VctrVertices {
    std::vector<vec3> positions;
    std::vector<float> ids;

    Geometry geometry() const
    {
        Geometry made{.vertexCount = positions.size(), .features = {FeatureSource::Kind::Attribute}};
        made.attributes = {Attribute::fromFloats(positions), Attribute::fromFloats(ids).in(Slot::FeatureId)};
        made.bounds = made.attributes.front().bounds();
        return made;
    }
};

/// The edges that only one triangle has.
std::vector<uint32_t> rimsOf(const std::vector<uint32_t>& triangles)
{
    std::vector<std::pair<uint32_t, uint32_t>> edges;
    edges.reserve(triangles.size());
    for (size_t corner = 0; corner < triangles.size(); ++corner)
        edges.emplace_back(std::minmax(triangles[corner], triangles[corner - corner % 3 + (corner + 1) % 3]));
    std::ranges::sort(edges);
    std::vector<uint32_t> rims;
    for (size_t at = 0; at < edges.size(); ++at) {
        if ((at == 0 || edges[at - 1] != edges[at]) && (at + 1 == edges.size() || edges[at + 1] != edges[at]))
            rims.insert(rims.end(), {edges[at].first, edges[at].second});
    }
    return rims;
}

class VctrReader {
public:
    VctrReader(const Bytes& bytes, const DecodeContext& context) : m_file(bytes, context.problems), m_context(context)
    {
        // The lengths of the four buffers end the header.
        const auto lengths = bytes.read<std::array<uint32_t, BufferCount>>(28);
        const size_t total = std::accumulate(lengths.begin(), lengths.end(), size_t(0));
        // The indices start at a multiple of four, by padding that no length counts.
        const size_t padding = (m_file.payload.size() - bytes.size()) % 4;
        Bytes rest = m_file.payload.from(total + padding <= m_file.payload.size() ? padding : 0);
        for (size_t buffer = 0; buffer < m_buffers.size(); ++buffer) {
            m_buffers[buffer] = rest.slice(0, lengths[buffer]);
            rest = rest.from(lengths[buffer]);
        }
    }

    std::vector<Part> read()
    {
        if (!m_file.featureTable)
            return {};
        readRegion();
        const std::shared_ptr<Model> areas = polygons();
        const std::shared_ptr<Model> others = linesAndPoints();
        const auto table = m_rows ? readBatchTable(m_file.batchJson, m_file.batchBinary,
                                                   m_file.plausibleRows(m_rows, m_context.problems))
                                  : nullptr;
        std::vector<Part> parts;
        for (const std::shared_ptr<Model>& model : {areas, others}) {
            if (model->draws.empty())
                continue;
            model->lacksColors = true;
            model->highestFeatureId = m_rows - 1;
            model->finish(m_context.assets.ledger);
            Part& part = parts.emplace_back(m_context.partOnEarth(model, translation(m_origin) * dmat4(m_frame)));
            part.batchTable = table;
            // Polygons colour whatever surface is there.
            part.stance = model == areas ? Part::Stance::Draped : Part::Stance::Own;
        }
        return parts;
    }

private:
    enum Buffer { PolygonIndices, PolygonPlaces, LinePlaces, PointPlaces, BufferCount };

    void readRegion()
    {
        const std::vector<Json> stated = m_file.featureTable["REGION"].items();
        const bool lacksHeights = stated.size() == 6 && !stated[4] && !stated[5];
        if (lacksHeights)
            m_context.problems.repaired(Tr::tr("a vector tile's region has no heights"),
                                        Tr::tr("State its lowest and highest height."));
        const std::vector<double> region = lacksHeights ? std::vector<double>{stated[0].number(),
                                                                              stated[1].number(),
                                                                              stated[2].number(),
                                                                              stated[3].number(),
                                                                              0,
                                                                              0}
                                                        : m_file.global("REGION", NumberType::Float, 6);
        if (region.empty())
            fail(Tr::tr("%1 is missing").arg("REGION"));
        m_low = {glm::degrees(region[0]), glm::degrees(region[1]), region[4]};
        m_high = {glm::degrees(region[2]) + (region[2] < region[0] ? 360 : 0), glm::degrees(region[3]), region[5]};
        if (!(glm::length(m_low) + glm::length(m_high) < 1e9))
            fail(Tr::tr("a coordinate is not a number"));
        const Geodetic middle{(m_low.x + m_high.x) / 2, (m_low.y + m_high.y) / 2};
        m_origin = wgs84::toCartesian(middle);
        m_frame = wgs84::eastNorthUp(middle);
    }

    /// A buffer has all of u, then all of v, then any heights, each as the zigzag step from the one before.
    std::vector<vec3> placesIn(Buffer buffer, size_t count) const
    {
        const size_t axes = buffer == PolygonPlaces ? 2 : 3;
        const Bytes& steps = m_buffers[buffer];
        // Polygons are laid out by the buffer's length, which may hold more than they use.
        const size_t stride = buffer == PolygonPlaces ? std::max(steps.size() / 4, count) : count;
        steps.require(0, 2 * axes * stride);
        std::vector<vec3> places(count);
        glm::u16vec3 at(0);
        for (size_t index = 0; index < count; ++index) {
            for (size_t axis = 0; axis < axes; ++axis) {
                const auto step = steps.read<uint16_t>(2 * (axis * stride + index));
                at[int(axis)] = uint16_t(at[int(axis)] + (step >> 1 ^ -(step & 1)));
            }
            const dvec3 place = glm::mix(m_low, m_high, dvec3(at) / 32767.0);
            places[index] = (wgs84::toCartesian({place.x, place.y, axes == 3 ? place.z : 0}) - m_origin) * m_frame;
        }
        return places;
    }

    /// Tilers leave the S off the name.
    Attribute countsOf(const QByteArray& semantic, size_t features) const
    {
        for (const QByteArray& name : {semantic, semantic.chopped(1)}) {
            if (const auto counts = m_file.perFeature(name.constData(), NumberType::UInt32, 1, features))
                return *counts;
        }
        fail(Tr::tr("%1 is missing").arg(QString(semantic)));
    }

    /// For each vertex. Without ids, polygons, lines and points are numbered in this order.
    std::vector<float> idsOf(const char* semantic, size_t features, const Attribute* counts, size_t mostVertices)
    {
        const std::optional<Attribute> stated = m_file.perFeature(semantic, NumberType::UInt16, 1, features);
        std::vector<float> ids;
        for (size_t feature = 0; feature < features; ++feature) {
            const size_t count = counts ? counts->idAt(feature) : 1;
            if (ids.size() + count > mostVertices)
                fail(Tr::tr("the counts of a vector tile go past its data"));
            const double id = stated ? double(stated->idAt(feature)) : double(m_numbered++);
            ids.insert(ids.end(), count, float(id));
            m_rows = std::max(m_rows, id + 1);
        }
        return ids;
    }

    std::shared_ptr<Model> polygons()
    {
        auto model = std::make_shared<Model>();
        const size_t features = m_file.globalCount("POLYGONS_LENGTH").value_or(0);
        if (features == 0)
            return model;
        const Attribute counts = countsOf("POLYGON_COUNTS", features);
        VctrVertices vertices{.ids =
                                  idsOf("POLYGON_BATCH_IDS", features, &counts, m_buffers[PolygonPlaces].size() / 4)};
        vertices.positions = placesIn(PolygonPlaces, vertices.ids.size());
        std::vector<uint32_t> triangles(m_buffers[PolygonIndices].size() / 12 * 3);
        for (size_t corner = 0; corner < triangles.size(); ++corner) {
            triangles[corner] = m_buffers[PolygonIndices].read<uint32_t>(4 * corner);
            if (triangles[corner] >= vertices.ids.size())
                fail(Tr::tr("vertex index %1 is out of range: the mesh has %2")
                         .arg(triangles[corner])
                         .arg(vertices.ids.size()));
        }
        const VectorLook look{.outlines = rimsOf(triangles), .featureCount = features};
        look.drawIn(*model, vertices.geometry(), Topology::Triangles, triangles);
        return model;
    }

    /// Returns the pairs of vertices for each width.
    std::map<uint32_t, std::vector<uint32_t>> readLines(VctrVertices& vertices)
    {
        constexpr uint32_t usualWidth = 2;
        constexpr uint32_t widest = 64;
        std::map<uint32_t, std::vector<uint32_t>> byWidth;
        const size_t features = m_file.globalCount("POLYLINES_LENGTH").value_or(0);
        if (features == 0)
            return byWidth;
        const Attribute counts = countsOf("POLYLINE_COUNTS", features);
        const std::optional<Attribute> widths = m_file.perFeature("POLYLINE_WIDTHS", NumberType::UInt16, 1, features);
        vertices.ids = idsOf("POLYLINE_BATCH_IDS", features, &counts, m_buffers[LinePlaces].size() / 6);
        vertices.positions = placesIn(LinePlaces, vertices.ids.size());
        uint32_t first = 0;
        for (size_t feature = 0; feature < features; first += counts.idAt(feature++)) {
            std::vector<uint32_t>& pairs = byWidth[widths ? std::clamp(widths->idAt(feature), 1U, widest) : usualWidth];
            for (uint32_t at = 1; at < counts.idAt(feature); ++at)
                pairs.insert(pairs.end(), {first + at - 1, first + at});
        }
        return byWidth;
    }

    std::shared_ptr<Model> linesAndPoints()
    {
        VctrVertices vertices;
        const std::map<uint32_t, std::vector<uint32_t>> lines = readLines(vertices);
        const size_t features = m_file.globalCount("POINTS_LENGTH").value_or(0);
        const std::vector<float> ids = idsOf("POINT_BATCH_IDS", features, nullptr, m_buffers[PointPlaces].size() / 6);
        std::vector<uint32_t> points(features);
        std::iota(points.begin(), points.end(), uint32_t(vertices.ids.size()));
        std::ranges::copy(ids, std::back_inserter(vertices.ids));
        std::ranges::copy(placesIn(PointPlaces, features), std::back_inserter(vertices.positions));

        auto model = std::make_shared<Model>();
        const Geometry geometry = vertices.geometry();
        for (const auto& [width, pairs] : lines)
            VectorLook{.lineWidth = float(width)}.drawIn(*model, geometry, Topology::Lines, pairs);
        VectorLook().drawIn(*model, geometry, Topology::Points, std::move(points));
        return model;
    }

    const TileFile m_file;
    const DecodeContext& m_context;
    std::array<Bytes, BufferCount> m_buffers;
    dvec3 m_low{0}; ///< These two are longitude, latitude and height.
    dvec3 m_high{0};
    dvec3 m_origin{0};
    dmat3 m_frame{1};
    size_t m_numbered = 0;
    double m_rows = 0;
};

} // namespace

std::vector<Part> decodeVctr(const Bytes& bytes, const DecodeContext& context)
{
    return VctrReader(bytes, context).read();
}

} // namespace tilescope
