#include "render/pass/CallDrawer.h"

#include "core/base/Clock.h"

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

RenderState stateOf(const DrawCall& call, Output output, bool isBehindFront)
{
    if (output == Output::Color && call.stage == DrawStage::SeeThrough) {
        // Colours add up, and alpha is left with the share of light that passes them all.
        return {.blend = isBehindFront,
                .cull = call.cullsBackFaces,
                .depthWrite = !isBehindFront,
                .blendFunction = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}};
    }
    const bool mustHide = output != Output::Color;
    RenderState state = call.technique ? call.material->state : RenderState();
    if (!state.blend || mustHide)
        state = {.blend = call.isBlended,
                 .depthWrite = mustHide || (state.depthWrite && !call.isBlended),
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

CallDrawer::CallDrawer(GpuContext& gpu, const Frame& frame, Output output, const Lighting& lighting)
    : m_gpu(gpu), m_gl(gpu.gl), m_frame(frame), m_lighting(lighting), m_output(output), m_stamp(++gpu.passes),
      m_uniforms(gpu, frame)
{
}

ProgramKey CallDrawer::keyOf(const DrawCall& call) const
{
    ProgramKey key = programKeyOf(call, m_frame, m_output, m_lighting);
    key.writesDepth = !m_gl.hasClipControl && !m_frame.view.camera.isOrthographic();
    return key;
}

std::optional<QString> CallDrawer::resolve(DrawCall& call)
{
    if (!call.technique)
        return std::nullopt;
    const Program& program = m_gpu.programs.get(keyOf(call), call.technique);
    if (program.isValid())
        return std::nullopt;
    call.technique = nullptr;
    return program.log();
}

std::vector<Fault> CallDrawer::resolve(std::vector<DrawCall>& calls)
{
    std::vector<Fault> faults;
    for (DrawCall& call : calls) {
        if (const std::optional<QString> log = resolve(call)) {
            const Problem problem{.cause =
                                      Tr::tr("an embedded shader does not compile, so a built-in material is used"),
                                  .detail = log->simplified(),
                                  .fix = Tr::tr("Correct the shader, or export with glTF 2.0 materials.")};
            faults.push_back({size_t(call.item - m_frame.items.data()), problem});
        }
    }
    return faults;
}

void CallDrawer::cull(std::vector<DrawCall>& calls, FrameStats& stats)
{
    if (!m_gl.isSoftware || !m_frame.display.cullsOnProcessor)
        return;
    QElapsedTimer timer;
    timer.start();
    m_gpu.culler.cull(m_frame, calls,
                      [this](const DrawCall& call) { return m_gpu.assets.upload(call.item->part->model).memory; });
    m_gpu.survivingIndices.fill(m_gpu.culler.indices());
    m_gpu.survivingInstances.fill(m_gpu.culler.instances());
    stats.cullingMs = millisecondsOf(timer);
}

void CallDrawer::draw(std::span<const DrawCall> calls, FrameStats& stats)
{
    Feeder feeder(m_gl);
    m_gl.setEnabled(GL_DEPTH_TEST, !m_frame.isFlat);
    for (size_t index = 0; index < calls.size(); ++index) {
        const DrawCall& call = calls[index];
        if (index > 0 && call.item->rank != calls[index - 1].item->rank)
            m_gpu.clearDepth();
        if (const size_t primitives = call.drawnPrimitives()) {
            const Program& program = bind(call);
            if (m_output == Output::Ids)
                m_gl.Uniform1ui(program.at.pickDraw, GLuint(index + 1));
            submit(call, feeder);
            ++stats.drawCalls;
            stats.primitivesDrawn += primitives;
        }
    }
    resetState();
}

void CallDrawer::resetState()
{
    for (GLenum plane = 0; plane < clipPlaneCount; ++plane)
        m_gl.Disable(GL_CLIP_DISTANCE0 + plane);
    m_gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    m_gl.Enable(GL_DEPTH_TEST);
    m_gl.LineWidth(1);
    m_gpu.setState({}, false);
}

const Program& CallDrawer::bind(const DrawCall& call)
{
    const ProgramKey key = keyOf(call);
    Program& program = m_gpu.programs.get(key, call.technique);
    program.use();
    if (std::exchange(program.passStamp, m_stamp) != m_stamp)
        m_uniforms.setFrame(program, m_lighting, viewportOrigin);

    const RenderState state = stateOf(call, m_output, isBehindFront);
    const bool isWire = m_frame.display.wireframe && m_output == Output::Color && !call.item->isBasemap();
    m_gpu.setState(state, call.isMirrored);
    m_gl.PolygonMode(GL_FRONT_AND_BACK, isWire ? GL_LINE : GL_FILL);
    m_gl.setEnabled(GL_PROGRAM_POINT_SIZE, key.topology == Topology::Points);
    for (GLenum plane = 0; plane < clipPlaneCount && !m_frame.clipPlanes.empty(); ++plane)
        m_gl.setEnabled(GL_CLIP_DISTANCE0 + plane, key.isClipped && plane < m_frame.clipPlanes.size());

    if (key.topology == Topology::Lines)
        m_gl.LineWidth(std::max(call.material->strokePixels * float(m_frame.display.pixelRatio), 1.0F));
    const Sheets* coat = key.isCoated ? m_lighting.sheetsOf(call.item->coat) : nullptr;
    const Sheets* cut = m_lighting.sheetsOf(call.item->cut);
    if (const std::tuple wanted(&std::as_const(program), coat, cut);
        (coat || cut) && std::exchange(m_coats, wanted) != wanted)
        m_gpu.useCoats(program, m_frame.view, coat, cut);
    m_uniforms.setPlacement(program, call, key);
    program.set(program.at.isBehindFront, float(isBehindFront));
    if (call.technique) {
        m_uniforms.setTechnique(program, call);
        program.set(program.at.premultiplies, float(state.blendFunction[0] != GL_SRC_ALPHA));
    } else {
        m_uniforms.setMaterial(program, call, key);
    }
    setAttributes(program, call);
    return program;
}

void drawDepthOf(GpuContext& gpu, const Frame& frame, const Lighting& lighting)
{
    FrameStats unused;
    DrawList list(frame, Output::Depth, unused);
    CallDrawer drawer(gpu, frame, Output::Depth, lighting);
    gpu.clearDepth();
    drawer.resolve(list.calls);
    drawer.cull(list.calls, unused);
    drawer.draw(list.calls, unused);
}

void CallDrawer::setAttributes(const Program& program, const DrawCall& call) const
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
    m_gl.BindBuffer(GL_ARRAY_BUFFER, m_gpu.assets.upload(call.item->part->model).buffer);
    for (const Attribute& attribute : call.geometry->attributes) {
        const size_t offset = attribute.gpuOffset;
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
        const std::optional<DrawCall::Stretch>& surviving = call.survivingInstances;
        m_gl.BindBuffer(GL_ARRAY_BUFFER,
                        surviving ? GLuint(m_gpu.survivingInstances) : m_gpu.assets.upload(call.instances));
        const size_t first = (surviving ? surviving->first : call.firstInstance) * sizeof(Instances::Item);
        constexpr size_t stride = sizeof(Instances::Item);
        for (size_t row = 0; row < 3; ++row)
            point(Slot(size_t(Slot::InstanceRows) + row), 4, GL_FLOAT, false, stride, first + row * sizeof(vec4), 1);
        point(Slot::InstanceFeature, 2, GL_UNSIGNED_SHORT, false, stride, first + offsetof(Instances::Item, featureId),
              1);
    }
    m_gpu.enableSlots(enabled);
    program.set(program.at.decode, &decode[0].x, GL_FLOAT_VEC4, decode.size());
}

void CallDrawer::submit(const DrawCall& call, Feeder& feeder) const
{
    const Geometry& geometry = *call.geometry;
    const GLenum mode = std::array<GLenum, 3>{GL_POINTS, GL_LINES, GL_TRIANGLES}[size_t(geometry.topology)];
    const size_t corners = size_t(geometry.topology) + 1;
    const size_t copies = call.drawnInstances();

    const std::optional<DrawCall::Stretch>& surviving = call.survivingIndices;
    const NumberType indexType = surviving ? NumberType::UInt32 : geometry.indices.type;
    const size_t indicesAt = surviving ? surviving->first * sizeof(uint32_t) : geometry.indices.gpuOffset;
    const size_t elements = surviving ? surviving->count : geometry.elementCount();
    const GLuint modelBuffer = m_gpu.assets.upload(call.item->part->model).buffer;
    m_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, surviving ? GLuint(m_gpu.survivingIndices) : modelBuffer);

    const size_t slice = m_gl.isSoftware ? Feeder::mostPrimitivesOfCall * corners : elements;
    for (size_t first = 0; first < elements; first += slice) {
        const size_t count = std::min(slice, elements - first);
        if (surviving || geometry.isIndexed())
            m_gl.DrawElementsInstanced(mode, GLsizei(count), glTypeOf(indexType),
                                       asPointer(indicesAt + first * sizeOf(indexType)), GLsizei(copies));
        else
            m_gl.DrawArraysInstanced(mode, GLint(first), GLsizei(count), GLsizei(copies));
        feeder.noteDrawn(count / corners * copies);
    }
}

} // namespace tilescope
