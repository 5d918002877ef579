#include "core/base/Limits.h"
#include "core/geo/MapGrid.h"
#include "render/export/PdfSink.h"
#include "render/export/VideoFile.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/dialogs/ExportJob.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPageSize>
#include <QProgressBar>
#include <QPushButton>

namespace tilescope {
namespace {

constexpr QSize previewSize(440, 300);
constexpr qint64 mostClipboardPixels = 8192 * 8192;

constexpr std::array papers{QPageSize::A4, QPageSize::A3,     QPageSize::A2,
                            QPageSize::A1, QPageSize::Letter, QPageSize::Tabloid};
/// The presets before the papers.
constexpr int pixelPresets = 5;

/// Shows progress until the job is done. Closing it cancels the job.
void runWithProgress(Viewport& viewport, ExportJob job)
{
    auto* dialog = new QDialog(&viewport);
    dialog->setObjectName("exportProgress");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Export screenshot"));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Export screenshot"));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(Tr::tr("Loading and drawing the finished view…")));
    layout->addWidget(bar);
    layout->addLayout(row({nullptr, textButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); })}));
    dialog->setMinimumWidth(340);
    // The window may have drawn a bookmark's scenario meanwhile.
    QObject::connect(dialog, &QObject::destroyed, &viewport.workspace(), &Workspace::displayChanged,
                     Qt::QueuedConnection);
    job.onProgress = [bar, ticket = viewport.workspace().exportTicket()](double share) {
        bar->setValue(int(100 * share));
    };
    const QList<Shot> shots = job.video.isEmpty() ? job.shots : QList<Shot>(1, {.path = job.video});
    job.onDone = [dialog, &workspace = viewport.workspace(), shots](const Result<QImage>& image,
                                                                    const QString& shortfall) {
        dialog->accept();
        if (!image)
            return emit workspace.failed(image.failure().message);
        if (!image->isNull())
            QApplication::clipboard()->setImage(*image);
        const QString done =
            !image->isNull() ? Tr::tr("The picture is on the clipboard.")
            : shots.size() == 1
                ? Tr::tr("Saved %1.").arg(shots.first().path)
                : Tr::tr("Saved %1 and %Ln more picture(s).", nullptr, int(shots.size() - 1)).arg(shots.first().path);
        shortfall.isEmpty() ? emit workspace.noted(done) : emit workspace.failed(done + ' ' + shortfall);
    };
    job.start(viewport, dialog);
    dialog->open();
}

QSize deviceSizeOf(const Viewport& viewport)
{
    return viewport.size() * viewport.devicePixelRatio();
}

class ExportDialog : public QDialog {
public:
    explicit ExportDialog(Viewport& viewport)
        : QDialog(&viewport), m_viewport(viewport), m_workspace(viewport.workspace())
    {
        setObjectName("exportDialog");
        setWindowTitle(Tr::tr("Export screenshot"));
        m_preview->setFixedSize(previewSize);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFrameShape(QFrame::StyledPanel);
        m_preview->setAccessibleName(Tr::tr("Preview"));
        m_legend->setChecked(true);
        m_measurements->setChecked(true);
        for (const QPageSize::PageSizeId paper : papers)
            m_presets->addItem(QPageSize::name(paper));
        showValue(m_density, 300);
        connect(m_title, &QLineEdit::editingFinished, this, [this] { updatePreview(); });
        m_bookmarks->setEnabled(!m_workspace.project().bookmarks.isEmpty());
        m_worldFile->setChecked(isMap());
        m_presets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_worldFile->setToolTip(Tr::tr("Available after View > Map view, for a single picture."));
        m_supersampling->setCurrentIndex(m_workspace.viewer().display.smoothsEdges() ? 1 : 0);

        QFormLayout* form = m_form;
        form->addRow(Tr::tr("Size"), m_presets);
        form->addRow(Tr::tr("Orientation"), m_orientation);
        form->addRow(Tr::tr("Resolution"), m_density);
        form->addRow(Tr::tr("Width"), m_width);
        form->addRow(Tr::tr("Height", "of a picture"), m_height);
        form->addRow(Tr::tr("Supersampling"), m_supersampling);
        form->addRow(Tr::tr("Title"), m_title);
        for (QAbstractButton* box :
             {m_legend, m_scaleBar, m_northArrow, m_credits, m_measurements, m_transparent, m_bookmarks, m_worldFile})
            form->addRow(box);
        usePreset();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        buttons->addButton(m_copy, QDialogButtonBox::ActionRole);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { save(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QBoxLayout* columns = row({m_preview});
        columns->setSpacing(14);
        columns->addLayout(form);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(columns);
        layout->addWidget(buttons);
    }

private:
    bool isMap() const { return isTopDown(m_workspace.camera(), m_workspace.scene().ground()); }

    ExportJob job(const QString& path = {}) const
    {
        const Overlay overlay{.measurements = m_measurements->isChecked(),
                              .legend = m_legend->isChecked(),
                              .scaleBar = m_scaleBar->isChecked(),
                              .allCredits = m_credits->isChecked(),
                              .title = m_title->text().trimmed(),
                              .northArrow = m_northArrow->isChecked()};
        return {{{m_workspace.camera(), path}},
                {.size = {int(m_width->value()), int(m_height->value())},
                 .supersampling = m_supersampling->currentIndex() + 1,
                 .dotsPerInch = isPaper() ? m_density->value() : 0,
                 .overlay = overlay,
                 .isTransparent = m_transparent->isChecked()}};
    }

    bool isPaper() const { return m_presets->currentIndex() >= pixelPresets; }

    QSize presetSize() const
    {
        const auto index = size_t(m_presets->currentIndex());
        const QSize window = deviceSizeOf(m_viewport);
        if (!isPaper())
            return std::array{window, window * 2, QSize(1920, 1080), QSize(3840, 2160), QSize(6000, 4000)}[index];
        const QSizeF upright = QPageSize::size(papers[index - pixelPresets], QPageSize::Millimeter);
        m_density->setMaximum(std::floor(limits::imageSide * millimetresPerInch / upright.height()));
        return pictureSizeOn(m_orientation->currentIndex() == 0 ? upright.transposed() : upright, m_density->value());
    }

    void usePreset()
    {
        // A page has what every map has, until the user takes it off.
        if (isPaper() && !std::exchange(m_hasBeenPaper, true)) {
            for (QAbstractButton* box : {m_scaleBar, m_northArrow, m_credits})
                box->setChecked(true);
        }
        for (QWidget* field : QWidgetList{m_orientation, m_density, m_width, m_height})
            m_form->setRowVisible(field, isPaper() != (field == m_width || field == m_height));
        adjustSize();
        const QSize size = presetSize();
        showValue(m_width, size.width());
        showValue(m_height, size.height());
        updatePreview();
    }

    void updatePreview()
    {
        m_worldFile->setEnabled(isMap() && !m_bookmarks->isChecked());
        ExportJob small = job();
        const QSize full = small.options.size;
        const double fullRatio = automaticPixelRatio(small.options);
        m_copy->setEnabled(qint64(full.width()) * full.height() <= mostClipboardPixels);
        small.options.size = full.scaled(previewSize * devicePixelRatio(), Qt::KeepAspectRatio).expandedTo({1, 1});
        small.options.supersampling = 2;
        small.options.pixelRatio = small.options.size.width() * fullRatio / full.width();
        small.options.dotsPerInch *= double(small.options.size.width()) / full.width();
        small.onDone = [this](const Result<QImage>& image, const QString&) {
            QPixmap pixmap = image ? QPixmap::fromImage(*image) : QPixmap();
            pixmap.setDevicePixelRatio(devicePixelRatio());
            m_preview->setPixmap(pixmap);
        };
        m_previewOwner = std::make_unique<QObject>();
        small.start(m_viewport, m_previewOwner.get());
    }

    void save()
    {
        const QString images = "PNG (*.png);;JPEG (*.jpg *.jpeg);;TIFF (*.tif *.tiff);;WebP (*.webp)";
        const QString filters = isPaper() ? "PDF (*.pdf);;" + images : images + ";;PDF (*.pdf)";
        const QString path =
            askFileToSave(this, Tr::tr("Export screenshot"), filters, isPaper() ? "map" : "screenshot");
        if (path.isEmpty())
            return;
        ExportJob files = job(path);
        files.options.worldFile = m_worldFile->isChecked() && m_worldFile->isEnabled() && !isPdfFileName(path);
        if (m_bookmarks->isChecked())
            files.shots = shotsOf(m_workspace.project().bookmarks, path);
        run(files);
    }

    void run(const ExportJob& chosen)
    {
        m_previewOwner.reset();
        accept();
        runWithProgress(m_viewport, chosen);
    }

    QAbstractButton* option(const QString& text)
    {
        return checkBox(text, [this](bool) { updatePreview(); });
    }

    Viewport& m_viewport;
    Workspace& m_workspace;
    QLabel* m_preview = plainLabel();
    QComboBox* m_presets =
        choiceBox({Tr::tr("Same as the view"), Tr::tr("Twice the view"), "1920 × 1080", "3840 × 2160", "6000 × 4000"},
                  [this](int) { usePreset(); });
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_orientation = choiceBox({Tr::tr("Landscape"), Tr::tr("Portrait")}, [this](int) { usePreset(); });
    QDoubleSpinBox* m_density = numberBox(50, 1200, 0, " dpi", [this](double) { usePreset(); });
    QLineEdit* m_title = new QLineEdit;
    QAbstractButton* m_northArrow = option(Tr::tr("North arrow"));
    QAbstractButton* m_measurements = option(Tr::tr("Measurements"));
    bool m_hasBeenPaper = false;
    QDoubleSpinBox* m_width = numberBox(1, limits::imageSide, 0, " px", [this](double) { updatePreview(); });
    QDoubleSpinBox* m_height = numberBox(1, limits::imageSide, 0, " px", [this](double) { updatePreview(); });
    QComboBox* m_supersampling = choiceBox({Tr::tr("None"), "2 × 2", "3 × 3", "4 × 4"}, [](int) {});
    QAbstractButton* m_transparent = option(Tr::tr("Transparent background"));
    QAbstractButton* m_legend = option(Tr::tr("Legend"));
    QAbstractButton* m_scaleBar = option(Tr::tr("Scale bar"));
    QAbstractButton* m_credits = option(Tr::tr("Copyright notices"));
    QAbstractButton* m_bookmarks = option(Tr::tr("One file for each bookmark"));
    QAbstractButton* m_worldFile = option(Tr::tr("World file, for GIS"));
    QAbstractButton* m_copy = textButton(Tr::tr("Copy to clipboard"), [this] { run(job()); });
    std::unique_ptr<QObject> m_previewOwner;
};

} // namespace

void exportScreenshot(Viewport& viewport)
{
    auto* dialog = new ExportDialog(viewport);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void exportTour(Viewport& viewport)
{
    const QString path =
        askFileToSave(&viewport, Tr::tr("Export the tour as a video…"), "MP4 (*.mp4);;WebM (*.webm)", "tour");
    if (path.isEmpty())
        return;
    const Tour tour{viewport.workspace().project().bookmarks, viewport.workspace().scene().ground()};
    runWithProgress(viewport, {shotsOf(tour, VideoFile::framesPerSecond),
                               {.size = deviceSizeOf(viewport),
                                .pixelRatio = viewport.devicePixelRatio(),
                                .overlay = {.legend = true, .allCredits = true}},
                               path});
}

void copyScreenshot(Viewport& viewport)
{
    runWithProgress(
        viewport,
        {{{viewport.workspace().camera(), {}}},
         {.size = deviceSizeOf(viewport), .pixelRatio = viewport.devicePixelRatio(), .overlay = {.legend = true}}});
}

} // namespace tilescope
