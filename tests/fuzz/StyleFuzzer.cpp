#include "core/base/Json.h"
#include "core/style/CssColor.h"
#include "core/style/Style.h"

#include <cstdlib>

using namespace tilescope;

namespace {

/// Between them the rows hold every type, under the names a (lists are arrays) and v (lists are vectors).
const FeatureTable& everyType()
{
    static const QVariantList values{1.5,
                                     qlonglong(-3),
                                     "text",
                                     true,
                                     QVariant::fromValue(nullptr),
                                     QVariant(),
                                     QVariantList{1.0, 2.0, 3.0},
                                     QVariantMap{{"a", QVariantList{"b"}}}};
    static const FeatureTable table(size_t(values.size()), 0, [](FeatureTable::Contents& contents) {
        const auto at = [](size_t row) { return values[qsizetype(row)]; };
        contents.columns = {{"a", at, false}, {"v", at, true}};
        contents.classesOf = [](size_t row) { return QStringList{"a", "b"}.mid(qsizetype(row % 3)); };
    });
    return table;
}

void require(bool condition)
{
    if (!condition)
        std::abort();
}

void runStyle(const QByteArray& json)
{
    const auto style = Style::parse(json);
    if (!style)
        return;
    require(style->evaluate(everyType()).colors.size() == everyType().count());
    for (size_t row = 0; row < everyType().count(); ++row)
        style->meta(everyType(), row);
}

void checkRoundTrip(const QString& text)
{
    const FeatureTable table(1, 0, [&](FeatureTable::Contents& contents) {
        contents.columns.push_back({text, [&](size_t) { return QVariant(text); }});
    });
    const auto filter = Filter::parse(propertyReference(text) + " === " + stringLiteral(text));
    require(filter && filter->bind(table)(0));
}

} // namespace

/// Takes the input as a style file, as an expression, as a colour and as text to quote.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes);
    runStyle(bytes);
    runStyle(toJsonText(
        QVariantMap{{"defines", QVariantMap{{"d", text}}}, {"color", "${d}"}, {"meta", QVariantMap{{"m", text}}}}));
    if (const auto filter = Filter::parse(text))
        (void)attempt([&] { filter->bind(everyType())(0); });
    parseCssColor(text);
    checkRoundTrip(text);
    return 0;
}
