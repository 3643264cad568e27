// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "views/golf/board/layout.h"
#include "views/golf/table_style.h"
#include "views/stage/stage.h"

namespace parlour::golf {

/// The felt, the columns, the pile and the stock in one position, with whatever is marked on them.
struct BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)

public:
    static constexpr QStringView StockId = u"stock";

    Stage& stage;
    const TableStyle& style;
    const Layout& layout;
    std::span<const State> states; ///< from the hole's deal to the position shown
    std::function<void(Move)> onMove = {};
    bool marksPlayable = false;
    /// Moves whose order is shown on their cards. A turn of the stock can only be the last.
    Line run = {};
    int firstNumber = 1;
    QString draggedId = {};
    QPoint dragOffset = {};
    /// How far the stock's card had been dragged when it was turned.
    QPoint turnOffset = {};

    void compose(const QRect& table) const;

private:
    const Observation& seen() const { return states.back().seen; }
    bool showsFocus(const QString& id) const;
    std::optional<int> numberOn(int column, int row) const;
    /// For a screen reader: which column it is, and what is in it but for the exposed card.
    QString detailOf(int column) const;
    /// How the card that is dealt in this order gets to its place.
    Journey dealt(int order) const;
    Journey journeyToPile() const;

    void composeCard(int column, int row) const;
    void composeKey(int column, bool isMarked) const;
    void composeColumn(int column) const;
    void composePile() const;
    void composeStock() const;
    void addStockTarget() const;
};

} // namespace parlour::golf
