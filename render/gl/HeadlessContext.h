#pragma once

#include "render/gl/ProcLoader.h"

#include <future>

namespace tilescope {

/// An OpenGL context that needs no display: EGL without a surface. This is the only code tied to Linux.
/// Starting the driver takes as long as loading a small tileset, so it runs on a thread of its own.
class HeadlessContext {
public:
    HeadlessContext();
    ~HeadlessContext();

    bool isReady() const;
    /// Waits for the driver, and makes the context current on this thread. Throws a Failure.
    ProcLoader makeCurrent();

private:
    struct Handles {
        void* display = nullptr;
        void* context = nullptr;
    };

    std::shared_future<Handles> m_handles;
};

} // namespace tilescope
