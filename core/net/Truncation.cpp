#include "core/net/Truncation.h"

#include "core/base/Result.h"
#include "core/io/Inflate.h"

namespace tilescope {

Wholeness wholenessOf(const HttpResponse& response)
{
    const auto wholeIf = [](bool isWhole) { return isWhole ? Wholeness::Whole : Wholeness::Cut; };
    if (!headerValue(response.headers, "content-length").isEmpty())
        return Wholeness::Whole;
    const Bytes& body = response.body;
    const std::string_view text = body.text();
    if (body.startsWith("\x1f\x8b")) {
        // Four bytes from the middle of the stream seldom pass for the size in the trailer. That spares inflating.
        const size_t stated = body.size() < 4 ? 0 : body.read<uint32_t>(body.size() - 4);
        const bool plausible = stated > body.size() / 2 && stated / 32 < body.size();
        return wholeIf(plausible || attempt([&] { return gunzipped(body); }));
    }
    for (const char* magic : {"glTF", "b3dm", "i3dm", "pnts", "cmpt"}) {
        if (body.startsWith(magic))
            return wholeIf(body.size() >= 12 && body.read<uint32_t>(8) <= body.size());
    }
    if (body.startsWith("subt"))
        return wholeIf(body.size() >= 24 && body.read<uint64_t>(8) + body.read<uint64_t>(16) <= body.size() - 24);
    if (body.startsWith("RIFF"))
        return wholeIf(body.size() >= 8 && body.read<uint32_t>(4) <= body.size() - 8);
    // Images may be padded.
    const std::string_view end = text.substr(text.size() - std::min<size_t>(text.size(), 64));
    if (body.startsWith("\x89PNG"))
        return wholeIf(end.contains("IEND\xae\x42\x60\x82"));
    if (body.startsWith("\xff\xd8"))
        return wholeIf(end.contains("\xff\xd9"));
    if (body.startsWith("{"))
        return wholeIf(text[text.find_last_not_of(std::string_view(" \t\r\n\0", 5))] == '}');
    return body.empty() ? Wholeness::Cut : Wholeness::Unknown;
}

} // namespace tilescope
