#pragma once

#include "core/geo/Math.h"

#include <QVariant>

namespace tilescope {

/// What an analysis found, as it is shown, saved and exported.
struct Finding {
    enum class Kind { Control, Profile, Volume, Change, Surface, Ortho, Contours, Sight, Viewshed, Sun };

    Kind kind = Kind::Control;
    QString name;
    /// In the world. Control points; a profile's samples, where it has a surface; or eye, target and any obstacle.
    QList<dvec3> points;
    QVariantMap figures; ///< By the keys that docs/survey.md lists. None is NaN.
    QStringList columns;
    QList<QVariantList> rows;
    QList<quint64> layers; ///< That it was measured on.
    QString state;         ///< As by stateOf() for those, at that time.

    bool operator==(const Finding&) const = default;

    /// Whether a tile that it needed could not be read.
    bool hasMissedFiles() const { return figures.value("missedFiles").toInt() > 0; }
};

/// How files and commands name each Finding::Kind.
inline constexpr std::array findingKeys{"control", "profile",  "volume", "change",   "surface",
                                        "ortho",   "contours", "sight",  "viewshed", "sun"};

QString kindName(Finding::Kind kind);
/// Its figures in words, as names and values, the main ones first.
QList<QPair<QString, QString>> describe(const Finding& finding);
/// To so many decimals; null for NaN.
QVariant figureOf(double number, int decimals = 3);

} // namespace tilescope
