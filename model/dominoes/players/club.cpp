// SPDX-License-Identifier: MIT
#include "model/dominoes/players/club.h"

#include "model/dominoes/players/prospects.h"

#include <climits>

namespace parlour::dominoes {
namespace {

/// What each rule of thumb is worth. The figures were tuned in play against all the simple players.
struct Weights {
    int pip;          ///< shed pips
    int doubled;      ///< shed doubles, which are the hardest to lay
    int followUp;     ///< leave ends that your own tiles fit
    int stranded;     ///< and at least one
    int reply;        ///< leave few tiles that the next seat could lay
    int shutOut;      ///< or none
    int partnerLacks; ///< do not leave what your partner has passed on
    int point;        ///< score
    int pointOffered; ///< do not leave the next seat a score
};

constexpr Weights Blocking = {10, 44, 18, -10, -20, 45, -30, 0, 0};
constexpr Weights WithDrawing = {10, 44, 0, -45, -45, 60, -23, 0, 0};
constexpr Weights Scoring = {5, 30, 20, -8, -21, 150, -18, 20, -2};
constexpr Weights Pegging = {0, 20, 25, -20, -10, 80, -15, 100, -10};
/// Where a block goes to one hand, a light hand is worth more.
constexpr Weights ForLightestHand = {12, 50, 22, -10, -20, 45, -30, 0, 0};

const Weights& weightsFor(const Variant& variant)
{
    if (variant.scoresInPlay())
        return variant.book().counting == Counting::Fives ? Scoring : Pegging;
    if (variant.hasDrawing())
        return WithDrawing;
    return variant.blockRule() == BlockRule::LighterSide ? Blocking : ForLightestHand;
}

/// Whether a hand's last tile could go out as a capicúa on the line that its last but one leaves.
bool keepsCapicua(TileSet kept, const Line& line)
{
    return kept.size() == 1 && line.fitsEitherEnd(kept[0]);
}

int merit(const PublicState& seen, TileSet hand, const Move& move)
{
    const Variant& variant = seen.variant;
    const Weights& worth = weightsFor(variant);
    const Line line = seen.line.with(move);
    const TileSet fitting = line.fitting();
    const TileSet kept = hand.without(move.tile);
    const TileSet nextMayHold =
        seen.unseenBy(hand) - TileSet::having(seen.lacks[variant.seatAfter(seen.turn)]);
    const int followUps = (kept & fitting).size();
    const int replies = (nextMayHold & fitting).size();

    int sum = worth.pip * move.tile.pips() + (move.tile.isDouble() ? worth.doubled : 0);
    sum += followUps > 0 ? worth.followUp * followUps : worth.stranded;
    sum += replies > 0 ? worth.reply * replies : worth.shutOut;
    if (variant.partners) {
        for (const End end : line.openEnds()) {
            if (seen.lacks[Variant::seatOpposite(seen.turn)].contains(line.numberAt(end)))
                sum += worth.partnerLacks;
        }
    }
    if (variant.capicua() > 0 && keepsCapicua(kept, line))
        sum += worth.pip * (variant.award() == Award::OnePoint ? 10 : variant.capicua() / 2);
    if (variant.scoresInPlay()) {
        const int points = seen.pointsForLeaving(line, kept.isEmpty());
        if (variant.isMatch() && seen.scores[seen.turn] + points >= variant.target)
            return INT_MAX;
        sum += worth.point * points +
               worth.pointOffered *
                   pointsOpenTo(seen, variant.seatAfter(seen.turn), nextMayHold, line);
    }
    return sum;
}

} // namespace

Move clubMove(const PublicState& seen, TileSet hand)
{
    // The first choice is rated only once it has a rival, which most often it has not.
    Move best = seen.moveWhenNothingFits();
    std::optional<int> bestMerit;
    seen.line.forEachChoice(hand, [&](const Move& move) {
        if (!best.laysTile()) {
            best = move;
            return;
        }
        if (!bestMerit)
            bestMerit = merit(seen, hand, best);
        if (const int rival = merit(seen, hand, move); rival > *bestMerit) {
            best = move;
            bestMerit = rival;
        }
    });
    return best;
}

} // namespace parlour::dominoes
