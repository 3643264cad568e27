// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace parlour::golf {

/// One line of a text that may hold a board.
struct BoardLine {
    enum class Kind : std::uint8_t {
        Talon,
        Foundations,
        Column, ///< nothing but cards, or the lone colon of an empty column
        Blank,  ///< which may be an empty column too
        Other
    };

    int number = 0;
    Kind kind = Kind::Other;
    QStringList words; ///< after the label, if there is one

    /// Every line but the comments.
    static std::vector<BoardLine> split(QString text);

    bool hasLabel() const { return kind == Kind::Talon || kind == Kind::Foundations; }
    bool isOfBoard() const { return hasLabel() || kind == Kind::Column; }
    /// Whether it is cards after at most one word, such as a label that is misspelled.
    bool isMostlyCards() const;
    /// Whether it has a card, or is one word that starts as a mistyped card might.
    bool mayHaveCard() const;
};

} // namespace parlour::golf
