#include "core/content/TileFile.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

struct Layout {
    size_t headerSize = 28;
    std::array<size_t, 4> lengths{}; ///< Feature JSON and binary, batch JSON and binary.
    size_t featureCount = 0;

    size_t end() const { return headerSize + lengths[0] + lengths[1] + lengths[2] + lengths[3]; }
};

bool hasGlbAt(const Bytes& file, size_t offset)
{
    return offset + 8 <= file.size() && file.from(offset).startsWith("glTF") && file.read<uint32_t>(offset + 4) <= 2;
}

Layout layoutOf(const Bytes& file, Problems& problems)
{
    const auto word = [&](size_t index) -> size_t { return file.read<uint32_t>(4 * index); };
    const Layout current{file.startsWith("vctr")   ? 44U
                         : file.startsWith("i3dm") ? 32U
                                                   : 28U,
                         {word(3), word(4), word(5), word(6)}};
    if (!file.startsWith("b3dm") || hasGlbAt(file, current.end()))
        return current;
    // The header that puts the glb where it really is tells the three apart.
    for (const Layout& old : {Layout{20, {0, 0, word(4), 0}, word(3)}, Layout{24, {0, 0, word(3), word(4)}, word(5)}}) {
        if (hasGlbAt(file, old.end())) {
            problems.repaired(Tr::tr("the b3dm has a header from before 2017"),
                              Tr::tr("Upgrade it to the 28-byte header."));
            return old;
        }
    }
    return current;
}

} // namespace

TileFile::TileFile(const Bytes& file, Problems& problems) : m_fileBytes(file.size())
{
    Layout layout = layoutOf(file, problems);
    const bool holdsGlb = file.startsWith("b3dm") || (file.startsWith("i3dm") && file.read<uint32_t>(28) == 1);
    size_t payloadAt = layout.end();
    file.require(0, payloadAt);
    if (holdsGlb && !hasGlbAt(file, payloadAt)) {
        while (payloadAt < file.size() && !hasGlbAt(file, payloadAt))
            payloadAt = file.text().find("glTF", payloadAt + 1);
        if (payloadAt >= file.size())
            fail(Tr::tr("the tile holds no glb, or is cut short"));
        // Most likely the batch table's length was counted in characters instead of bytes.
        if (layout.lengths[2])
            layout.lengths[2] += file.data()[layout.end() - layout.lengths[3]] ? payloadAt - layout.end() : 0;
        problems.repaired(Tr::tr("the glb does not start where the header says"),
                          Tr::tr("State each section's length in bytes, padding included."),
                          Tr::tr("offset %1").arg(payloadAt));
    } else if (holdsGlb ? payloadAt % 4 : layout.lengths[1] && layout.lengths[0] % 4) {
        problems.repaired(Tr::tr("the tile's sections are not aligned"), Tr::tr("Pad each section to 8 bytes."),
                          Tr::tr("offset %1").arg(payloadAt));
    }
    headerSize = layout.headerSize;
    legacyFeatureCount = layout.featureCount;
    size_t offset = headerSize;
    const auto next = [&](size_t length) { return file.slice(std::exchange(offset, offset + length), length); };
    const Bytes json = next(layout.lengths[0]);
    featureBinary = next(layout.lengths[1]);
    batchJson = next(layout.lengths[2]);
    batchBinary = next(layout.lengths[3]);
    payload = file.from(payloadAt);
    if (json.text().contains('{'))
        m_document = JsonDocument(json, &problems);
    featureTable = m_document.root();
}

std::vector<double> TileFile::global(const char* semantic, NumberType type, size_t count) const
{
    const Json value = featureTable[semantic];
    std::vector<double> numbers = value.numbers();
    for (size_t index = 0; value.isObject() && index < count; ++index)
        numbers.push_back(doubleAt(featureBinary.from(value["byteOffset"].count()), type, index));
    if (value && (numbers.size() < count ||
                  !std::all_of(numbers.begin(), numbers.end(), [](double n) { return std::isfinite(n); })))
        fail(Tr::tr("%1 needs %n number(s)", nullptr, int(count)).arg(semantic));
    return numbers;
}

std::optional<size_t> TileFile::globalCount(const char* semantic) const
{
    const std::vector<double> numbers = global(semantic, NumberType::UInt32, 1);
    if (numbers.empty())
        return std::nullopt;
    const auto count = size_t(std::clamp(numbers.front(), 0.0, 0x1p40));
    limits::enforce(count, limits::elementCount, semantic);
    return count;
}

std::optional<dvec3> TileFile::globalVector(const char* semantic) const
{
    const std::vector<double> numbers = global(semantic, NumberType::Float, 3);
    return numbers.empty() ? std::nullopt : std::optional(toVector<dvec3>(numbers));
}

std::optional<Attribute> TileFile::perFeature(const char* semantic, NumberType type, size_t components,
                                              size_t count) const
{
    const Json value = featureTable[semantic];
    if (!value)
        return std::nullopt;
    if (value.isArray()) {
        std::vector<double> numbers = value.numbers();
        // Colours are read as shares of their type's range, so they must keep that type.
        if (type == NumberType::UInt8) {
            for (double& number : numbers)
                number = std::clamp(number, 0.0, 255.0);
            return Attribute::packed(Bytes::adopt(std::vector<uint8_t>(numbers.begin(), numbers.end())), type,
                                     components, count);
        }
        return Attribute::packed(Bytes::adopt(std::vector<float>(numbers.begin(), numbers.end())), NumberType::Float,
                                 components, count);
    }
    const auto attribute = attempt([&] {
        return Attribute::packed(featureBinary.from(value["byteOffset"].count()),
                                 numberTypeNamed(value["componentType"].text()).value_or(type), components, count);
    });
    if (!attribute)
        fail(semantic + (": " + attribute.failure().message));
    if (sizeOf(attribute->type) > 4)
        fail(Tr::tr("%1 has a component type that is too wide").arg(semantic));
    return *attribute;
}

Attribute TileFile::positions(size_t count) const
{
    if (const auto plain = perFeature("POSITION", NumberType::Float, 3, count))
        return *plain;
    if (count == 0)
        return Attribute::packed({}, NumberType::Float, 3, 0);
    auto quantized = perFeature("POSITION_QUANTIZED", NumberType::UInt16, 3, count);
    const std::optional<dvec3> scale = globalVector("QUANTIZED_VOLUME_SCALE");
    if (!quantized || !scale)
        fail(Tr::tr("the feature table has neither POSITION nor POSITION_QUANTIZED with its volume"));
    quantized->scale = vec4(*scale / 65535.0, 1);
    return *quantized;
}

dvec3 TileFile::origin() const
{
    const std::optional<dvec3> offset =
        featureTable["POSITION"] ? std::nullopt : globalVector("QUANTIZED_VOLUME_OFFSET");
    return globalVector("RTC_CENTER").value_or(dvec3(0)) + offset.value_or(dvec3(0));
}

size_t TileFile::plausibleRows(double rows, Problems& problems) const
{
    const size_t most = limits::tableRows(m_fileBytes);
    if (rows > double(most))
        problems.repaired(Tr::tr("the tile claims more features than it can hold"),
                          Tr::tr("Number the features from 0, without gaps."));
    return rows > 0 ? size_t(std::min(rows, double(most))) : 0;
}

std::optional<Attribute> asOctahedral(std::optional<Attribute> pairs, float highest)
{
    if (pairs) {
        pairs->packing = Attribute::Packing::Octahedral;
        pairs->scale = vec4(2 / highest);
        pairs->offset = vec4(-1);
    }
    return pairs;
}

std::vector<Bytes> innerTiles(const Bytes& composite, Problems& problems)
{
    constexpr size_t smallestTile = 12;
    std::vector<Bytes> tiles;
    size_t offset = 16;
    for (uint32_t left = composite.read<uint32_t>(12); left > 0; --left) {
        const auto inner = attempt([&] { return composite.slice(offset, composite.read<uint32_t>(offset + 8)); });
        if (!inner || inner->size() < smallestTile) {
            problems.lost({Tr::tr("the composite is cut short at offset %1").arg(offset)});
            break;
        }
        offset += inner->size();
        tiles.push_back(*inner);
    }
    return tiles;
}

} // namespace tilescope
