#include "core/io/ZipIndex.h"
#include "tests/fuzz/Input.h"

#include <QTemporaryFile>

using namespace tilescope;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    QTemporaryFile file;
    if (!file.open() || file.write(reinterpret_cast<const char*>(data), qint64(size)) != qint64(size) || !file.flush())
        std::abort();
    ZipIndex index(file.fileName());
    for (const char* name : {"tileset.json", "a.glb"}) {
        const std::optional<ZipEntry> entry = index.find(name);
        if (const auto bytes = attempt([&] { return entry.value().unpacked(); }); bytes && bytes->size() != entry->size)
            std::abort();
    }
    return 0;
}
