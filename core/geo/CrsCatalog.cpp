#include "core/geo/CrsCatalog.h"

#include "core/geo/ProjLibrary.h"

#include <QDir>

namespace tilescope {
namespace {

/// Degrees from the west side of its area.
double eastwardsIn(const CrsEntry& entry, double longitude)
{
    return longitude - entry.southWest.x + (longitude < entry.southWest.x ? 360 : 0);
}

} // namespace

bool CrsEntry::covers(const Geodetic& place) const
{
    return place.latitude >= southWest.y && place.latitude <= northEast.y &&
           eastwardsIn(*this, place.longitude) <= eastwardsIn(*this, northEast.x);
}

QList<CrsEntry> crsCatalog()
{
    const ProjContext context = quietProjContext();
    int count = 0;
    PROJ_CRS_INFO** list = PROJ_CALL(proj_get_crs_info_list_from_database)(context.get(), "EPSG", nullptr, &count);
    QList<CrsEntry> entries;
    for (int index = 0; index < count; ++index) {
        const PROJ_CRS_INFO& info = *list[index];
        if (info.deprecated || !info.bbox_valid || info.type == PJ_TYPE_GEOCENTRIC_CRS)
            continue;
        entries.append({.code = QString("EPSG:") + info.code,
                        .name = info.name,
                        .area = info.area_name,
                        .isVertical = info.type == PJ_TYPE_VERTICAL_CRS,
                        .southWest = {info.west_lon_degree, info.south_lat_degree},
                        .northEast = {info.east_lon_degree, info.north_lat_degree}});
    }
    PROJ_CALL(proj_crs_info_list_destroy)(list);
    return entries;
}

QList<CrsEntry> searchCrs(const QList<CrsEntry>& catalog, const QString& search, const std::optional<Geodetic>& place)
{
    const QStringList words = search.simplified().split(' ', Qt::SkipEmptyParts);
    const auto isHere = [&](const CrsEntry& entry) { return place && entry.covers(*place); };
    QList<CrsEntry> found;
    for (const CrsEntry& entry : catalog) {
        const auto isIn = [&](const QString& word) {
            return entry.name.contains(word, Qt::CaseInsensitive) || entry.code.contains(word, Qt::CaseInsensitive) ||
                   entry.area.contains(word, Qt::CaseInsensitive);
        };
        if (words.isEmpty() ? isHere(entry) : std::ranges::all_of(words, isIn))
            found.append(entry);
    }
    std::stable_sort(found.begin(), found.end(), [&](const CrsEntry& a, const CrsEntry& b) {
        const auto rankOf = [&](const CrsEntry& entry) {
            return isHere(entry) ? eastwardsIn(entry, entry.northEast.x) * (entry.northEast.y - entry.southWest.y)
                                 : infinity;
        };
        return rankOf(a) < rankOf(b);
    });
    return found;
}

QString gridFolder()
{
    return PROJ_CALL(proj_context_get_user_writable_directory)(quietProjContext().get(), 0);
}

void installGrid(const QString& path)
{
    const QDir folder(gridFolder());
    QFile grid(path);
    if (!folder.mkpath(".") || !grid.copy(folder.filePath(QFileInfo(path).fileName())))
        fail(Tr::tr("%1 cannot be copied to %2: %3").arg(path, folder.path(), grid.errorString()));
}

} // namespace tilescope
