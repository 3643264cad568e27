// SPDX-License-Identifier: MIT
#pragma once

namespace parlour {

class Game;
class Preferences;
struct Record;

/// The last few deals whose secrets the player has learnt. To play one again is to be helped,
/// whether by restarting it, by its number or as the daily deal.
namespace known_deals {

/// Call it when `game` is replaced.
void note(Preferences& preferences, const Game& game);
bool includes(const Preferences& preferences, const Record& record);

} // namespace known_deals
} // namespace parlour
