// SPDX-License-Identifier: MIT
#include "views/jacks/ui.h"

#include "views/jacks/rule_pages.h"
#include "views/jacks/scene/poster.h"
#include "views/jacks/setup/chooser.h"
#include "views/jacks/table_layer.h"
#include "views/jacks/words.h"

namespace parlour::jacks {
namespace {

class JacksUi : public GameUi
{
    Q_DECLARE_TR_FUNCTIONS(JacksUi)

    const GameKind& kind() const override { return gameKind(); }
    Material material() const override { return Material::Metal; }
    QString title() const override { return tr("Jacks"); }
    QString blurb() const override { return tr("Grab them before the ball lands"); }

    QString categoryTitle(const QString& category) const override
    {
        return JacksWords::nameOf(Category::fromId(category));
    }

    QString scoreText(const QString& category, int score) const override
    {
        if (Category::fromId(category).pace)
            return scorePhrase(category, score);
        return score > 0 ? JacksWords::levelName(score) : "–";
    }

    QList<RulePage> rulePages(const Record& header) const override
    {
        return rulePagesFor(Setup::of(header));
    }

    QString standing(const Game& game) const override
    {
        const State& state = game.as<JacksGame>().state();
        if (state.rules == RuleSet::Fancies) {
            return tr("%1, lap %2 of %3")
                .arg(JacksWords::nameOf(state.rules))
                .arg(state.runPlace().lap + 1)
                .arg(state.laps);
        }
        return tr("%1, level %2 of %3")
            .arg(JacksWords::nameOf(state.rules))
            .arg(state.level())
            .arg(TopLevel);
    }

    DailyLook dailyLook() const override
    {
        return {"daily-jack", tr("Finish one lap of Fancies with three balls.")};
    }

    QString standingName(const QString& stored) const override { return Setup::shownName(stored); }
    QList<Option> options() const override
    {
        return {{HeightTones, tr("Sound the Ball's Hei&ght"),
                 tr("Play a tone that rises and falls with the ball")}};
    }

    Chooser* createChooser(Screen& screen, const QString& lastRules) const override
    {
        const QString rules = lastRules.isEmpty() ? idOf(RuleSet::Fancies) : lastRules;
        return new JacksChooser(screen, *this, Setup::lastChosen(screen.preferences(), rules));
    }

    bool asksFirst(const Preferences& /*preferences*/) const override { return true; }

    QString credit() const override
    {
        return tr("Jacks comes from Coy Ison's program for Atari computers, Antic, October 1984.");
    }

    QString mouseHelp() const override
    {
        return tr("Click to throw the jacks, and again to bounce the ball. The hand then "
                  "follows the mouse. At the Puzzle pace, click where the hand should "
                  "go. The right button pauses.");
    }

    void composePoster(Stage& stage, const QRect& area) const override
    {
        jacks::composePoster(stage, area);
    }

    bool showsBestScores() const override { return true; }

    TableLayer* createTable(GameScreen& screen) const override
    {
        return new JacksTableLayer(screen);
    }
};

} // namespace

const GameUi& gameUi()
{
    static const JacksUi kind;
    return kind;
}

} // namespace parlour::jacks
