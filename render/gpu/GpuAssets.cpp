#include "render/gpu/GpuAssets.h"

namespace tilescope {

const GpuModel& GpuAssets::upload(const std::shared_ptr<const Model>& model)
{
    auto [copy, isNew] = m_models.find(model);
    if (!isNew)
        return *copy;
    copy.reset();
    const std::optional<VertexBytes> vertices = model->forGpu.take();
    if (!vertices)
        throw std::logic_error("a model was not staged for this renderer");

    copy = GpuModel{GlObject(m_gl, GlObject::Kind::Buffer)};
    const auto total = GLsizeiptr(vertices->total);
    m_gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffer);
    uint8_t* mapped = nullptr;
    if (m_gl.isSoftware && m_gl.hasBufferStorage) {
        constexpr GLbitfield access = GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        m_gl.BufferStorage(GL_ARRAY_BUFFER, total, nullptr, access);
        mapped = static_cast<uint8_t*>(m_gl.MapBufferRange(GL_ARRAY_BUFFER, 0, total, access));
    } else {
        m_gl.BufferData(GL_ARRAY_BUFFER, total, nullptr, GL_STATIC_DRAW);
    }
    for (const auto& [bytes, offset] : vertices->stretches) {
        if (mapped)
            std::memcpy(mapped + offset, bytes.data(), bytes.size());
        else
            m_gl.BufferSubData(GL_ARRAY_BUFFER, GLintptr(offset), GLsizeiptr(bytes.size()), bytes.data());
    }
    copy->buffer.setBytes(vertices->total);
    copy->memory = mapped;
    return *copy;
}

vec4 GpuAssets::elementOf(const std::shared_ptr<const Model>& model, Attribute attribute, size_t index)
{
    QByteArray element(qsizetype(attribute.elementSize()), 0);
    m_gl.BindBuffer(GL_ARRAY_BUFFER, upload(model).buffer);
    m_gl.GetBufferSubData(GL_ARRAY_BUFFER, GLintptr(attribute.gpuOffset + index * attribute.stride), element.size(),
                          element.data());
    attribute.data = element;
    return attribute.at(0);
}

GLuint GpuAssets::upload(const std::shared_ptr<const Instances>& instances)
{
    auto [copy, isNew] = m_instances.find(instances);
    if (isNew)
        copy.emplace(m_gl).fill(instances->items);
    return *copy;
}

GlObject GpuAssets::textureOf(const Texels& texels)
{
    // Levels that are too large for the driver are left out.
    int first = 0;
    while (first + 1 < texels.levels &&
           std::max(texels.levelSize(first).x, texels.levelSize(first).y) > m_gl.maxTextureSize)
        ++first;

    GlObject texture(m_gl, GlObject::Kind::Texture);
    m_gl.BindTexture(GL_TEXTURE_2D, texture);
    m_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, texels.levels - first - 1);
    if (m_gl.hasTextureStorage)
        m_gl.TexStorage2D(GL_TEXTURE_2D, texels.levels - first, GL_RGBA8, texels.levelSize(first).x,
                          texels.levelSize(first).y);
    for (int level = first; level < texels.levels && !texels.pixels.empty(); ++level) {
        const ivec2 size = texels.levelSize(level);
        const uint8_t* pixels = texels.pixels.data() + texels.levelOffset(level);
        if (m_gl.hasTextureStorage)
            m_gl.TexSubImage2D(GL_TEXTURE_2D, level - first, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        else
            m_gl.TexImage2D(GL_TEXTURE_2D, level - first, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                            pixels);
    }
    texture.setBytes(texels.levelOffset(texels.levels));
    return texture;
}

GLuint GpuAssets::upload(const std::shared_ptr<const Image>& image)
{
    auto [copy, isNew] = m_textures.find(image);
    const std::optional<Texels> fed = image->feed.take();
    if (fed || isNew) {
        // The coarser texture goes first, so that both are never in memory.
        copy.reset();
        copy = textureOf(fed ? *fed : *image);
    }
    return *copy;
}

bool GpuAssets::upload(const Part& part)
{
    if (!m_models.find(part.model).second)
        return false;
    upload(part.model);
    for (const std::shared_ptr<const Image>& image : part.model->images())
        upload(image);
    return true;
}

GLuint GpuAssets::samplerFor(const Sampler& sampler)
{
    const auto [entry, isNew] = m_samplers.try_emplace(sampler);
    if (isNew) {
        const GLuint object = entry->second = GlObject(m_gl, GlObject::Kind::Sampler);
        m_gl.SamplerParameteri(object, GL_TEXTURE_MAG_FILTER, sampler.magFilter);
        m_gl.SamplerParameteri(object, GL_TEXTURE_MIN_FILTER, sampler.minFilter);
        m_gl.SamplerParameteri(object, GL_TEXTURE_WRAP_S, sampler.wrapS);
        m_gl.SamplerParameteri(object, GL_TEXTURE_WRAP_T, sampler.wrapT);
        if (m_gl.hasAnisotropy && sampler.minFilter == Sampler::LinearMipmapLinear &&
            sampler.magFilter == Sampler::Linear)
            m_gl.SamplerParameteri(object, GL_TEXTURE_MAX_ANISOTROPY, 8);
    }
    return entry->second;
}

void GpuAssets::bind(int unit, const TextureRef& texture)
{
    if (!texture && !m_white) {
        const auto white = std::make_shared<Image>();
        white->size = {1, 1};
        white->pixels = QByteArray(4, '\xff');
        m_white = white;
    }
    m_gl.ActiveTexture(GLenum(GL_TEXTURE0 + unit));
    m_gl.BindTexture(GL_TEXTURE_2D, upload(texture ? texture.image : m_white));
    m_gl.BindSampler(GLuint(unit), samplerFor(texture.sampler));
}

void GpuAssets::bind(int unit, const std::shared_ptr<const FeatureColors>& colors)
{
    const std::shared_ptr<const FeatureColors>& used = colors ? colors : m_plainColors;
    auto [copy, isNew] = m_colors.find(used);
    if (isNew)
        copy.emplace(m_gl, GL_RG32UI).fill(used->entries, unit);
    else
        copy->bind(unit);
}

void GpuAssets::sweep()
{
    m_models.sweep();
    m_textures.sweep();
    m_instances.sweep();
    m_colors.sweep();
}

} // namespace tilescope
