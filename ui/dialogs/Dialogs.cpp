#include "ui/dialogs/Dialogs.h"

#include "core/gis/MapService.h"
#include "core/project/Coordinates.h"
#include "core/project/Keychain.h"
#include "core/project/Secrets.h"
#include "core/source/OpenSource.h"
#include "ui/Viewport.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tilescope {
namespace {

constexpr const char* layerPatterns =
    "*.json *.3tz *.zip *.3dtiles *.b3dm *.i3dm *.pnts *.cmpt *.vctr *.glb *.gltf *.spz *.ply *.splat *.tif *.tiff *.xml *.geojson *.gpkg *.shp *.kml *.kmz *.dxf *.csv";

QLineEdit* addField(QFormLayout* form, const QString& label, const QString& text, const QString& example)
{
    auto* edit = new QLineEdit(text);
    edit->setPlaceholderText(example);
    edit->selectAll();
    form->addRow(label, edit);
    return edit;
}

/// Says what a project's file left out of the address, if that is still missing.
template <typename Owner>
void addSecretNote(QFormLayout* form, const Owner& owner, const QString& name)
{
    if (!lacksSecret(owner))
        return;
    form->addRow(plainLabel(
        Tr::tr(
            "The project was saved without this part of %1: %2. Add it below. It is kept in your keychain, and goes only to this server.")
            .arg(name, owner.withheld.names.join(' '))));
}

} // namespace

QString layerFilters()
{
    return Tr::tr("Tilesets, models, terrain, rasters and vectors") + " (" + layerPatterns + ')';
}

QString sourceFilters()
{
    return Tr::tr("Tilesets, models, terrain, rasters, vectors and projects") + " (" + layerPatterns + " *.tilescope)";
}

bool runForm(QDialog& dialog, QFormLayout* form, const std::function<void()>& accept)
{
    QLabel* error = plainLabel();
    error->setObjectName("error");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(error);
    form->addRow(buttons);
    dialog.setMinimumWidth(520);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const Result<Done> accepted = attempt(accept);
        accepted ? dialog.accept() : error->setText(accepted.failure().message);
    });
    return dialog.exec() == QDialog::Accepted;
}

std::optional<LayerSettings> askSource(QWidget* parent, Workspace& workspace, const LayerSettings& before)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(before.source.isEmpty() ? Tr::tr("Open URL") : Tr::tr("Change source"));
    auto* form = new QFormLayout(&dialog);
    addSecretNote(form, before, before.name);
    const QString shown =
        before.source.isLocalFile() ? displayName(before.source) : before.source.toString(QUrl::FullyEncoded);
    const QLineEdit* address = addField(form, Tr::tr("Address"), shown, "https://example.org/tileset.json, ion:12345");
    form->addRow(plainLabel(
        Tr::tr("A tileset, a terrain's layer.json, a WMS or WMTS, GeoJSON, or a template with {z}, {x} and {y}.")));
    auto* headers = new QPlainTextEdit;
    headers->setPlaceholderText("Authorization: Bearer …");
    headers->setTabChangesFocus(true);
    headers->setFixedHeight(4 * dialog.fontMetrics().height());
    for (const auto& [name, value] : before.headers)
        headers->appendPlainText(name + ": " + value);
    form->addRow(Tr::tr("Headers"), headers);
    form->addRow(plainLabel(
        Tr::tr("Headers are optional, one to a line. They go only to this server, and never into a project file. "
               "Keys for Cesium ion and Google are in the preferences.")));
    LayerSettings layer;
    const bool isAccepted = runForm(dialog, form, [&] {
        const QString typed = address->text().trimmed();
        layer = LayerSettings::forTyped(typed);
        const QUrl url = layer.source;
        if (typed.isEmpty() || !url.isValid() ||
            (url.isLocalFile() && !isTemplate(url) && !QFileInfo::exists(url.toLocalFile())))
            fail(Tr::tr("Type an address that begins with https://, http:// or ion:, or the path of a file."));
        if (url.scheme() == "ion" && workspace.scene().credentials().ionToken.isEmpty() &&
            workspace.scene().credentials().ionServer == Credentials().ionServer)
            editPreferences(&dialog, workspace);
        for (const QString& line : headers->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty())
                layer.headers.append(parseHeader(line));
        }
    });
    return isAccepted ? std::optional(layer) : std::nullopt;
}

void askLayerFromFile(QWidget* parent, Workspace& workspace)
{
    if (const QString path = askFileToOpen(parent, Tr::tr("Add layer"), layerFilters()); !path.isEmpty())
        workspace.addLayer(LayerSettings::forSource(sourceUrl(path)));
}

void askLayerFromUrl(QWidget* parent, Workspace& workspace)
{
    if (const std::optional<LayerSettings> layer = askSource(parent, workspace))
        workspace.addLayer(*layer);
}

std::optional<Basemap> askBasemap(QWidget* parent, const Basemap& before)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Basemap"));
    auto* form = new QFormLayout(&dialog);
    addSecretNote(form, before, Tr::tr("Basemap"));
    const QLineEdit* address =
        addField(form, Tr::tr("Template"), before.urlTemplate, "https://example.org/{z}/{x}/{y}.png");
    const QLineEdit* credit = addField(form, Tr::tr("Attribution"), before.credit, "© …");
    form->addRow(plainLabel(Tr::tr("Web Mercator tiles. For TMS, whose rows count from the south, write {-y}.")));
    if (!runForm(dialog, form, [&] { imageryAt(address->text().trimmed()); }))
        return std::nullopt;
    return Basemap{address->text().trimmed(), credit->text()};
}

void askForSecrets(QWidget* parent, Workspace& workspace, Project& project)
{
    Project answered;
    for (LayerSettings& layer : project.layers) {
        if (const auto typed = lacksSecret(layer) ? askSource(parent, workspace, layer) : std::nullopt) {
            layer.source = typed->source;
            layer.headers = typed->headers;
            answered.layers.append(layer);
        }
    }
    if (const auto typed = lacksSecret(project.basemap) ? askBasemap(parent, project.basemap) : std::nullopt)
        answered.basemap = project.basemap = {typed->urlTemplate, typed->credit, project.basemap.withheld};
    // Without a keychain, the question simply comes again the next time.
    (void)keepSecrets(answered);
}

Result<TypedPlace> typedPlaceIn(Viewport& viewport, const QString& text)
{
    const Scene& scene = viewport.workspace().scene();
    const double height = std::clamp(scene.ground().heightOf(viewport.anchorAhead()), -500.0, 9000.0);
    return parseCoordinate(text, scene.ground(), scene.readoutCrs(), height);
}

void flyToPlace(Workspace& workspace, const TypedPlace& place)
{
    const double ofData = workspace.scene().bounds().value_or(Volume::sphere({}, 5000)).radius() / 4;
    workspace.cameraControl().flyTo(Volume::sphere(place.position, std::min(ofData, place.hasHeight ? 40.0 : 300.0)));
}

void askWhereToGo(Viewport& viewport)
{
    Workspace& workspace = viewport.workspace();
    const Ground ground = workspace.scene().ground();
    const Crs* crs = workspace.scene().readoutCrs();
    const dvec3 here = viewport.anchorAhead();
    QDialog dialog(&viewport);
    dialog.setWindowTitle(Tr::tr("Go to coordinate"));
    auto* form = new QFormLayout(&dialog);
    const QLineEdit* typed = addField(form, Tr::tr("Coordinate"), readoutOf(here, ground, crs).plain, {});
    form->addRow(
        plainLabel(!ground.isGlobe ? Tr::tr("Type x and y. A value for z may follow.")
                   : crs && !crs->isGeographic()
                       ? Tr::tr("Easting and northing in %1, or degrees with N, S, E and W.").arg(crs->name())
                       : Tr::tr("Latitude first, as in 52.37, 4.89 or 52°22'12\"N 4°53'24\"E. A height may follow.")));
    runForm(dialog, form, [&] { flyToPlace(workspace, *typedPlaceIn(viewport, typed->text())); });
}

} // namespace tilescope
