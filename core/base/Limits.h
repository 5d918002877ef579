#pragma once

#include <QString>

#include <algorithm>
#include <cstddef>

/// Input past these limits is refused. docs/formats.md lists them for users.
namespace tilescope::limits {

constexpr size_t mebibyte = size_t(1) << 20;

constexpr size_t fileBytes = 2047 * mebibyte;     ///< One tile, tileset or resource; packages may be any size.
constexpr size_t inflatedBytes = 1024 * mebibyte; ///< After gzip, zip, Zstandard or meshopt.
constexpr size_t modelBytes = 2048 * mebibyte;    ///< Decoded geometry of one model.
constexpr size_t elementCount = 100'000'000;      ///< Vertices, indices, points or features in one array.
constexpr size_t splatCount = 50'000'000;         ///< In one file or primitive, and in one picture.
constexpr size_t instanceCount = 10'000'000;
constexpr size_t drawCount = 1'000'000; ///< Primitives placed by the nodes of one model.
constexpr size_t imageSide = 16384;     ///< Pixels; also the largest export.
constexpr size_t jsonDepth = 1024;
constexpr size_t xmlDepth = 128;
constexpr size_t tileDepth = 512;
constexpr size_t externalTilesetDepth = 64;
constexpr size_t compositeDepth = 32;
constexpr size_t nodeDepth = 1024;
constexpr size_t implicitLevels = 32;
constexpr size_t shaderBytes = mebibyte;
constexpr size_t shaderBindings = 4096; ///< Attributes, or uniforms, of one technique.
constexpr size_t uriLength = 16384;     ///< Characters; data URIs may be any length.
constexpr size_t expressionDepth = 256;
constexpr size_t lightCount = 1'000'000;
constexpr size_t markedFeatures = 2'000'000; ///< Selected, hidden or isolated in one layer.
constexpr size_t redirects = 20;
constexpr size_t rasterSide = 100'000; ///< Cells of an analysis.
constexpr size_t profileSamples = 1'000'000;
constexpr size_t contourLevels = 10'000;

/// The most bytes that decoding may make out of so many. It keeps small files from costing much time or memory.
constexpr size_t decodedBytes(size_t inputBytes)
{
    return std::min(modelBytes, 64 * mebibyte + 1024 * inputBytes);
}

/// The most rows that a feature table may claim in a file of this size.
constexpr size_t tableRows(size_t inputBytes)
{
    return std::min(elementCount, 1'000'000 + 8 * inputBytes);
}

/// Throws a Failure that names what is too large.
void enforce(size_t value, size_t limit, const QString& what);

} // namespace tilescope::limits
