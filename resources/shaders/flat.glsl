// Coloured vertices that are already in clip space: sky, graticule, light cells and, as sprites, lamp halos.

#ifdef TS_VERTEX_STAGE

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color; // premultiplied; a halo has its size in alpha
out vec4 shade;

void main()
{
    gl_Position = position;
#ifdef TS_HALO
    gl_PointSize = color.a;
#endif
    shade = color;
}

#else

in vec4 shade;
out vec4 outColor;

void main()
{
#ifdef TS_HALO
    float fromCenter = length(gl_PointCoord * 2.0 - 1.0);
    float halo = max(1.0 - fromCenter, 0.0);
    float core = 1.0 - smoothstep(0.12, 0.3, fromCenter);
    outColor = vec4(shade.rgb * (halo * halo * 0.7 + core) + 0.5 * core, core);
#else
    outColor = shade;
#endif
}

#endif
