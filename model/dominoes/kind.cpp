// SPDX-License-Identifier: MIT
#include "model/dominoes/kind.h"

#include "model/dominoes/choices.h"
#include "model/dominoes/coach/analyst.h"
#include "model/dominoes/game.h"
#include "model/dominoes/medals/chronicler.h"

namespace parlour::dominoes {
namespace {

GameInfo dominoesInfo()
{
    GameInfo info{"dominoes", {}};
    for (const RuleSet rules : RuleSets)
        info.ruleSets << idOf(rules);
    for (const Category& category : Category::all())
        info.categories << category.id();
    return info;
}

class Kind : public GameKind, public DominoesChronicler
{
public:
    Kind() : GameKind(dominoesInfo()) {}

    Record newGame(const Preferences& preferences, const NewGameOptions& options) const override
    {
        Record record = GameKind::newGame(preferences, options);
        const RuleSet rules = rulesWithId(options.rules).value_or(RuleSet::Classic);
        record.details = Choices::read(preferences).setupFor(rules).toDetails();
        return record;
    }

    const Analyst* analyst() const override { return &m_analyst; }

private:
    std::unique_ptr<Game> create(const Record& record) const override
    {
        const RuleSet rules = *rulesWithId(record.rules);
        const Setup setup = Setup::fromDetails(record.details, rules);
        const Variant variant = setup.variantFor(rules);
        const bool isSpelledOut = field::isGiven(record.details["hands"]);
        if (!isSpelledOut && !record.deal)
            throw BadRecord{DominoesGame::tr("the record needs “deal” or “hands”")};

        Deal deal = isSpelledOut ? Deal::fromDetails(variant, record.details)
                                 : Deal::numbered(variant, *record.deal);
        Record tidy = record;
        tidy.details = merged(setup.toDetails(), isSpelledOut ? deal.toDetails() : QJsonObject());
        if (const std::optional<Seat> leader = Deal::leaderIn(variant, record.details))
            tidy.details["leader"] = deal.leader.emplace(*leader);
        tidy.version = setup.house.isEmpty() ? bookOf(rules).recordVersion : 2;
        return std::make_unique<DominoesGame>(tidy, variant, setup, deal);
    }

    DominoesAnalyst m_analyst;
};

} // namespace

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::dominoes
