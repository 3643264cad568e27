// SPDX-License-Identifier: MIT
#include "model/core/game_kind.h"

#include "model/core/occasion/occasion.h"

namespace parlour {

std::unique_ptr<Game> GameKind::load(Record record) const
{
    record.game = id();
    record.version = 1; // until create() finds something that needs more
    if (record.rules.isEmpty())
        record.rules = m_info.ruleSets.constFirst();
    checkRules(record.rules);

    std::unique_ptr<Game> game = create(record);
    game->m_header = Occasion::of(record).appliedTo(game->m_header);
    for (const QString& move : record.moves + record.undone) {
        if (const std::optional<Refusal> refusal = game->playText(move))
            throw BadRecord{refusal->reason}.at(tr("move %1").arg(game->position() + 1));
    }
    game->seek(int(record.moves.size()));
    return game;
}

void GameKind::checkRules(const QString& rules) const
{
    if (!m_info.ruleSets.contains(rules)) {
        throw BadRecord{tr("%1 has no rules %2; choose from %3")
                            .arg(id(), field::quoted(rules), m_info.ruleSets.join(", "))};
    }
}

Record GameKind::newGame(const Preferences& /*preferences*/, const NewGameOptions& options) const
{
    return {id(), options.rules, options.deal.value_or(DealNumber::random())};
}

GameKind::Terms GameKind::termsOf(const Record& header) const
{
    Terms terms;
    for (const QString& key : m_info.terms) {
        if (header.details.contains(key))
            terms[key] = header.details[key].toVariant().toString();
    }
    return terms;
}

QJsonObject GameKind::detailsFor(const Terms& terms) const
{
    QJsonObject details;
    for (auto term = terms.begin(); term != terms.end(); ++term)
        details[term.key()] = term.value();
    return details;
}

bool GameKind::isPossibleScore(const Game& /*game*/, int score) const
{
    return score >= 0 && score < 1'000'000;
}

Record GameKind::personalised(const Record& header, const Preferences& /*preferences*/) const
{
    return header;
}

} // namespace parlour
