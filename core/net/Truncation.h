#pragma once

#include "core/net/Http.h"

namespace tilescope {

/// Judges a response without a Content-Length by its content: gzip, JSON and the tile formats show where they end.
/// Qt 6.4 often reports a chunked response as complete when its connection was cut.
bool looksTruncated(const HttpResponse& response);

} // namespace tilescope
