// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/words.h"

namespace parlour::dominoes {

/// Tells how a hand that is over ended.
class ResultWords
{
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    ResultWords(const Viewpoint& view, const DominoesWords& words)
        : m_view(view), m_state(view.state()), m_words(words)
    {
    }

    /// Who won.
    QString headline() const;
    /// Why, and then how the points come about, with the numbers that decided it.
    QStringList explanation() const;

private:
    QString ending() const;
    QString block() const;
    QString tieBreak() const;
    QString chip() const;
    QString finish() const;
    QString pipsLeft() const;
    QString award() const;
    QString capicua() const;
    QString mostPoints() const;
    /// Whether the winners score this seat's pips.
    bool counts(Seat seat) const;
    std::optional<int> pipsInBlock(Seat side) const;
    /// More than one if a block is tied.
    std::vector<Seat> lightestSides() const;
    /// "19 and 24": that measure of every side but this one.
    QString others(Seat seat, const std::function<int(Seat)>& measure) const;

    const Viewpoint& m_view;
    const PublicState& m_state;
    DominoesWords m_words;
};

} // namespace parlour::dominoes
