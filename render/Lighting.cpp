#include "render/Lighting.h"

namespace tilescope {

void SunShadows::setUniforms(const Program& program) const
{
    program.set(program.locationOf("ts_toSun"), fromEye);
    program.set(program.locationOf("ts_sunRegions"), &regions[0].x, GL_FLOAT_VEC4, levelsOfProgram());
    program.set(program.locationOf("ts_sunSheets"), &sheets[0].x, GL_FLOAT_VEC4, levelsOfProgram());
    program.set(program.locationOf("ts_sunScale"), scale);
}

} // namespace tilescope
