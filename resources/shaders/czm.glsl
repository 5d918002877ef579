// The CesiumJS built-ins that embedded shaders use. A paragraph is added when a shader uses its first czm_ name.

#define czm_sunDirectionEC ts_sunDirection

#define czm_lightDirectionEC ts_sunDirection

#define czm_moonDirectionEC (-ts_sunDirection)

#define czm_sunDirectionWC (ts_sunDirection * mat3(ts_view))

#define czm_lightColor vec3(1.0)

#define czm_sunColor vec3(1.0)

#define czm_projection ts_projection

#define czm_view ts_view

#define czm_viewRotation mat3(ts_view)

#define czm_inverseViewRotation transpose(mat3(ts_view))

#define czm_modelView ts_modelView

#define czm_modelViewProjection ts_modelViewProjection

#define czm_normal ts_normalMatrix

#define czm_viewport ts_viewport

#define czm_frameNumber 0.0

#define czm_pi 3.141592653589793

#define czm_twoPi 6.283185307179586

#define czm_piOverTwo 1.570796326794897

#define czm_backFacing() (!gl_FrontFacing)

#define czm_gammaCorrect(color) (color)

float czm_getLambertDiffuse(vec3 toLight, vec3 normal)
{
    return max(dot(toLight, normal), 0.0);
}

float czm_getSpecular(vec3 toLight, vec3 toEye, vec3 normal, float shininess)
{
    return pow(max(dot(reflect(-toLight, normal), toEye), 0.0), max(shininess, 0.01));
}

float czm_luminance(vec3 color)
{
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 czm_octDecode(vec2 stored, float range)
{
    return ts_unfold(stored / range * 2.0 - 1.0);
}
vec3 czm_octDecode(vec2 stored)
{
    return czm_octDecode(stored, 255.0);
}
