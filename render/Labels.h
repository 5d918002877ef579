#pragma once

#include "core/query/ViewQuery.h"
#include "render/gpu/DepthMap.h"

class QPainter;

namespace tilescope {

/// An attribute's value, to be written at its feature.
struct Label {
    dvec3 position;
    QString text;
    bool isAbove; ///< Its point, which has a marker, instead of centred on it.
};

bool hasLabels(const Scene& scene);
/// Of the features that the view shows, the largest first. The depths are those of that view.
QList<Label> labelsOf(ViewQuery& query, const View& view, const DepthMap& depths);
/// Those that lie wholly in the view and clear of all before them.
QList<Label> withoutOverlaps(const QList<Label>& labels, const View& view);
/// The painter's units are the view's pixels.
void paintLabels(QPainter& painter, const QList<Label>& labels, const View& view);

} // namespace tilescope
