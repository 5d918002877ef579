// Eye-dome lighting: darkens a point by how far its neighbours on screen stand in front of it.

#ifndef TS_VERTEX_STAGE

uniform sampler2D depths;
uniform vec2 settings; // reach in pixels, and the depth scale of an orthographic view (0 in perspective)
out vec4 outColor;

float depthAt(ivec2 offset)
{
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + offset * int(settings.x), ivec2(0), textureSize(depths, 0) - 1);
    return texelFetch(depths, at, 0).r;
}

void main()
{
    float own = depthAt(ivec2(0));
    vec4 around = vec4(depthAt(ivec2(1, 0)), depthAt(ivec2(-1, 0)), depthAt(ivec2(0, 1)), depthAt(ivec2(0, -1)));
    // Reversed perspective depth is 1/distance, so this ratio is the relative step in distance.
    float nearer = dot(max(around - own, 0.0), vec4(0.25)) * (settings.y > 0.0 ? settings.y : 1.0 / own);
    outColor = vec4(vec3(own > 0.0 ? 0.3 + 0.7 / (1.0 + 130.0 * nearer) : 1.0), 1.0);
}

#endif
