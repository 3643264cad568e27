// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/game.h"
#include "views/common/pixel_font.h"

namespace parlour::dominoes {

/// Puts a hand into words. Long names are shortened so that the rest of a sentence stays in view.
class Narration
{
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    Narration(const DominoesGame& game, const PixelFont& font) : m_game(game), m_font(font) {}

    QString name(Seat seat) const;
    QString sentence(const Event& event) const;
    /// A word or two on what the seat did last; empty if nothing yet.
    QString lastDeed(Seat seat) const;
    QString headline() const;
    QString reason() const;

    /// These are only spoken.
    QString ends() const;
    QString turn() const;
    QString openHand(Seat seat) const;
    QString hiddenHand(Seat seat) const;
    static QString placing(const Move& move);

private:
    const DominoesGame& m_game;
    const PixelFont& m_font;
};

} // namespace parlour::dominoes
