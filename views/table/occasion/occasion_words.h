// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/occasion/occasion.h"
#include "views/table/game_ui.h"

namespace parlour {

/// What is said of daily games and challenges, in any game.
class OccasionWords
{
    Q_DECLARE_TR_FUNCTIONS(OccasionWords)

public:
    struct Result {
        Summary::Outcome outcome = Summary::Outcome::Unfinished;
        QString category = {};
        int score = 0;
        bool isHelped = false;
    };
    static Result resultOf(const Game& game);

    explicit OccasionWords(const GameUi& ui) : m_ui(ui) {}

    /// For the title bar; empty for an ordinary game. A long name is cut short in this font.
    static QString title(const Occasion& occasion, const PixelFont& font);
    static QString outcome(Summary::Outcome outcome);
    /// Such as "25 points".
    QString score(const Result& result) const;
    /// Such as "Won: 25 points".
    QString result(const Result& result) const;
    /// The rest are sentences.
    QString computer(const Result& result) const;
    QString firstAttempt(const Result& first) const;
    /// Who did better.
    QString verdict(const Result& own, const Challenger& challenger) const;

private:
    const GameUi& m_ui;
};

} // namespace parlour
