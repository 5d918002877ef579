#include "render/SunLevels.h"
#include "render/pass/ShadowAtlas.h"

namespace tilescope {
namespace {

/// Texels around a region, for the offsets and the filter of a lookup.
constexpr double border = 5;
/// Of a region's size, so that the camera can move a little before it is drawn again.
constexpr double slack = 0.04;
/// Texels. Sheets stand in columns of at most this height, and the atlas stays under 128 MB.
constexpr int tallestColumn = 8192;
constexpr double mostTexels = 32e6;

class SunShadowPass : public Pass {
public:
    explicit SunShadowPass(Gl& gl) : m_atlas(gl) {}

    const char* name() const override { return "sunShadows"; }

    void run(Drawing& drawing) override
    {
        const Frame& frame = drawing.frame;
        if (!frame.display.quality.activeEffects().shadows || !frame.daylight.hasSun()) {
            m_sheets.clear();
            return m_atlas.resize({});
        }
        const dmat3 axes = sunAxesOf(frame.daylight);
        if (axes != m_axes)
            m_sheets.clear();
        if (!frame.hurry.keepsShadows) {
            const std::vector<Caster> casters = castersOf(frame, frame.daylight.isReal);
            const std::vector<SunLevel> levels = sunLevelsOf(frame, casters, SunShadows::mostLevels);
            const Digest signature = signatureOf(frame, casters);
            if (signature != m_casters || !std::ranges::equal(m_sheets, levels, &Sheet::serves)) {
                m_axes = axes;
                m_casters = signature;
                drawSheets(drawing, levels, casters);
            }
        }
        if (m_sheets.empty())
            return;
        m_atlas.bind(drawing.gpu, SunMapUnit);
        drawing.lighting.sun = shadowsFor(frame);
    }

private:
    struct Sheet {
        SunLevel level;
        double texel; ///< Larger than the level's where the atlas has no room for that.
        dvec2 low;    ///< Metres, along the sun's axes.
        QRect area;   ///< In the atlas.

        bool serves(const SunLevel& wanted) const
        {
            return level.texel == wanted.texel && level.farthest == wanted.farthest &&
                   level.region.contains(wanted.region);
        }
    };

    /// Returns the size of the atlas.
    QSize layOut(const std::vector<SunLevel>& levels, double coarseness)
    {
        m_sheets.clear();
        QRect all;
        QPoint next;
        for (SunLevel level : levels) {
            const dvec2 spare = dvec2(level.region.width(), level.region.height()) * slack;
            level.region.adjust(-spare.x, -spare.y, spare.x, spare.y);
            const double texel = level.texel * coarseness;
            const dvec2 low = glm::floor(dvec2(level.region.left(), level.region.top()) / texel) - border;
            const dvec2 high = glm::ceil(dvec2(level.region.right(), level.region.bottom()) / texel) + border;
            const ivec2 size = glm::min(high - low, 4.0 * tallestColumn);
            if (next.y() + size.y > tallestColumn)
                next = {all.width(), 0};
            m_sheets.push_back({level, texel, low * texel, QRect(next, QSize(size.x, size.y))});
            all |= m_sheets.back().area;
            next.ry() += size.y;
        }
        return all.size();
    }

    void drawSheets(Drawing& drawing, const std::vector<SunLevel>& levels, const std::vector<Caster>& casters)
    {
        const int longest = std::min(drawing.gpu.gl.maxTextureSize, 2 * tallestColumn);
        QSize size = layOut(levels, 1);
        for (double coarseness = 2;
             std::max(size.width(), size.height()) > longest || double(size.width()) * size.height() > mostTexels;
             coarseness *= 2)
            size = layOut(levels, coarseness);
        drawing.gpu.bindTexture(SunMapUnit, 0);
        m_atlas.resize(size);
        if (m_sheets.empty())
            return;

        double bottom = infinity;
        m_top = -infinity;
        for (const Caster& caster : casters) {
            const double middle = glm::dot(caster.volume.center, m_axes[2]);
            bottom = std::min(bottom, middle - caster.volume.reach(m_axes[2]));
            m_top = std::max(m_top, middle + caster.volume.reach(m_axes[2]));
        }
        // No caster touches either end, where it would be cut off or be taken for the void.
        const double room = (m_top - bottom) / 16 + m_sheets.front().texel;
        m_top += room;
        m_depthRange = m_top - bottom + room;

        for (const Sheet& sheet : m_sheets) {
            const dvec2 extent = dvec2(sheet.area.width(), sheet.area.height()) * sheet.texel;
            const Camera sun{.position = m_axes * dvec3(sheet.low + extent / 2.0, m_top),
                             .direction = -m_axes[2],
                             .up = m_axes[1],
                             .orthoHeight = extent.y};
            const View view{.camera = sun, .size = sheet.area.size(), .orthographicFar = m_depthRange};
            m_atlas.draw(drawing, view, sheet.area.topLeft(), casters, drawing.frame.daylight.isReal);
        }
    }

    SunShadows shadowsFor(const Frame& frame) const
    {
        const dvec3 camera = frame.view.camera.position * m_axes;
        const dmat3 fromEye = glm::transpose(frame.view.rotation() * m_axes);
        const dmat4 toDepth =
            glm::scale(translation({0, 0, 1 - (m_top - camera.z) / m_depthRange}), {1, 1, 1 / m_depthRange});
        const dvec2 atlas(m_atlas.size().width(), m_atlas.size().height());
        const bool dithers = frame.display.supersampling % 2 == 0;
        SunShadows shadows{.fromEye = toDepth * dmat4(fromEye),
                           .levels = m_sheets.size(),
                           .scale = vec4(1.0 / atlas, 1 / m_depthRange, dithers),
                           .includesBaked = frame.daylight.isReal};
        for (size_t index = 0; index < m_sheets.size(); ++index) {
            const Sheet& sheet = m_sheets[index];
            const dvec2 size(sheet.area.width(), sheet.area.height());
            const dvec2 low = sheet.low - dvec2(camera);
            const dvec2 origin = dvec2(sheet.area.x(), sheet.area.y()) - low / sheet.texel;
            // The coarsest serves any distance, which matters when it is kept while the camera backs away.
            const double farthest = index == 0 ? 1e30 : sheet.level.farthest;
            shadows.regions[index] = vec4(low + size / 2.0 * sheet.texel, (size / 2.0 - (border - 1)) * sheet.texel);
            shadows.sheets[index] = vec4(origin, sheet.texel, farthest);
        }
        return shadows;
    }

    ShadowAtlas m_atlas;
    std::vector<Sheet> m_sheets;
    dmat3 m_axes{0};
    Digest m_casters{};
    double m_top = 0; ///< Along the direction to the sun, where depth is 1.
    double m_depthRange = 1;
};

} // namespace

std::unique_ptr<Pass> createSunShadowPass(Gl& gl)
{
    return std::make_unique<SunShadowPass>(gl);
}

} // namespace tilescope
