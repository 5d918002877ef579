#pragma once

#include "core/base/Json.h"
#include "core/base/Problem.h"
#include "core/geo/Projection.h"

#include <QHash>
#include <QVariant>

#include <span>

namespace tilescope {

/// The features of a vector file, whichever format it has.
struct Shapes {
    struct Path {
        /// A ring does not repeat its first vertex. Holes follow their ring.
        enum class Kind : uint8_t { Points, Line, Ring, Hole };

        Kind kind;
        uint32_t first;
        uint32_t count;
    };
    /// Where its paths and cells end. They begin where those of the one before end.
    struct Feature {
        uint32_t endOfPaths;
        uint32_t endOfCells;
        bool hasHeights;
    };
    struct Cell {
        uint32_t column;
        QVariant value;
    };

    std::vector<dvec3> vertices; ///< In the file's system; after project(), longitude, latitude and height.
    std::vector<Path> paths;
    std::vector<Feature> features;
    std::vector<Cell> cells;
    QStringList columns;

    QString crs;         ///< Empty where the file does not say.
    QString heightDatum; ///< Where the format fixes it.
    QStringList tables;  ///< Where the file has several.
    Problems problems;

    // For readers.
    uint32_t columnNamed(const QString& name);
    /// Takes the vertices from that one on. Throws a Failure when they are too few, or not numbers.
    void endPath(Path::Kind kind, size_t first);
    /// read adds cells and paths. If it throws, the feature is named and keeps only its cells. With mayHaveHeights,
    /// any height other than 0 makes it stand in space.
    void addFeature(const std::function<void()>& read, bool mayHaveHeights = true);

    /// Takes all onto the ellipsoid. Long edges of flat features get more vertices, to stay straight in the file's
    /// system. What lies outside the system is left out, with a problem. Throws a Failure when all does.
    void project(const Projection& projection);

    std::span<const Path> pathsOf(size_t feature) const;
    std::span<const dvec3> verticesOf(const Path& path) const { return {vertices.data() + path.first, path.count}; }
    /// Invalid where the feature lacks it.
    QVariant valueOf(size_t feature, uint32_t column) const;
    size_t bytes() const;

private:
    QHash<QString, uint32_t> m_columnsByName;
};

bool isGeoJson(const Json& root);

// These throw a Failure.
Shapes shapesOfGeoJson(const Json& root);
/// Points, from columns with the usual names of coordinates.
Shapes shapesOfCsv(const Bytes& file);
/// A local GeoPackage, Shapefile, KML or DXF file. Without the name of a table, all that share the first one's system.
Shapes shapesOfFile(const QString& path, const QString& table);

} // namespace tilescope
