#include "render/pass/GlobeDrawer.h"

#include "core/image/ImageDecoder.h"

#include <QResource>

namespace tilescope {
namespace {

/// Metres of height, between which it fades in. A texel is 20 km wide.
constexpr double lowestHeight = 150'000;
constexpr double clearHeight = 900'000;
/// As in globe.glsl.
constexpr int globeVertices = 128 * 64 * 6;

} // namespace

void GlobeDrawer::draw(GpuContext& gpu, const Frame& frame)
{
    const Camera& camera = frame.view.camera;
    const double height = camera.isOrthographic() ? camera.orthoHeight : frame.ground.heightOf(camera.position);
    if (!frame.ground.isGlobe || height <= lowestHeight)
        return;
    if (!m_program) {
        m_program.emplace(buildUtilityProgram(gpu.gl, {"globe.glsl"}));
        const Bytes file = QResource(":/earth.jpg").uncompressedData();
        m_picture = {decodeImage(file, {}, std::make_shared<MemoryLedger>()), {.wrapT = Sampler::ClampToEdge}};
    }
    m_program->use();
    const dvec3 radii(wgs84::equatorialRadius, wgs84::equatorialRadius, wgs84::polarRadius);
    const dmat4 toClip = frame.view.projection() * frame.view.toEye(glm::scale(dmat4(1), radii));
    const dvec4 eye = camera.isOrthographic() ? dvec4(-camera.direction, 0) : dvec4(camera.position / radii, 1);
    // Without a time there is no night side.
    const dvec4 sun(frame.daylight.sunDirection, frame.daylight.isReal);
    const double brightness = frame.daylight.isReal ? 1 : 1 - 0.85 * frame.daylight.darkness;
    m_program->set(m_program->locationOf("toClip"), mat4(toClip));
    m_program->set(m_program->locationOf("eye"), vec4(eye));
    m_program->set(m_program->locationOf("sun"), vec4(sun));
    m_program->set(m_program->locationOf("look"), vec2(brightness, glm::smoothstep(lowestHeight, clearHeight, height)));
    gpu.assets.bind(0, m_picture);
    gpu.setState({.blend = true, .depthWrite = false, .depthFunction = GL_ALWAYS}, false);
    gpu.enableSlots(0);
    gpu.gl.DrawArrays(GL_TRIANGLES, 0, globeVertices);
}

} // namespace tilescope
