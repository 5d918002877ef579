#include "core/gis/Shapes.h"

namespace tilescope {
namespace {

void addPosition(Shapes& shapes, const Json& position)
{
    const std::vector<double> numbers = position.numbers();
    if (numbers.size() < 2)
        fail(Tr::tr("a coordinate is not a number"));
    shapes.vertices.push_back(toVector<dvec3>(numbers));
}

void addJsonPath(Shapes& shapes, const Json& positions, Shapes::Path::Kind kind)
{
    const size_t first = shapes.vertices.size();
    for (const Json& position : positions.items())
        addPosition(shapes, position);
    shapes.endPath(kind, first);
}

void addJsonPolygon(Shapes& shapes, const Json& rings)
{
    auto kind = Shapes::Path::Kind::Ring;
    for (const Json& ring : rings.items())
        addJsonPath(shapes, ring, std::exchange(kind, Shapes::Path::Kind::Hole));
}

void addJsonGeometry(Shapes& shapes, const Json& geometry)
{
    using Kind = Shapes::Path::Kind;
    const std::string_view type = geometry["type"].text();
    const Json coordinates = geometry["coordinates"];
    if (type == "GeometryCollection") {
        for (const Json& member : geometry["geometries"].items())
            addJsonGeometry(shapes, member);
    } else if (geometry && !coordinates.isArray()) {
        fail(Tr::tr("%1 is missing").arg("coordinates"));
    } else if (type == "Point" && coordinates.hasItems()) {
        addPosition(shapes, coordinates);
        shapes.endPath(Kind::Points, shapes.vertices.size() - 1);
    } else if (type == "MultiPoint" || type == "LineString") {
        addJsonPath(shapes, coordinates, type == "LineString" ? Kind::Line : Kind::Points);
    } else if (type == "Polygon") {
        addJsonPolygon(shapes, coordinates);
    } else if (type == "MultiLineString") {
        for (const Json& line : coordinates.items())
            addJsonPath(shapes, line, Kind::Line);
    } else if (type == "MultiPolygon") {
        for (const Json& polygon : coordinates.items())
            addJsonPolygon(shapes, polygon);
    } else if (coordinates.hasItems()) {
        fail(Tr::tr("%1 cannot be \"%2\"").arg("type", toQString(type)));
    }
}

} // namespace

bool isGeoJson(const Json& root)
{
    return root["type"].text().starts_with("Feature") || (root["type"] && (root["coordinates"] || root["geometries"]));
}

Shapes shapesOfGeoJson(const Json& root)
{
    Shapes shapes;
    std::map<std::string_view, uint32_t> columns;
    const auto addCell = [&](std::string_view name, const Json& value) {
        const auto [entry, isNew] = columns.try_emplace(name);
        if (isNew)
            entry->second = shapes.columnNamed(toQString(name));
        shapes.cells.push_back({entry->second, value.toVariant()});
    };
    const bool isCollection = root["type"].text() == "FeatureCollection";
    if (isCollection && !root["features"].isArray())
        fail(Tr::tr("%1 is missing").arg("features"));
    for (const Json& feature : isCollection ? root["features"].items() : std::vector{root}) {
        shapes.addFeature([&] {
            for (const auto& [name, value] : feature["properties"].members())
                addCell(name, value);
            if (feature["id"] && !feature["properties"]["id"])
                addCell("id", feature["id"]);
            addJsonGeometry(shapes,
                            isCollection || feature["type"].text() == "Feature" ? feature["geometry"] : feature);
        });
    }

    // RFC 7946 allows only degrees, but files in metres that name no system are common.
    const auto isInDegrees = [](const dvec3& vertex) { return std::abs(vertex.x) <= 360 && std::abs(vertex.y) <= 90; };
    shapes.crs = root["crs"]["properties"]["name"].string();
    if (shapes.crs.isEmpty() &&
        2 * size_t(std::ranges::count_if(shapes.vertices, isInDegrees)) >= shapes.vertices.size())
        shapes.crs = "EPSG:4326";
    return shapes;
}

} // namespace tilescope
