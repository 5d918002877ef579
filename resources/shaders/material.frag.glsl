// Shades a built-in material: unlit, physically based, or one of the classic four.

uniform sampler2D ts_map0, ts_map1, ts_map2, ts_map3, ts_map4; // base colour, specular or metallic-roughness, normal, occlusion or ambient, emissive
uniform vec4 ts_baseColor;    // linear only where vertex colours or physical lighting need it
uniform vec3 ts_emissive;
uniform vec4 ts_specular;     // colour, then shininess or glossiness
uniform vec4 ts_factors;      // metallic, roughness, normal scale, occlusion strength
uniform vec3 ts_ambient;
uniform float ts_alphaCutoff;
uniform vec3 ts_up;
uniform vec3 ts_skyColor;
uniform vec3 ts_groundColor;
uniform vec3 ts_ownAmbient;
#ifdef TS_OWN_LIGHTS
// Four each: position and 1 (0 for a directional light), axis and cone cosine, colour and cone exponent, attenuation.
uniform vec4 ts_ownLights[4 * TS_OWN_LIGHTS];
#endif

#ifdef TS_VERTEX_COLOR
in vec4 ts_vertexColor;
#else
const vec4 ts_vertexColor = vec4(1.0);
#endif
#ifdef TS_MAP0
in vec2 ts_uv0;
#define TS_BASE_TEXEL texture(ts_map0, ts_uv0)
#else
#define TS_BASE_TEXEL vec4(1.0)
#endif
#ifdef TS_MAP1
in vec2 ts_uv1;
#define TS_SPECULAR_TEXEL texture(ts_map1, ts_uv1)
#else
#define TS_SPECULAR_TEXEL vec4(1.0)
#endif
#ifdef TS_MAP2
in vec2 ts_uv2;
#endif
#ifdef TS_MAP3
in vec2 ts_uv3;
#define TS_OCCLUSION_TEXEL texture(ts_map3, ts_uv3)
#else
#define TS_OCCLUSION_TEXEL vec4(1.0)
#endif
#ifdef TS_MAP4
in vec2 ts_uv4;
#define TS_EMISSIVE_TEXEL texture(ts_map4, ts_uv4)
#else
#define TS_EMISSIVE_TEXEL vec4(1.0)
#endif

vec3 ts_shadingNormal()
{
    vec3 normal = ts_surfaceNormal();
#ifdef TS_MAP2
    // The tangent frame comes from how position and texture coordinates change across the screen.
    vec3 eye = ts_eyePosition();
    vec3 acrossY = cross(dFdy(eye), normal);
    vec3 acrossX = cross(normal, dFdx(eye));
    vec3 tangent = acrossY * dFdx(ts_uv2).x + acrossX * dFdy(ts_uv2).x;
    vec3 bitangent = acrossY * dFdx(ts_uv2).y + acrossX * dFdy(ts_uv2).y;
    float longest = max(dot(tangent, tangent), dot(bitangent, bitangent));
    vec3 bump = texture(ts_map2, ts_uv2).xyz * 2.0 - 1.0;
    if (longest > 0.0)
        normal = normalize(normal * bump.z + (tangent * bump.x - bitangent * bump.y) * ts_factors.z * inversesqrt(longest));
#endif
    return normal;
}

#ifdef TS_OWN_LIGHTS
vec3 ts_ownLight(int light, vec3 eye, out vec3 toLight)
{
    vec4 place = ts_ownLights[4 * light];
    vec4 axis = ts_ownLights[4 * light + 1];
    vec4 color = ts_ownLights[4 * light + 2];
    float away = distance(place.xyz, eye) * place.w;
    toLight = place.w > 0.0 ? (place.xyz - eye) / away : axis.xyz;
    float cosine = dot(toLight, axis.xyz);
    float cone = axis.w < -1.5 ? 1.0 : cosine < axis.w ? 0.0 : pow(max(cosine, 1e-6), color.w);
    return color.rgb * cone / dot(ts_ownLights[4 * light + 3].xyz, vec3(1.0, away, away * away));
}
#endif

#if defined TS_PHYSICAL

vec3 ts_surroundings(vec3 direction)
{
    return mix(ts_groundColor, ts_skyColor, 0.5 + 0.5 * dot(direction, ts_up));
}

vec3 ts_shade(vec3 texel, vec3 tint)
{
#ifdef TS_VERTEX_COLOR_SRGB
    texel *= ts_vertexColor.rgb;
    vec3 albedo = ts_baseColor.rgb;
#else
    vec3 albedo = ts_baseColor.rgb * ts_vertexColor.rgb;
#endif
    albedo = ts_toLinear(mix(texel, vec3(1.0), ts_replacesColor) * tint) * mix(albedo, vec3(1.0), ts_replacesColor);
#ifdef TS_COAT
    albedo = ts_toLinear(ts_coated(ts_toDisplay(albedo)));
#endif
    vec3 normal = ts_shadingNormal();
    vec3 eye = ts_eyePosition();
    vec3 toEye = ts_towardsViewer(eye);
    float roughness = 1.0;
    vec3 reflectance = vec3(0.04);
#if defined TS_GLOSSY && defined TS_SPECULAR_GLOSSINESS
    vec4 glossy = TS_SPECULAR_TEXEL;
    roughness = max(1.0 - ts_specular.a * glossy.a, 0.08);
    reflectance = ts_specular.rgb * ts_toLinear(glossy.rgb);
    albedo *= 1.0 - max(reflectance.r, max(reflectance.g, reflectance.b));
#elif defined TS_GLOSSY
    vec2 metal = ts_factors.xy * TS_SPECULAR_TEXEL.bg;
    roughness = max(metal.y, 0.08);
    reflectance = mix(reflectance, albedo, metal.x);
    albedo *= 1.0 - metal.x;
#endif

    float occlusion = 1.0 + ts_factors.w * (TS_OCCLUSION_TEXEL.r - 1.0);
    vec3 sunlight = ts_sunColor * ts_facing(normal, ts_sunDirection) * ts_sunShare(eye);
    // The sky is brighter towards the sun, which tells apart the faces that the sun does not reach.
    vec3 skylight = ts_surroundings(normal) * (1.0 + 0.25 * dot(normal, ts_sunDirection)) * occlusion;
    vec3 diffuse = mix(sunlight + skylight, 0.85 * ts_bakedLight, ts_evenness);
    vec3 specular = sunlight * ts_gloss(normal, toEye, ts_sunDirection, roughness);
#ifdef TS_OWN_LIGHTS
    for (int light = 0; light < TS_OWN_LIGHTS; ++light) {
        vec3 toLight;
        vec3 arriving = ts_ownLight(light, eye, toLight);
        arriving *= ts_facing(normal, toLight);
        diffuse += arriving;
        specular += arriving * ts_gloss(normal, toEye, toLight, roughness);
    }
#endif
#ifdef TS_LAMPS
    vec3 lampDiffuse, lampSpecular;
    ts_gatherLamps(eye, normal, roughness, lampDiffuse, lampSpecular);
    diffuse += lampDiffuse;
    specular += lampSpecular;
#endif
    vec3 color = albedo * diffuse + ts_emissive * ts_toLinear(TS_EMISSIVE_TEXEL.rgb);
#ifdef TS_GLOSSY
    // The environment's BRDF: Fresnel, damped by roughness. A rough surface mirrors much what a matte one receives,
    // which also returns the energy that single scattering loses.
    float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    grazing *= grazing * grazing * grazing * grazing;
    vec3 fresnel = reflectance + max(1.0 - roughness - reflectance, 0.0) * grazing;
    vec3 mirrored = mix(1.7 * ts_surroundings(reflect(-toEye, normal)) * occlusion, 0.85 * diffuse, roughness);
    color += reflectance * specular + fresnel * mirrored;
#endif
    return ts_toDisplay(ts_softClip(color));
}

#elif defined TS_TERRAIN && defined TS_CLASSIC

// Terrain fills the picture, so it is spared all that its plain matte does not use. Display values.
vec3 ts_shade(vec3 texel, vec3 tint)
{
    // Neighbouring normals differ little, so those between them are near enough to unit length.
    float facing = ts_facing(ts_normal, ts_sunDirection);
    float sunShare = ts_sunShare(ts_eyePosition());
    // Bare slopes are gentle, and need more contrast to show. A picture on them has its own, and keeps its colours
    // on level ground in the sun.
    float bare = 0.3 + 0.88 * facing;
    bare = mix(min(bare, 0.56), bare, sunShare);
    float pictured = 0.667 + 0.506 * facing * sunShare;
    vec3 albedo = mix(ts_baseColor.rgb, vec3(1.0), ts_replacesColor) * tint;
    vec3 color = albedo * (mix(bare, 0.92, ts_evenness) * (1.0 - ts_coat.a));
#ifdef TS_COAT
    color += ts_coat.rgb * mix(pictured, 1.058, ts_evenness);
#endif
    return ts_relight(min(color, 1.0), ts_coated(albedo), 1.0);
}

#elif defined TS_CLASSIC

float ts_shine(vec3 normal, vec3 toEye, vec3 toLight)
{
#if defined TS_BLINN
    return pow(max(dot(normal, normalize(toLight + toEye)), 1e-6), ts_specular.a);
#elif defined TS_PHONG
    return pow(max(dot(reflect(-toLight, normal), toEye), 1e-6), ts_specular.a);
#else
    return 0.0;
#endif
}

// These materials predate colour management, so they add up display values.
vec3 ts_shade(vec3 texel, vec3 tint)
{
    vec3 albedo = mix(ts_baseColor.rgb * texel * ts_vertexColor.rgb, vec3(1.0), ts_replacesColor);
#if defined TS_COAT && !defined TS_CONSTANT
    // So much brighter that on level ground in the sun, it has its own colours.
    albedo = albedo * tint * (1.0 - ts_coat.a) + 1.15 * ts_coat.rgb;
    tint = vec3(1.0);
#endif
    vec3 normal = ts_shadingNormal();
    vec3 eye = ts_eyePosition();
    vec3 toEye = ts_towardsViewer(eye);
#ifdef TS_OWN_LIGHTS
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);
    for (int light = 0; light < TS_OWN_LIGHTS; ++light) {
        vec3 toLight;
        vec3 arriving = ts_ownLight(light, eye, toLight);
        diffuse += arriving * ts_facing(normal, toLight);
        specular += arriving * ts_shine(normal, toEye, toLight);
    }
#else
    float sunShare = ts_sunShare(eye);
    vec3 diffuse = vec3(0.5 + 0.08 * dot(normal, ts_up) + 0.44 * ts_facing(normal, ts_sunDirection) * sunShare);
        diffuse = mix(diffuse, vec3(0.92), ts_evenness);
    vec3 specular = vec3(ts_shine(normal, toEye, ts_sunDirection) * sunShare);
#endif
    vec3 ambient = ts_ambient * TS_OCCLUSION_TEXEL.rgb * ts_ownAmbient;
    vec3 color = albedo * diffuse + ts_specular.rgb * TS_SPECULAR_TEXEL.rgb * specular + ambient;
    vec3 glow = ts_emissive * TS_EMISSIVE_TEXEL.rgb * (1.0 - ts_replacesColor);
#ifdef TS_CONSTANT
    color = ts_coated(min(glow + ambient + ts_replacesColor, 1.0) * tint);
    return ts_relight(ts_shadowed(color), color, ts_darkness);
#elif defined TS_OWN_LIGHTS
    return ts_relight(ts_shadowed(min(color, 1.0) * tint), albedo * tint, 1.0) + glow * tint;
#else
    return ts_relight(min(color, 1.0) * tint, albedo * tint, 1.0) + glow * tint;
#endif
}

#else

vec3 ts_shade(vec3 texel, vec3 tint)
{
#ifdef TS_VERTEX_COLOR_LINEAR
    vec3 color = ts_toDisplayExactly(ts_baseColor.rgb * ts_vertexColor.rgb) * texel;
#else
    vec3 color = ts_baseColor.rgb * ts_vertexColor.rgb * texel;
#endif
    color = ts_coated(mix(color, vec3(1.0), ts_replacesColor) * tint);
#ifdef TS_POINTS
    return ts_relight(ts_shadowed(color), color, 1.0);
#else
    return ts_relight(ts_shadowed(color), color, ts_darkness);
#endif
}

#endif

vec4 ts_shadeSurface(vec4 tint)
{
    vec4 texel = TS_BASE_TEXEL;
    float alpha = ts_baseColor.a * texel.a * ts_vertexColor.a;
#ifdef TS_ALPHA_MASK
    if (alpha < ts_alphaCutoff)
        discard;
#endif
#ifndef TS_ALPHA_BLEND
    alpha = 1.0;
#endif
    return vec4(min(ts_shade(texel.rgb, tint.rgb), 1.0), 1.0) * (alpha * tint.a);
}
