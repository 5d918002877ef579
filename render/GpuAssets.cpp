#include "render/GpuAssets.h"

namespace tilescope {

const GpuModel& GpuAssets::upload(const std::shared_ptr<Model>& model)
{
    auto [copy, isNew] = m_models.find(model);
    if (!isNew)
        return *copy;
    copy = GpuModel{GlObject(m_gl, GlObject::Kind::Buffer)};
    const std::vector<std::string_view> spans = storageOf(*model);
    std::vector<size_t> starts;
    size_t total = 0;
    for (const std::string_view span : spans)
        total = starts.emplace_back(total) + (span.size() + 3) / 4 * 4;
    // Drivers fetch whole vectors, even of a narrow last element.
    total += 16;

    m_gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffer);
    uint8_t* mapped = nullptr;
    if (m_gl.isSoftware && m_gl.hasBufferStorage) {
        constexpr GLbitfield access = GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        m_gl.BufferStorage(GL_ARRAY_BUFFER, GLsizeiptr(total), nullptr, access);
        mapped = static_cast<uint8_t*>(m_gl.MapBufferRange(GL_ARRAY_BUFFER, 0, GLsizeiptr(total), access));
    } else {
        m_gl.BufferData(GL_ARRAY_BUFFER, GLsizeiptr(total), nullptr, GL_STATIC_DRAW);
    }
    for (size_t index = 0; index < spans.size(); ++index) {
        if (mapped)
            std::memcpy(mapped + starts[index], spans[index].data(), spans[index].size());
        else
            m_gl.BufferSubData(GL_ARRAY_BUFFER, GLintptr(starts[index]), GLsizeiptr(spans[index].size()),
                               spans[index].data());
    }
    copy->buffer.setBytes(total);

    for (Geometry& geometry : model->geometries) {
        const auto relocate = [&](Attribute& attribute) -> size_t {
            if (attribute.data.empty())
                return 0;
            const char* address = attribute.data.text().data();
            const auto span =
                std::prev(std::upper_bound(spans.begin(), spans.end(), address,
                                           [](const char* a, std::string_view b) { return std::less()(a, b.data()); }));
            const size_t offset = starts[size_t(span - spans.begin())] + (uintptr_t(address) - uintptr_t(span->data()));
            if (mapped)
                attribute.data = Bytes(nullptr, mapped + offset, attribute.data.size());
            else if (geometry.topology != Topology::Points)
                attribute.data = {};
            return offset;
        };
        GpuModel::Offsets& offsets = copy->geometries.emplace_back();
        for (Attribute& attribute : geometry.attributes)
            offsets.attributes.push_back(relocate(attribute));
        offsets.indices = relocate(geometry.indices);
    }
    return *copy;
}

GLuint GpuAssets::upload(const std::shared_ptr<const Instances>& instances)
{
    auto [copy, isNew] = m_instances.find(instances);
    if (isNew)
        copy.emplace(m_gl).fill(instances->items);
    return *copy;
}

GLuint GpuAssets::upload(const std::shared_ptr<Image>& image)
{
    auto [copy, isNew] = m_textures.find(image);
    if (!isNew && copy->revision == image->revision)
        return copy->object;
    copy = Texture{GlObject(m_gl, GlObject::Kind::Texture), image->revision};
    m_gl.BindTexture(GL_TEXTURE_2D, copy->object);
    int first = 0;
    while (first + 1 < image->levels &&
           std::max(image->levelSize(first).x, image->levelSize(first).y) > m_gl.maxTextureSize)
        ++first;
    m_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, image->levels - first - 1);
    if (m_gl.hasTextureStorage)
        m_gl.TexStorage2D(GL_TEXTURE_2D, image->levels - first, GL_RGBA8, image->levelSize(first).x,
                          image->levelSize(first).y);
    for (int level = first; level < image->levels && !image->pixels.empty(); ++level) {
        const ivec2 size = image->levelSize(level);
        const uint8_t* pixels = image->pixels.data() + image->levelOffset(level);
        if (m_gl.hasTextureStorage)
            m_gl.TexSubImage2D(GL_TEXTURE_2D, level - first, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        else
            m_gl.TexImage2D(GL_TEXTURE_2D, level - first, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                            pixels);
    }
    copy->object.setBytes(image->levelOffset(image->levels));
    image->pixels = {};
    return copy->object;
}

bool GpuAssets::upload(const Part& part)
{
    if (!m_models.find(part.model).second)
        return false;
    upload(part.model);
    for (const std::shared_ptr<Image>& image : part.model->images())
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
    if (!texture && !m_white)
        m_white = std::make_shared<Image>(Image{.size = {1, 1}, .pixels = QByteArray(4, '\xff')});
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
