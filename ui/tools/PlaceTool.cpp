#include "core/query/OpenGround.h"
#include "core/query/Placing.h"
#include "render/Overlay.h"
#include "ui/tools/Tool.h"

#include <QPainter>

namespace tilescope {
namespace {

/// A disc at the layer's site moves it, one on a ring around that turns it, and a square above lifts it.
class PlaceTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr("Click where the current layer is to stand. Drag its handles to move, turn or lift it.");
    }

    bool grab(const QPointF& pixel) override
    {
        const std::optional<Site> site = presentFoot();
        for (const Grip grip : {Grip::Move, Grip::Turn, Grip::Lift}) {
            if (!site || !isUnder(pixel, positionOf(grip, *site)))
                continue;
            m_held = grip;
            m_before = *m_workspace.currentLayer()->settings().site;
            m_foot = *site;
            m_pressed = pixel;
            if (grip == Grip::Move)
                lookPastLayer();
            return true;
        }
        return false;
    }

    void drag(const QPointF& pixel) override
    {
        if (m_held == Grip::Move)
            return void(landAt(pixel));
        Site site = m_before;
        const Ray upright{originOf(m_foot), wgs84::upAt(originOf(m_foot))};
        if (m_held == Grip::Lift)
            site.height += std::round(100 * (alongAxis(upright, pixel) - alongAxis(upright, m_pressed))) / 100;
        else
            site.heading = headingTowards(pixel);
        moveTo(site);
    }

    void click(const QPointF& pixel) override
    {
        if (!m_workspace.currentLayer() || m_workspace.currentLayer()->facts())
            return emit m_workspace.noted(Tr::tr("Only tilesets and models can be placed."));
        lookPastLayer();
        if (!landAt(pixel))
            emit m_workspace.failed(
                Tr::tr("There is no place on the earth under the cursor. Type the position in the Layer panel."));
    }

    void paint(QPainter& painter, const View& view) const override
    {
        const std::optional<Site> site = presentFoot();
        if (!site)
            return;
        const QColor color(255, 110, 60);
        constexpr int stepDegrees = 10;
        painter.setPen(QPen(color, 1.5));
        for (Site turned = *site; turned.heading < site->heading + 360;) {
            const dvec3 from = positionOf(Grip::Turn, turned);
            turned.heading += stepDegrees;
            paintLine(painter, view, from, positionOf(Grip::Turn, turned));
        }
        for (const Grip grip : {Grip::Turn, Grip::Lift, Grip::Move}) {
            painter.setPen(QPen(color, 1.5));
            paintLine(painter, view, originOf(*site), positionOf(grip, *site));
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(color);
            const double half = grip == Grip::Move ? 8 : 6;
            const double rounding = grip == Grip::Lift ? 0 : half;
            if (const std::optional<dvec2> at = view.project(positionOf(grip, *site)))
                painter.drawRoundedRect(QRectF(at->x - half, at->y - half, 2 * half, 2 * half), rounding, rounding);
        }
    }

private:
    enum class Grip { Move, Turn, Lift };

    /// Metres from the layer's site up to what it stands on. A tileset's anchor is on its own ground, whereas a model's
    /// origin may be anywhere.
    static double riseOfFoot(const Layer& layer, const Site& site)
    {
        const std::vector<dvec3> places = site.anchor ? std::vector<dvec3>() : layer.placesToShow();
        const auto heightOf = [](const dvec3& point) { return wgs84::toGeodetic(point).height; };
        return places.empty() ? layer.settings().heightOffset
                              : heightOf(std::ranges::min(places, {}, heightOf)) - site.height;
    }

    /// The site at the height of the foot, where the handles are.
    std::optional<Site> presentFoot() const
    {
        const Layer* layer = m_workspace.currentLayer();
        std::optional<Site> site = layer && layer->settings().isVisible ? layer->settings().site : std::nullopt;
        if (site)
            site->height += riseOfFoot(*layer, *site);
        return site;
    }

    static dvec3 originOf(const Site& site) { return wgs84::toCartesian({site.longitude, site.latitude, site.height}); }
    static dmat3 frameOf(const Site& site) { return wgs84::eastNorthUp(originOf(site)); }

    dvec3 positionOf(Grip grip, const Site& site) const
    {
        constexpr double reachPixels = 70;
        const double reach =
            reachPixels * m_workspace.view().pixelSize(glm::distance(originOf(site), m_workspace.camera().position));
        const double heading = glm::radians(site.heading);
        const std::array<dvec3, 3> ways{dvec3(0), dvec3(std::sin(heading), std::cos(heading), 0), dvec3(0, 0, 1)};
        return originOf(site) + frameOf(site) * ways[size_t(grip)] * reach;
    }

    /// In whole degrees.
    double headingTowards(const QPointF& pixel) const
    {
        const Ray ray = rayThrough(pixel);
        const dvec3 start = (ray.origin - originOf(m_foot)) * frameOf(m_foot);
        const dvec3 way = ray.direction * frameOf(m_foot);
        const dvec3 level = start - way * (start.z / way.z);
        return isFinite(level) ? std::round(glm::degrees(std::atan2(level.x, level.y))) : m_before.heading;
    }

    /// Draws the view once without the layer, so that it cannot climb onto itself.
    void lookPastLayer()
    {
        m_depths.reset();
        if (!m_workspace.viewer().isAttached())
            return;
        m_viewport.makeCurrent();
        m_view = m_viewport.deviceView();
        m_workspace.succeeded(attempt(
            [this] { m_depths = m_workspace.viewer().depthsOf(m_view, m_workspace.currentLayer()->settings().id); }));
    }

    std::optional<dvec3> groundUnder(const QPointF& pixel) const
    {
        const QPoint at = m_viewport.devicePixelAt(pixel);
        if (const std::optional<double> depth = m_depths ? m_depths->at(at) : std::nullopt)
            return m_view.unproject(dvec2(at.x(), at.y()) + 0.5, *depth);
        return OpenGround(m_workspace.query()).along(rayThrough(pixel));
    }

    /// With its lowest point on the ground there. Returns whether there is any.
    bool landAt(const QPointF& pixel)
    {
        const std::optional<dvec3> position = groundUnder(pixel);
        const Layer* layer = m_workspace.currentLayer();
        if (!position || !layer || !m_workspace.scene().ground().isGlobe)
            return false;
        Site site = layer->settings().site.value_or(
            layer->isGeoreferenced() ? presentSiteOf(m_workspace.query(), *layer) : Site());
        const Geodetic place = wgs84::toGeodetic(*position);
        std::tie(site.longitude, site.latitude, site.height) = std::tie(place.longitude, place.latitude, place.height);
        moveTo(site);
        site.height -= riseOfFoot(*layer, site);
        moveTo(site);
        return true;
    }

    void moveTo(const Site& site)
    {
        m_workspace.document().editLayer(
            Tr::tr("Place layer"), [&](LayerSettings& layer) { layer.site = site; },
            QString("place %1").arg(int(m_held)));
    }

    Grip m_held = Grip::Move;
    Site m_before;
    Site m_foot;
    QPointF m_pressed;
    View m_view;
    std::optional<DepthMap> m_depths;
};

} // namespace

std::unique_ptr<Tool> createPlaceTool(Viewport& viewport)
{
    return std::make_unique<PlaceTool>(viewport);
}

} // namespace tilescope
