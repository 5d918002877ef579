#include "core/scene/FeatureColors.h"

#include "core/base/Json.h"
#include "core/model/Color.h"

namespace tilescope {
namespace {

/// Without a table the number of ids is unknown; marks on ids past this are not shown.
constexpr int64_t mostBareIds = 1 << 22;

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
FeatureTable pointTable(const Part& part, const Draw& draw, const FeatureSource& source, const dmat4& toWorld)
{
    return {part.model->geometries[draw.geometry].vertexCount, 0, [&](FeatureTable::Contents& contents) {
                const Geometry& geometry = part.model->geometries[draw.geometry];
                for (const auto& table : {source.table, geometry.vertexProperties}) {
                    if (table && table->count() >= geometry.vertexCount)
                        contents.columns.insert(contents.columns.end(), table->columns().begin(),
                                                table->columns().end());
                }
                const Attribute* position = geometry.find(Slot::Position);
                const Attribute* color = geometry.find(Slot::Color);
                const Attribute* normal = geometry.find(Slot::Normal);
                const vec4 constant = part.model->materials[geometry.material].baseColor;
                const dmat4 toAbsolute = toWorld * part.transform * part.model->transform * draw.matrix;
                const dmat4 toModel = draw.matrix;
                contents.columns.push_back(
                    vectorColumn("POSITION", 3, [=](size_t row) { return toModel * dvec4(position->at(row)); }));
                contents.columns.push_back(vectorColumn(
                    "POSITION_ABSOLUTE", 3, [=](size_t row) { return toAbsolute * dvec4(position->at(row)); }));
                contents.columns.push_back(vectorColumn("COLOR", 4, [=](size_t row) {
                    const vec4 value = color ? color->at(row) : constant;
                    return color && color->packing == Attribute::Packing::Srgb ? value
                                                                               : vec4(srgbFromLinear(value), value.a);
                }));
                if (normal)
                    contents.columns.push_back(vectorColumn("NORMAL", 3, [=](size_t row) { return normal->at(row); }));
            }};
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
    for (const char* name : {"gml_id", "gml:id", "gmlid", "identificatie", "guid", "globalid", "uuid", "elementid",
                             "id", "objectid", "fid"}) {
        for (const Column& column : table.columns()) {
            if (column.name.compare(QLatin1String(name), Qt::CaseInsensitive) != 0 || row >= table.count())
                continue;
            if (QVariant value = column.at(row);
                !value.isNull() && (mayBeRowNumber || value != QVariant(qlonglong(row))))
                return value;
        }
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

QString identityOf(const FeatureTable& table, size_t row)
{
    // An id that equals the row number may mean nothing outside its tile.
    const QVariant id = idOf(table, row, false);
    return id.isValid() ? QString(toJsonText(id)) : digestOfRow(table, row);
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
    if (isAdditive)
        return matcher;
    for (qsizetype end = place.tile.lastIndexOf('/'); end > 0; end = place.tile.lastIndexOf('/', end - 1))
        addIdentities(m_byTile.value(place.tile.left(end)));
    const QString below = place.tile + '/';
    for (auto tile = m_byTile.lowerBound(below); tile != m_byTile.end() && tile.key().startsWith(below); ++tile)
        addIdentities(*tile);
    return matcher;
}

PartColors Appearance::colorsOf(const Part& part, FeatureMark place, bool isAdditive, const dmat4& toWorld) const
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
        const Geometry& geometry = part.model->geometries[draw.geometry];
        const FeatureSource source = part.featuresOf(draw);
        const bool isPerPoint = source.kind == FeatureSource::Kind::Vertex && geometry.topology == Topology::Points;
        const size_t rows = isPerPoint ? geometry.vertexCount : source.table ? source.table->count() : 0;
        size_t count = rows;
        for (const int64_t id : hides.ids + isolates.ids + highlights.ids)
            count = std::max(count, size_t(std::clamp<int64_t>(id + 1, 0, mostBareIds)));

        auto colors = std::make_shared<FeatureColors>();
        colors->replacesColor = isPerPoint && style && style->setsColor();
        std::vector<FeatureColors::Entry>& entries = colors->entries;
        entries.resize(1);
        // A style may well fail for a surface without properties, which then keeps its look.
        if (style)
            applyStyle(*style, FeatureTable(1, 0, [](FeatureTable::Contents&) {}), entries.data(), nullptr);
        entries.resize(count + 1, FeatureColors::Entry(entries.front()));
        if (style && isPerPoint)
            applyStyle(*style, pointTable(part, draw, source, toWorld), entries.data(), &result.error);
        else if (style && rows)
            applyStyle(*style, *source.table, entries.data(), &result.error);
        for (size_t row = 0; row <= count; ++row) {
            FeatureColors::Entry& entry = entries[row];
            if (hides.matches(source.table.get(), row) ||
                (!isolated.isEmpty() && !isolates.matches(source.table.get(), row)))
                entry.color[3] = 0;
            entry.isHighlighted = highlights.matches(source.table.get(), row);
            colors->hasPointSizes |= entry.pointSize > 0;
            (entry.color[3] == 0     ? colors->hasHidden
             : entry.color[3] == 255 ? colors->hasOpaque
                                     : colors->hasTranslucent) = true;
        }
        result.byDraw.push_back(std::move(colors));
    }
    return result;
}

} // namespace tilescope
