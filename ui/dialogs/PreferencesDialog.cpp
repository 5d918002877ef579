#include "core/base/Platform.h"
#include "core/net/CacheSettings.h"
#include "core/project/Geocoder.h"
#include "core/project/Keychain.h"
#include "ui/Preferences.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace tilescope {
namespace {

void keepKeys(Workspace& workspace, const std::optional<QString>& ionToken, const std::optional<QString>& googleKey)
{
    saveKeys(&workspace, ionToken, googleKey, [&workspace](const Result<bool>& hasKeys) {
        if (!hasKeys)
            return emit workspace.informed(
                Tr::tr("The keys could not be saved in the keychain (%1). They stay in use until Tilescope closes.")
                    .arg(hasKeys.failure().message));
        Preferences preferences = Preferences::load();
        preferences.hasSavedKeys = *hasKeys;
        preferences.save();
    });
}

} // namespace

void editPreferences(QWidget* parent, Workspace& workspace)
{
    Preferences preferences = Preferences::load();
    const Credentials shown = workspace.scene().credentials();
    const Quality quality = workspace.viewer().display.quality;
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Preferences"));
    auto* form = new QFormLayout(&dialog);
    const auto addChoice = [&](const QString& label, const QStringList& choices, qsizetype current) {
        QComboBox* box = choiceBox(choices, [](int) {});
        box->setCurrentIndex(int(current));
        form->addRow(label, box);
        return box;
    };
    const auto addNumber = [&](const QString& label, double least, double most, int decimals, const QString& suffix,
                               double value) {
        QDoubleSpinBox* box = numberBox(least, most, decimals, suffix, [](double) {});
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const auto addText = [&](const QString& label, const QString& text, QLineEdit::EchoMode echo) {
        auto* edit = new QLineEdit(text);
        edit->setEchoMode(echo);
        form->addRow(label, edit);
        return edit;
    };
    const QStringList languages{"", "en", "de", "ja", "zh_CN"};
    const QComboBox* language =
        addChoice(Tr::tr("Language"), {Tr::tr("System default"), "English", "Deutsch", "日本語", "简体中文"},
                  std::max<qsizetype>(languages.indexOf(preferences.language), 0));
    const QComboBox* theme =
        addChoice(Tr::tr("Theme"), {Tr::tr("System default"), Tr::tr("Light", "a theme"), Tr::tr("Dark")},
                  int(preferences.theme));
    const QDoubleSpinBox* error =
        addNumber(Tr::tr("Largest screen-space error"), 0.1, 1000, 1, " px", quality.screenSpaceError);
    const auto addSwitch = [&](const QString& label, bool isOn) {
        QAbstractButton* box = checkBox(label, [](bool) {});
        box->setChecked(isOn);
        form->addRow({}, box);
        return box;
    };
    const QAbstractButton* suitsDetail =
        addSwitch(Tr::tr("More detail where the data looks coarse"), quality.suitsDetail);
    const bool hadEffects = quality.effects != Effects::none();
    const QAbstractButton* hasEffects = addSwitch(Tr::tr("Shadows, occlusion and smooth edges"), hadEffects);
    QDoubleSpinBox* pointSize = addNumber(Tr::tr("Point size"), 0, 64, 1, " px", quality.pointSize);
    pointSize->setSpecialValueText(Tr::tr("By spacing"));
    QDoubleSpinBox* memory = addNumber(Tr::tr("Memory budget"), 0, 1e6, 0, " MB", preferences.memoryMegabytes);
    memory->setSpecialValueText(Tr::tr("Automatic (%1)").arg(formatBytes(defaultMemoryBudget())));
    memory->setSingleStep(256);
    const QDoubleSpinBox* cache = addNumber(Tr::tr("Disk cache"), 1, 1e6, 0, " MB", double(savedCacheBytes() >> 20));
    form->addRow({}, textButton(Tr::tr("Clear the disk cache"), [&] {
                     workspace.sources().network.clearCache();
                     emit workspace.noted(Tr::tr("The disk cache is empty."));
                 }));
    QLineEdit* geocoder = addText(Tr::tr("Server for place names"), preferences.geocoder, QLineEdit::Normal);
    geocoder->setPlaceholderText(Tr::tr("Nominatim or Photon, such as %1").arg("https://photon.komoot.io/api"));
    const QLineEdit* ionServer = addText(Tr::tr("Cesium ion server"), shown.ionServer.toString(), QLineEdit::Normal);
    const QLineEdit* ionToken = addText(Tr::tr("Cesium ion token"), shown.ionToken, QLineEdit::Password);
    const QLineEdit* googleKey = addText(Tr::tr("Google Maps key"), shown.googleKey, QLineEdit::Password);
    const QAbstractButton* keepsKeys =
        addSwitch(Tr::tr("Keep these keys in the system keychain"), preferences.hasSavedKeys);
    const bool isAccepted = runForm(dialog, form, [&] {
        preferences.geocoder = geocoder->text().trimmed();
        if (!preferences.geocoder.isEmpty())
            checkGeocoder(preferences.geocoder);
        if (!QUrl(ionServer->text().trimmed()).scheme().startsWith("http"))
            fail(Tr::tr("The server's address must begin with https:// or http://."));
    });
    if (!isAccepted)
        return;

    if (std::exchange(preferences.language, languages[language->currentIndex()]) != languages[language->currentIndex()])
        emit workspace.informed(Tr::tr("The language changes the next time Tilescope starts."));
    applyTheme(preferences.theme = Theme(theme->currentIndex()));
    preferences.quality = {.screenSpaceError = error->value(),
                           .pointSize = float(pointSize->value()),
                           .suitsDetail = suitsDetail->isChecked()};
    if (!hasEffects->isChecked())
        preferences.quality.effects = Effects::none();
    preferences.memoryMegabytes = int(memory->value());
    preferences.ionServer = ionServer->text().trimmed();
    preferences.save();
    saveCacheBytes(qint64(cache->value()) << 20);
    workspace.sources().network.setCacheLimit(savedCacheBytes());
    workspace.sources().store.ledger()->budget = adoptMemoryBudget(size_t(preferences.memoryMegabytes) << 20);
    // The keychain may have answered while the dialog was open, so only what was edited is taken.
    Credentials credentials = workspace.scene().credentials();
    credentials.ionServer = QUrl(preferences.ionServer);
    const auto edited = [](const QLineEdit* field, const QString& before) {
        return field->text() == before ? std::nullopt : std::optional(field->text().trimmed());
    };
    const std::optional<QString> newIonToken = edited(ionToken, shown.ionToken);
    const std::optional<QString> newGoogleKey = edited(googleKey, shown.googleKey);
    credentials.ionToken = newIonToken.value_or(credentials.ionToken);
    credentials.googleKey = newGoogleKey.value_or(credentials.googleKey);
    workspace.document().setCredentials(credentials);

    // While the keychain is locked the fields are empty, which must not erase what it holds.
    if (keepsKeys->isChecked() && !preferences.hasSavedKeys)
        keepKeys(workspace, credentials.ionToken, credentials.googleKey);
    else if (keepsKeys->isChecked() && (newIonToken || newGoogleKey))
        keepKeys(workspace, newIonToken, newGoogleKey);
    else if (!keepsKeys->isChecked() && preferences.hasSavedKeys)
        keepKeys(workspace, QString(), QString());
    workspace.changeDisplay([&](Display& display) {
        display.quality.screenSpaceError = preferences.quality.screenSpaceError;
        display.quality.pointSize = preferences.quality.pointSize;
        display.quality.suitsDetail = preferences.quality.suitsDetail;
        if (hasEffects->isChecked() != hadEffects)
            display.quality.effects = preferences.quality.effects;
    });
}

} // namespace tilescope
