#include "core/metadata/BatchTable.h"
#include "core/metadata/PropertyTable.h"
#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as JSON, a form feed and a binary body. The JSON is read as a batch table, and as a schema with
/// propertyTables, bufferViews and a metadata entity.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const auto input = splitInput(data, size);
    fixtures::readRows(readBatchTable(input.first, input.second, 1 + size % 10).get());
    (void)attempt([&] {
        const JsonDocument document(input.first);
        const Json& root = document.root();
        const Schema schema(root["schema"]);
        schema.entity(root["metadata"]);
        const std::vector<Json> views = root["bufferViews"].items();
        const auto bufferView = [&](const Json& index) {
            const Json& view = views.at(index.count());
            return input.second.slice(view["byteOffset"].count(), view["byteLength"].count());
        };
        for (const Json& table : root["propertyTables"].items())
            fixtures::readRows(
                readPropertyTable(table, schema.classNamed(table["class"]), table["count"].count(), bufferView).get());
    });
    return 0;
}
