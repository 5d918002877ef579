// The fixed steps of every fragment shader: feature colour, shade, highlight, output.

uniform mat4 ts_unproject;  // from gl_FragCoord to eye space
uniform float ts_replacesColor; // 1 when the tint stands in for the surface's colour instead of multiplying it
uniform sampler2D ts_featureMap;
uniform uvec4 ts_featureChannels;
uniform uint ts_pickDraw;
uniform vec4 ts_heightPlane; // gives 0 to 1 over the ramp
uniform float ts_heightCurvature;
uniform vec3 ts_ramp[8];
uniform vec4 ts_swipePlane;   // in eye space; what lies behind it is left out
uniform vec4 ts_sectionPlane; // in eye space, or 0

#ifdef TS_VERTEX_FEATURE
flat in vec4 ts_vertexTint;
#endif
#ifdef TS_FEATURE_UV
in vec2 ts_featureUv;
#endif
#ifdef TS_SMOOTH_NORMALS
in vec3 ts_normal;
#endif
#if defined TS_COAT && defined TS_TERRAIN
in vec4 ts_coatPlace;
#endif
#ifdef TS_MARK
flat in float ts_mark;
#endif
#ifdef TS_ROUND
flat in float ts_radius;
#endif
#ifdef TS_LAYERED
uniform float ts_isBehindFront;
uniform sampler2D ts_frontDepths;
layout(location = 1) out vec4 ts_outWeight;
#endif
#ifdef TS_PICK
flat in uvec2 ts_pickIds;
in vec4 ts_pickUvs;
layout(location = 0) out uvec4 ts_outIds;
layout(location = 1) out vec4 ts_outUvs;
#elif !defined TS_DEPTH_ONLY
layout(location = 0) out vec4 ts_outColor;
#endif

// 1 at the near plane, and towards 0 far away.
float ts_depth()
{
#ifdef TS_WRITES_DEPTH
    return 0.5 * ts_projection[3][2] * gl_FragCoord.w;
#else
    return gl_FragCoord.z;
#endif
}

// Taken from the depth, so that it holds whatever an embedded vertex shader did.
vec3 ts_eyePosition()
{
    vec4 eye = ts_unproject * vec4(gl_FragCoord.xy, ts_depth(), 1.0);
    return eye.xyz / eye.w;
}

// Unit length.
vec3 ts_towardsViewer(vec3 eye)
{
#ifdef TS_ORTHOGRAPHIC
    return vec3(0.0, 0.0, 1.0);
#else
    return normalize(-eye);
#endif
}

// Of the triangle itself, on the side that is seen.
vec3 ts_faceNormal(vec3 eye)
{
    // Scaled first, since the product of two tiny steps would underflow.
    vec3 across = dFdx(eye);
    return normalize(cross(across, dFdy(eye) / dot(across, across)));
}

// Unit length, on the side that is seen.
vec3 ts_surfaceNormal()
{
#if defined TS_SMOOTH_NORMALS
    float squared = dot(ts_normal, ts_normal);
    vec3 normal = squared > 0.0 ? ts_normal * inversesqrt(squared) : vec3(0.0, 0.0, 1.0);
#ifdef TS_TWO_SIDED
    normal = gl_FrontFacing ? normal : -normal;
#endif
    return normal;
#elif defined TS_POINTS || defined TS_LINES
    return vec3(0.0, 0.0, 1.0);
#else
    return ts_faceNormal(ts_eyePosition());
#endif
}

// What lies on the surface here: display values, premultiplied by alpha.
#ifdef TS_COAT
vec4 ts_coat;
#else
const vec4 ts_coat = vec4(0.0);
#endif

vec3 ts_coated(vec3 color)
{
    return color * (1.0 - ts_coat.a) + ts_coat.rgb;
}

// Supplied by the built-in material or by the embedded shader. Returns display values, premultiplied by alpha.
vec4 ts_shadeSurface(vec4 tint);

void main()
{
    vec4 tint = vec4(1.0);
#ifdef TS_WRITES_DEPTH
    gl_FragDepth = ts_depth();
#endif
#if defined TS_COAT && defined TS_TERRAIN
    ts_coat = ts_coatOn(ts_coatPlace);
#elif defined TS_COAT
    ts_coat = ts_coatAt(ts_eyePosition());
#if !defined TS_POINTS && !defined TS_LINES
    // On a wall it would only be streaks.
    ts_coat *= smoothstep(0.05, 0.2, abs(dot(ts_faceNormal(ts_eyePosition()), ts_sheets[TS_OF_COAT + 2].xyz)));
#endif
#endif
#ifdef TS_CUT
    if (ts_isCutAt(ts_eyePosition()))
        discard;
#endif
#ifdef TS_SWIPE
    if (dot(ts_swipePlane, vec4(ts_eyePosition(), 1.0)) < 0.0)
        discard;
#endif
#ifdef TS_ROUND
    if (dot(gl_PointCoord - 0.5, gl_PointCoord - 0.5) > ts_radius)
        discard;
#endif
#ifdef TS_VERTEX_FEATURE
    tint = ts_vertexTint;
#endif
#ifdef TS_FEATURE_UV
    float unusedSize;
    uvec4 shares = uvec4(round(255.0 * textureLod(ts_featureMap, ts_featureUv, 0.0))) * ts_featureChannels;
    uint textureFeature = shares.x + shares.y + shares.z + shares.w;
    tint = ts_featureTint(textureFeature, unusedSize);
    if (!ts_isInPass(tint))
        discard;
#endif
    float highlight = tint.a > 1.5 ? 0.7 : 0.0;
    tint = vec4(tint.rgb, ts_alphaOf(tint)) * ts_tint;
#ifdef TS_HEIGHT_RAMP
    vec3 eye = ts_eyePosition();
    vec3 level = cross(eye, normalize(ts_heightPlane.xyz));
    float along = 7.0 * clamp(dot(ts_heightPlane, vec4(eye, 1.0)) + ts_heightCurvature * dot(level, level), 0.0, 0.9999);
    tint.rgb = mix(ts_ramp[int(along)], ts_ramp[int(along) + 1], fract(along));
#endif

    vec4 color = ts_shadeSurface(tint);

#if defined TS_PICK || defined TS_LAYERED
    if (color.a == 0.0)
        discard;
#elif defined TS_DEPTH_ONLY && defined TS_ALPHA_BLEND
    if (color.a < 0.499)
        discard;
#endif
#ifdef TS_LAYERED
    if (ts_isBehindFront > 0.0 && ts_depth() >= texelFetch(ts_frontDepths, ivec2(gl_FragCoord.xy), 0).r * (1.0 - 1e-7))
        discard;
    ts_outWeight = vec4(color.a);
#endif
#ifdef TS_PICK
    ts_outIds = uvec4(ts_pickDraw, ts_pickIds, floatBitsToUint(-ts_eyePosition().z));
#ifdef TS_FEATURE_UV
    ts_outIds.y = textureFeature;
#endif
    ts_outUvs = ts_pickUvs;
#elif !defined TS_DEPTH_ONLY
#if defined TS_VERTEX_FEATURE || defined TS_FEATURE_UV
    color.rgb = mix(color.rgb, vec3(0.0, 0.85, 1.0) * (0.75 * color.a + 0.45 * color.g), highlight);
#endif
#if defined TS_CLIP && !defined TS_POINTS && !defined TS_LINES
    // The cut line: the last two pixels before the section's plane.
    float offSection = dot(ts_sectionPlane, vec4(ts_eyePosition(), 1.0));
    if (offSection < 2.5 * fwidth(offSection))
        color.rgb = vec3(1.0, 0.3, 0.1) * color.a;
#endif
#ifdef TS_MARK
    color.a = ts_mark;
#endif
    ts_outColor = color;
#endif
}
