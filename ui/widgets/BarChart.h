#pragma once

#include <QWidget>

namespace tilescope {

/// Bars from left to right, with a caption at each end: a histogram, or a series of frame times.
class BarChart : public QWidget {
public:
    struct Bar {
        double value;
        QColor color; ///< Invalid for the theme's accent.
    };

    explicit BarChart(const QString& accessibleName);

    /// top is the value that fills the height, at least.
    void setBars(std::vector<Bar> bars, double top, const QString& left, const QString& right);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> m_bars;
    double m_top = 1;
    QString m_left;
    QString m_right;
};

} // namespace tilescope
