#include "core/analysis/Footprints.h"

#include "core/gis/Gdal.h"
#include "core/surface/SurfacePiece.h"

#include <unordered_map>

namespace tilescope {

namespace {

using OgrGeometry = std::unique_ptr<void, void (*)(void*)>;

/// Triangles in degrees, as the polygons of well-known binary.
struct Faces {
    QByteArray polygons;
    uint32_t count = 0;
    double area = 0;

    void add(const dmat3& corners, double cover)
    {
        constexpr uint8_t isLittleEndian = 1;
        appendNumbers(polygons, isLittleEndian, uint32_t(wkbPolygon), uint32_t(1), uint32_t(4));
        for (const int corner : {0, 1, 2, 0}) {
            // Rounded, so that neighbours which repeat a vertex meet in it.
            const Geodetic place = wgs84::toGeodetic(corners[corner]);
            appendNumbers(polygons, glm::round(dvec2(place.longitude, place.latitude) * 1e8) / 1e8);
        }
        ++count;
        area += cover;
    }
};

QByteArray unionOf(const Faces& faces)
{
    QByteArray binary;
    appendNumbers(binary, uint8_t(1), uint32_t(wkbMultiPolygon), faces.count);
    binary += faces.polygons;
    OGRGeometryH read = nullptr;
    GDAL_CALL(OGR_G_CreateFromWkb)(binary.constData(), nullptr, &read, int(binary.size()));
    const auto owned = [](OGRGeometryH geometry) {
        if (!geometry)
            fail(gdalError());
        return OgrGeometry(geometry, GDAL_CALL(OGR_G_DestroyGeometry));
    };
    const OgrGeometry joined = owned(GDAL_CALL(OGR_G_UnionCascaded)(owned(read).get()));
    // Degrees: two millimetres, which takes out the vertices along straight walls.
    constexpr double straightness = 2e-8;
    const OgrGeometry plain = owned(GDAL_CALL(OGR_G_SimplifyPreserveTopology)(joined.get(), straightness));
    std::array<const char*, 2> options{"COORDINATE_PRECISION=8", nullptr};
    char* text = GDAL_CALL(OGR_G_ExportToJsonEx)(plain.get(), const_cast<char**>(options.data()));
    QByteArray json = GDAL_CALL(OGR_G_IsEmpty)(plain.get()) ? nullptr : text;
    GDAL_CALL(VSIFree)(text);
    return json;
}

} // namespace

std::vector<QByteArray> footprintsOf(const Part& part, const dmat4& toWorld, const FeatureTable* table,
                                     const std::vector<uint32_t>& rows)
{
    // Those that face down, and up. A solid's two kinds cover the same ground, so the larger is enough.
    std::unordered_map<int64_t, std::array<Faces, 2>> byRow;
    for (const uint32_t row : rows)
        byRow[row];
    forEachPiece(part, {}, toWorld, [&](const SurfacePiece& piece) {
        if (piece.features.table.get() != table || piece.geometry.topology != Topology::Triangles ||
            !wgs84::isNearSurface(piece.volume().center))
            return;
        const Attribute& stored = *piece.geometry.find(Slot::Position);
        for (size_t first = 0; first + 2 < piece.indices.size(); first += 3) {
            const auto faces = byRow.find(piece.featureAt(piece.indices[first]));
            if (faces == byRow.end())
                continue;
            dmat3 corners;
            for (int corner = 0; corner < 3; ++corner)
                corners[corner] = transformPoint(piece.toWorld, stored.at(piece.indices[first + size_t(corner)]));
            const dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            const double cover = glm::dot(normal, wgs84::upAt(corners[0]));
            // A wall leans by as much as its positions were rounded.
            constexpr double leastLean = 0.02;
            constexpr double leastCover = 1e-5;
            if (std::abs(cover) > std::max(leastLean * glm::length(normal), leastCover))
                faces->second[cover > 0].add(corners, std::abs(cover));
        }
    });
    std::vector<QByteArray> footprints;
    for (const uint32_t row : rows) {
        const Faces& faces = *std::ranges::max_element(byRow[row], {}, &Faces::area);
        footprints.push_back(faces.count ? unionOf(faces) : QByteArray());
    }
    return footprints;
}

} // namespace tilescope
