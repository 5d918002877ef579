#pragma once

#include "core/project/Fields.h"
#include "core/style/Style.h"

namespace tilescope {

/// The text of a style that parses. The failure names the file.
inline Result<QString> readStyleFile(const QString& path)
{
    return readUserFile(path, [](const QByteArray& text) {
        *Style::parse(text);
        return QString::fromUtf8(text);
    });
}

} // namespace tilescope
