#include "core/tileset/Subtree.h"

#include "core/base/Limits.h"
#include "core/metadata/PropertyTable.h"

#include <bit>

namespace tilescope {
namespace {

constexpr size_t rankBlockBytes = 64;

Subtree::Metadata readMetadata(const Json& table, const Schema& schema, const BufferViewReader& bufferView,
                               size_t available, Problems& problems)
{
    if (!table["class"])
        return {};
    const MetadataClass& properties = schema.classNamed(table["class"]);
    // Rows past the available tiles are never read, so it does not matter if their data is missing.
    const size_t rows = std::min(table["count"].count(available), available);
    const auto values = readPropertyTable(table, properties, rows, bufferView);
    for (const Problem& problem : values->problems().list())
        problems.add(problem);
    return {properties, values};
}

} // namespace

QString TileCoordinates::substitutedInto(QString uriTemplate) const
{
    return uriTemplate.replace("{level}", QString::number(level))
        .replace("{x}", QString::number(position.x))
        .replace("{y}", QString::number(position.y))
        .replace("{z}", QString::number(position.z));
}

void ImplicitTree::readRules(const Json& tiling, Problems& problems)
{
    isOctree = tiling["subdivisionScheme"].string().toUpper() == "OCTREE";
    if (!tiling["availableLevels"] && !tiling["maximumLevel"])
        problems.repaired(Tr::tr("implicit tiling has no availableLevels, so the subtrees alone say which tiles exist"),
                          Tr::tr("State the number of levels."));
    const size_t levels = tiling["availableLevels"].count(tiling["maximumLevel"].count(limits::implicitLevels - 1) + 1);
    limits::enforce(levels, limits::implicitLevels, "availableLevels");
    // More would overflow a 64-bit index.
    limits::enforce(tiling["subtreeLevels"].count(), isOctree ? 20 : 30, "subtreeLevels");
    availableLevels = uint32_t(levels);
    subtreeLevels = uint32_t(tiling["subtreeLevels"].count());
    subtreeUri = tiling["subtrees"]["uri"].string();
    if (subtreeLevels == 0 || subtreeUri.isEmpty())
        fail(Tr::tr("implicit tiling needs subtreeLevels and a subtrees URI"));
}

uint64_t ImplicitTree::tilesAbove(uint32_t level) const
{
    return ((uint64_t(1) << level * (isOctree ? 3 : 2)) - 1) / (branching() - 1);
}

Availability::Availability(Bytes bits, bool constant) : m_bits(std::move(bits)), m_constant(constant)
{
    uint64_t total = 0;
    for (size_t at = 0; at < m_bits.size(); ++at) {
        if (at % rankBlockBytes == 0)
            m_blockRanks.push_back(total);
        total += uint64_t(std::popcount(m_bits.data()[at]));
    }
}

bool Availability::operator[](uint64_t index) const
{
    return index / 8 < m_bits.size() ? m_bits.data()[index / 8] >> (index % 8) & 1 : m_constant;
}

uint64_t Availability::rank(uint64_t index) const
{
    if (m_bits.empty())
        return m_constant ? index : 0;
    index = std::min<uint64_t>(index, m_bits.size() * 8);
    const size_t block = std::min<size_t>(index / 8 / rankBlockBytes, m_blockRanks.size() - 1);
    uint64_t total = m_blockRanks[block];
    for (uint64_t at = block * rankBlockBytes * 8; at < index; at += 8)
        total += uint64_t(std::popcount(m_bits.data()[at / 8] & ((1U << std::min<uint64_t>(index - at, 8)) - 1)));
    return total;
}

Entity Subtree::Metadata::row(uint64_t index) const
{
    Entity entity;
    for (size_t column = 0; table && index < table->count() && column < table->columns().size(); ++column)
        entity.add(properties[column], table->columns()[column].at(index));
    return entity;
}

std::shared_ptr<const Subtree> Subtree::read(const Bytes& file, const ImplicitTree& tree, const DecodeContext& context)
{
    const bool isBinary = file.startsWith("subt");
    const Bytes text = isBinary ? file.slice(24, file.read<uint64_t>(8)) : file;
    const JsonDocument document(text, &context.problems);
    const Json& root = document.root();
    if (!root["tileAvailability"])
        fail(Tr::tr("the subtree has no tileAvailability"));
    const std::vector<Json> buffers = root["buffers"].items();
    const std::vector<Json> views = root["bufferViews"].items();
    std::vector<std::string_view> uris;
    for (const Json& buffer : buffers)
        uris.push_back(buffer["uri"].text());
    context.expect(uris);

    const auto itemOf = [](const std::vector<Json>& list, const Json& index) {
        if (size_t(index.integer()) >= list.size())
            fail(Tr::tr("the subtree has an index that is out of range"));
        return list[size_t(index.integer())];
    };
    std::map<std::string_view, Bytes> loaded{{"", isBinary ? file.from(24 + text.size()) : Bytes()}};
    size_t bytes = 0;
    size_t inputBytes = file.size();
    const BufferViewReader bufferView = [&](const Json& index) {
        const Json view = itemOf(views, index);
        const Json buffer = itemOf(buffers, view["buffer"]);
        const std::string_view uri = buffer["uri"].text();
        if (!loaded.contains(uri))
            inputBytes += (loaded[uri] = context.load(uri, buffer["byteLength"].count()).bytes).size();
        Bytes slice = loaded[uri].slice(view["byteOffset"].count(), view["byteLength"].count());
        limits::enforce(bytes += slice.size(), limits::decodedBytes(inputBytes), Tr::tr("the subtree's decoded size"));
        return slice;
    };
    const auto availability = [&](const Json& json, uint64_t count) {
        const Json view = json["bitstream"].orElse(json["bufferView"]);
        return Availability(view ? bufferView(view).slice(0, (count + 7) / 8).detached() : Bytes(),
                            !view && json["constant"].boolean());
    };
    const auto perContent = [&](const Json& json) {
        std::vector<Json> list = json.isArray() || !json ? json.items() : std::vector{json};
        list.resize(std::min(list.size(), tree.contents.size()));
        return list;
    };

    auto subtree = std::make_shared<Subtree>();
    const uint64_t tileCount = tree.tilesAbove(tree.subtreeLevels);
    subtree->tiles = availability(root["tileAvailability"], tileCount);
    subtree->childSubtrees = availability(root["childSubtreeAvailability"], tileCount * (tree.branching() - 1) + 1);
    for (const Json& json : perContent(
             root.extension("3DTILES_multiple_contents")["contentAvailability"].orElse(root["contentAvailability"])))
        subtree->contents.push_back(availability(json, tileCount));

    const auto metadata = attempt([&] {
        const Schema& schema = *tree.file->schema;
        const std::vector<Json> tables = root["propertyTables"].items();
        const auto tableOf = [&](const Json& json) { return json.isNumber() ? itemOf(tables, json) : json; };
        subtree->metadata = schema.entity(root["subtreeMetadata"]);
        subtree->tileMetadata = readMetadata(tableOf(root["tileMetadata"].orElse(root.extension("3DTILES_metadata"))),
                                             schema, bufferView, subtree->tiles.rank(tileCount), context.problems);
        for (const Json& json : perContent(root["contentMetadata"])) {
            const size_t index = subtree->contentMetadata.size();
            subtree->contentMetadata.push_back(readMetadata(
                tableOf(json), schema, bufferView,
                index < subtree->contents.size() ? subtree->contents[index].rank(tileCount) : 0, context.problems));
        }
    });
    if (!metadata)
        context.problems.lost(metadata.failure(), Tr::tr("metadata"));
    subtree->charge = Charge(context.assets.ledger, sizeof(Subtree) + bytes);
    return subtree;
}

} // namespace tilescope
