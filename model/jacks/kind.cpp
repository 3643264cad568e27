// SPDX-License-Identifier: MIT
#include "model/jacks/kind.h"

#include "model/jacks/earlier_play.h"
#include "model/jacks/game.h"

namespace parlour::jacks {
namespace {

GameInfo jacksInfo()
{
    GameInfo info{"jacks", {}, {}};
    for (const RuleSet rules : RuleSets)
        info.ruleSets << idOf(rules);
    for (const Category& category : Category::all())
        info.categories << category.id();
    info.terms = QStringList{"pace", "start_level"};
    return info;
}

class Kind : public GameKind
{
public:
    Kind() : GameKind(jacksInfo()) {}

    Record newGame(const Preferences& preferences, const NewGameOptions& options) const override
    {
        return Setup::lastChosen(preferences, options.rules)
            .appliedTo(GameKind::newGame(preferences, options));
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
};

} // namespace

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::jacks
