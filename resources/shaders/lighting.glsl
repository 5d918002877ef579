// Colour encoding, and the lamps that reach a fragment.

uniform vec3 ts_bakedLight; // linear; scales what has its daylight built in: 1 by day, nearly 0 at night
uniform float ts_darkness;  // 0 by day, 1 at night
uniform float ts_evenness;  // from 0 to 1: how far the sun's shading gives way to one even light
uniform samplerBuffer ts_lamps;      // three texels each: position and 1/range², colour and cone offset, scaled axis and shadow slot
uniform usamplerBuffer ts_cellLamps; // each cell's lamps, nearest first
uniform usamplerBuffer ts_cellRanges; // for each cell and depth slice, its stretch of ts_cellLamps
uniform ivec4 ts_lampGrid;           // cells across, slices, lamps
uniform vec2 ts_sliceScale;          // slice = log2(depth) * x + y

// Polynomials within 3 of 255 of the sRGB curves, for lit surfaces. A power costs as much as the rest of the shader
// on a software renderer.
vec3 ts_toLinear(vec3 color)
{
    return color * (color * (color * 0.305306 + 0.682171) + 0.012523);
}

vec3 ts_toDisplay(vec3 color)
{
    return min(12.92 * color, 1.139 * sqrt(color) - 0.139 * color);
}

vec3 ts_toDisplayExactly(vec3 color)
{
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

// Leaves values below 0.8 alone and brings the rest under 1.
vec3 ts_softClip(vec3 color)
{
    vec3 excess = max(color - 0.8, 0.0);
    return color - excess * excess / (excess + 0.2);
}

float ts_facing(vec3 normal, vec3 toLight)
{
#if (defined TS_POINTS || defined TS_LINES) && !defined TS_SMOOTH_NORMALS
    return 0.6;
#elif defined TS_TOON
    float cosine = dot(normal, toLight);
    return 0.45 * smoothstep(0.02, 0.06, cosine) + 0.45 * smoothstep(0.52, 0.56, cosine);
#else
    return max(dot(normal, toLight), 0.0);
#endif
}

// GGX with an approximate visibility term, without Fresnel, times pi.
float ts_gloss(vec3 normal, vec3 toEye, vec3 toLight, float roughness)
{
    vec3 halfway = toEye + toLight;
    float squared = max(dot(halfway, halfway), 1e-8);
    float cosine = dot(normal, halfway);
    float alpha2 = roughness * roughness * roughness * roughness;
    float lobe = cosine * cosine / squared * (alpha2 - 1.0) + 1.00001;
    return alpha2 / (lobe * lobe * max(squared / 4.0, 0.1) * (4.0 * roughness + 2.0));
}

// The share of the sun that reaches this fragment.
float ts_sunShare(vec3 eye)
{
#if defined TS_SUN_LEVELS && defined TS_POINTS
    // A point stands for a patch of unknown slope, so only what is well above it counts.
    return ts_sunlight(eye, ts_sunSheetAt(eye), 6.0 * ts_sunDirection);
#elif defined TS_SUN_LEVELS
    vec3 normal = ts_faceNormal(eye);
    float cosine = dot(normal, ts_sunDirection);
    return ts_sunlight(eye, ts_sunSheetAt(eye), normal * 1.9 * sqrt(max(1.0 - cosine * cosine, 0.0)));
#else
    return 1.0;
#endif
}

// For a colour that cannot tell how much of it is the sun's. Display values.
vec3 ts_shadowed(vec3 color)
{
#ifdef TS_SUN_LEVELS
    vec3 shade = 1.0 - vec3(0.38, 0.35, 0.29) * min(ts_sunColor.r / 0.7, 1.0) * (1.0 - ts_evenness);
    return color * mix(shade, vec3(1.0), ts_sunShare(ts_eyePosition()));
#else
    return color;
#endif
}

#ifdef TS_LAMPS
void ts_gatherLamps(vec3 eye, vec3 normal, float roughness, out vec3 diffuse, out vec3 specular)
{
    diffuse = specular = vec3(0.0);
#if defined TS_LAMP_SHADOWS && (defined TS_POINTS || defined TS_LINES)
    vec3 lift = vec3(0.0, 0.0, 3.0);
#elif defined TS_LAMP_SHADOWS
    vec3 lift = ts_faceNormal(eye);
#endif
#ifdef TS_LAMPS_TILED
    ivec2 cell = ivec2(gl_FragCoord.xy) >> 5;
    int slice = clamp(int(log2(-eye.z) * ts_sliceScale.x + ts_sliceScale.y), 0, ts_lampGrid.y - 1);
    ivec2 range = ivec2(texelFetch(ts_cellRanges, (cell.y * ts_lampGrid.x + cell.x) * ts_lampGrid.y + slice).xy);
    for (int at = range.x; at < range.y; ++at) {
        int lamp = int(texelFetch(ts_cellLamps, at).x);
#else
    for (int lamp = 0; lamp < 3 * ts_lampGrid.z; lamp += 3) {
#endif
        vec4 place = texelFetch(ts_lamps, lamp);
        vec4 color = texelFetch(ts_lamps, lamp + 1);
        vec3 toLight = place.xyz - eye;
        float squared = dot(toLight, toLight);
        float inverse = inversesqrt(max(squared, 1e-4));
        toLight *= inverse;
        // KHR_lights_punctual: the inverse square, brought to zero at the range.
        float strength = max(1.0 - squared * squared * place.w * place.w, 0.0) * inverse * inverse;
#ifdef TS_SPOTS
        float cone = clamp(dot(texelFetch(ts_lamps, lamp + 2).xyz, toLight) + color.w, 0.0, 1.0);
        strength *= cone * cone;
#endif
#ifdef TS_LAMP_SHADOWS
        float slot = texelFetch(ts_lamps, lamp + 2).w;
        if (slot >= 0.0)
            strength *= ts_lampLight(eye - place.xyz, lift, slot, inversesqrt(place.w));
#endif
        vec3 light = color.rgb * (strength * ts_facing(normal, toLight));
        diffuse += light;
#ifdef TS_GLOSSY
        specular += light * ts_gloss(normal, ts_towardsViewer(eye), toLight, roughness);
#endif
    }
}
#endif

// For a colour that has its own daylight: darkens it by night, and adds lamps that shine on albedo. Display values.
vec3 ts_relight(vec3 color, vec3 albedo, float lampShare)
{
#if defined TS_LAMPS || defined TS_DIMMED
    vec3 linear = ts_toLinear(color);
    vec3 lit = linear * ts_bakedLight;
#ifdef TS_LAMPS
    vec3 diffuse, specular;
    ts_gatherLamps(ts_eyePosition(), ts_surfaceNormal(), 1.0, diffuse, specular);
    // Lamps fill what room is left below white, so that a surface out of their reach keeps its colour.
    vec3 added = ts_toLinear(albedo) * diffuse * lampShare;
    vec3 room = max(1.0 - lit, 1e-4);
    lit += added * room * inversesqrt(added * added + room * room);
#endif
    // Adding back the curves' own error keeps an unchanged colour exact.
    return ts_toDisplay(lit) + (color - ts_toDisplay(linear)) * ts_bakedLight;
#else
    return color;
#endif
}
