#include "render/coat/SheetPlans.h"

namespace tilescope {
namespace {

/// Each sheet of colours reaches this many times as far as the one before.
constexpr double sheetRatio = 1.5;
constexpr int scoutedPixels = 128;
/// Ground that is seen at a grazing angle needs up to this many times fewer texels along the view.
constexpr double mostStretch = 8;

class ColorPlanner {
public:
    ColorPlanner(const Frame& frame, size_t coat, const DepthMap& scouted)
        : m_frame(frame), m_view(scoutingViewOf(frame.view)), m_area(m_view.area()),
          m_plane(SheetPlane::under(frame.view.camera.position, frame.view.camera.right())), m_curve(m_plane.curve()),
          m_coat(frame.coats[coat])
    {
        for (int y = 0; y < m_area.height(); ++y) {
            for (int x = 0; x < m_area.width(); ++x) {
                const std::optional<double> depth = scouted.at({x, y});
                m_depths.push_back(depth ? *depth : frame.groundCoat == coat ? depthOfGround({x, y}) : NAN);
            }
        }
    }

    Sheets plan()
    {
        for (int y = 0; y < m_area.height(); ++y) {
            for (int x = 0; x < m_area.width(); ++x)
                addPixel({x, y});
        }
        const Camera& camera = m_view.camera;
        Sheets result{.plane = m_plane,
                      .depthPlane = Plane(camera.direction, -glm::dot(camera.direction, camera.position))};
        if (m_levels.empty())
            return result;
        // What is nearer than the first has its place on that one.
        const int last = m_levels.rbegin()->first;
        const int first = std::max(m_levels.begin()->first, last - int(Sheets::most) + 1);
        for (auto level = m_levels.begin(); level->first < first; ++level)
            m_levels[first].places.add(level->second.places);
        result.scale = camera.isOrthographic() ? 0 : 1 / std::log2(sheetRatio);
        result.offset = -first;
        const Span covered = m_plane.spanOf(m_coat.items);
        for (int level = first; level <= last; ++level)
            result.sheets.push_back(sheetOf(level, covered));
        return result;
    }

private:
    struct Level {
        Box places;
        std::vector<double> stretches; ///< Of a pixel on the plane: along the view, over its width.
    };

    dvec2 pixelOf(const ivec2& at) const { return dvec2(m_area.x(), m_area.y()) + dvec2(at) + 0.5; }
    dvec2 placeOf(const ivec2& at, double depth) const
    {
        return m_plane.placeOf(m_view.unproject(pixelOf(at), depth), m_curve);
    }
    int levelOf(double depth) const
    {
        return m_view.camera.isOrthographic() ? 0 : int(std::floor(std::log(depth) / std::log(sheetRatio)));
    }

    double depthAt(const ivec2& at) const
    {
        const ivec2 inside = glm::clamp(at, ivec2(0), ivec2(m_area.width(), m_area.height()) - 1);
        return m_depths[size_t(inside.y) * size_t(m_area.width()) + size_t(inside.x)];
    }

    double depthOfGround(const ivec2& at) const
    {
        const std::optional<dvec3> point =
            m_frame.ground.intersect(m_view.rayThrough(pixelOf(at)), m_frame.groundHeight);
        return point ? glm::dot(*point - m_view.camera.position, m_view.camera.direction) : NAN;
    }

    /// Between it and its neighbours, a surface may lie at any depth between theirs.
    void addPixel(const ivec2& at)
    {
        const double own = depthAt(at);
        if (!(own > 0))
            return;
        dvec2 range(own);
        for (const ivec2& step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
            const double next = depthAt(at + step);
            const double before = depthAt(at - step);
            // Towards the sky and the picture's edge, the ground goes on as it came.
            const bool isKnown = next > 0 && next != own;
            const double guess = before > 0 ? own + 3 * (own - before) : own;
            range = {std::min(range.x, isKnown ? next : std::max(guess, own / 2)),
                     std::max(range.y, isKnown ? next : guess)};
        }
        for (int level = levelOf(range.x); level <= levelOf(range.y); ++level) {
            const dvec2 served =
                m_view.camera.isOrthographic() ? range : std::pow(sheetRatio, level) * dvec2(1, sheetRatio);
            for (const double depth : {std::max(range.x, served.x), std::min(range.y, served.y)})
                m_levels[level].places.add(dvec3(placeOf(at, depth), 0));
        }
        if (const double above = depthAt(at - ivec2(0, 1)); above > 0 && at.y > 0)
            m_levels[levelOf(own)].stretches.push_back(
                std::abs(placeOf(at - ivec2(0, 1), above).y - placeOf(at, own).y) / m_view.pixelSize(own));
    }

    Sheet sheetOf(int number, const Span& covered)
    {
        Level& level = m_levels[number];
        const double middle = std::pow(sheetRatio, number + 0.5);
        const double texel = m_frame.view.pixelSize(middle) * pixelsPerCoatTexel(m_frame.display);
        // Slopes that face the camera count, and a few walls do not.
        std::ranges::sort(level.stretches);
        const double stretch = level.stretches.empty() ? mostStretch : level.stretches[level.stretches.size() / 5];
        const dvec2 texels(texel,
                           texel * std::exp2(std::floor(2 * std::log2(std::clamp(stretch, 1.0, mostStretch))) / 2));
        // For what lies between the scouted pixels, and for the camera to move a little.
        const double slack = 2 * m_view.pixelSize(middle * sheetRatio);
        // Markers and lines reach past their geometry.
        const dvec2 stroke = 16 * m_frame.display.pixelRatio * texels;
        const Span needed{dvec2(level.places.low) - slack, dvec2(level.places.high) + slack};
        return {needed.within({covered.low - stroke, covered.high + stroke}), texels};
    }

    const Frame& m_frame;
    const View m_view;
    const QRect m_area;
    const SheetPlane m_plane;
    const dmat3 m_curve;
    const Coat& m_coat;
    std::vector<double> m_depths; ///< NaN where nothing is.
    std::map<int, Level> m_levels;
};

} // namespace

double pixelsPerCoatTexel(const Display& display)
{
    // Still finer than a pixel that is shown.
    return display.supersampling > 1 ? display.supersampling * 2.0 / 3 : 1;
}

View scoutingViewOf(const View& view)
{
    const QRect area = view.area();
    const double factor = std::max(double(std::max(area.width(), area.height())) / scoutedPixels, 1.0);
    View small = view;
    small.size = (QSizeF(view.size) / factor).toSize().expandedTo({1, 1});
    const double across = double(small.size.width()) / view.size.width();
    const double down = double(small.size.height()) / view.size.height();
    small.piece =
        QRectF(area.x() * across, area.y() * down, area.width() * across, area.height() * down).toAlignedRect();
    return small;
}

Sheets planColors(const Frame& frame, size_t coat, const DepthMap& scouted)
{
    return ColorPlanner(frame, coat, scouted).plan();
}

Sheets planCut(const Frame& frame, size_t coat)
{
    // Metres. The first square then has texels of a centimetre.
    constexpr double leastHalf = 8;
    const Camera& camera = frame.view.camera;
    double nearest = infinity;
    dvec3 middle = camera.position;
    for (const FrameItem& item : frame.items) {
        if (item.cut != coat || !item.part->hasBounds())
            continue;
        const Volume volume = item.part->volume().transformed(item.toWorld);
        if (const double distance = volume.distanceTo(camera.position); distance < nearest) {
            nearest = distance;
            // Parallel rays are equally sharp at any distance, so what counts is where they meet the content.
            if (camera.isOrthographic())
                middle =
                    camera.position + camera.direction * glm::dot(volume.center - camera.position, camera.direction);
        }
    }
    const double wanted =
        std::clamp(camera.isOrthographic() ? camera.orthoHeight : nearest, leastHalf, wgs84::equatorialRadius);
    const double firstHalf = std::exp2(std::ceil(std::log2(wanted)));
    // The same plan serves until the camera has moved by a part of that.
    const double step = firstHalf / 4;
    Sheets result{.plane = SheetPlane::under(glm::round(middle / step) * step, dvec3(0)),
                  .scale = 1,
                  .offset = 1 - std::log2(firstHalf)};

    // The edge of a survey is ragged anyway, and drawing it again costs far more than a polygon does.
    const std::vector<FrameItem>& cutters = frame.coats[coat].items;
    const bool isExact =
        std::ranges::all_of(cutters, [](const FrameItem& item) { return item.part->stance == Part::Stance::Draped; });
    const double texelsAcross = isExact ? 3072 : 1024;
    const Span covered = result.plane.spanOf(cutters);
    const double farthest = std::max({-covered.low.x, -covered.low.y, covered.high.x, covered.high.y, firstHalf});
    for (double half = firstHalf; half < 2 * farthest && result.sheets.size() < Sheets::most; half *= 2)
        result.sheets.push_back({covered.within({dvec2(-half), dvec2(half)}), dvec2(2 * half / texelsAcross)});
    return result;
}

} // namespace tilescope
