#pragma once

#include "render/DrawList.h"
#include "render/shader/Program.h"

namespace tilescope {

/// program has just drawn the call. technique is the one that was tried, if any, even where it did not compile.
ShaderReport describeShader(const DrawCall& call, const Program& program, const ShaderSources& sources,
                            const Technique* technique, const QString& log);

} // namespace tilescope
