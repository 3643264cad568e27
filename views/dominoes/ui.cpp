// SPDX-License-Identifier: MIT
#include "views/dominoes/ui.h"

#include "model/dominoes/choices.h"
#include "model/dominoes/kind.h"
#include "views/dominoes/aids.h"
#include "views/dominoes/rules/illustrations.h"
#include "views/dominoes/rules/rule_pages.h"
#include "views/dominoes/setup/chooser.h"
#include "views/dominoes/table_layer.h"

namespace parlour::dominoes {
namespace {

class DominoesUi : public GameUi
{
    Q_DECLARE_TR_FUNCTIONS(DominoesUi)

    const GameKind& kind() const override { return gameKind(); }
    Material material() const override { return Material::Tile; }
    QString title() const override { return tr("Dominoes"); }
    QString blurb() const override { return tr("For one to four people"); }

    QString categoryTitle(const QString& category) const override
    {
        const Category found = Category::withId(category).value_or(Category());
        const QString rules = DominoesWords::titleOf(found.rules);
        const QString title = found.isMatch ? tr("%1 matches").arg(rules) : rules;
        return found.hasHouseRules ? tr("%1, house rules").arg(title) : title;
    }
    QString standing(const Game& game) const override
    {
        const PublicState& state = Viewpoint::stateOf(game);
        if (!state.variant.isMatch())
            return tr("%n tile(s) laid", nullptr, state.line.tiles().size());
        QStringList scores;
        for (Seat side = 0; side < state.variant.sides(); ++side)
            scores << QString::number(state.scores[side]);
        return tr("Hand %1, points %2").arg(state.handNumber).arg(scores.join(u'–'));
    }
    QString standingName(const QString& stored) const override { return Setup::shownName(stored); }
    QList<Option> options() const override
    {
        return {
            {aids::Fitting, tr("Show Tiles That &Fit"), tr("Brighten the tiles that I can lay")},
            {aids::Passes, tr("Show Numbers &Passed On"),
             tr("Remind me which numbers each player could not match")},
            {aids::Unseen, tr("Count &Unseen Tiles"),
             tr("Count how many tiles with each number are still hidden")},
            {aids::Automatic, tr("&Draw and Pass Automatically"),
             tr("Draw or pass for me when nothing fits")}};
    }
    QString scoreText(const QString& /*category*/, int score) const override
    {
        return score > 0 ? tr("%n point(s)", nullptr, score) : "–";
    }

    DailyLook dailyLook() const override
    {
        return {"daily-tile", tr("Outscore the computer in one hand of All Fives.")};
    }

    QString credit() const override
    {
        return tr("Dominoes comes from Mike Rains's program for the ZX Spectrum, September 1984.");
    }

    QString mouseHelp() const override
    {
        return tr("Click a tile to lay it; if it fits both ends, click the place too. To "
                  "steer it, drag it to an outline. Drag tiles along your rack to rearrange them.");
    }

    QList<RulePage> rulePages(const Record& header) const override { return rulePagesFor(header); }
    void composePoster(Stage& stage, const QRect& area) const override
    {
        illustrations::poster(stage, area);
    }

    TableLayer* createTable(GameScreen& screen) const override
    {
        return new DominoesTableLayer(screen);
    }

    Chooser* createChooser(Screen& screen, const QString& lastRules) const override
    {
        return new DominoesChooser(screen, *this,
                                   rulesWithId(lastRules).value_or(RuleSet::Classic));
    }
    bool asksFirst(const Preferences& preferences) const override
    {
        return !Choices::wereMade(preferences);
    }
};

} // namespace

const GameUi& gameUi()
{
    static const DominoesUi kind;
    return kind;
}

} // namespace parlour::dominoes
