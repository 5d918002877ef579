// Places a vertex of a built-in material.

uniform mat3x2 ts_uvTransform[5];

#ifdef TS_SCALED_UV
// Old tilers packed a scale into a third component, for their shaders to apply.
#define TS_UV(map, slot) (ts_uvTransform[map] * vec3(TS_DECODED(slot).xy * (TS_DECODED(slot).z / 32767.0 + 1.0), 1.0))
#else
#define TS_UV(map, slot) (ts_uvTransform[map] * vec3(TS_DECODED(slot).xy, 1.0))
#endif

#if defined TS_COAT && defined TS_TERRAIN
out vec4 ts_coatPlace;
#endif
#ifdef TS_VERTEX_COLOR
out vec4 ts_vertexColor;
#endif
#ifdef TS_MAP0
out vec2 ts_uv0;
#endif
#ifdef TS_MAP1
out vec2 ts_uv1;
#endif
#ifdef TS_MAP2
out vec2 ts_uv2;
#endif
#ifdef TS_MAP3
out vec2 ts_uv3;
#endif
#ifdef TS_MAP4
out vec2 ts_uv4;
#endif

void ts_placeVertex()
{
    vec4 position = vec4(TS_DECODED(0).xyz, 1.0);
#ifdef TS_INSTANCED
    position.xyz = (ts_inner * position) * ts_instanceRows;
#endif
        gl_Position = ts_modelViewProjection * position;
#if defined TS_COAT && defined TS_TERRAIN
    // It is all but linear over a triangle, and terrain has far fewer vertices than pixels.
    ts_coatPlace = ts_placeOnPlane(TS_OF_COAT, (ts_modelView * position).xyz);
#endif
#ifdef TS_VERTEX_COLOR
    ts_vertexColor = TS_DECODED(2);
#endif
#ifdef TS_MAP0
    ts_uv0 = TS_UV(0, TS_MAP0);
#endif
#ifdef TS_MAP1
    ts_uv1 = TS_UV(1, TS_MAP1);
#endif
#ifdef TS_MAP2
    ts_uv2 = TS_UV(2, TS_MAP2);
#endif
#ifdef TS_MAP3
    ts_uv3 = TS_UV(3, TS_MAP3);
#endif
#ifdef TS_MAP4
    ts_uv4 = TS_UV(4, TS_MAP4);
#endif
}
