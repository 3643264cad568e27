// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/tables/findings.h"
#include "views/stage/stage.h"

namespace parlour {
class GameUi;
}

namespace parlour::progress {

/// One line of the history: when a game ended, how, and what is known about it.
struct PastGameRow {
    Q_DECLARE_TR_FUNCTIONS(PastGameRow)

public:
    const PastGame& game;
    const GameUi& ui;
    bool namesWay = false; ///< in a list of several ways to play

    static int heightFor(int width);
    static QString nameOf(Difficulty difficulty);
    /// Such as "Ada and Zoë".
    static QString nameOf(const Team& team, const GameUi& ui);

    void compose(Stage& stage, QRect row) const;
    /// For a screen reader.
    QString name() const;
    QStringList details() const;

private:
    QString date() const;
    QString result() const;
    QString score() const;
};

} // namespace parlour::progress
