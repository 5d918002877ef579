#include "ui/Preferences.h"

#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace tilescope {
namespace {

constexpr qsizetype mostRecent = 10;

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences preferences{settings.value("language").toString(),
                            Theme(std::clamp(settings.value("theme").toInt(), 0, 2))};
    preferences.quality.screenSpaceError = std::clamp(settings.value("view/screenSpaceError", 16).toDouble(), 0.1, 1e3);
    preferences.quality.pointSize = std::clamp(settings.value("view/pointSize").toFloat(), 0.0F, 64.0F);
    // Earlier settings state an error even where the user never chose one.
    preferences.quality.suitsDetail =
        settings.value("view/autoDetail", preferences.quality.screenSpaceError == Quality().screenSpaceError).toBool();
    if (!settings.value("view/effects", true).toBool())
        preferences.quality.effects = Effects::none();
    preferences.memoryMegabytes = std::max(settings.value("memory/megabytes").toInt(), 0);
    preferences.ionServer = settings.value("ion/server").toString();
    preferences.geocoder = settings.value("search/geocoder").toString();
    preferences.hasSavedKeys = settings.value("keychain/used").toBool();
    preferences.recent = settings.value("recent").toStringList();
    return preferences;
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("language", language);
    settings.setValue("theme", int(theme));
    settings.setValue("view/screenSpaceError", quality.screenSpaceError);
    settings.setValue("view/pointSize", double(quality.pointSize));
    settings.setValue("view/autoDetail", quality.suitsDetail);
    settings.setValue("view/effects", !quality.isPlain());
    settings.setValue("memory/megabytes", memoryMegabytes);
    settings.setValue("ion/server", withoutSecrets(QUrl(ionServer)).toString());
    settings.setValue("search/geocoder", geocoder);
    settings.setValue("keychain/used", hasSavedKeys);
    settings.setValue("recent", recent);
}

void Preferences::remember(const QUrl& source)
{
    if (source.scheme() == "sample")
        return;
    const QString entry = source.isLocalFile() ? source.toLocalFile() : withoutSecrets(source).toString();
    Preferences preferences = load();
    preferences.recent.removeAll(entry);
    preferences.recent = (QStringList(entry) + preferences.recent).mid(0, mostRecent);
    preferences.save();
}

void installTranslations(const QString& language)
{
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    QLocale::setDefault(locale);
    // English is always installed, and Qt might go on to the user's second language.
    if (QLocale(locale.uiLanguages().value(0)).language() == QLocale::English)
        return;
    for (const auto& [name, folder] :
         {std::pair<QString, QString>("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"tilescope", ":/translations"}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace tilescope
