#include "app/cli/Commands.h"
#include "app/cli/Headless.h"

namespace tilescope::cli {
namespace {

QVariantMap describe(const Pick& pick, const Viewer& viewer)
{
    const auto listOf = [](const dvec3& vector) { return QVariantList{vector.x, vector.y, vector.z}; };
    QVariantMap entry{{"hit", true},
                      {"position", listOf(pick.position)},
                      {"tile", pick.tileName},
                      {"featureId", pick.hasFeature ? QVariant(qlonglong(pick.mark.id)) : QVariant()},
                      {"properties", toMap(pick.properties)},
                      {"geometricError", pick.geometricError}};
    const Geodetic place = wgs84::toGeodetic(pick.position);
    const bool isOnEarth = viewer.scene.layer(pick.layer)->isGeoreferenced();
    const auto ifOnEarth = [&](double value) { return isOnEarth ? QVariant(value) : QVariant(); };
    entry.insert({{"longitude", ifOnEarth(place.longitude)},
                  {"latitude", ifOnEarth(place.latitude)},
                  {"height", ifOnEarth(place.height)}});
    if (const Crs* crs = viewer.scene.readoutCrs(); crs && isOnEarth) {
        const std::optional<dvec3> converted = crs->fromWorld(pick.position);
        entry.insert({{"crs", crs->definition()},
                      {"heightDatum", crs->heightDatum()},
                      {"heightUnit", crs->heightUnit()},
                      {"coordinates", converted ? listOf(*converted) : QVariant()}});
    }
    for (const auto& [key, properties] : pick.metadata)
        entry.insert(key == "meta" ? key : key + "Metadata", toMap(properties));
    return entry;
}

int pick(const Arguments& arguments)
{
    const QRect picture({}, arguments.size());
    QList<QPoint> pixels;
    for (const QString& text : arguments.values("at")) {
        bool isX = false;
        bool isY = false;
        pixels.append({text.section(',', 0, 0).toInt(&isX), text.section(',', 1).toInt(&isY)});
        if (!isX || !isY || !picture.contains(pixels.last()))
            Arguments::reject("at", text,
                              Tr::tr("a pixel X,Y from 0,0 to %1,%2").arg(picture.right()).arg(picture.bottom()));
    }
    if (pixels.isEmpty())
        throw UsageError{Tr::tr("--at X,Y is needed")};

    Headless headless(arguments);
    Viewer& viewer = headless.viewer();
    const View whole = viewer.viewOf(headless.camera(), picture.size());
    QByteArrayList entries;
    for (const QPoint& pixel : pixels) {
        // Only the tiles near the pixel are loaded; the margin lets a neighbour's large points reach it.
        constexpr int margin = 32;
        View near = whole;
        near.piece = QRect(pixel, QSize(1, 1)).adjusted(-margin, -margin, margin, margin) & picture;
        headless.settle(near);
        const std::optional<Pick> found = viewer.pick(whole, pixel);
        entries.append(toJsonText(found ? describe(*found, viewer) : QVariantMap{{"hit", false}}));
    }
    print('[' + entries.join(",\n ") + "]\n");
    return headless.conclude();
}

} // namespace

Command pickCommand()
{
    return {"pick",
            Tr::tr("Prints what is under each pixel, as JSON."),
            Arguments::Kind::Viewing,
            {{"at", Tr::tr("A pixel, counted from the top left corner. May repeat."), "X,Y"}},
            pick};
}

} // namespace tilescope::cli
