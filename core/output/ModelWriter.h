#pragma once

#include "core/output/MaterialWriter.h"
#include "core/output/MeshData.h"
#include "core/output/PropertyWriter.h"

namespace tilescope {

/// From a tile's axes, where z is up, to glTF's.
inline const dmat4 tileToGltf(dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0));

/// Writes decoded content as glTF 2.0. What that cannot hold becomes a warning. Everything throws a Failure.
class ModelWriter {
public:
    explicit ModelWriter(Problems& losses) : m_losses(losses), m_properties(glb, losses) {}

    GlbWriter glb;

    /// All of it, with instances as instances.
    void add(const Part& part);
    /// With only those rows of the table that it uses. The matrix leads to axes where z is up.
    void add(MeshData mesh, const Material& material, const FeatureTable* table, const dmat4& matrix);
    void finish();

private:
    QJsonObject featureSetOf(std::vector<uint32_t> ids, QJsonObject& attributes, std::optional<int> table, size_t rows,
                             bool isVertexData);
    int addMesh(const MeshData& mesh, const Material& material, std::optional<int> table, size_t rows);
    void addNode(int mesh, const dmat4& matrix, const QJsonObject& extensions = {});
    QJsonObject instancingOf(const Instances& instances, const FeatureSource& source, std::optional<int> table);
    void noteLossesOf(const Model& model);

    Problems& m_losses;
    PropertyWriter m_properties;
    MaterialWriter m_materials{glb};
    QJsonArray m_roots;
};

} // namespace tilescope
