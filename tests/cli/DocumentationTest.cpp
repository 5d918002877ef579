#include "core/store/Loader.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"
#include "tests/support/TestServer.h"

#include <QRegularExpression>
#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const QDir project(TILESCOPE_SOURCE_DIR);
const QStringList commands{"render",  "pick",   "bench", "info",   "features", "heights", "check",
                           "profile", "volume", "sight", "raster", "contours", "copy",    "extract"};

QStringList pages()
{
    QStringList names{"README.md"};
    for (const QString& name : QDir(project.filePath("docs")).entryList({"*.md"}))
        names.append("docs/" + name);
    return names;
}

QString textOfPage(const QString& name)
{
    return contentsOf(project.filePath(name));
}

} // namespace

/// Runs the examples. A block that opens with ```LANGUAGE title="NAME" is a file that they can use, and example.com is
/// a server that holds the sample town and a basemap.
class DocumentationTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    Sources m_sources;
    TestServer m_server{[this](const TestServer::Request& request) {
        if (request.path().endsWith(".png"))
            return TestServer::Response{request.path().endsWith("/0/0/0.png") ? 200 : 404, pngOf(mosaic(8, 1))};
        const auto file = attempt([&] {
            return m_sources.files.read(
                resolveUri(m_sources.files.read(QUrl("sample:town")).url, request.path().mid(1)));
        });
        return file ? TestServer::Response{200, file->bytes.toByteArray()} : TestServer::Response{404};
    }};

private slots:
    void initTestCase()
    {
        const QRegularExpression file(R"-(```\w+ title="(.+?)"\n(.*?)```)-",
                                      QRegularExpression::DotMatchesEverythingOption);
        for (const QString& page : pages()) {
            for (const QRegularExpressionMatch& match : file.globalMatch(textOfPage(page)))
                m_folder.write(match.captured(1), match.captured(2).toUtf8());
        }
    }

    void runsEveryExample_data()
    {
        QTest::addColumn<QString>("line");
        const QRegularExpression block("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression command("^(?:\\./)?(?:build/)?(tilescope (?:" + commands.join('|') + ") .*)",
                                         QRegularExpression::MultilineOption);
        int count = 0;
        for (const QString& page : pages()) {
            for (const QRegularExpressionMatch& lines : block.globalMatch(textOfPage(page))) {
                for (const QRegularExpressionMatch& match : command.globalMatch(lines.captured(1).remove("\\\n")))
                    QTest::addRow("%s %d", qPrintable(page), ++count) << match.captured(1);
            }
        }
        QVERIFY(count >= commands.size());
    }
    void runsEveryExample()
    {
        QFETCH(QString, line);
        line.replace(QRegularExpression("https?://([a-z]+\\.)*example\\.(com|org)/"), m_server.url().toString());
        const QRegularExpression elsewhere("://(?!127\\.0\\.0\\.1:)|\\bion:|\\bosm\\b");
        QVERIFY2(!line.contains(elsewhere), qPrintable("an example may reach only example.com: " + line));
        const ProgramRun result = runShell(m_folder.path(), line);
        // Some commands say there what they wrote, or what their result rests on.
        const bool isQuiet =
            QString(result.err).remove(QRegularExpression(".*(Without data|to copy:|Wrote |Triangles:).*\n")).isEmpty();
        QVERIFY2(result.status == 0 && isQuiet, line.toUtf8() + '\n' + result.err);
    }

    void listsEveryOption()
    {
        const QString page = textOfPage("docs/command-line.md");
        for (const QString& command : commands) {
            const ProgramRun help = runShell(m_folder.path(), "tilescope " + command + " --help");
            COMPARE_STATUS(help, 0);
            QVERIFY(help.out.startsWith("Usage: tilescope " + command.toUtf8()));
            for (const QRegularExpressionMatch& option : QRegularExpression("--[a-z-]+").globalMatch(QString(help.out)))
                QVERIFY2(page.contains(option.captured()), qPrintable(option.captured()));
        }
    }
};

QTEST_GUILESS_MAIN(DocumentationTest)
#include "DocumentationTest.moc"
