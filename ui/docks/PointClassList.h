#pragma once

#include "core/project/Classify.h"

#include <QListWidget>

namespace tilescope {

/// The classes of a laser scan, each with a check box.
class PointClassList : public QListWidget {
public:
    explicit PointClassList(const std::function<void()>& onChange);

    /// It does not call back.
    void setClasses(const QList<PointClass>& classes, const QSet<int>& hidden);
    QSet<int> hiddenCodes() const;
};

} // namespace tilescope
