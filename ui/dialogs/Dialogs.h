#pragma once

#include "core/project/Coordinates.h"
#include "ui/Workspace.h"

class QDialog;
class QFormLayout;

namespace tilescope {

class Viewport;

/// For a file dialog. A source is a layer or a project.
QString layerFilters();
QString sourceFilters();

/// These give nothing when cancelled.
std::optional<LayerSettings> askSource(QWidget* parent, Workspace& workspace, const LayerSettings& before = {});
std::optional<Basemap> askBasemap(QWidget* parent, const Basemap& before);

/// These add it to the project.
void askLayerFromFile(QWidget* parent, Workspace& workspace);
void askLayerFromUrl(QWidget* parent, Workspace& workspace);
/// Asks for what the project's file left out and the keychain lacks, and keeps the answers there.
void askForSecrets(QWidget* parent, Workspace& workspace, Project& project);

void askWhereToGo(Viewport& viewport);
/// Without a typed height, it is as high as what the view looks at.
Result<TypedPlace> typedPlaceIn(Viewport& viewport, const QString& text);
void flyToPlace(Workspace& workspace, const TypedPlace& place);
void editPreferences(QWidget* parent, Workspace& workspace);
/// Opens the dialog; the export goes on after it closes.
void exportScreenshot(Viewport& viewport);
/// Asks for a file, and writes the tour of the bookmarks into it.
void exportTour(Viewport& viewport);
/// The view as it is, to the clipboard.
void copyScreenshot(Viewport& viewport);

/// These work on the current layer: all of it, a polygon that may be empty, or its selected features. They open a
/// dialog beside which the window goes on.
void askToCopy(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon);
void askToExtract(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon);

/// Adds OK and Cancel and runs the dialog. It stays open, with the message, for as long as accept throws a Failure.
bool runForm(QDialog& dialog, QFormLayout* form, const std::function<void()>& accept);

} // namespace tilescope
