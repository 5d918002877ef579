#pragma once

#include "core/base/Bytes.h"
#include "core/metadata/FeatureTable.h"

#include <array>
#include <optional>

namespace tilescope {

struct StyledFeatures {
    /// One per row, as written (sRGB), white by default. A hidden feature is white with alpha 0.
    std::vector<std::array<uint8_t, 4>> colors;
    /// Pixels. Empty unless the style sets pointSize.
    std::vector<float> pointSizes;
    /// The first evaluation error. Such a feature stays shown and keeps the default for the failed part.
    std::optional<Failure> error;
};

/// A parsed 3D Tiles style (docs/styling.md). Immutable, cheap to copy and usable from several threads at once.
class Style {
public:
    /// A failure names the key and the character position in its expression.
    static Result<Style> parse(const Bytes& json);

    bool setsColor() const;
    /// The feature properties that it names, each once.
    QStringList variables() const;
    StyledFeatures evaluate(const FeatureTable& table) const;
    /// In the file's order. An entry that is undefined or fails for this feature is null.
    Properties meta(const FeatureTable& table, size_t row) const;

private:
    struct Parts;
    explicit Style(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}

    std::shared_ptr<const Parts> m_parts;
};

/// One boolean expression of the styling language. Immutable, cheap to copy and usable from several threads at once.
class Filter {
public:
    static Result<Filter> parse(const QString& expression);

    /// The feature properties that the filter names, each once.
    QStringList variables() const;
    /// Binds the columns once; the table must outlive the result. The predicate is callable from any thread, gives
    /// false for a missing value and throws a Failure on a type error.
    std::function<bool(size_t row)> bind(const FeatureTable& table) const;

private:
    struct Parts;
    explicit Filter(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}

    std::shared_ptr<const Parts> m_parts;
};

/// Expression text that reads the property of any name. A define of the same name hides a plain name.
QString propertyReference(const QString& name);
/// Expression text that evaluates to exactly this text, whatever it holds.
QString stringLiteral(const QString& text);

} // namespace tilescope
