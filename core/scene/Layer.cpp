#include "core/scene/Layer.h"
#include "core/gis/MapService.h"
#include "core/gis/ShapeModel.h"
#include "core/source/OpenSource.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {
namespace {

std::shared_ptr<const Crs> crsOf(const LayerSettings& settings)
{
    return settings.crs.isEmpty() ? nullptr : *Crs::create(settings.crs);
}

/// Its origin tells whose terms apply.
QUrl firstPictureOf(const Basemap& basemap)
{
    const Result<QUrl> url = attempt([&] { return serviceOfTemplate(basemap.urlTemplate).urlOf({}); });
    return url ? *url : QUrl();
}

Overrides overridesOf(const LayerSettings& settings)
{
    return {.ignoresBounds = settings.ignoresBounds, .externalRootsReplace = settings.externalRootsReplace};
}

Problem settingProblem(Problem::Origin origin, const QString& cause, const Failure& failure, const QString& layerName)
{
    return {.severity = Problem::Severity::Error,
            .cause = cause,
            .detail = failure.message,
            .fix = Tr::tr("Correct the layer's settings."),
            .file = layerName,
            .origin = origin};
}

} // namespace

Layer::Layer(TileStore& store, const LayerSettings& settings, Credentials credentials, bool revalidate)
    : m_store(store), m_settings(settings), m_url(settings.source)
{
    credentials.headers = settings.headers;
    const auto crs = attempt([&] { return crsOf(settings); });
    const auto heightDatum = attempt([&] { return Crs::ofHeights(settings.reading.heightDatum); });
    m_georeference.crs = crs ? *crs : nullptr;
    m_heightDatum = heightDatum ? *heightDatum : nullptr;
    m_setup = {settings.reading, m_georeference.crs};
    open({.describeTop = sourceAt(settings.source, m_setup),
          .access = std::make_shared<Access>(settings.source, std::move(credentials), revalidate),
          .crs = m_georeference.crs,
          .overrides = overridesOf(settings),
          .need = Need::GpuCopy});
    applyStyle();
    place();
    // Its coordinates would otherwise be taken for earth-centred ones.
    if (!crs || !heightDatum)
        giveUp(Tr::tr("the coordinate system cannot be used"), crs ? heightDatum.failure() : crs.failure());
    else if (*crs && !(*crs)->caveat().isEmpty())
        m_problems.add({.cause = (*crs)->caveat(), .file = settings.name, .origin = Problem::Origin::Source});
}

Layer::Layer(TileStore& store, const Basemap& basemap)
    : m_store(store), m_settings{.name = Tr::tr("Basemap")}, m_isBasemap(true), m_url(firstPictureOf(basemap))
{
    const auto imagery = attempt([&] { return imageryAt(basemap.urlTemplate); });
    open({.describeTop = imagery ? *imagery : sourceAt({}),
          .access = std::make_shared<Access>(m_url, Credentials()),
          .need = Need::GpuCopy});
    if (!imagery)
        giveUp(Tr::tr("the basemap cannot be used"), imagery.failure());
}

Layer::~Layer()
{
    m_store.forget(m_dataset->id);
}

/// Under a new id, so that it shares no content with the dataset before.
void Layer::open(Dataset dataset)
{
    static std::atomic<uint64_t> nextId = 1;
    if (m_dataset)
        m_store.forget(m_dataset->id);
    dataset.id = nextId++;
    dataset.assets = std::make_shared<Assets>();
    dataset.assets->ledger = m_store.ledger();
    m_dataset = std::make_shared<const Dataset>(std::move(dataset));
    cutHoles();
}

void Layer::forgetContent()
{
    open(*m_dataset);
}

bool Layer::standOn(const QList<LayerSettings>& terrains, const GroundHeights& heights)
{
    const auto isSame = [](const LayerSettings& a, const LayerSettings& b) {
        return a.sharesTilesWith(b) && a.heightOffset == b.heightOffset;
    };
    if (std::ranges::equal(terrains, m_terrains, isSame))
        return false;
    m_terrains = terrains;
    m_setup.ground = terrains.isEmpty() ? nullptr : heights;
    Dataset dataset = *m_dataset;
    dataset.describeTop = sourceAt(m_settings.source, m_setup);
    open(std::move(dataset));
    return true;
}

bool Layer::restsOnGround() const
{
    if (kind() == SourceKind::Tileset)
        return m_hasDrapedContent;
    return kind() == SourceKind::Imagery || (kind() == SourceKind::Vectors && !m_facts->placesOnGround.empty());
}

void Layer::cutHoles()
{
    m_holes.reset();
    const auto shapes = std::make_shared<Shapes>();
    std::vector<ShapeMember> members;
    for (const QList<dvec3>& corners : m_settings.holes) {
        shapes->addFeature([&] {
            const size_t first = shapes->vertices.size();
            for (const dvec3& corner : corners) {
                const Geodetic place = wgs84::toGeodetic(corner);
                shapes->vertices.emplace_back(place.longitude, place.latitude, 0);
            }
            shapes->endPath(Shapes::Path::Kind::Ring, first);
            members.push_back({uint32_t(shapes->features.size())});
        });
    }
    if (members.empty())
        return;
    const auto [model, toWorld] = modelOfShapes(shapes, members, true, m_store.ledger());
    model->stage(false, m_store.ledger());
    m_holes = Part{.model = model, .transform = toWorld, .stance = Part::Stance::Draped};
}

/// It stays so afterwards, since someone who tries styles would otherwise wait for the tiles each time.
void Layer::keepGeometry()
{
    if (m_dataset->need == Need::GpuCopyAndGeometry)
        return;
    Dataset dataset = *m_dataset;
    dataset.need = Need::GpuCopyAndGeometry;
    open(std::move(dataset));
}

void Layer::giveUp(const QString& cause, const Failure& failure)
{
    m_isUsable = false;
    m_isSettled = true;
    m_failure = failure;
    m_problems.add(settingProblem(Problem::Origin::Source, cause, failure, m_settings.name));
}

void Layer::apply(const LayerSettings& settings)
{
    const LayerSettings before = std::exchange(m_settings, settings);
    if (overridesOf(settings) != m_dataset->overrides) {
        Dataset dataset = *m_dataset;
        dataset.overrides = overridesOf(settings);
        m_dataset = std::make_shared<const Dataset>(std::move(dataset));
    }
    if (!settings.hasPlacementOf(before))
        place();
    if (settings.holes != before.holes)
        cutHoles();
    if (!settings.label.isEmpty())
        keepGeometry();
    if (settings.style != before.style || settings.joined != before.joined || settings.hidden != before.hidden ||
        settings.isolated != before.isolated || settings.externalRootsReplace != before.externalRootsReplace)
        applyStyle();
}

void Layer::applyStyle()
{
    std::optional<Style> style;
    m_problems.forget([](const Problem& problem) {
        return problem.origin == Problem::Origin::Style || problem.origin == Problem::Origin::StyledFeatures;
    });
    m_hasFaultyStyle = false;
    if (!m_settings.style.isEmpty()) {
        const Result<Style> parsed = Style::parse(m_settings.style.toUtf8());
        m_hasFaultyStyle = !parsed;
        if (parsed)
            style = *parsed;
        else
            m_problems.add(settingProblem(Problem::Origin::Style, Tr::tr("the style cannot be used"), parsed.failure(),
                                          m_settings.name));
    }
    if (const JoinedTable* joined = m_settings.joined.get(); joined && joined->failure) {
        m_hasFaultyStyle = true;
        m_problems.add(settingProblem(Problem::Origin::Style, Tr::tr("the joined file cannot be used"),
                                      *joined->failure, m_settings.name));
    }
    m_styler.change([&](Appearance& appearance) {
        appearance.joined = m_settings.joined;
        appearance.style = style;
        appearance.hidden = MarkIndex(m_settings.hidden);
        appearance.isolated = MarkIndex(m_settings.isolated);
    });
    if (style && readsPointVectors(*style))
        keepGeometry();
}

Georeference Layer::georeferenceUnder(const LayerSettings& settings) const
{
    LayerSettings usable = settings;
    if (m_facts)
        usable.eastShift = usable.northShift = 0;
    Georeference result =
        m_bounds.georeferenceFor(usable, settings.crs == m_settings.crs ? m_georeference.crs : crsOf(settings));
    // Other sources apply it to each vertex as they are read.
    if (!m_facts && !(result.crs && result.crs->hasVerticalDatum()))
        result.heightDatum = m_heightDatum;
    return result;
}

void Layer::place()
{
    const uint64_t id = m_georeference.id + 1;
    m_georeference = georeferenceUnder(m_settings);
    m_georeference.id = id;
    footHeight.reset();
    // Only such a style can read where a feature is.
    if (m_dataset->need == Need::GpuCopyAndGeometry)
        m_styler.change([](Appearance&) {});
}

std::vector<dvec3> Layer::placesToShow() const
{
    const std::vector<dvec3> places = m_outline.inWorld(m_georeference);
    const std::optional<Volume> volume = bounds();
    return places.empty() && volume && !m_facts ? volume->corners() : places;
}

void Layer::learnFacts(const std::shared_ptr<const SourceFacts>& facts)
{
    m_facts = facts;
    m_outline = {};
    outlineOnGround([](const dvec3&) { return 0; });
}

bool Layer::outlineOnGround(const std::function<double(const dvec3&)>& heightAt)
{
    std::vector<dvec3> places = m_facts->placesInSpace;
    for (const dvec3& place : m_facts->placesOnGround)
        places.push_back(place + wgs84::upAt(place) * heightAt(place));
    m_bounds.enclose(places);
    return m_outline.adopt(std::move(places));
}

bool Layer::isGeoreferenced() const
{
    const std::optional<Volume> volume = bounds();
    return volume && isOnEarth(*volume);
}

bool Layer::reviewBounds(const Tile& top, const std::vector<const Tile*>& drawn)
{
    if (!m_settings.isVisible || !m_isSettled || m_failure || m_facts)
        return false;
    const bool hasChanged = m_bounds.review(top, drawn, m_georeference);
    if (m_bounds.ignoresRequestVolumes())
        report({.cause = Tr::tr("viewer request volumes hide all content from outside, so they are ignored"),
                .fix = Tr::tr("Give the tileset coarse content that shows from afar.")},
               top);
    return hasChanged;
}

void Layer::noteLoaded(const Tile& tile, const TileContent& content)
{
    if (m_failedKeys.erase(tile.keyOf(content))) {
        m_problems.forget([path = tile.path(), file = nameOf(tile, content)](const Problem& problem) {
            return problem.kind && problem.tile == path && problem.file == file;
        });
    }
    m_bounds.noteContent(tile, content);
    for (const Part& part : content.loaded->parts) {
        m_hasUnbakedContent |= !std::ranges::all_of(part.model->geometries, &Geometry::hasBakedLight);
        m_hasDrapedContent |= part.stance == Part::Stance::Draped;
    }
    for (const std::unique_ptr<Tile>& child : tile.children)
        m_hasDrapedContent |= child->stance == Part::Stance::Draped;
    if (!tile.parent && (!m_isSettled || m_failure)) {
        m_isSettled = true;
        m_failure.reset();
        m_url = content.loaded->url.isEmpty() ? m_url : content.loaded->url;
        m_bounds.open(tile);
        place();
    }
    if (content.loaded->facts && content.loaded->facts != m_facts) {
        learnFacts(content.loaded->facts);
        place();
    }
    for (const Problem& problem : content.loaded->problems.list())
        report(problem, tile, nameOf(tile, content));
}

void Layer::noteFailed(const Tile& tile, const TileContent& content, const Failure& failure)
{
    if (!tile.parent) {
        m_isSettled = true;
        m_failure = failure;
    }
    m_failedKeys.insert(tile.keyOf(content));
    report(toProblem(failure), tile, nameOf(tile, content));
}

void Layer::report(Problem problem, const Tile& tile, const QString& file)
{
    const TilesetFile* listing = tile.source->file();
    problem.tile = problem.tile.isEmpty() ? tile.path() : problem.tile;
    problem.file = !file.isEmpty() ? file : listing ? displayName(listing->url, m_url) : m_settings.name;
    m_problems.add(std::move(problem));
}

void Layer::forgetFailures(bool onlyUnreachable)
{
    const auto mayPass = [onlyUnreachable](const Problem& problem) {
        return onlyUnreachable ? problem.kind == Failure::Kind::Unreachable : problem.kind.has_value();
    };
    access()->hosts.trustAgain();
    m_problems.forget(mayPass);
    // A model that lacks a texture or buffer view is loaded, but no more complete than a failed one.
    m_store.forget(m_dataset->id, [&](const Loaded& loaded) {
        return !loaded.branch && std::ranges::any_of(loaded.problems.list(), mayPass);
    });
}

QString Layer::nameOf(const Tile& tile, const TileContent& content) const
{
    if (!tile.parent)
        return displayName(m_settings.source);
    const auto url = attempt([&] { return tile.source->urlOf(content, nullptr); });
    if (url && url->isEmpty())
        return (m_settings.name + ' ' + tile.source->uriOf(content)).trimmed();
    return url ? displayName(*url, m_url) : tile.source->uriOf(content).section('?', 0, 0);
}

} // namespace tilescope
