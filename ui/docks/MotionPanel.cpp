#include "ui/Theme.h"
#include "ui/docks/Panel.h"

#include <QFormLayout>
#include <QSlider>

namespace tilescope {
namespace {

constexpr int sliderSteps = 1000;

/// Plays animations, and has a slider for each stage of an articulation.
class MotionPanel : public Panel {
public:
    explicit MotionPanel(Workspace& workspace) : Panel(workspace)
    {
        m_time->setAccessibleName(Tr::tr("Animation time"));
        m_time->setRange(0, sliderSteps);
        m_layout->addLayout(
            row({m_play, iconButton("stop", Tr::tr("Back to the rest pose"), [this] { reset(); }), m_time}));
        m_layout->addWidget(m_hint);
        m_layout->addLayout(m_sliders);
        m_layout->addStretch();
        m_timer.setInterval(16);
        connect(&m_timer, &QTimer::timeout, this, [this] {
            m_seconds += double(m_clock.restart()) / 1000;
            const QSignalBlocker blocker(m_time);
            m_time->setValue(m_duration > 0 ? int(sliderSteps * std::fmod(m_seconds, m_duration) / m_duration) : 0);
            showTime();
        });
        connect(m_time, &QSlider::valueChanged, this, [this](int step) {
            m_seconds = m_duration * step / (sliderSteps + 1);
            showTime();
        });
        connect(&workspace, &Workspace::layersChanged, this, [this] { reset(); });
        follow({&Workspace::sceneChanged, &Workspace::layersChanged});
    }

private:
    void refresh() override
    {
        for (const LayerTree& tree : m_workspace.query().layerTrees()) {
            for (const Selection::Drawn& drawn : tree.selection.drawn) {
                for (const Part& part : drawn.content->loaded->parts)
                    learn(part.model->rig);
            }
        }
        m_play->setEnabled(m_duration > 0);
        m_time->setEnabled(m_duration > 0);
        m_hint->setVisible(m_duration == 0 && m_stages.isEmpty());
    }

    void learn(const Rig& rig)
    {
        constexpr qsizetype mostSliders = 200;
        for (const Rig::Channel& channel : rig.channels)
            m_duration = std::max(m_duration, channel.duration);
        for (const Rig::Node& node : rig.nodes) {
            for (const ArticulationStage& stage : node.stages) {
                if (!m_stages.contains(stage.name) && m_stages.size() < mostSliders)
                    addSlider(stage);
            }
        }
    }

    void addSlider(const ArticulationStage& stage)
    {
        m_stages.insert(stage.name);
        auto* slider = new QSlider(Qt::Horizontal);
        const double span = stage.maximum - stage.minimum;
        slider->setRange(0, sliderSteps);
        slider->setValue(span > 0 ? int(sliderSteps * std::clamp((stage.initial - stage.minimum) / span, 0.0, 1.0))
                                  : 0);
        slider->setAccessibleName(stage.name);
        QLabel* label = plainLabel(stage.name);
        connect(slider, &QSlider::valueChanged, this, [=, this](int step) {
            const double value = stage.minimum + span * step / sliderSteps;
            label->setText(stage.name + ": " + QLocale().toString(value, 'g', 4));
            m_workspace.animate([&](Display& display) { display.pose.stages[stage.name] = value; });
        });
        m_sliders->addRow(label);
        m_sliders->addRow(slider);
    }

    void showTime()
    {
        m_workspace.animate([this](Display& display) { display.pose.seconds = m_seconds; });
    }

    void setPlaying(bool isPlaying)
    {
        m_clock.start();
        isPlaying ? m_timer.start() : m_timer.stop();
        m_play->setIcon(icon(isPlaying ? "pause" : "play"));
    }

    void reset()
    {
        setPlaying(false);
        m_seconds = m_duration = 0;
        m_stages.clear();
        while (m_sliders->rowCount())
            m_sliders->removeRow(0);
        m_time->setValue(0);
        m_workspace.changeDisplay([](Display& display) { display.pose = {}; });
    }

    QToolButton* m_play = iconButton("play", Tr::tr("Play or pause"), [this] { setPlaying(!m_timer.isActive()); });
    QSlider* m_time = new QSlider(Qt::Horizontal);
    QLabel* m_hint = plainLabel(Tr::tr("Nothing in view is animated or has movable parts."));
    QFormLayout* m_sliders = new QFormLayout;
    QSet<QString> m_stages;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_seconds = 0;
    double m_duration = 0;
};

} // namespace

Panel* createMotionPanel(Workspace& workspace)
{
    return new MotionPanel(workspace);
}

} // namespace tilescope
