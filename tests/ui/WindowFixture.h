#pragma once

#include "core/io/OutputFile.h"
#include "core/sample/SampleTown.h"
#include "tests/support/TestServer.h"
#include "ui/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace tilescope {

/// Serves the sample town, and 404 for paths that contain the given text.
inline TestServer::Handler townHandler(const QString& missing = "nothing")
{
    return [missing, town = sampleTown()](const TestServer::Request& request) {
        const auto bytes = attempt([&] { return town->read(request.path().mid(1)); });
        return bytes && !request.path().contains(missing) ? TestServer::Response{.body = bytes->toByteArray()}
                                                          : TestServer::Response{.status = 404};
    };
}

/// The real window, driven as a user would drive it.
class WindowFixture {
public:
    static constexpr int patienceMs = 60'000;

    explicit WindowFixture(size_t budget = size_t(1) << 30) : workspace({.firstRetryMs = 1, .retries = 1}, budget)
    {
        window.resize(1100, 640);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("the window did not appear");
    }

    /// Call it before the application exists.
    static void prepare()
    {
        QSurfaceFormat::setDefaultFormat(viewportFormat());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QCoreApplication::setOrganizationName("TilescopeTests");
    }

    Viewport& viewport() const { return window.viewport(); }
    QPoint center() const { return viewport().rect().center(); }

    bool rests() const
    {
        QTest::qWait(20);
        return QTest::qWaitFor([this] { return viewport().isAtRest(); }, patienceMs);
    }
    bool open(const QUrl& source)
    {
        window.openAlone(LayerSettings::forSource(source));
        return rests();
    }
    /// Looks straight down at the sample's town hall, whose ridge runs through the middle of the view.
    bool lookAtTownHall(double height = 120)
    {
        const Geodetic site{5.35, 52.75, 0};
        Camera camera{.position = wgs84::toCartesian(site) + wgs84::eastNorthUp(site) * dvec3(-26, -96, height)};
        camera.orient(wgs84::eastNorthUp(site), {});
        workspace.cameraControl().setCamera(camera);
        return rests();
    }

    void trigger(const char* action) const { window.findChild<QAction*>(action)->trigger(); }
    bool click(const QPoint& at) const
    {
        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, at);
        return rests();
    }
    bool drag(const QPoint& from, const QPoint& to, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(&viewport(), button, {}, from);
        QTest::mouseMove(&viewport(), to);
        QTest::mouseRelease(&viewport(), button, {}, to);
        return rests();
    }
    QImage picture() const { return viewport().grabFramebuffer(); }
    QString message() const
    {
        return window.findChild<QLabel*>("message")->isVisible() ? window.findChild<QLabel*>("message")->text()
                                                                 : QString();
    }

    QWidget* panel(const char* name)
    {
        window.showPanel(name);
        QTest::qWait(20);
        return window.findChild<QDockWidget*>(name);
    }

    static void press(QWidget* parent, const QString& text)
    {
        for (QAbstractButton* button : parent->findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == text)
                return button->click();
        }
        qFatal("there is no button \"%s\"", qPrintable(text));
    }

    static void choose(QComboBox* box, const QString& text)
    {
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

    /// The control that a form's label names.
    template <typename Control>
    static Control* field(QWidget* parent, const QString& label)
    {
        for (const QLabel* candidate : parent->findChildren<QLabel*>()) {
            if (candidate->text() == label && candidate->buddy())
                return qobject_cast<Control*>(candidate->buddy());
        }
        qFatal("there is no field \"%s\"", qPrintable(label));
    }

    static QString valueIn(QWidget* parent, const QString& name)
    {
        const QList<QTreeWidgetItem*> items = parent->findChild<QTreeWidget*>()->findItems(name, Qt::MatchRecursive);
        return items.isEmpty() ? QString() : items.first()->text(1);
    }

    /// Answers the next dialog of this kind, once it is open.
    template <typename Dialog>
    void onDialog(const std::function<void(Dialog&)>& answer)
    {
        auto* timer = new QTimer(&window);
        QObject::connect(timer, &QTimer::timeout, &window, [timer, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                answer(*dialog);
            }
        });
        timer->start(10);
    }
    /// Answers the next file dialog, and returns the path.
    QString chooseFile(const QString& name)
    {
        onDialog<QFileDialog>([path = folder.filePath(name)](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
        return folder.filePath(name);
    }
    QByteArray read(const QString& name) const
    {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    QString write(const QString& name, const QByteArray& bytes) const
    {
        *writeAtomically(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    Workspace workspace;
    MainWindow window{workspace};
};

} // namespace tilescope
