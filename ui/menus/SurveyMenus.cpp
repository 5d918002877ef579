#include "core/survey/Survey.h"
#include "ui/menus/Menus.h"
#include "ui/survey/SurveyPanel.h"

namespace tilescope {

namespace {

class SurveyMenus : public Menus {
public:
    SurveyMenus(MainWindow& window, ViewInput& input) : Menus(window, input)
    {
        using enum Finding::Kind;
        QMenu* menu = addMenu(Tr::tr("&Analysis"));
        for (size_t index = 0; index < findingKeys.size(); ++index) {
            const auto kind = Finding::Kind(index);
            if (kind == Surface || kind == Sight)
                menu->addSeparator();
            add(menu, findingKeys[index], kindName(kind), {}, [this, kind] {
                m_window.showPanel("survey");
                m_window.findChild<SurveyPanel*>()->choose(kind);
            });
        }
        menu->addSeparator();
        QAction* swipe = addSwitch(
            menu, "swipe", Tr::tr("Swipe between two layers"), {},
            [this] { return bool(m_workspace.viewer().display.swipe); },
            [this](bool isOn) { setSwipe(isOn ? pairToSwipe() : std::nullopt); });
        enableWhen(swipe, [this] { return pairToSwipe() || m_workspace.viewer().display.swipe; });
        connect(&m_workspace, &Workspace::projectChanged, this, [this] {
            const auto isShown = [this](quint64 id) {
                return m_workspace.scene().layer(id) && m_workspace.scene().layer(id)->settings().isVisible;
            };
            if (const std::optional<Swipe> now = m_workspace.viewer().display.swipe;
                now && !(isShown(now->left) && isShown(now->right)))
                setSwipe(std::nullopt);
        });
    }

private:
    /// The last two that are visible and have a surface; or the current one, and the last other.
    std::optional<Swipe> pairToSwipe() const
    {
        QList<quint64> ids;
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layers()) {
            if (layer->settings().isVisible && hasSurface(*layer))
                ids.append(layer->settings().id);
        }
        if (ids.size() < 2)
            return std::nullopt;
        const quint64 current = m_workspace.currentLayer() ? m_workspace.currentLayer()->settings().id : 0;
        return Swipe{ids.contains(current) && current != ids.last() ? current : ids[ids.size() - 2], ids.last()};
    }

    void setSwipe(const std::optional<Swipe>& swipe)
    {
        m_workspace.changeDisplay([&](Display& shown) { shown.swipe = swipe; });
    }
};

} // namespace

void addSurveyMenus(MainWindow& window, ViewInput& input)
{
    new SurveyMenus(window, input);
}

} // namespace tilescope
