#include "core/splat/SplatFormats.h"

#include "core/model/Recenter.h"
#include "core/splat/SplatPacker.h"

namespace tilescope {

SplatFile decodeSplatRecords(const Bytes& file, Problems& problems)
{
    struct Record {
        vec3 position;
        vec3 scale;
        glm::u8vec4 color;
        glm::u8vec4 wxyz;
    };
    static_assert(sizeof(Record) == 32);
    if (file.size() % sizeof(Record))
        fail(Tr::tr("the splats are cut short, or fewer than stated"));
    SplatPacker packer(file.size() / sizeof(Record), 0);
    for (size_t offset = 0; offset < file.size(); offset += sizeof(Record)) {
        const auto record = file.read<Record>(offset);
        const vec4 turn = vec4(record.wxyz) - 128.0F;
        const vec4 color = vec4(record.color) / 255.0F;
        packer.add({.position = record.position,
                    .logScale = glm::log(record.scale),
                    .rotation = {turn[1], turn[2], turn[3], turn[0]},
                    .opacity = color.a,
                    .color = harmonicOfColor(color)});
    }
    return {packer.finish(problems), yDownToZUp};
}

Part partOfSplats(SplatFile file, const DecodeContext& context)
{
    // Metres. No capture lies so far from its own origin, so these are the coordinates of a map.
    constexpr double farthestLocal = 50'000;
    const bool isOnMap = context.crs || glm::length(file.geometry.bounds.center()) > farthestLocal;
    const auto model = std::make_shared<Model>();
    model->geometries.push_back(std::move(file.geometry));
    model->materials.push_back({.shading = Material::Shading::Unlit});
    model->draws.emplace_back();
    model->transform = isOnMap ? dmat3(1) : file.toZUp;
    recenter(*model);
    model->finish(context.assets.ledger);
    return context.partOf(model);
}

} // namespace tilescope
