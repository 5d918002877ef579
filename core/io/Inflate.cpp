#include "core/io/Inflate.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"

#include <libdeflate.h>
#include <zstd.h>

namespace tilescope {
namespace {

std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> makeInflater()
{
    return {libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
}

} // namespace

Bytes gunzipped(const Bytes& bytes, std::optional<size_t> bufferSize)
{
    Bytes result = bytes;
    // A server may compress a file that is already gzipped on its disk.
    for (int layer = 0; layer < 2 && result.startsWith("\x1f\x8b"); ++layer) {
        const auto inflater = makeInflater();
        constexpr size_t highestRatio = 1032;
        const size_t ceiling = std::min(limits::inflatedBytes, result.size() * highestRatio);
        // The trailer states the size, unless padding follows it or the file is cut.
        const size_t stated = result.size() < 4 ? 0 : result.read<uint32_t>(result.size() - 4);
        // A buffer of splats is itself gzip. Padding may have been added to it.
        const auto isBufferSize = [&](size_t size) { return bufferSize && size - *bufferSize < 8; };
        if (isBufferSize(result.size()) && !isBufferSize(stated))
            return result;
        for (size_t capacity = std::min(std::max(stated, result.size()), ceiling);;
             capacity = std::min(capacity * 8, ceiling)) {
            QByteArray out(qsizetype(capacity), Qt::Uninitialized);
            size_t size = 0;
            const auto status =
                libdeflate_gzip_decompress(inflater.get(), result.data(), result.size(), out.data(), capacity, &size);
            if (status == LIBDEFLATE_SUCCESS) {
                out.resize(qsizetype(size));
                out.squeeze();
                result = out;
                break;
            }
            const bool needsRoom = status == LIBDEFLATE_INSUFFICIENT_SPACE && capacity < ceiling;
            if (!needsRoom && bufferSize && result.size() >= *bufferSize)
                return result;
            if (status == LIBDEFLATE_INSUFFICIENT_SPACE && capacity == limits::inflatedBytes)
                fail(Tr::tr("it inflates to more than the limit of %1 bytes").arg(limits::inflatedBytes));
            if (!needsRoom)
                fail(Tr::tr("the gzip data is damaged or cut short"));
        }
    }
    return result;
}

Bytes inflated(const Bytes& bytes, size_t size)
{
    limits::enforce(size, limits::inflatedBytes, Tr::tr("the inflated size"));
    QByteArray out(qsizetype(size), Qt::Uninitialized);
    if (libdeflate_deflate_decompress(makeInflater().get(), bytes.data(), bytes.size(), out.data(), size, nullptr) !=
        LIBDEFLATE_SUCCESS)
        fail(Tr::tr("the Deflate data is damaged or cut short"));
    return out;
}

Bytes unzstd(const Bytes& bytes, size_t size)
{
    limits::enforce(size, limits::inflatedBytes, Tr::tr("the inflated size"));
    QByteArray out(qsizetype(size), Qt::Uninitialized);
    if (ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) != size)
        fail(Tr::tr("the Zstandard data is damaged or cut short"));
    return out;
}

} // namespace tilescope
