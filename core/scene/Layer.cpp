#include "core/scene/Layer.h"

#include "core/source/FileSource.h"
#include "core/source/ImagerySource.h"

namespace tilescope {
namespace {

std::shared_ptr<const Crs> crsOf(const LayerSettings& settings)
{
    return settings.crs.isEmpty() ? nullptr : *Crs::create(settings.crs);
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
    m_georeference.crs = crs ? *crs : nullptr;
    open({.describeTop = fileAt(settings.source),
          .access = std::make_shared<Access>(settings.source, std::move(credentials), revalidate),
          .crs = m_georeference.crs,
          .overrides = overridesOf(settings),
          .need = Need::GpuCopy});
    applyStyle();
    place();
    // Its coordinates would otherwise be taken for earth-centred ones.
    if (!crs)
        giveUp(Tr::tr("the coordinate system cannot be used"), crs.failure());
    else if (*crs && !(*crs)->caveat().isEmpty())
        m_problems.add({.cause = (*crs)->caveat(), .file = settings.name, .origin = Problem::Origin::Source});
}

Layer::Layer(TileStore& store, const Basemap& basemap)
    : m_store(store), m_settings{.name = Tr::tr("Basemap")}, m_isBasemap(true),
      m_url(firstPictureOf(basemap.urlTemplate)), m_isSettled(true)
{
    const auto imagery = attempt([&] { return imageryAt(basemap.urlTemplate); });
    open({.describeTop = imagery ? *imagery : fileAt({}),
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
}

void Layer::forgetContent()
{
    open(*m_dataset);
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
    if (settings.site != before.site || settings.heightOffset != before.heightOffset)
        place();
    if (settings.style != before.style || settings.hidden != before.hidden || settings.isolated != before.isolated ||
        settings.externalRootsReplace != before.externalRootsReplace)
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
    m_styler.change([&](Appearance& appearance) {
        appearance.style = style;
        appearance.hidden = MarkIndex(m_settings.hidden);
        appearance.isolated = MarkIndex(m_settings.isolated);
    });
    // It stays so afterwards, since someone who tries styles would otherwise wait for the tiles each time.
    if (style && readsPointVectors(*style) && m_dataset->need != Need::GpuCopyAndPoints) {
        Dataset dataset = *m_dataset;
        dataset.need = Need::GpuCopyAndPoints;
        open(std::move(dataset));
    }
}

Georeference Layer::georeferenceUnder(const LayerSettings& settings) const
{
    return m_bounds.georeferenceFor(settings, settings.crs == m_settings.crs ? m_georeference.crs : crsOf(settings));
}

void Layer::place()
{
    const uint64_t id = m_georeference.id + 1;
    m_georeference = georeferenceUnder(m_settings);
    m_georeference.id = id;
    // Only such a style can read where a feature is.
    if (m_dataset->need == Need::GpuCopyAndPoints)
        m_styler.change([](Appearance&) {});
}

std::vector<dvec3> Layer::placesToShow() const
{
    const std::vector<dvec3> places = m_outline.inWorld(m_georeference);
    const std::optional<Volume> volume = bounds();
    return places.empty() && volume ? volume->corners() : places;
}

bool Layer::isGeoreferenced() const
{
    const std::optional<Volume> volume = bounds();
    return volume && isOnEarth(*volume);
}

bool Layer::reviewBounds(const Tile& top, const std::vector<const Tile*>& drawn)
{
    if (!m_settings.isVisible || !m_isSettled || m_failure || m_isBasemap)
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
    for (const Part& part : content.loaded->parts)
        m_hasUnbakedContent |= !std::ranges::all_of(part.model->geometries, &Geometry::hasBakedLight);
    if (!tile.parent && (!m_isSettled || m_failure)) {
        m_isSettled = true;
        m_failure.reset();
        m_url = content.loaded->url;
        m_bounds.open(tile);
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
    return url ? displayName(*url, m_url) : tile.source->uriOf(content).section('?', 0, 0);
}

} // namespace tilescope
