#pragma once

#include "ui/BackgroundTask.h"
#include "ui/Workspace.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QFormLayout;

namespace tilescope {

/// The settings of the current layer that depend on what its source is and holds.
class SourceForm : public QWidget {
public:
    explicit SourceForm(Workspace& workspace);

    void refresh();

private:
    /// Offers values, each with its text, and shows the present one. It is hidden where it does not apply.
    void offer(QComboBox* box, bool applies, QList<QPair<QString, QString>> choices, const QString& present);
    QComboBox* addChoice(const QString& label, const std::function<void(LayerSettings&, const QString&)>& set);
    QAbstractButton* addSwitch(const QString& label, const std::function<void(LayerSettings&, bool)>& set);
    void chooseHeights();
    void dropOntoGround();

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_part;
    QComboBox* m_encoding;
    QComboBox* m_heights;
    QComboBox* m_label;
    QComboBox* m_extrusion;
    QAbstractButton* m_flattens;
    QAbstractButton* m_liesOnTilesets;
    QAbstractButton* m_drop;
    QAbstractButton* m_unjoin = nullptr;
    QAbstractButton* m_closeHoles;
    BackgroundTask m_dropping;
};

} // namespace tilescope
