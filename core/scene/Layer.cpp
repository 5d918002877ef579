#include "core/scene/Layer.h"

#include "core/tileset/Imagery.h"

namespace tilescope {
namespace {

constexpr size_t mostProblems = 20'000;

/// A root's volume is given up when it is this many times too large, or half the size of its content.
constexpr double loosestVolume = 10;

std::shared_ptr<const Crs> crsOf(const LayerSettings& settings)
{
    return settings.crs.isEmpty() ? nullptr : *Crs::create(settings.crs);
}

/// How a layer's settings place a tileset with these bounds. crs is the one that the settings name, if any.
Georeference georeferenceFor(const LayerSettings& settings, std::shared_ptr<const Crs> crs,
                             const std::optional<Volume>& bounds, bool isGeographic)
{
    Georeference result{.crs = std::move(crs)};
    result.revision = result.crs || settings.site || settings.heightOffset != 0;
    if (settings.site && !result.crs) {
        const auto frameAt = [](const Geodetic& place) {
            return translation(wgs84::toCartesian(place)) * dmat4(wgs84::eastNorthUp(place));
        };
        const Site& site = *settings.site;
        result.matrix = frameAt({site.longitude, site.latitude, site.height});
        result.matrix =
            glm::scale(glm::rotate(result.matrix, glm::radians(-site.heading), dvec3(0, 0, 1)), dvec3(site.scale));
        // A georeferenced tileset is moved there from where it stands.
        if (bounds && isOnEarth(*bounds)) {
            Geodetic foot = wgs84::toGeodetic(bounds->center);
            foot.height -= bounds->reach(wgs84::upAt(bounds->center));
            result.matrix *= glm::inverse(frameAt(site.anchor ? wgs84::toGeodetic(*site.anchor) : foot));
        }
    }
    if (bounds && settings.heightOffset != 0) {
        const Volume placed = result.place(*bounds, isGeographic);
        if (isOnEarth(placed) && placed.radius() > 20'000)
            result.heightOffset = settings.heightOffset;
        else
            result.matrix =
                translation(Ground{isOnEarth(placed)}.upAt(placed.center) * settings.heightOffset) * result.matrix;
    }
    return result;
}

void encloseParts(const Tile& tile, const TileContent& content, Box& box)
{
    for (size_t index = 0; content.loaded && index < content.loaded->parts.size(); ++index) {
        const Part& part = content.loaded->parts[index];
        for (int corner = 0; corner < 8 && part.hasBounds(); ++corner)
            box.add(transformPoint(*tile.transform, part.volume().corner(corner)));
    }
}

void encloseContent(const Tile& tile, Box& box)
{
    if (!tile.isUnbounded) {
        for (int corner = 0; corner < 8; ++corner)
            box.add(tile.bounds.corner(corner));
        return;
    }
    for (const TileContent& content : tile.contents)
        encloseParts(tile, content, box);
    for (const auto& child : tile.children)
        encloseContent(*child, box);
}

QString keyOf(const Problem& problem)
{
    return problem.severity == Problem::Severity::Error ? problem.tile + problem.text() : problem.file + problem.cause;
}

} // namespace

Layer::Layer(const LayerSettings& settings, Credentials credentials, bool revalidate)
    : m_url(settings.source), m_top(Tile::top())
{
    credentials.headers = settings.headers;
    m_access = std::make_shared<Access>(settings.source, std::move(credentials), revalidate);
    const auto crs = attempt([&] { return crsOf(settings); });
    m_georeference.crs = crs ? *crs : nullptr;
    apply(settings);
    if (!crs) {
        // Its coordinates would otherwise be taken for earth-centred ones.
        m_failure = crs.failure();
        m_top->contents.front().state = TileContent::State::Failed;
        reportSetting(Tr::tr("the coordinate system cannot be used"), m_failure);
    } else if (*crs && !(*crs)->caveat().isEmpty()) {
        report({.cause = (*crs)->caveat()}, *m_top);
    }
}

Layer::Layer(const Basemap& basemap) : m_top(Tile::top())
{
    m_settings.name = Tr::tr("Basemap");
    if (auto top = attempt([&] { return Imagery::topTile(basemap.urlTemplate); })) {
        m_top = std::move(*top);
        m_url = m_top->children.front()->urlOf(m_top->children.front()->contents.front());
    } else {
        m_top->contents.clear();
        reportSetting(Tr::tr("the basemap cannot be used"), top.failure());
    }
    m_access = std::make_shared<Access>(m_url, Credentials());
}

void Layer::apply(const LayerSettings& settings)
{
    const LayerSettings before = std::exchange(m_settings, settings);
    if (settings.crs != before.crs || settings.site != before.site || settings.heightOffset != before.heightOffset)
        place();
    if (settings.style != before.style) {
        reportSetting(Tr::tr("the style fails for some features"), std::nullopt);
        const auto style = Style::parse(settings.style.isEmpty() ? QByteArray("{}") : settings.style.toUtf8());
        reportSetting(Tr::tr("the style cannot be used"), style ? std::nullopt : std::optional(style.failure()));
        m_appearance.style = style && !settings.style.isEmpty() ? std::optional(*style) : std::nullopt;
    }
    if (settings.style != before.style || settings.hidden != before.hidden || settings.isolated != before.isolated) {
        m_appearance.hidden = MarkIndex(settings.hidden);
        m_appearance.isolated = MarkIndex(settings.isolated);
        ++m_appearanceRevision;
    }
}

void Layer::reportSetting(const QString& cause, const std::optional<Failure>& failure)
{
    m_problemsRevision += std::erase_if(m_problems, [&](const Problem& problem) {
        return problem.cause == cause && m_reported.remove(keyOf(problem));
    });
    if (failure)
        report({Problem::Severity::Error, cause, failure->message, Tr::tr("Correct the layer's settings.")}, *m_top,
               m_settings.name);
}

void Layer::setHighlight(const QList<FeatureMark>& marks)
{
    if (marks.isEmpty() && m_appearance.highlighted.isEmpty())
        return;
    m_appearance.highlighted = MarkIndex(marks);
    ++m_appearanceRevision;
}

Georeference Layer::georeferenceUnder(const LayerSettings& settings) const
{
    return georeferenceFor(settings, settings.crs == m_settings.crs ? m_georeference.crs : crsOf(settings),
                           sourceBounds(), hasGeographicBounds());
}

void Layer::place()
{
    m_georeference = georeferenceUnder(m_settings);
    if (m_georeference.revision)
        m_georeference.revision = ++m_placements;
    ++m_appearanceRevision;
}

std::optional<Volume> Layer::sourceBounds() const
{
    if (!m_top->children.empty() && !m_top->children.front()->isUnbounded)
        return m_top->children.front()->bounds;
    const TileContent* only = m_top->contents.empty() ? nullptr : &m_top->contents.front();
    if (only && only->loaded && only->loaded->parts.size() == 1 && only->loaded->parts.front().hasBounds())
        return only->loaded->parts.front().volume();
    Box box;
    encloseContent(*m_top, box);
    return box.isEmpty() ? std::nullopt : std::optional(Volume::fromBox(box));
}

std::optional<Volume> Layer::bounds() const
{
    if (isDisplaced())
        return m_georeference.place(m_strayContent.volume(), true);
    if (m_trueBounds)
        return m_georeference.place(*m_trueBounds, true);
    const std::optional<Volume> volume = sourceBounds();
    return volume ? std::optional(m_georeference.place(*volume, hasGeographicBounds())) : std::nullopt;
}

bool Layer::reviewBounds()
{
    if (!m_settings.isVisible || !isSettled() || m_failure)
        return false;
    if (isSearching()) {
        endSearch();
        return true;
    }
    if (!m_hasSoundBounds && !isDisplaced() && m_search == Search::NotBegun) {
        m_search = Search::Running;
        return true;
    }
    const std::optional<Volume> stated = bounds();
    const Extent content = m_hasSoundBounds ? extentOfContent(*m_top, m_georeference.crs) : Extent();
    if (!stated || content.isEmpty() || content.volume().radius() == 0)
        return false;
    const double looseness = stated->radius() / m_georeference.place(content.volume(), true).radius();
    const bool isTooSmall = looseness < 0.5 && !m_trueBounds;
    if (looseness < loosestVolume && !isTooSmall)
        return false;
    m_trueBounds = content.volume();
    return true;
}

void Layer::endSearch()
{
    m_search = Search::Over;
    const auto needsVisit = [](const Selection::Drawn& drawn) {
        const Tile* above = drawn.tile;
        while (above && !above->requestVolume)
            above = above->parent;
        return above != nullptr;
    };
    m_ignoresRequestVolumes = !selection.drawn.empty() && std::ranges::all_of(selection.drawn, needsVisit);
    if (m_ignoresRequestVolumes)
        report({.cause = Tr::tr("viewer request volumes hide all content from outside, so they are ignored"),
                .fix = Tr::tr("Give the tileset coarse content that shows from afar.")},
               *m_top);
}

bool Layer::hasGeographicBounds() const
{
    return !m_top->children.empty() && m_top->children.front()->isGeographic;
}

bool Layer::isGeoreferenced() const
{
    const std::optional<Volume> volume = bounds();
    return volume && isOnEarth(*volume);
}

bool Layer::showsStaleTiles() const
{
    return std::any_of(selection.drawn.begin(), selection.drawn.end(),
                       [](const Selection::Drawn& drawn) { return drawn.content->loaded->isStale; });
}

Tile& Layer::tileNearest(const QString& path)
{
    Tile* tile = m_top.get();
    for (const QString& number : path.split('/', Qt::SkipEmptyParts)) {
        Problems problems;
        tile->expand(problems);
        for (const Problem& problem : problems.list())
            report(problem, *tile);
        Tile* child = tile->child(number.toUInt());
        if (!child)
            break;
        tile = child;
    }
    return *tile;
}

Tile* Layer::find(const QString& path) const
{
    Tile* tile = m_top.get();
    for (const QString& number : path.split('/', Qt::SkipEmptyParts))
        tile = tile ? tile->child(number.toUInt()) : nullptr;
    return tile;
}

QString Layer::nameOf(const Tile& tile, const TileContent& content) const
{
    if (!tile.parent)
        return displayName(m_settings.source);
    const auto url = attempt([&] { return tile.urlOf(content); });
    return url ? displayName(*url, m_url) : tile.uriOf(content).section('?', 0, 0);
}

void Layer::receive(Tile& tile, TileContent& content, const Result<std::shared_ptr<Loaded>>& result)
{
    content.job = 0;
    Problems problems;
    if (result) {
        problems = (*result)->problems;
        tile.attach(content, *result, problems);
        if (content.missesBounds)
            m_strayContent.add(tile, content);
        else
            m_hasSoundBounds |= std::ranges::any_of(content.loaded->parts, &Part::hasBounds);
    } else {
        content.state = TileContent::State::Failed;
        content.failure = result.failure().kind;
        m_failed.emplace_back(&tile, &content);
        // Running out of levels is how a basemap ends.
        if (!isBasemap() || content.failure != Failure::Kind::Missing || tile.depth == 1)
            problems.lost(result.failure());
    }
    if (!tile.parent) {
        m_url = result ? (*result)->url : m_url;
        m_failure = result ? std::nullopt : std::optional(result.failure());
        place();
    }
    for (const Problem& problem : problems.list())
        report(problem, tile, nameOf(tile, content));
}

bool Layer::retry(bool onlyUnreachable)
{
    m_access->hosts.trustAgain();
    QSet<QString> retried;
    std::erase_if(m_failed, [&](const auto& entry) {
        if (onlyUnreachable && entry.second->failure != Failure::Kind::Unreachable)
            return false;
        entry.second->state = TileContent::State::Unloaded;
        retried.insert(entry.first->path() + nameOf(*entry.first, *entry.second));
        return true;
    });
    forgetProblems(retried);
    return !retried.isEmpty();
}

void Layer::unload(Tile& tile, TileContent& content)
{
    forgetProblems({tile.path() + nameOf(tile, content)});
    tile.detach(content);
    selection = {};
}

void Layer::forgetProblems(const QSet<QString>& tilesAndFiles)
{
    m_problemsRevision += std::erase_if(m_problems, [&](const Problem& problem) {
        return tilesAndFiles.contains(problem.tile + problem.file) && m_reported.remove(keyOf(problem));
    });
}

void Layer::forgetBelow(const Tile& tile)
{
    QSet<QString> forgotten;
    std::erase_if(m_failed, [&](const auto& entry) {
        const Tile* above = entry.first->parent;
        while (above && above != &tile)
            above = above->parent;
        if (above) {
            // It is tried afresh when it is next needed, and may well succeed.
            entry.second->state = TileContent::State::Unloaded;
            forgotten.insert(entry.first->path() + nameOf(*entry.first, *entry.second));
        }
        return above != nullptr;
    });
    if (!forgotten.isEmpty())
        forgetProblems(forgotten);
}

void Layer::report(Problem problem, const Tile& tile, const QString& file)
{
    problem.tile = problem.tile.isEmpty() ? tile.path() : problem.tile;
    problem.file = !file.isEmpty() ? file : tile.file ? displayName(tile.file->url, m_url) : m_settings.name;
    const size_t room = problem.severity == Problem::Severity::Error ? 2 * mostProblems : mostProblems;
    if (m_problems.size() >= room || m_reported.contains(keyOf(problem)))
        return;
    m_reported.insert(keyOf(problem));
    m_problems.push_back(std::move(problem));
    ++m_problemsRevision;
}

bool isOnEarth(const Volume& volume)
{
    return wgs84::isNearSurface(volume.center) ||
           (volume.radius() > 200'000 &&
            std::abs(glm::length(volume.center) - wgs84::equatorialRadius) < volume.radius() * 1.01 &&
            glm::length(volume.center) < wgs84::equatorialRadius);
}

} // namespace tilescope
