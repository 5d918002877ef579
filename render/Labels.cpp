#include "render/Labels.h"

#include "core/geo/Footprint.h"
#include "core/metadata/Values.h"
#include "core/model/FeatureExtents.h"
#include "core/query/GroundInView.h"
#include "core/query/SceneItems.h"

#include <QPainter>

namespace tilescope {
namespace {

/// Several times as many as fit on a screen. Each is looked for in the depths.
constexpr size_t mostCandidates = 5000;
/// Pixels. The label of a smaller shape could be taken for its neighbour's.
constexpr double leastLabelledSize = 10;
/// Pixels, by which an anchor may lie behind the surface that is drawn there.
constexpr double depthSlack = 12;
constexpr qsizetype longestLabel = 48;

struct Candidate {
    const SceneItem* item;
    std::shared_ptr<const FeatureTable> table;
    uint32_t row;
    dvec3 low; ///< The anchor lies between these two. They differ for what is draped.
    dvec3 high;
    double radius; ///< Metres; 0 for a point.
    double rank;
};

class LabelFinder {
public:
    LabelFinder(ViewQuery& query, const View& view, const DepthMap& depths)
        : m_scene(query.scene()), m_items(itemsOf(query)), m_view(view), m_depths(depths), m_planes(view.frustum())
    {
        std::ranges::copy(m_scene.project().section.planes(), std::back_inserter(m_planes));
        for (const LayerTree& tree : query.layerTrees()) {
            if (!tree.layer().restsOnGround())
                m_ground.add(tree);
        }
        if (m_scene.terrains().empty())
            m_ground.addBareGround(m_scene.bareGroundHeight());
    }

    QList<Label> find()
    {
        for (const SceneItem& item : m_items) {
            if (!item.layer->settings().label.isEmpty() && !item.isBackfill)
                addCandidates(item);
        }
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::rank);
        m_candidates.resize(std::min(m_candidates.size(), mostCandidates));
        QList<Label> labels;
        for (const Candidate& candidate : m_candidates) {
            const QString text =
                localText(candidate.table->column(candidate.item->layer->settings().label)->at(candidate.row))
                    .simplified();
            if (const std::optional<dvec3> anchor = text.isEmpty() ? std::nullopt : anchorOf(candidate))
                labels.append({*anchor, text.size() > longestLabel ? text.left(longestLabel - 1) + QChar(0x2026) : text,
                               candidate.radius == 0});
        }
        return labels;
    }

private:
    double depthOf(const dvec3& point) const
    {
        return glm::dot(point - m_view.camera.position, m_view.camera.direction);
    }

    void addCandidates(const SceneItem& item)
    {
        const Part& part = *item.part;
        const dmat4 frame = uprightFrameOf(part, item.toWorld);
        const std::vector<uint32_t> sets = part.featureSets();
        std::map<uint32_t, std::vector<Box>> boxesOfSets;
        for (size_t draw = 0; draw < sets.size(); ++draw) {
            const auto table =
                withJoined(part.featuresOf(part.model->draws[draw]).table, item.layer->settings().joined);
            if (!table || !table->column(item.layer->settings().label))
                continue;
            boxesOfSets[sets[draw]].resize(table->count());
            addExtents(part, part.model->draws[draw], glm::inverse(frame) * item.toWorld, boxesOfSets[sets[draw]]);
        }
        const bool isDraped = part.stance == Part::Stance::Draped;
        const dvec2 heights = isDraped ? m_ground.heightsOver(part.volume().transformed(item.toWorld)) : dvec2(0);
        for (const auto& [set, boxes] : boxesOfSets) {
            const auto table = withJoined(part.featuresOf(part.model->draws[set]).table, item.layer->settings().joined);
            const FeatureColors* colors = item.colors ? item.colors->byDraw[set].get() : nullptr;
            for (uint32_t row = 0; row < boxes.size() && heights.x <= heights.y; ++row) {
                const Box& box = boxes[row];
                if (box.isEmpty() || (colors && colors->entryOf(row).color[3] == 0))
                    continue;
                const dvec3 top = transformPoint(frame, {dvec2(box.center()), box.high.z});
                const dvec3 up = isDraped ? wgs84::upAt(top) : dvec3(0);
                addIfInView({&item, table, row, top + up * heights.x, top + up * heights.y,
                             glm::length(dvec2(box.size())) / 2});
            }
        }
    }

    void addIfInView(Candidate candidate)
    {
        for (const Plane& plane : m_planes) {
            const double low = glm::dot(plane, dvec4(candidate.low, 1));
            const double high = glm::dot(plane, dvec4(candidate.high, 1));
            if (low < 0 && high < 0)
                return;
            if (low < 0 || high < 0)
                (low < 0 ? candidate.low : candidate.high) =
                    glm::mix(candidate.low, candidate.high, low / (low - high));
        }
        const double pixel = m_view.pixelSize(std::min(depthOf(candidate.low), depthOf(candidate.high)));
        const double pixels = 2 * candidate.radius / pixel;
        // Points come before shapes, the nearest first.
        candidate.rank = candidate.radius == 0 ? 1e9 + 1 / pixel : pixels;
        if (candidate.radius == 0 || pixels >= leastLabelledSize)
            m_candidates.push_back(std::move(candidate));
    }

    /// Metres by which the point lies behind what is drawn there. Nothing where no surface is.
    std::optional<double> buriedBy(const dvec3& point) const
    {
        const std::optional<dvec2> pixel = m_view.project(point);
        const std::optional<double> surface = pixel ? m_depths.at({int(pixel->x), int(pixel->y)}) : std::nullopt;
        return surface ? std::optional(depthOf(point) - *surface) : std::nullopt;
    }

    std::optional<dvec3> anchorOf(const Candidate& candidate) const
    {
        const double slack = depthSlack * m_view.pixelSize(depthOf(candidate.high));
        if (candidate.item->part->stance != Part::Stance::Draped) {
            const auto holds = [&](const QList<dvec3>& hole) {
                return Footprint(hole, m_scene.ground()).contains(candidate.high);
            };
            const bool shows = buriedBy(candidate.high).value_or(0) <= slack + candidate.radius;
            return shows && std::ranges::none_of(candidate.item->layer->settings().holes, holds)
                       ? std::optional(candidate.high)
                       : std::nullopt;
        }
        // Where its vertical comes out of the ground. Behind a ridge, it comes out far beyond the surface that is
        // drawn.
        constexpr int halvings = 18;
        dvec3 below = candidate.low;
        dvec3 above = candidate.high;
        for (int round = 0; round < halvings; ++round)
            (buriedBy((below + above) / 2.0).value_or(0) > 0 ? below : above) = (below + above) / 2.0;
        const std::optional<double> gap = buriedBy(below);
        const bool isOnBareGround = !gap && m_scene.terrains().empty();
        return isOnBareGround || (gap && std::abs(*gap) <= slack) ? std::optional(above) : std::nullopt;
    }

    const Scene& m_scene;
    const std::vector<SceneItem> m_items;
    const View& m_view;
    const DepthMap& m_depths;
    std::vector<Plane> m_planes;
    GroundInView m_ground;
    std::vector<Candidate> m_candidates;
};

QFont labelFont()
{
    QFont font;
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    return font;
}

std::optional<QRectF> boxOfLabel(const Label& label, const View& view, const QFontMetricsF& metrics)
{
    constexpr double overMarker = 14;
    const std::optional<dvec2> pixel = view.project(label.position);
    if (!pixel)
        return std::nullopt;
    QRectF box(0, 0, metrics.horizontalAdvance(label.text), metrics.height());
    box.moveCenter({pixel->x, pixel->y - (label.isAbove ? overMarker : 0)});
    return box;
}

} // namespace

bool hasLabels(const Scene& scene)
{
    return std::ranges::any_of(scene.project().layers,
                               [](const LayerSettings& layer) { return layer.isVisible && !layer.label.isEmpty(); });
}

QList<Label> labelsOf(ViewQuery& query, const View& view, const DepthMap& depths)
{
    return LabelFinder(query, view, depths).find();
}

QList<Label> withoutOverlaps(const QList<Label>& labels, const View& view)
{
    const QFontMetricsF metrics(labelFont());
    const QMarginsF clearance(10, 6, 10, 6);
    QList<Label> kept;
    std::vector<QRectF> taken;
    for (const Label& label : labels) {
        const std::optional<QRectF> box = boxOfLabel(label, view, metrics);
        if (!box || !QRectF({}, view.size).contains(*box) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(*box); }))
            continue;
        taken.push_back(*box + clearance);
        kept.append(label);
    }
    return kept;
}

void paintLabels(QPainter& painter, const QList<Label>& labels, const View& view)
{
    if (labels.isEmpty())
        return;
    const QFontMetricsF metrics(labelFont());
    painter.save();
    painter.setFont(labelFont());
    for (const Label& label : withoutOverlaps(labels, view)) {
        const QPointF start = boxOfLabel(label, view, metrics)->topLeft() + QPointF(0, metrics.ascent());
        // A halo of copies comes from the cache of glyphs, and is many times as fast as a stroked outline.
        painter.setPen(QColor(20, 24, 30, 200));
        for (const QPointF& offset :
             {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1), QPointF(0, 1), QPointF(0, -1)})
            painter.drawText(start + offset, label.text);
        painter.setPen(Qt::white);
        painter.drawText(start, label.text);
    }
    painter.restore();
}

} // namespace tilescope
