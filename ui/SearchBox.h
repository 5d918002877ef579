#pragma once

#include "core/project/Geocoder.h"
#include "ui/BackgroundTask.h"
#include "ui/Viewport.h"

#include <QLineEdit>

class QCompleter;
class QMenuBar;
class QStandardItemModel;

namespace tilescope {

/// Offers what a text may mean: a coordinate, a command, an attribute's value or a place's name. It sends nothing
/// anywhere until the user takes that last offer.
class SearchBox : public QLineEdit {
public:
    SearchBox(Viewport& viewport, const QMenuBar& menus);

private:
    void offer(const QString& iconName, const QString& text, std::function<void()> run);
    void clearOffers();
    void showOffers();
    void offerAll();
    void offerCommands(const QList<QAction*>& actions, const QString& way, const QStringList& words);
    void findPlaces(const QUrl& query);
    void offerPlaces(const Result<QList<NamedPlace>>& places);

    Viewport& m_viewport;
    Workspace& m_workspace;
    const QMenuBar& m_menus;
    QStandardItemModel* m_offers;
    QCompleter* m_popup;
    std::vector<std::function<void()>> m_runs; ///< For each offer.
    BackgroundTask m_finder;
};

} // namespace tilescope
