// Lays the front layer of see-through surfaces over the mean of those behind it.

#ifndef TS_VERTEX_STAGE

uniform sampler2D fronts;  // premultiplied
uniform sampler2D sums;    // of premultiplied colours, then the share of light that passes them all
uniform sampler2D weights; // the sum of their alphas
out vec4 outColor;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 front = texelFetch(fronts, pixel, 0);
    if (front.a == 0.0)
        discard;
    vec4 sum = texelFetch(sums, pixel, 0);
    vec3 mean = sum.rgb / max(texelFetch(weights, pixel, 0).r, 1e-4);
    outColor = front + (1.0 - front.a) * (1.0 - sum.a) * vec4(mean, 1.0);
}

#endif
