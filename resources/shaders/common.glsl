// Shared by both stages of every surface program. Each global name starts with ts_ or TS_, which embedded shaders
// cannot use. Eye space has the camera at the origin, looking along -z.

uniform mat4 ts_modelView;
uniform mat4 ts_modelViewProjection;
uniform mat4 ts_projection;
uniform mat4 ts_view; // rotation only: the world is taken relative to the camera
uniform mat3 ts_normalMatrix;
uniform vec4 ts_viewport;
uniform vec3 ts_sunDirection;
uniform vec3 ts_sunColor;
uniform vec4 ts_tint;       // display values; for the whole draw
uniform vec2 ts_alphaRange; // features with other alphas belong to another pass
uniform float ts_ghost;     // multiplies the alpha of features that are not highlighted
uniform usamplerBuffer ts_featureColors;
uniform uvec3 ts_featureLimits; // the last entry of ts_featureColors, the id that means "none", the ids that have a row

// The layout is that of FeatureColors.
uint ts_featureRow(uint id)
{
    if (id == ts_featureLimits.y)
        return ts_featureLimits.x;
#ifdef TS_SPARSE_IDS
    uint low = 0u;
    uint high = id < ts_featureLimits.z ? 0u : (ts_featureLimits.x - ts_featureLimits.z) / 2u;
    while (low < high) {
        uint middle = (low + high) / 2u;
        uint pair = ts_featureLimits.z + 2u * middle;
        uint listed = texelFetch(ts_featureColors, int(pair)).x;
        if (listed == id)
            return pair + 1u;
        if (listed < id)
            low = middle + 1u;
        else
            high = middle;
    }
#endif
    return id < ts_featureLimits.z ? id : ts_featureLimits.x;
}

// The feature's colour, with 2 added to alpha when it is highlighted.
vec4 ts_featureTint(uint id, out float pointSize)
{
    uvec2 entry = texelFetch(ts_featureColors, int(ts_featureRow(id))).xy;
    pointSize = float(entry.y & 0xffffu) / 16.0;
    vec4 color = vec4((uvec4(entry.x) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
#ifdef TS_COLOR_BY_FEATURE
    color.rgb = 0.25 + 0.75 * vec3((uvec3((id + 1u) * 2654435761u) >> uvec3(8, 16, 24)) & 255u) / 255.0;
#endif
    color.a = entry.y >> 16 != 0u ? color.a + 2.0 : color.a * ts_ghost;
    return color;
}

float ts_alphaOf(vec4 tint)
{
    return tint.a > 1.5 ? tint.a - 2.0 : tint.a;
}

bool ts_isInPass(vec4 tint)
{
    return ts_alphaOf(tint) > ts_alphaRange.x && ts_alphaOf(tint) < ts_alphaRange.y;
}

vec3 ts_unfold(vec2 folded)
{
    vec3 unit = vec3(folded, 1.0 - abs(folded.x) - abs(folded.y));
    unit.xy -= max(-unit.z, 0.0) * (step(0.0, unit.xy) * 2.0 - 1.0);
    return normalize(unit);
}
