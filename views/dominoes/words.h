// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/players/review.h"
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
    static QString pips(int count);
    /// A word or two: "6-6", "5-6 at A" or "passed".
    static QString deed(const Move& move);

    QString name(Seat seat) const;
    QString sentence(const Event& event) const;
    /// What the seat did last; empty if nothing yet.
    QString lastDeed(Seat seat) const;
    /// The numbers on which the seat has passed or drawn, if any.
    QString passes(Seat seat) const;
    QString remark(const Remark& remark) const;

    /// These three tell how a hand ended: who won, how, and the arithmetic.
    QString headline() const;
    QString reason() const;
    QString reckoning() const;

    /// These are only spoken.
    QString ends() const;
    QString turn() const;
    QString boneyard() const;
    QStringList scores() const;
    /// Its tiles if they may be seen, or else how many.
    QString hand(Seat seat) const;
    /// All that can be seen, a phrase at a time.
    QStringList position() const;
    static QString placing(const Move& move);

private:
    const Viewpoint& m_view;
    const PixelFont* m_font = nullptr;
};

} // namespace parlour::dominoes
