#include "tests/support/SplatFiles.h"

#include "core/gltf/GlbWriter.h"

#include <QJsonArray>

#include <glm/gtc/packing.hpp>
#include <zstd.h>

#include <random>

namespace tilescope::scenes {
namespace {

template <typename T>
QByteArray rawOf(const T& value)
{
    return GlbWriter::bytesOf(std::vector{value});
}

char roundedByte(float value)
{
    return char(std::lround(std::clamp(value, 0.0F, 255.0F)));
}

QByteArray spzRotationOf(const vec4& rotation, uint32_t version)
{
    const vec4 unit = glm::normalize(rotation);
    if (version < 3) {
        const vec3 bytes = (vec3(unit) * (unit.w < 0 ? -1.0F : 1.0F) + 1.0F) * 127.5F;
        return QByteArray() + roundedByte(bytes.x) + roundedByte(bytes.y) + roundedByte(bytes.z);
    }
    const std::array sizes{std::abs(unit.x), std::abs(unit.y), std::abs(unit.z), std::abs(unit.w)};
    const int largest = int(std::ranges::max_element(sizes) - sizes.begin());
    uint32_t packed = uint32_t(largest) << 30;
    for (int component = 3, shift = 0; component >= 0; --component) {
        if (component == largest)
            continue;
        const uint32_t sign = unit[component] * unit[largest] < 0 ? 512 : 0;
        packed |= (sign | uint32_t(std::lround(sizes[size_t(component)] / std::sqrt(0.5) * 511))) << shift;
        shift += 10;
    }
    return rawOf(packed);
}

} // namespace

PlainSplat ball(const dvec3& position, float deviation, const vec3& color, float opacity)
{
    return {.position = position,
            .logScale = vec3(std::log(deviation)),
            .opacity = opacity,
            .color = harmonicOfColor(color)};
}

SplatList randomSplats(size_t count, float half, unsigned seed)
{
    std::mt19937 random(seed);
    const auto number = [&] { return std::uniform_real_distribution<float>(-1, 1)(random); };
    const auto triple = [&] { return vec3{number(), number(), number()}; };
    SplatList splats(count);
    for (PlainSplat& splat : splats) {
        splat.position = triple() * half;
        splat.logScale = triple() * 1.2F + std::log(half / 15);
        splat.rotation = {triple(), number() + 0.01F};
        splat.opacity = 0.55F + 0.4F * number();
        splat.color = triple();
        std::ranges::generate(splat.harmonics, [&] { return number() / 8; });
    }
    return splats;
}

QByteArray spzOf(const SplatList& splats, uint32_t version, int degree)
{
    QByteArrayList arrays(6);
    for (const PlainSplat& splat : splats) {
        for (int axis = 0; axis < 3; ++axis) {
            arrays[0] += version == 1 ? rawOf(glm::packHalf1x16(float(splat.position[axis])))
                                      : rawOf(int32_t(std::lround(splat.position[axis] * 4096))).left(3);
            arrays[2] += roundedByte(255 * (0.15F * splat.color[axis] + 0.5F));
            arrays[3] += roundedByte(16 * (splat.logScale[axis] + 10));
        }
        arrays[1] += roundedByte(255 * splat.opacity);
        arrays[4] += spzRotationOf(splat.rotation, version);
        for (size_t index = 0; index < Splats::harmonicsOfDegree(degree); ++index)
            arrays[5] += roundedByte(128 + (index < splat.harmonics.size() ? 128 * splat.harmonics[index] : 0));
    }
    arrays.removeAll(QByteArray());
    QByteArray file = "NGSP" + rawOf(version) + rawOf(uint32_t(splats.size())) + char(degree) + char(12) + char(0);
    if (version < 4)
        return file + char(0) + arrays.join();
    file += char(arrays.size()) + rawOf(uint32_t(32)) + QByteArray(12, 0);
    for (QByteArray& array : arrays) {
        QByteArray packed(qsizetype(ZSTD_compressBound(size_t(array.size()))), 0);
        packed.resize(
            qsizetype(ZSTD_compress(packed.data(), size_t(packed.size()), array.data(), size_t(array.size()), 1)));
        file += rawOf(uint64_t(packed.size())) + rawOf(uint64_t(array.size()));
        array = packed;
    }
    return file + arrays.join();
}

QByteArray splatPlyOf(const SplatList& splats, bool isText)
{
    QByteArrayList names =
        QByteArray("x y z opacity rot_0 rot_1 rot_2 rot_3 scale_0 scale_1 scale_2 f_dc_0 f_dc_1 f_dc_2").split(' ');
    for (int index = 0; index < 45; ++index)
        names.append("f_rest_" + QByteArray::number(index));
    QByteArray file = QByteArray("ply\nformat ") + (isText ? "ascii" : "binary_little_endian") +
                      " 1.0\nelement vertex " + QByteArray::number(splats.size()) + '\n';
    for (qsizetype column = 0; column < names.size(); ++column)
        file += (column < 3 ? "property double " : "property float ") + names[column] + '\n';
    file += "end_header\n";
    for (const PlainSplat& splat : splats) {
        const vec4& turn = splat.rotation;
        std::vector<double> values{
            splat.position.x, splat.position.y, splat.position.z, std::log(splat.opacity / (1 - splat.opacity)),
            turn.w,           turn.x,           turn.y,           turn.z};
        for (const vec3& triple : {splat.logScale, splat.color})
            values.insert(values.end(), {triple.x, triple.y, triple.z});
        for (size_t index = 0; index < 45; ++index)
            values.push_back(splat.harmonics[index % 15 * 3 + index / 15]);
        for (size_t column = 0; column < values.size(); ++column) {
            file += isText ? QByteArray::number(values[column], 'g', 12) + (column + 1 < values.size() ? ' ' : '\n')
                    : column < 3 ? rawOf(values[column])
                                 : rawOf(float(values[column]));
        }
    }
    return file;
}

QByteArray splatRecordsOf(const SplatList& splats)
{
    QByteArray file;
    for (const PlainSplat& splat : splats) {
        file += rawOf(vec3(splat.position)) + rawOf(glm::exp(splat.logScale));
        const vec4 color = vec4(splat.color * Splats::constantHarmonic + 0.5F, splat.opacity) * 255.0F;
        const vec4 turn = glm::normalize(splat.rotation) * 128.0F + 128.0F;
        for (const float value : {color.r, color.g, color.b, color.a, turn.w, turn.x, turn.y, turn.z})
            file += roundedByte(value);
    }
    return file;
}

QByteArray splatGlbOf(const SplatList& splats, const QJsonObject& extension)
{
    GlbWriter glb;
    QJsonObject attributes;
    const auto add = [&](const QString& name, auto valueOf) {
        std::vector<decltype(valueOf(splats.front()))> values;
        std::ranges::transform(splats, std::back_inserter(values), valueOf);
        attributes[name == "POSITION" ? name : "KHR_gaussian_splatting:" + name] = glb.addFloats(values);
    };
    add("POSITION", [](const PlainSplat& splat) { return vec3(splat.position); });
    add("ROTATION", [](const PlainSplat& splat) { return glm::normalize(splat.rotation); });
    add("SCALE", [](const PlainSplat& splat) { return glm::exp(splat.logScale); });
    add("OPACITY", [](const PlainSplat& splat) { return splat.opacity; });
    add("SH_DEGREE_0_COEF_0", [](const PlainSplat& splat) { return splat.color; });
    for (size_t term = 0; term < 15; ++term) {
        const auto degree = size_t(std::sqrt(term + 1));
        add(QString("SH_DEGREE_%1_COEF_%2").arg(degree).arg(term + 1 - degree * degree),
            [term](const PlainSplat& splat) { return loadUnaligned<vec3>(&splat.harmonics[3 * term]); });
    }
    const QJsonObject primitive{
        {"mode", 0}, {"attributes", attributes}, {"extensions", QJsonObject{{"KHR_gaussian_splatting", extension}}}};
    glb.add("meshes", {{"primitives", QJsonArray{primitive}}});
    glb.add("nodes", {{"mesh", 0}, {"matrix", QJsonArray{1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1}}});
    return glb.finish();
}

} // namespace tilescope::scenes
