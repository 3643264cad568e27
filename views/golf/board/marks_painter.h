// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "model/session/coach.h"
#include "views/golf/board/layout.h"
#include "views/stage/stage.h"

namespace parlour::golf {

/// What the coach or a hint points at, drawn over the cards.
struct MarksPainter {
    Q_DECLARE_TR_FUNCTIONS(GolfMarksPainter)

public:
    Stage& stage;
    const Layout& layout;
    const Observation& seen;

    /// The better moves, if there are enough to be worth numbering.
    static Line numberedRun(const Coach::Marks& marks);
    /// For a screen reader.
    static QStringList description(const Observation& seen, const Coach::Marks& marks);

    void compose(const Coach::Marks& marks) const;
    /// Rings what shows of each of these cards.
    void pointOut(const QStringList& cards) const;

private:
    void composeTag(const Move& move, const QString& text, Ink ink) const;
};

} // namespace parlour::golf
