#pragma once

#include "core/metadata/Schema.h"

namespace tilescope {

/// Gives the bytes of the buffer view that a JSON index names, or throws a Failure.
using BufferViewReader = std::function<Bytes(const Json& index)>;

/// An object's members, for looking up every property of a class without a search for each.
QHash<QString, Json> membersById(const Json& object);

/// Reads a binary property table of a glTF or a subtree. Its bytes are copied now and interpreted on first use.
/// The columns are in the class's order. Throws a Failure.
std::shared_ptr<const FeatureTable> readPropertyTable(const Json& table, const MetadataClass& properties, size_t count,
                                                      const BufferViewReader& bufferView);

} // namespace tilescope
