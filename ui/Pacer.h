#pragma once

namespace tilescope {

/// Trades resolution, then detail, for frame rate while the camera moves.
class Pacer {
public:
    /// Of the picture's sides.
    double resolution() const;
    /// Multiplies the screen-space error, as measured in full-size pixels.
    double coarseness() const;
    /// Of the small instances to draw, which often have no coarser tile to give way to.
    float instanceShare() const;
    /// Takes the time of a frame, and whether it was drawn with these settings or in full.
    void record(double milliseconds, bool wasReduced);

private:
    double m_relief = 0; ///< About the number of halvings of the work.
};

} // namespace tilescope
