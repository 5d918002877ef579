#include "core/base/Limits.h"

#include "core/base/Result.h"

namespace tilescope::limits {

void enforce(size_t value, size_t limit, const QString& what)
{
    if (value > limit)
        fail(Tr::tr("%1 is %2, over the limit of %3").arg(what).arg(value).arg(limit));
}

} // namespace tilescope::limits
