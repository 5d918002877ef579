#include "core/model/VectorLook.h"

namespace tilescope {
namespace {

// Pixels.
constexpr float outlineWidth = 1.5F;
constexpr float markerWidth = 8;
constexpr float markerRimWidth = 11;
/// Of the spacing of polygons: the most that their outlines cover.
constexpr double outlineShare = 0.1;
/// Of the feature's colour, in linear light.
constexpr float outlineShade = 0.35F;
constexpr float rimShade = 0.015F;

} // namespace

std::vector<size_t> VectorLook::addTo(Model& model, const Geometry& geometry) const
{
    std::vector<size_t> added;
    const auto add = [&](const Material& material) -> Geometry& {
        added.push_back(model.geometries.size());
        Geometry& copy = model.geometries.emplace_back(geometry);
        copy.material = model.materials.size();
        model.materials.push_back(material);
        return copy;
    };
    const auto stroke = [this](float pixels, float shade) {
        return Material{.shading = Material::Shading::Unlit,
                        .alpha = color.a < 1 ? Material::Alpha::Blend : Material::Alpha::Opaque,
                        .baseColor = color * vec4(vec3(shade), 1),
                        .strokePixels = pixels,
                        .isOutline = true};
    };
    model.isVector = true;
    if (geometry.topology == Topology::Points) {
        add(stroke(markerRimWidth, rimShade));
        add(stroke(markerWidth, 1));
    } else if (geometry.topology == Topology::Lines) {
        add(stroke(lineWidth, 1));
    } else {
        Material area = stroke(0, 1);
        area.shading = Material::Shading::Lambert;
        area.doubleSided = true;
        area.isOutline = false;
        add(area).role = Geometry::Role::Area;
    }
    if (geometry.topology == Topology::Triangles && !outlines.empty()) {
        Material material = stroke(outlineWidth, outlineShade);
        const dvec3 size = geometry.bounds.size();
        if (featureCount > 1)
            material.widestStroke =
                float(outlineShare * std::max({size.x, size.y, size.z}) / std::sqrt(featureCount - 1));
        Geometry& outline = add(material);
        outline.topology = Topology::Lines;
        outline.setIndices(outlines);
    }
    return added;
}

void VectorLook::drawIn(Model& model, Geometry geometry, Topology topology, std::vector<uint32_t> indices) const
{
    if (indices.empty())
        return;
    geometry.topology = topology;
    geometry.setIndices(std::move(indices));
    for (const size_t added : addTo(model, geometry))
        model.draws.push_back({.geometry = added});
}

} // namespace tilescope
