// Lays the picture of the splats, which the processor has drawn, on the canvas.

#ifndef TS_VERTEX_STAGE

uniform sampler2D colors; // premultiplied
uniform sampler2D depths;
out vec4 outColor;

void main()
{
    outColor = texelFetch(colors, ivec2(gl_FragCoord.xy), 0);
    gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
}

#endif
