#pragma once

#include "core/geo/Camera.h"
#include "core/model/Light.h"
#include "core/project/Finding.h"
#include "core/project/StyleForm.h"
#include "core/terrain/TerrainFormats.h"

#include <QColor>
#include <QDateTime>
#include <QUrl>

namespace tilescope {

class JoinedTable;

struct Legend {
    QString title;
    QList<QPair<QColor, QString>> classes;

    bool operator==(const Legend&) const = default;
};

/// Colours from low to high, between two heights in metres.
struct HeightRamp {
    double low = 0;
    double high = 100;
    QList<QColor> colors;

    bool operator==(const HeightRamp&) const = default;
};

/// Where a model's origin stands, or where a georeferenced tileset is moved to.
struct Site {
    double longitude = 0;
    double latitude = 0;
    double height = 0;
    double heading = 0; ///< Degrees clockwise from north, of the model's +y.
    double scale = 1;
    /// The earth-centred point of a georeferenced tileset that is put there. Without it, the bottom of its volume is.
    std::optional<dvec3> anchor;

    bool operator==(const Site&) const = default;
};

/// Names a feature, in its own tile and in the other levels of detail of that place.
struct FeatureMark {
    QString tile; ///< Tile::path().
    uint32_t content = 0;
    uint32_t part = 0;
    uint32_t set = 0; ///< Part::featureSets().
    int64_t id = 0;
    QString identity; ///< identityOf() the feature; empty when it has no properties.

    bool operator==(const FeatureMark&) const = default;
};

/// What a project file leaves out of an address, because it may be secret.
struct Withheld {
    QString id;        ///< Of its entry in the keychain. It tells nothing about the secret.
    QStringList names; ///< Of the parameters and headers, for asking someone whose keychain lacks it.

    bool operator==(const Withheld&) const = default;
};

/// What a terrain, picture or vector source leaves to the user. A change has the source read again.
struct Reading {
    QString part;        ///< A service's layer or a file's table; empty for the default.
    QString heightDatum; ///< As for Crs::ofHeights(); empty for what the source says. It applies to tilesets too.
    HeightEncoding encoding = HeightEncoding::None; ///< Of a template's pictures.
    QString extrusion;                              ///< The attribute that gives polygons their height.
    bool isFlattened = false;                       ///< Vectors lie on the ground whatever heights they have.

    bool operator==(const Reading&) const = default;
};

struct LayerSettings {
    quint64 id = 0; ///< Tells layers apart while the program runs.
    QUrl source;
    QList<QPair<QByteArray, QByteArray>> headers; ///< Secret: never in a project file.
    Withheld withheld;                            ///< As the project file said, until the user gives another source.
    QString name;
    bool isVisible = true;
    double opacity = 1;
    double detail = 1; ///< Divides the screen-space error.
    double heightOffset = 0;
    double eastShift = 0; ///< Metres. These two move only tilesets.
    double northShift = 0;
    std::optional<Site> site;
    QString crs; ///< Of a tileset in projected coordinates, or of a file that names none.
    Reading reading;
    /// Whether its pictures or flat vectors also lie on the tilesets before it. Unset, only vectors do, and only on
    /// photographed or scanned surfaces.
    std::optional<bool> liesOnTilesets;
    /// Polygons in the world, seen from above, inside which nothing of it is drawn.
    QList<QList<dvec3>> holes;
    QString label; ///< The attribute that is written beside each feature.

    std::shared_ptr<const JoinedTable> joined;

    ColorScheme scheme; ///< These two are the forms from which the window made the style.
    FilterRules rules;
    QString style; ///< 3D Tiles style JSON.
    bool styleReplacesColor = false;
    std::optional<HeightRamp> heightRamp;
    Legend legend;
    QList<FeatureMark> hidden;
    QList<FeatureMark> isolated; ///< When there are any, only these show.

    // Overrides for faulty data.
    bool isTwoSided = false;
    bool ignoresBounds = false;
    bool externalRootsReplace = false;

    bool operator==(const LayerSettings&) const = default;
    /// With a new id, and a name made from the source.
    static LayerSettings forSource(const QUrl& source);
    /// The same for what sourceUrl() takes, which may follow "terrarium:" or "terrain-rgb:".
    static LayerSettings forTyped(const QString& typed);
    /// Takes over whether it shows, its opacity, labels and style, and its hidden features.
    void takeLookOf(const LayerSettings& other);

    bool hasPlacementOf(const LayerSettings& other) const;
    /// Whether the tiles loaded for one serve the other.
    bool sharesTilesWith(const LayerSettings& other) const;
};

struct Basemap {
    QString urlTemplate; ///< Empty for none.
    QString credit;
    Withheld withheld;

    bool operator==(const Basemap&) const = default;
    static Basemap openStreetMap();
};

/// What is cut away: everything beyond the plane, and everything outside the box.
struct Section {
    struct Cut {
        dvec3 center{0};
        dmat3 axes{1}; ///< The plane's third axis points at the side that is cut away.
        dvec3 half{1}; ///< For the plane, only the size of its handle.

        bool operator==(const Cut&) const = default;
    };

    std::optional<Cut> plane;
    std::optional<Cut> box;
    double thickness = 0; ///< Metres that are kept behind the plane; 0 for all.

    bool operator==(const Section&) const = default;
    /// At most eight. What is kept lies on the positive side of all.
    std::vector<Plane> planes() const;
};

struct Measurement {
    enum class Kind { Point, Distance, Polyline, Area };

    Kind kind = Kind::Point;
    QList<dvec3> points;
    /// For each point, the id of the layer that it was taken on and moves with. 0, or absent, where that is unknown.
    QList<quint64> layers;

    QString name;

    bool operator==(const Measurement&) const = default;
};

struct Sun {
    enum class Mode { Studio, AtTime, Off };

    Mode mode = Mode::Studio;
    QDateTime time;
    QString zone; ///< That the window shows the time in: an IANA name, or empty for local mean time.

    bool operator==(const Sun&) const = default;
};

/// How a project looked at some time, such as before or after a change.
struct Scenario {
    QList<LayerSettings> looks; ///< Each has only its id and what takeLookOf() takes.
    Section section;
    Sun sun;

    bool operator==(const Scenario&) const = default;
};

struct Bookmark {
    QString name;
    Camera camera;
    QByteArray thumbnail; ///< JPEG.
    std::optional<Scenario> scenario;

    bool operator==(const Bookmark&) const = default;
};

/// Everything that a user has set up, as a value: cheap to copy, so undo keeps whole copies.
struct Project {
    QList<LayerSettings> layers;
    Basemap basemap;
    QList<Light> lights;
    Sun sun;
    Section section;
    QList<Measurement> measurements;
    QList<Finding> findings;
    QList<Bookmark> bookmarks;
    QString readoutCrs; ///< Empty for longitude and latitude.

    bool operator==(const Project&) const = default;
    LayerSettings* layer(quint64 id);
    Scenario scenario() const;
    /// Layers that were added since are hidden.
    void show(const Scenario& scenario);
    /// Throws a Failure when it holds more than a project file may.
    void enforceLimits() const;
};

} // namespace tilescope
