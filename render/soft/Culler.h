#pragma once

#include "render/DrawList.h"
#include "render/soft/Rasterizer.h"

namespace tilescope {

/// A software driver sets up every triangle on one core, and shades sixteen pixels for one that covers a single pixel.
/// This finds the triangles, points and instances that show, on all cores, so that it gets only those. The picture
/// stays the same, unless Hurry::smallInstanceShare is lowered.
class Culler {
public:
    /// Gives GpuModel::memory of a call's model.
    using MemoryOf = std::function<const uint8_t*(const DrawCall&)>;

    /// Sets the surviving indices or instances of the calls that it can judge.
    void cull(const Frame& frame, std::vector<DrawCall>& calls, const MemoryOf& memoryOf);

    const std::vector<uint32_t>& indices() const { return m_indices; }
    const std::vector<Instances::Item>& instances() const { return m_instances; }

private:
    struct Job {
        DrawCall* call;
        const uint8_t* memory;
        uint32_t firstNumber;
        uint32_t count; ///< Primitives, or instances.
        bool hidesOthers;
        bool isRound;
    };

    void rasterize(const Job& job, const dmat4& projection, float smallShare, Rasterizer& rasterizer) const;
    void collect(const Job& job);

    VisibilityBuffer m_buffer;
    std::vector<uint32_t> m_indices;
    std::vector<Instances::Item> m_instances;
};

} // namespace tilescope
