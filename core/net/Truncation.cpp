#include "core/net/Truncation.h"

#include "core/base/Result.h"
#include "core/io/Inflate.h"

namespace tilescope {

bool looksTruncated(const HttpResponse& response)
{
    if (!headerValue(response.headers, "content-length").isEmpty())
        return false;
    const Bytes& body = response.body;
    if (body.startsWith("\x1f\x8b")) {
        // Four bytes from the middle of the stream seldom pass for the size in the trailer. That spares inflating.
        const size_t stated = body.size() < 4 ? 0 : body.read<uint32_t>(body.size() - 4);
        const bool plausible = stated > body.size() / 2 && stated / 32 < body.size();
        return !plausible && !attempt([&] { return gunzipped(body); });
    }
    for (const char* magic : {"glTF", "b3dm", "i3dm", "pnts", "cmpt"}) {
        if (body.startsWith(magic))
            return body.size() < 12 || body.read<uint32_t>(8) > body.size();
    }
    if (body.startsWith("{"))
        return body.text()[body.text().find_last_not_of(std::string_view(" \t\r\n\0", 5))] != '}';
    return body.empty();
}

} // namespace tilescope
