#include "core/base/SharedCache.h"

#include <xxhash.h>

namespace tilescope {

Digest digestOf(std::string_view bytes, const Digest& seed)
{
    const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes.data(), bytes.size(), seed[0] ^ seed[1]);
    return {hash.low64, hash.high64};
}

} // namespace tilescope
