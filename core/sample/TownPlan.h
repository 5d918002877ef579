#pragma once

#include "core/geo/Math.h"

#include <QString>

/// What stands where in the sample town, in metres east, north and up from its centre.
namespace tilescope::town {

constexpr int blocksAcross = 16;
constexpr float blockSize = 64;
constexpr float streetHalfWidth = 5;

struct Building {
    enum class Roof { Flat, GableAlongX, GableAlongY, Spire };

    vec2 low;
    vec2 high;
    int floors;
    Roof roof;
    vec3 wallColor;
    vec3 roofColor;
    QString id;
    QString address;
    QString use;
    int year;

    float eavesHeight() const { return 3.2F * float(floors) + 0.6F; }
    float roofHeight() const;
};

struct Block {
    enum class Kind { Houses, Towers, Park, Square, Canal };

    Kind kind;
    vec2 corner;
    std::vector<Building> buildings;
    std::vector<vec3> trees; ///< x, y and height.
    std::vector<vec2> lamps;
};

Block planBlock(const ivec2& position);

/// From 0 to 1, the same for the same place and salt.
float randomAt(const vec2& place, int salt);

} // namespace tilescope::town
