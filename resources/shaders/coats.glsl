// Looks up what lies on a surface, or cuts it, by its place on the ellipsoid. Sheets::pack() gives the layout.

#if defined TS_COAT || defined TS_CUT

const int TS_OF_COAT = 0;
const int TS_OF_CUT = 72;
uniform vec4 ts_sheets[144];

// From eye space to metres right, ahead and up from the foot of the sheets. w is 0 for a direction.
vec3 ts_overSheets(int of, vec4 eye)
{
    return vec3(dot(ts_sheets[of], eye), dot(ts_sheets[of + 1], eye), dot(ts_sheets[of + 2], eye));
}

// How far the ellipsoid's normal has turned there.
vec3 ts_bendAt(int of, vec3 local)
{
    return mat3(ts_sheets[of + 3].xyz, ts_sheets[of + 4].xyz, ts_sheets[of + 5].xyz) * local;
}

// The place in metres, the measure that chooses a sheet, and a number that is positive on this side of the earth.
vec4 ts_placeOnPlane(int of, vec3 eye)
{
    // One step of Newton's method takes it down to the ellipsoid.
    vec3 local = ts_overSheets(of, vec4(eye, 1.0));
    vec3 bend = ts_bendAt(of, local);
    vec3 normal = bend + vec3(0.0, 0.0, 1.0);
    vec2 place = local.xy - normal.xy * ((local.z + 0.5 * dot(local, bend)) / dot(normal, normal));

    float measure = of == TS_OF_CUT ? max(abs(place.x), abs(place.y)) : dot(ts_sheets[of + 6], vec4(eye, 1.0));
        return vec4(place, measure, normal.z);
}

#ifndef TS_VERTEX_STAGE

uniform sampler2D ts_coatMap;
uniform sampler2D ts_cutMap;

// The place in the atlas, and 1 if any sheet has it.
vec3 ts_placeOnSheets(int of, vec4 onPlane)
{
    vec4 levels = ts_sheets[of + 7];
    int sheet = of + 8 + 2 * int(clamp(log2(max(onPlane.z, 1e-6)) * levels.x + levels.y, 0.0, levels.z));
    vec4 region = ts_sheets[sheet];
    vec4 area = ts_sheets[sheet + 1];
    vec2 within = (onPlane.xy - region.xy) * region.zw;
    return vec3(area.xy + within * area.zw, max(abs(within.x), abs(within.y)) < 1.0 && onPlane.w > 0.0);
}

// Display values, premultiplied by alpha.
vec4 ts_coatOn(vec4 onPlane)
{
    vec3 place = ts_placeOnSheets(TS_OF_COAT, onPlane);
    return textureLod(ts_coatMap, place.xy, 0.0) * place.z;
}

vec4 ts_coatAt(vec3 eye)
{
    return ts_coatOn(ts_placeOnPlane(TS_OF_COAT, eye));
}

bool ts_isCutAt(vec3 eye)
{
    vec3 place = ts_placeOnSheets(TS_OF_CUT, ts_placeOnPlane(TS_OF_CUT, eye));
    return textureLod(ts_cutMap, place.xy, 0.0).a * place.z > 0.5;
}

#endif

#endif
