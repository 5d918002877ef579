#include "core/geo/Crs.h"
#include "core/geo/CrsCatalog.h"
#include "core/geo/ProjLibrary.h"

#include <QHash>
#include <QRegularExpression>

#include <mutex>

namespace tilescope {
namespace {

int epsgCodeOf(const PJ* crs)
{
    const bool isOfEpsg = qstrcmp(PROJ_CALL(proj_get_id_auth_name)(crs, 0), "EPSG") == 0;
    return isOfEpsg ? QByteArray(PROJ_CALL(proj_get_id_code)(crs, 0)).toInt() : 0;
}

/// The grid of the best conversion to WGS 84 that lacks one, or nothing.
QString missingGridOf(PJ_CONTEXT* context, const PJ* crs)
{
    const ProjObject target = owned(PROJ_CALL(proj_create)(context, "EPSG:4979"));
    const std::unique_ptr<PJ_OPERATION_FACTORY_CONTEXT, void (*)(PJ_OPERATION_FACTORY_CONTEXT*)> rules(
        PROJ_CALL(proj_create_operation_factory_context)(context, nullptr),
        PROJ_CALL(proj_operation_factory_context_destroy));
    PROJ_CALL(proj_operation_factory_context_set_grid_availability_use)
    (context, rules.get(), PROJ_GRID_AVAILABILITY_IGNORED);
    PROJ_CALL(proj_operation_factory_context_set_spatial_criterion)
    (context, rules.get(), PROJ_SPATIAL_CRITERION_PARTIAL_INTERSECTION);
    const std::unique_ptr<PJ_OBJ_LIST, void (*)(PJ_OBJ_LIST*)> operations(
        PROJ_CALL(proj_create_operations)(context, crs, target.get(), rules.get()), PROJ_CALL(proj_list_destroy));
    for (int index = 0; operations && index < PROJ_CALL(proj_list_get_count)(operations.get()); ++index) {
        const ProjObject operation = owned(PROJ_CALL(proj_list_get)(context, operations.get(), index));
        for (int grid = 0; grid < PROJ_CALL(proj_coordoperation_get_grid_used_count)(context, operation.get());
             ++grid) {
            const char* name = "";
            int isAvailable = 0;
            const auto readGrid = PROJ_CALL(proj_coordoperation_get_grid_used);
            readGrid(context, operation.get(), grid, &name, nullptr, nullptr, nullptr, nullptr, nullptr, &isAvailable);
            if (!isAvailable)
                return name;
        }
    }
    return {};
}

} // namespace

struct Crs::Impl {
    ProjContext context = quietProjContext();
    ProjObject toGeodetic = owned(nullptr);
    decltype(&proj_trans) transform = PROJ_CALL(proj_trans);
    QString definition;
    QString name;
    QString verticalName; ///< Empty when heights are above the ellipsoid.
    QString heightUnit = "m";
    double metresPerHeightUnit = 1;
    QString caveat;
    PJ_TYPE type = PJ_TYPE_UNKNOWN; ///< Of the horizontal part.
    int epsgCode = 0;
    int verticalCode = 0;
    double metresPerUnit = 1;
    bool listsNorthFirst = false;
    QByteArray wkt;
    std::mutex mutex;

    bool passesHeight() const { return verticalName.isEmpty() && type != PJ_TYPE_GEOCENTRIC_CRS; }

    std::optional<dvec3> convert(PJ_DIRECTION direction, const dvec3& from)
    {
        const std::lock_guard lock(mutex);
        const PJ_COORD to = transform(toGeodetic.get(), direction, PJ_COORD{{from.x, from.y, from.z, HUGE_VAL}});
        const double passed = direction == PJ_FWD ? from.z * metresPerHeightUnit : from.z / metresPerHeightUnit;
        const dvec3 result(to.v[0], to.v[1], passesHeight() ? passed : to.v[2]);
        return isFinite(result) ? std::optional(result) : std::nullopt;
    }

    /// Without the datum shift that a PROJ string or WKT may bind to it.
    ProjObject unbound(const PJ* crs) const
    {
        const bool isBound = PROJ_CALL(proj_get_type)(crs) == PJ_TYPE_BOUND_CRS;
        return owned(isBound ? PROJ_CALL(proj_get_source_crs)(context.get(), crs)
                             : PROJ_CALL(proj_clone)(context.get(), crs));
    }

    /// From the last axis, unless that is an angle.
    void readHeightUnit(const PJ* crs)
    {
        const ProjObject axes = owned(PROJ_CALL(proj_crs_get_coordinate_system)(context.get(), crs));
        const int count = axes ? PROJ_CALL(proj_cs_get_axis_count)(context.get(), axes.get()) : 0;
        if (count < 1 || PROJ_CALL(proj_get_type)(crs) == PJ_TYPE_GEOGRAPHIC_2D_CRS)
            return;
        const char* unit = "";
        PROJ_CALL(proj_cs_get_axis_info)
        (context.get(), axes.get(), count - 1, nullptr, nullptr, nullptr, &metresPerHeightUnit, &unit, nullptr,
         nullptr);
        static const QHash<QString, QString> symbols{{"metre", "m"}, {"foot", "ft"}, {"US survey foot", "ftUS"}};
        heightUnit = symbols.value(unit, unit);
    }

    void readAxisOrder(const PJ* crs)
    {
        const ProjObject axes = owned(PROJ_CALL(proj_crs_get_coordinate_system)(context.get(), crs));
        const char* direction = "";
        const auto readAxis = PROJ_CALL(proj_cs_get_axis_info);
        if (axes)
            readAxis(context.get(), axes.get(), 0, nullptr, nullptr, &direction, nullptr, nullptr, nullptr, nullptr);
        listsNorthFirst = qstrcmp(direction, "north") == 0;
    }

    void describe(const PJ* crs)
    {
        name = PROJ_CALL(proj_get_name)(crs);
        const ProjObject whole = unbound(crs);
        const bool isCompound = PROJ_CALL(proj_get_type)(whole.get()) == PJ_TYPE_COMPOUND_CRS;
        const auto part = [&](int index) {
            return owned(PROJ_CALL(proj_crs_get_sub_crs)(context.get(), whole.get(), index));
        };
        const ProjObject stated = isCompound ? part(0) : owned(PROJ_CALL(proj_clone)(context.get(), crs));
        const ProjObject horizontal = unbound(stated.get());
        const ProjObject vertical = isCompound ? unbound(part(1).get()) : owned(nullptr);

        type = PROJ_CALL(proj_get_type)(horizontal.get());
        verticalName = vertical ? PROJ_CALL(proj_get_name)(vertical.get()) : "";
        readHeightUnit(horizontal.get());
        metresPerUnit = metresPerHeightUnit;
        if (vertical)
            readHeightUnit(vertical.get());
        readAxisOrder(horizontal.get());
        epsgCode = epsgCodeOf(horizontal.get());
        verticalCode = vertical ? epsgCodeOf(vertical.get()) : 0;
        const std::array<const char*, 2> oneLine{"MULTILINE=NO", nullptr};
        wkt = PROJ_CALL(proj_as_wkt)(context.get(), stated.get(), PJ_WKT1_GDAL, oneLine.data());
    }

    /// Datums on this ellipsoid, such as China's CGCS2000, are earth-centred and within a metre or two of WGS 84.
    bool hasModernEllipsoid(const PJ* crs) const
    {
        const ProjObject ellipsoid = owned(PROJ_CALL(proj_get_ellipsoid)(context.get(), crs));
        if (!ellipsoid)
            return false;
        dvec2 radii(0);
        const auto readRadii = PROJ_CALL(proj_ellipsoid_get_parameters);
        readRadii(context.get(), ellipsoid.get(), &radii.x, &radii.y, nullptr, nullptr);
        return glm::distance(radii, dvec2(wgs84::equatorialRadius, wgs84::polarRadius)) < 0.01;
    }

    /// With mayGuess, PROJ does without a datum shift or geoid that it lacks, and calls the result converted.
    bool findConversion(const PJ* crs, bool mayGuess)
    {
        const std::array<const char*, 2> options{mayGuess ? nullptr : "ALLOW_BALLPARK=NO", nullptr};
        const ProjObject target = owned(PROJ_CALL(proj_create)(context.get(), "EPSG:4979"));
        const ProjObject operation =
            owned(PROJ_CALL(proj_create_crs_to_crs_from_pj)(context.get(), crs, target.get(), nullptr, options.data()));
        if (operation)
            toGeodetic = owned(PROJ_CALL(proj_normalize_for_visualization)(context.get(), operation.get()));
        return bool(toGeodetic);
    }
};

Crs::Crs(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}

Crs::~Crs() = default;

Result<std::shared_ptr<const Crs>> Crs::create(const QString& definition)
{
    return attempt([&] {
        auto impl = std::make_unique<Impl>();
        PJ_CONTEXT* context = impl->context.get();
        static const QRegularExpression code(R"(^(?:epsg\s*:*\s*)?(\d+(?:\+\d+)?)$)",
                                             QRegularExpression::CaseInsensitiveOption);
        impl->definition = definition.trimmed().replace(code, "EPSG:\\1");
        if (impl->definition.compare("EGM96", Qt::CaseInsensitive) == 0)
            impl->definition = "EPSG:5773";
        // PROJ would also guess from a fragment of a name, which turns a typing error into some other system.
        const bool isFormal =
            impl->definition.contains(':') || impl->definition.contains('[') || impl->definition.startsWith('+');
        const QByteArray text = (impl->definition + (impl->definition.startsWith('+') ? " +type=crs" : "")).toUtf8();
        const ProjObject crs = owned(isFormal ? PROJ_CALL(proj_create)(context, text) : nullptr);
        if (!crs || !PROJ_CALL(proj_is_crs)(crs.get()))
            fail(Tr::tr("\"%1\" is not a known coordinate system; give one such as EPSG:3857").arg(definition));
        impl->describe(crs.get());

        if (impl->type == PJ_TYPE_VERTICAL_CRS && impl->epsgCode)
            return *create(QString("EPSG:4326+%1").arg(impl->epsgCode));
        if (impl->type == PJ_TYPE_VERTICAL_CRS || !impl->findConversion(crs.get(), false)) {
            if (const QString grid = missingGridOf(context, crs.get()); !grid.isEmpty())
                fail(
                    Tr::tr(
                        "%1 needs the grid %2; get it from cdn.proj.org or the national mapping agency, and put it in %3")
                        .arg(impl->name, grid, gridFolder()));
            if (impl->type == PJ_TYPE_VERTICAL_CRS || !impl->verticalName.isEmpty())
                fail(Tr::tr("%1 cannot be converted to WGS 84; a geoid grid may be missing").arg(impl->name));
            if (!impl->hasModernEllipsoid(crs.get()) || !impl->findConversion(crs.get(), true))
                fail(
                    Tr::tr(
                        "PROJ knows no datum shift from %1 to WGS 84, so positions could be hundreds of metres off; give the system as a PROJ string with +towgs84=X,Y,Z or +nadgrids=FILE")
                        .arg(impl->name));
            impl->caveat =
                Tr::tr(
                    "PROJ knows no datum shift from %1 to WGS 84. Its ellipsoid is the same, so none is applied; to give one, use a PROJ string with +towgs84=X,Y,Z")
                    .arg(impl->name);
        }
        return std::shared_ptr<const Crs>(new Crs(std::move(impl)));
    });
}

std::shared_ptr<const Crs> Crs::ofHeights(const QString& definition)
{
    if (definition.isEmpty() || definition.compare("ellipsoid", Qt::CaseInsensitive) == 0)
        return nullptr;
    std::shared_ptr<const Crs> crs = *create(definition);
    if (!crs->isGeographic() || !crs->hasVerticalDatum())
        fail(Tr::tr("%1 is not a system of heights; give one such as EGM96 or EPSG:5709").arg(crs->name()));
    return crs;
}

bool Crs::hasVerticalDatum() const
{
    return !m_impl->verticalName.isEmpty();
}

bool Crs::listsNorthFirst() const
{
    return m_impl->listsNorthFirst;
}

QString Crs::definition() const
{
    return m_impl->definition;
}

QString Crs::name() const
{
    return m_impl->name;
}

QString Crs::heightDatum() const
{
    if (!m_impl->verticalName.isEmpty())
        return m_impl->verticalName;
    return m_impl->passesHeight() ? Tr::tr("WGS 84 ellipsoid") : Tr::tr("earth-centred");
}

QString Crs::heightUnit() const
{
    return m_impl->heightUnit;
}

double Crs::metresPerHeightUnit() const
{
    return m_impl->metresPerHeightUnit;
}

double Crs::metresPerUnit() const
{
    return m_impl->metresPerUnit;
}

int Crs::verticalCode() const
{
    return m_impl->verticalCode;
}

bool Crs::isGeographic() const
{
    return m_impl->type == PJ_TYPE_GEOGRAPHIC_2D_CRS || m_impl->type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
}

bool Crs::isProjected() const
{
    return m_impl->type == PJ_TYPE_PROJECTED_CRS;
}

QString Crs::caveat() const
{
    return m_impl->caveat;
}

int Crs::epsgCode() const
{
    return m_impl->epsgCode;
}

QByteArray Crs::wkt() const
{
    return m_impl->wkt;
}

std::optional<Geodetic> Crs::toGeodetic(const dvec3& coordinates) const
{
    const std::optional<dvec3> place = m_impl->convert(PJ_FWD, coordinates);
    return place && std::abs(place->y) <= 90 ? std::optional(Geodetic{place->x, place->y, place->z}) : std::nullopt;
}

std::optional<dvec3> Crs::fromGeodetic(const Geodetic& place) const
{
    return m_impl->convert(PJ_INV, {place.longitude, place.latitude, place.height});
}

std::optional<dvec3> Crs::fromWorld(const dvec3& earthCentred) const
{
    return fromGeodetic(wgs84::toGeodetic(earthCentred));
}

std::optional<dvec3> Crs::toWorld(const dvec3& coordinates) const
{
    const std::optional<Geodetic> place = toGeodetic(coordinates);
    return place ? std::optional(wgs84::toCartesian(*place)) : std::nullopt;
}

std::optional<dmat4> Crs::toWorldNear(const dvec3& coordinates) const
{
    dmat4 matrix(1);
    for (int axis = 0; axis < 3; ++axis) {
        dvec3 step(0);
        step[axis] = isGeographic() && axis < 2 ? 1e-4 : 10;
        const std::optional<dvec3> ahead = toWorld(coordinates + step);
        const std::optional<dvec3> behind = toWorld(coordinates - step);
        if (!ahead || !behind)
            return std::nullopt;
        matrix[axis] = dvec4((*ahead - *behind) / (2 * step[axis]), 0);
        matrix[3] = dvec4((*ahead + *behind) / 2.0, 1);
    }
    return glm::translate(matrix, -coordinates);
}

} // namespace tilescope
