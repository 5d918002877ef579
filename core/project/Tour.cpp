#include "core/project/Tour.h"

#include "core/geo/Navigation.h"

namespace tilescope {

namespace {

constexpr double restSeconds = 2;

/// Before and after, from one place, follow each other at once.
double flightSecondsOf(const QList<Bookmark>& bookmarks, qsizetype from)
{
    return from + 1 < bookmarks.size() && bookmarks[from].camera != bookmarks[from + 1].camera ? 3 : 0;
}

} // namespace

double Tour::seconds() const
{
    double sum = 0;
    for (qsizetype index = 0; index < bookmarks.size(); ++index)
        sum += restSeconds + flightSecondsOf(bookmarks, index);
    return sum;
}

Tour::Moment Tour::at(double second) const
{
    for (qsizetype index = 0; index + 1 < bookmarks.size(); ++index) {
        const Camera& camera = bookmarks[index].camera;
        const double flight = flightSecondsOf(bookmarks, index);
        second -= restSeconds;
        if (second < 0)
            return {camera, index};
        if (second < flight)
            return {navigation::between(camera, bookmarks[index + 1].camera, ground, second / flight), index};
        second -= flight;
    }
    return {bookmarks.last().camera, bookmarks.size() - 1};
}

} // namespace tilescope
