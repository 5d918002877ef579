// The fixed steps of every vertex shader: decode, instance, place, then features, point size and clipping.

layout(location = 0) in vec4 ts_stored0; // position
layout(location = 1) in vec4 ts_stored1; // normal
layout(location = 2) in vec4 ts_stored2; // colour
layout(location = 3) in vec4 ts_stored3; // feature id
layout(location = 4) in vec4 ts_stored4; // joints
layout(location = 5) in vec4 ts_stored5; // weights
layout(location = 6) in mat3x4 ts_instanceRows;
layout(location = 9) in vec2 ts_instanceFeature; // the low and the high 16 bits
layout(location = 10) in vec4 ts_stored10; // texture coordinates upwards, custom attributes downwards
layout(location = 11) in vec4 ts_stored11;
layout(location = 12) in vec4 ts_stored12;
layout(location = 13) in vec4 ts_stored13;
layout(location = 14) in vec4 ts_stored14;
layout(location = 15) in vec4 ts_stored15;

uniform vec4 ts_decode[32]; // scale and offset of each location; the identity where nothing is quantised
uniform mat4 ts_inner;      // applied before the instance's matrix
uniform vec4 ts_pointSize;  // pixels at w = 1, then the least and the most
uniform vec4 ts_clipPlanes[8]; // in clip space
uniform mat3x2 ts_featureUvTransform;

#define TS_PASTE(a, b) a##b
#define TS_DECODED(slot) (TS_PASTE(ts_stored, slot) * ts_decode[2 * slot] + ts_decode[2 * slot + 1])

#ifdef TS_VERTEX_FEATURE
flat out vec4 ts_vertexTint;
#endif
#ifdef TS_FEATURE_UV
out vec2 ts_featureUv;
#endif
#ifdef TS_PICK
flat out uvec2 ts_pickIds;
out vec4 ts_pickUvs;
#endif
#ifdef TS_SMOOTH_NORMALS
out vec3 ts_normal;
#endif
#ifdef TS_MARK
flat out float ts_mark;
#endif
#ifdef TS_ROUND
flat out float ts_radius; // squared, where the point's square spans 1
#endif
#ifdef TS_CLIP
out float gl_ClipDistance[8];
#endif

vec4 ts_decodedNormal()
{
#if defined TS_NORMAL_OCTAHEDRAL
    return vec4(ts_unfold(TS_DECODED(1).xy), 1.0);
#elif defined TS_NORMAL_OCTAHEDRAL_DRACO
    return vec4(ts_unfold(TS_DECODED(1).xy).zxy, 1.0);
#else
    return TS_DECODED(1);
#endif
}

mat4 ts_instanceMatrix()
{
    return mat4(transpose(ts_instanceRows));
}

// Supplied by the built-in material or by the embedded shader. Sets gl_Position.
void ts_placeVertex();

void main()
{
    gl_PointSize = 1.0;
    ts_placeVertex();

#ifdef TS_SMOOTH_NORMALS
    vec3 normal = ts_decodedNormal().xyz;
#ifdef TS_INSTANCED
    // Dividing by each axis's squared length gives the inverse transpose of a rotation and scale.
    mat3 turn = mat3(ts_instanceMatrix()) * mat3(ts_inner);
    normal = turn * (normal / vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2])));
#endif
    ts_normal = ts_normalMatrix * normal;
#endif

    uint feature = 0u;
    float styledSize = 0.0;
#ifdef TS_VERTEX_FEATURE
    feature = uint(TS_VERTEX_FEATURE);
    ts_vertexTint = ts_featureTint(feature, styledSize);
    // Outside the clip volume, and a triangle that has only one such corner collapses to a line.
    if (!ts_isInPass(ts_vertexTint))
        gl_Position = vec4(0.0, 0.0, -1.0, 0.0);
#endif
#ifdef TS_FEATURE_UV
    ts_featureUv = ts_featureUvTransform * vec3(TS_DECODED(TS_FEATURE_UV).xy, 1.0);
#endif
#ifdef TS_PICK
    ts_pickIds = uvec2(feature, gl_VertexID);
    ts_pickUvs = vec4(TS_DECODED(10).xy, TS_DECODED(11).xy);
#endif
#if defined TS_POINTS && !defined TS_EMBEDDED
    gl_PointSize = styledSize > 0.0 ? styledSize * ts_pointSize.w : clamp(ts_pointSize.x / gl_Position.w, ts_pointSize.y, ts_pointSize.z);
#endif
#ifdef TS_ROUND
    // Smaller ones have no corners to lose.
    ts_radius = gl_PointSize > 2.5 ? 0.25 : 1.0;
#endif
#if defined TS_MARK && defined TS_TERRAIN
    ts_mark = 253.0 / 255.0; // as relief.glsl knows it
#elif defined TS_MARK
    ts_mark = float(feature % 251u) / 255.0;
#endif
#ifdef TS_CLIP
    for (int plane = 0; plane < 8; ++plane)
        gl_ClipDistance[plane] = dot(ts_clipPlanes[plane], gl_Position);
#endif
}
