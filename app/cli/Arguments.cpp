#include "app/cli/Arguments.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Limits.h"
#include "core/net/CacheSettings.h"
#include "core/project/Fields.h"
#include "core/project/Keychain.h"
#include "core/project/LightsFile.h"
#include "core/project/Secrets.h"
#include "core/project/StyleFile.h"
#include "core/project/ViewFile.h"
#include "core/source/OpenSource.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilescope::cli {
namespace {

QList<QCommandLineOption> readingOptions()
{
    return {{"header", Tr::tr("An HTTP header, sent only to the origins of the sources given here. May repeat."),
             "'Name: value'"},
            {"header-to", Tr::tr("One more origin to send the headers to, for a project's layer. May repeat."),
             "https://HOST"},
            {"no-cache", Tr::tr("Neither read nor write the disk cache.")},
            {{"h", "help"}, Tr::tr("Show this help.")}};
}

QList<QCommandLineOption> viewingOptions()
{
    return {{"view", Tr::tr("The camera, as JSON. By default it frames the content."), "FILE"},
            {"size", Tr::tr("Pixels. The default is 1280x720."), "WxH"},
            {"sse", Tr::tr("The largest screen-space error. By default, detail suits the data."), "N"},
            {"effects",
             Tr::tr("Any of shadows, occlusion and edges, or none for the plain picture. The default suits the data."),
             "LIST"},
            {"samples", Tr::tr("Multisampling instead of the default smoothing; 1 is off."), "N"},
            {"shading", Tr::tr("lit (the default), unlit or toon."), "MODE"},
            {"point-size", Tr::tr("Points of this size, instead of one that follows their spacing."), "PIXELS"},
            {"background", Tr::tr("A colour or \"transparent\", instead of sky, globe and overlays."), "COLOUR"},
            {"style", Tr::tr("A 3D Tiles style."), "FILE"},
            {"lights", Tr::tr("Point and spot lights, as JSON, GeoJSON or CSV."), "FILE"},
            {"light-culling", Tr::tr("tiled (the default), or off to shade every light on every pixel."), "MODE"},
            {"sun", Tr::tr("An ISO 8601 time, or \"off\" for night."), "TIME"},
            {"label", Tr::tr("Write this attribute beside each feature that has it."), "PROPERTY"},
            {"crs", Tr::tr("The coordinate system of picks, labels and world files."), "CRS"},
            {"basemap", Tr::tr("An XYZ or TMS URL template, or \"osm\"."), "TEMPLATE"},
            {"memory", Tr::tr("The budget for loaded tiles. The default is a quarter of the machine's memory."), "MB"}};
}

} // namespace

Arguments::Arguments(const QStringList& words, const QString& command, const QString& description, Kind kind,
                     const QList<QCommandLineOption>& own)
    : m_kind(kind)
{
    m_parser.setApplicationDescription(description);
    if (kind == Kind::Mapping)
        m_parser.addPositionalArgument("KIND", Tr::tr("What to write."));
    m_parser.addPositionalArgument(
        "SOURCE",
        Tr::tr(
            "A tileset, tile, model, terrain, map, vector file or project, by path or URL; ion:ASSET_ID; or sample:town."),
        command.isEmpty()       ? "[SOURCE...]"
        : kind != Kind::Reading ? "SOURCE..."
                                : "SOURCE");
    m_parser.addOptions(own +
                        (kind == Kind::Viewing ? viewingOptions() + sourceOptions() : QList<QCommandLineOption>()) +
                        readingOptions());
    const bool isParsed = m_parser.parse(words);
    if (command.isEmpty())
        refuseMistypedCommand();
    if (!isParsed)
        throw UsageError{m_parser.errorText()};
    if (wantsHelp()) {
        const QString help = m_parser.helpText();
        print((Tr::tr("Usage:") + (" tilescope " + command).trimmed().prepend(' ') + help.mid(help.indexOf(" [")))
                  .toUtf8());
    } else if (!command.isEmpty() && m_parser.positionalArguments().size() <= (kind == Kind::Mapping)) {
        throw UsageError{Tr::tr("a SOURCE is needed")};
    } else if (kind == Kind::Reading && sources().size() > 1) {
        throw UsageError{Tr::tr("%1 takes only one SOURCE").arg(command)};
    }
}

QStringList Arguments::sources() const
{
    const QStringList words = m_parser.positionalArguments().mid(m_kind == Kind::Mapping);
    return words.isEmpty() ? QStringList("sample:town") : words;
}

void Arguments::refuseMistypedCommand() const
{
    static const QRegularExpression bareWord(R"(\A[A-Za-z][-A-Za-z]*\z)");
    const QString word = m_parser.positionalArguments().value(0);
    if (!bareWord.match(word).hasMatch() || QFileInfo::exists(word))
        return;
    if (isCommand(word))
        throw UsageError{Tr::tr("the command %1 must come before its options").arg(word)};
    QStringList names;
    for (const Command& known : commands())
        names.append(known.name);
    throw UsageError{
        Tr::tr("\"%1\" is neither a command nor a file; the commands are: %2").arg(word, names.join(", "))};
}

QList<QCommandLineOption> Arguments::sourceOptions()
{
    return {{"source-crs", Tr::tr("The coordinate system of sources that are not earth-centred, such as EPSG:3857."),
             "CRS"},
            {"source-heights",
             Tr::tr("What the sources' heights are above: ellipsoid, EGM96, or a code such as EPSG:5709."), "DATUM"},
            {"layer", Tr::tr("The layer of a WMS or WMTS, or the table of a vector file."), "NAME"},
            {"extrude", Tr::tr("Raise the polygons of vector files by this attribute, in metres."), "PROPERTY"}};
}

void Arguments::applySourceOptions(LayerSettings& layer) const
{
    const auto take = [this](const char* option, QString& setting) {
        if (m_parser.optionNames().contains(option))
            setting = value(option);
    };
    take("source-heights", layer.reading.heightDatum);
    take("layer", layer.reading.part);
    take("extrude", layer.reading.extrusion);
    take("label", layer.label);
}

void Arguments::reject(const QString& option, const QString& expected) const
{
    reject(option, value(option), expected);
}

void Arguments::reject(const QString& option, const QString& given, const QString& expected)
{
    throw UsageError{Tr::tr("--%1 cannot be \"%2\"; expected: %3").arg(option, given, expected)};
}

double Arguments::number(const QString& option, double least, double most, double fallback) const
{
    bool isNumber = true;
    const double result = isSet(option) ? value(option).toDouble(&isNumber) : fallback;
    if (isSet(option) && !(isNumber && result >= least && result <= most))
        reject(option, Tr::tr("a number from %L1 to %L2").arg(least).arg(most));
    return result;
}

int Arguments::integer(const QString& option, int least, int most, int fallback) const
{
    const double result = number(option, least, most, fallback);
    if (result != std::floor(result))
        reject(option, Tr::tr("a whole number"));
    return int(result);
}

std::optional<Filter> Arguments::filter() const
{
    if (!isSet("where"))
        return std::nullopt;
    const Result<Filter> parsed = Filter::parse(value("where"));
    if (!parsed)
        throw UsageError{"--where: " + parsed.failure().message};
    return *parsed;
}

NetworkSettings Arguments::network() const
{
    return {.cacheFolder = isSet("no-cache") ? QString() : defaultCacheFolder(), .cacheBytes = savedCacheBytes()};
}

Credentials Arguments::credentials()
{
    Credentials result{.ionToken = qEnvironmentVariable("CESIUM_ION_TOKEN"),
                       .googleKey = qEnvironmentVariable("GOOGLE_MAPS_API_KEY")};
    if (!qEnvironmentVariableIsEmpty("CESIUM_ION_SERVER"))
        result.ionServer = QUrl(qEnvironmentVariable("CESIUM_ION_SERVER"));
    return result;
}

QSize Arguments::size() const
{
    static const QRegularExpression pattern(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)");
    const QRegularExpressionMatch match = pattern.match(isSet("size") ? value("size") : "1280x720");
    const QSize result(match.captured(1).toInt(), match.captured(2).toInt());
    if (result.isEmpty() || size_t(std::max(result.width(), result.height())) > limits::imageSide)
        reject("size", Tr::tr("WIDTHxHEIGHT, each from 1 to %1").arg(limits::imageSide));
    return result;
}

size_t Arguments::budget() const
{
    return size_t(number("memory", 1, 1e7, 0) * limits::mebibyte);
}

void Arguments::addHeaders(QList<LayerSettings>& layers) const
{
    QList<QPair<QByteArray, QByteArray>> headers;
    for (const QString& line : values("header")) {
        const auto header = attempt([&] { return parseHeader(line); });
        if (!header)
            throw UsageError{"--header: " + header.failure().message};
        headers.append(*header);
    }
    QStringList origins;
    for (const QString& typed : sources() + (m_parser.optionNames().contains("base") ? values("base") : QStringList()))
        origins.append(originOf(LayerSettings::forTyped(typed).source));
    for (const QString& typed : values("header-to")) {
        const QUrl url(typed.contains("://") ? typed : "https://" + typed);
        if (!isHttp(url))
            reject("header-to", typed, "https://HOST[:PORT]");
        origins.append(originOf(url));
    }

    QStringList passedOver;
    for (LayerSettings& layer : layers) {
        if (headers.isEmpty() || !isHttp(layer.source))
            continue;
        if (!origins.contains(originOf(layer.source))) {
            passedOver.append(originOf(layer.source));
            continue;
        }
        for (const auto& [name, text] : headers)
            setHeader(layer.headers, name, text);
    }
    passedOver.removeDuplicates();
    for (const QString& origin : passedOver)
        sayWarning(Tr::tr("--header is not sent to %1, which only the project names; --header-to %1 sends it there")
                       .arg(origin));
}

QString Arguments::required(const QString& option) const
{
    if (!isSet(option))
        throw UsageError{Tr::tr("--%1 is needed").arg(option)};
    return value(option);
}

SavedProject Arguments::projectOf(const QStringList& typedSources) const
{
    SavedProject saved;
    QList<LayerSettings> added;
    bool hasProject = false;
    for (const QString& typed : typedSources) {
        LayerSettings layer = LayerSettings::forTyped(typed);
        layer.liesOnTilesets = true;
        const QUrl url = layer.source;
        if (!isProjectFile(url))
            added.append(layer);
        else if (std::exchange(hasProject, true))
            throw UsageError{Tr::tr("only one project can be opened at a time")};
        else
            saved = *readProjectFile(url.toLocalFile());
    }
    Project& project = saved.project;
    restoreSecrets(project, readSecret);
    project.layers += added;
    addHeaders(project.layers);
    const auto crsIn = [this](const QString& option) -> std::optional<QString> {
        if (!m_parser.optionNames().contains(option))
            return std::nullopt;
        if (const auto crs = Crs::create(value(option)); !crs)
            throw UsageError{QString("--%1: ").arg(option) + crs.failure().message};
        return value(option);
    };
    const std::optional<QString> sourceCrs = crsIn("source-crs");
    if (m_parser.optionNames().contains("source-heights")) {
        if (const auto datum = attempt([&] { return Crs::ofHeights(value("source-heights")); }); !datum)
            throw UsageError{"--source-heights: " + datum.failure().message};
    }
    for (LayerSettings& layer : project.layers) {
        layer.crs = sourceCrs.value_or(layer.crs);
        applySourceOptions(layer);
        if (lacksSecret(layer))
            sayWarning(Tr::tr("%1 was saved without %2, which this keychain does not hold")
                           .arg(layer.name, layer.withheld.names.join(' ')));
    }
    if (m_kind != Kind::Viewing)
        return saved;

    Quality& quality = saved.quality;
    quality.screenSpaceError = number("sse", 0, 1e9, quality.screenSpaceError);
    quality.suitsDetail &= !isSet("sse");
    if (isSet("effects") && !(quality.effects = parseEffects(value("effects"))))
        reject("effects", Tr::tr("none, or a list of shadows, occlusion and edges"));
    quality.pointSize = float(number("point-size", 0.1, 255, quality.pointSize));
    if (isSet("shading") && !shadingNamed(value("shading")))
        reject("shading", Tr::tr("lit, unlit or toon"));
    quality.shading = shadingNamed(value("shading")).value_or(quality.shading);
    if (isSet("background")) {
        const auto color = attempt([&] { return parseColor(value("background"), {}); });
        if (!color)
            reject("background", Tr::tr("a colour such as #336699, or transparent"));
        quality.background = *color;
    }
    if (isSet("sun") && !parseSun(value("sun")))
        reject("sun", Tr::tr("a time such as 2026-06-21T14:00Z, or off"));
    project.sun = parseSun(value("sun")).value_or(project.sun);
    project.readoutCrs = crsIn("crs").value_or(project.readoutCrs);
    if (!project.readoutCrs.isEmpty()) {
        const auto crs = Crs::create(project.readoutCrs);
        if (crs && !(*crs)->caveat().isEmpty())
            sayWarning((*crs)->caveat());
    }
    if (isSet("basemap")) {
        project.basemap = value("basemap") == "osm" ? Basemap::openStreetMap() : Basemap{value("basemap")};
        if (const auto valid = attempt([&] { return imageryAt(project.basemap.urlTemplate); }); !valid)
            throw UsageError{"--basemap: " + valid.failure().message};
    }
    if (isSet("view"))
        saved.camera = *readViewFile(value("view"));
    for (const QString& path : values("lights"))
        project.lights += *readLightsFile(path);
    const QString style = isSet("style") ? *readStyleFile(value("style")) : QString();
    for (LayerSettings& layer : project.layers)
        layer.style = isSet("style") ? style : layer.style;
    return saved;
}

Display Arguments::display(const Quality& quality) const
{
    const QString culling = value("light-culling").toLower();
    if (isSet("light-culling") && culling != "tiled" && culling != "off")
        reject("light-culling", Tr::tr("tiled or off"));
    return {.quality = quality,
            .samples = integer("samples", 1, 32, 0),
            .tiledLights = culling != "off",
            .fillsBlanks = !isSet("sse")};
}

} // namespace tilescope::cli
