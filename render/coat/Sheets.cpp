#include "render/coat/Sheets.h"

namespace tilescope {
namespace {

/// Texels around a region, so that the filter stays on its own sheet and markers at its edge are drawn.
constexpr double sheetBorder = 6;
/// An atlas of 96 MB.
constexpr double mostSheetTexels = 24e6;

/// Returns the size of the atlas, which may be too large to make.
dvec2 arrange(std::vector<Sheet>& sheets, int longestSide)
{
    dvec2 whole(0);
    dvec2 next(0);
    for (Sheet& sheet : sheets) {
        if (sheet.region.isEmpty())
            continue;
        const dvec2 size =
            glm::ceil(sheet.region.high / sheet.texel) - glm::floor(sheet.region.low / sheet.texel) + 2 * sheetBorder;
        if (next.y + size.y > longestSide)
            next = {whole.x, 0};
        whole = glm::max(whole, next + size);
        if (whole.x <= longestSide && whole.y <= longestSide)
            sheet.area = QRect(int(next.x), int(next.y), int(size.x), int(size.y));
        next.y += size.y;
    }
    return whole;
}

} // namespace

SheetPlane SheetPlane::under(const dvec3& position, const dvec3& right)
{
    const Geodetic place = wgs84::toGeodetic(position);
    const dmat3 frame = wgs84::eastNorthUp(place);
    const dvec3 ahead = glm::cross(frame[2], right);
    const dvec3 y = glm::length(ahead) > 1e-3 ? glm::normalize(ahead) : frame[1];
    return {wgs84::toCartesian({place.longitude, place.latitude}), {glm::cross(y, frame[2]), y, frame[2]}};
}

dmat3 SheetPlane::curve() const
{
    const dvec3 radii(wgs84::equatorialRadius, wgs84::equatorialRadius, wgs84::polarRadius);
    const dvec3 weights = 1.0 / (radii * radii);
    return glm::transpose(axes) * dmat3(glm::scale(dmat4(1), weights / glm::length(weights * foot))) * axes;
}

dvec2 SheetPlane::placeOf(const dvec3& position, const dmat3& curve) const
{
    const dvec3 local = (position - foot) * axes;
    const dvec3 bend = curve * local;
    const dvec3 normal = bend + dvec3(0, 0, 1);
    return local - normal * (local.z + glm::dot(local, bend) / 2) / glm::dot(normal, normal);
}

Span SheetPlane::spanOf(const std::vector<FrameItem>& items) const
{
    Span span{dvec2(infinity), dvec2(-infinity)};
    for (const FrameItem& item : items) {
        if (!item.part->hasBounds())
            continue;
        const Volume volume = item.part->volume().transformed(item.toWorld);
        const dvec2 middle = (volume.center - foot) * axes;
        const dvec2 reach(volume.reach(axes[0]), volume.reach(axes[1]));
        span = {glm::min(span.low, middle - reach), glm::max(span.high, middle + reach)};
    }
    return span;
}

void Sheets::layOut(int longestSide)
{
    // However coarse, each sheet keeps its border. Those all fit.
    dvec2 size = arrange(sheets, longestSide);
    while (!(size.x * size.y <= mostSheetTexels && std::max(size.x, size.y) <= longestSide) && isFinite(size)) {
        for (Sheet& sheet : sheets)
            sheet.texel *= 1.2;
        size = arrange(sheets, longestSide);
    }
    atlasSize = isFinite(size) ? QSize(int(size.x), int(size.y)) : QSize(0, 0);
    for (Sheet& sheet : sheets) {
        if (sheet.region.isEmpty())
            continue;
        const dvec2 low = (glm::floor(sheet.region.low / sheet.texel) - sheetBorder) * sheet.texel;
        sheet.region = {low, low + dvec2(sheet.area.width(), sheet.area.height()) * sheet.texel};
    }
}

void Sheets::pack(const View& view, std::span<vec4> into) const
{
    const dmat3 fromEye = glm::transpose(view.rotation() * plane.axes);
    const dvec3 camera = (view.camera.position - plane.foot) * plane.axes;
    const dmat3 curve = plane.curve();
    for (int row = 0; row < 3; ++row) {
        into[size_t(row)] = dvec4(glm::transpose(fromEye)[row], camera[row]);
        into[size_t(row) + 3] = dvec4(curve[row], 0);
    }
    if (depthPlane)
        into[6] = dvec4(view.rotation() * dvec3(*depthPlane), glm::dot(*depthPlane, dvec4(view.camera.position, 1)));
    into[7] = vec4(scale, offset, double(sheets.size()) - 1, 0);
    const dvec2 atlas(atlasSize.width(), atlasSize.height());
    for (size_t index = 0; index < sheets.size(); ++index) {
        const Sheet& sheet = sheets[index];
        // It is looked up to a texel short of its edge. No place is near the middle of an empty one.
        const dvec2 half = dvec2(sheet.area.width(), sheet.area.height()) / 2.0;
        const dvec2 middle = dvec2(sheet.area.x(), sheet.area.y()) + half;
        into[8 + 2 * index] = sheet.region.isEmpty()
                                  ? dvec4(1e12, 1e12, 1, 1)
                                  : dvec4(sheet.region.at(dvec2(0.5)), 1.0 / ((half - 1.0) * sheet.texel));
        into[9 + 2 * index] = dvec4(middle / atlas, (half - 1.0) / atlas);
    }
}

Frame frameOfSheet(const Coat& coat, const SheetPlane& plane, const Span& region, const QSize& size, double pixelRatio)
{
    // Across, a unit is a texel. Down, the near half of the earth fills the range of depth, and the far half is cut
    // off.
    const dvec2 texel = region.size() / dvec2(size.width(), size.height());
    const dvec3 middle = plane.foot + plane.axes * dvec3(region.at(dvec2(0.5)), 0);
    const dmat4 toSheet = glm::scale(dmat4(1), 1.0 / dvec3(texel, wgs84::equatorialRadius)) *
                          dmat4(glm::transpose(plane.axes)) * translation(-middle);
    constexpr double headroom = 0.1;
    Frame frame{.view = {.camera = {.position = {0, 0, headroom}, .orthoHeight = double(size.height())},
                         .size = size,
                         .orthographicFar = 1 + headroom},
                .display = {.quality = {.shading = Quality::Shading::Unlit}, .pixelRatio = pixelRatio},
                .items = coat.items,
                .isFlat = true};
    for (FrameItem& item : frame.items)
        item.toWorld = toSheet * item.toWorld;
    return frame;
}

} // namespace tilescope
