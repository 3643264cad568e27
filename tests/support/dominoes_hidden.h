// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/dominoes_variants.h"

namespace parlour::dominoes::test {

inline bool hasChoice(const State& state)
{
    return !state.isHandOver() && !state.isOpeningDue() &&
           state.line.choicesFrom(state.hands[state.turn]).size() > 1;
}

/// Random moves, bluffs included, until there is a choice after at least so many; or null.
inline std::unique_ptr<DominoesGame> atAChoice(const Variant& variant, int deal, int moves)
{
    std::unique_ptr<DominoesGame> game = loaded(recordFor(variant, deal, {Player::Random}));
    Random random(deal);
    while (!game->isOver() && (game->position() < moves || !hasChoice(game->state())))
        game->play(random.pick(game->state().legalMoves()));
    return game->isOver() ? nullptr : std::move(game);
}

/// The same moves on a deal in which tiles that the mover has never seen have changed places.
inline Record withHiddenTilesExchanged(const DominoesGame& game, Random& random)
{
    const State& now = game.state();
    const TileSet unseen = now.unseenBy(now.hands[now.turn]);
    Record record = game.record();
    Deal deal = game.deal();
    for (int attempt = 0; attempt < 30; ++attempt) {
        const Tile one = random.pick(unseen);
        const Tile other = random.pick(unseen);
        Deal changed = deal;
        for (TileSet& hand : changed.hands) {
            if (const bool hadOne = hand.contains(one); hadOne != hand.contains(other)) {
                hand.erase(hadOne ? one : other);
                hand.insert(hadOne ? other : one);
            }
        }
        for (Tile& tile : changed.boneyard)
            tile = tile == one ? other : tile == other ? one : tile;
        Record trial = record;
        trial.details = merged(trial.details, changed.toDetails());
        try {
            loaded(trial);
        } catch (const BadRecord&) {
            continue; // a pass, a draw or the lead has shown that the tiles do not lie so
        }
        deal = changed;
        record = trial;
    }
    return record;
}

/// With the house rules that change what a seat can know.
inline std::vector<Variant> withHouseVariants(std::vector<Variant> variants)
{
    using enum HouseRule;
    variants.push_back({2, false, RuleSet::Draw, 0, House().with(Draw, DrawRule::One)});
    variants.push_back(
        {3, false, RuleSet::Fives, 0, House().with(Reserve, 2).with(Spinner, false)});
    variants.push_back({2, false, RuleSet::FivesAndThrees, 0, House().with(Hand, 9)});
    variants.push_back({4, true, RuleSet::Latin, 0, House().with(Hand, 5).with(Capicua, 25)});
    return variants;
}

} // namespace parlour::dominoes::test
