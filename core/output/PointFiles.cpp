#include "core/base/Limits.h"
#include "core/metadata/FeatureTable.h"
#include "core/output/MeshFile.h"

#include <QDate>

namespace tilescope {

// The two formats that have a fixed record for each vertex.

namespace {

class PlyFile : public MeshFile {
public:
    using MeshFile::MeshFile;

    void add(CutMesh part) override
    {
        const std::vector<dvec3> places = m_frame.placesOf(part);
        limits::enforce(m_vertexCount + places.size(), UINT32_MAX, Tr::tr("the number of vertices"));
        QByteArray vertices;
        for (size_t vertex = 0; vertex < places.size(); ++vertex)
            appendNumbers(vertices, places[vertex], glm::u8vec3(glm::round(part.mesh.colors[vertex] * 255.0F)));
        m_vertices.append(vertices);
        QByteArray faces;
        const std::vector<uint32_t>& indices = part.mesh.indices;
        for (size_t first = 0; part.mesh.topology == Topology::Triangles && first < indices.size();
             first += 3, ++m_faceCount)
            appendNumbers(faces, uint8_t(3),
                          glm::uvec3(indices[first], indices[first + 1], indices[first + 2]) + uint32_t(m_vertexCount));
        m_faces.append(faces);
        m_vertexCount += places.size();
    }

    void finish() override
    {
        Spool file(m_staged, QFileInfo(m_staged.path()).fileName());
        file.append(
            "ply\nformat binary_little_endian 1.0\ncomment " + m_frame.describe() + "\nelement vertex " +
            QByteArray::number(m_vertexCount) +
            "\nproperty double x\nproperty double y\nproperty double z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n");
        if (m_faceCount)
            file.append("element face " + QByteArray::number(m_faceCount) +
                        "\nproperty list uchar uint vertex_indices\n");
        file.append("end_header\n");
        m_vertices.copyInto(file);
        m_faces.copyInto(file);
        file.finish();
        writeProjection();
    }

private:
    Spool m_vertices{m_staged, ".vertices"};
    Spool m_faces{m_staged, ".faces"};
    size_t m_vertexCount = 0;
    size_t m_faceCount = 0;
};

/// LAS 1.4 with records of format 7, to the millimetre.
class LasFile : public MeshFile {
public:
    LasFile(StagedFile& staged, const MeshFrame& frame) : MeshFile(staged, frame) { m_file.append(header()); }

    void add(CutMesh part) override
    {
        const std::vector<dvec3> places = m_frame.placesOf(part);
        const Column* intensities = columnOf(part, "intensity");
        const Column* classes = columnOf(part, "classification");
        if (m_count == 0)
            m_offset = glm::round(places.front() / 1000.0) * 1000.0;
        QByteArray records;
        for (size_t point = 0; point < places.size(); ++point) {
            const dvec3 steps = glm::round((places[point] - m_offset) / step);
            limits::enforce(size_t(std::max({std::abs(steps.x), std::abs(steps.y), std::abs(steps.z)})), INT32_MAX,
                            Tr::tr("the extent in millimetres"));
            m_box.add(m_offset + steps * step);
            const auto valueOf = [&](const Column* column, double most) {
                return column && part.mesh.features[point] < part.table->count()
                           ? std::clamp(column->at(part.mesh.features[point]).toDouble(), 0.0, most)
                           : 0;
            };
            constexpr uint8_t onlyReturn = 0x11;
            appendNumbers(records, glm::ivec3(steps), uint16_t(valueOf(intensities, UINT16_MAX)), onlyReturn,
                          uint8_t(0), uint8_t(valueOf(classes, UINT8_MAX)));
            // User data, scan angle, source and time.
            records.append(1 + 2 + 2 + 8, 0);
            appendNumbers(records, glm::u16vec3(glm::round(part.mesh.colors[point] * 65535.0F)));
        }
        m_count += places.size();
        m_file.append(records);
    }

    void finish() override
    {
        m_file.finish();
        m_file.seek(0);
        m_file.append(header());
        m_file.finish();
    }

private:
    static constexpr double step = 0.001;

    static const Column* columnOf(const CutMesh& part, const QString& name)
    {
        if (!part.table || part.mesh.features.empty())
            return nullptr;
        const std::vector<Column>& columns = part.table->columns();
        const auto found = std::ranges::find(columns, name, [](const Column& column) { return column.name.toLower(); });
        return found == columns.end() ? nullptr : &*found;
    }

    QByteArray header() const
    {
        constexpr uint16_t headerBytes = 375;
        constexpr uint16_t hasWkt = 1 << 4;
        constexpr uint16_t wktRecord = 2112;
        constexpr uint8_t format = 7;
        constexpr uint16_t recordBytes = 36;
        const auto text = [](const QByteArray& words, int size) { return words.leftJustified(size, 0); };
        QByteArray system;
        if (!m_wkt.isEmpty()) {
            system = QByteArray(2, 0) + text("LASF_Projection", 16);
            appendNumbers(system, wktRecord, uint16_t(m_wkt.size() + 1));
            system += text({}, 32) + m_wkt + '\0';
        }
        QByteArray bytes = "LASF";
        appendNumbers(bytes, uint16_t(0), hasWkt);
        bytes += text({}, 16) + "\1\4" + text("EXTRACTION", 32) + text("Tilescope", 32);
        appendNumbers(bytes, uint16_t(m_day.dayOfYear()), uint16_t(m_day.year()), headerBytes,
                      uint32_t(headerBytes + system.size()), uint32_t(!system.isEmpty()), format, recordBytes);
        // The counts of older versions stay 0 for this format.
        bytes.append(4 + 5 * 4, 0);
        appendNumbers(bytes, dvec3(step), m_offset, m_box.high.x, m_box.low.x, m_box.high.y, m_box.low.y, m_box.high.z,
                      m_box.low.z);
        appendNumbers(bytes, uint64_t(0), uint64_t(0), uint32_t(0), m_count, m_count);
        return text(bytes, headerBytes) + system;
    }

    Spool m_file{m_staged, QFileInfo(m_staged.path()).fileName()};
    const QByteArray m_wkt = m_frame.wkt();
    const QDate m_day = QDate::currentDate();
    dvec3 m_offset{0};
    Box m_box;
    uint64_t m_count = 0;
};

} // namespace

std::unique_ptr<MeshFile> createPlyFile(StagedFile& staged, const MeshFrame& frame)
{
    return std::make_unique<PlyFile>(staged, frame);
}

std::unique_ptr<MeshFile> createLasFile(StagedFile& staged, const MeshFrame& frame)
{
    return std::make_unique<LasFile>(staged, frame);
}

} // namespace tilescope
