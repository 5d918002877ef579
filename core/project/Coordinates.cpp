#include "core/project/Coordinates.h"

#include "core/base/Numbers.h"

#include <QRegularExpression>

namespace tilescope {
namespace {

/// One coordinate: up to three numbers, and the letter or word that says which it is.
struct Group {
    std::vector<double> numbers;
    bool isNegative = false;
    char axis = 0; ///< 'x', 'y', or 0 when unsaid.
    bool isAngle = false;

    double value() const
    {
        double sum = 0;
        for (size_t at = 0; at < numbers.size(); ++at) {
            if (at > 2 || (at > 0 && numbers[at] >= 60))
                fail(Tr::tr("minutes and seconds must be below 60"));
            sum += numbers[at] / std::pow(60, at);
        }
        return isNegative ? -sum : sum;
    }
};

QString withDecimalPoints(QString text)
{
    // "52,37 4,89": commas are decimal where there is no point and something else separates the numbers.
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    static const QRegularExpression otherSeparator(R"(\d,\d+[^\d,]|, )");
    return !text.contains('.') && text.contains(otherSeparator) ? text.replace(decimalComma, ".") : text;
}

std::vector<Group> groupsOf(const QString& typed)
{
    static const QRegularExpression token(R"((-?)\+?(\d+\.?\d*|\.\d+)\s*(°|''|'|"|′′|′|’|”|:(?=\d))?|(\p{L}+)|(\S))");
    static const QHash<QString, char> axes{{"n", 'y'},   {"s", 'y'},    {"lat", 'y'},       {"latitude", 'y'},
                                           {"y", 'y'},   {"e", 'x'},    {"w", 'x'},         {"lon", 'x'},
                                           {"lng", 'x'}, {"long", 'x'}, {"longitude", 'x'}, {"x", 'x'}};
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    // An input method's full-width digits and letters become plain ones, and ″ becomes ′′.
    const QString plain = QString(typed).replace("º", "°").normalized(QString::NormalizationForm_KC);
    QString text = withDecimalPoints(plain.toLower().replace(dash, "-").remove("geo:").trimmed());
    const bool hasLetters = text.contains(QRegularExpression("(?<![a-z])[nsew](?![a-z])"));
    if (hasLetters)
        text.replace(QRegularExpression(R"((?<=\d)-(?=\d))"), ":"); // 52-22-12N
    const bool labelsLead = text.contains(QRegularExpression(R"(^\W*[a-z])"));
    std::vector<Group> groups(1);
    const auto close = [&] {
        if (!groups.back().numbers.empty())
            groups.emplace_back();
    };
    bool continues = false;
    for (auto matches = token.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (const QString word = match.captured(4); axes.contains(word)) {
            if (labelsLead)
                close();
            groups.back().axis = axes[word];
            groups.back().isNegative |= word == "s" || word == "w";
            if (!labelsLead)
                close();
        } else if (!word.isEmpty() && !QStringList{"m", "h", "z", "height", "alt"}.contains(word)) {
            fail(Tr::tr("\"%1\" is not part of a coordinate").arg(word));
        } else if (match.hasCaptured(2)) {
            const QString mark = match.captured(3);
            const bool isDegrees = mark == "°";
            const bool isFraction = !mark.isEmpty() && !isDegrees && mark != ":";
            const bool previousIsWhole = !groups.back().numbers.empty() && groups.back().numbers.front() <= 360 &&
                                         std::fmod(groups.back().numbers.back(), 1) == 0;
            if (isDegrees || !(isFraction || continues || (hasLetters && previousIsWhole)))
                close();
            groups.back().numbers.push_back(match.captured(2).toDouble());
            groups.back().isNegative |= match.capturedLength(1) > 0;
            groups.back().isAngle |= !mark.isEmpty();
            continues = mark == ":";
        } else if (match.captured() == "-") {
            fail(Tr::tr("a minus sign must stand directly before its number"));
        } else if (match.captured() == "," || match.captured() == ";" || !word.isEmpty()) {
            close();
        }
    }
    std::erase_if(groups, [](const Group& group) { return group.numbers.empty(); });
    return groups;
}

} // namespace

Readout readoutOf(const dvec3& position, const Ground& ground, const Crs* crs)
{
    const auto fixed = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    if (!ground.isGlobe) {
        return {QString("x %1  y %2").arg(localNumber(position.x, 3), localNumber(position.y, 3)),
                Tr::tr("z %1 (local)").arg(localNumber(position.z, 3)),
                QStringList{fixed(position.x, 3), fixed(position.y, 3), fixed(position.z, 3)}.join(", ")};
    }
    const Geodetic place = wgs84::toGeodetic(position);
    const std::optional<dvec3> converted = crs ? crs->fromWorld(position) : std::nullopt;
    const dvec3 at = converted.value_or(dvec3(place.longitude, place.latitude, place.height));
    Readout readout{.height = QString("%1 %2 (%3)")
                                  .arg(localNumber(at.z, 3), converted ? crs->heightUnit() : "m",
                                       converted ? crs->heightDatum() : Tr::tr("WGS 84 ellipsoid"))};
    if (converted && !crs->isGeographic()) {
        readout.position = QString("%1  %2").arg(localNumber(at.x, 3), localNumber(at.y, 3));
        readout.plain = QStringList{fixed(at.x, 3), fixed(at.y, 3), fixed(at.z, 3)}.join(", ");
    } else {
        readout.position = QString("%1° %2  %3° %4")
                               .arg(localNumber(std::abs(at.y), 7), at.y < 0 ? "S" : "N",
                                    localNumber(std::abs(at.x), 7), at.x < 0 ? "W" : "E");
        readout.plain = QStringList{fixed(at.y, 8), fixed(at.x, 8), fixed(at.z, 3)}.join(", ");
    }
    if (converted)
        readout.position += "  " + (crs->definition().size() < 20 ? crs->definition() : crs->name());
    return readout;
}

Result<TypedPlace> parseCoordinate(const QString& text, const Ground& ground, const Crs* crs, double defaultHeight)
{
    return attempt([&] {
        const std::vector<Group> groups = groupsOf(text);
        if (groups.size() < 2 || groups.size() > 3 || (groups.size() == 3 && groups[2].axis) ||
            (groups[0].axis && groups[0].axis == groups[1].axis))
            fail(Tr::tr("type two coordinates and, if you like, a height, such as 52.37, 4.89"));
        const dvec2 typed(groups[0].value(), groups[1].value());
        const bool looksLikeDegrees =
            groups[0].isAngle || (groups[0].axis && std::max(std::abs(typed.x), std::abs(typed.y)) <= 180);
        const bool isProjected = crs && !crs->isGeographic() && !looksLikeDegrees;
        const bool isLabelled = groups[0].axis || groups[1].axis;
        const bool xIsFirst =
            isLabelled ? groups[0].axis == 'x' || groups[1].axis == 'y' : isProjected || !ground.isGlobe;
        const bool usesCrs = ground.isGlobe && crs && (isProjected || crs->isGeographic());
        const double height =
            groups.size() == 3 ? groups[2].value() : defaultHeight / (usesCrs ? crs->metresPerHeightUnit() : 1);
        const dvec3 at(xIsFirst ? typed : dvec2(typed.y, typed.x), height);
        if (!ground.isGlobe)
            return TypedPlace{at, groups.size() == 3};
        if (!isProjected && (std::abs(at.y) > 90 || std::abs(at.x) > 360))
            fail(Tr::tr("the latitude, which comes first, must be within ±90°; or add N, S, E and W"));
        const std::optional<dvec3> position = usesCrs ? crs->toWorld(at) : wgs84::toCartesian({at.x, at.y, at.z});
        if (!position)
            fail(Tr::tr("the coordinate lies outside %1").arg(crs->name()));
        return TypedPlace{*position, groups.size() == 3};
    });
}

} // namespace tilescope
