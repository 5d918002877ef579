#include "core/base/Json.h"

#include "core/base/Limits.h"
#include "core/base/Problem.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <simdjson.h>

#include <bit>
#include <charconv>
#include <cmath>

namespace tilescope {

using simdjson::dom::element;
using simdjson::dom::element_type;

struct JsonAccess {
    static Json wrap(element value)
    {
        Json json;
        json.m_element = std::bit_cast<decltype(json.m_element)>(value);
        return json;
    }
    static element unwrap(const Json& json) { return std::bit_cast<element>(json.m_element); }
    static element_type type(const Json& json)
    {
        return json.m_element[0] ? unwrap(json).type() : element_type::NULL_VALUE;
    }
};

namespace {

/// A bare word or number, in a form that simdjson takes.
QByteArray ordinaryToken(const QByteArray& token)
{
    const QByteArray bare = token.mid(token.startsWith('-') || token.startsWith('+')).toLower();
    if (bare == "nan" || bare == "inf" || bare == "infinity")
        return "null";
    const auto overflows = [&](auto number) {
        return std::from_chars(token.begin(), token.end(), number).ec == std::errc::result_out_of_range;
    };
    if (overflows(0.0))
        return bare.contains("e-") ? "0" : "null";
    const bool isInteger = std::all_of(bare.begin(), bare.end(), [](char c) { return c >= '0' && c <= '9'; });
    return isInteger && (token.startsWith('-') ? overflows(int64_t()) : overflows(uint64_t())) ? token + ".0" : token;
}

/// Replaces what simdjson refuses: bad Unicode by U+FFFD, NaN and Infinity by null, integers past 64 bits by doubles.
QByteArray repaired(std::string_view text)
{
    QByteArray out;
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        if (text[at] == '"') {
            for (end = at + 1; end < text.size() && text[end] != '"';)
                end += text[end] == '\\' ? 2 : 1;
            out += QByteArrayView(text.substr(at, ++end - at));
        } else if (end = std::min(text.find_first_of("\",:[]{} \t\r\n", at), text.size()); end == at) {
            out += text[end++];
        } else {
            out += ordinaryToken(QByteArray(text.data() + at, qsizetype(end - at)));
        }
    }
    // Half of an escaped surrogate pair, as a name that was cut short leaves it. Whole pairs and \\ are skipped.
    static const QRegularExpression loneSurrogate(
        R"((?i)\\(?:\\|ud[89ab]..\\ud[c-f]..)(*SKIP)(*FAIL)|\\ud[89a-f][0-9a-f]{2})");
    return QString::fromUtf8(out.data(), out.size())
        .replace(loneSurrogate, QChar(QChar::ReplacementCharacter))
        .toUtf8();
}

QString describeSyntaxError(std::string_view text, simdjson::error_code code)
{
    // simdjson gives no position, so Qt's parser finds it.
    QJsonParseError error{};
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), qsizetype(text.size())), &error);
    if (error.error == QJsonParseError::NoError)
        return Tr::tr("invalid JSON: %1").arg(simdjson::error_message(code));
    const std::string_view before = text.substr(0, size_t(error.offset));
    const bool hasExtraComma = error.error == QJsonParseError::MissingObject &&
                               QByteArrayView(before).chopped(!before.empty()).trimmed().endsWith(',');
    return Tr::tr("invalid JSON at line %1, byte %2: %3")
        .arg(std::count(before.begin(), before.end(), '\n') + 1)
        .arg(error.offset)
        .arg(hasExtraComma ? Tr::tr("remove the comma before the closing bracket") : error.errorString());
}

void appendJson(QByteArray& out, const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::ULongLong: out += value.toByteArray(); break;
    case QMetaType::Float:
    case QMetaType::Double: {
        const double number = value.toDouble();
        std::array<char, 32> digits{};
        const bool plain = std::abs(number) < 1e15 && number == std::floor(number);
        const char* end = plain ? std::to_chars(digits.begin(), digits.end(), int64_t(number)).ptr
                                : std::to_chars(digits.begin(), digits.end(), number).ptr;
        out += std::isfinite(number) ? QByteArrayView(digits.data(), end) : QByteArrayView("null");
        break;
    }
    case QMetaType::QString:
        out += QJsonDocument(QJsonArray{value.toString()}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        break;
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        const char* separator = "";
        out += '[';
        for (const QVariant& item : value.toList()) {
            out += std::exchange(separator, ", ");
            appendJson(out, item);
        }
        out += ']';
        break;
    }
    case QMetaType::QVariantMap: {
        const QVariantMap map = value.toMap();
        out += '{';
        for (auto member = map.begin(); member != map.end(); ++member) {
            out += member == map.begin() ? "" : ", ";
            appendJson(out, member.key());
            out += ": ";
            appendJson(out, member.value());
        }
        out += '}';
        break;
    }
    default: out += "null";
    }
}

} // namespace

Json::operator bool() const
{
    return JsonAccess::type(*this) != element_type::NULL_VALUE;
}

bool Json::isObject() const
{
    return JsonAccess::type(*this) == element_type::OBJECT;
}

bool Json::isArray() const
{
    return JsonAccess::type(*this) == element_type::ARRAY;
}

bool Json::isString() const
{
    return JsonAccess::type(*this) == element_type::STRING;
}

bool Json::isNumber() const
{
    return *this && JsonAccess::unwrap(*this).is_number();
}

bool Json::isBool() const
{
    return JsonAccess::type(*this) == element_type::BOOL;
}

Json Json::operator[](std::string_view key) const
{
    element member;
    if (!isObject() || JsonAccess::unwrap(*this).at_key(key).get(member))
        return {};
    return JsonAccess::wrap(member);
}

std::vector<Json> Json::items() const
{
    std::vector<Json> result;
    if (isArray()) {
        const simdjson::dom::array array = JsonAccess::unwrap(*this).get_array().value_unsafe();
        result.reserve(array.size());
        for (const element item : array)
            result.push_back(JsonAccess::wrap(item));
    }
    return result;
}

std::vector<Json::Member> Json::members() const
{
    std::vector<Member> result;
    if (isObject()) {
        const simdjson::dom::object object = JsonAccess::unwrap(*this).get_object().value_unsafe();
        result.reserve(object.size());
        for (const auto member : object)
            result.emplace_back(member.key, JsonAccess::wrap(member.value));
    }
    return result;
}

bool Json::hasItems() const
{
    return isArray() && JsonAccess::unwrap(*this).get_array().value_unsafe().size() > 0;
}

double Json::number(double fallback) const
{
    return isNumber() ? JsonAccess::unwrap(*this).get_double().value_unsafe() : fallback;
}

int Json::integer(int fallback) const
{
    return int(std::clamp<double>(number(fallback), INT_MIN, INT_MAX));
}

size_t Json::count(size_t fallback) const
{
    if (!isNumber())
        return fallback;
    // 2^40 leaves room to multiply by an element size without overflow.
    if (number() < 0 || number() > 0x1p40)
        fail(Tr::tr("%1 is not a valid count or offset").arg(number()));
    return size_t(number());
}

bool Json::boolean(bool fallback) const
{
    return isBool() ? JsonAccess::unwrap(*this).get_bool().value_unsafe() : number(fallback) != 0;
}

std::string_view Json::text(std::string_view fallback) const
{
    return isString() ? JsonAccess::unwrap(*this).get_string().value_unsafe() : fallback;
}

QString Json::string() const
{
    return toQString(text());
}

std::vector<double> Json::numbers() const
{
    std::vector<double> result;
    for (const Json& item : isArray() ? items() : std::vector{*this}) {
        if (item.isNumber() || item.isBool())
            result.push_back(item.number(item.boolean()));
    }
    return result;
}

QVariant Json::toVariant() const
{
    switch (JsonAccess::type(*this)) {
    case element_type::BOOL: return boolean();
    case element_type::INT64: return qlonglong(JsonAccess::unwrap(*this).get_int64().value_unsafe());
    case element_type::UINT64: return qulonglong(JsonAccess::unwrap(*this).get_uint64().value_unsafe());
    case element_type::DOUBLE: return number();
    case element_type::STRING: return string();
    case element_type::ARRAY: {
        QVariantList list;
        for (const Json& item : items())
            list.append(item.toVariant());
        return list;
    }
    case element_type::OBJECT: {
        QVariantMap map;
        for (const auto& [key, value] : members())
            map.insert(toQString(key), value.toVariant());
        return map;
    }
    default: return QVariant::fromValue(nullptr);
    }
}

void Json::appendTo(std::string& out) const
{
    if (JsonAccess::type(*this) == element_type::INT64) {
        std::array<char, 24> digits{};
        const int64_t value = JsonAccess::unwrap(*this).get_int64().value_unsafe();
        out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
    } else {
        out += *this ? simdjson::minify(JsonAccess::unwrap(*this)) : "null";
    }
}

JsonDocument::JsonDocument(const Bytes& bytes, Problems* repairs)
{
    const auto report = [&](const QString& cause, const QString& fix) {
        if (repairs)
            repairs->repaired(cause, fix);
    };
    std::string_view text = bytes.text();
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        fail(Tr::tr("the JSON is UTF-16; save it as UTF-8"));
    if (text.starts_with("\xef\xbb\xbf")) {
        text.remove_prefix(3);
        report(Tr::tr("JSON starts with a byte order mark"), Tr::tr("Save it as UTF-8 without the mark."));
    }
    const size_t end = text.find_last_not_of(std::string_view("\0 \t\r\n", 5)) + 1;
    if (text.find('\0', end) != std::string_view::npos)
        report(Tr::tr("JSON is padded with NUL bytes"), Tr::tr("Pad JSON with spaces."));
    text = text.substr(0, end);
    if (text.empty())
        fail(Tr::tr("the JSON is empty"));

    const auto document = std::make_shared<simdjson::dom::document>();
    simdjson::dom::parser parser;
    element root;
    const auto parse = [&](std::string_view source) {
        const auto error = parser.allocate(source.size(), limits::jsonDepth);
        return error ? error : parser.parse_into_document(*document, source.data(), source.size()).get(root);
    };
    auto error = parse(text);
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error == simdjson::DEPTH_ERROR)
        fail(Tr::tr("the JSON is nested deeper than the limit of %1").arg(limits::jsonDepth));
    if (error) {
        const bool badText = error == simdjson::UTF8_ERROR || error == simdjson::STRING_ERROR;
        const QByteArray mended = repaired(text);
        if (parse({mended.data(), size_t(mended.size())}))
            fail(describeSyntaxError(text, error));
        if (badText)
            report(Tr::tr("JSON holds text that is not UTF-8"), Tr::tr("Convert the source data to UTF-8."));
        else
            report(Tr::tr("JSON holds NaN, Infinity or an oversized number"), Tr::tr("Write null for no value."));
    }
    m_storage = document;
    m_root = JsonAccess::wrap(root);
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

QByteArray toJsonText(const QVariant& value)
{
    QByteArray out;
    appendJson(out, value);
    return out;
}

} // namespace tilescope
