#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <functional>
#include <optional>

namespace tilescope {

struct Project;

// The system's keychain, the only place where Tilescope stores a secret.

/// The keys of Cesium ion and Google. The callbacks run later, unless context is gone.
void readSavedKeys(QObject* context,
                   const std::function<void(const QString& ionToken, const QString& googleKey)>& done);
/// A key that is not given stays as the keychain has it. The entry is removed when both end up empty.
void saveKeys(QObject* context, const std::optional<QString>& ionToken, const std::optional<QString>& googleKey,
              const std::function<void(const Result<bool>& hasKeys)>& done);

/// These two wait, while the keychain may ask the user to unlock it.
std::optional<QString> readSecret(const QString& key);
/// Stores what the project's file leaves out.
Result<Done> keepSecrets(const Project& project);

} // namespace tilescope
