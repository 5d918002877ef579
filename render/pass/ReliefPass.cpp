#include "core/model/Color.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

/// What a shadow leaves of level ground, in display values.
vec3 shadeOfGround(const Daylight& daylight)
{
    const vec3 sunlight = daylight.sunColor * float(std::max(glm::dot(daylight.sunDirection, daylight.up), 0.0));
    return srgbFromLinear(daylight.skyColor) / srgbFromLinear(daylight.skyColor + sunlight);
}

/// In eye space.
std::vector<vec3> trianglesOf(const GroundField& field, const View& view, const Daylight& daylight)
{
    // As far as shadows and occlusion can reach, since shading the rest would only take time.
    const double sine = std::max(glm::dot(daylight.sunDirection, daylight.up), 0.03);
    const double skirt = field.tallest() * std::max(1.2 / sine, 2.0);
    const ivec2 size = field.size();
    const dmat3 rotation = view.rotation();
    std::vector<vec3> vertices;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            vertices.emplace_back(rotation * (field.vertex({x, y}, skirt) - view.camera.position));
    }
    std::vector<vec3> triangles;
    const auto row = size_t(size.x);
    for (size_t at = 0; at + row < vertices.size(); ++at) {
        if ((at + 1) % row == 0)
            continue;
        for (const size_t corner : {at, at + 1, at + row + 1, at, at + row + 1, at + row})
            triangles.push_back(vertices[corner]);
    }
    return triangles;
}

class ReliefPass : public Pass {
public:
    const char* name() const override { return "relief"; }

    void run(Drawing& drawing) override
    {
        const Frame& frame = drawing.frame;
        const Effects effects = frame.display.quality.activeEffects();
        const bool hasSolids = !drawing.list->callsOf(DrawStage::Solid).empty();
        const bool hasRelief = frame.isGhosting || (hasSolids && (effects.occlusion || effects.edges));
        const bool hasContact = hasSolids && effects.occlusion;
        const bool hasGround = frame.groundField && (drawing.lighting.sun || hasContact);
        if (hasRelief) {
            const RenderTarget& copy = drawing.canvas.copyOf(
                GL_DEPTH_BUFFER_BIT | (effects.edges || hasTerrain(frame) ? GL_COLOR_BUFFER_BIT : 0));
            drawing.gpu.bindTexture(0, copy.depthTexture());
            drawing.gpu.bindTexture(1, copy.colorTexture());
            shadeSurfaces(drawing, effects);
        }
        if (hasGround)
            shadeGround(drawing, hasContact);
    }

private:
    const Program& use(const Drawing& drawing, const std::string& defines)
    {
        Gl& gl = drawing.gpu.gl;
        auto known = m_programs.find(defines);
        if (known == m_programs.end())
            known = m_programs
                        .try_emplace(defines,
                                     buildUtilityProgram(gl, {"cover.glsl", "shadows.glsl", "relief.glsl"}, defines))
                        .first;
        const Program& program = known->second;
        program.use();

        const View& view = drawing.frame.view;
        const Display& display = drawing.frame.display;
        const bool isOrthographic = view.camera.isOrthographic();
        const double pixelsPerDepth = 1 / (view.pixelSize(1) * (isOrthographic ? view.projection()[2][2] : 1));
        const bool dithers = display.supersampling % 2 == 0;
        program.set(program.locationOf("settings"), vec4(display.pixelRatio, pixelsPerDepth, isOrthographic, dithers));
        // Metres. Only on the globe are units known.
        constexpr double houseSize = 4;
        const double pixel =
            drawing.frame.ground.isGlobe ? view.pixelSize(view.near) * display.pixelRatio / houseSize : 0;
        program.set(program.locationOf("pixelInHouses"), isOrthographic ? vec2(pixel, 0) : vec2(0, pixel));
        const QSize size = drawing.canvas.format().size;
        program.set(program.locationOf("lastPixel"), vec2(size.width(), size.height()) - 0.5F);
        gl.Uniform1i(program.locationOf("colors"), 1);
        return program;
    }

    void shadeSurfaces(Drawing& drawing, const Effects& effects)
    {
        std::string defines = effects.occlusion ? "#define TS_OCCLUSION\n" : "";
        defines += effects.edges ? "#define TS_EDGES\n" : "";
        defines += hasTerrain(drawing.frame) ? "#define TS_TERRAIN\n" : "";
        defines += drawing.frame.isGhosting ? "#define TS_OUTLINE\n" : "";
        use(drawing, defines);
        // Alpha held the features' marks, and is 1 again after this.
        drawing.gpu.coverCanvas({GL_ZERO, GL_SRC_COLOR, GL_ONE, GL_ZERO}, GL_GREATER);
    }

    /// The ground has no depth, so it hides nothing and cannot be picked. It darkens what the backdrop has drawn.
    void shadeGround(Drawing& drawing, bool hasContact)
    {
        GpuContext& gpu = drawing.gpu;
        const Frame& frame = drawing.frame;
        const std::optional<SunShadows>& sun = drawing.lighting.sun;
        std::string defines = "#define TS_GROUND\n";
        defines += hasContact ? "#define TS_OCCLUSION\n" : "";
        defines += sun ? "#define TS_SUN_LEVELS " + std::to_string(sun->levelsOfProgram()) + '\n' : "";
        const Program& program = use(drawing, defines);
        if (sun)
            sun->setUniforms(program);
        program.set(program.locationOf("projection"), mat4(frame.view.projection()));
        program.set(program.locationOf("shade"), shadeOfGround(frame.daylight));

        const std::vector<vec3> triangles = trianglesOf(*frame.groundField, frame.view, frame.daylight);
        gpu.scratch.fill(triangles);
        gpu.gl.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(vec3), nullptr);
        gpu.enableSlots(1);
        gpu.setState({.blend = true, .depthWrite = false, .blendFunction = {GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE}},
                     false);
        gpu.gl.DepthRange(farthestDepth, farthestDepth);
        gpu.gl.DrawArrays(GL_TRIANGLES, 0, GLsizei(triangles.size()));
        gpu.gl.DepthRange(0, 1);
    }

    std::map<std::string, Program> m_programs; ///< By their defines.
};

} // namespace

std::unique_ptr<Pass> createReliefPass()
{
    return std::make_unique<ReliefPass>();
}

} // namespace tilescope
