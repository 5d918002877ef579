#pragma once

#include "core/scene/FeatureColors.h"
#include "render/gl/Gl.h"

#include <unordered_map>

namespace tilescope {

/// All vertices and indices of one model, each at its Attribute::gpuOffset.
struct GpuModel {
    GlObject buffer;
    /// The same bytes, where the buffer is ordinary memory, as a software renderer's is. Otherwise null.
    const uint8_t* memory = nullptr;
};

/// The GPU's copies of models, images, instances and feature colours. Each is uploaded on first use and lives as long
/// as its original does. It takes bulk data out of the content's handovers, and changes nothing else in it.
class GpuAssets {
public:
    explicit GpuAssets(Gl& gl) : m_gl(gl) {}

    /// Throws a Failure when another renderer has taken the model's bytes.
    const GpuModel& upload(const std::shared_ptr<const Model>& model);
    GLuint upload(const std::shared_ptr<const Instances>& instances);
    /// Uploads the model and its images. False when they are there already.
    bool upload(const Part& part);
    /// Reads one element back, decoded.
    vec4 elementOf(const std::shared_ptr<const Model>& model, Attribute attribute, size_t index);
    GLuint samplerFor(const Sampler& sampler);
    /// A missing image is white.
    void bind(int unit, const TextureRef& texture);
    /// Null stands for features that all keep their look.
    void bind(int unit, const std::shared_ptr<const FeatureColors>& colors);
    /// Frees the copies of what is gone.
    void sweep();

private:
    template <typename Original, typename Copy>
    class Cache {
    public:
        /// The copy, and whether it is new.
        std::pair<std::optional<Copy>&, bool> find(const std::shared_ptr<Original>& original)
        {
            auto& [owner, copy] = m_entries[original.get()];
            const bool isNew = owner.expired() || !copy;
            if (isNew)
                owner = original;
            return {copy, isNew};
        }
        void sweep()
        {
            std::erase_if(m_entries, [](const auto& entry) { return entry.second.first.expired(); });
        }

    private:
        std::unordered_map<const void*, std::pair<std::weak_ptr<Original>, std::optional<Copy>>> m_entries;
    };

    GLuint upload(const std::shared_ptr<const Image>& image);
    GlObject textureOf(const Texels& texels);

    Gl& m_gl;
    Cache<const Model, GpuModel> m_models;
    Cache<const Image, GlObject> m_textures;
    Cache<const Instances, StreamBuffer> m_instances;
    Cache<const FeatureColors, BufferTexture> m_colors;
    std::map<Sampler, GlObject> m_samplers;
    std::shared_ptr<const Image> m_white;
    std::shared_ptr<const FeatureColors> m_plainColors = std::make_shared<FeatureColors>(FeatureColors{{{}}});
};

} // namespace tilescope
