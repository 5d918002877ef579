#pragma once

#include "core/model/Material.h"

namespace tilescope {

/// Recognises the few statements that exporters write, and sets what they prove about the technique. Anything else
/// proves nothing, which costs only speed.
void analyzeShaders(Technique& technique);

} // namespace tilescope
