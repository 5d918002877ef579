#include "core/project/Finding.h"

#include "core/base/Tr.h"

#include <QLocale>

namespace tilescope {

QString kindName(Finding::Kind kind)
{
    return QStringList{Tr::tr("Control points"), Tr::tr("Profile"),     Tr::tr("Volume"),   Tr::tr("Change"),
                       Tr::tr("Surface model"),  Tr::tr("Orthophoto"),  Tr::tr("Contours"), Tr::tr("Line of sight"),
                       Tr::tr("Viewshed"),       Tr::tr("Hours of sun")}[int(kind)];
}

QVariant figureOf(double number, int decimals)
{
    const double scale = std::pow(10, decimals);
    // Adding 0 takes the sign off a negative zero.
    return std::isfinite(number) ? QVariant(std::round(number * scale) / scale + 0.0) : QVariant::fromValue(nullptr);
}

QList<QPair<QString, QString>> describe(const Finding& finding)
{
    QList<QPair<QString, QString>> lines;
    const auto addText = [&](const char* key, const QString& label,
                             const std::function<QString(const QVariant&)>& textOf) {
        if (const QVariant value = finding.figures.value(key); !value.isNull())
            lines.append({label, textOf(value)});
    };
    const auto addNumber = [&](const char* key, const QString& label, int decimals, const QString& unit = {},
                               double factor = 1) {
        addText(key, label, [&](const QVariant& value) {
            return (QLocale().toString(value.toDouble() * factor, 'f', decimals) + ' ' + unit).trimmed();
        });
    };
    const QString heightUnit = finding.figures.value("heightUnit").toString();
    if (finding.hasMissedFiles())
        addNumber("missedFiles", Tr::tr("Incomplete: files not read"), 0);
    addNumber("above", Tr::tr("Above the base"), 2, "m³");
    addNumber("below", Tr::tr("Below the base"), 2, "m³");
    addNumber("rmse", Tr::tr("RMSE"), 3, heightUnit);
    addNumber("mean", Tr::tr("Mean residual"), 3, heightUnit);
    addNumber("count", Tr::tr("Points compared"), 0);
    addText("isSeen", Tr::tr("Target"),
            [](const QVariant& isSeen) { return isSeen.toBool() ? Tr::tr("in sight") : Tr::tr("out of sight"); });
    addNumber("blockedAt", Tr::tr("Blocked after"), 2, "m");
    addNumber("length", Tr::tr("Length"), 2, "m");
    addNumber("seenShare", Tr::tr("Seen"), 1, "%", 100);
    addNumber("meanHours", Tr::tr("Mean"), 1, "h");
    addNumber("lines", Tr::tr("Lines"), 0);
    addNumber("lowest", Tr::tr("Lowest"), 3, heightUnit);
    addNumber("highest", Tr::tr("Highest"), 3, heightUnit);
    addNumber("area", Tr::tr("Area"), 2, "m²");
    addText("base", Tr::tr("Base"), [&](const QVariant& base) {
        if (base.typeId() != QMetaType::QString)
            return QLocale().toString(base.toDouble(), 'f', 3) + ' ' + heightUnit;
        return base == "edge" ? Tr::tr("The outline") : base.toString();
    });
    addText("date", Tr::tr("Day"), qvariant_cast<QString>);
    addNumber("eyeHeight", Tr::tr("Eye height"), 2, "m");
    addNumber("interval", Tr::tr("Interval"), 2, heightUnit);
    addNumber("uncoveredShare", Tr::tr("Without data"), 2, "%", 100);
    addNumber("cell", Tr::tr("Cell"), 3, "m");
    addNumber("step", Tr::tr("Step"), 3, "m");
    addText("coarsestTile", Tr::tr("Coarsest tile"), qvariant_cast<QString>);
    addNumber("coarsestError", Tr::tr("Its geometric error"), 3, "m");
    addText("sources", Tr::tr("Measured on"), qvariant_cast<QString>);
    addText("heightDatum", Tr::tr("Heights above"), qvariant_cast<QString>);
    addText("crs", Tr::tr("Coordinate system"), qvariant_cast<QString>);
    addText("file", Tr::tr("File name"), qvariant_cast<QString>);
    return lines;
}

} // namespace tilescope
