// Shades a surface with the file's own fragment shader.

uniform float ts_premultiplies; // 0 when the technique's blend function multiplies by alpha itself

vec4 ts_fragData[1];
float ts_ignoredDepth; // the file cannot know that depth is reversed

void ts_authorMain();

vec4 ts_shadeSurface(vec4 tint)
{
    ts_fragData[0] = vec4(0.0, 0.0, 0.0, 1.0);
    ts_authorMain();
    vec4 color = clamp(ts_fragData[0], 0.0, 1.0);
#ifndef TS_ALPHA_BLEND
    color.a = 1.0;
#endif
    color.rgb = mix(color.rgb, vec3(0.25 + 0.75 * max(color.r, max(color.g, color.b))), ts_replacesColor) * tint.rgb;
    color.rgb = ts_coated(color.rgb);
    color.rgb = ts_relight(ts_shadowed(color.rgb), color.rgb, 1.0);
    return vec4(color.rgb * mix(1.0, tint.a, ts_premultiplies), color.a * tint.a);
}
