// The vertex stage of a program that runs once for each pixel: one triangle that covers them all.

#if defined TS_VERTEX_STAGE && !defined TS_GROUND
void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
#endif
