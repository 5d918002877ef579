#include "core/model/Recenter.h"

namespace tilescope {

void recenter(Model& model)
{
    if (model.rig.canMove())
        return;
    std::vector<bool> mustStay(model.geometries.size());
    for (const Draw& draw : model.draws)
        mustStay[draw.geometry] = mustStay[draw.geometry] || draw.instances || draw.deformable;
    std::vector<dvec3> origins(model.geometries.size(), dvec3(0));
    for (size_t index = 0; index < origins.size(); ++index) {
        Geometry& geometry = model.geometries[index];
        const Technique* technique = model.materials[geometry.material].technique.get();
        const double distance = glm::length(geometry.bounds.center());
        if (mustStay[index] || (technique && !technique->placesPlainly) || distance < 2000 ||
            distance < 4 * glm::length(geometry.bounds.size()))
            continue;
        Attribute& positions =
            *std::find_if(geometry.attributes.begin(), geometry.attributes.end(),
                          [](const Attribute& attribute) { return attribute.slot == Slot::Position; });
        const vec3 origin = positions.offset == vec4(0) ? vec3(geometry.bounds.center()) : vec3(positions.offset);
        positions.offset -= vec4(origin, 0);
        origins[index] = origin;
        geometry.bounds = geometry.bounds.transformed(translation(-origins[index]));
    }
    for (Draw& draw : model.draws)
        draw.matrix = glm::translate(draw.matrix, origins[draw.geometry]);
}

} // namespace tilescope
