#pragma once

#include "core/model/Material.h"

namespace tilescope {

enum class Stage { Vertex, Fragment };

/// Turns one stage of a WebGL 1 technique into GLSL 3.30 that fills the skeleton's open step. Its main is renamed,
/// and its attributes become plain variables that get decoded values. With instancing, so do its model matrices.
/// Lines keep their numbers. Text that is not GLSL comes back as text that does not compile.
std::string patchShader(const Technique& technique, Stage stage, bool isInstanced);

/// What an identifier of the original is called in the patched text.
std::string patchedName(std::string_view name);

/// The text of a file in resources/shaders.
std::string shaderResource(const char* name);

} // namespace tilescope
