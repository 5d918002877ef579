#include "core/source/Loaded.h"

namespace tilescope {

double Loaded::grain() const
{
    double finest = 0;
    for (const Part& part : parts) {
        const double own = part.model->grain * largestScale(part.transform * part.model->transform);
        finest = own > 0 && (finest == 0 || own < finest) ? own : finest;
    }
    return finest;
}

size_t Loaded::bytes() const
{
    size_t total = charge.bytes() + (branch ? branch->bytes() : 0);
    for (const Part& part : parts) {
        total += part.model->charge.bytes() + (part.instances ? part.instances->charge.bytes() : 0);
        for (const std::shared_ptr<const Image>& image : part.model->images())
            total += image->bytes();
    }
    return total;
}

} // namespace tilescope
