// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/narration.h"
#include "views/shell/chrome.h"

namespace parlour::dominoes {

/// A page of rows that lies over the table: the score sheet, or the list of moves.
struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(DominoesSheet)

public:
    struct Row {
        QStringList cells;
        QString spoken;
        Ink ink = Ink::Text;
    };

    QString title;
    QList<int> shares; ///< of the width, for each column
    Qt::AlignmentFlag align = Qt::AlignLeft;
    Row heading;
    QList<Row> rows = {};
    std::optional<Row> footing = {};

    static Sheet ofScores(const DominoesGame& game, const Narration& narration,
                          const QString& deal);
    /// The present hand's, with any of Expert's remarks beside them, the next move's too.
    static Sheet ofMoves(const DominoesGame& game, const Narration& narration,
                         const Remarks& remarks);

    int pageCount(const QRect& table) const;
    /// Pages count back from the newest rows, which are page 0.
    void compose(Stage& stage, const QRect& table, int page, const chrome::Commands& buttons) const;

private:
    void composeRow(Stage& stage, QRect area, const Row& row) const;
};

} // namespace parlour::dominoes
