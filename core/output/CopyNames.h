#pragma once

#include <QString>

namespace tilescope {

// The names of a copy's files, from its top. None leads out of it, whatever a tileset says.

inline constexpr const char* topTilesetName = "tileset.json";

/// Of what a URI in the file of that name leads to. It is the URI's own path where that stays inside the copy.
QString nameInCopy(const QString& owner, const QString& uri);
/// Whether the URI leads to that name just as it is written.
bool leadsPlainlyTo(const QString& owner, const QString& uri, const QString& name);
/// From one file to another.
QString uriBetween(const QString& owner, const QString& name);
/// Eight hexadecimal digits.
QString tagOf(const QByteArray& text);

} // namespace tilescope
