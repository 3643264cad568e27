// SPDX-License-Identifier: MIT
#include "model/core/review.h"

#include <QJsonArray>

#include <map>

namespace parlour {
namespace {

double rounded(double value, int decimals)
{
    return QString::number(value, 'f', decimals).toDouble();
}

QJsonObject moveAsJson(const Decision& decision, const Assessment& assessment)
{
    return {{"number", decision.position + 1},     {"seat", decision.seat},
            {"played", assessment.played},         {"best", assessment.best},
            {"loss", rounded(assessment.loss, 4)}, {"grade", idOf(assessment.grade())},
            {"reason", assessment.reason.text}};
}

} // namespace

Review Review::begun(const Analyst& analyst, const Game& game, const Passage& passage, int seat)
{
    Review review{passage, seat};
    for (int position = passage.start; position < passage.end; ++position) {
        if (game.seatToMoveAt(position) != seat)
            continue;
        if (const std::optional<Decision> decision = analyst.decisionAt(game, position))
            review.decisions.append(*decision);
    }
    return review;
}

Review Review::whole(const Analyst& analyst, const Game& game, const Passage& passage, int seat)
{
    Review review = begun(analyst, game, passage, seat);
    for (const Decision& decision : review.decisions)
        review.assessments.append(analyst.assess(game, decision)({}));
    review.hindsight = analyst.hindsight(game, passage, seat, review.assessments)({});
    return review;
}

QList<int> Review::faults() const
{
    QList<int> indices;
    for (int index = 0; index < assessments.size(); ++index) {
        if (assessments[index].isFault())
            indices.append(index);
    }
    return indices;
}

QJsonObject reviewAsJson(const Analyst& analyst, const Game& game)
{
    const QList<Passage> passages = analyst.passages(game);
    QJsonArray accuracies;
    QJsonArray lucks;
    std::map<int, QJsonObject> movesByPosition;
    for (int seat = 0; seat < game.seatCount(); ++seat) {
        QList<Assessment> assessments;
        double luck = 0;
        for (const Passage& passage : passages) {
            const Review review = Review::whole(analyst, game, passage, seat);
            for (int index = 0; index < review.decisions.size(); ++index) {
                const Decision& decision = review.decisions[index];
                movesByPosition[decision.position] =
                    moveAsJson(decision, review.assessments[index]);
            }
            assessments += review.assessments;
            luck += review.hindsight->luck;
        }
        const std::optional<double> accuracy = accuracyOf(assessments);
        accuracies.append(accuracy ? QJsonValue(rounded(*accuracy, 1)) : QJsonValue());
        lucks.append(rounded(luck / double(passages.size()), 4));
    }
    QJsonArray moves;
    for (const auto& [position, move] : movesByPosition)
        moves.append(move);
    return {
        {"game", game.header().game}, {"accuracy", accuracies}, {"luck", lucks}, {"moves", moves}};
}

} // namespace parlour
