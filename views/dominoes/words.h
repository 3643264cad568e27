// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/style/pixel_font.h"

namespace parlour::dominoes {

/// Puts a hand into words.
class DominoesWords
{
    Q_DECLARE_TR_FUNCTIONS(DominoesWords)

public:
    explicit DominoesWords(const Viewpoint& view) : m_view(view) {}
    /// For drawing: long names are shortened so that the rest of a sentence stays in view.
    DominoesWords(const Viewpoint& view, const PixelFont& font) : m_view(view), m_font(&font) {}

    static QString titleOf(RuleSet rules);
    /// For a narrow card.
    static QString shortTitleOf(RuleSet rules);
    static QString pips(int count);
    static QString points(int count);
    /// "12 + 3 = 15", or the total alone if only one end counts.
    static QString sumOfEnds(const Line& line);
    /// "P1 & P2" for "Player 1 & Player 2".
    static QString initialsOf(const QString& names);
    /// A word or two: "6-6", "5-6 at A" or "passed".
    static QString deed(const Move& move);

    QString name(Seat seat) const;
    /// The names of that seat's side.
    QString side(Seat seat) const;
    /// The same, and then ever shorter: "Player 1 & Alf", "P1 & A", "P1&A".
    QStringList namesOfSide(Seat seat) const;
    QString sentence(const Event& event) const;
    /// The numbers on which the seat has passed or drawn.
    QString passes(Seat seat) const;

    /// These are only spoken.
    QString ends() const;
    QString turn() const;
    QString boneyard() const;
    /// These three have a phrase for each side.
    QStringList scores() const;
    QStringList pointsToGo() const;
    QStringList tally(const PerSeat<int>& handsWon) const;
    /// A computer's strength, and whose partner the seat is.
    QString role(Seat seat) const;
    QString tileCount(Seat seat) const;
    /// Its tiles if they may be seen, or else how many.
    QString hand(Seat seat) const;
    /// The ends and the tiles, a phrase at a time.
    QStringList position() const;
    static QString placing(const Move& move);

private:
    const Viewpoint& m_view;
    const PixelFont* m_font = nullptr;
};

} // namespace parlour::dominoes
