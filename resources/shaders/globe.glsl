// The earth from afar: a sphere of quads, made from nothing but the numbers of their vertices.

#ifdef TS_VERTEX_STAGE

const ivec2 quads = ivec2(128, 64);
const ivec2 corners[6] = ivec2[](ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(1, 0));

uniform mat4 toClip; // from the unit sphere
out vec2 uv;
out vec3 place;

void main()
{
    int quad = gl_VertexID / 6;
    uv = vec2(ivec2(quad % quads.x, quad / quads.x) + corners[gl_VertexID % 6]) / vec2(quads);
    vec2 angles = (uv - 0.5) * radians(vec2(360.0, -180.0));
    place = vec3(cos(angles.x) * cos(angles.y), sin(angles.x) * cos(angles.y), sin(angles.y));
    gl_Position = vec4((toClip * vec4(place, 1.0)).xyw, 0.0).xywz;
}

#else

uniform sampler2D picture;
uniform vec4 eye;  // where the earth is the unit sphere; a direction when w is 0
uniform vec4 sun;  // its direction, then 1 if there is a night side
uniform vec2 look; // brightness and opacity
in vec2 uv;
in vec3 place;
out vec4 outColor;

void main()
{
    // The picture's seas are nearly black, which air never lets them be.
    vec3 color = mix(sqrt(texture(picture, uv).rgb), vec3(0.3, 0.55, 0.68), 0.34);
    float facing = max(dot(normalize(eye.xyz - place * eye.w), place), 0.0);
    color *= look.x * mix(1.0, 0.15 + 0.85 * smoothstep(-0.14, 0.12, dot(place, sun.xyz)), sun.w);
    // Towards the horizon it gives way to the backdrop's haze.
    outColor = vec4(color, 1.0) * look.y * smoothstep(0.0, 0.3, facing);
}

#endif
