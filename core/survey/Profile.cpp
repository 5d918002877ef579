#include "core/survey/Profile.h"

#include "core/base/Limits.h"

namespace tilescope {

namespace {

constexpr double samplesOfProfile = 500;
constexpr double samplesOfSight = 5000;
/// Metres.
constexpr double finestStep = 0.01;

/// A line on the ellipsoid, in legs that are short enough to take as straight.
class LevelLine {
public:
    explicit LevelLine(const std::vector<dvec3>& corners) : m_feet{wgs84::footOf(corners.front())}, m_distances{0}
    {
        constexpr double longestLeg = 2000;
        for (const dvec3& corner : corners) {
            const dvec3 from = m_feet.back();
            const dvec3 to = wgs84::footOf(corner);
            const auto legs = int(std::ceil(glm::distance(from, to) / longestLeg - 1e-9));
            for (int leg = 1; leg <= legs; ++leg) {
                const dvec3 foot = wgs84::footOf(glm::mix(from, to, double(leg) / legs));
                m_distances.push_back(m_distances.back() + glm::distance(m_feet.back(), foot));
                m_feet.push_back(foot);
            }
        }
        if (length() < finestStep)
            fail(Tr::tr("the line has no length, seen from above"));
    }

    double length() const { return m_distances.back(); }

    Geodetic at(double distance) const
    {
        const auto end =
            size_t(std::lower_bound(m_distances.begin() + 1, m_distances.end() - 1, distance) - m_distances.begin());
        const double share = (distance - m_distances[end - 1]) / (m_distances[end] - m_distances[end - 1]);
        return wgs84::toGeodetic(glm::mix(m_feet[end - 1], m_feet[end], share));
    }

private:
    std::vector<dvec3> m_feet;
    std::vector<double> m_distances;
};

/// Each differs from the others, and from the columns before them.
void appendSourceColumns(QStringList& columns, const std::vector<Target>& targets)
{
    for (const Target& target : targets) {
        QString name = target.name;
        for (int number = 2; columns.contains(name); ++number)
            name = QString("%1 (%2)").arg(target.name).arg(number);
        columns.append(name);
    }
}

double uncoveredShareOf(const std::vector<double>& heights)
{
    return double(std::ranges::count_if(heights, [](double height) { return std::isnan(height); })) /
           double(heights.size());
}

dvec3 positionOf(Survey& survey, const Lookout& lookout)
{
    Geodetic place = wgs84::toGeodetic(lookout.position);
    if (lookout.isOnTop)
        place.height = survey.measure({.places = {place}}).heights.front();
    if (std::isnan(place.height))
        failOffTheData();
    return wgs84::toCartesian({place.longitude, place.latitude, place.height + lookout.above});
}

} // namespace

Finding measureProfile(Survey& survey, std::span<const Region> lines, double step)
{
    std::vector<LevelLine> levelLines;
    double length = 0;
    for (const Region& line : lines)
        length += levelLines.emplace_back(line.paths.front()).length();
    step = step > 0 ? step : std::max(roundNumberBelow(length / samplesOfProfile), finestStep);
    limits::enforce(size_t(length / step), limits::profileSamples, Tr::tr("the number of samples"));

    SurfaceQuery query;
    std::vector<std::pair<int, double>> stations;
    for (int line = 0; line < std::ssize(levelLines); ++line) {
        const LevelLine& along = levelLines[size_t(line)];
        // The end takes the place of a last step within a hundredth of it.
        const auto steps = int(std::ceil(along.length() / step - 0.01));
        for (int index = 0; index <= steps; ++index) {
            stations.emplace_back(line + 1, index == steps ? along.length() : index * step);
            query.places.push_back(along.at(stations.back().second));
        }
    }
    const SurfaceQuery::Answer answer = survey.measure(query);
    if (uncoveredShareOf(answer.heights) == 1)
        failOffTheData();

    const Crs* crs = survey.crs.get();
    const bool isProjected = crs && crs->isProjected();
    Finding finding = survey.findingOf(Finding::Kind::Profile, {{"length", figureOf(length)}, {"step", step}},
                                       uncoveredShareOf(answer.heights));
    finding.columns = lines.size() > 1 ? QStringList("_line") : QStringList();
    finding.columns << "_distance" << "_longitude" << "_latitude"
                    << (isProjected ? QStringList{"_x", "_y"} : QStringList()) << "_surface";
    appendSourceColumns(finding.columns, survey.targets);
    dvec2 range(NAN);
    for (size_t index = 0; index < stations.size(); ++index) {
        const Geodetic& place = query.places[index];
        const auto placeAt = [&](double height) { return Geodetic{place.longitude, place.latitude, height}; };
        const auto stated = [&](double height) { return std::isnan(height) ? height : heightIn(crs, placeAt(height)); };
        QVariantList& row = finding.rows.emplace_back();
        if (lines.size() > 1)
            row << stations[index].first;
        row << figureOf(stations[index].second) << figureOf(place.longitude, 9) << figureOf(place.latitude, 9);
        if (const dvec3 onMap = isProjected ? crs->fromGeodetic(place).value_or(dvec3(NAN)) : dvec3(); isProjected)
            row << figureOf(onMap.x) << figureOf(onMap.y);
        const double top = stated(answer.heights[index]);
        row << figureOf(top);
        for (const std::vector<double>& heights : answer.heightsBySource)
            row << figureOf(stated(heights[index]));
        range = {std::fmin(range.x, top), std::fmax(range.y, top)};
        if (!std::isnan(top))
            finding.points.append(wgs84::toCartesian(placeAt(answer.heights[index])));
    }
    finding.figures.insert({{"lowest", figureOf(range.x)}, {"highest", figureOf(range.y)}});
    return finding;
}

QList<QPair<QString, QList<QPolygonF>>> curvesOf(const Finding& profile)
{
    QList<QPair<QString, QList<QPolygonF>>> curves;
    const qsizetype distances = profile.columns.indexOf("_distance");
    for (qsizetype column = profile.columns.indexOf("_surface") + 1; column < profile.columns.size(); ++column) {
        QList<QPolygonF> stretches;
        bool goesOn = false;
        double start = 0;
        double previous = 0;
        for (const QVariantList& row : profile.rows) {
            const double distance = row.value(distances).toDouble();
            if (distance < previous) {
                start += previous;
                goesOn = false;
            }
            previous = distance;
            const bool hasHeight = !row.value(column).isNull();
            if (!std::exchange(goesOn, hasHeight) && hasHeight)
                stretches.emplace_back();
            if (hasHeight)
                stretches.last().append({start + distance, row[column].toDouble()});
        }
        curves.append({profile.columns[column], stretches});
    }
    return curves;
}

Finding measureSight(Survey& survey, const Lookout& eye, const Lookout& target)
{
    const dvec3 from = positionOf(survey, eye);
    const dvec3 to = positionOf(survey, target);
    const double length = glm::distance(from, to);
    // Metres. An end that lies on a wall or on the ground is not hidden by that.
    constexpr double freeEnd = 0.1;
    constexpr double graze = 0.003;
    if (length < 3 * freeEnd)
        fail(Tr::tr("the line has no length, seen from above"));
    const double step = std::max(roundNumberBelow(length / samplesOfSight), finestStep);
    const auto distanceOf = [&](size_t index) { return freeEnd + double(index) * step; };
    SurfaceQuery query;
    while (distanceOf(query.places.size()) < length - freeEnd)
        query.places.push_back(wgs84::toGeodetic(glm::mix(from, to, distanceOf(query.places.size()) / length)));
    const std::vector<double> heights = survey.measure(query).heights;
    if (uncoveredShareOf(heights) == 1)
        failOffTheData();

    size_t blocked = 0;
    while (blocked < heights.size() && !(heights[blocked] > query.places[blocked].height + graze))
        ++blocked;
    const bool isSeen = blocked == heights.size();
    Finding finding = survey.findingOf(Finding::Kind::Sight,
                                       {{"isSeen", isSeen},
                                        {"blockedAt", figureOf(isSeen ? NAN : distanceOf(blocked))},
                                        {"length", figureOf(length)},
                                        {"eyeHeight", eye.above},
                                        {"step", step}},
                                       uncoveredShareOf(heights));
    finding.points = {from, to};
    if (!isSeen)
        finding.points.append(wgs84::toCartesian(query.places[blocked]));
    return finding;
}

} // namespace tilescope
