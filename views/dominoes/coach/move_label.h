// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/move.h"
#include "model/session/coach.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::dominoes {

/// What the coach calls a move on the table. It is always words, so that it is not taken for a key.
struct MoveLabel {
    Q_DECLARE_TR_FUNCTIONS(MoveLabel)

public:
    enum class Role : std::uint8_t { Played, Worse, Better };

    Move move;
    Role role = Role::Played;
    /// What the move scores, where that is to be shown.
    int points = 0;

    /// The better move comes first, if there is one.
    static QList<MoveLabel> of(const std::optional<Coach::Marks>& marks);

    Ink ink() const;
    QString text() const;
    QSize size(const Stage& stage) const;
    void compose(Stage& stage, const QRect& place) const;
};

} // namespace parlour::dominoes
