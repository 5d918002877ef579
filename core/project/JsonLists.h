#pragma once

#include "core/project/Fields.h"

#include <QJsonArray>

/// Lists and named choices, as a project file has them. Reading throws a Failure that names the place.
namespace tilescope {

template <size_t size>
std::optional<int> positionIn(const std::array<const char*, size>& names, const QString& name)
{
    const auto found = std::find(names.begin(), names.end(), name.toLower());
    return found == names.end() ? std::nullopt : std::optional(int(found - names.begin()));
}

template <typename Parse>
auto chosen(const Fields& fields, const char* name, Parse&& parse)
{
    const auto value = parse(fields.text(name));
    if (!value)
        fail(Tr::tr("%1 cannot be \"%2\"").arg(name, fields.text(name)));
    return *value;
}

template <typename Choice, size_t size>
Choice chosenAmong(const Fields& fields, const char* name, const std::array<const char*, size>& names)
{
    return Choice(chosen(fields, name, [&](const QString& text) { return positionIn(names, text); }));
}

template <typename List, typename Convert>
QJsonArray arrayOf(const List& list, Convert&& convert)
{
    QJsonArray array;
    for (const auto& item : list)
        array.append(convert(item));
    return array;
}

template <typename Convert>
auto listOf(const Json& array, const char* name, Convert&& convert)
{
    if (array && !array.isArray())
        fail(Tr::tr("%1 is not a list").arg(name));
    QList<std::invoke_result_t<Convert, Json>> list;
    for (const Json& item : array.items()) {
        auto value = attempt([&] { return convert(item); });
        if (!value)
            fail(QString("%1[%2]: ").arg(name).arg(list.size()) + value.failure().message);
        list.append(std::move(*value));
    }
    return list;
}

} // namespace tilescope
