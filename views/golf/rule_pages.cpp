// SPDX-License-Identifier: MIT
#include "views/golf/rule_pages.h"

#include "model/golf/setup.h"
#include "views/golf/board/ribbon.h"
#include "views/golf/card_art.h"
#include "views/golf/course/course_map.h"
#include "views/golf/course/course_panels.h"
#include "views/golf/scorecard.h"
#include "views/golf/words.h"
#include "views/style/shapes.h"

#include <QCoreApplication>

#include <algorithm>

namespace parlour::golf {
namespace {

using Page = GameUi::RulePage;

struct GolfRulePages {
    Q_DECLARE_TR_FUNCTIONS(GolfRulePages)
};

/// One place in a picture: a card, a column of cards, or the stock.
struct Exhibit {
    QString cards; ///< as boards write them, the covered ones first; none for the stock
    QString caption = {};
    QString ribbon = {};
    bool pointsOn = false; ///< whether an arrow leads to the next
    bool isRefused = false;
};

void composeExhibit(Stage& stage, const QRect& place, const Exhibit& exhibit, int overlap)
{
    const Theme& theme = stage.theme();
    const QStringList names = exhibit.cards.split(u' ', Qt::SkipEmptyParts);
    if (names.isEmpty())
        stage.picture(place.topLeft(), cardBack(theme, place.size()));
    for (int row = 0; row < names.size(); ++row) {
        const Card card = *Card::fromText(names[row]);
        const int above = int(names.size()) - 1 - row;
        stage.picture(place.topLeft() - QPoint(0, above * overlap),
                      above > 0 ? coveredCardFace(theme, card, place.size(), overlap)
                                : cardFace(theme, card, place.size()));
    }
    if (!exhibit.ribbon.isEmpty()) {
        composeRibbon(stage, centredIn(place, {place.width() - 4, RibbonHeight}), exhibit.ribbon,
                      AdviceInk);
    }
    stage.label({place.left() - 30, place.bottom() + 4, place.width() + 60, chrome::LineHeight},
                exhibit.caption, {Ink::TableText, Qt::AlignHCenter});
}

/// A row of exhibits on the felt.
Drawing rowOf(const QList<Exhibit>& exhibits)
{
    return [exhibits](Stage& stage, const QRect& area) {
        constexpr int CaptionRow = 16;
        const bool isFlat = stage.theme().isFlat();
        const int count = int(exhibits.size());
        const int covered = exhibits.first().cards.count(u' ');
        const int pitch = std::min(area.width() / count, 100);
        const QSize size =
            cardSizeIn(stage.theme(),
                       {pitch - 16, area.height() - CaptionRow - 6 - covered * (isFlat ? 36 : 20)});
        const int overlap = isFlat ? size.width() * 3 / 4 : indexHeight(size);

        chrome::felt(stage, area);
        QRect rest =
            centredIn(area, {count * pitch, covered * overlap + size.height() + CaptionRow});
        rest.adjust(0, covered * overlap, 0, -CaptionRow);
        for (const Exhibit& exhibit : exhibits) {
            const QRect place = centredIn(takeLeft(rest, pitch), size);
            composeExhibit(stage, place, exhibit, overlap);
            if (exhibit.pointsOn) {
                stage.label(
                    {place.topRight() + QPoint(1, 0), QSize(pitch - size.width(), size.height())},
                    exhibit.isRefused ? "×" : "→", {Ink::TableText, Qt::AlignHCenter, Face::Title});
            }
        }
    };
}

/// `card` and the pile, with the rules' own answer to whether it may go there.
QList<Exhibit> attempt(RuleSet rules, const QString& card, const QString& pile)
{
    const bool fits = follows(rules, Card::fromText(pile)->rank, Card::fromText(card)->rank);
    return {{.cards = card,
             .caption = fits ? GolfRulePages::tr("Fits") : GolfRulePages::tr("Does not fit"),
             .pointsOn = true,
             .isRefused = !fits},
            {pile, GolfRulePages::tr("Pile")}};
}

Page aimPage()
{
    return {GolfRulePages::tr("Clear the columns"),
            GolfRulePages::tr("Seven columns of five cards lie face up. Move them all to the pile, "
                              "and you win. Only the uncovered card of each column can be played."),
            rowOf({{"KD 4S"},
                   {"2C JH", GolfRulePages::tr("Columns")},
                   {.cards = "9S 6D", .pointsOn = true},
                   {"7C", GolfRulePages::tr("Pile")},
                   {{}, GolfRulePages::tr("Stock")}})};
}

Page fitPage(RuleSet rules)
{
    return {GolfRulePages::tr("One higher or lower"),
            GolfRulePages::tr("A card fits if it is one higher or one lower than the top card of "
                              "the pile: on a 7 you can play a 6 or an 8. Suits and colours do not "
                              "matter. The more cards you play in a row, the better."),
            rowOf(attempt(rules, "8H", "7C") + attempt(rules, "9S", "7C"))};
}

Page kingsPage(RuleSet rules)
{
    QString text = GolfRulePages::tr("An ace fits on a king, and a king fits on an ace. So you can "
                                     "play queen, king, ace and two in a row.");
    if (!follows(rules, Rank::King, Rank::Queen)) {
        text = GolfRulePages::tr("Nothing fits on a king, so after a king you must turn the stock. "
                                 "Only a two fits on an ace.");
    } else if (!follows(rules, Rank::King, Rank::Ace)) {
        text = GolfRulePages::tr("Only a queen fits on a king, and only a two fits on an ace.");
    }
    return {GolfRulePages::tr("Kings and aces"), text,
            rowOf(attempt(rules, "AS", "KH") + attempt(rules, "QC", "KH"))};
}

Page stockPage()
{
    return {GolfRulePages::tr("The stock"),
            GolfRulePages::tr("When no card fits, or whenever you like, turn a card from the stock "
                              "onto the pile. There are only 16. Once they are gone and no card "
                              "fits, the deal is over. The fewer cards left, the better."),
            rowOf({{.cards = {}, .caption = GolfRulePages::tr("Stock"), .pointsOn = true},
                   {"JD", GolfRulePages::tr("Pile")}})};
}

Page hintPage()
{
    const auto step = [](const char* card, int number) {
        return Exhibit{.cards = card, .ribbon = GolfWords::ordinal(number), .pointsOn = true};
    };
    return {GolfRulePages::tr("Hints"),
            GolfRulePages::tr("A hint puts ribbons on the cards to play, in order. It knows no "
                              "more about the stock than you do. After a hint the game is marked "
                              "Helped: you can still win, but you set no best score."),
            rowOf({{.cards = "7C", .caption = GolfRulePages::tr("Pile")},
                   step("8H", 1),
                   step("9S", 2),
                   {.cards = "8D", .ribbon = GolfWords::ordinal(3)}})};
}

Page roundPage(RuleSet rules)
{
    return {GolfRulePages::tr("A round"),
            GolfRulePages::tr("A round is nine deals, called holes. Each card left in the columns "
                              "adds a point. If you clear them, each card to spare in the stock "
                              "takes a point off. You win the round with %1 points or fewer, which "
                              "is called par.")
                .arg(parOf(rules)),
            [rules](Stage& stage, const QRect& area) {
                chrome::felt(stage, area);
                stage.panel(centredIn(area, Scorecard::Size + QSize(16, 14)), Ink::Bar, 3);
                Scorecard card{.scores = {4, -2, 7, 1}, .hole = 4};
                card.pars.fill(parOf(rules) / Round::Holes);
                card.compose(stage, centredIn(area, Scorecard::Size));
            }};
}

/// The usual pages, with other words where a course differs, and two of its own.
QList<Page> coursePages(const Course& course)
{
    Page aim = aimPage();
    aim.text = GolfRulePages::tr("Seven columns of up to five cards lie face up. Try to move them "
                                 "all to the pile. Only the uncovered card of each column can be "
                                 "played.");
    Page kings = kingsPage(RuleSet::QueensOnKings);
    kings.text = GolfRulePages::tr("Each hole names its rules at the top. Under Wrap-around, aces "
                                   "and kings fit on each other. Under Queens on kings, shown "
                                   "here, they do not. Under Strict, nothing fits on a king.");
    Page stock = stockPage();
    stock.text = GolfRulePages::tr("When no card fits, or whenever you like, turn a card from the "
                                   "stock onto the pile. It holds the rest of the pack, which on "
                                   "shorter holes has no clubs. Once it is empty and no card fits, "
                                   "the hole is over.");
    const Page map{GolfRulePages::tr("A course"),
                   GolfRulePages::tr(
                       "A course is nine holes, each with its own shape, stock and rules. The "
                       "cards are new in every round, and every hole can be cleared. Press S "
                       "for the map, and choose a finished hole to go through it with the coach."),
                   [&course](Stage& stage, const QRect& area) {
                       const QSize size(std::min(area.width(), area.height() * 5 / 2),
                                        area.height());
                       CourseMap{course, {}}.compose(stage, centredIn(area, size));
                   }};
    const Page medals{
        GolfRulePages::tr("Par and medals"),
        GolfRulePages::tr("Each card left in the columns adds a point. If you clear them, each "
                          "card to spare in the stock takes a point off. Par is a good score for a "
                          "hole. A low total earns a medal, and any medal wins the round."),
        [&course](Stage& stage, const QRect& area) {
            chrome::felt(stage, area);
            const QRect panel = centredIn(area, {240, 70});
            stage.panel(panel, Ink::Raised);
            CoursePanels::composeMedals(stage, panel, course);
        }};
    return {map, medals, aim, fitPage(RuleSet::Wrap), kings, stock, hintPage()};
}

} // namespace

QList<GameUi::RulePage> rulePagesFor(const Record& header)
{
    const Setup setup = Setup::of(header);
    if (setup.course)
        return coursePages(*setup.course);
    const RuleSet rules = ruleSetNamed(header.rules);
    QList<Page> pages = {aimPage(), fitPage(rules), kingsPage(rules), stockPage()};
    if (setup.isRound)
        pages << roundPage(rules);
    return pages << hintPage();
}

} // namespace parlour::golf
