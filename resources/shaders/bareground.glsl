// Lays a coat on a level surface, for where there is no terrain.

#ifndef TS_VERTEX_STAGE

uniform mat4 unproject; // from gl_FragCoord to eye space
uniform vec2 settings;  // the surface's level, as ts_placeOnPlane() measures it; and 1 when orthographic
uniform vec3 light;
out vec4 outColor;

void main()
{
    vec4 nearest = unproject * vec4(gl_FragCoord.xy, 1.0, 1.0);
    vec3 from = nearest.xyz / nearest.w;
    vec3 way = settings.y > 0.0 ? vec3(0.0, 0.0, -1.0) : normalize(from);

    // The first root of a quadratic, in the form that stays exact where the earth looks flat.
    vec3 start = ts_overSheets(TS_OF_COAT, vec4(from, 1.0));
    vec3 along = ts_overSheets(TS_OF_COAT, vec4(way, 0.0));
    vec3 bend = ts_bendAt(TS_OF_COAT, start);
    float above = start.z + 0.5 * dot(start, bend) - settings.x;
    float sinking = -along.z - dot(along, bend);
    float discriminant = sinking * sinking - 2.0 * dot(along, ts_bendAt(TS_OF_COAT, along)) * above;
    bool meets = above > 0.0 && sinking > 0.0 && discriminant > 0.0;
    float reach = meets ? 2.0 * above / (sinking + sqrt(discriminant)) : 0.0;
    outColor = ts_coatAt(from + way * reach) * vec4(light, 1.0) * float(meets);
}

#endif
