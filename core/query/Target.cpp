#include "core/query/Target.h"

namespace tilescope {

Target Target::of(const Scene& scene, const Layer& layer)
{
    Target target{layer.settings().source, scene.credentials(), layer.georeference(), layer.dataset()->overrides,
                  layer.dataset()->describeTop};
    target.credentials.headers = layer.settings().headers;
    target.overrides.ignoresBounds |= !layer.trustsBounds();
    return target;
}

} // namespace tilescope
