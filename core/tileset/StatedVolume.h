#pragma once

#include "core/geo/Ellipsoid.h"
#include "core/geo/Volume.h"
#include "core/metadata/Schema.h"

namespace tilescope {

/// A bounding volume as the file states it, which is the form that implicit tiling subdivides.
struct StatedVolume {
    enum class Kind { Box, Region, Sphere, S2 };

    Kind kind = Kind::Box;
    std::vector<double> numbers; ///< For S2, the lowest and highest height.
    S2Patch patch;

    /// Throws a Failure that names the fault.
    static StatedVolume read(const Json& json);
    /// With what the TILE_ or CONTENT_ semantics say instead; prefix is one of those two.
    StatedVolume overriddenBy(const Entity& metadata, const QString& prefix) const;
    static bool isOverriddenBy(const Entity& metadata, const QString& prefix);
    /// What the specification forbids in it, if anything. It is still usable.
    QString fault() const;
    /// The same for every kind of volume that a boundingVolume object states, though only the first is used.
    static QString faultIn(const Json& json);

    /// As Volume::shortfallOf(), for a region itself. Its box is wider, by more the larger it is.
    double shortfallOf(const Geodetic& place) const;

    /// The part at a position in a grid of the given size.
    StatedVolume cell(const dvec3& position, const dvec3& gridSize) const;

    /// Regions and cells are on the ellipsoid, and no transform applies to them.
    bool isGeographic() const { return kind == Kind::Region || kind == Kind::S2; }
    Volume placed(const dmat4& transform) const;
};

} // namespace tilescope
