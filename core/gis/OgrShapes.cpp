#include "core/gis/Gdal.h"
#include "core/gis/Shapes.h"

#include <ogr_api.h>

namespace tilescope {
namespace {

void addOgrPath(Shapes& shapes, OGRGeometryH geometry, Shapes::Path::Kind kind)
{
    const size_t first = shapes.vertices.size();
    const auto count = size_t(GDAL_CALL(OGR_G_GetPointCount)(geometry));
    if (count == 0)
        return;
    shapes.vertices.resize(first + count, dvec3(0));
    dvec3& vertex = shapes.vertices[first];
    GDAL_CALL(OGR_G_GetPoints)(geometry, &vertex.x, sizeof(dvec3), &vertex.y, sizeof(dvec3), &vertex.z, sizeof(dvec3));
    shapes.endPath(kind, first);
}

void addOgrGeometry(Shapes& shapes, OGRGeometryH geometry)
{
    using Kind = Shapes::Path::Kind;
    const OGRwkbGeometryType type = GDAL_CALL(OGR_GT_Flatten)(GDAL_CALL(OGR_G_GetGeometryType)(geometry));
    if (GDAL_CALL(OGR_GT_IsNonLinear)(type)) {
        const std::unique_ptr<void, void (*)(void*)> straightened(
            GDAL_CALL(OGR_G_GetLinearGeometry)(geometry, 0, nullptr), GDAL_CALL(OGR_G_DestroyGeometry));
        if (straightened)
            addOgrGeometry(shapes, straightened.get());
        return;
    }
    if (type == wkbPoint || type == wkbLineString)
        return addOgrPath(shapes, geometry, type == wkbPoint ? Kind::Points : Kind::Line);
    for (int index = 0; index < GDAL_CALL(OGR_G_GetGeometryCount)(geometry); ++index) {
        OGRGeometryH member = GDAL_CALL(OGR_G_GetGeometryRef)(geometry, index);
        if (type == wkbPolygon || type == wkbTriangle)
            addOgrPath(shapes, member, index == 0 ? Kind::Ring : Kind::Hole);
        else
            addOgrGeometry(shapes, member);
    }
}

/// Reads one table of a file.
class OgrTable {
public:
    OgrTable(Shapes& shapes, OGRLayerH layer, bool isKml) : m_shapes(shapes), m_layer(layer), m_isKml(isKml)
    {
        // The driver lists these for every placemark. They say how to draw it, and nothing about the thing itself.
        static const QStringList drawingHints{"altitudeMode", "tessellate", "extrude",
                                              "visibility",   "drawOrder",  "icon"};
        OGRFeatureDefnH definition = GDAL_CALL(OGR_L_GetLayerDefn)(layer);
        for (int index = 0; index < GDAL_CALL(OGR_FD_GetFieldCount)(definition); ++index) {
            OGRFieldDefnH field = GDAL_CALL(OGR_FD_GetFieldDefn)(definition, index);
            const QString name = GDAL_CALL(OGR_Fld_GetNameRef)(field);
            if (isKml && name == "altitudeMode")
                m_altitudeMode = index;
            if (!isKml || !drawingHints.contains(name))
                m_fields.push_back({index, name, GDAL_CALL(OGR_Fld_GetType)(field),
                                    GDAL_CALL(OGR_Fld_GetSubType)(field) == OFSTBoolean});
        }
    }

    /// With a name, each feature gets that as its "layer".
    void read(const QString& name)
    {
        const QString key = GDAL_CALL(OGR_L_GetFIDColumn)(m_layer);
        GDAL_CALL(CPLErrorReset)();
        while (const std::unique_ptr<void, void (*)(void*)> feature{GDAL_CALL(OGR_L_GetNextFeature)(m_layer),
                                                                    GDAL_CALL(OGR_F_Destroy)}) {
            const auto readFeature = [&] {
                if (!key.isEmpty())
                    m_shapes.cells.push_back(
                        {m_shapes.columnNamed(key), qlonglong(GDAL_CALL(OGR_F_GetFID)(feature.get()))});
                addCells(feature.get());
                if (!name.isEmpty())
                    m_shapes.cells.push_back({m_shapes.columnNamed("layer"), name});
                if (const std::optional<Failure> failure = takeFailure())
                    fail(failure->message);
                if (OGRGeometryH geometry = GDAL_CALL(OGR_F_GetGeometryRef)(feature.get()))
                    addOgrGeometry(m_shapes, geometry);
            };
            m_shapes.addFeature(readFeature, !m_isKml || isAbsolute(feature.get()));
        }
        if (const std::optional<Failure> failure = takeFailure())
            m_shapes.problems.lost(*failure, Tr::tr("after feature %L1").arg(m_shapes.features.size()));
    }

private:
    struct Field {
        int index;
        QString name;
        OGRFieldType type;
        bool isFlag;
        std::optional<uint32_t> column;
    };

    static std::optional<Failure> takeFailure()
    {
        if (GDAL_CALL(CPLGetLastErrorType)() < CE_Failure)
            return std::nullopt;
        const Failure failure{gdalError()};
        GDAL_CALL(CPLErrorReset)();
        return failure;
    }

    bool isAbsolute(OGRFeatureH feature) const
    {
        return m_altitudeMode >= 0 &&
               qstrcmp(GDAL_CALL(OGR_F_GetFieldAsString)(feature, m_altitudeMode), "absolute") == 0;
    }

    static QVariant valueOf(OGRFeatureH feature, const Field& field)
    {
        if (field.type == OFTReal)
            return GDAL_CALL(OGR_F_GetFieldAsDouble)(feature, field.index);
        if (field.type == OFTInteger || field.type == OFTInteger64) {
            const qlonglong number = GDAL_CALL(OGR_F_GetFieldAsInteger64)(feature, field.index);
            return field.isFlag ? QVariant(number != 0) : QVariant(number);
        }
        QString text = GDAL_CALL(OGR_F_GetFieldAsString)(feature, field.index);
        return field.type == OFTDate || field.type == OFTDateTime ? text.replace('/', '-') : text;
    }

    void addCells(OGRFeatureH feature)
    {
        for (Field& field : m_fields) {
            const bool isSet = GDAL_CALL(OGR_F_IsFieldSetAndNotNull)(feature, field.index);
            if (!isSet && m_isKml)
                continue;
            if (!field.column)
                field.column = m_shapes.columnNamed(field.name);
            m_shapes.cells.push_back({*field.column, isSet ? valueOf(feature, field) : QVariant::fromValue(nullptr)});
        }
    }

    Shapes& m_shapes;
    OGRLayerH m_layer;
    const bool m_isKml;
    std::vector<Field> m_fields;
    int m_altitudeMode = -1;
};

} // namespace

Shapes shapesOfFile(const QString& path, const QString& table)
{
    const GdalFile file = openWithGdal(path, GDAL_OF_VECTOR);
    const bool isKml =
        qstrcmp(GDAL_CALL(GDALGetDriverShortName)(GDAL_CALL(GDALGetDatasetDriver)(file.get())), "LIBKML") == 0;
    Shapes shapes;
    std::vector<std::pair<QString, OGRLayerH>> chosen;
    for (int index = 0; index < GDAL_CALL(GDALDatasetGetLayerCount)(file.get()); ++index) {
        OGRLayerH layer = GDAL_CALL(GDALDatasetGetLayer)(file.get(), index);
        if (GDAL_CALL(OGR_L_GetGeomType)(layer) == wkbNone)
            continue;
        shapes.tables.append(GDAL_CALL(OGR_L_GetName)(layer));
        if (table.isEmpty() || table == shapes.tables.last())
            chosen.emplace_back(shapes.tables.last(), layer);
    }
    if (shapes.tables.isEmpty())
        fail(Tr::tr("it has no table with geometry"));
    if (chosen.empty())
        fail(Tr::tr("it has no layer \"%1\"; there are: %2").arg(table, shapes.tables.join(", ")));

    const auto crsOfTable = [](OGRLayerH layer) { return definitionOf(GDAL_CALL(OGR_L_GetSpatialRef)(layer)); };
    shapes.crs = crsOfTable(chosen.front().second);
    for (const auto& [name, layer] : chosen) {
        if (crsOfTable(layer) == shapes.crs)
            OgrTable(shapes, layer, isKml).read(chosen.size() > 1 ? name : QString());
        else
            shapes.problems.lost(
                {Tr::tr("a table has another coordinate system than the first; add it as a layer of its own")}, name);
    }
    if (isKml && std::ranges::any_of(shapes.features, &Shapes::Feature::hasHeights))
        shapes.heightDatum = "EGM96";
    return shapes;
}

} // namespace tilescope
