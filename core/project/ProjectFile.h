#pragma once

#include "core/base/Result.h"
#include "core/project/Project.h"
#include "core/project/Quality.h"

namespace tilescope {

struct SavedProject {
    Project project;
    std::optional<Camera> camera;
    Quality quality;
};

bool isProjectFile(const QUrl& source);
/// The failure names the file.
Result<SavedProject> readProjectFile(const QString& path);
/// Atomic. Paths are written relative to the file, and secrets are left out. What could not be read again is refused.
Result<Done> writeProjectFile(const QString& path, const SavedProject& saved);

/// A digest of all the settings that shape the surface of these layers. It stays the same in a saved project.
QString stateOf(const Project& project, const QList<quint64>& layers);

std::optional<Quality::Shading> shadingNamed(const QString& name);
/// "none", or names with commas between them.
std::optional<Effects> parseEffects(const QString& text);
/// "off", or an ISO 8601 time, which is UTC unless it states a zone.
std::optional<Sun> parseSun(const QString& text);

} // namespace tilescope
