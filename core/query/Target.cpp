#include "core/query/Target.h"

namespace tilescope {

Target Target::of(const Scene& scene, const Layer& layer)
{
    Target target{layer.settings().source, scene.credentials(), layer.georeference(), layer.dataset()->overrides,
                  layer.dataset()->describeTop};
    target.joined = layer.settings().joined;
    target.credentials.headers = layer.settings().headers;
    target.overrides.ignoresBounds |= !layer.trustsBounds();
    return target;
}

Target Target::shownOf(const Scene& scene, const Layer& layer)
{
    Target target = of(scene, layer);
    target.name = layer.settings().name;
    target.cuts.planes = scene.project().section.planes();
    for (const QList<dvec3>& corners : layer.settings().holes)
        target.cuts.holes.emplace_back(corners, Ground{true});
    Appearance appearance = layer.appearance();
    appearance.highlighted = {};
    if (!appearance.isPlain())
        target.appearance = std::make_shared<const Appearance>(std::move(appearance));
    return target;
}

} // namespace tilescope
