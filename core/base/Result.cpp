#include "core/base/Result.h"

namespace tilescope {

void fail(QString message, Failure::Kind kind)
{
    throw Failure{std::move(message), kind};
}

} // namespace tilescope
