#include "core/model/Color.h"
#include "core/output/MaterialWriter.h"
#include "core/output/MeshFile.h"

#include <format>

namespace tilescope {

namespace {

class ObjFile : public MeshFile {
public:
    ObjFile(StagedFile& staged, const MeshFrame& frame) : MeshFile(staged, frame)
    {
        m_file.append("# " + frame.describe() + "\nmtllib " + sidecarName(".mtl").toUtf8() + '\n');
    }

    void add(CutMesh part) override
    {
        const Material material = modernized(*part.material);
        const TextureRef& texture = material.maps[Material::BaseColor];
        const MeshData& mesh = part.mesh;
        std::string text = "usemtl m" + std::to_string(numberOf(material)) + '\n';
        const auto out = std::back_inserter(text);
        const std::vector<dvec3> places = m_frame.placesOf(part);
        for (size_t vertex = 0; vertex < places.size(); ++vertex) {
            std::format_to(out, "v {0:.{3}f} {1:.{3}f} {2:.4f}", places[vertex].x, places[vertex].y, places[vertex].z,
                           m_frame.decimals());
            if (const vec3 color = mesh.colors.empty() ? vec3() : srgbFromLinear(mesh.colors[vertex]);
                !mesh.colors.empty())
                std::format_to(out, " {:.3f} {:.3f} {:.3f}", color.r, color.g, color.b);
            text += '\n';
            // OBJ counts rows from the bottom.
            if (const vec3 uv =
                    texture ? texture.transform * vec3(mesh.uvs[size_t(texture.texCoord)][vertex], 1) : vec3();
                texture)
                std::format_to(out, "vt {:.6f} {:.6f}\n", uv.x, 1 - uv.y);
        }
        const size_t corners = mesh.topology == Topology::Points ? 1 : 3;
        for (size_t first = 0; first < mesh.indices.size(); first += corners) {
            text += corners == 1 ? 'p' : 'f';
            for (const uint32_t index : std::span(mesh.indices).subspan(first, corners)) {
                std::format_to(out, " {}", m_vertexCount + index + 1);
                if (texture && corners > 1)
                    std::format_to(out, "/{}", m_uvCount + index + 1);
            }
            text += '\n';
        }
        m_vertexCount += places.size();
        m_uvCount += texture ? places.size() : 0;
        m_file.append(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
    }

    void finish() override
    {
        m_file.finish();
        writeBeside(sidecarName(".mtl"), m_library);
        writeProjection();
    }

private:
    QString imageNameOf(const Bytes& file)
    {
        const auto [entry, isNew] = m_images.try_emplace(digestOf(file.text()));
        if (isNew) {
            const Bytes common = asCommonImage(file);
            entry->second =
                sidecarName(QString("_%1.%2").arg(m_images.size()).arg(common.startsWith("\x89PNG") ? "png" : "jpg"));
            writeBeside(entry->second, common.toByteArray());
        }
        return entry->second;
    }

    qsizetype numberOf(const Material& material)
    {
        const vec3 color = srgbFromLinear(material.baseColor);
        const float opacity = material.alpha == Material::Alpha::Blend ? material.baseColor.a : 1;
        QByteArray text = QByteArray::fromStdString(
            std::format("Kd {:.4f} {:.4f} {:.4f}\nd {:.3f}\nillum 1\n", color.r, color.g, color.b, opacity));
        if (const TextureRef& texture = material.maps[Material::BaseColor])
            text += "map_Kd " + imageNameOf(texture.image->source).toUtf8() + '\n';
        if (!m_materials.contains(text)) {
            m_library += "newmtl m" + QByteArray::number(m_materials.size()) + '\n' + text + '\n';
            m_materials.insert(text, m_materials.size());
        }
        return m_materials[text];
    }

    Spool m_file{m_staged, QFileInfo(m_staged.path()).fileName()};
    QByteArray m_library;
    QHash<QByteArray, qsizetype> m_materials;
    std::map<Digest, QString> m_images;
    size_t m_vertexCount = 0;
    size_t m_uvCount = 0;
};

} // namespace

std::unique_ptr<MeshFile> createObjFile(StagedFile& staged, const MeshFrame& frame)
{
    return std::make_unique<ObjFile>(staged, frame);
}

} // namespace tilescope
