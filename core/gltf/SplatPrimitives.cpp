#include "core/gltf/SplatPrimitives.h"

#include "core/splat/SplatFormats.h"
#include "core/splat/SplatPacker.h"

namespace tilescope::gltf {
namespace {

constexpr std::string_view splatExtension = "KHR_gaussian_splatting";
constexpr std::string_view withdrawnExtension = "KHR_spz_gaussian_splats_compression";

Geometry compressedSplats(Document& document, const Json& primitive, const Json& view, bool isLinear)
{
    const Bytes stream = document.bufferView(view);
    // Many primitives may name one stream, and decoding takes time even when it fails.
    document.spend(stream.size() * 16);
    Geometry geometry = decodeSpz(stream, document.context.problems).geometry;
    document.spend(geometry.splats->bytes());
    const Json position = primitive["attributes"]["POSITION"];
    if (position && document.accessors[position]["count"].count() != geometry.vertexCount)
        document.context.problems.repaired(Tr::tr("an accessor's count disagrees with its SPZ data"),
                                           Tr::tr("Write the count of the compressed mesh."));
    Splats splats = *geometry.splats;
    splats.isLinear = isLinear;
    geometry.splats = std::make_shared<const Splats>(std::move(splats));
    return geometry;
}

/// The attributes of uncompressed splats. Drafts named them with an underscore, and had colour and opacity in COLOR_0.
class SplatAttributes {
public:
    explicit SplatAttributes(const AttributeLookup& lookup) : m_lookup(lookup), position(required("POSITION")) {}

    std::optional<Attribute> find(const std::string& name) const
    {
        for (const std::string& candidate : {std::string(splatExtension) + ':' + name, '_' + name, name}) {
            std::optional<Attribute> attribute = m_lookup(candidate);
            if (attribute && name != "POSITION" && attribute->count < position.count)
                fail(Tr::tr("attribute %1 is shorter than POSITION, or of the wrong type").arg(toQString(candidate)));
            if (attribute)
                return attribute;
        }
        return std::nullopt;
    }

    Attribute required(const std::string& name) const
    {
        const std::optional<Attribute> attribute = find(name);
        if (!attribute)
            fail(Tr::tr("%1 is missing").arg(toQString(name)));
        return *attribute;
    }

    /// Above degree 0, up to the highest degree that is whole.
    std::vector<Attribute> harmonics(int& degree) const
    {
        std::vector<Attribute> all;
        for (degree = 0; degree < Splats::highestDegree; ++degree) {
            const int next = degree + 1;
            for (int order = 0; order <= 2 * next; ++order) {
                if (const auto found = find("SH_DEGREE_" + std::to_string(next) + "_COEF_" + std::to_string(order)))
                    all.push_back(*found);
            }
            if (3 * all.size() < Splats::harmonicsOfDegree(next))
                break;
        }
        all.resize(Splats::harmonicsOfDegree(degree) / 3);
        return all;
    }

private:
    const AttributeLookup& m_lookup;

public:
    const Attribute position;
};

Geometry plainSplats(Document& document, const AttributeLookup& lookup, bool isLinear)
{
    const SplatAttributes attributes(lookup);
    const Attribute rotation = attributes.required("ROTATION");
    const Attribute scale = attributes.required("SCALE");
    const std::optional<Attribute> opacity = attributes.find("OPACITY");
    const std::optional<Attribute> constant = attributes.find("SH_DEGREE_0_COEF_0");
    Attribute fallback = constant && opacity ? Attribute() : attributes.required("COLOR_0");
    fallback.normalized = fallback.type != NumberType::Float;
    int degree = 0;
    const std::vector<Attribute> harmonics = attributes.harmonics(degree);
    const size_t count = attributes.position.count;
    document.spend(count * (2 * sizeof(vec3) + 3 * harmonics.size() + Splats::bytesToDraw));

    const Box scales = scale.bounds();
    const bool hasLogarithms = !scales.isEmpty() && std::min({scales.low.x, scales.low.y, scales.low.z}) < 0;
    if (hasLogarithms)
        document.context.problems.repaired(Tr::tr("the splats' scales are logarithms, as in a draft of the extension"),
                                           Tr::tr("Write linear scales."));
    SplatPacker packer(count, degree);
    PlainSplat splat;
    for (size_t index = 0; index < count; ++index) {
        splat.position = attributes.position.at(index);
        splat.rotation = rotation.at(index);
        splat.logScale = hasLogarithms ? vec3(scale.at(index)) : glm::log(vec3(scale.at(index)));
        splat.opacity = opacity ? opacity->at(index).x : fallback.at(index).a;
        splat.color = constant ? vec3(constant->at(index)) : harmonicOfColor(fallback.at(index));
        for (size_t coefficient = 0; coefficient < harmonics.size(); ++coefficient) {
            const vec3 value = harmonics[coefficient].at(index);
            std::ranges::copy(std::array{value.r, value.g, value.b}, &splat.harmonics[3 * coefficient]);
        }
        packer.add(splat);
    }
    return packer.finish(document.context.problems, isLinear);
}

} // namespace

bool holdsSplats(const Json& primitive)
{
    return primitive.extension(splatExtension) || primitive.extension(withdrawnExtension);
}

Geometry readSplats(Document& document, const Json& primitive, const AttributeLookup& lookup)
{
    const Json extension = primitive.extension(splatExtension);
    if (const std::string_view kernel = extension["kernel"].text("ellipse"); kernel != "ellipse")
        fail(Tr::tr("the splat kernel \"%1\"").arg(toQString(kernel)), Failure::Kind::Unsupported);
    const bool isLinear = extension["colorSpace"].text() == "lin_rec709_display";
    const Json view = extension.extension("KHR_gaussian_splatting_compression_spz_2")
                          .orElse(primitive.extension(withdrawnExtension))["bufferView"];
    return view ? compressedSplats(document, primitive, view, isLinear) : plainSplats(document, lookup, isLinear);
}

} // namespace tilescope::gltf
