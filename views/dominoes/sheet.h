// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/words.h"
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
    QList<int> shares;                       ///< of the width, for each column
    Qt::AlignmentFlag align = Qt::AlignLeft; ///< of the columns after the first two
    Row heading;
    QList<Row> rows = {};
    QList<Row> footing = {};

    static Sheet ofScores(const Viewpoint& view, const DominoesWords& words, const QString& deal,
                          const std::optional<PerSeat<int>>& handsWon);
    /// The present hand's.
    static Sheet ofMoves(const Viewpoint& view, const DominoesWords& words);

    int pageCount(const QRect& area) const;
    /// Pages count back from the newest rows, which are page 0.
    void compose(Stage& stage, const QRect& area, int page, const Commands& buttons) const;
    QStringList description(const QRect& area, int page) const;

private:
    static QList<Row> rowsFor(const PublicState& hand, const DominoesWords& words);
    QList<Row> rowsOn(const QRect& area, int page) const;
    void composeRow(Stage& stage, QRect area, const Row& row) const;
};

} // namespace parlour::dominoes
