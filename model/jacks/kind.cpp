// SPDX-License-Identifier: MIT
#include "model/jacks/kind.h"

#include "model/core/occasion/daily.h"
#include "model/core/random.h"
#include "model/jacks/coach/analyst.h"
#include "model/jacks/earlier_play.h"
#include "model/jacks/game.h"
#include "model/jacks/medals/chronicler.h"

namespace parlour::jacks {
namespace {

GameInfo jacksInfo()
{
    GameInfo info{"jacks", {}, {}};
    for (const RuleSet rules : RuleSets)
        info.ruleSets << idOf(rules);
    for (const Category& category : Category::all())
        info.categories << category.id();
    info.terms = QStringList{"pace", "laps", "rival", "players", "start_level"};
    return info;
}

class Kind : public GameKind, public JacksChronicler, public DailyDealer
{
public:
    Kind() : GameKind(jacksInfo()) {}

    Record newGame(const Preferences& preferences, const NewGameOptions& options) const override
    {
        return Setup::lastChosen(preferences, options.rules)
            .appliedTo(GameKind::newGame(preferences, options));
    }

    const Analyst* analyst() const override { return &m_analyst; }
    /// Every bounce of Fancies can be caught, so any deal will do.
    Record dailyGame(QDate day) const override
    {
        constexpr std::uint64_t Salt = 0x1a'0000'0000;
        Random random(Salt + std::uint64_t(day.toJulianDay()));
        return Setup{{RuleSet::Fancies, Pace::Standard, true}}.appliedTo(
            {id(), {}, DealNumber::from(1 + random.below(DealNumber::Last))});
    }
    /// Not everyone can race the ball.
    QStringList freeTerms() const override { return {"pace"}; }

    Terms termsOf(const Record& header) const override
    {
        Terms terms = GameKind::termsOf(header);
        if (header.details["names"].toArray().size() == MostSeats)
            terms["players"] = "2";
        return terms;
    }

    QJsonObject detailsFor(const Terms& terms) const override
    {
        QJsonObject details = GameKind::detailsFor(terms);
        const QString players = terms.value("players", "1");
        if (players == u"2")
            details["names"] = QJsonArray{"", ""};
        else if (players != u"1")
            throw BadRecord{
                Setup::tr("jacks is for one or two players, not %1").arg(field::quoted(players))};
        return details;
    }

    Record personalised(const Record& header, const Preferences& preferences) const override
    {
        const Occasion occasion = Occasion::of(header);
        const Setup own = Setup::lastChosen(preferences, idOf(RuleSet::Playground));
        Setup setup = Setup::of(header);
        for (int seat = 0; seat < setup.names.size() && setup.isHuman(seat); ++seat)
            setup.names[seat] = own.names.value(seat);
        if (!occasion.challenger) // whose score was made at their pace
            setup.category.pace = own.pace();
        return occasion.appliedTo(setup.appliedTo(header));
    }

private:
    std::unique_ptr<Game> create(const Record& record) const override
    {
        // Throws are spelled out among the moves, so the number is needed only for later ones.
        if (!record.deal && record.moves.isEmpty())
            throw BadRecord{JacksGame::tr("the record needs “deal” or a throw")};
        const Setup setup = Setup::of(record);
        Record tidy = setup.appliedTo(record);
        tidy.deal = record.deal.value_or(DealNumber());
        if (const std::optional<EarlierPlay> earlier = EarlierPlay::of(record, setup))
            tidy = earlier->appliedTo(tidy);
        return std::make_unique<JacksGame>(tidy, setup);
    }

    JacksAnalyst m_analyst;
};

} // namespace

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::jacks
