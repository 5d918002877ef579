#pragma once

#include "core/net/Access.h"
#include "core/project/ProjectFile.h"
#include "ui/Theme.h"

namespace tilescope {

/// What the window remembers, apart from its layout. It never holds a secret.
struct Preferences {
    QString language; ///< Such as "de"; empty follows the system.
    Theme theme = Theme::System;
    Quality quality;
    int memoryMegabytes = 0; ///< 0 is chosen from the machine.
    QString ionServer;
    QString geocoder;          ///< Empty until the user chooses one.
    bool hasSavedKeys = false; ///< Whether the keychain is worth asking, which may prompt the user.
    QStringList recent;

    static Preferences load();
    void save() const;
    /// Puts a source or project first among the recent ones, without its secrets. The sample is always listed.
    static void remember(const QUrl& source);
};

/// Installs the translations for a language, or for the system's.
void installTranslations(const QString& language);

} // namespace tilescope
