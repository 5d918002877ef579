#include "core/project/ProjectFile.h"

#include "core/base/Limits.h"
#include "core/geo/JsonArray.h"
#include "core/io/OutputFile.h"
#include "core/project/JoinFile.h"
#include "core/project/JsonLists.h"
#include "core/project/LightsFile.h"
#include "core/project/LookFile.h"
#include "core/project/Measure.h"
#include "core/project/Secrets.h"
#include "core/project/ViewFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tilescope {
namespace {

/// Formats 2 and 3 only add keys, so the earlier ones are read as they are.
constexpr int formatVersion = 3;
constexpr const char* versionKey = "tilescopeProject";
constexpr std::array shadingNames{"lit", "unlit", "toon"};

constexpr std::array encodingNames{"none", "terrarium", "terrain-rgb"};
constexpr std::array effectNames{"shadows", "occlusion", "edges"};
constexpr std::array effectMembers{&Effects::shadows, &Effects::occlusion, &Effects::edges};

QString textOf(const Effects& effects)
{
    QStringList names;
    for (size_t index = 0; index < effectNames.size(); ++index) {
        if (effects.*effectMembers[index])
            names.append(effectNames[index]);
    }
    return names.isEmpty() ? "none" : names.join(',');
}

QString savedSource(const QUrl& source, const QDir& folder)
{
    if (!source.isLocalFile())
        return withoutSecrets(source).toString(QUrl::FullyEncoded);
    const QString path = folder.relativeFilePath(source.toLocalFile());
    return path.contains(':') ? "./" + path : path;
}

QUrl restoredSource(const QString& saved, const QDir& folder)
{
    const QUrl url = sourceUrl(saved);
    return url.isLocalFile() && !saved.startsWith("file:")
               ? sourceUrl(folder.absoluteFilePath(QString(saved).replace('\\', '/')))
               : url;
}

QString savedTemplate(const QString& urlTemplate, const QDir& folder)
{
    if (!isRemote(sourceUrl(urlTemplate.section('/', 0, 1) + "/host")))
        return urlTemplate.isEmpty() ? QString() : savedSource(sourceUrl(urlTemplate), folder);
    return templateWithoutSecrets(urlTemplate);
}

/// The object, with what its address leaves out.
QJsonObject noting(const Withheld& withheld, QJsonObject json)
{
    if (!withheld.id.isEmpty())
        json.insert("withheld",
                    QJsonObject{{"id", withheld.id}, {"names", QJsonArray::fromStringList(withheld.names)}});
    return json;
}

Withheld withheldFromJson(const Fields& owner)
{
    const Fields fields = owner.object("withheld");
    return {fields.text("id"), listOf(fields["names"], "names", std::mem_fn(&Json::string))};
}

QJsonObject siteToJson(const Site& site)
{
    QJsonObject json{{"longitude", site.longitude},
                     {"latitude", site.latitude},
                     {"height", site.height},
                     {"heading", site.heading},
                     {"scale", site.scale}};
    if (site.anchor)
        json.insert("anchor", toJsonArray(*site.anchor));
    return json;
}

/// A layer is written as its place in the list, or -1.
QJsonArray placesToJson(const QList<quint64>& ids, const QList<LayerSettings>& layers)
{
    return arrayOf(ids, [&](quint64 id) {
        const auto found = std::ranges::find(layers, id, &LayerSettings::id);
        return found == layers.end() ? -1 : int(found - layers.begin());
    });
}

QList<quint64> placesFromJson(const Json& json, const QList<LayerSettings>& layers)
{
    return listOf(json, "layers", [&](const Json& place) { return layers.value(place.integer()).id; });
}

QJsonObject findingToJson(const Finding& finding, const QList<LayerSettings>& layers)
{
    return {{"kind", findingKeys[size_t(finding.kind)]},
            {"name", finding.name},
            {"points", arrayOf(finding.points, toJsonArray<dvec3>)},
            {"figures", QJsonObject::fromVariantMap(finding.figures)},
            {"columns", QJsonArray::fromStringList(finding.columns)},
            {"rows", arrayOf(finding.rows, QJsonArray::fromVariantList)},
            {"layers", placesToJson(finding.layers, layers)},
            {"state", finding.state}};
}

QJsonObject measurementToJson(const Measurement& measurement, const QList<LayerSettings>& layers)
{
    QList<quint64> ids = measurement.layers;
    ids.resize(measurement.points.size());
    QJsonObject json{{"kind", measurementKeys[size_t(measurement.kind)]},
                     {"points", arrayOf(measurement.points, toJsonArray<dvec3>)}};
    if (!measurement.name.isEmpty())
        json.insert("name", measurement.name);
    if (!measurement.layers.isEmpty())
        json.insert("layers", placesToJson(ids, layers));
    return json;
}

QJsonObject layerToJson(const LayerSettings& layer, const QDir& folder)
{
    QJsonObject json = lookToJson(layer);
    json.insert("source", savedSource(layer.source, folder));
    json.insert("name", layer.name);
    json.insert("detail", layer.detail);
    json.insert("heightOffset", layer.heightOffset);
    if (const JoinedTable* joined = layer.joined.get()) {
        const QString file = folder.relativeFilePath(joined->path);
        json.insert("join", QJsonObject{{"file", file}, {"attribute", joined->attribute}, {"key", joined->key}});
    }
    const auto add = [&](const char* key, bool isSet, const QJsonValue& value) {
        if (isSet)
            json.insert(key, value);
    };

    add("eastShift", layer.eastShift != 0, layer.eastShift);
    add("northShift", layer.northShift != 0, layer.northShift);
    add("site", bool(layer.site), siteToJson(layer.site.value_or(Site())));
    add("crs", !layer.crs.isEmpty(), layer.crs);
    add("part", !layer.reading.part.isEmpty(), layer.reading.part);
    add("heightDatum", !layer.reading.heightDatum.isEmpty(), layer.reading.heightDatum);
    add("heightEncoding", layer.reading.encoding != HeightEncoding::None,
        encodingNames[size_t(layer.reading.encoding)]);
    add("extrude", !layer.reading.extrusion.isEmpty(), layer.reading.extrusion);
    add("flatten", layer.reading.isFlattened, true);
    add("onTilesets", layer.liesOnTilesets.has_value(), layer.liesOnTilesets.value_or(false));
    add("holes", !layer.holes.isEmpty(),
        arrayOf(layer.holes, [](const QList<dvec3>& corners) { return arrayOf(corners, toJsonArray<dvec3>); }));
    add("twoSided", layer.isTwoSided, true);
    add("ignoreBounds", layer.ignoresBounds, true);
    add("externalRootsReplace", layer.externalRootsReplace, true);
    return noting(withheldOf(layer), json);
}

Reading readingFromJson(const Fields& fields)
{
    Reading reading{.part = fields.text("part"),
                    .heightDatum = fields.text("heightDatum"),
                    .extrusion = fields.text("extrude"),
                    .isFlattened = fields.flag("flatten")};
    if (fields["heightEncoding"])
        reading.encoding = chosenAmong<HeightEncoding>(fields, "heightEncoding", encodingNames);
    return reading;
}

QList<dvec3> holeFromJson(const Json& json)
{
    QList<dvec3> corners = listOf(json, "corners", [](const Json& point) { return Fields::vectorOf(point, "point"); });
    if (corners.size() < 3)
        fail(Tr::tr("a line or ring has too few points"));
    return corners;
}

LayerSettings layerFromJson(const Json& json, const QDir& folder)
{
    const Fields fields(json);
    if (fields["source"].text().empty())
        fail(Tr::tr("%1 is missing").arg("source"));
    LayerSettings layer = LayerSettings::forSource(restoredSource(fields["source"].string(), folder));
    layer.name = fields["name"] ? fields.text("name") : layer.name;
    readLook(fields, layer);
    layer.detail = fields.numberIn("detail", 0.01, 100, 1);
    layer.heightOffset = fields.numberIn("heightOffset", -1e6, 1e6, 0);
    layer.eastShift = fields.numberIn("eastShift", -1e4, 1e4, 0);
    layer.northShift = fields.numberIn("northShift", -1e4, 1e4, 0);
    if (const Fields site = fields.object("site"); fields["site"]) {
        layer.site = Site{site.numberIn("longitude", -360, 360), site.numberIn("latitude", -90, 90),
                          site.numberIn("height", -1e6, 1e8, 0), site.number("heading", 0),
                          site.numberIn("scale", 1e-6, 1e6, 1)};
        if (site["anchor"])
            layer.site->anchor = site.vector("anchor");
    }
    layer.withheld = withheldFromJson(fields);
    layer.crs = fields.text("crs");
    layer.reading = readingFromJson(fields);
    if (fields["onTilesets"])
        layer.liesOnTilesets = fields.flag("onTilesets");
    layer.holes = listOf(fields["holes"], "holes", holeFromJson);
    layer.isTwoSided = fields.flag("twoSided");
    layer.ignoresBounds = fields.flag("ignoreBounds");
    layer.externalRootsReplace = fields.flag("externalRootsReplace");
    return layer;
}

QJsonValue cutToJson(const std::optional<Section::Cut>& cut)
{
    if (!cut)
        return QJsonValue::Undefined;
    return QJsonObject{{"center", toJsonArray(cut->center)},
                       {"half", toJsonArray(cut->half)},
                       {"x", toJsonArray(cut->axes[0])},
                       {"y", toJsonArray(cut->axes[1])},
                       {"z", toJsonArray(cut->axes[2])}};
}

std::optional<Section::Cut> cutFromJson(const Json& json)
{
    if (!json)
        return std::nullopt;
    const Fields fields(json);
    const Section::Cut cut{
        fields.vector("center"), {fields.vector("x"), fields.vector("y"), fields.vector("z")}, fields.vector("half")};
    const dmat3 error = glm::transpose(cut.axes) * cut.axes - dmat3(1);
    if (largestScale(error) > 0.01)
        fail(Tr::tr("the section's x, y and z must be unit vectors at right angles"));
    return cut;
}

QJsonObject sectionToJson(const Section& section)
{
    QJsonObject json;
    json.insert("plane", cutToJson(section.plane));
    json.insert("box", cutToJson(section.box));
    if (section.thickness > 0)
        json.insert("thickness", section.thickness);
    return json;
}

Section sectionFromJson(const Fields& fields)
{
    return {cutFromJson(fields["plane"]), cutFromJson(fields["box"]), fields.numberIn("thickness", 0, 1e7, 0)};
}

void addSun(QJsonObject& json, const Sun& sun)
{
    if (sun.mode != Sun::Mode::Studio)
        json.insert("sun", sun.mode == Sun::Mode::Off ? "off" : sun.time.toUTC().toString(Qt::ISODate));
    if (!sun.zone.isEmpty())
        json.insert("timeZone", sun.zone);
}

Sun sunFromJson(const Fields& fields)
{
    Sun sun = fields["sun"] ? chosen(fields, "sun", parseSun) : Sun();
    sun.zone = fields.text("timeZone");
    return sun;
}

QJsonObject bookmarkToJson(const Bookmark& bookmark, const Project& project)
{
    QJsonObject json{{"name", bookmark.name},
                     {"camera", tilescope::toJson(bookmark.camera)},
                     {"thumbnail", QString(bookmark.thumbnail.toBase64())}};
    if (!bookmark.scenario)
        return json;
    const QList<LayerSettings>& looks = bookmark.scenario->looks;
    const auto lookOf = [&](const LayerSettings& layer) {
        const auto look = std::ranges::find(looks, layer.id, &LayerSettings::id);
        return look == looks.end() ? QJsonValue() : lookToJson(*look);
    };
    json.insert("layers", arrayOf(project.layers, lookOf));
    json.insert("section", sectionToJson(bookmark.scenario->section));
    addSun(json, bookmark.scenario->sun);
    return json;
}

QJsonObject toJson(const SavedProject& saved, const QDir& folder)
{
    const Project& project = saved.project;
    QJsonObject json{
        {versionKey, formatVersion},
        {"layers", arrayOf(project.layers, [&](const LayerSettings& layer) { return layerToJson(layer, folder); })},
        {"basemap",
         noting(withheldOf(project.basemap), {{"template", savedTemplate(project.basemap.urlTemplate, folder)},
                                              {"credit", project.basemap.credit}})},
        {"lights", arrayOf(project.lights, [](const Light& light) { return tilescope::toJson(light); })},
        {"section", sectionToJson(project.section)},

        {"measurements",
         arrayOf(project.measurements,
                 [&](const Measurement& measurement) { return measurementToJson(measurement, project.layers); })},
        {"bookmarks",
         arrayOf(project.bookmarks, [&](const Bookmark& bookmark) { return bookmarkToJson(bookmark, project); })},
        {"readoutCrs", project.readoutCrs},
        {"screenSpaceError", saved.quality.screenSpaceError},
        {"autoDetail", saved.quality.suitsDetail},
        {"shading", shadingNames[size_t(saved.quality.shading)]},
        {"pointSize", saved.quality.pointSize}};
    addSun(json, project.sun);
    if (!project.findings.isEmpty())
        json.insert("findings", arrayOf(project.findings, [&](const Finding& finding) {
                        return findingToJson(finding, project.layers);
                    }));
    if (saved.quality.effects)
        json.insert("effects", textOf(*saved.quality.effects));
    if (saved.quality.background)
        json.insert("background", cssOf(*saved.quality.background));
    if (saved.camera)
        json.insert("camera", tilescope::toJson(*saved.camera));
    return json;
}

Measurement measurementFromJson(const Json& json, const QList<LayerSettings>& layers)
{
    const Fields fields(json);
    if (!fields["points"].hasItems())
        fail(Tr::tr("%1 is missing").arg("points"));
    Measurement measurement{
        chosenAmong<Measurement::Kind>(fields, "kind", measurementKeys),
        listOf(fields["points"], "points", [](const Json& point) { return Fields::vectorOf(point, "point"); })};
    measurement.layers = placesFromJson(fields["layers"], layers);
    measurement.name = fields.text("name");
    // With one layer, there is no other that the points could lie on.
    if (!fields["layers"] && layers.size() == 1)
        measurement.layers.fill(layers.first().id, measurement.points.size());
    return measurement;
}

Finding findingFromJson(const Json& json, const QList<LayerSettings>& layers)
{
    const Fields fields(json);
    return {.kind = chosenAmong<Finding::Kind>(fields, "kind", findingKeys),
            .name = fields.text("name"),
            .points =
                listOf(fields["points"], "points", [](const Json& point) { return Fields::vectorOf(point, "point"); }),
            .figures = fields["figures"].toVariant().toMap(),
            .columns = listOf(fields["columns"], "columns", std::mem_fn(&Json::string)),
            .rows = listOf(fields["rows"], "rows", [](const Json& row) { return row.toVariant().toList(); }),
            .layers = placesFromJson(fields["layers"], layers),
            .state = fields.text("state")};
}

Bookmark bookmarkFromJson(const Json& json, const QList<LayerSettings>& layers)
{
    const Fields fields(json);
    Bookmark bookmark{fields.text("name"), cameraFromJson(fields["camera"]),
                      QByteArray::fromBase64(fields.text("thumbnail").toLatin1())};
    if (!fields["layers"])
        return bookmark;
    bookmark.scenario = {.section = sectionFromJson(fields.object("section")), .sun = sunFromJson(fields)};
    const QList<Json> looks = listOf(fields["layers"], "layers", [](const Json& look) { return look; });
    for (qsizetype index = 0; index < std::min(looks.size(), layers.size()); ++index) {
        if (looks[index].isObject())
            readLook(Fields(looks[index]), bookmark.scenario->looks.emplaceBack(LayerSettings{.id = layers[index].id}));
    }
    return bookmark;
}

/// One that cannot be read stays in the project, and its layer reports it.
void readJoins(const Json& json, const QDir& folder, QList<LayerSettings>& layers)
{
    qsizetype index = 0;
    for (const Json& entry : Fields(json)["layers"].items()) {
        LayerSettings& layer = layers[index++];
        if (const Fields join = Fields(entry).object("join"); join["file"]) {
            const QString path = QDir::cleanPath(folder.absoluteFilePath(join.text("file").replace('\\', '/')));
            layer.joined = readJoinFile(path, join.text("attribute"), join.text("key"));
        }
    }
}

SavedProject fromJson(const Json& json, const QDir& folder)
{
    const Fields fields(json);
    if (const double version = fields.number(versionKey); version > formatVersion)
        fail(Tr::tr("a newer Tilescope wrote this project (format %1; this one reads up to %2)")
                 .arg(version)
                 .arg(formatVersion));
    SavedProject saved;
    Project& project = saved.project;
    project.layers =
        listOf(fields["layers"], "layers", [&](const Json& layer) { return layerFromJson(layer, folder); });
    const Fields basemap = fields.object("basemap");
    project.basemap = {basemap.text("template"), basemap.text("credit"), withheldFromJson(basemap)};
    if (QString& address = project.basemap.urlTemplate; !address.isEmpty() && !address.contains("://"))
        address = QDir::cleanPath(folder.absoluteFilePath(address));
    project.lights = lightsFromJson(fields["lights"]);
    project.section = sectionFromJson(fields.object("section"));
    project.findings = listOf(fields["findings"], "findings",
                              [&](const Json& entry) { return findingFromJson(entry, project.layers); });
    project.measurements = listOf(fields["measurements"], "measurements",
                                  [&](const Json& entry) { return measurementFromJson(entry, project.layers); });
    project.bookmarks = listOf(fields["bookmarks"], "bookmarks",
                               [&](const Json& entry) { return bookmarkFromJson(entry, project.layers); });
    project.readoutCrs = fields.text("readoutCrs");
    project.sun = sunFromJson(fields);
    if (fields["effects"])
        saved.quality.effects = chosen(fields, "effects", parseEffects);
    if (fields["shading"])
        saved.quality.shading = chosen(fields, "shading", shadingNamed);
    saved.quality.screenSpaceError = fields.numberIn("screenSpaceError", 0, 1e9, 16);
    // Earlier formats state an error even where the user never chose one.
    saved.quality.suitsDetail = fields.flag("autoDetail", saved.quality.screenSpaceError == Quality().screenSpaceError);
    saved.quality.pointSize = float(fields.numberIn("pointSize", 0, 255, 0));
    if (fields["background"])
        saved.quality.background = parseColor(fields.text("background"), "background");
    if (fields["camera"])
        saved.camera = cameraFromJson(fields["camera"]);
    return saved;
}

} // namespace

bool isProjectFile(const QUrl& source)
{
    QFile file(source.toLocalFile());
    if (!source.isLocalFile() || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    // A tileset or glTF can be huge, but it gives itself away at its start.
    static const QRegularExpression foreignKey(R"-("(asset|accessors|boundingVolume)"\s*:)-");
    const QString head = decodeText(file.peek(1024));
    if (!head.trimmed().startsWith('{') || head.contains(foreignKey) || size_t(file.size()) > limits::fileBytes)
        return false;
    return decodeText(file.readAll()).contains(QString("\"%1\"").arg(versionKey), Qt::CaseInsensitive);
}

Result<SavedProject> readProjectFile(const QString& path)
{
    return readUserFile(path, [&](const QByteArray& text) {
        const JsonDocument document(text);
        const QDir folder = QFileInfo(path).absoluteDir();
        SavedProject saved = fromJson(document.root(), folder);
        readJoins(document.root(), folder, saved.project.layers);
        return saved;
    });
}

Result<Done> writeProjectFile(const QString& path, const SavedProject& saved)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    QByteArray text;
    const auto readable = attempt([&] {
        saved.project.enforceLimits();
        text = QJsonDocument(toJson(saved, folder)).toJson();
        limits::enforce(size_t(text.size()), limits::fileBytes, Tr::tr("the file's size"));
        fromJson(JsonDocument(text).root(), folder);
    });
    if (!readable)
        return unwritable(path, readable.failure().message);
    return writeAtomically(path, text);
}

QString stateOf(const Project& project, const QList<quint64>& layers)
{
    QJsonArray state{sectionToJson(project.section)};
    for (const LayerSettings& layer : project.layers) {
        if (!layers.contains(layer.id))
            continue;
        QJsonObject json = layerToJson(layer, {});
        // The source's folder moves with the project.
        json.insert("source", layer.source.path().section('/', -2));
        for (const char* look : {"name", "visible", "opacity", "detail", "label", "legend", "heightRamp", "withheld",
                                 "styleReplacesColor", "twoSided", "scheme", "rules", "anyRule", "join"})
            json.remove(look);
        // A style only matters where it may hide features.
        if (!layer.style.contains("show") && !layer.style.contains("rgba"))
            json.remove("style");
        state.append(json);
    }
    return QCryptographicHash::hash(QJsonDocument(state).toJson(), QCryptographicHash::Md5).toHex();
}

std::optional<Quality::Shading> shadingNamed(const QString& name)
{
    const std::optional<int> position = positionIn(shadingNames, name);
    return position ? std::optional(Quality::Shading(*position)) : std::nullopt;
}

std::optional<Effects> parseEffects(const QString& text)
{
    static const QRegularExpression gaps(R"([\s,;]+)");
    const QStringList names = text.toLower().split(gaps, Qt::SkipEmptyParts);
    Effects effects = Effects::none();
    if (names == QStringList("none"))
        return effects;
    for (const QString& name : names) {
        const std::optional<int> position = positionIn(effectNames, name);
        if (!position)
            return std::nullopt;
        effects.*effectMembers[size_t(*position)] = true;
    }
    return names.isEmpty() ? std::nullopt : std::optional(effects);
}

std::optional<Sun> parseSun(const QString& text)
{
    if (text.compare("off", Qt::CaseInsensitive) == 0)
        return Sun{Sun::Mode::Off, {}};
    QDateTime time = QDateTime::fromString(text.trimmed(), Qt::ISODate);
    if (time.timeSpec() == Qt::LocalTime)
        time = QDateTime::fromString(text.trimmed() + 'Z', Qt::ISODate);
    return time.isValid() ? std::optional(Sun{Sun::Mode::AtTime, time}) : std::nullopt;
}

} // namespace tilescope
