// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"

#include <QDate>

namespace parlour {

/// Whoever sent a challenge.
struct Challenger {
    static constexpr qsizetype LongestName = 40;

    QString name = {}; ///< one printable line, and perhaps empty
    std::optional<int> score = {};

    /// What is kept of a name as it was typed or received.
    static QString tidyName(const QString& name);

    bool operator==(const Challenger&) const = default;
};

/// Why a game is played, if not just for itself: it is a day's game, or somebody's challenge, or
/// both. No rule depends on it, so GameKind::load() keeps it in the header of a game of any kind.
struct Occasion {
    QDate day = {};
    std::optional<Challenger> challenger = {};

    /// From the details "daily" and "challenge". Another program may use those names for its own
    /// ends, so what cannot be understood is ignored.
    static Occasion of(const Record& record);
    /// `record` with this occasion in place of its own.
    Record appliedTo(Record record) const;

    bool isSpecial() const { return day.isValid() || challenger; }
};

/// Invalid unless the text is a day of the calendar, written YYYY-MM-DD.
QDate dayFromText(const QString& text);

} // namespace parlour
