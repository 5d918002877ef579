#pragma once

#include "core/geo/MapPlane.h"
#include "core/io/OutputFile.h"
#include "core/output/MeshData.h"

namespace tilescope {

/// A part of an extract.
struct CutMesh {
    MeshData mesh;
    dmat4 toWorld;
    std::shared_ptr<const Model> model; ///< It has the material.
    const Material* material;
    std::shared_ptr<const FeatureTable> table;
};

/// The coordinates of an extract: those of a map, or metres east, north and up from an origin.
struct MeshFrame {
    std::optional<MapPlane> plane;
    std::optional<Geodetic> origin; ///< Nothing for data that is not on the earth, which keeps its own.
    dmat4 toLocal{1};

    /// With the origin on the ellipsoid, near a position.
    static MeshFrame at(const dvec3& position, std::optional<MapPlane> plane);

    /// Throws a Failure outside the system's reach.
    std::vector<dvec3> placesOf(const CutMesh& part) const;
    /// Empty without a plane.
    QByteArray wkt() const;
    /// One line of ASCII.
    QByteArray describe() const;
    int decimals() const { return plane && plane->crs()->isGeographic() ? 9 : 4; }
};

/// Writes an extract piece by piece, in little memory. Everything throws a Failure.
class MeshFile {
public:
    MeshFile(StagedFile& staged, MeshFrame frame) : m_staged(staged), m_frame(std::move(frame)) {}
    virtual ~MeshFile() = default;

    virtual void add(CutMesh part) = 0;
    /// Leaves it, and any files that go with it, in the staged folder.
    virtual void finish() = 0;

protected:
    /// A file in the staged folder. Those whose names begin with a dot are not part of the result.
    class Spool : public QFile {
    public:
        Spool(const StagedFile& staged, const QString& name);
        void append(const QByteArray& bytes);
        void copyInto(Spool& other);
        void finish();

    private:
        const QString m_shownPath;
    };

    /// For a file that goes with it. Spaces would break the lines that name it.
    QString sidecarName(const QString& ending) const;
    void writeBeside(const QString& name, const QByteArray& bytes) const;
    void writeProjection() const;

    StagedFile& m_staged;
    const MeshFrame m_frame;
};

// The last two take display values as a mesh's colours. The others need the files of its images.
std::unique_ptr<MeshFile> createGlbFile(StagedFile& staged, const MeshFrame& frame, Problems& losses);
std::unique_ptr<MeshFile> createObjFile(StagedFile& staged, const MeshFrame& frame);
std::unique_ptr<MeshFile> createPlyFile(StagedFile& staged, const MeshFrame& frame);
std::unique_ptr<MeshFile> createLasFile(StagedFile& staged, const MeshFrame& frame);

} // namespace tilescope
