#include "core/scene/FeatureColors.h"

#include "core/base/Json.h"
#include "core/model/Color.h"

#include <bit>
#include <set>

namespace tilescope {
namespace {

bool isPerPoint(const Part& part, const Draw& draw)
{
    return part.featuresOf(draw).kind == FeatureSource::Kind::Vertex &&
           part.model->geometries[draw.geometry].topology == Topology::Points;
}

Column vectorColumn(const QString& name, int components, std::function<dvec4(size_t)> at)
{
    return {name,
            [components, at = std::move(at)](size_t row) {
                const dvec4 value = at(row);
                return QVariantList(&value.x, &value.x + components);
            },
            true};
}

/// A point's own properties, and what the styling language lets a style ask about it.
void addPointColumns(const Part& part, const Draw& draw, const dmat4& toWorld, std::vector<Column>& columns)
{
    const Geometry& geometry = part.model->geometries[draw.geometry];
    for (const auto& table : {part.featuresOf(draw).table, geometry.vertexProperties}) {
        if (table && table->count() >= geometry.vertexCount)
            columns.insert(columns.end(), table->columns().begin(), table->columns().end());
    }
    const Attribute* position = geometry.find(Slot::Position);
    if (position->data.empty())
        return;
    const Attribute* color = geometry.find(Slot::Color);
    const Attribute* normal = geometry.find(Slot::Normal);
    const vec4 constant = part.model->materials[geometry.material].baseColor;
    const dmat4 toAbsolute = toWorld * part.transform * part.model->transform * draw.matrix;
    const dmat4 toModel = draw.matrix;
    columns.push_back(vectorColumn("POSITION", 3, [=](size_t row) { return toModel * dvec4(position->at(row)); }));
    columns.push_back(
        vectorColumn("POSITION_ABSOLUTE", 3, [=](size_t row) { return toAbsolute * dvec4(position->at(row)); }));
    columns.push_back(vectorColumn("COLOR", 4, [=](size_t row) {
        const vec4 value = color ? color->at(row) : constant;
        return color && color->packing == Attribute::Packing::Srgb ? value : vec4(srgbFromLinear(value), value.a);
    }));
    if (normal)
        columns.push_back(vectorColumn("NORMAL", 3, [=](size_t row) { return normal->at(row); }));
}

void applyStyle(const Style& style, const FeatureTable& table, FeatureColors::Entry* entries,
                std::optional<Failure>* error)
{
    const StyledFeatures styled = style.evaluate(table);
    for (size_t row = 0; row < styled.colors.size(); ++row) {
        entries[row].color = styled.colors[row];
        if (!styled.pointSizes.empty())
            entries[row].pointSize =
                uint16_t(styled.pointSizes[row] > 0 ? std::clamp(styled.pointSizes[row] * 16, 1.0F, 1024.0F) : 1);
    }
    if (styled.error && error)
        *error = styled.error;
}

constexpr QChar digestPrefix = u'#';

QVariant idOf(const FeatureTable& table, size_t row, bool mayBeRowNumber)
{
    for (const Column* column : table.idColumns()) {
        QVariant value = row < table.count() ? column->at(row) : QVariant();
        if (!value.isNull() && (mayBeRowNumber || value != QVariant(qlonglong(row))))
            return value;
    }
    return {};
}

QString digestOfRow(const FeatureTable& table, size_t row)
{
    const Properties properties = table.properties(row);
    return properties.isEmpty()
               ? QString()
               : digestPrefix + QString::number(digestOf(toJsonText(toMap(properties)).toStdString())[0], 36);
}

} // namespace

const FeatureColors::Entry& FeatureColors::sparseEntryOf(uint32_t id) const
{
    const auto idOfPair = [this](size_t pair) { return std::bit_cast<uint32_t>(entries[denseCount + 2 * pair].color); };
    size_t low = 0;
    size_t high = (entries.size() - denseCount) / 2;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (idOfPair(middle) == id)
            return entries[denseCount + 2 * middle + 1];
        if (idOfPair(middle) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return entries.back();
}

QString identityOf(const FeatureTable& table, size_t row)
{
    // An id that equals the row number may mean nothing outside its tile.
    const QVariant id = idOf(table, row, false);
    return id.isValid() ? QString(toJsonText(id)) : digestOfRow(table, row);
}

bool readsPointVectors(const Style& style)
{
    static const QStringList vectors{"POSITION", "POSITION_ABSOLUTE", "COLOR", "NORMAL"};
    return std::ranges::any_of(style.variables(), [](const QString& name) { return vectors.contains(name); });
}

std::shared_ptr<const FeatureTable> styledTableOf(const Part& part, const Draw& draw, const dmat4& toWorld,
                                                  const Properties& inherited)
{
    std::shared_ptr<const FeatureTable> table = part.featuresOf(draw).table;
    if (isPerPoint(part, draw)) {
        const auto read = [&part, &draw, toWorld](FeatureTable::Contents& contents) {
            addPointColumns(part, draw, toWorld, contents.columns);
        };
        table = std::make_shared<const FeatureTable>(part.model->geometries[draw.geometry].vertexCount, 0, read);
    }
    return table ? withInherited(table, inherited) : nullptr;
}

std::shared_ptr<const FeatureTable> styledTableOf(const Properties& inherited)
{
    return withInherited(std::make_shared<const FeatureTable>(1, 0, [](FeatureTable::Contents&) {}), inherited);
}

bool MarkIndex::Matcher::matches(const FeatureTable* table, size_t row) const
{
    if (ids.contains(int64_t(row)))
        return true;
    if (!table || identities.isEmpty())
        return false;
    // A true id can equal the row number at one level and not at the next, so each form is tried.
    QVariant id = idOf(*table, row, false);
    if (!id.isValid())
        id = idOf(*table, row, true);
    return (id.isValid() && identities.contains(toJsonText(id))) ||
           (hasDigests && identities.contains(digestOfRow(*table, row)));
}

MarkIndex::MarkIndex(const QList<FeatureMark>& marks)
{
    for (const FeatureMark& mark : marks)
        m_byTile[mark.tile].append(mark);
}

void MarkIndex::forEachRelative(const QString& tile, const std::function<void(const QList<FeatureMark>&)>& visit) const
{
    for (qsizetype end = tile.lastIndexOf('/'); end > 0; end = tile.lastIndexOf('/', end - 1))
        visit(m_byTile.value(tile.left(end)));
    const QString below = tile + '/';
    for (auto other = m_byTile.lowerBound(below); other != m_byTile.end() && other.key().startsWith(below); ++other)
        visit(*other);
}

bool MarkIndex::concerns(const QString& tile, bool isAdditive) const
{
    bool hasMarks = m_byTile.contains(tile);
    if (!hasMarks && !isAdditive)
        forEachRelative(tile, [&](const QList<FeatureMark>& marks) { hasMarks |= !marks.isEmpty(); });
    return hasMarks;
}

MarkIndex::Matcher MarkIndex::matcherFor(const FeatureMark& place, bool isAdditive) const
{
    Matcher matcher;
    for (const FeatureMark& mark : m_byTile.value(place.tile)) {
        if (mark.content == place.content && mark.part == place.part && mark.set == place.set)
            matcher.ids.insert(mark.id);
    }
    const auto addIdentities = [&](const QList<FeatureMark>& marks) {
        for (const FeatureMark& mark : marks) {
            if (!mark.identity.isEmpty())
                matcher.identities.insert(mark.identity);
            matcher.hasDigests |= mark.identity.startsWith(digestPrefix);
        }
    };
    if (!isAdditive)
        forEachRelative(place.tile, addIdentities);
    return matcher;
}

PartColors Appearance::colorsOf(const Part& part, FeatureMark place, bool isAdditive, const dmat4& toWorld,
                                const Properties& inherited) const
{
    PartColors result;
    for (const uint32_t set : part.featureSets()) {
        if (set < result.byDraw.size()) {
            result.byDraw.push_back(result.byDraw[set]);
            continue;
        }
        place.set = set;
        const MarkIndex::Matcher hides = hidden.matcherFor(place, isAdditive);
        const MarkIndex::Matcher isolates = isolated.matcherFor(place, isAdditive);
        const MarkIndex::Matcher highlights = highlighted.matcherFor(place, isAdditive);
        if (!style && isolated.isEmpty() && hides.isEmpty() && highlights.isEmpty()) {
            result.byDraw.emplace_back();
            continue;
        }
        const Draw& draw = part.model->draws[set];
        const FeatureTable* own = part.featuresOf(draw).table.get();
        const std::shared_ptr<const FeatureTable> styled =
            withJoined(styledTableOf(part, draw, toWorld, inherited), joined);
        static std::atomic<uint64_t> made = 0;
        auto colors = std::make_shared<FeatureColors>();
        colors->serial = ++made;
        colors->denseCount = styled ? styled->count() : 0;
        colors->replacesColor = isPerPoint(part, draw) && style && style->setsColor();

        // A style may well fail for a surface without properties, which then keeps its look.
        FeatureColors::Entry plain;
        if (style)
            applyStyle(*style, *styledTableOf(inherited), &plain, nullptr);
        std::vector<FeatureColors::Entry>& entries = colors->entries;
        entries.resize(colors->denseCount, plain);
        if (style && styled)
            applyStyle(*style, *styled, entries.data(), &result.error);

        const auto marked = [&](FeatureColors::Entry entry, size_t id) {
            if (hides.matches(own, id) || (!isolated.isEmpty() && !isolates.matches(own, id)))
                entry.color[3] = 0;
            entry.isHighlighted = highlights.matches(own, id);
            colors->hasHighlighted |= entry.isHighlighted > 0;
            colors->hasPointSizes |= entry.pointSize > 0;
            colors->hasHidden |= entry.color[3] == 0;
            colors->hasOpaque |= entry.color[3] == 255;
            colors->hasTranslucent |= entry.color[3] > 0 && entry.color[3] < 255;
            return entry;
        };
        for (size_t id = 0; id < colors->denseCount; ++id)
            entries[id] = marked(entries[id], id);
        std::set<uint32_t> sparseIds;
        for (const int64_t id : hides.ids + isolates.ids + highlights.ids) {
            if (size_t(id) >= colors->denseCount && id < invalidId)
                sparseIds.insert(uint32_t(id));
        }
        for (const uint32_t id : sparseIds)
            entries.insert(entries.end(), {{.color = std::bit_cast<std::array<uint8_t, 4>>(id)}, marked(plain, id)});
        entries.push_back(marked(plain, invalidId));
        result.byDraw.push_back(std::move(colors));
    }
    return result;
}

} // namespace tilescope
