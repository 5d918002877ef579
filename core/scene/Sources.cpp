#include "core/scene/Sources.h"

#include "core/sample/SampleTown.h"

namespace tilescope {

Sources::Sources(const NetworkSettings& settings, size_t budget) : networkSettings(settings), network(settings)
{
    files.mount(QUrl("sample:town"), sampleTown());
    store.ledger()->budget = budget;
}

} // namespace tilescope
