// SPDX-License-Identifier: MIT
#include "views/golf/ui.h"

#include "model/golf/deals.h"
#include "views/golf/card_art.h"
#include "views/golf/course/course_words.h"
#include "views/golf/rule_pages.h"
#include "views/golf/setup/chooser.h"
#include "views/golf/table_layer.h"
#include "views/golf/words.h"
#include "views/style/shapes.h"

#include <algorithm>
#include <array>

namespace parlour::golf {
namespace {

std::optional<RuleSet> rulesOfRounds(const QString& category)
{
    const auto found = std::ranges::find(RuleSets, category, roundCategory);
    return found == RuleSets.end() ? std::nullopt : std::optional(*found);
}

class GolfUi : public GameUi
{
    Q_DECLARE_TR_FUNCTIONS(GolfUi)

    const GameKind& kind() const override { return gameKind(); }
    QString title() const override { return tr("Golf"); }
    QString blurb() const override { return tr("Solitaire with cards"); }

    QString categoryTitle(const QString& category) const override
    {
        if (const Course* course = Course::withCategory(category))
            return CourseWords::fullTitle(*course);
        if (const std::optional<RuleSet> rules = rulesOfRounds(category))
            return tr("%1, rounds").arg(GolfWords::title(*rules));
        return GolfWords::title(ruleSetNamed(category));
    }

    QString scoreText(const QString& category, int score) const override
    {
        if (const Course* course = Course::withCategory(category))
            return GolfWords::againstPar(score - course->par());
        const std::optional<RuleSet> rules = rulesOfRounds(category);
        return rules ? GolfWords::againstPar(score - parOf(*rules)) : GolfWords::result(score);
    }

    QString scorePhrase(const QString& category, int score) const override
    {
        return scoreText(category, score);
    }

    DailyLook dailyLook() const override
    {
        return {"daily-card", tr("Clear the columns with cards to spare.")};
    }

    QString standing(const Game& game) const override
    {
        const State& state = game.as<GolfGame>().state();
        if (state.course()) {
            // Between two holes, it is the next one that waits.
            return tr("%1, hole %2 of %3")
                .arg(CourseWords::fullTitle(*state.course()))
                .arg(std::min(int(state.scores().size()) + 1, Round::Holes))
                .arg(Round::Holes);
        }
        return state.round ? GolfWords::hole(state.round->hole) : GolfWords::result(state.score());
    }

    QString credit() const override
    {
        return tr("Golf comes from Solitaire for the Timex/Sinclair 2068, whose title screen "
                  "credits the magazine VideoSpectrum, no. 1.");
    }

    QString mouseHelp() const override
    {
        return tr("Click a column, or drag its card to the pile. To turn the stock, click it, "
                  "drag it to the pile, or press the right button anywhere.");
    }

    QList<Option> options() const override
    {
        return {
            {MarkPlayable, tr("&Mark Playable Cards"), tr("Mark the cards that fit on the pile")},
            {ShowTally, tr("Co&unt the Cards Not Yet Seen"),
             tr("Count how many of each rank have not been seen yet")},
            {LeftHanded, tr("L&eft-Handed Table"),
             tr("Put the stock on the left, for left-handed play")},
            {WinnableLight, tr("Show If It Can Still Be &Won (Peeks at the Stock)"),
             tr("Show whether I can still win. This peeks, and counts as help.")}};
    }

    QList<Look> looks() const override { return TableStyle::looks(); }
    QList<RulePage> rulePages(const Record& header) const override { return rulePagesFor(header); }

    Chooser* createChooser(Screen& screen, const QString& lastRules) const override
    {
        return new GolfChooser(screen, *this, ruleSetNamed(lastRules));
    }

    void composePoster(Stage& stage, const QRect& area) const override
    {
        chrome::felt(stage, area);
        const QSize size = cardSizeIn(stage.theme(), {area.width() * 2 / 5, area.height() - 20});
        const std::array fan = {Card{Rank::Ace, Suit::Spades}, Card{Rank::King, Suit::Hearts},
                                Card{Rank::Queen, Suit::Spades}};
        const QSize slack = (area.size() - size) / 2;
        const QPoint step(std::min(size.width() * 4 / 5, slack.width() - 6),
                          std::clamp(slack.height() - 5, 0, size.height() / 4));
        const std::array offsets = {-step, QPoint(), step};
        for (std::size_t index = 0; index < fan.size(); ++index) {
            const QRect card = centredIn(area, size).translated(offsets[index]);
            stage.panel(card.translated(2, 2), Ink::Shadow);
            stage.picture(card.topLeft(), cardFace(stage.theme(), fan[index], size));
            if (stage.theme().isFlat())
                stage.frame(card, Ink::Outline);
        }
    }

    TableLayer* createTable(GameScreen& screen) const override
    {
        return new GolfTableLayer(screen);
    }
};

} // namespace

const GameUi& gameUi()
{
    static const GolfUi kind;
    return kind;
}

} // namespace parlour::golf
