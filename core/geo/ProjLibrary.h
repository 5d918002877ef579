#pragma once

#include "core/base/Result.h"

#include <QLibrary>

#include <proj.h>

#include <memory>

namespace tilescope {

/// PROJ brings some forty libraries with it, so it is loaded on first use instead of at every start.
template <typename Function>
Function* projFunction(const char* name)
{
    static QLibrary library("proj", TILESCOPE_PROJ_ABI);
    const QFunctionPointer function = library.resolve(name);
    if (!function)
        fail(Tr::tr("the PROJ library cannot be loaded: %1").arg(library.errorString()));
    return reinterpret_cast<Function*>(function);
}
#define PROJ_CALL(name) projFunction<decltype(name)>(#name)

using ProjObject = std::unique_ptr<PJ, PJ* (*)(PJ*)>;
using ProjContext = std::unique_ptr<PJ_CONTEXT, PJ_CONTEXT* (*)(PJ_CONTEXT*)>;

inline ProjObject owned(PJ* object)
{
    return {object, PROJ_CALL(proj_destroy)};
}

/// It logs nothing, and fetches no grids.
inline ProjContext quietProjContext()
{
    ProjContext context(PROJ_CALL(proj_context_create)(), PROJ_CALL(proj_context_destroy));
    PROJ_CALL(proj_log_level)(context.get(), PJ_LOG_NONE);
    PROJ_CALL(proj_context_set_enable_network)(context.get(), 0);
    return context;
}

} // namespace tilescope
