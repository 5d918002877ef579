#include "core/project/LightsFile.h"

#include "core/base/Limits.h"
#include "core/geo/Ellipsoid.h"
#include "core/geo/JsonArray.h"
#include "core/model/Color.h"
#include "core/project/Csv.h"
#include "core/project/Fields.h"

#include <QRegularExpression>

#include <cfloat>

namespace tilescope {
namespace {

/// One light's values by their standard names, whichever format they came from. Null stands for a value that is
/// there but is not usable, such as NaN.
using Record = QMultiHash<QString, QVariant>;

/// Synonyms can give one field twice, such as height and elevation. names is a list of them, or a Record.
template <typename Names>
void requireUnambiguous(const Names& names)
{
    static const QStringList fields{"longitude", "latitude", "height", "color", "intensity", "range"};
    for (const QString& field : fields) {
        if (names.count(field) > 1)
            fail(Tr::tr("%1 is given more than once; remove or rename the others").arg(field));
    }
}

QString standardName(const QString& written)
{
    static const QHash<QString, QString> synonyms{{"lon", "longitude"},
                                                  {"lng", "longitude"},
                                                  {"long", "longitude"},
                                                  {"x", "longitude"},
                                                  {"lat", "latitude"},
                                                  {"y", "latitude"},
                                                  {"z", "height"},
                                                  {"alt", "height"},
                                                  {"altitude", "height"},
                                                  {"elevation", "height"},
                                                  {"colour", "color"},
                                                  {"radius", "range"},
                                                  {"innercone", "innerCone"},
                                                  {"outercone", "outerCone"},
                                                  {"dusktodawn", "duskToDawn"}};
    static const QRegularExpression unitsAndGaps(R"([(\[].*|[\s_-])");
    const QString name = written.toLower().remove(unitsAndGaps);
    return synonyms.value(name, name);
}

double numberOf(const QVariant& value, const QString& field)
{
    bool isValid = false;
    const double number = value.typeId() == QMetaType::Bool ? 0 : value.toDouble(&isValid);
    if (!value.isValid())
        fail(Tr::tr("%1 is missing").arg(field));
    if (!isValid || !std::isfinite(number))
        fail(value.toString().isEmpty()
                 ? Tr::tr("%1 is not a finite number").arg(field)
                 : Tr::tr("%1 is \"%2\", which is not a finite number").arg(field, value.toString()));
    return number;
}

bool flagOf(const QVariant& value, const QString& field)
{
    const qsizetype position = QStringList{"false", "true", "0", "1", "no", "yes"}.indexOf(value.toString().toLower());
    if (position < 0)
        fail(Tr::tr("%1 is neither true nor false").arg(field));
    return position % 2;
}

dvec3 vectorOf(const QVariant& value, const QString& field)
{
    static const QRegularExpression gaps(R"([\s,;\[\]]+)");
    const QVariantList items = value.typeId() == QMetaType::QString
                                   ? QVariant(value.toString().split(gaps, Qt::SkipEmptyParts)).toList()
                                   : value.toList();
    if (items.size() != 3)
        fail(Tr::tr("%1 is not three finite numbers").arg(field));
    const auto item = [&](int index) {
        return checkedRange(numberOf(items[index], field), field, -farthestCoordinate, farthestCoordinate);
    };
    return {item(0), item(1), item(2)};
}

Light lightOf(const Record& record)
{
    const auto number = [&](const char* field, double least, double most) {
        return checkedRange(numberOf(record.value(field), field), field, least, most);
    };
    // The range is checked after rounding, so that a value at its end can be saved and read again.
    const auto single = [&](const char* field, float least, float most, float fallback) {
        const double value = numberOf(record.value(field, fallback), field);
        return float(checkedRange(std::abs(value) < FLT_MAX ? float(value) : value, field, least, most));
    };
    requireUnambiguous(record);
    Light light;
    if (record.contains("position"))
        light.position = vectorOf(record.value("position"), "position");
    else if (record.contains("longitude") || record.contains("latitude") || record.contains("height"))
        light.position = wgs84::toCartesian(
            {number("longitude", -360, 360), number("latitude", -90, 90), number("height", -1e6, 1e8)});
    else
        fail(Tr::tr("%1 is missing").arg("position"));
    if (const QVariant color = record.value("color"); color.typeId() == QMetaType::QVariantList) {
        light.color = vectorOf(color, "color");
        checkedRange(std::max({light.color.r, light.color.g, light.color.b}), "color", 0, 1);
        checkedRange(std::min({light.color.r, light.color.g, light.color.b}), "color", 0, 1);
    } else if (color.isValid()) {
        const QColor srgb = parseColor(color.toString(), "color");
        light.color = linearFromSrgb({srgb.redF(), srgb.greenF(), srgb.blueF()});
    }
    light.intensity = single("intensity", 0, 1e12F, light.intensity);
    light.range = single("range", 0.001F, 1e7F, light.range);
    light.duskToDawn = flagOf(record.value("duskToDawn", false), "duskToDawn");
    light.castsShadows = flagOf(record.value("shadows", false), "shadows");
    if (record.contains("direction")) {
        const dvec3 direction = vectorOf(record.value("direction"), "direction");
        const double length = checkedRange(glm::length(direction), "direction", 1e-30, 1e30);
        light.direction = std::abs(length - 1) < 1e-6 ? direction : direction / length;
        light.outerCone = single("outerCone", 0.01F, 90, light.outerCone);
        light.innerCone = single("innerCone", 0, light.outerCone, 0);
    }
    return light;
}

void append(QList<Light>& lights, const Record& record, const QString& row)
{
    const auto light = attempt([&] { return lightOf(record); });
    if (!light)
        fail(row + ": " + light.failure().message);
    limits::enforce(size_t(lights.size()) + 1, limits::lightCount, Tr::tr("the number of lights"));
    lights.append(*light);
}

Record recordOf(const std::vector<Json::Member>& members)
{
    Record record;
    for (const auto& [key, value] : members)
        record.insert(standardName(toQString(key)), value.toVariant());
    return record;
}

QList<Light> lightsFromGeoJson(const std::vector<Json>& features)
{
    QList<Light> lights;
    for (size_t index = 0; index < features.size(); ++index) {
        const Json geometry = features[index]["geometry"];
        const QString row = Tr::tr("feature %1").arg(index + 1);
        const bool isMany = geometry["type"].text() == "MultiPoint";
        if (!isMany && geometry["type"].text() != "Point")
            fail(row + ": " + Tr::tr("its geometry is not a point"));
        std::vector<Json::Member> properties = features[index]["properties"].members();
        // GIS programs write null for an empty attribute.
        std::erase_if(properties, [](const Json::Member& property) { return !property.second; });
        Record record = recordOf(properties);
        record.remove("position");
        for (const Json& point : isMany ? geometry["coordinates"].items() : std::vector{geometry["coordinates"]}) {
            const QVariantList coordinates = point.toVariant().toList();
            Record placed = record;
            const auto place = [&](const char* field, const QVariant& value) {
                placed.remove(field);
                placed.insert(field, value);
            };
            place("longitude", coordinates.value(0));
            place("latitude", coordinates.value(1));
            if (coordinates.size() > 2)
                place("height", coordinates[2]);
            append(lights, placed, row);
        }
    }
    return lights;
}

QList<Light> lightsFromCsv(const QString& text)
{
    const CsvTable table = parseCsv(text, [](const QStringList& cells) {
        return std::any_of(cells.begin(), cells.end(),
                           [](const QString& cell) { return standardName(cell) == "latitude"; }) &&
               cells.size() > 1;
    });
    if (table.header.isEmpty())
        fail(Tr::tr("it is neither JSON nor CSV with the columns longitude, latitude and height"));
    QStringList names;
    for (const QString& cell : table.header)
        names.append(standardName(cell));
    requireUnambiguous(names);
    static const QRegularExpression foreignUnit(R"([(\[]\s*(ft|feet|foot|km|cm|mm|lm|lumens?|w|rad)\s*[)\]])",
                                                QRegularExpression::CaseInsensitiveOption);
    for (const char* name : {"longitude", "latitude", "height", "intensity", "range"}) {
        if (const QString cell = table.header.value(names.indexOf(name)); cell.contains(foreignUnit))
            fail(Tr::tr("the column \"%1\" must be converted: lights are in degrees, metres and candela").arg(cell));
    }
    QList<Light> lights;
    for (const CsvTable::Row& row : table.rows) {
        const QString where = Tr::tr("row %1").arg(row.line);
        if (row.cells.size() > names.size())
            fail(where + ": " +
                 Tr::tr("it has more cells than the header; put numbers with a decimal comma in quotes"));
        Record record{{"longitude", {}}};
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QString& name = names[column];
            const bool isCoordinate = name == "longitude" || name == "latitude";
            if (row.cells[column].isEmpty())
                continue;
            if (!isCoordinate && name != "height" && name != "intensity" && name != "range" && !name.endsWith("Cone")) {
                record.replace(name, row.cells[column]);
            } else if (const auto number = table.plainNumber(row.cells[column], isCoordinate)) {
                record.replace(name, *number);
            } else {
                fail(where + ": " + name + ": " + number.failure().message);
            }
        }
        record.remove("position");
        append(lights, record, where);
    }
    return lights;
}

} // namespace

QList<Light> lightsFromJson(const Json& list)
{
    if (list && !list.isArray())
        fail(Tr::tr("%1 is not a list").arg("lights"));
    QList<Light> lights;
    for (const Json& item : list.items())
        append(lights, recordOf(item.members()), Tr::tr("light %1").arg(lights.size() + 1));
    return lights;
}

QList<Light> parseLights(const QByteArray& utf8)
{
    const QByteArray text = utf8.trimmed();
    if (!text.startsWith('{') && !text.startsWith('['))
        return lightsFromCsv(QString::fromUtf8(utf8));
    const JsonDocument document(utf8);
    const Fields root(document.root());
    if (root["features"].isArray() || root["geometry"])
        return lightsFromGeoJson(root["geometry"] ? std::vector{document.root()} : root["features"].items());
    const Json list = root["lights"].orElse(document.root());
    if (!list.isArray())
        fail(Tr::tr("it has neither a \"lights\" list nor GeoJSON features"));
    return lightsFromJson(list);
}

Result<QList<Light>> readLightsFile(const QString& path)
{
    return readUserFile(path, parseLights);
}

QJsonObject toJson(const Light& light)
{
    QJsonObject json{{"position", toJsonArray(light.position)},
                     {"color", toJsonArray(light.color)},
                     {"intensity", light.intensity},
                     {"range", light.range}};
    if (light.duskToDawn)
        json.insert("duskToDawn", true);
    if (light.castsShadows)
        json.insert("shadows", true);
    if (light.isSpot()) {
        json.insert("direction", toJsonArray(light.direction));
        json.insert("innerCone", light.innerCone);
        json.insert("outerCone", light.outerCone);
    }
    return json;
}

} // namespace tilescope
