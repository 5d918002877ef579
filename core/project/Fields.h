#pragma once

#include "core/base/Json.h"
#include "core/geo/Math.h"
#include "core/io/LocalFiles.h"

#include <QColor>

namespace tilescope {

/// Reads the members of a JSON object that a user wrote, strictly: a wrong value throws a Failure that names it.
/// Names match in any case, and a number may be written as text.
class Fields {
public:
    explicit Fields(const Json& object) : m_object(object) {}

    Json operator[](const char* name) const;
    /// Without members when it is absent.
    Fields object(const char* name) const;
    /// Empty when it is absent. A number counts as its digits.
    QString text(const char* name) const;
    bool flag(const char* name, bool fallback = false) const;
    /// Without a fallback the member is required.
    double number(const char* name, std::optional<double> fallback = {}) const;
    double numberIn(const char* name, double least, double most, std::optional<double> fallback = {}) const;
    dvec3 vector(const char* name) const { return vectorOf((*this)[name], name); }
    static dvec3 vectorOf(const Json& json, const char* name);

private:
    /// Nothing when it is absent, as opposed to null.
    std::optional<Json> find(const char* name) const;

    Json m_object;
};

/// Metres: far beyond any scene, and still safe to square.
constexpr double farthestCoordinate = 1e15;

/// These throw a Failure that names the field.
double checkedRange(double value, const QString& field, double least, double most);
QColor parseColor(const QString& text, const QString& field);
/// The text of a file that a user saved, in the encoding that its byte order mark states, or else UTF-8.
QString decodeText(const Bytes& file);

/// Hands the file's text to parse, as UTF-8, and puts the file's name before any failure.
template <typename Parse>
auto readUserFile(const QString& path, Parse&& parse)
{
    auto result = attempt([&] { return parse(decodeText(readWholeFile(path)).toUtf8()); });
    return result ? result : Failure{path + ": " + result.failure().message, result.failure().kind};
}

} // namespace tilescope
