// How much of the sun, or of a lamp, reaches a point. Depth is reversed in both atlases.

#ifndef TS_VERTEX_STAGE

#ifdef TS_SUN_LEVELS
uniform sampler2DShadow ts_sunMap;
uniform mat4 ts_toSun;                     // from eye space to metres across the light, and depth along it
uniform vec4 ts_sunRegions[TS_SUN_LEVELS]; // the middle and half the size of each level; the coarsest comes first
uniform vec4 ts_sunSheets[TS_SUN_LEVELS];  // the texel of the camera, metres of a texel, the farthest depth served
uniform vec4 ts_sunScale;                  // one texel of the atlas, depth of a metre, and 1 to dither

// Of the finest level that serves the point. Its texel is 0 where nothing casts a shadow.
vec3 ts_sunSheetAt(vec3 eye)
{
    vec2 across = (ts_toSun * vec4(eye, 1.0)).xy;
    vec3 sheet = vec3(0.0);
    for (int level = 0; level < TS_SUN_LEVELS; ++level) {
        bool isInside = all(lessThan(abs(across - ts_sunRegions[level].xy), ts_sunRegions[level].zw));
        sheet = isInside && -eye.z < ts_sunSheets[level].w ? ts_sunSheets[level].xyz : sheet;
    }
    return sheet;
}

// The point is moved by lift, in texels, so that its own surface does not shade it.
float ts_sunlight(vec3 eye, vec3 sheet, vec3 lift)
{
    vec3 at = (ts_toSun * vec4(eye + lift * sheet.z, 1.0)).xyz;
    // Four drawn pixels make one that is shown, so each looks at another corner.
    vec2 corner = fract(gl_FragCoord.xy * 0.5) - 0.5;
    vec2 texel = at.xy / max(sheet.z, 1e-12) + sheet.xy + vec2(corner.x * 1.4 - corner.y * 0.6, corner.y * 1.4 + corner.x * 0.6) * ts_sunScale.w;
    // The constant is a few steps of a float.
    float depth = at.z + sheet.z * ts_sunScale.z + 4e-7;
    float light = texture(ts_sunMap, vec3(texel * ts_sunScale.xy, clamp(depth, 1e-6, 1.0)));
    return sheet.z > 0.0 ? light : 1.0;
}
#endif

#ifdef TS_LAMP_SHADOWS
uniform sampler2DShadow ts_lampMap;
uniform vec4 ts_lampAtlas; // the size of a face in it, and the angle of a texel

// fromLamp and normal are in eye space. The layout is that of LampShadowPass.
float ts_lampLight(vec3 fromLamp, vec3 normal, float slot, float range)
{
    vec3 way = (fromLamp + normal * (1.6 * ts_lampAtlas.z * length(fromLamp))) * mat3(ts_view);
    vec3 size = abs(way);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    way = axis == 0.0 ? way : axis == 1.0 ? way.yzx : way.zxy;
    float sheet = 6.0 * slot + 2.0 * axis + step(way.x, 0.0);
    float row = floor((sheet + 0.5) / 12.0);
    vec2 onFace = vec2(-way.y / way.x, way.z / abs(way.x)) / 1.03 * 0.5 + 0.5;
    float depth = 0.01 * range / abs(way.x) * (1.0 + 2.0 * ts_lampAtlas.z);
    return textureLod(ts_lampMap, vec3((vec2(sheet - 12.0 * row, row) + onFace) * ts_lampAtlas.xy, min(depth, 1.0)), 0.0);
}
#endif

#endif
