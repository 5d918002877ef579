#include "core/analysis/FeatureBounds.h"
#include "core/analysis/FeatureExport.h"
#include "core/analysis/Phrases.h"
#include "core/base/Limits.h"
#include "core/io/OutputFile.h"
#include "core/project/Classify.h"
#include "ui/BackgroundTask.h"
#include "ui/ViewInput.h"
#include "ui/docks/FeatureTableModel.h"
#include "ui/docks/Panel.h"
#include "ui/docks/TableColumns.h"
#include "ui/widgets/FileDialogs.h"

#include <QComboBox>
#include <QHeaderView>
#include <QJsonDocument>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

namespace tilescope {
namespace {

/// Naming more features than this takes long enough to leave the window's thread.
constexpr size_t mostMarkedAtOnce = 500;
constexpr int batchMs = 400;

/// Measuring more would hold up the window.
constexpr int fittedColumns = 24;

/// Of the budget. The view keeps the rest.
constexpr double mostShareOfBudget = 0.5;

/// What the rows depend on.
struct Subject {
    quint64 layer = 0;
    Overrides overrides;
    std::shared_ptr<const JoinedTable> joined;
    QList<dvec3> area;
    uint64_t placement = 0; ///< It matters only for an area.

    bool operator==(const Subject&) const = default;
};

class TablePanel : public Panel {
public:
    TablePanel(Workspace& workspace, ViewInput& input) : Panel(workspace)
    {
        m_view->setModel(m_model);
        m_view->setAccessibleName(Tr::tr("Attribute table"));
        m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_view->setWordWrap(false);
        m_view->setTabKeyNavigation(false);
        m_view->verticalHeader()->hide();
        m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
        QHeaderView* header = m_view->horizontalHeader();
        header->setStretchLastSection(true);
        header->setResizeContentsPrecision(0);
        header->setHighlightSections(false);

        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->setSortIndicator(-1, Qt::AscendingOrder);
        header->setSortIndicatorShown(true);
        header->setSortIndicatorClearable(true);
        setEmptyHint(m_view,
                     Tr::tr("The features of the current layer show here, including those that are not loaded."));
        for (const auto& [edit, hint] : {std::pair(m_search, Tr::tr("Search any value")),
                                         std::pair(m_where, Tr::tr("Filter, such as ${height} > 30"))}) {
            edit->setPlaceholderText(hint);
            edit->setAccessibleName(hint);
            edit->setClearButtonEnabled(true);
            connect(edit, &QLineEdit::textChanged, &m_typingTimer, qOverload<>(&QTimer::start));
        }
        m_key->setAccessibleName(Tr::tr("Whether the export merges rows that share a value"));
        m_key->setToolTip(Tr::tr("Whether the export merges rows that share a value"));
        m_key->setMinimumContentsLength(14);
        m_status->setObjectName("tableStatus");
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->addLayout(
            row({m_search, m_where,
                 iconButton("polygon", Tr::tr("Select by polygon"), [&input] { input.setTool(ToolKind::SelectArea); }),
                 m_clearArea, m_key, m_export}));
        m_layout->addWidget(m_view);
        m_columns = new TableColumns(workspace, *m_view, *m_model);
        m_layout->addWidget(m_columns);
        QBoxLayout* bottom = row({m_status, m_stop});
        bottom->setStretch(0, 1);
        m_layout->addLayout(bottom);

        m_typingTimer.setSingleShot(true);
        m_typingTimer.setInterval(200);
        connect(&m_typingTimer, &QTimer::timeout, this, [this] {
            shareFilter();
            relist();
        });
        connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int section) {
            m_sortedBy = section < 0 ? std::nullopt : std::optional(m_model->listing().columns.value(section));
            relist();
        });
        connect(&workspace, &Workspace::searchWanted, this, [this](const QString& text) {
            m_search->setText(text);
            m_goesToMatch = true;
            relist();
        });
        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::showSelection);
        connect(m_search, &QLineEdit::returnPressed, this, [this] { m_view->selectRow(0); });
        connect(&workspace, &Workspace::layersChanged, this, [this] { m_scanned.reset(); });
        connect(&workspace, &Workspace::pickChanged, &m_marker, &BackgroundTask::cancel);
        connect(&workspace, &Workspace::pickChanged, this, &TablePanel::selectPicked);
        follow({&Workspace::projectChanged, &Workspace::areaChanged});
    }

private:
    /// The layer's style holds the one filter, which the view, the Style panel and this table share.
    void takeFilterOf(const LayerSettings& settings)
    {
        const QJsonObject style = QJsonDocument::fromJson(settings.style.toUtf8()).object();
        const QJsonObject filter{{"show", style["show"]}, {"defines", style["defines"]}};
        if (std::exchange(m_filter, std::pair(settings.id, filter)) == std::pair(settings.id, filter))
            return;
        const bool isPlain = !style.contains("show") || (style["show"].isString() && !style.contains("defines"));
        const Result<Style> parsed = Style::parse(QJsonDocument(filter).toJson());
        m_shownBy = isPlain || !parsed ? std::nullopt : std::optional(*parsed);
        m_where->setEnabled(isPlain);
        if (const QString text = isPlain ? style["show"].toString() : Tr::tr("The style's JSON");
            m_where->text().trimmed() != text)
            m_where->setText(text);
        m_typingTimer.start();
    }

    void shareFilter()
    {
        const QString typed = m_where->text().trimmed();
        const Layer* layer = m_workspace.currentLayer();
        if (!m_where->isEnabled() || !layer || layer->settings().id != m_filter.first ||
            typed == m_filter.second.value("show").toString() || (!typed.isEmpty() && !Filter::parse(typed)))
            return;
        m_where->setModified(false);
        m_workspace.document().editLayer(
            Tr::tr("Filter"), [&](LayerSettings& settings) { settings.style = withFilter(settings.style, typed); },
            "filter");
    }

    void refresh() override
    {
        const Layer* layer = m_workspace.currentLayer();
        takeFilterOf(layer ? layer->settings() : LayerSettings());
        setEnabled(layer || m_exporter.isRunning());
        m_clearArea->setEnabled(!m_workspace.selection().area().isEmpty());
        Subject wanted{.area = m_workspace.selection().area()};
        if (layer && layer->isSettled()) {
            wanted.layer = layer->settings().id;
            wanted.joined = layer->settings().joined;
            wanted.overrides = layer->dataset()->overrides;
            wanted.placement = wanted.area.isEmpty() ? 0 : layer->georeference().id;
        }
        if (std::exchange(m_scanned, wanted) == wanted)
            return;
        m_blocks.clear();
        m_lister.cancel();
        m_marker.cancel();
        m_finder.cancel();
        m_model->setListing({});
        m_columns->refresh(false);
        stopScanning({});
        if (wanted.layer)
            startScanning(*layer);
    }

    FeatureScan scanOfArea() const
    {
        return {.query = {.area = m_workspace.selection().area(), .ground = m_workspace.scene().ground()}};
    }

    /// Runs a scan on the task's thread, and says what it lacks: nothing when it is whole.
    QString runScan(FeatureScan& scan, const Target& target, BackgroundTask::Channel& channel,
                    const std::function<void()>& onBatch)
    {
        size_t missed = 0;
        QElapsedTimer sinceShown;
        sinceShown.start();
        scan.onMissed = [&](const Problem&) { ++missed; };
        scan.onProgress = [&](const ScanQuery::Progress& progress) {
            if (sinceShown.elapsed() > batchMs && sinceShown.restart()) {
                channel.post([this, progress] { showStatus(filesRead(progress.done) + "…"); });
                onBatch();
            }
            return !channel.isCancelled();
        };
        const Result<bool> finished = scan.run(m_workspace.sources(), target);
        return finished ? filesMissed(missed) : finished.failure().message;
    }

    void startScanning(const Layer& layer)
    {
        m_stop->setText(Tr::tr("Cancel"));
        showStatus(filesRead(0) + "…");
        m_scanner.start([this, scan = scanOfArea(), ledger = m_workspace.sources().store.ledger(),
                         target = Target::of(m_workspace.scene(), layer)](BackgroundTask::Channel& channel) mutable {
            SharedBlocks batch;
            size_t keptBytes = 0;
            scan.onBlock = [&](FeatureBlock block) {
                // The first block names the columns even when it has no rows.
                if (block.rows.empty() && keptBytes > 0)
                    return;
                const auto kept = std::make_shared<const TableBlock>(std::move(block), ledger);
                keptBytes += kept->charge.bytes();
                if (double(keptBytes) > mostShareOfBudget * double(ledger->budget))
                    fail(Tr::tr("Incomplete: the list has reached the memory budget. Export writes every row."));
                batch.push_back(kept);
            };
            const auto handOver = [&] {
                channel.post([this, blocks = std::exchange(batch, {})] {
                    m_blocks.insert(m_blocks.end(), blocks.begin(), blocks.end());
                    if (!m_lister.isRunning())
                        relist();
                });
            };
            const QString shortfall = runScan(scan, target, channel, handOver);
            handOver();
            channel.post([this, shortfall, isOfArea = !scan.query.area.isEmpty()] {
                if (isOfArea && shortfall.isEmpty())
                    highlightScanned();
                else if (isOfArea)
                    emit m_workspace.failed(
                        Tr::tr("Nothing was selected, because the area could not be read in full.") + ' ' + shortfall);
                stopScanning(shortfall);
                relist();
            });
        });
    }

    void highlightScanned()
    {
        std::vector<FeatureTableModel::Row> rows;
        for (uint32_t block = 0; block < m_blocks.size(); ++block) {
            for (uint32_t index = 0; index < m_blocks[block]->rows.size(); ++index)
                rows.push_back({block, index});
        }
        highlight(m_blocks, std::move(rows));
    }

    /// All of the rows or none, so that hiding or isolating never acts on a part of them.
    void highlight(const SharedBlocks& blocks, std::vector<FeatureTableModel::Row> rows)
    {
        const size_t count = rows.size();
        const auto marksOf = [blocks, rows = std::move(rows)](const std::function<bool()>& isCancelled) {
            QList<FeatureMark> marks;
            for (size_t at = 0; at < rows.size() && !isCancelled(); ++at)
                marks.append(blocks[rows[at].block]->markOf(rows[at].index));
            return marks;
        };
        m_marker.cancel();
        if (count <= mostMarkedAtOnce)
            return m_workspace.selection().setHighlight(marksOf([] { return false; }));
        m_workspace.selection().setHighlight({});
        if (count > limits::markedFeatures)
            return emit m_workspace.failed(
                Tr::tr(
                    "%L1 features are too many to select, hide or isolate; the limit is %L2. A filter in the Style panel hides any number.")
                    .arg(count)
                    .arg(limits::markedFeatures));
        emit m_workspace.noted(Tr::tr("Selecting %L1 features…").arg(count));
        m_marker.start([this, marksOf](BackgroundTask::Channel& channel) {
            channel.post([this, marks = marksOf([&] { return channel.isCancelled(); })] {
                m_workspace.selection().setHighlight(marks);
                emit m_workspace.noted(Tr::tr("%L1 features are selected.").arg(marks.size()));
            });
        });
    }

    void stopScanning(const QString& shortfall)
    {
        m_scanner.cancel();
        m_stop->setText(Tr::tr("Scan again"));
        showStatus(shortfall);
    }

    void toggleScan()
    {
        if (m_scanner.isRunning())
            return stopScanning(Tr::tr("Cancelled; the list is incomplete."));
        m_scanned.reset();
        refresh();
    }

    void showStatus(const QString& note)
    {
        m_note = note;
        const FeatureTableModel::Listing& listing = m_model->listing();
        const QString count = Tr::tr("%L1 of %L2 feature(s).", nullptr, numerus(listing.total))
                                  .arg(listing.rows.size())
                                  .arg(listing.total);
        m_status->setText((count + ' ' + m_filterError + ' ' + m_note).simplified());
    }

    /// Throws a Failure.
    FeatureQuery typedQuery() const
    {
        const QString where = m_where->isEnabled() ? m_where->text().trimmed() : QString();
        return {where.isEmpty() ? std::nullopt : std::optional(*Filter::parse(where)), m_shownBy,
                m_search->text().trimmed()};
    }

    void relist()
    {
        const QHeaderView* header = m_view->horizontalHeader();
        m_lister.start([this, query = attempt([this] { return typedQuery(); }), blocks = m_blocks, column = m_sortedBy,
                        isLast = !m_scanner.isRunning(),
                        order = header->sortIndicatorOrder()](BackgroundTask::Channel& channel) {
            const auto listing = std::make_shared<Result<FeatureTableModel::Listing>>(
                attempt([&] { return FeatureTableModel::Listing::of(blocks, *query, column, order); }));
            channel.post([this, listing, isLast] {
                m_filterError =
                    *listing ? QString() : Tr::tr("The filter is not applied: %1.").arg(listing->failure().message);
                if (*listing)
                    showListing(std::move(**listing));
                m_columns->refresh(isLast && m_note.isEmpty());
                if (m_goesToMatch && m_model->rowCount() > 0)
                    m_view->selectRow(0);
                m_goesToMatch &= m_model->rowCount() == 0 && (!isLast || m_blocks.empty());
                showStatus(m_note);
            });
        });
    }

    void showListing(FeatureTableModel::Listing listing)
    {
        const bool hasNewColumns = listing.columns != m_model->listing().columns;
        if (hasNewColumns) {
            const QVariant key = m_key->currentData();
            m_key->clear();
            m_key->addItem(Tr::tr("Export every row"));
            m_key->addItem(Tr::tr("Export footprints"), QPoint());
            for (const QString& name : listing.columns)
                m_key->addItem(Tr::tr("One row for each %1").arg(name), name);
            m_key->setCurrentIndex(std::max(m_key->findData(key), 0));
        }
        m_model->setListing(std::move(listing));
        if (QHeaderView* header = m_view->horizontalHeader(); hasNewColumns && m_sortedBy) {
            const QStringList& columns = m_model->listing().columns;
            const QSignalBlocker blocker(header);
            header->setSortIndicator(int(std::ranges::find(columns, *m_sortedBy) - columns.begin()),
                                     header->sortIndicatorOrder());
        }
        for (int column = 0; hasNewColumns && column < std::min(m_model->columnCount({}), fittedColumns); ++column) {
            m_view->resizeColumnToContents(column);
            m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + 24, 280));
        }
        if (!m_view->selectionModel()->hasSelection())
            selectPicked();
    }

    void selectPicked()
    {
        const std::optional<Pick>& pick = m_workspace.selection().pick();
        if (m_isSyncing || !isVisible() || !pick || !pick->hasFeature)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        if (const int found = m_model->rowOf(pick->mark); found >= 0) {
            m_view->selectRow(found);
            m_view->scrollTo(m_model->index(found, 0));
        }
    }

    void showSelection()
    {
        if (m_isSyncing)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        const FeatureTableModel::Listing& listing = m_model->listing();
        std::vector<FeatureTableModel::Row> rows = m_model->rowsIn(m_view->selectionModel()->selection());
        if (rows.size() != 1)
            return highlight(listing.blocks, std::move(rows));
        const FeatureBlock& block = *listing.blocks[rows.front().block];
        const FeatureMark mark = block.markOf(rows.front().index);
        m_workspace.selection().showFeature(mark, block.tileName, block.table->properties(size_t(mark.id)));
        flyToFeature(mark);
    }

    /// The scan kept no geometry, so this reads the one tile again.
    void flyToFeature(const FeatureMark& mark)
    {
        const Layer* current = m_workspace.currentLayer();
        if (!current)
            return;
        m_finder.start([this, mark, layer = current->settings().id,
                        target = Target::of(m_workspace.scene(), *current)](BackgroundTask::Channel& channel) {
            const std::optional<Volume> bounds = boundsOfFeature(m_workspace.sources(), target, mark);
            channel.post([this, bounds, tile = TileRef{layer, mark.tile}] {
                bounds ? m_workspace.cameraControl().flyTo(
                             Volume::sphere(bounds->center, std::max(3 * bounds->radius(), 15.0)))
                       : m_workspace.cameraControl().flyTo(tile);
            });
        });
    }

    void stopExporting(const QString& shortfall)
    {
        m_exporter.cancel();
        m_exportTicket.reset();
        m_export->setText(Tr::tr("Export…"));
        showStatus(shortfall);
    }

    void exportRows()
    {
        FeatureScan scan = scanOfArea();
        const auto query = attempt([this] { return typedQuery(); });
        if (!query)
            return emit m_workspace.failed(Tr::tr("The filter is not applied: %1.").arg(query.failure().message));
        // The entry for footprints has data that is no property's name.
        scan.withFootprints = m_key->currentData().typeId() == QMetaType::QPoint;
        const QString filters =
            QString(scan.withFootprints ? "" : "CSV (*.csv);;") + "GeoJSON (*.geojson);;GeoPackage (*.gpkg)";
        const QString path = askFileToSave(this, Tr::tr("Export features"), filters, "features");
        if (path.isEmpty() || !m_workspace.currentLayer())
            return;
        scan.withPositions = true;
        scan.query.where = query->where;
        scan.query.shownBy = query->shownBy;
        scan.query.search = query->search;
        m_export->setText(Tr::tr("Cancel export"));
        m_exportTicket = m_workspace.exportTicket();
        m_exporter.start([this, scan, path, key = m_key->currentData().toString(),
                          target = Target::of(m_workspace.scene(), *m_workspace.currentLayer())](
                             BackgroundTask::Channel& channel) mutable {
            QString shortfall;
            size_t count = 0;
            const Result<Done> written = attempt([&] {
                OutputFile file(path);
                FeatureWriter writer(featureFormatOf(path).value_or(FeatureFormat::CsvForSpreadsheets), key, path);
                bool hasReadAny = false;
                scan.onBlock = [&](FeatureBlock block) {
                    hasReadAny = true;
                    writer.add(std::move(block));
                };
                shortfall = runScan(scan, target, channel, [] {});
                if (channel.isCancelled() || (!hasReadAny && !shortfall.isEmpty()))
                    fail(shortfall);
                writer.finish(file);
                count = writer.rowCount();
            });
            channel.post([this, written, shortfall, path, count] {
                const QString text =
                    Tr::tr("Wrote %L1 feature(s) to %2.", nullptr, numerus(count)).arg(count).arg(path);
                stopExporting(shortfall);
                if (m_workspace.succeeded(written))
                    shortfall.isEmpty() ? emit m_workspace.informed(text)
                                        : emit m_workspace.failed(text + ' ' + shortfall);
            });
        });
    }

    FeatureTableModel* m_model = new FeatureTableModel(this);
    QTableView* m_view = new QTableView;
    QLineEdit* m_search = new QLineEdit;
    QLineEdit* m_where = new QLineEdit;
    QComboBox* m_key = choiceBox({Tr::tr("Export every row")}, [](int) {});
    QToolButton* m_clearArea =
        iconButton("close", Tr::tr("Clear the polygon"), [this] { m_workspace.selection().setArea({}); });
    QAbstractButton* m_stop = textButton({}, [this] { toggleScan(); });
    QAbstractButton* m_export =
        textButton(Tr::tr("Export…"), [this] { m_exporter.isRunning() ? stopExporting({}) : exportRows(); });
    QLabel* m_status = plainLabel();
    TableColumns* m_columns = nullptr;
    QTimer m_typingTimer;
    std::pair<quint64, QJsonObject> m_filter; ///< A layer, and the keys of its style that the filter was taken from.
    std::optional<Style> m_shownBy;           ///< Those keys, where they are more than one expression.
    std::optional<QString> m_sortedBy;
    bool m_goesToMatch = false;
    std::optional<Subject> m_scanned; ///< That m_blocks is of.
    SharedBlocks m_blocks;
    QString m_note;
    QString m_filterError;
    bool m_isSyncing = false;
    std::shared_ptr<const void> m_exportTicket;
    BackgroundTask m_scanner, m_lister, m_marker, m_finder, m_exporter;
};

} // namespace

Panel* createTablePanel(Workspace& workspace, ViewInput& input)
{
    return new TablePanel(workspace, input);
}

} // namespace tilescope
