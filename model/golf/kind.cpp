// SPDX-License-Identifier: MIT
#include "model/golf/kind.h"

#include "model/core/occasion/daily.h"
#include "model/golf/board_text.h"
#include "model/golf/coach/analyst.h"
#include "model/golf/courses/course.h"
#include "model/golf/deals.h"
#include "model/golf/game.h"
#include "model/golf/medals/chronicler.h"

namespace parlour::golf {
namespace {

QStringList categories()
{
    QStringList all = ruleSetNames();
    for (const RuleSet rules : RuleSets)
        all.append(roundCategory(rules));
    for (const Course& course : Course::all())
        all.append(course.category());
    return all;
}

class Kind : public GameKind, public GolfChronicler, public BoardReader, public DailyDealer
{
public:
    Kind()
        : GameKind({.id = "golf",
                    .ruleSets = ruleSetNames(),
                    .categories = categories(),
                    .isLowScoreBest = true,
                    .terms = {"holes", "course"}})
    {
    }

    Record newGame(const Preferences& preferences, const NewGameOptions& options) const override
    {
        if (options.deal)
            return {id(), options.rules, options.deal}; // that one deal, even if rounds are chosen
        // A course is played again only from its own table, so the plain game stays one key away.
        if (const Course* course = Course::withId(options.lastDetails["course"].toString())) {
            return Setup::onCourse(*course, DealNumber::random(), ruleSetNamed(options.rules))
                .appliedTo({id()});
        }
        return Choices::read(preferences).newSetup(ruleSetNamed(options.rules)).appliedTo({id()});
    }

    std::optional<Record> readBoard(const QString& text) const override
    {
        if (!looksLikeBoard(text))
            return std::nullopt;
        return Setup{.deal = {}, .board = golf::readBoard(text)}.appliedTo({id()});
    }

    const Analyst* analyst() const override { return &m_analyst; }

    Record dailyGame(QDate day) const override
    {
        return {id(), nameOf(DailyRules), dailyDeal(day)};
    }

    bool isPossibleScore(const Game& game, int score) const override
    {
        constexpr int Pack = 52; // the holes to come may have any shape
        const State& start = game.as<GolfGame>().state();
        if (start.round)
            return score > -Round::Holes * Pack / 2 && score < Round::Holes * Pack;
        return score >= -start.seen.stockLeft && score <= start.seen.cardsLeft();
    }

private:
    std::unique_ptr<Game> create(const Record& record) const override
    {
        const Setup setup = Setup::of(record);
        return std::make_unique<GolfGame>(setup.appliedTo(record), setup);
    }

    GolfAnalyst m_analyst;
};

} // namespace

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::golf
