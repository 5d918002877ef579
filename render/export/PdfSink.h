#pragma once

#include "render/export/ImageSink.h"

namespace tilescope {

/// Millimetres of white around the picture of a page, where printers cannot print.
constexpr double pageMargin = 10;

/// The pixels that fill a sheet of so many millimetres up to its margin.
QSize pictureSizeOn(const QSizeF& sheet, double dotsPerInch);
/// One page that holds the picture at that density. What is painted over it stays lines and text.
std::unique_ptr<ImageSink> createPdfFile(const QString& path, const QSize& size, double dotsPerInch);

} // namespace tilescope
