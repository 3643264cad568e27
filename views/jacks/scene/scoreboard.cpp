// SPDX-License-Identifier: MIT
#include "views/jacks/scene/scoreboard.h"

#include "views/jacks/words.h"
#include "views/style/shapes.h"
#include "views/table/news.h"

#include <QLocale>

namespace parlour::jacks {
namespace {

constexpr int ScorePadding = 4;

void composeScoreRows(Stage& stage, const QRect& box, const QList<BestScore>& scores,
                      const QString& id)
{
    stage.panel(box, Ink::Raised);
    QRect rest = grown(box, -ScorePadding);
    int place = 0;
    for (const BestScore& score : scores) {
        const Ink ink = score.game == id ? Ink::Accent : Ink::Text;
        const QString name = Setup::shownName(score.name);
        const QString points = QLocale().toString(score.points);
        QRect row = takeTop(rest, chrome::LineHeight);
        stage.label(takeLeft(row, 10), score.game == id ? "›" : "", {ink});
        stage.label(takeLeft(row, 14), QString::number(++place), {Ink::Dim});
        stage.label(takeLeft(row, row.width() - 44), name, {ink});
        stage.label(row, points, {ink, Qt::AlignRight});
    }
    stage.speakOnce(asSentences(JacksWords::bestScores(scores)));
}

} // namespace

void composeScoreboard(Stage& stage, const QRect& area, chrome::Prompt prompt,
                       const QList<BestScore>& scores, const QString& id,
                       const QStringList& appNews)
{
    if (!scores.isEmpty()) {
        prompt.insetSize = {320, int(scores.size()) * chrome::LineHeight + 3 * ScorePadding};
        prompt.inset = [&scores, &id, sprite = std::exchange(prompt.sprite, {})](Stage& stage,
                                                                                 QRect room) {
            takeTop(room, ScorePadding);
            for (const QRect& side : {takeLeft(room, 50), takeRight(room, 50)}) {
                if (!sprite.isEmpty())
                    stage.pictureIn(side, stage.theme().sprite(sprite));
            }
            composeScoreRows(stage, room, scores, id);
        };
    }
    // It grows upwards, since its buttons are near the foot of the screen already.
    const chrome::Prompt whole = news::addedTo(prompt, stage, area, appNews);
    const int growth = whole.insetSize.height() - prompt.insetSize.height();
    chrome::prompt(stage, area.adjusted(0, -growth, 0, 0), whole);
}

} // namespace parlour::jacks
