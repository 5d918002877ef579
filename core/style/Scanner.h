#pragma once

#include "core/style/Node.h"

namespace tilescope::style {

/// The one built-in variable. Time stands still in Tilescope, so it is 0.
constexpr QStringView tilesetTime = u"tiles3d_tileset_time";

/// Reads the words, numbers and strings of an expression. Every error is a thrown Failure.
class Scanner {
public:
    Scanner(const QString& text, const QString& key) : m_text(text), m_place{key} {}

    /// These skip white space first.
    Place place();
    QChar peek();
    bool atEnd();
    bool accept(QStringView token);
    void expect(QStringView token);
    QString identifier();
    double number();
    /// A name inside ${}, which may hold anything but dots, brackets and braces.
    QString bareName();
    /// Reads the opening quote of a string, or gives a null character.
    QChar acceptQuote();

    /// Appends a string's characters to out. True after the closing quote; false before a "${" if stopAtVariable.
    bool readString(QChar quote, bool stopAtVariable, QString& out);
    [[noreturn]] void unexpected(const QString& wanted);

private:
    QStringView rest() const { return m_text.sliced(m_place.position); }
    template <typename Predicate>
    QStringView takeWhile(Predicate predicate);
    void readEscape(QString& out);

    QStringView m_text;
    Place m_place;
};

[[noreturn]] void failAt(const Place& place, const QString& cause);

} // namespace tilescope::style
