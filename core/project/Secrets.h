#pragma once

#include "core/project/Project.h"

#include <QMap>

namespace tilescope {

// A project file leaves out what may be secret in an address, and says only that something is missing. The whole
// address goes to a keychain, under a key that only that same address can ask for.

/// A remote template as a project file has it. It is no URL until it is filled in, but its secrets sit in the same
/// places.
QString templateWithoutSecrets(const QString& urlTemplate);

/// What a project file is to say. The id is empty when nothing is left out.
Withheld withheldOf(const LayerSettings& layer);
Withheld withheldOf(const Basemap& basemap);

/// Whether its project file left something out that has not been put back.
bool lacksSecret(const LayerSettings& layer);
bool lacksSecret(const Basemap& basemap);

/// The keychain's entries for a project, by key.
QMap<QString, QString> secretsOf(const Project& project);
/// Puts back what the keychain has. read gives nothing for a key that it lacks.
void restoreSecrets(Project& project, const std::function<std::optional<QString>(const QString& key)>& read);

} // namespace tilescope
