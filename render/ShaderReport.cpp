#include "render/ShaderReport.h"

namespace tilescope {
namespace {

QString listed(const float* numbers, size_t count)
{
    QStringList texts;
    for (size_t index = 0; index < count; ++index)
        texts.append(QString::number(numbers[index], 'g', 5));
    return texts.join(", ");
}

QString describe(const TextureRef& texture)
{
    return texture ? Tr::tr("texture, %1 × %2").arg(texture.image->sourceSize.x).arg(texture.image->sourceSize.y)
                   : Tr::tr("no texture");
}

QString describe(const Attribute* attribute)
{
    if (!attribute)
        return Tr::tr("not in the mesh");
    constexpr std::array typeNames{"int8",   "uint8", "int16",  "uint16", "int32",
                                   "uint32", "int64", "uint64", "float",  "double"};
    QString text = QString("%1 × %2").arg(attribute->components).arg(typeNames[size_t(attribute->type)]);
    if (attribute->normalized)
        text += Tr::tr(", normalised");
    if (attribute->packing == Attribute::Packing::Octahedral ||
        attribute->packing == Attribute::Packing::OctahedralDraco)
        text += Tr::tr(", octahedral");
    else if (attribute->scale != vec4(1) || attribute->offset != vec4(0))
        text += Tr::tr(", decoded as × (%1) + (%2)")
                    .arg(listed(&attribute->scale.x, attribute->components),
                         listed(&attribute->offset.x, attribute->components));
    return text;
}

QString nameOf(Slot slot)
{
    constexpr std::array names{"POSITION", "NORMAL", "COLOR_0", "_FEATURE_ID", "JOINTS_0", "WEIGHTS_0"};
    return size_t(slot) < names.size() ? names[size_t(slot)]
                                       : QString("TEXCOORD_%1").arg(int(slot) - int(Slot::TexCoord0));
}

} // namespace

ShaderReport describeShader(const DrawCall& call, const Program& program, const ShaderSources& sources,
                            const Technique* technique, const QString& log)
{
    ShaderReport report{.isEmbedded = technique != nullptr,
                        .patched = {QString::fromStdString(sources.vertex), QString::fromStdString(sources.fragment)},
                        .log = log};
    if (technique) {
        report.original = {QString::fromStdString(technique->vertexSource),
                           QString::fromStdString(technique->fragmentSource)};
        for (const Technique::Input& input : technique->inputs)
            report.attributes.append({QString::fromStdString(input.name), describe(call.geometry->find(input.slot))});
        for (const Program::AuthorUniform& uniform : program.authorUniforms) {
            const std::vector<float> numbers = program.valueOf(uniform);
            report.uniforms.append({QString::fromStdString(technique->uniforms[uniform.index].name),
                                    uniform.unit >= 0 ? describe(call.material->values[uniform.index].texture)
                                                      : listed(numbers.data(), numbers.size())});
        }
        return report;
    }
    for (const Attribute& attribute : call.geometry->attributes)
        report.attributes.append({nameOf(attribute.slot), describe(&attribute)});
    const Material& material = *call.material;
    const vec4 factors(material.metallic, material.roughness, material.normalScale, material.occlusionStrength);
    report.uniforms = {{"ts_baseColor", listed(&material.baseColor.x, 4)},
                       {"ts_emissive", listed(&material.emissive.x, 3)},
                       {"ts_factors", listed(&factors.x, 4)}};
    for (size_t map = 0; map < material.maps.size(); ++map) {
        if (material.maps[map])
            report.uniforms.append({QString("ts_map%1").arg(map), describe(material.maps[map])});
    }
    return report;
}

} // namespace tilescope
