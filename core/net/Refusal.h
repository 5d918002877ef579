#pragma once

#include "core/net/Http.h"

namespace tilescope {

/// What a status of 300 or more means, with the server's own explanation. The request's secrets are masked in it.
Failure failureOf(const HttpResponse& response, const HttpRequest& request);

/// For a body in an encoding that was not asked for and cannot be read. One that only bears a wrong label passes.
std::optional<Failure> encodingFailureOf(const HttpResponse& response);

} // namespace tilescope
