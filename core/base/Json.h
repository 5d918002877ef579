#pragma once

#include "core/base/Bytes.h"

#include <QString>
#include <QVariant>

#include <array>
#include <optional>
#include <string>

namespace tilescope {

class Problems;

/// A read-only JSON value. Asking for what is absent, null or of another type gives the fallback, never an error.
/// It points into a JsonDocument, which must outlive it.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    /// False when absent or null.
    explicit operator bool() const;
    bool isObject() const;
    bool isArray() const;
    bool isString() const;
    bool isNumber() const;
    bool isBool() const;

    Json operator[](std::string_view key) const;
    /// This value, or the other when this one is absent.
    Json orElse(const Json& other) const { return *this ? *this : other; }
    Json extension(std::string_view name) const { return (*this)["extensions"][name]; }
    std::vector<Json> items() const;
    std::vector<Member> members() const;
    bool hasItems() const;

    double number(double fallback = 0) const;
    int integer(int fallback = -1) const;
    /// A count or byte offset. Throws a Failure when it is negative or absurdly large.
    size_t count(size_t fallback = 0) const;
    bool boolean(bool fallback = false) const;
    std::string_view text(std::string_view fallback = {}) const;
    QString string() const;
    /// The numbers of an array, or a lone number. Booleans count as 0 and 1.
    std::vector<double> numbers() const;

    /// Null becomes QVariant(nullptr); integers stay exact.
    QVariant toVariant() const;
    void appendTo(std::string& out) const;

private:
    friend struct JsonAccess;
    // A simdjson element, kept opaque because its header is slow to compile.
    std::array<uintptr_t, 2> m_element{};
};

class JsonDocument {
public:
    JsonDocument() = default;
    /// Throws a Failure. A byte order mark, NUL padding, NaN and bytes that are not UTF-8 are repaired and reported.
    explicit JsonDocument(const Bytes& text, Problems* repairs = nullptr);

    const Json& root() const { return m_root; }

private:
    std::shared_ptr<const void> m_storage;
    Json m_root;
};

QString toQString(std::string_view utf8);

/// JSON text with exact 64-bit integers, which QJsonDocument would round. Non-finite numbers become null.
QByteArray toJsonText(const QVariant& value);

} // namespace tilescope
