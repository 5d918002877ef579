#include "core/project/Fields.h"

#include "core/base/Result.h"
#include "core/style/CssColor.h"

#include <QTextStream>

namespace tilescope {
namespace {

std::optional<double> numberOf(const Json& json)
{
    bool isValid = json.isNumber();
    const double value = json.isString() ? json.string().toDouble(&isValid) : json.number();
    return isValid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<Json> Fields::find(const char* name) const
{
    for (const auto& [key, value] : m_object.members()) {
        if (qstrnicmp(key.data(), qsizetype(key.size()), name) == 0)
            return value;
    }
    return std::nullopt;
}

Json Fields::operator[](const char* name) const
{
    return find(name).value_or(Json());
}

Fields Fields::object(const char* name) const
{
    const Json json = (*this)[name];
    if (json && !json.isObject())
        fail(Tr::tr("%1 is not an object").arg(name));
    return Fields(json);
}

QString Fields::text(const char* name) const
{
    const Json json = (*this)[name];
    if (json && !json.isString() && !json.isNumber())
        fail(Tr::tr("%1 is not text").arg(name));
    return json.toVariant().toString();
}

bool Fields::flag(const char* name, bool fallback) const
{
    const Json json = (*this)[name];
    if (json && !json.isBool())
        fail(Tr::tr("%1 is neither true nor false").arg(name));
    return json.boolean(fallback);
}

double Fields::number(const char* name, std::optional<double> fallback) const
{
    const std::optional<Json> json = find(name);
    const std::optional<double> number = json ? numberOf(*json) : fallback;
    if (!number)
        fail((json ? Tr::tr("%1 is not a finite number") : Tr::tr("%1 is missing")).arg(name));
    return *number;
}

double Fields::numberIn(const char* name, double least, double most, std::optional<double> fallback) const
{
    return checkedRange(number(name, fallback), name, least, most);
}

dvec3 Fields::vectorOf(const Json& json, const char* name)
{
    const std::vector<Json> items = json.items();
    if (items.size() != 3 || !numberOf(items[0]) || !numberOf(items[1]) || !numberOf(items[2]))
        fail(json ? Tr::tr("%1 is not three finite numbers").arg(name) : Tr::tr("%1 is missing").arg(name));
    const dvec3 vector(*numberOf(items[0]), *numberOf(items[1]), *numberOf(items[2]));
    for (int axis = 0; axis < 3; ++axis)
        checkedRange(vector[axis], name, -farthestCoordinate, farthestCoordinate);
    return vector;
}

double checkedRange(double value, const QString& field, double least, double most)
{
    if (!(value >= least && value <= most))
        fail(Tr::tr("%1 is %2, but must be from %3 to %4").arg(field).arg(value).arg(least).arg(most));
    return value;
}

QColor parseColor(const QString& text, const QString& field)
{
    // Spreadsheets tend to lose the # of a hexadecimal colour.
    auto color = parseCssColor(text.trimmed());
    if (!color && text.trimmed().size() == 6)
        color = parseCssColor('#' + text.trimmed());
    if (!color)
        fail(Tr::tr("%1 is \"%2\", which is not a colour such as #ffd9a0").arg(field, text));
    return {(*color)[0], (*color)[1], (*color)[2], (*color)[3]};
}

QString decodeText(const Bytes& file)
{
    return QTextStream(file.toByteArray()).readAll();
}

} // namespace tilescope
