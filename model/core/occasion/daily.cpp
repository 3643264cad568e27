// SPDX-License-Identifier: MIT
#include "model/core/occasion/daily.h"

namespace parlour::daily {

bool isOfferedBy(const GameKind& kind)
{
    return dynamic_cast<const DailyDealer*>(&kind) != nullptr;
}

Record gameOf(const GameKind& kind, QDate day)
{
    const Record record = dynamic_cast<const DailyDealer&>(kind).dailyGame(day);
    return kind.load(Occasion{day}.appliedTo(record))->record();
}

bool isGenuine(const GameKind& kind, const Record& header)
{
    const QDate day = Occasion::of(header).day;
    if (!day.isValid() || !isOfferedBy(kind))
        return false;
    const auto essenceOf = [&kind](const Record& record) {
        GameKind::Terms terms = kind.termsOf(record);
        for (const QString& key : dynamic_cast<const DailyDealer&>(kind).freeTerms())
            terms.remove(key);
        return std::tuple(record.rules, record.deal, terms,
                          kind.load(record.restarted())->dealKeys());
    };
    return essenceOf(header) == essenceOf(gameOf(kind, day));
}

Thought<Summary> computersResult(const GameKind& kind, const Record& header)
{
    return [&kind, record = header.restarted()](const std::stop_token& stop) {
        const std::unique_ptr<Game> game = kind.load(record);
        while (!game->isOver() && !stop.stop_requested())
            game->playText(game->thoughtAsText()(stop));
        return game->summary();
    };
}

} // namespace parlour::daily
