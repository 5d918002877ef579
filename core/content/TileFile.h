#pragma once

#include "core/base/Json.h"
#include "core/model/DecodeContext.h"

namespace tilescope {

/// The sections that b3dm, i3dm, pnts and vctr have in common. Everything throws a Failure.
class TileFile {
public:
    TileFile(const Bytes& file, Problems& problems);

    Json featureTable;
    Bytes featureBinary;
    Bytes batchJson;
    Bytes batchBinary;
    Bytes payload; ///< The glTF, its URI, or the buffers of a vector tile.
    size_t headerSize = 28;
    size_t legacyFeatureCount = 0; ///< From the two old b3dm headers.

    /// A value for the whole tile, written in the JSON or referred to in the binary.
    std::optional<size_t> globalCount(const char* semantic) const;
    std::optional<dvec3> globalVector(const char* semantic) const;
    std::vector<double> global(const char* semantic, NumberType type, size_t count) const;
    /// An array with an element for each point or instance.
    std::optional<Attribute> perFeature(const char* semantic, NumberType type, size_t components, size_t count) const;
    /// POSITION, or POSITION_QUANTIZED with its scale. The offset stays in double: see origin().
    Attribute positions(size_t count) const;
    /// The relative centre, plus the offset of quantised positions.
    dvec3 origin() const;
    /// A stated or implied number of features, cut down to what a file of this size can hold.
    size_t plausibleRows(double rows, Problems& problems) const;

private:
    JsonDocument m_document;
    size_t m_fileBytes = 0;
};

/// Reads pairs of integers from 0 to highest as folded unit vectors.
std::optional<Attribute> asOctahedral(std::optional<Attribute> pairs, float highest);

/// The tiles inside a composite, as far as they can be found.
std::vector<Bytes> innerTiles(const Bytes& composite, Problems& problems);

Part decodeI3dm(const Bytes& bytes, const DecodeContext& context);
Part decodePnts(const Bytes& bytes, const DecodeContext& context);
std::vector<Part> decodeVctr(const Bytes& bytes, const DecodeContext& context);

} // namespace tilescope
