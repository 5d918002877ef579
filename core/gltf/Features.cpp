#include "core/gltf/Features.h"

#include "core/base/Limits.h"
#include "core/metadata/PropertyTable.h"

namespace tilescope::gltf {
namespace {

/// As indices, or as "rgba" letters in the draft.
std::vector<int> channelsOf(const Json& json)
{
    std::vector<int> channels;
    for (const char letter : json.text())
        channels.push_back(int(std::string_view("rgba").find(letter) & 3));
    for (const Json& index : json.items())
        channels.push_back(index.integer() & 3);
    constexpr size_t mostChannels = 16;
    channels.resize(std::clamp<size_t>(channels.size(), 1, mostChannels));
    return channels;
}

const uint8_t* nearestTexel(const TextureRef& texture, const vec2& uv)
{
    const auto wrapped = [](float coordinate, int mode, int size) {
        if (mode == Sampler::Repeat)
            coordinate = glm::fract(coordinate);
        else if (mode == Sampler::MirroredRepeat)
            coordinate = 1 - std::abs(2 * glm::fract(coordinate / 2) - 1);
        return coordinate > 0 ? size_t(std::min(coordinate * float(size), float(size - 1))) : 0;
    };
    const vec2 at = texture.transform * vec3(uv, 1);
    const ivec2& size = texture.image->size;
    const size_t row = wrapped(at.y, texture.sampler.wrapT, size.y);
    return texture.image->pixels.data() + 4 * (row * size_t(size.x) + wrapped(at.x, texture.sampler.wrapS, size.x));
}

/// Of a tightly packed attribute, as the file means them: exact, or else with Draco's quantisation undone.
QVariantList componentsAt(const Attribute& values, size_t row)
{
    const bool isQuantized = values.scale != vec4(1) || values.offset != vec4(0);
    const size_t count = values.packing == Attribute::Packing::None ? values.components : 3;
    QVariantList numbers;
    for (size_t c = 0; c < count; ++c)
        numbers.append(isQuantized && c < 4 ? QVariant(double(values.at(row)[int(c)]))
                                            : numberAt(values.data, values.type, row * count + c));
    return numbers;
}

} // namespace

Features::Features(Document& document, Textures& textures)
    : m_document(document), m_textures(textures),
      m_root(
          document.root.extension("EXT_structural_metadata").orElse(document.root.extension("EXT_feature_metadata"))),
      m_tables(m_root["propertyTables"].orElse(m_root["featureTables"]), "propertyTable"),
      m_propertyAttributes(m_root["propertyAttributes"], "propertyAttribute"),
      m_propertyTextures(m_root["propertyTextures"].orElse(m_root["featureTextures"]), "propertyTexture")
{
}

void Features::guarded(const std::function<void()>& read)
{
    if (const auto done = attempt(read); !done)
        m_document.context.problems.lost(done.failure(), Tr::tr("metadata"));
}

const Schema& Features::schema()
{
    if (!m_schema)
        m_schema = schemaUri().empty() ? Schema(m_root["schema"])
                                       : Schema(JsonDocument(m_document.context.load(schemaUri()).bytes).root());
    return *m_schema;
}

std::shared_ptr<const FeatureTable> Features::table(const Json& reference)
{
    const int index = m_tables.indexOf(reference);
    if (index < 0)
        return nullptr;
    std::shared_ptr<const FeatureTable>& known = m_readTables[index];
    if (!known) {
        const Json& json = m_tables[index];
        const MetadataClass none;
        const MetadataClass& properties = json["class"] ? schema().classNamed(json["class"]) : none;
        m_document.spend(properties.size() * sizeof(PropertyType));
        const auto read = readPropertyTable(json, properties, json["count"].count(), [this](const Json& view) {
            Bytes bytes = m_document.bufferView(view);
            m_document.spend(bytes.size());
            return bytes;
        });
        limits::enforce(read->count(), limits::tableRows(m_document.inputBytes()), Tr::tr("the number of features"));
        known = read;
    }
    return known;
}

Features::IdSet Features::readIdSet(const Json& json, const AttributeLookup& lookup, size_t count)
{
    const Json ids = json["featureIds"].orElse(json);
    IdSet set{.label = json["label"].orElse(json["featureTable"]).string()};
    set.source.kind = FeatureSource::Kind::Vertex;
    set.source.nullId = int64_t(std::clamp(json["nullFeatureId"].number(-1), -1.0, double(UINT32_MAX)));
    guarded([&] { set.source.table = table(json["propertyTable"].orElse(json["featureTable"])); });
    if (const Json texture = ids["texture"]) {
        set.source.kind = FeatureSource::Kind::Texture;
        set.source.texture = m_textures.readData(texture, true);
        set.source.channelWeights = glm::uvec4(0);
        uint32_t weight = 1;
        for (const int channel : channelsOf(texture["channels"].orElse(ids["channels"])))
            set.source.channelWeights[channel] += std::exchange(weight, weight * 256);
    } else if (const Json name = ids["attribute"]) {
        set.ids = lookup(name.isString() ? std::string(name.text()) : "_FEATURE_ID_" + std::to_string(name.integer()));
        if (!set.ids || set.ids->count < count)
            fail(Tr::tr("the attribute with the feature ids is missing or too short"));
        if (set.ids->components > 4 || sizeOf(set.ids->type) > 4)
            fail(Tr::tr("the attribute with the feature ids is of the wrong type"));
        set.ids->count = count;
    } else if (json["featureIds"] && (ids["constant"].count() != 0 || ids["divisor"].count() != 1)) {
        m_document.spend(count * sizeof(float));
        std::vector<uint32_t> values(count, uint32_t(ids["constant"].count()));
        for (size_t index = 0, divisor = ids["divisor"].count(); divisor && index < count; ++index)
            values[index] += uint32_t(index / divisor);
        set.ids = Attribute::packed(Bytes::adopt(std::move(values)), NumberType::UInt32, 1, count);
    }
    if (set.ids)
        set.source.kind = FeatureSource::Kind::Attribute;
    return set;
}

std::vector<Features::IdSet> Features::readIdSets(const Json& modern, const Json& draft, const AttributeLookup& lookup,
                                                  size_t count)
{
    std::vector<IdSet> sets;
    for (const Json& list : {modern["featureIds"], draft["featureIdAttributes"], draft["featureIdTextures"]}) {
        for (const Json& json : list.items()) {
            guarded([&] {
                sets.push_back(readIdSet(json, lookup, count));
                if (sets.back().label.isEmpty())
                    sets.back().label = QString("featureId_%1").arg(sets.size() - 1);
            });
        }
    }
    return sets;
}

void Features::addPropertyTexture(const Json& json, Geometry& geometry)
{
    const QHash<QString, Json> stated = membersById(json["properties"]);
    for (const PropertyType& declared : schema().classNamed(json["class"])) {
        m_document.spend(sizeof(PropertyType));
        const Json property = stated[declared.id];
        if (!property)
            continue;
        const TextureRef texture = m_textures.readData(property["texture"].orElse(property), false);
        const auto at = [texture, type = declared.overriddenBy(property),
                         channels = channelsOf(property["channels"])](const vec2& uv) {
            QByteArray bytes;
            for (const int channel : channels)
                bytes += char(nearestTexel(texture, uv)[channel]);
            QVariantList stored;
            if (type.kind == PropertyType::Kind::Boolean) {
                for (size_t bit = 0; bit < std::clamp<size_t>(type.arrayLength, 1, channels.size() * 8); ++bit)
                    stored.append(bool(bytes[qsizetype(bit / 8)] >> (bit % 8) & 1));
            } else {
                for (size_t index = 0; index < channels.size() / sizeOf(type.numberType); ++index)
                    stored.append(numberAt(bytes, type.numberType, index));
            }
            return type.assemble(stored);
        };
        geometry.surfaceProperties.push_back({declared.id, texture.texCoord, at});
    }
}

void Features::addPropertyAttribute(const Json& json, const AttributeLookup& lookup, std::vector<Column>& columns,
                                    size_t& bytes)
{
    const QHash<QString, Json> stated = membersById(json["properties"]);
    for (const PropertyType& declared : schema().classNamed(json["class"])) {
        m_document.spend(sizeof(PropertyType));
        const Json property = stated[declared.id];
        const std::optional<Attribute> found = lookup(std::string(property["attribute"].text()));
        if (!found)
            continue;
        m_document.spend(found->count * found->elementSize());
        const auto at = [values = found->detached(), type = declared.overriddenBy(property)](size_t row) {
            return type.assemble(row < values.count ? componentsAt(values, row) : QVariantList());
        };
        columns.push_back({declared.id, at, declared.isVector()});
        bytes += found->count * found->elementSize();
    }
}

/// The first set is the feature that is picked and styled. The others show as properties of the place clicked.
void Features::addFurtherIds(const IdSet& set, Geometry& geometry, std::vector<Column>& columns)
{
    const auto describe = [source = set.source](uint32_t id) -> QVariant {
        if (id == invalidId || id == source.nullId)
            return QVariant::fromValue(nullptr);
        return source.table ? QVariant(toMap(source.table->properties(size_t(id)))) : QVariant(qlonglong(id));
    };
    if (set.source.kind == FeatureSource::Kind::Texture) {
        const auto at = [describe, source = set.source](const vec2& uv) {
            const glm::uvec4 shares =
                glm::uvec4(glm::make_vec4(nearestTexel(source.texture, uv))) * source.channelWeights;
            return describe(shares.x + shares.y + shares.z + shares.w);
        };
        geometry.surfaceProperties.push_back({set.label, set.source.texture.texCoord, at});
        return;
    }
    m_document.spend(set.ids ? set.ids->count * set.ids->elementSize() : 0);
    columns.push_back({set.label, [describe, ids = set.ids ? set.ids->detached() : Attribute()](size_t row) {
                           return describe(row < ids.count ? ids.idAt(row) : uint32_t(row));
                       }});
}

void Features::applyToPrimitive(const Json& primitive, const AttributeLookup& lookup, Geometry& geometry)
{
    if (!primitive["extensions"])
        return;
    const Json draft = primitive.extension("EXT_feature_metadata");
    const Json structural = primitive.extension("EXT_structural_metadata");
    const std::vector<IdSet> sets =
        readIdSets(primitive.extension("EXT_mesh_features"), draft, lookup, geometry.vertexCount);
    if (!sets.empty()) {
        geometry.features = sets.front().source;
        std::erase_if(geometry.attributes,
                      [](const Attribute& attribute) { return attribute.slot == Slot::FeatureId; });
        if (sets.front().ids)
            geometry.attributes.push_back(sets.front().ids->in(Slot::FeatureId));
    }
    std::vector<Column> columns;
    size_t bytes = 0;
    for (size_t index = 1; index < sets.size(); ++index)
        guarded([&] { addFurtherIds(sets[index], geometry, columns); });
    for (const Json& reference : structural["propertyAttributes"].items()) {
        guarded([&] { addPropertyAttribute(m_propertyAttributes[reference], lookup, columns, bytes); });
    }
    for (const Json& reference : structural["propertyTextures"].orElse(draft["featureTextures"]).items()) {
        guarded([&] { addPropertyTexture(m_propertyTextures[reference], geometry); });
    }
    if (!columns.empty()) {
        geometry.vertexProperties = std::make_shared<const FeatureTable>(
            geometry.vertexCount, bytes, [columns](FeatureTable::Contents& contents) { contents.columns = columns; });
    }
    // Points with values of their own are features, as in a pnts file.
    if (geometry.topology == Topology::Points && geometry.features.kind == FeatureSource::Kind::Vertex &&
        !geometry.features.table)
        geometry.features.table = geometry.vertexProperties;
}

std::pair<FeatureSource, std::vector<uint32_t>> Features::ofInstances(const Json& node, const AttributeLookup& lookup,
                                                                      size_t count)
{
    const Json draft = node.extension("EXT_mesh_gpu_instancing").extension("EXT_feature_metadata");
    const std::vector<IdSet> sets = readIdSets(node.extension("EXT_instance_features"), draft, lookup, count);
    FeatureSource source;
    if (!sets.empty()) {
        source = sets.front().source;
        source.kind = FeatureSource::Kind::Instance;
    }
    std::vector<uint32_t> ids(count);
    for (size_t index = 0; index < count; ++index)
        ids[index] = !sets.empty() && sets.front().ids ? sets.front().ids->idAt(index) : uint32_t(index);
    return {source, ids};
}

} // namespace tilescope::gltf
