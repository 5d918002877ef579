#pragma once

#include "core/gltf/Accessors.h"

namespace tilescope::gltf {

/// Nodes, skins, animations and articulations. Throws a Failure for a cycle or an index out of range.
Rig readRig(Document& document, Accessors& accessors);

/// The nodes of the scene to show, parents first.
std::vector<int> nodesInScene(const Document& document, const Rig& rig);

/// Adds the light that a node holds, if any: KHR_lights_punctual or KHR_materials_common.
void readNodeLight(const Document& document, int node, const dmat4& matrix, Model& model);

/// Ambient lights of KHR_materials_common shine without a node.
void readAmbientLights(const Document& document, Model& model);

} // namespace tilescope::gltf
