#pragma once

#include "core/base/Result.h"

#include <gdal.h>
#include <ogr_srs_api.h>

#include <memory>

namespace tilescope {

/// Loads GDAL on first use, since it brings some fifty libraries with it. It then has only the drivers of the formats
/// that Tilescope names, and no network. Throws a Failure.
QFunctionPointer gdalFunction(const char* name);

/// Each place looks its function up once, since some are called for every feature.
#define GDAL_CALL(name)                                                                                                \
    [] {                                                                                                               \
        static const auto function = reinterpret_cast<decltype(&(name))>(gdalFunction(#name));                         \
        return function;                                                                                               \
    }()

/// One thread may use it at a time.
using GdalFile = std::unique_ptr<void, void (*)(void*)>;

/// kind is GDAL_OF_RASTER or GDAL_OF_VECTOR. Throws a Failure.
GdalFile openWithGdal(const QString& path, unsigned kind);
/// Takes what GDAL has opened or created, or null.
GdalFile ownedByGdal(GDALDatasetH file);
using GdalSystem = std::unique_ptr<void, void (*)(void*)>;
/// With eastings first, whatever its authority says. Null for an empty definition.
GdalSystem systemOf(const QString& definition);
/// Throws a Failure that names the file being written, if anything has failed on this thread since the last call.
void requireWritten(const QString& path);
/// What last went wrong on this thread.
QString gdalError();
/// As Projection::named() takes it. Empty where the file does not say where on earth it is.
QString definitionOf(OGRSpatialReferenceH system);

} // namespace tilescope
