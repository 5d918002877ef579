// Occlusion and edges, from depth alone. Reversed depth changes evenly across any plane, so two pixels on opposite
// sides of a third stray from it by opposite amounts, unless a crease or a step lies between them.
// With TS_GROUND it shades the ground, which has no depth, where no surface is.

#ifdef TS_GROUND
uniform mat4 projection;
#endif

#ifdef TS_VERTEX_STAGE
#ifdef TS_GROUND
layout(location = 0) in vec3 position;
out vec3 eye;

void main()
{
    eye = position;
    gl_Position = vec4((projection * vec4(position, 1.0)).xyw, 0.0).xywz;
}
#endif
#else

uniform sampler2D depths;
uniform sampler2D colors; // with the marks of features in alpha
uniform vec4 settings;    // the pixel ratio, pixels for each unit of depth, 1 when orthographic, and 1 to dither
uniform vec2 pixelInHouses; // x + y / depth is a shown pixel's size, in houses
uniform vec2 lastPixel;
uniform vec3 shade;       // what a shadow leaves of the ground
#ifdef TS_GROUND
in vec3 eye;
#endif
out vec4 outColor;

float own;
float steepness; // turns a step of depth into pixels
float leastBend = 0.0; // that counts
vec2 tilt;       // of the ground's depth

float stepTo(vec2 offset)
{
    float depth = texelFetch(depths, ivec2(clamp(gl_FragCoord.xy + offset, vec2(0.5), lastPixel)), 0).r;
#ifdef TS_GROUND
    return (depth > 0.0 ? depth - own : dot(tilt, offset)) * steepness;
#else
    return (depth - own) * steepness;
#endif
}

// The tangent by which the surface bends towards the camera, between the pixels at plus and minus a whole offset.
float bendAlong(vec2 offset)
{
    vec2 slopes = vec2(stepTo(offset), stepTo(-offset)) * inversesqrt(dot(offset, offset));
    return (slopes.x + slopes.y) / (1.0 + 0.6 * min(abs(slopes.x), abs(slopes.y)));
}

// From 0 to 1. What stands far in front hides no sky from here.
float occlusionAlong(vec2 direction, float pixels)
{
    float bend = max(bendAlong(round(direction * max(pixels * settings.x, 1.0))) - leastBend, 0.0);
#ifdef TS_GROUND
    return bend / (0.7 + bend + 0.1 * bend * bend * bend);
#else
    return bend / (0.7 + bend + 0.06 * bend * bend);
#endif
}

float occlusion()
{
    // Four drawn pixels make one that is shown, so each looks in other directions and to other distances.
    vec2 corner = step(0.5, fract(gl_FragCoord.xy * 0.5)) * settings.w;
    vec2 first = mix(mix(vec2(0.2, 0.98), vec2(0.56, 0.83), corner.x), mix(vec2(0.98, 0.2), vec2(0.83, 0.56), corner.x), corner.y);
    vec2 second = vec2(-first.y, first.x);
    float reach = 1.0 - 0.36 * corner.y - 0.18 * corner.x;
#ifdef TS_GROUND
    return occlusionAlong(mix(first, second, abs(corner.x - corner.y)), 9.0 * reach);
#else
    // The near and the far pair trade directions from one drawn pixel to the next.
    vec2 pixels = settings.w == 0.0 ? vec2(8.0) : corner.x == corner.y ? vec2(7.0, 19.0) : vec2(19.0, 7.0);
    return (occlusionAlong(first, pixels.x * reach) + occlusionAlong(second, pixels.y * reach)) / 2.0;
#endif
}

float edge()
{
    float width = max(round(0.5 * settings.x), 1.0);
    vec2 bends = abs(vec2(bendAlong(vec2(width, 0.0)), bendAlong(vec2(0.0, width))));
    // Orthographic depth is coarser, and its steps must not pass for creases.
    float crease = smoothstep(0.3, 1.5, max(bends.x, bends.y) - 0.5 * settings.z - 4.0 * leastBend);
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = ivec2(lastPixel);
    float mark = texelFetch(colors, pixel, 0).a;
    vec2 others = vec2(texelFetch(colors, min(pixel + ivec2(width, 0), last), 0).a, texelFetch(colors, min(pixel + ivec2(0, width), last), 0).a);
    return others == vec2(mark) ? crease : 1.0;
}

// 1 just inside the outline of all that has depth.
float rim()
{
    float width = 2.0 * settings.x;
    float lowest = min(min(stepTo(vec2(width, 0.0)), stepTo(vec2(-width, 0.0))), min(stepTo(vec2(0.0, width)), stepTo(vec2(0.0, -width))));
    return step(lowest, -0.9999 * own * steepness);
}

void main()
{
    vec3 light = vec3(1.0);
#ifdef TS_GROUND
    vec4 clip = projection * vec4(eye, 1.0);
    own = clip.z / clip.w;
    tilt = vec2(dFdx(own), dFdy(own));
#ifdef TS_SUN_LEVELS
    vec3 sheet = ts_sunSheetAt(eye);
    light = mix(shade, light, ts_sunlight(eye, sheet, vec3(0.0)));
#endif
#else
    own = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
#ifdef TS_TERRAIN
    // The triangles of a terrain meet at angles that the land does not have.
    leastBend = abs(texelFetch(colors, ivec2(gl_FragCoord.xy), 0).a * 255.0 - 253.0) < 0.5 ? 0.8 : 0.0;
#endif
#endif
    steepness = settings.y / (settings.z > 0.0 ? 1.0 : max(own, 1e-30));

// Where a house is a pixel or two wide, all is crease, and a city would only turn grey.
    float strength = 0.3 + 0.7 / (1.0 + pixelInHouses.x + pixelInHouses.y / max(own, 1e-30));

#ifdef TS_OCCLUSION
    light *= 1.0 - strength * occlusion() * vec3(0.46, 0.44, 0.40);
#endif
#ifdef TS_EDGES
    // A line of one shown pixel has the same weight, however many drawn ones it takes.
    light *= 1.0 - strength * edge() * mix(0.18, 0.30, step(1.5, settings.x));
#endif
#ifdef TS_OUTLINE
    light = mix(light, vec3(0.05, 0.2, 0.35), rim());
#endif
    outColor = vec4(light, 1.0);
}

#endif
