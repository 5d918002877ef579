#include "core/base/Limits.h"
#include "core/gis/MapService.h"
#include "core/io/Url.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tilescope {
namespace {

/// An element, without namespaces, which services use in too many ways.
struct XmlElement {
    QString name;
    QString text;
    QHash<QString, QString> attributes;
    std::vector<XmlElement> children;

    /// The first child of that name, or an empty element.
    const XmlElement& operator[](const char* wanted) const
    {
        static const XmlElement absent;
        const auto found = std::ranges::find(children, QLatin1String(wanted), &XmlElement::name);
        return found == children.end() ? absent : *found;
    }

    std::vector<const XmlElement*> all(const char* wanted) const
    {
        std::vector<const XmlElement*> found;
        for (const XmlElement& child : children) {
            if (child.name == QLatin1String(wanted))
                found.push_back(&child);
        }
        return found;
    }

    QStringList textsOf(const char* wanted) const
    {
        QStringList texts;
        for (const XmlElement* child : all(wanted))
            texts.append(child->text);
        return texts;
    }

    double number(const char* attribute) const { return attributes.value(attribute).toDouble(); }
    dvec2 pair() const { return {text.section(' ', 0, 0).toDouble(), text.section(' ', 1, 1).toDouble()}; }
    Span corners() const { return {{number("minx"), number("miny")}, {number("maxx"), number("maxy")}}; }
};

XmlElement readElement(QXmlStreamReader& reader, size_t depth)
{
    limits::enforce(depth, limits::xmlDepth, Tr::tr("the nesting of XML"));
    XmlElement element{reader.name().toString()};
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        element.attributes.insert(attribute.name().toString(), attribute.value().toString());
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement())
            element.children.push_back(readElement(reader, depth + 1));
        else if (reader.isCharacters())
            element.text += reader.text();
    }
    element.text = element.text.simplified();
    return element;
}

/// The address that the user chose, without its request. What a document says of its own is often wrong behind a proxy.
QUrl withRequest(QUrl address, const QList<QPair<QString, QString>>& parameters)
{
    QStringList items = address.query(QUrl::FullyEncoded).split('&', Qt::SkipEmptyParts);
    for (const auto& [name, value] : parameters) {
        items.removeIf([key = name + '='](const QString& item) { return item.startsWith(key, Qt::CaseInsensitive); });
        items.append(name + '=' + QUrl::toPercentEncoding(value, ",:/"));
    }
    address.setQuery(items.join('&'));
    return address;
}

QString parameterOf(const QUrl& address, const QString& name)
{
    for (const QString& item : address.query(QUrl::FullyEncoded).split('&')) {
        if (item.startsWith(name + '=', Qt::CaseInsensitive))
            return QUrl::fromPercentEncoding(item.section('=', 1).toUtf8());
    }
    return {};
}

/// PNG first, since an overlay needs its transparency.
QString bestFormat(const QStringList& formats)
{
    for (const char* wanted : {"image/png", "image/jpeg", "image/webp"}) {
        for (const QString& format : formats) {
            if (format.startsWith(wanted))
                return format;
        }
    }
    return formats.value(0, "image/png");
}

bool isNorthFirst(const QString& system)
{
    const Projection projection = Projection::named(system);
    return projection.usesProj() ? (*Crs::create(system))->listsNorthFirst() : system.endsWith("4326");
}

/// Returns its place among the service's layers.
size_t chooseLayer(MapService& service, const QString& wanted)
{
    QStringList names;
    for (const auto& entry : service.layers)
        names.append(entry.first);
    const qsizetype index = wanted.isEmpty() ? 0 : names.indexOf(wanted);
    if (names.isEmpty())
        fail(Tr::tr("the service offers no layer"));
    if (index < 0)
        fail(Tr::tr("it has no layer \"%1\"; there are: %2").arg(wanted, names.join(", ").left(1000)));
    service.chosen = names[index];
    return size_t(index);
}

/// With what it inherits.
struct WmsLayer {
    const XmlElement* element = nullptr;
    QStringList systems;
    Span degrees{{-180, -90}, {180, 90}};
    std::vector<const XmlElement*> boxes;
    QString credit;
};

void collectWmsLayers(const XmlElement& element, WmsLayer layer, std::vector<WmsLayer>& named)
{
    layer.element = &element;
    layer.systems +=
        (element.textsOf("CRS") + element.textsOf("SRS")).join(' ').toUpper().split(' ', Qt::SkipEmptyParts);
    if (const XmlElement& box = element["EX_GeographicBoundingBox"]; !box.name.isEmpty()) {
        layer.degrees = {{box["westBoundLongitude"].text.toDouble(), box["southBoundLatitude"].text.toDouble()},
                         {box["eastBoundLongitude"].text.toDouble(), box["northBoundLatitude"].text.toDouble()}};
    } else if (!element["LatLonBoundingBox"].name.isEmpty()) {
        layer.degrees = element["LatLonBoundingBox"].corners();
    }
    std::ranges::copy(element.all("BoundingBox"), std::inserter(layer.boxes, layer.boxes.begin()));
    if (const QString& credit = element["Attribution"]["Title"].text; !credit.isEmpty())
        layer.credit = credit;
    if (!element["Name"].text.isEmpty())
        named.push_back(layer);
    for (const XmlElement* child : element.all("Layer"))
        collectWmsLayers(*child, layer, named);
}

/// The system to ask in, and a grid in it.
std::pair<QString, TileGrid> gridOfWms(const WmsLayer& layer, bool followsAxisOrder)
{
    for (const char* system : {"EPSG:3857", "CRS:84", "EPSG:4326", "EPSG:900913"}) {
        if (!layer.systems.contains(system))
            continue;
        TileGrid grid = Projection::named(system).isMercator() ? TileGrid::webMercator() : TileGrid::geographic();
        grid.cropTo(layer.degrees);
        return {system, grid};
    }
    for (const XmlElement* box : layer.boxes) {
        const QString system = box->attributes.value("CRS", box->attributes.value("SRS")).toUpper();
        const Result<Projection> projection = attempt([&] { return Projection::named(system); });
        if (!projection || !layer.systems.contains(system))
            continue;
        const Span stated = box->corners();
        const bool swaps = followsAxisOrder && isNorthFirst(system);
        return {system,
                TileGrid::over(*projection,
                               swaps ? Span{{stated.low.y, stated.low.x}, {stated.high.y, stated.high.x}} : stated)};
    }
    fail(Tr::tr("the layer is offered in no coordinate system that can be used"), Failure::Kind::Unsupported);
}

MapService serviceOfWms(const XmlElement& root, const QUrl& address, const QString& wanted)
{
    // Each request costs a server time, and cuts through labels.
    constexpr int pixels = 512;
    // Under a centimetre a pixel.
    constexpr int deepest = 23;
    MapService service{.format = "WMS", .tilePixels = pixels};
    std::vector<WmsLayer> layers;
    for (const XmlElement* top : root["Capability"].all("Layer"))
        collectWmsLayers(*top, {}, layers);
    for (const WmsLayer& layer : layers)
        service.layers.append({(*layer.element)["Name"].text, (*layer.element)["Title"].text});
    const WmsLayer& layer =
        layers[chooseLayer(service, wanted.isEmpty() ? parameterOf(address, "layers").section(',', 0, 0) : wanted)];

    const QString version = root.attributes.value("version", "1.1.1");
    const bool isModern = version >= "1.3";
    QString system;
    std::tie(system, service.grid) = gridOfWms(layer, isModern);
    service.grid.deepest = deepest;
    service.credit = layer.credit;
    const QUrl request =
        withRequest(address, {{"SERVICE", "WMS"},
                              {"REQUEST", "GetMap"},
                              {"VERSION", version},
                              {"LAYERS", service.chosen},
                              {"STYLES", parameterOf(address, "styles")},
                              {isModern ? "CRS" : "SRS", system},
                              {"FORMAT", bestFormat(root["Capability"]["Request"]["GetMap"].textsOf("Format"))},
                              {"TRANSPARENT", "TRUE"},
                              {"WIDTH", QString::number(pixels)},
                              {"HEIGHT", QString::number(pixels)}});
    service.urlOf = [request, grid = service.grid, swaps = isModern && isNorthFirst(system)](const GridCell& cell) {
        QStringList numbers;
        for (const dvec2& corner : {grid.onMap(cell, {0, 1}), grid.onMap(cell, {1, 0})})
            numbers += {QString::number(corner[swaps], 'f', 10), QString::number(corner[!swaps], 'f', 10)};
        return withRequest(request, {{"BBOX", numbers.join(',')}});
    };
    return service;
}

/// The matrices of a set of which each halves the tiles of the one before.
struct WmtsPyramid {
    QString name;
    TileGrid grid;
    QStringList matrices;
    int tilePixels = 0;
};

WmtsPyramid pyramidOf(const XmlElement& set)
{
    const QString system = set["SupportedCRS"].text;
    const Projection projection = Projection::named(system);
    std::vector<const XmlElement*> matrices = set.all("TileMatrix");
    const auto scaleOf = [](const XmlElement* matrix) { return (*matrix)["ScaleDenominator"].text.toDouble(); };
    std::ranges::sort(matrices, std::greater(), scaleOf);
    if (matrices.empty())
        fail(Tr::tr("%1 is missing").arg("TileMatrix"));

    // The standard's pixel is 0.28 mm wide, and its degree is one of the equator.
    const double metresPerUnit =
        projection.isInDegrees() ? glm::radians(wgs84::equatorialRadius) : projection.metresPerHeightUnit();
    const XmlElement& top = *matrices.front();
    const dvec2 pixels(top["TileWidth"].text.toDouble(), top["TileHeight"].text.toDouble());
    const dvec2 side = pixels * (scaleOf(&top) * 0.00028 / metresPerUnit);
    const dvec2 stated = top["TopLeftCorner"].pair();
    // Some servers write longitude first whatever the system says.
    const bool swaps = isNorthFirst(system) && !(projection.isInDegrees() && std::abs(stated.x) > 90);
    WmtsPyramid pyramid{.name = set["Identifier"].text, .tilePixels = int(std::clamp(pixels.x, 1.0, 4096.0))};
    pyramid.grid = {projection,
                    {dvec2(side.x, 0), dvec2(0, -side.y), swaps ? dvec2(stated.y, stated.x) : stated},
                    {{0, 0}, {top["MatrixWidth"].text.toDouble(), top["MatrixHeight"].text.toDouble()}}};
    for (const XmlElement* matrix : matrices) {
        const double halvings = std::log2(scaleOf(&top) / scaleOf(matrix));
        const bool isAligned = glm::distance((*matrix)["TopLeftCorner"].pair(), stated) < 1e-6 * side.x;
        if (std::abs(halvings - double(pyramid.matrices.size())) < 1e-4 && isAligned)
            pyramid.matrices.append((*matrix)["Identifier"].text);
    }
    // Otherwise the map would look as if it had no more detail.
    if (!(scaleOf(&top) / std::exp2(pyramid.matrices.size()) < scaleOf(matrices.back())))
        fail(Tr::tr("WMTS tile matrices that do not halve from level to level"), Failure::Kind::Unsupported);
    pyramid.grid.deepest = std::min(int(pyramid.matrices.size()) - 1, TileGrid::mostLevels);
    return pyramid;
}

/// Of the sets that the layer links to, one that needs no PROJ if there is any.
WmtsPyramid pyramidOfLayer(const XmlElement& layer, const XmlElement& contents)
{
    Result<WmtsPyramid> best = Failure{Tr::tr("%1 is missing").arg("TileMatrixSet")};
    for (const XmlElement* link : layer.all("TileMatrixSetLink")) {
        for (const XmlElement* set : contents.all("TileMatrixSet")) {
            if ((*set)["Identifier"].text != (*link)["TileMatrixSet"].text ||
                (best && !best->grid.projection.usesProj()))
                continue;
            if (Result<WmtsPyramid> next = attempt([&] { return pyramidOf(*set); });
                !best || (next && !next->grid.projection.usesProj()))
                best = std::move(next);
        }
    }
    return *best;
}

MapService serviceOfWmts(const XmlElement& root, const QUrl& address, const QString& wanted)
{
    MapService service{.format = "WMTS", .credit = root["ServiceProvider"]["ProviderName"].text};
    const std::vector<const XmlElement*> layers = root["Contents"].all("Layer");
    for (const XmlElement* layer : layers)
        service.layers.append({(*layer)["Identifier"].text, (*layer)["Title"].text});
    const XmlElement& layer = *layers[chooseLayer(service, wanted.isEmpty() ? parameterOf(address, "layer") : wanted)];
    const WmtsPyramid pyramid = pyramidOfLayer(layer, root["Contents"]);
    service.grid = pyramid.grid;
    service.tilePixels = pyramid.tilePixels;
    service.grid.cropTo(
        {layer["WGS84BoundingBox"]["LowerCorner"].pair(), layer["WGS84BoundingBox"]["UpperCorner"].pair()});

    QString style = layer["Style"]["Identifier"].text;
    for (const XmlElement* other : layer.all("Style"))
        style = other->attributes.value("isDefault") == "true" ? (*other)["Identifier"].text : style;
    QList<QPair<QString, QString>> fixed{{"Layer", service.chosen}, {"Style", style}, {"TileMatrixSet", pyramid.name}};
    for (const XmlElement* dimension : layer.all("Dimension"))
        fixed.append({(*dimension)["Identifier"].text, (*dimension)["Default"].text});
    const QString format = bestFormat(layer.textsOf("Format"));
    QString pattern;
    for (const XmlElement* resource : layer.all("ResourceURL")) {
        if (resource->attributes.value("resourceType") == "tile" &&
            (pattern.isEmpty() || resource->attributes.value("format") == format))
            pattern = resource->attributes.value("template");
    }

    service.urlOf = [=, matrices = pyramid.matrices](const GridCell& cell) {
        auto values = fixed;
        values += {{"TileMatrix", matrices[cell.level]},
                   {"TileRow", QString::number(cell.position.y)},
                   {"TileCol", QString::number(cell.position.x)}};
        if (pattern.isEmpty())
            return withRequest(address, decltype(values){{"SERVICE", "WMTS"},
                                                         {"REQUEST", "GetTile"},
                                                         {"VERSION", "1.0.0"},
                                                         {"FORMAT", format}} +
                                            values);
        QString uri = pattern;
        for (const auto& [name, value] : values)
            uri.replace('{' + name + '}', QUrl::toPercentEncoding(value, ":"), Qt::CaseInsensitive);
        // A key is passed on, but not the request for the capabilities.
        static const QRegularExpression request("(?i)(^|&)(service|request|version)=[^&]*");
        QUrl base = address;
        base.setQuery(address.query(QUrl::FullyEncoded).remove(request));
        return resolveUri(base, uri);
    };
    return service;
}

MapService serviceOfTms(const XmlElement& root, const QUrl& address)
{
    const QString profile = root["TileSets"].attributes.value("profile");
    if (!profile.endsWith("mercator") && !profile.endsWith("geodetic"))
        fail(Tr::tr("the TMS profile \"%1\"").arg(profile), Failure::Kind::Unsupported);
    const bool isMercator = profile.endsWith("mercator");
    MapService service{.format = "TMS", .grid = isMercator ? TileGrid::webMercator() : TileGrid::geographic()};
    service.tilePixels = int(std::clamp(root["TileFormat"].number("width"), 64.0, 4096.0));

    // A set's resolution tells its level, since its order may count from the first that is there.
    std::map<int, QString> folders;
    for (const XmlElement* set : root["TileSets"].all("TileSet")) {
        const double level =
            std::round(std::log2(service.grid.toMap[0].x / service.tilePixels / set->number("units-per-pixel")));
        if (level >= 0 && level <= TileGrid::mostLevels)
            folders[int(level)] = set->attributes.value("href");
    }
    if (folders.empty())
        fail(Tr::tr("%1 is missing").arg("TileSet"));
    service.firstLevel = folders.begin()->first;
    service.grid.deepest = folders.rbegin()->first;

    // gdal2tiles writes degrees whatever the system is.
    Span bounds = root["BoundingBox"].corners();
    for (dvec2* corner : {&bounds.low, &bounds.high}) {
        const auto place = isMercator && profile.startsWith("global") ? service.grid.projection.toGeodetic({*corner, 0})
                                                                      : std::nullopt;
        *corner = place ? dvec2(place->longitude, place->latitude) : *corner;
    }
    service.grid.cropTo(bounds);
    service.urlOf = [address, folders,
                     ending = root["TileFormat"].attributes.value("extension", "png")](const GridCell& cell) {
        const auto folder = folders.find(cell.level);
        const QString path = QString("/%1/%2.").arg(cell.position.x).arg((1 << cell.level) - 1 - cell.position.y);
        return folder == folders.end() ? QUrl() : resolveUri(address, folder->second + path + ending);
    };
    return service;
}

} // namespace

QUrl withCapabilitiesRequest(const QUrl& address)
{
    static const QRegularExpression endpoint(R"((?i)(?:/|_)(wmts|wms)(?:server)?(?:/v?[\d._]+)?/?$)");
    const QString stated = parameterOf(address, "service").toUpper();
    const QString service = stated.isEmpty() ? endpoint.match(address.path()).captured(1).toUpper() : stated;
    const bool isService = isRemote(address) && (service == "WMS" || service == "WMTS");
    return isService ? withRequest(address, {{"SERVICE", service}, {"REQUEST", "GetCapabilities"}}) : address;
}

MapService serviceOfDocument(const Bytes& xml, const QUrl& address, const QString& layer)
{
    QXmlStreamReader reader(xml.toByteArray().trimmed());
    reader.readNextStartElement();
    const QString kind = reader.name().toString();
    if (!kind.endsWith("Capabilities") && kind != "TileMap" && !kind.endsWith("ExceptionReport"))
        fail(Tr::tr("it is an HTML page or XML, not 3D Tiles"));
    const XmlElement root = readElement(reader, 0);
    if (reader.hasError())
        fail(Tr::tr("the XML is broken in line %1: %2").arg(reader.lineNumber()).arg(reader.errorString()));
    if (kind.endsWith("ExceptionReport"))
        fail(Tr::tr("the service says: %1")
                 .arg((root["ServiceException"].text + root["Exception"]["ExceptionText"].text).left(300)));
    if (kind == "TileMap")
        return serviceOfTms(root, address);
    return kind == "Capabilities" ? serviceOfWmts(root, address, layer) : serviceOfWms(root, address, layer);
}

} // namespace tilescope
