#pragma once

#include "core/query/ViewQuery.h"
#include "render/Footing.h"
#include "render/Labels.h"
#include "render/Picking.h"

namespace tilescope {

/// One look at a scene: a query, a way of displaying it, and the renderer. It is the one interface for the window and
/// the command line, and belongs to one thread. Calls that draw need attach(), and its context current.
class Viewer {
    /// What a viewer and its branches have in common.
    struct Shared {
        Shared(Sources& sources, std::function<void()> progress) : scene(sources), onProgress(std::move(progress)) {}

        Scene scene;
        const std::function<void()> onProgress;
        std::optional<Renderer> renderer;
    };
    const std::shared_ptr<Shared> m_shared;

public:
    /// onProgress is called on any thread when it, or a branch of it, should advance.
    explicit Viewer(Sources& sources, std::function<void()> onProgress = {});
    /// A branch: another look at the same scene, through the same renderer, such as an export's. When memory runs
    /// short, the trunk loses detail first. The trunk must outlive it.
    Viewer(Viewer& trunk, Display ownDisplay);

    Scene& scene;
    ViewQuery query;
    Display display;

    /// Throws a Failure.
    void attach(const ProcLoader& load) { m_shared->renderer.emplace(load); }
    /// Call it before the context goes. Tiles are decoded again for the next one.
    void detach();
    bool isAttached() const { return m_shared->renderer.has_value(); }
    Renderer& renderer() { return *m_shared->renderer; }

    /// With a near plane that suits the size of the data.
    View viewOf(const Camera& camera, const QSize& size) const;
    /// Shows all visible layers, or else the whole earth.
    Camera home(const QSize& size) const;
    /// The same from straight above, orthographically, with that heading up.
    Camera topDown(const QSize& size, double heading = 0) const;
    /// How far it is straight ahead to the open ground, or else to the data: a stand-in where no surface is there.
    double distanceAhead(const Camera& camera) const;

    /// Loads only the tiles of the finished view, and uploads what has arrived if there is a renderer. Loading needs no
    /// drawing.
    void advance(const View& view);
    /// The same with coarse tiles first, for a view that is watched while it loads. relief is as in SelectionRules. It
    /// returns soon, and false when it left uploads for the next call or for draw().
    bool advanceProgressively(const View& view, double relief = 1);
    /// Whether nothing that the latest view needs is missing, failed or reduced.
    bool isComplete() const { return query.isFinished() && !query.hasGaps() && !query.isLimitedByBudget(); }

    // These use what the latest advance selected. Only draw() replaces the drawing that the renderer keeps.
    void draw(const View& view, const Hurry& hurry = {});
    /// The view is in drawn pixels, and the picture in shown ones.
    QImage pictureOf(const View& view);
    /// Later pictures stand on the ground of this view, as the pieces of one picture must.
    void holdGround(const View& view);
    /// As if the layer of that id were hidden, where one is given.
    DepthMap depthsOf(const View& view, quint64 withoutLayer = 0);
    /// Those that are not hidden and do not overlap, where the view is shown at that size.
    QList<Label> labelsIn(const View& view, const QSize& onScreen);
    std::optional<Pick> pick(const View& view, const QPoint& pixel);
    ShaderReport inspect(const View& view, const Pick& pick);

private:
    Streaming streamingFor(const View& view) const;
    SceneFrame frameToShow(const View& view, const Hurry& hurry);
    bool upload(const QDeadlineTimer& deadline);

    Footing m_footing;
};

} // namespace tilescope
