#include "core/gis/Shapes.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

/// In metres or feet, and in degrees. Over such a length, straight lines of any system part by a few millimetres.
constexpr double longestEdge = 500;
constexpr double longestEdgeInDegrees = 0.005;
constexpr double mostPiecesOfEdge = 32;

void noteLost(Problems& problems, size_t feature, const Failure& failure)
{
    problems.lost(failure, Tr::tr("feature %L1").arg(feature + 1));
}

} // namespace

uint32_t Shapes::columnNamed(const QString& name)
{
    const uint32_t column = m_columnsByName.value(name, uint32_t(columns.size()));
    if (column == columns.size()) {
        m_columnsByName.insert(name, column);
        columns.append(name);
    }
    return column;
}

void Shapes::endPath(Path::Kind kind, size_t first)
{
    limits::enforce(vertices.size(), limits::elementCount, Tr::tr("the number of vertices"));
    if (vertices.size() == first)
        return;
    if (!std::all_of(vertices.begin() + qsizetype(first), vertices.end(), isFinite<dvec3>))
        fail(Tr::tr("a coordinate is not a number"));
    const bool isClosed = kind == Path::Kind::Ring || kind == Path::Kind::Hole;
    if (isClosed && vertices.size() > first + 1 && vertices.back() == vertices[first])
        vertices.pop_back();
    const size_t count = vertices.size() - first;
    if (count < (isClosed ? 3 : kind == Path::Kind::Line ? 2 : 1))
        fail(Tr::tr("a line or ring has too few points"));
    paths.push_back({kind, uint32_t(first), uint32_t(count)});
}

void Shapes::addFeature(const std::function<void()>& read, bool mayHaveHeights)
{
    const size_t firstVertex = vertices.size();
    const size_t firstPath = paths.size();
    if (const Result<Done> done = attempt(read); !done) {
        noteLost(problems, features.size(), done.failure());
        vertices.resize(firstVertex);
        paths.resize(firstPath);
    }
    limits::enforce(cells.size(), limits::elementCount, Tr::tr("the number of attribute values"));
    const bool isRaised = std::any_of(vertices.begin() + qsizetype(firstVertex), vertices.end(),
                                      [](const dvec3& vertex) { return vertex.z != 0; });
    features.push_back({uint32_t(paths.size()), uint32_t(cells.size()), mayHaveHeights && isRaised});
}

void Shapes::project(const Projection& projection)
{
    const double longest = projection.isInDegrees() ? longestEdgeInDegrees : longestEdge;
    BulkProjection bulk(projection, longest / 2);
    std::vector<dvec3> places;
    places.reserve(vertices.size());
    std::vector<Path> projected;
    const auto addPath = [&](const Path& path, bool hasHeights) {
        projected.push_back({path.kind, uint32_t(places.size()), 0});
        const std::span<const dvec3> corners = verticesOf(path);
        for (size_t at = 0; at < corners.size(); ++at) {
            const bool endsEdge =
                path.kind == Path::Kind::Points || (path.kind == Path::Kind::Line && at + 1 == corners.size());
            const dvec3 edge = endsEdge || hasHeights ? dvec3(0) : corners[(at + 1) % corners.size()] - corners[at];
            const int pieces = int(std::clamp(std::ceil(glm::length(edge) / longest), 1.0, mostPiecesOfEdge));
            for (int piece = 0; piece < pieces; ++piece) {
                const std::optional<Geodetic> place = bulk.toGeodetic(corners[at] + edge * (double(piece) / pieces));
                if (!place || !(std::abs(place->height) < 1e9))
                    fail(Tr::tr("it lies outside the area of %1").arg(projection.name()));
                places.emplace_back(place->longitude, place->latitude, hasHeights ? place->height : 0);
            }
        }
        projected.back().count = uint32_t(places.size()) - projected.back().first;
    };

    std::vector<Feature> kept = features;
    std::optional<Failure> failure;
    for (size_t feature = 0; feature < features.size(); ++feature) {
        const size_t firstPath = projected.size();
        const Result<Done> done = attempt([&] {
            for (const Path& path : pathsOf(feature))
                addPath(path, features[feature].hasHeights);
        });
        if (!done) {
            noteLost(problems, feature, failure.emplace(done.failure()));
            projected.resize(firstPath);
        }
        limits::enforce(places.size(), limits::elementCount, Tr::tr("the number of vertices"));
        kept[feature].endOfPaths = uint32_t(projected.size());
    }
    if (failure && projected.empty())
        fail(failure->message);
    vertices = std::move(places);
    paths = std::move(projected);
    features = std::move(kept);
}

std::span<const Shapes::Path> Shapes::pathsOf(size_t feature) const
{
    return {paths.data() + (feature ? features[feature - 1].endOfPaths : 0),
            paths.data() + features[feature].endOfPaths};
}

QVariant Shapes::valueOf(size_t feature, uint32_t column) const
{
    const Cell* first = cells.data() + (feature ? features[feature - 1].endOfCells : 0);
    const Cell* end = cells.data() + features[feature].endOfCells;
    // Most files give every feature every column.
    const Cell* found = column < end - first && first[column].column == column
                            ? first + column
                            : std::ranges::find(first, end, column, &Cell::column);
    return found == end ? QVariant() : found->value;
}

size_t Shapes::bytes() const
{
    // With the text that a cell may point to.
    constexpr size_t bytesPerCell = sizeof(Cell) + 32;
    return vertices.size() * sizeof(dvec3) + paths.size() * sizeof(Path) + features.size() * sizeof(Feature) +
           cells.size() * bytesPerCell;
}

} // namespace tilescope
