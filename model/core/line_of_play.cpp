// SPDX-License-Identifier: MIT
#include "model/core/line_of_play.h"

namespace parlour::line_of_play {

int earlierMoves(const Record& record)
{
    return record.details[EarlierPlay]["moves"].toInt();
}

int length(const Record& record)
{
    return earlierMoves(record) + int(record.moves.size());
}

bool isSameGame(const Record& one, const Record& other)
{
    const auto setupOf = [](const Record& record) {
        QJsonObject details = record.details;
        details.remove(EarlierPlay);
        return std::tuple(record.id, record.game, record.rules, record.deal, details);
    };
    return setupOf(one) == setupOf(other);
}

bool continues(const Record& record, const Record& earlier)
{
    return isSameGame(record, earlier) && record.details == earlier.details &&
           record.moves.mid(0, earlier.moves.size()) == earlier.moves;
}

} // namespace parlour::line_of_play
