#include "render/SurfacePass.h"

#include "core/model/Color.h"
#include "core/project/Palettes.h"

namespace tilescope {
namespace {

GLenum glTypeOf(NumberType type)
{
    return type == NumberType::Float ? GL_FLOAT : GLenum(GL_BYTE + int(type));
}

const void* asPointer(size_t offset)
{
    return reinterpret_cast<const void*>(offset);
}

RenderState stateOf(const DrawCall& call, bool isPick)
{
    RenderState state = call.technique ? call.material->state : RenderState();
    if (!state.blend || isPick)
        state = {.blend = call.isBlended,
                 .depthWrite = isPick || (state.depthWrite && !call.isBlended),
                 .cullFace = state.cullFace,
                 .frontFace = state.frontFace,
                 .depthFunction = state.depthFunction,
                 .colorMask = state.colorMask,
                 .polygonOffset = state.polygonOffset};
    state.cull = call.cullsBackFaces;
    // Alpha always accumulates as coverage, so that what lies behind stays as opaque as it was.
    state.blendFunction[2] = GL_ONE;
    state.blendFunction[3] = GL_ONE_MINUS_SRC_ALPHA;
    return state;
}

} // namespace

SurfacePass::SurfacePass(GpuContext& gpu, const Frame& frame, const LightGrid* lights, bool isPick)
    : m_gpu(gpu), m_gl(gpu.gl), m_frame(frame), m_lights(lights), m_isPick(isPick), m_stamp(++gpu.passes),
      m_projection(gpu.projectionOf(frame.view)), m_rotation(frame.view.rotation())
{
}

ProgramKey SurfacePass::keyOf(const DrawCall& call) const
{
    using Lamps = ProgramKey::Lamps;
    const Lamps lamps = !m_lights ? Lamps::None : m_lights->slices ? Lamps::Tiled : Lamps::All;
    ProgramKey key = programKeyOf(call, m_frame, m_isPick, lamps, m_lights && m_lights->hasSpots);
    key.writesDepth = !m_gl.hasClipControl && !m_frame.view.camera.isOrthographic();
    return key;
}

std::optional<QString> SurfacePass::resolve(DrawCall& call)
{
    if (!call.technique)
        return std::nullopt;
    const Program& program = m_gpu.programs.get(keyOf(call), call.technique);
    if (program.isValid())
        return std::nullopt;
    call.technique = nullptr;
    return program.log();
}

const Program& SurfacePass::draw(const DrawCall& call, uint32_t pickId)
{
    const ProgramKey key = keyOf(call);
    Program& program = m_gpu.programs.get(key, call.technique);
    program.use();
    if (std::exchange(program.passStamp, m_stamp) != m_stamp)
        setFrameUniforms(program);
    const RenderState state = stateOf(call, m_isPick);
    m_gpu.setState(state, call.isMirrored);
    for (GLenum plane = 0; plane < 7 && !m_frame.clipPlanes.empty(); ++plane)
        m_gl.setEnabled(GL_CLIP_DISTANCE0 + plane, key.isClipped && plane < m_frame.clipPlanes.size());
    m_gl.setEnabled(GL_PROGRAM_POINT_SIZE, key.topology == Topology::Points);

    setPlacement(program, call, key);
    if (m_isPick)
        m_gl.Uniform1ui(program.at.pickDraw, pickId);
    if (call.technique) {
        setTechnique(program, call);
        program.set(program.at.premultiplies, float(state.blendFunction[0] != GL_SRC_ALPHA));
    } else {
        setMaterial(program, call, key);
    }
    const GpuModel& model = m_gpu.assets.upload(call.item->part->model);
    setAttributes(program, call, model);
    submit(call, model);
    return program;
}

void SurfacePass::setFrameUniforms(const Program& program) const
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
    if (m_lights) {
        const glm::ivec4 grid(m_lights->cells.x, m_lights->slices, m_lights->lightCount(), 0);
        m_gl.Uniform4iv(at.lampGrid, 1, &grid.x);
        program.set(at.sliceScale, m_lights->sliceScale);
    }
    std::array<vec4, 7> planes{};
    for (size_t index = 0; index < m_frame.clipPlanes.size(); ++index) {
        const Plane& plane = m_frame.clipPlanes[index];
        const dvec4 inEye(m_rotation * dvec3(plane), glm::dot(plane, dvec4(m_frame.view.camera.position, 1)));
        planes[index] = inEye * glm::inverse(m_projection);
    }
    program.set(at.clipPlanes, &planes[0].x, GL_FLOAT_VEC4, planes.size());
}

void SurfacePass::setPlacement(const Program& program, const DrawCall& call, const ProgramKey& key) const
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

void SurfacePass::setHeightRamp(const Program& program, const HeightRamp& ramp) const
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

void SurfacePass::setMaterial(const Program& program, const DrawCall& call, const ProgramKey& key) const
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

dmat4 SurfacePass::nodeToEye(const DrawCall& call, int node) const
{
    const Part& part = *call.item->part;
    const dmat4 outer = part.instances ? part.transform * translation(part.instances->origin) : part.transform;
    return m_frame.view.toEye(call.item->toWorld * outer * part.model->transform * call.pose->global[size_t(node)]);
}

void SurfacePass::setOwnLights(const Program& program, const DrawCall& call, const ProgramKey& key) const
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

void SurfacePass::setTechnique(const Program& program, const DrawCall& call) const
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

void SurfacePass::setAttributes(const Program& program, const DrawCall& call, const GpuModel& model) const
{
    std::array<vec4, 2 * slotCount> decode{};
    for (size_t slot = 0; slot < slotCount; ++slot)
        decode[2 * slot] = vec4(1);
    uint32_t enabled = 0;
    const auto point = [&](Slot slot, GLint components, GLenum type, bool normalized, size_t stride, size_t offset,
                           GLuint divisor = 0) {
        m_gl.VertexAttribPointer(GLuint(slot), components, type, normalized, GLsizei(stride), asPointer(offset));
        m_gl.VertexAttribDivisor(GLuint(slot), divisor);
        enabled |= 1U << int(slot);
    };
    m_gl.BindBuffer(GL_ARRAY_BUFFER, model.buffer);
    for (size_t index = 0; index < call.geometry->attributes.size(); ++index) {
        const Attribute& attribute = call.geometry->attributes[index];
        const size_t offset = model.geometries[call.draw->geometry].attributes[index];
        if (attribute.slot == Slot::FeatureId && hasWideIds(call))
            point(attribute.slot, 2, GL_UNSIGNED_SHORT, false, attribute.stride, offset);
        else
            point(attribute.slot, attribute.components, glTypeOf(attribute.type), attribute.normalized,
                  attribute.stride, offset);
        vec4* scaleAndOffset = &decode[2 * size_t(attribute.slot)];
        scaleAndOffset[0] = attribute.scale;
        scaleAndOffset[1] = attribute.offset;
        const bool isOwnOctahedral =
            attribute.slot == Slot::Normal && attribute.components == 2 && attribute.scale == vec4(1);
        if (isOwnOctahedral && !call.technique && attribute.type != NumberType::Float) {
            const bool isUnsigned = int(attribute.type) % 2;
            scaleAndOffset[0] =
                vec4((isUnsigned ? 2 : 1) / (attribute.normalized ? 1 : float(normalizerOf(attribute.type))));
            scaleAndOffset[1] = vec4(isUnsigned ? -1 : 0);
        }
    }
    if (const Deformable* deformable = call.isMoving ? call.draw->deformable.get() : nullptr) {
        const Rig& rig = call.item->part->model->rig;
        Deformable::Shape shape = deformable->deformed(
            call.pose->weights[size_t(call.draw->node)],
            call.draw->skin < 0 ? std::vector<mat4>()
                                : jointMatrices(rig.skins[size_t(call.draw->skin)], *call.pose, call.draw->node));
        const size_t normalsAt = shape.positions.size() * sizeof(vec3);
        shape.positions.insert(shape.positions.end(), shape.normals.begin(), shape.normals.end());
        m_gpu.scratch.fill(shape.positions);
        point(Slot::Position, 3, GL_FLOAT, false, sizeof(vec3), 0);
        if (!shape.normals.empty())
            point(Slot::Normal, 3, GL_FLOAT, false, sizeof(vec3), normalsAt);
    }
    if (call.instances) {
        m_gl.BindBuffer(GL_ARRAY_BUFFER,
                        call.survivors ? GLuint(m_gpu.survivingInstances) : m_gpu.assets.upload(call.instances));
        const size_t first = (call.survivors ? call.survivors->first : call.firstInstance) * sizeof(Instances::Item);
        constexpr size_t stride = sizeof(Instances::Item);
        for (size_t row = 0; row < 3; ++row)
            point(Slot(size_t(Slot::InstanceRows) + row), 4, GL_FLOAT, false, stride, first + row * sizeof(vec4), 1);
        point(Slot::InstanceFeature, 2, GL_UNSIGNED_SHORT, false, stride, first + offsetof(Instances::Item, featureId),
              1);
    }
    m_gpu.enableSlots(enabled);
    program.set(program.at.decode, &decode[0].x, GL_FLOAT_VEC4, decode.size());
}

void SurfacePass::submit(const DrawCall& call, const GpuModel& model) const
{
    const Geometry& geometry = *call.geometry;
    const GLenum mode = std::array<GLenum, 3>{GL_POINTS, GL_LINES, GL_TRIANGLES}[size_t(geometry.topology)];
    if (call.survivors && !call.instances) {
        m_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_gpu.survivingIndices);
        return m_gl.DrawElements(mode, GLsizei(call.survivors->second), GL_UNSIGNED_INT,
                                 asPointer(call.survivors->first * 4));
    }
    const auto copies = GLsizei(call.survivors ? call.survivors->second : call.instanceCount);
    if (!geometry.isIndexed())
        return m_gl.DrawArraysInstanced(mode, 0, GLsizei(geometry.vertexCount), copies);
    m_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, model.buffer);
    m_gl.DrawElementsInstanced(mode, GLsizei(geometry.indices.count), glTypeOf(geometry.indices.type),
                               asPointer(model.geometries[call.draw->geometry].indices), copies);
}

} // namespace tilescope
