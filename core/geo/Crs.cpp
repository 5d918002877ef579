#include "core/geo/Crs.h"

#include <QLibrary>
#include <QRegularExpression>

#include <proj.h>

#include <mutex>

namespace tilescope {
namespace {

/// PROJ brings some forty libraries with it, so it is loaded on first use instead of at every start.
template <typename Function>
Function* projFunction(const char* name)
{
    static QLibrary library("proj", TILESCOPE_PROJ_ABI);
    const QFunctionPointer function = library.resolve(name);
    if (!function)
        fail(Tr::tr("the PROJ library cannot be loaded: %1").arg(library.errorString()));
    return reinterpret_cast<Function*>(function);
}

#define PROJ_CALL(name) projFunction<decltype(name)>(#name)

using ProjObject = std::unique_ptr<PJ, PJ* (*)(PJ*)>;

ProjObject owned(PJ* object)
{
    return {object, PROJ_CALL(proj_destroy)};
}

} // namespace

struct Crs::Impl {
    std::unique_ptr<PJ_CONTEXT, PJ_CONTEXT* (*)(PJ_CONTEXT*)> context{PROJ_CALL(proj_context_create)(),
                                                                      PROJ_CALL(proj_context_destroy)};
    ProjObject toGeodetic = owned(nullptr);
    decltype(&proj_trans) transform = PROJ_CALL(proj_trans);
    QString definition;
    QString name;
    QString verticalName; ///< Empty when heights are above the ellipsoid.
    bool isGeographic = false;
    bool passesHeight = true;
    std::mutex mutex;

    std::optional<dvec3> convert(PJ_DIRECTION direction, const dvec3& from)
    {
        const std::lock_guard lock(mutex);
        const PJ_COORD to = transform(toGeodetic.get(), direction, PJ_COORD{{from.x, from.y, from.z, HUGE_VAL}});
        const dvec3 result(to.v[0], to.v[1], passesHeight ? from.z : to.v[2]);
        return isFinite(result) ? std::optional(result) : std::nullopt;
    }
};

Crs::Crs(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}

Crs::~Crs() = default;

Result<std::shared_ptr<const Crs>> Crs::create(const QString& definition)
{
    return attempt([&] {
        auto impl = std::make_unique<Impl>();
        PJ_CONTEXT* context = impl->context.get();
        PROJ_CALL(proj_log_level)(context, PJ_LOG_NONE);
        PROJ_CALL(proj_context_set_enable_network)(context, 0);
        static const QRegularExpression code(R"(^(?:epsg\s*:*\s*)?(\d+(?:\+\d+)?)$)",
                                             QRegularExpression::CaseInsensitiveOption);
        impl->definition = definition.trimmed().replace(code, "EPSG:\\1");
        // PROJ would also guess from a fragment of a name, which turns a typing error into some other system.
        const bool isFormal =
            impl->definition.contains(':') || impl->definition.contains('[') || impl->definition.startsWith('+');
        const QByteArray text = (impl->definition + (impl->definition.startsWith('+') ? " +type=crs" : "")).toUtf8();
        const ProjObject crs = owned(isFormal ? PROJ_CALL(proj_create)(context, text) : nullptr);
        if (!crs || !PROJ_CALL(proj_is_crs)(crs.get()))
            fail(Tr::tr("\"%1\" is not a known coordinate system; give one such as EPSG:3857").arg(definition));
        impl->name = PROJ_CALL(proj_get_name)(crs.get());

        PJ_TYPE type = PROJ_CALL(proj_get_type)(crs.get());
        if (type == PJ_TYPE_COMPOUND_CRS) {
            impl->verticalName =
                PROJ_CALL(proj_get_name)(owned(PROJ_CALL(proj_crs_get_sub_crs)(context, crs.get(), 1)).get());
            type = PROJ_CALL(proj_get_type)(owned(PROJ_CALL(proj_crs_get_sub_crs)(context, crs.get(), 0)).get());
        }
        impl->isGeographic = type == PJ_TYPE_GEOGRAPHIC_2D_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
        impl->passesHeight = impl->verticalName.isEmpty() && type != PJ_TYPE_GEOCENTRIC_CRS;
        // Without its geoid grid PROJ would leave heights unchanged and call them converted.
        const std::array<const char*, 2> options{impl->verticalName.isEmpty() ? nullptr : "ALLOW_BALLPARK=NO", nullptr};
        const ProjObject wgs84 = owned(PROJ_CALL(proj_create)(context, "EPSG:4979"));
        const ProjObject operation =
            owned(PROJ_CALL(proj_create_crs_to_crs_from_pj)(context, crs.get(), wgs84.get(), nullptr, options.data()));
        if (operation)
            impl->toGeodetic = owned(PROJ_CALL(proj_normalize_for_visualization)(context, operation.get()));
        if (!impl->toGeodetic || type == PJ_TYPE_VERTICAL_CRS)
            fail(Tr::tr("%1 cannot be converted to WGS 84; a geoid grid may be missing").arg(impl->name));
        return std::shared_ptr<const Crs>(new Crs(std::move(impl)));
    });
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
    return m_impl->passesHeight ? Tr::tr("WGS 84 ellipsoid") : Tr::tr("earth-centred");
}

bool Crs::isGeographic() const
{
    return m_impl->isGeographic;
}

std::optional<dvec3> Crs::fromWorld(const dvec3& earthCentred) const
{
    const Geodetic place = wgs84::toGeodetic(earthCentred);
    return m_impl->convert(PJ_INV, {place.longitude, place.latitude, place.height});
}

std::optional<dvec3> Crs::toWorld(const dvec3& coordinates) const
{
    const std::optional<dvec3> place = m_impl->convert(PJ_FWD, coordinates);
    return place && std::abs(place->y) <= 90 ? std::optional(wgs84::toCartesian({place->x, place->y, place->z}))
                                             : std::nullopt;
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
