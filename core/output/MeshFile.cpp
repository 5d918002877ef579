#include "core/output/MeshFile.h"

#include "core/base/Limits.h"
#include "core/geo/Lattice.h"
#include "core/gis/Gdal.h"
#include "core/output/ModelWriter.h"

namespace tilescope {

MeshFrame MeshFrame::at(const dvec3& position, std::optional<MapPlane> plane)
{
    if (!wgs84::isNearSurface(position))
        return {};
    // About a metre, and few digits to type elsewhere.
    constexpr double stepsPerDegree = 1e5;
    const Geodetic place = wgs84::toGeodetic(position);
    const Geodetic origin{std::round(place.longitude * stepsPerDegree) / stepsPerDegree,
                          std::round(place.latitude * stepsPerDegree) / stepsPerDegree};
    return {std::move(plane), origin,
            dmat4(glm::transpose(wgs84::eastNorthUp(origin))) * translation(-wgs84::toCartesian(origin))};
}

std::vector<dvec3> MeshFrame::placesOf(const CutMesh& part) const
{
    std::vector<dvec3> places;
    Box box;
    const dmat4 matrix = plane ? part.toWorld : toLocal * part.toWorld;
    for (const vec3& position : part.mesh.positions)
        box.add(places.emplace_back(transformPoint(matrix, position)));
    if (!plane)
        return places;
    const Lattice units{*plane, dvec2(0), dvec2(1), ivec2(1), plane->metresPerUnitAt(plane->fromWorld(box.center())).y};
    const std::optional<LatticeFit> fit = LatticeFit::within(units, box.center(), glm::length(box.size()) / 2);
    for (dvec3& place : places) {
        place = fit ? fit->fromWorld(place) : plane->fromWorld(place);
        if (!isFinite(place))
            fail(Tr::tr("it lies outside the area of %1").arg(plane->crs()->name()));
    }
    return places;
}

QByteArray MeshFrame::wkt() const
{
    if (!plane)
        return {};
    char* text = nullptr;
    GDAL_CALL(OSRExportToWkt)(systemOf(plane->crs()->definition()).get(), &text);
    QByteArray copied = text;
    GDAL_CALL(VSIFree)(text);
    return copied;
}

QByteArray MeshFrame::describe() const
{
    if (plane)
        return plane->crs()->name().simplified().toLatin1();
    if (!origin)
        return "the source's own coordinates";
    return QString::asprintf("metres east, north and up from longitude %.5f, latitude %.5f on the WGS 84 ellipsoid",
                             origin->longitude, origin->latitude)
        .toUtf8();
}

MeshFile::Spool::Spool(const StagedFile& staged, const QString& name)
    : QFile(staged.folder() + '/' + name), m_shownPath(staged.finalPath())
{
    if (!open(QIODevice::ReadWrite))
        fail(unwritable(m_shownPath, errorString()).message);
}

void MeshFile::Spool::append(const QByteArray& bytes)
{
    if (write(bytes) != bytes.size())
        fail(unwritable(m_shownPath, qt_error_string()).message);
}

void MeshFile::Spool::finish()
{
    if (!flush())
        fail(unwritable(m_shownPath, qt_error_string()).message);
}

void MeshFile::Spool::copyInto(Spool& other)
{
    finish();
    for (seek(0); !atEnd();) {
        const QByteArray piece = read(limits::mebibyte);
        if (piece.isEmpty())
            fail(errorString());
        other.append(piece);
    }
}

QString MeshFile::sidecarName(const QString& ending) const
{
    return QFileInfo(m_staged.path()).completeBaseName().simplified().replace(' ', '_') + ending;
}

void MeshFile::writeBeside(const QString& name, const QByteArray& bytes) const
{
    Spool file(m_staged, name);
    file.append(bytes);
    file.finish();
}

void MeshFile::writeProjection() const
{
    if (m_frame.plane)
        writeBeside(QFileInfo(m_staged.path()).completeBaseName() + ".prj", m_frame.wkt());
}

namespace {

class GlbFile : public MeshFile {
public:
    GlbFile(StagedFile& staged, const MeshFrame& frame, Problems& losses) : MeshFile(staged, frame), m_writer(losses) {}

    void add(CutMesh part) override
    {
        // Floats hold each mesh from a vertex of its own, and the node's doubles hold the rest.
        const dmat4 toLocal = m_frame.toLocal * part.toWorld;
        const dvec3 anchor = transformPoint(toLocal, part.mesh.positions.front());
        part.mesh.transform(translation(-anchor) * toLocal);
        m_writer.add(std::move(part.mesh), *part.material, part.table.get(), translation(anchor));
        if (!part.model->copyright.isEmpty() && !m_notices.contains(part.model->copyright))
            m_notices.append(part.model->copyright);
        GlbWriter& glb = m_writer.glb;
        glb.spooledBytes += glb.binary.size();
        limits::enforce(size_t(glb.spooledBytes), limits::fileBytes, Tr::tr("the file's size"));
        m_buffer.append(std::exchange(glb.binary, {}));
    }

    void finish() override
    {
        QJsonObject extras{{"coordinates", QString(m_frame.describe()) + ", with y up and north along -z"}};
        if (m_frame.origin)
            extras.insert("origin", QJsonObject{{"longitude", m_frame.origin->longitude},
                                                {"latitude", m_frame.origin->latitude},
                                                {"height", 0}});
        QJsonObject asset{{"version", "2.0"}, {"generator", "Tilescope"}, {"extras", extras}};
        if (!m_notices.isEmpty())
            asset.insert("copyright", m_notices.join(';'));
        m_writer.glb.json.insert("asset", asset);
        m_writer.finish();
        Spool file(m_staged, QFileInfo(m_staged.path()).fileName());
        file.append(m_writer.glb.head());
        m_buffer.copyInto(file);
        file.finish();
    }

private:
    ModelWriter m_writer;
    Spool m_buffer{m_staged, ".buffer"};
    QStringList m_notices;
};

} // namespace

std::unique_ptr<MeshFile> createGlbFile(StagedFile& staged, const MeshFrame& frame, Problems& losses)
{
    return std::make_unique<GlbFile>(staged, frame, losses);
}

} // namespace tilescope
