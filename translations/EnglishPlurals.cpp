#include <QCoreApplication>
#include <QTranslator>

namespace {

/// Without it, counts read "1 file(s)". A language that is installed later takes precedence.
void installEnglishPlurals()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/tilescope_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)
