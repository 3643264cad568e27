// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>

namespace parlour::golf {

/// Where everything on the Golf table lies, with the largest cards that there is room for.
///
/// The pile and the stock lie in a tray under the columns. They lie beside the columns on the
/// original's screen, and in a review that leaves the table too little height.
class Layout
{
public:
    struct Options {
        bool isFlat = false;
        bool isLeftHanded = false;
        bool hasTally = false;
        bool isReview = false;
    };

    /// The least, which holds two lines or a tip.
    static constexpr int MessageHeight = 28;

    Layout(const QRect& table, const Options& options);

    QRect card(int column, int row) const;
    /// The column's number.
    QRect key(int column) const;
    /// From the number down to where a full column ends.
    QRect column(int column) const;
    /// The card that lies under `depth` others. Those beyond the fan lie under its last.
    QRect pileCard(int depth) const;
    /// The pile with all of its fan.
    QRect fan() const { return pile | pileCard(fanDepth); }
    /// From one column to the next.
    int pitch() const { return m_pitch; }
    /// Its middle is the place for a box of two lines that is this wide. No rank is hidden there.
    QRect freeArea(int width) const;
    /// The part of `result` that leaves the pile's top in view, or as much of it as a box of this
    /// width can.
    QRect resultArea(int width) const;

    QSize cardSize;
    int overlap = 0;  ///< how much of a covered card shows
    int fanDepth = 0; ///< how many cards show beside the pile's top
    QRect columns;
    QRect tray;
    QRect pileLabel;
    QRect pile;
    QRect stockLabel;
    QRect stock;
    QRect counts; ///< a review may have none
    /// In a review it lies under the columns, where the coach's ribbons reach too.
    QRect message;
    QRect tally;
    /// Where a result hides no card that is left. A taller one reaches up from it.
    QRect result;

private:
    void arrangeTray(const QRect& table);
    void arrangeSide(const QRect& table);
    void arrangeOriginal(const QRect& table);
    /// Spreads the columns over `area`, with their numbers along its top.
    void placeColumns(const QRect& area, int leastOverlap, int mostOverlap);
    /// These two cut a strip off the side of the player's hand, or off the other.
    QRect takeNear(QRect& box, int width) const;
    QRect takeFar(QRect& box, int width) const;

    Options m_options;
    int m_keyRow = 0;
    int m_pitch = 0;
};

} // namespace parlour::golf
