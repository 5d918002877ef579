#include "render/gl/HeadlessContext.h"

#include "core/base/Result.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace tilescope {
namespace {

EGLContext createContext(EGLDisplay display)
{
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    const bool isUsable = display && eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API);
    return isUsable ? eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data()) : nullptr;
}

/// Graphics cards first, since NVIDIA's driver offers them only as devices. Mesa's surfaceless platform is the rest.
std::vector<EGLDisplay> candidateDisplays()
{
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (queryDevices && queryString && !qEnvironmentVariableIntValue("LIBGL_ALWAYS_SOFTWARE"))
        queryDevices(EGLint(devices.size()), devices.data(), &count);
    std::vector<EGLDisplay> displays;
    for (size_t index = 0; index < size_t(count); ++index) {
        if (!QByteArray(queryString(devices[index], EGL_EXTENSIONS)).contains("EGL_MESA_device_software"))
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

} // namespace

HeadlessContext::HeadlessContext()
    : m_handles(std::async(std::launch::async, [] {
          for (EGLDisplay display : candidateDisplays()) {
              if (EGLContext context = createContext(display))
                  return Handles{display, context};
          }
          return Handles();
      }))
{
}

HeadlessContext::~HeadlessContext()
{
    if (const Handles& handles = m_handles.get(); handles.context) {
        eglMakeCurrent(handles.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(handles.display, handles.context);
    }
}

bool HeadlessContext::isReady() const
{
    return m_handles.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

ProcLoader HeadlessContext::makeCurrent()
{
    const Handles& handles = m_handles.get();
    if (!handles.context || !eglBindAPI(EGL_OPENGL_API) ||
        !eglMakeCurrent(handles.display, EGL_NO_SURFACE, EGL_NO_SURFACE, handles.context))
        fail(Tr::tr(
            "Tilescope needs OpenGL 3.3 through EGL; without a graphics card, install Mesa (libegl-mesa0, libgl1-mesa-dri)"));
    return eglGetProcAddress;
}

} // namespace tilescope
