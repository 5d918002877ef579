#include "ui/SearchBox.h"

#include "core/io/Inflate.h"
#include "core/project/Coordinates.h"
#include "core/query/OpenGround.h"
#include "ui/Preferences.h"
#include "ui/dialogs/Dialogs.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenuBar>
#include <QStandardItemModel>

#include <future>

namespace tilescope {
namespace {

/// It blocks until the server has answered, or the work is cancelled. Throws a Failure.
Bytes answerTo(Network& network, const QUrl& query, const BackgroundTask::Channel& channel)
{
    const auto promised = std::make_shared<std::promise<Result<Resource>>>();
    std::future<Result<Resource>> answer = promised->get_future();
    const Network::Ticket ticket =
        network.get(query, std::make_shared<Access>(query, Credentials()),
                    [promised](Result<Resource> got) { promised->set_value(std::move(got)); });
    while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (channel.isCancelled()) {
            network.cancel(ticket);
            return {};
        }
    }
    const Result<Resource> got = answer.get();
    return gunzipped(got->bytes);
}

} // namespace

SearchBox::SearchBox(Viewport& viewport, const QMenuBar& menus)
    : m_viewport(viewport), m_workspace(viewport.workspace()), m_menus(menus), m_offers(new QStandardItemModel(this)),
      m_popup(new QCompleter(m_offers, this))
{
    setObjectName("searchBox");
    setPlaceholderText(Tr::tr("Coordinate, value, place or command"));
    setAccessibleName(Tr::tr("Search"));
    setClearButtonEnabled(true);
    setFixedWidth(40 * fontMetrics().averageCharWidth() + 30);
    addAction(icon("search"), LeadingPosition);
    m_popup->setWidget(this);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->setMaxVisibleItems(12);
    m_popup->popup()->setIconSize({16, 16});
    connect(this, &QLineEdit::textEdited, this, &SearchBox::offerAll);
    connect(m_popup, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        if (!index.isValid())
            return;
        // After the list has closed, since a command may open a dialog.
        QTimer::singleShot(0, this, [this, run = m_runs.at(size_t(index.row()))] {
            m_viewport.setFocus();
            run();
        });
    });
}

void SearchBox::offer(const QString& iconName, const QString& text, std::function<void()> run)
{
    m_offers->appendRow(new QStandardItem(icon(iconName), text));
    m_runs.push_back(std::move(run));
}

void SearchBox::clearOffers()
{
    m_finder.cancel();
    m_offers->clear();
    m_runs.clear();
}

void SearchBox::showOffers()
{
    if (m_runs.empty())
        return m_popup->popup()->hide();
    const int wide = std::clamp(m_popup->popup()->sizeHintForColumn(0) + 30, width(), 2 * width());
    m_popup->complete(QRect(width() - wide, 0, wide, height()));
    m_popup->popup()->setCurrentIndex(m_popup->completionModel()->index(0, 0));
}

void SearchBox::offerCommands(const QList<QAction*>& actions, const QString& way, const QStringList& words)
{
    constexpr size_t mostOffers = 8;
    for (QAction* action : actions) {
        const QString name = way + action->iconText();
        const auto isInName = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        if (action->menu())
            offerCommands(action->menu()->actions(), name + " › ", words);
        else if (action->isEnabled() && !action->isSeparator() && m_runs.size() < mostOffers &&
                 std::ranges::all_of(words, isInName))
            offer("play", name, [command = QPointer(action)] { command ? command->trigger() : void(); });
    }
}

void SearchBox::offerAll()
{
    clearOffers();
    const QString typed = text().simplified();
    if (typed.isEmpty())
        return showOffers();
    const Ground ground = m_workspace.scene().ground();
    if (const Result<TypedPlace> place = typedPlaceIn(m_viewport, typed)) {
        offer("pin",
              Tr::tr("Go to %1").arg(readoutOf(place->position, ground, m_workspace.scene().readoutCrs()).position),
              [this, place] { flyToPlace(m_workspace, *place); });
    }
    offerCommands(m_menus.actions(), {}, typed.split(' '));
    if (const Layer* layer = m_workspace.currentLayer(); layer && layer->hasFeatures()) {
        offer("table", Tr::tr("Find \"%1\" in %2").arg(typed, layer->settings().name),
              [this, typed] { emit m_workspace.searchWanted(typed); });
    }
    const QString geocoder = Preferences::load().geocoder;
    if (ground.isGlobe && geocoder.isEmpty()) {
        offer("globe", Tr::tr("Choose a server for place names…"), [this] { editPreferences(this, m_workspace); });
    } else if (ground.isGlobe) {
        offer("globe", Tr::tr("Ask %1 for the place \"%2\"").arg(QUrl(geocoder).host(), typed),
              [this, query = geocoderQuery(geocoder, typed)] { findPlaces(query); });
    }
    showOffers();
}

void SearchBox::findPlaces(const QUrl& query)
{
    m_finder.start([this, query, &network = m_workspace.sources().network](BackgroundTask::Channel& channel) {
        channel.post([this, places = attempt([&] { return placesInAnswer(answerTo(network, query, channel)); })] {
            offerPlaces(places);
        });
    });
}

void SearchBox::offerPlaces(const Result<QList<NamedPlace>>& places)
{
    if (!places)
        return emit m_workspace.failed(Tr::tr("The place search failed: %1").arg(places.failure().message));
    if (places->isEmpty())
        return emit m_workspace.informed(Tr::tr("No place has that name."));
    m_offers->clear();
    m_runs.clear();
    for (const NamedPlace& found : *places) {
        offer("pin", found.name, [this, place = found.place]() mutable {
            place.height = OpenGround(m_workspace.query()).heightNear(wgs84::toCartesian(place));
            flyToPlace(m_workspace, {wgs84::toCartesian(place), false});
        });
    }
    setFocus();
    showOffers();
}

} // namespace tilescope
