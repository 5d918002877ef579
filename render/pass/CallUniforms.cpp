#include "render/pass/CallUniforms.h"

#include "core/model/Color.h"
#include "core/project/Palettes.h"

namespace tilescope {

CallUniforms::CallUniforms(GpuContext& gpu, const Frame& frame)
    : m_gpu(gpu), m_gl(gpu.gl), m_frame(frame), m_projection(gpu.projectionOf(frame.view)),
      m_rotation(frame.view.rotation())
{
}

void CallUniforms::setFrame(const Program& program, const Lighting& lighting, const dvec2& viewportOrigin) const
{
    const Program::Locations& at = program.at;
    const Daylight& daylight = m_frame.daylight;
    const QRect area = m_frame.view.area();
    const dvec2 size(area.width(), area.height());
    const dmat4 toClip = glm::scale(translation({-1.0 - 2.0 * viewportOrigin / size, 0}), dvec3(2.0 / size, 1));
    program.set(at.projection, mat4(m_projection));
    program.set(at.view, mat4(mat3(m_rotation)));
    program.set(at.viewport, vec4(0, 0, size));
    program.set(at.unproject, mat4(glm::inverse(m_frame.view.projection()) * toClip));
    program.set(at.sunDirection, vec3(m_rotation * daylight.sunDirection));
    program.set(at.up, vec3(m_rotation * daylight.up));
    program.set(at.sunColor, daylight.sunColor);
    program.set(at.skyColor, daylight.skyColor);
    program.set(at.groundColor, daylight.groundColor);
    program.set(at.bakedLight, daylight.bakedLight());
    program.set(at.darkness, daylight.darkness);
    if (lighting.sun)
        lighting.sun->setUniforms(program);
    if (lighting.lampShadows)
        program.set(program.locationOf("ts_lampAtlas"), *lighting.lampShadows);
    if (const LightGrid* lights = lighting.lamps) {
        const glm::ivec4 grid(lights->cells.x, lights->slices, lights->lightCount(), 0);
        m_gl.Uniform4iv(at.lampGrid, 1, &grid.x);
        program.set(at.sliceScale, lights->sliceScale);
    }
    std::array<vec4, clipPlaneCount> planes{};
    for (size_t index = 0; index < m_frame.clipPlanes.size(); ++index) {
        planes[index] = m_frame.view.planeToEye(m_frame.clipPlanes[index]) * glm::inverse(m_projection);
    }
    program.set(at.clipPlanes, &planes[0].x, GL_FLOAT_VEC4, planes.size());
    program.set(at.sectionPlane, m_frame.cutLine ? vec4(m_frame.view.planeToEye(*m_frame.cutLine)) : vec4(0));
}

void CallUniforms::setPlacement(const Program& program, const DrawCall& call, const ProgramKey& key) const
{
    const Program::Locations& at = program.at;
    dmat4 modelViewProjection = m_projection * call.modelView;
    // A little nearer, which lifts an outline off its own surface.
    if (call.material->isOutline && !m_frame.view.camera.isOrthographic())
        modelViewProjection = m_projection * glm::scale(dmat4(1), dvec3(0.997)) * call.modelView;
    program.set(at.modelView, mat4(call.modelView));
    program.set(at.modelViewProjection, mat4(modelViewProjection));
    if (at.normalMatrix >= 0)
        program.set(at.normalMatrix,
                    mat3(glm::transpose(glm::inverse(dmat3(call.modelView) / largestScale(call.modelView)))));
    program.set(at.inner, mat4(call.inner));
    program.set(at.pointSize, call.pointSize);
    program.set(at.tint, call.tint);
    program.set(at.ghost, call.ghost);
    if (key.isSwiped)
        program.set(at.swipePlane, vec4(m_frame.view.planeToEye(*call.item->swipe)));
    // So much that no wall is taken for the next class of a ramp, and so little that shapes still show.
    constexpr float classEvenness = 0.45F;
    program.set(at.evenness, call.item->isMatte && !m_frame.display.quality.isPlain() ? classEvenness : 0);
    program.set(at.replacesColor, float(call.item->replacesColor || (call.colors && call.colors->replacesColor)));
    if (key.hasHeightRamp)
        setHeightRamp(program, *call.item->heightRamp);
    if (key.features == FeatureSource::Kind::None)
        return;
    program.set(at.alphaRange, call.alphaRange);
    m_gpu.assets.bind(FeatureColorsUnit, call.colors);
    m_gl.Uniform3ui(at.featureLimits, GLuint(call.colors ? call.colors->entries.size() - 1 : 0),
                    GLuint(call.features.nullId), GLuint(call.colors ? call.colors->denseCount : 0));
    if (key.features == FeatureSource::Kind::Texture) {
        const glm::mat3x2 transform(call.features.texture.transform);
        m_gpu.assets.bind(FeatureMapUnit, call.features.texture);
        m_gl.Uniform4uiv(at.featureChannels, 1, &call.features.channelWeights.x);
        program.set(at.featureUvTransform, &transform[0].x, GL_FLOAT_MAT3x2, 1);
    }
}

void CallUniforms::setHeightRamp(const Program& program, const HeightRamp& ramp) const
{
    const dvec3& position = m_frame.view.camera.position;
    const double span = std::max(ramp.high - ramp.low, 1e-6);
    program.set(
        program.at.heightPlane,
        vec4(dvec4(m_rotation * m_frame.ground.upAt(position), m_frame.ground.heightOf(position) - ramp.low) / span));
    program.set(program.at.heightCurvature, float(m_frame.ground.isGlobe ? 0.5 / wgs84::equatorialRadius / span : 0));
    std::array<vec3, 8> stops{};
    for (size_t stop = 0; stop < stops.size(); ++stop) {
        const QColor color = colorAlong(ramp.colors, double(stop) / 7);
        stops[stop] = {color.redF(), color.greenF(), color.blueF()};
    }
    program.set(program.at.ramp, &stops[0].x, GL_FLOAT_VEC3, stops.size());
}

void CallUniforms::setMaterial(const Program& program, const DrawCall& call, const ProgramKey& key) const
{
    const Program::Locations& at = program.at;
    const Material& material = *call.material;
    const bool isUnlit = key.shading == Material::Shading::Unlit;
    vec4 base = material.baseColor;
    if (isUnlit && material.shading == Material::Shading::Constant)
        base = vec4(material.emissive, base.a);
    else if (isUnlit && !material.isClassic() && key.colors != ProgramKey::Colors::Linear)
        base = vec4(srgbFromLinear(base), base.a);
    program.set(at.baseColor, base);
    program.set(at.alphaCutoff, material.alphaCutoff);
    std::array<glm::mat3x2, Material::MapCount> transforms{};
    for (size_t map = 0; map < transforms.size(); ++map) {
        if (key.mapSlots[map]) {
            m_gpu.assets.bind(int(map), mapOf(material, map, key));
            transforms[map] = glm::mat3x2(mapOf(material, map, key).transform);
        }
    }
    program.set(at.uvTransform, &transforms[0][0].x, GL_FLOAT_MAT3x2, transforms.size());
    if (isUnlit)
        return;
    program.set(at.emissive, material.emissive);
    program.set(at.specular, vec4(material.specular, material.shininess));
    program.set(at.factors,
                vec4(material.metallic, material.roughness, material.normalScale, material.occlusionStrength));
    program.set(at.ambient, material.ambient);
    setOwnLights(program, call, key);
}

dmat4 CallUniforms::nodeToEye(const DrawCall& call, int node) const
{
    const Part& part = *call.item->part;
    const dmat4 outer = part.instances ? part.transform * translation(part.instances->origin) : part.transform;
    return m_frame.view.toEye(call.item->toWorld * outer * part.model->transform * call.pose->global[size_t(node)]);
}

void CallUniforms::setOwnLights(const Program& program, const DrawCall& call, const ProgramKey& key) const
{
    std::optional<vec3> ambient;
    std::vector<vec4> packed;
    for (const ModelLight& light : call.item->part->model->ownLights) {
        if (light.kind == ModelLight::Kind::Ambient) {
            ambient = ambient.value_or(vec3(0)) + light.color;
            continue;
        }
        const dmat4 toEye = nodeToEye(call, light.node);
        const bool isDirectional = light.kind == ModelLight::Kind::Directional;
        packed.insert(packed.end(), {vec4(dvec3(toEye[3]), !isDirectional),
                                     vec4(glm::normalize(dvec3(toEye[2])),
                                          light.kind == ModelLight::Kind::Spot ? std::cos(light.coneAngle / 2) : -2),
                                     vec4(light.color, light.coneExponent),
                                     vec4(isDirectional ? vec3(1, 0, 0) : light.attenuation, 0)});
    }
    // Files without an ambient light were made with viewers that supply a fifth.
    program.set(program.at.ownAmbient, ambient.value_or(vec3(0.2F)));
    if (key.ownLights)
        program.set(program.at.ownLights, &packed[0].x, GL_FLOAT_VEC4, size_t(key.ownLights) * 4);
}

void CallUniforms::setTechnique(const Program& program, const DrawCall& call) const
{
    using Semantic = Technique::Semantic;
    for (const Program::AuthorUniform& active : program.authorUniforms) {
        const Technique::Uniform& uniform = call.technique->uniforms[active.index];
        const UniformValue& value = call.material->values[active.index];
        if (active.unit >= 0) {
            m_gpu.assets.bind(active.unit, value.texture);
            continue;
        }
        const int node = uniform.node >= 0 ? uniform.node : call.draw->node;
        const dmat4 modelView = uniform.node >= 0 ? nodeToEye(call, node) : call.modelView * call.inner;
        dmat4 matrix(1);
        switch (uniform.semantic) {
        case Semantic::Value:
            program.set(active,
                        uniform.isDiffuse && call.item->replacesColor ? std::vector<float>(4, 1) : value.numbers);
            continue;
        case Semantic::Viewport:
            program.set(active, {0, 0, float(m_frame.view.area().width()), float(m_frame.view.area().height())});
            continue;
        case Semantic::JointMatrix: {
            std::vector<mat4> joints(size_t(active.arraySize), mat4(1));
            if (call.draw->skin >= 0)
                joints = jointMatrices(call.item->part->model->rig.skins[size_t(call.draw->skin)], *call.pose,
                                       call.draw->node);
            const auto* numbers = reinterpret_cast<const float*>(joints.data());
            program.set(active, {numbers, numbers + joints.size() * 16});
            continue;
        }
        case Semantic::Local: matrix = call.pose->local[size_t(node)]; break;
        // The world is taken relative to the camera, so that no earth-sized number reaches a float.
        case Semantic::Model: matrix = dmat4(glm::transpose(m_rotation)) * modelView; break;
        case Semantic::View: matrix = m_rotation; break;
        case Semantic::Projection: matrix = m_projection; break;
        case Semantic::ModelView: matrix = modelView; break;
        case Semantic::ModelViewProjection: matrix = m_projection * modelView; break;
        }
        matrix = uniform.inverse ? glm::inverse(matrix) : matrix;
        matrix = uniform.transpose ? glm::transpose(matrix) : matrix;
        if (active.type == GL_FLOAT_MAT3)
            program.set(active.location, mat3(matrix));
        else if (active.type == GL_FLOAT_MAT4)
            program.set(active.location, mat4(matrix));
    }
}

} // namespace tilescope
