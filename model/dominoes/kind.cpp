// SPDX-License-Identifier: MIT
#include "model/dominoes/kind.h"

#include "model/core/occasion/daily.h"
#include "model/dominoes/choices.h"
#include "model/dominoes/coach/analyst.h"
#include "model/dominoes/daily.h"
#include "model/dominoes/game.h"
#include "model/dominoes/medals/chronicler.h"
#include "model/dominoes/terms.h"

namespace parlour::dominoes {
namespace {

GameInfo dominoesInfo()
{
    GameInfo info{"dominoes", {}};
    for (const RuleSet rules : RuleSets)
        info.ruleSets << idOf(rules);
    for (const Category& category : Category::all())
        info.categories << category.id();
    info.terms = terms::names();
    return info;
}

class Kind : public GameKind, public DominoesChronicler, public DailyDealer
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
    Record dailyGame(QDate day) const override { return dailyHand(day); }
    Terms termsOf(const Record& header) const override { return terms::of(header); }
    QJsonObject detailsFor(const Terms& given) const override { return terms::toDetails(given); }

    bool isPossibleScore(const Game& game, int score) const override
    {
        constexpr int MostInOneHand = 1000;
        const Variant& variant = game.as<DominoesGame>().state().variant;
        return score >= 0 &&
               score <= variant.target + (variant.hasExactFinish() ? 0 : MostInOneHand);
    }

    Record personalised(const Record& header, const Preferences& preferences) const override
    {
        const std::array<Occupant, 2> people = Choices::read(preferences).people;
        Setup setup = Setup::fromDetails(header.details);
        std::size_t seated = 0;
        for (Occupant& occupant : setup.seats) {
            if (occupant.player == Player::Human && seated < people.size())
                occupant = people[seated++];
        }
        Record record = header;
        record.details = merged(record.details, setup.toDetails());
        return record;
    }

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
