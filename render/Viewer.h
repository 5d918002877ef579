#pragma once

#include "core/scene/Scene.h"
#include "render/Renderer.h"

namespace tilescope {

/// What a click finds.
struct Pick {
    dvec3 position;
    quint64 layer;
    QString tileName;
    FeatureMark mark; ///< Its id and identity hold only with hasFeature.
    bool hasFeature;
    double geometricError;
    Properties properties;
    /// What else applies there, each under its key: surface, meta, content, group, tile and tileset.
    QList<QPair<QString, Properties>> metadata;
    Hit hit; ///< Holds until the viewer advances.
};

/// Scene and renderer together: the one interface for the window and the command line. It belongs to one thread.
/// Calls that draw need attach(), and its context current.
class Viewer {
public:
    /// A budget of 0 is chosen from the machine's memory.
    Viewer(Sources& sources, size_t budget, std::function<void()> onProgress = {});

    Scene scene;
    Display display;

    /// Throws a Failure.
    void attach(const ProcLoader& load) { m_renderer.emplace(load); }
    void detach() { m_renderer.reset(); }
    bool isAttached() const { return m_renderer.has_value(); }
    Renderer& renderer() { return *m_renderer; }

    /// With a near plane that suits the size of the data.
    View viewOf(const Camera& camera, const QSize& size) const;
    /// Shows all visible layers, or else the whole earth.
    Camera home(const QSize& size) const;
    /// How far it is straight ahead to the open ground, or else to the data: a stand-in where no surface is there.
    double distanceAhead(const Camera& camera) const;

    /// Loads towards the view, and uploads what has arrived if there is a renderer. Loading needs no drawing.
    /// errorScale multiplies the screen-space error; in a progressive call, only where that leaves something to see.
    /// Such a call returns soon, and false when it left uploads for the next call or for draw().
    bool advance(const View& view, bool progressive, double errorScale = 1);

    /// Draws what the latest advance() selected.
    void draw(const View& view);
    /// Of what was selected for the view.
    std::optional<Pick> pick(const View& view, const QPoint& pixel);
    /// Like advance(), but towards the finest tiles under one pixel.
    void advanceUnder(View view, const QPoint& pixel);
    ShaderReport inspect(const View& view, const Pick& pick);

    size_t selectedTiles() const;
    /// Whether nothing that the latest view needs is missing, failed or reduced.
    bool isComplete() const { return scene.isFinished() && !scene.hasGaps() && !scene.isLimitedByBudget(); }
    /// The system that the project reads coordinates in. Null for longitude and latitude, or when it cannot be used.
    const Crs* readoutCrs() const;

private:
    Frame frameOf(const View& view);

    std::optional<Renderer> m_renderer;
    std::vector<SceneItem> m_items; ///< Parallel to the items of the latest frame.
    mutable std::pair<QString, std::shared_ptr<const Crs>> m_readoutCrs;
};

} // namespace tilescope
