#include "core/project/ClassBreaks.h"

#include <cmath>
#include <limits>

namespace tilescope {

namespace {

/// Fisher's method: the classes with the least sum of squared distances from their means.
std::vector<double> naturalBreaksOf(const std::vector<double>& numbers, size_t classCount)
{
    // Its time grows with the square of this.
    constexpr size_t mostSamples = 800;
    const size_t count = std::min(numbers.size(), mostSamples);
    const auto sample = [&](size_t at) { return numbers[at * (numbers.size() - 1) / std::max<size_t>(count - 1, 1)]; };
    std::vector<double> sums{0};
    std::vector<double> squares{0};
    for (size_t at = 0; at < count; ++at) {
        const double offset = sample(at) - sample(count / 2);
        sums.push_back(sums.back() + offset);
        squares.push_back(squares.back() + offset * offset);
    }
    const auto spread = [&](size_t first, size_t end) {
        const double sum = sums[end] - sums[first];
        return squares[end] - squares[first] - sum * sum / double(end - first);
    };

    // By the number of classes and of samples: the least spread, and where the last class then begins.
    const std::pair<double, size_t> unreached{std::numeric_limits<double>::infinity(), 0};
    classCount = std::min(classCount, count);
    std::vector best(classCount + 1, std::vector(count + 1, unreached));
    best[0][0].first = 0;
    for (size_t classes = 1; classes <= classCount; ++classes) {
        for (size_t end = 1; end <= count; ++end) {
            for (size_t first = 0; first < end; ++first)
                best[classes][end] =
                    std::min(best[classes][end], {best[classes - 1][first].first + spread(first, end), first});
        }
    }
    std::vector<double> breaks;
    for (size_t end = count; classCount > 1; --classCount) {
        end = best[classCount][end].second;
        // In the gap, where rounding moves no number into another class.
        breaks.insert(breaks.begin(), (sample(end - 1) + sample(end)) / 2);
    }
    return breaks;
}

std::vector<double> exactBreaksOf(const std::vector<double>& numbers, int classCount, Breaks method)
{
    if (method == Breaks::Natural)
        return naturalBreaksOf(numbers, size_t(classCount));
    std::vector<double> breaks;
    for (int index = 1; index < classCount; ++index) {
        const double share = double(index) / classCount;
        breaks.push_back(method == Breaks::Quantiles ? numbers[size_t(share * double(numbers.size()))]
                                                     : std::lerp(numbers.front(), numbers.back(), share));
    }
    return breaks;
}

} // namespace

double roundedWithin(double value, double span)
{
    const double step = std::pow(10, std::floor(std::log10(span)) - 2);
    return QString::number(std::round(value / step) * step, 'g', 12).toDouble();
}

std::vector<double> breaksOf(const std::vector<double>& numbers, int classCount, Breaks method)
{
    if (numbers.empty())
        return {};
    const double span = numbers.back() - numbers.front();
    std::vector<double> exact{numbers.front()};
    for (const double limit : exactBreaksOf(numbers, classCount, method)) {
        if (limit > exact.back())
            exact.push_back(limit);
    }
    exact.push_back(numbers.back());

    std::vector<double> breaks;
    for (size_t at = 1; at + 1 < exact.size(); ++at) {
        // An outlier widens the span, so a break takes its digits from the narrower class beside it.
        const double above = exact[at + 1] - exact[at];
        const double narrower = std::min(exact[at] - exact[at - 1], above > 0 ? above : span);
        const double limit =
            roundedWithin(exact[at], method == Breaks::EqualIntervals ? span : std::min(classCount * narrower, span));
        if (limit > (breaks.empty() ? numbers.front() : breaks.back()))
            breaks.push_back(limit);
    }
    return breaks;
}

} // namespace tilescope
